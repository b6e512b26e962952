import * as Plot from '@observablehq/plot';

/** A triangle on each share at or near the ceiling. `captionNotes` says what it means. */
export function ceilingMarks(
  periods: { nearCeiling?: boolean; rangeOnly?: boolean }[],
  position: Plot.DotOptions,
) {
  const capped = periods.filter(({ nearCeiling, rangeOnly }) => nearCeiling && !rangeOnly);
  if (capped.length === 0) return null;
  return Plot.dot(capped, {
    symbol: 'triangle',
    r: 4.5,
    fill: 'var(--ink)',
    stroke: 'var(--paper)',
    strokeWidth: 1,
    className: 'ceiling',
    ...position,
  });
}
