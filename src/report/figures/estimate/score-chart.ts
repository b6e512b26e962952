import * as Plot from '@observablehq/plot';
import { describeRange } from '../../../calendar/periods.ts';
import type { ScoreDistribution } from '../../../estimate/result.ts';
import { formatCounted, formatShare } from '../../../text/format.ts';
import type { TableData } from '../../../text/table.ts';
import type { Figure } from '../figure.ts';

const HUMAN_COLOUR = '#9aa0a8';

/**
 * Each bin's human part is the baseline's histogram, scaled to the share of abstracts that were not
 * edited.
 */
function binsOf({ edges, baseline, period, share: edited, rangeOnly }: ScoreDistribution) {
  const humanShare = 1 - edited;
  return period.map((share, b) => ({
    from: edges[b],
    to: edges[b + 1],
    baseline: baseline[b],
    period: share,
    human: rangeOnly || edited === 0 ? share : Math.min(share, humanShare * baseline[b]),
  }));
}

function scoreChart(scores: ScoreDistribution, width: number): Plot.PlotOptions {
  const bins = binsOf(scores);
  const bar = { x1: 'from', x2: 'to', insetLeft: 0.5, insetRight: 0.5 };
  const outline = bins.flatMap(({ from, to, baseline }) => [
    [from, baseline],
    [to, baseline],
  ]);

  const top = 1.05 * Math.max(...scores.baseline, ...scores.period);
  const tip = (bin: (typeof bins)[number]) =>
    `Scores from ${bin.from.toFixed(1)} to ${bin.to.toFixed(1)}\n${describeRange(scores.range)}: ${formatShare(bin.period, 1)}\nHuman writing: ${formatShare(bin.baseline, 1)}`;

  return {
    height: width < 560 ? 220 : 260,
    marginLeft: 40,
    marginRight: 8,
    marginBottom: 42,
    x: {
      label: 'Style score of an abstract, in standard deviations →',
      labelArrow: 'none',
      ticks: 8,
    },
    y: { domain: [0, top], tickFormat: (y) => formatShare(y), ticks: 4, tickSize: 0, label: null },
    marks: [
      Plot.gridY({ ticks: 4 }),
      Plot.rectY(bins, { ...bar, y1: 'human', y2: 'period', fill: 'var(--accent)' }),
      Plot.rectY(bins, { ...bar, y: 'human', fill: HUMAN_COLOUR }),
      Plot.line(outline, { strokeWidth: 1.5, strokeDasharray: '4 3' }),
      Plot.ruleY([0]),
      Plot.tip(bins, Plot.pointerX({ x1: 'from', x2: 'to', y: 'period', title: tip })),
    ],
  };
}

/** Why the share of abstracts can be believed: a period's scores over those of human writing. */
export function scoreFigure(scores: ScoreDistribution): Figure {
  const { abstracts, baselineAbstracts, share } = scores;
  const when = scores.range.first < 0 ? 'these texts' : describeRange(scores.range);
  const figure = {
    chart: (width: number) => scoreChart(scores, width),
    table: () => scoreTable(scores),
  };
  const known =
    baselineAbstracts > 0
      ? `from many fields and ${formatCounted(baselineAbstracts, 'early abstract')} of this corpus`
      : 'from many other fields';
  const about = `Each abstract gets a score from its style words, higher where they are more like an LLM’s. The bars show ${formatCounted(abstracts, 'abstract')}, and the outline shows how people write, as learnt ${known}.`;
  const outline = { label: 'Human writing', colour: 'var(--ink)', dashed: true };
  if (scores.rangeOnly) {
    return {
      ...figure,
      title: `Why this range? The scores of ${when}`,
      caption: `${about} Part of any gap between the two may be chance or a difference of field.`,
      legend: [outline, { label: `The abstracts of ${when}`, colour: HUMAN_COLOUR }],
    };
  }

  const conclusion =
    formatShare(share) === formatShare(0)
      ? 'Human writing alone accounts for the bars.'
      : `The bars are best matched if ${formatShare(share)} of the abstracts have moved to the right, and the rest keep the outline’s shape.`;
  return {
    ...figure,
    title: `Why this figure? The scores of ${when}`,
    caption: `${about} ${conclusion}`,
    legend: [
      outline,
      { label: 'Written as before', colour: HUMAN_COLOUR },
      { label: 'Moved towards LLM style', colour: 'var(--accent)' },
    ],
  };
}

function scoreTable(scores: ScoreDistribution): TableData {
  const score = (value: number) => value.toFixed(2);
  const share = (value: number) => formatShare(value, 1);
  return {
    columns: [
      { label: 'Score from', format: score },
      { label: 'Score to', format: score },
      { label: 'Human writing', format: share },
      { label: describeRange(scores.range), format: share },
    ],
    rows: binsOf(scores).map(({ from, to, baseline, period }) => [from, to, baseline, period]),
  };
}
