import * as Plot from '@observablehq/plot';
import { profileName, type ProfileInfo } from '../../../counts/formats/profile-file.ts';
import type { WordSpread } from '../../../profiles/preferences/variation.ts';
import { formatAmount } from '../../../text/format.ts';
import type { TableData } from '../../../text/table.ts';
import { familyColour } from '../../../report/figures/palette.ts';

const ROW = 27;

const TOO_FEW = 'too few uses';

const isKnown = (frequency: number) => !Number.isNaN(frequency);
const perMillion = (frequency: number) => formatAmount(1e6 * frequency);

/**
 * A row for each word: a dot for each profile, a rule for human text, and a band of one standard
 * deviation about the profiles' mean. Each row has its own scale, from zero.
 */
export function spreadChart(spreads: WordSpread[], profiles: ProfileInfo[]): Plot.PlotOptions {
  const rows = spreads.map((spread, y) => {
    const deviation = spread.deviation || 0;
    const top = Math.max(
      ...[spread.human, spread.mean + deviation, ...spread.models].filter(isKnown),
    );
    const [low, high] = [Math.max(0, spread.mean - deviation), spread.mean + deviation];
    return {
      spread,
      y,
      top,
      human: spread.human / top,
      mean: spread.mean / top,
      low: low / top,
      high: high / top,
    };
  });
  const dots = rows
    .flatMap(({ spread, y, top }) =>
      spread.models.map((frequency, p) => ({
        x: frequency / top,
        y: y + 0.4 * ((p + 0.5) / profiles.length - 0.5),
        colour: familyColour(profiles[p].family),
        title: `${profileName(profiles[p])}\n“${spread.word}” per million words: ${perMillion(frequency)}\nHuman text: ${perMillion(spread.human)}`,
      })),
    )
    .filter(({ x }) => isKnown(x));
  type Row = (typeof rows)[number];
  const span = (reach: number) => ({
    y1: (row: Row) => row.y - reach,
    y2: (row: Row) => row.y + reach,
  });
  const column = (heading: string, key: 'human' | 'mean', dx: number) => {
    const place = { dx, textAnchor: 'end', fontVariant: 'tabular-nums' } as const;
    return [
      Plot.text([heading], { ...place, frameAnchor: 'top-right', dy: -14, fill: 'var(--muted)' }),
      Plot.text(rows, {
        ...place,
        frameAnchor: 'right',
        y: 'y',
        text: (row: Row) =>
          isKnown(row.spread[key]) ? perMillion(row.spread[key]) : 'too few\nuses',
      }),
    ];
  };

  return {
    height: 20 + ROW * rows.length,
    marginTop: 20,
    marginBottom: 0,
    marginLeft: Math.min(104, 14 + 7 * Math.max(...spreads.map(({ word }) => word.length))),
    marginRight: 104,
    color: { type: 'identity' },
    x: { domain: [0, 1], axis: null },
    y: { domain: [rows.length - 0.5, -0.5], axis: null },
    marks: [
      Plot.ruleY(rows, { y: 'y', stroke: 'var(--line)' }),
      Plot.ruleX([0], { stroke: 'var(--line)' }),
      Plot.text(['0'], {
        frameAnchor: 'top-left',
        textAnchor: 'middle',
        dy: -14,
        fill: 'var(--muted)',
      }),
      Plot.rect(rows, {
        ...span(0.32),
        x1: 'low',
        x2: 'high',
        fill: 'var(--line)',
        fillOpacity: 0.7,
      }),
      Plot.dot(dots, { x: 'x', y: 'y', r: 3, fill: 'colour', fillOpacity: 0.85 }),
      Plot.ruleX(rows, {
        ...span(0.32),
        x: 'mean',
        stroke: 'var(--muted)',
        strokeDasharray: '2 2',
      }),
      Plot.ruleX(rows, { ...span(0.38), x: 'human', stroke: 'var(--ink)', strokeWidth: 2.5 }),
      Plot.text(rows, {
        y: 'y',
        text: (row: Row) => row.spread.word,
        frameAnchor: 'left',
        textAnchor: 'end',
        dx: -10,
        fontWeight: 500,
        textOverflow: 'ellipsis',
        lineWidth: 8,
      }),
      ...column('Human', 'human', 52),
      ...column('Models', 'mean', 102),
      Plot.tip(dots, Plot.pointer({ x: 'x', y: 'y', title: 'title', fill: 'var(--paper)' })),
    ],
  };
}

const cellOf = (frequency: number) => (isKnown(frequency) ? 1e6 * frequency : TOO_FEW);

export const spreadTable = (spreads: WordSpread[], profiles: ProfileInfo[]): TableData => ({
  columns: [
    { label: 'Word' },
    ...['CV', 'CV less noise'].map((label) => ({ label, format: (cv: number) => cv.toFixed(2) })),
    ...['Human, per million words', 'Mean of models', 'SD', ...profiles.map(profileName)].map(
      (label) => ({ label, format: formatAmount }),
    ),
  ],
  rows: spreads.map((s) => [
    s.word,
    s.cv,
    s.correctedCv,
    ...[s.human, s.mean].map(cellOf),
    1e6 * s.deviation,
    ...s.models.map(cellOf),
  ]),
});
