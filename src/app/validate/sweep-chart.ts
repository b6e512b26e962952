import * as Plot from '@observablehq/plot';
import {
  SWEPT_COUNTS,
  SWEPT_LISTS,
  type Candidate,
  type Rating,
  type Sweep,
} from '../../estimate/validate/sweep.ts';
import { booksTop } from '../../estimate/word-set.ts';
import { formatCount, formatCounted } from '../../text/format.ts';
import type { TableData } from '../../text/table.ts';
import { formatError } from './scores.ts';

export const isSameSet = (a: Candidate, b: Candidate): boolean =>
  a.words === b.words && a.minCount === b.minCount;

function listName(words: string): string {
  const top = booksTop(words);
  return top === null ? 'Stopwords' : `Top ${formatCount(top)}`;
}

export const setName = ({ words, minCount }: Candidate): string =>
  `${listName(words)}, seen ${minCount}+ times`;

export const sweepTable = ({ cells }: Sweep): TableData => ({
  columns: [
    { label: 'Word list' },
    ...SWEPT_COUNTS.map((count) => ({ label: `Seen ${count}+ times`, format: formatError })),
  ],
  rows: SWEPT_LISTS.map((words) => [
    listName(words),
    ...SWEPT_COUNTS.map(
      (minCount) => cells.find((cell) => isSameSet(cell, { words, minCount }))?.error ?? null,
    ),
  ]),
});

export function sweepChart(
  { cells, best }: Sweep,
  current: Candidate,
  apply: (set: Candidate) => void,
): Plot.PlotOptions {
  // By rank, because one hopeless set would give all the others the same shade.
  const errors = cells.flatMap(({ error }) => error ?? []);
  const merit = ({ error }: Rating) =>
    error === null ? 0 : errors.filter((other) => other >= error).length / errors.length;
  const place = { x: 'minCount', y: 'words' };

  const clickable: Plot.RenderFunction = (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    group?.querySelectorAll('rect').forEach((rect, i) => {
      const cell = cells[index[i]];
      if (cell.error === null) return;
      rect.style.cursor = 'pointer';
      rect.addEventListener('click', () => apply(cell));
    });
    return group;
  };

  return {
    height: 50 + 38 * SWEPT_LISTS.length,
    marginLeft: 80,
    marginRight: 2,
    marginTop: 44,
    marginBottom: 4,
    padding: 0.05,
    x: {
      type: 'band',
      domain: SWEPT_COUNTS,
      axis: 'top',
      label: 'Minimum count in profiles',
      tickSize: 0,
    },
    y: { domain: SWEPT_LISTS, label: null, tickFormat: listName, tickSize: 0 },
    opacity: { type: 'identity' },
    marks: [
      Plot.cell(cells, {
        ...place,
        rx: 3,
        fill: 'var(--accent)',
        fillOpacity: (cell: Rating) => 0.04 + 0.46 * merit(cell) ** 2,
        title: (cell: Rating) => `${setName(cell)}: ${formatCounted(cell.size, 'word')}`,
        render: clickable,
      }),
      Plot.cell(
        cells.filter((cell) => isSameSet(cell, current)),
        { ...place, rx: 3, stroke: 'var(--ink)', strokeWidth: 2, pointerEvents: 'none' },
      ),
      Plot.text(cells, {
        ...place,
        text: (cell: Rating) =>
          cell.error === null
            ? '–'
            : `${isSameSet(cell, best) ? '★ ' : ''}${formatError(cell.error)}`,
        fill: 'var(--ink)',
        pointerEvents: 'none',
      }),
    ],
  };
}
