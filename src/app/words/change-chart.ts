import * as Plot from '@observablehq/plot';
import { profileName } from '../../counts/formats/profile-file.ts';
import { clamp } from '../../math/vectors.ts';
import type { WordChange } from '../../profiles/change-ratio.ts';
import { formatChange, formatCount, formatRatio } from '../../text/format.ts';
import type { TableData } from '../../text/table.ts';
import { familyColour } from '../../report/figures/palette.ts';

/** The axis runs from 1/reach to reach: the first of these that holds the clear changes. */
const REACHES = [1.25, 2, 4, 10, 50];
const ROW_HEIGHT = 14;

const isClear = ({ low, high }: WordChange) => low > 0 || high < 0;
export const isSeen = ({ human, machine }: WordChange): boolean => human + machine > 0;

const byFamily = (changes: WordChange[]) =>
  changes.toSorted((a, b) => a.family.localeCompare(b.family) || a.model.localeCompare(b.model));

const describe = (row: WordChange) =>
  [
    profileName(row),
    `${formatRatio(1 + row.change)} the human frequency`,
    `95% interval: ${formatRatio(1 + row.low)} to ${formatRatio(1 + row.high)}`,
    `Uses: ${formatCount(row.human)} human, ${formatCount(row.machine)} model`,
  ].join('\n');

/** A word that one side lacks is off any scale, so the near end of its interval stands in. */
function reachOf(rows: WordChange[]): number {
  const telling = rows.some(isClear) ? rows.filter(isClear) : rows;
  const ratios = telling.map(({ human, machine, change, low, high }) => {
    if (human === 0) return 1 + low;
    return 1 + (machine === 0 ? high : change);
  });
  const widest = Math.max(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
  return REACHES.find((reach) => reach >= widest) ?? Math.max(...REACHES);
}

/** A row for each model and a dot for each prompt, on a log scale around "no change". */
export function changeChart(changes: WordChange[]): Plot.PlotOptions {
  const sorted = byFamily(changes);
  const models = [...new Set(sorted.map(({ model }) => model))];
  const rows = sorted.filter(isSeen);

  const reach = reachOf(rows);
  const x = (key: 'change' | 'low' | 'high') => (row: WordChange) =>
    clamp(1 + row[key], 1 / reach, reach);
  const y = (row: WordChange) => {
    const prompts = sorted.filter(({ model }) => model === row.model);
    return models.indexOf(row.model) + 0.6 * ((prompts.indexOf(row) + 0.5) / prompts.length - 0.5);
  };
  const colour = (row: WordChange) => familyColour(row.family);

  return {
    height: 30 + Math.max(80, ROW_HEIGHT * models.length),
    marginTop: 4,
    marginBottom: 26,
    marginLeft: Math.min(150, 14 + 6 * Math.max(...models.map(({ length }) => length))),
    marginRight: 18,
    color: { type: 'identity' },
    x: { type: 'log', domain: [1 / reach, reach] },
    y: { domain: [models.length - 0.5, -0.5] },
    marks: [
      Plot.axisX([1 / reach, 1, reach], {
        tickSize: 4,
        text: (ratio: number) => (ratio === 1 ? 'same' : formatRatio(ratio)),
      }),
      Plot.axisY([...models.keys()], {
        tickFormat: (m: number) => models[m],
        tickSize: 0,
        fontSize: 10.5,
        fontVariant: 'normal',
        fill: 'var(--muted)',
        label: null,
      }),
      Plot.ruleY([...models.keys()], { stroke: 'var(--line)', strokeOpacity: 0.5 }),
      Plot.ruleX([1], { stroke: 'var(--muted)' }),
      Plot.ruleY(rows, { y, x1: x('low'), x2: x('high'), stroke: colour, strokeOpacity: 0.5 }),
      Plot.dot(rows, {
        x: x('change'),
        y,
        r: 2.8,
        stroke: colour,
        strokeWidth: 1,
        fill: (row: WordChange) => (isClear(row) ? colour(row) : 'var(--paper)'),
      }),
      Plot.tip(rows, Plot.pointer({ x: x('change'), y, title: describe })),
    ],
  };
}

export const changeTable = (changes: WordChange[]): TableData => ({
  columns: [
    { label: 'Profile' },
    ...['Change', '95% low', '95% high'].map((label) => ({ label, format: formatChange })),
    ...['Human uses', 'Model uses'].map((label) => ({ label, format: formatCount })),
  ],
  rows: changes.map((row) => [
    profileName(row),
    row.change,
    row.low,
    row.high,
    row.human,
    row.machine,
  ]),
});
