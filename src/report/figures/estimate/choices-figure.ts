import * as Plot from '@observablehq/plot';
import { NEAR_CEILING } from '../../../estimate/bounds.ts';
import { captionNotes } from '../../../estimate/cautions.ts';
import { describePeriod } from '../../wording/findings.ts';
import type { ChoiceRange } from '../../../estimate/diagnostics/range.ts';
import { intervalOfShare, type Reading } from '../../../estimate/result.ts';
import { formatShare } from '../../../text/format.ts';
import { ceilingMarks } from '../ceiling-marks.ts';
import type { Figure } from '../figure.ts';

/** The headline under each choice of words and profiles, against its own interval. */
export function choicesFigure(range: ChoiceRange, headline: Reading): Omit<Figure, 'table'> {
  const readings = range.choices.map((choice, i) => ({
    choice,
    share: range.readings[i],
    nearCeiling: range.readings[i] >= NEAR_CEILING,
    rangeOnly: false,
  }));
  const interval = intervalOfShare(headline);
  const at = { x: 'share', y: 'choice' };
  return {
    title: `The share in ${describePeriod(headline)} under other choices`,
    legend: interval ? [{ label: '95% interval with these settings', colour: '#8886' }] : [],
    caption: `One thing is changed at a time: the word set, or the selection of profiles.${captionNotes(readings)}`,
    chart: () => ({
      height: 36 + 22 * readings.length,
      marginTop: 4,
      marginLeft: 12 + 6.5 * Math.max(...range.choices.map(({ length }) => length)),
      marginRight: 48,
      x: { domain: [0, 1], tickFormat: (share) => formatShare(share), label: null, grid: true },
      y: { domain: range.choices, label: null, tickSize: 0 },
      marks: [
        interval && Plot.rect([interval], { x1: 'low', x2: 'high', fillOpacity: 0.1 }),
        Plot.dot(readings, { ...at, r: 4, fill: 'var(--accent)' }),
        ceilingMarks(readings, { ...at, r: 5.5 }),
        Plot.text(readings, {
          ...at,
          text: ({ share }) => formatShare(share),
          textAnchor: 'start',
          dx: 8,
        }),
      ],
    }),
  };
}
