import * as Plot from '@observablehq/plot';
import { describeRange } from '../../../calendar/periods.ts';
import type { ScoreDistribution } from '../../../estimate/result.ts';
import { formatCounted, formatShare } from '../../../text/format.ts';
import type { TableData } from '../../../text/table.ts';
import type { Figure } from '../figure.ts';

const HUMAN_COLOUR = '#9aa0a8';

/** The baseline, shrunk until it has as much below the cut as the period has, is what can be human. */
function binsOf({
  edges,
  baseline,
  period,
  baselineBelow,
  periodBelow,
  rangeOnly,
}: ScoreDistribution) {
  const humanShare = Math.min(1, periodBelow / baselineBelow);
  return period.map((share, b) => ({
    from: edges[b],
    to: edges[b + 1],
    baseline: baseline[b],
    period: share,
    human: rangeOnly ? share : Math.min(share, humanShare * baseline[b]),
  }));
}

function scoreChart(scores: ScoreDistribution, width: number): Plot.PlotOptions {
  const bins = binsOf(scores);
  const bar = { x1: 'from', x2: 'to', insetLeft: 0.5, insetRight: 0.5 };
  const outline = bins.flatMap(({ from, to, baseline }) => [
    [from, baseline],
    [to, baseline],
  ]);
  const cuts = scores.rangeOnly ? [] : [scores.cut];
  const top = 1.12 * Math.max(...scores.baseline, ...scores.period);
  const tip = (bin: (typeof bins)[number]) =>
    `Scores from ${bin.from.toFixed(1)} to ${bin.to.toFixed(1)}\n${describeRange(scores.range)}: ${formatShare(bin.period, 1)}\nBaseline: ${formatShare(bin.baseline, 1)}`;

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
      Plot.ruleX(cuts, { strokeWidth: 1.5 }),
      Plot.text(cuts, {
        x: (cut) => cut,
        text: () => 'The cut',
        frameAnchor: 'top',
        textAnchor: 'end',
        dx: -5,
        fontWeight: 600,
      }),
      Plot.tip(bins, Plot.pointerX({ x1: 'from', x2: 'to', y: 'period', title: tip })),
    ],
  };
}

/** Why the share of abstracts can be believed: a period's scores over the baseline's, with the cut. */
export function scoreFigure(scores: ScoreDistribution): Figure {
  const { baselineBelow, periodBelow, abstracts, baselineAbstracts } = scores;
  const when = scores.range.first < 0 ? 'these texts' : describeRange(scores.range);
  const figure = {
    title: `Why this figure? The scores of ${when}`,
    chart: (width: number) => scoreChart(scores, width),
    table: () => scoreTable(scores),
  };
  const about =
    'Each abstract gets a score from its style words, higher where they are more like an LLM’s.';
  const outline = { label: 'The baseline, before ChatGPT', colour: 'var(--ink)', dashed: true };
  if (scores.rangeOnly) {
    return {
      ...figure,
      title: `The scores of ${when} over the baseline’s`,
      caption: `${about} A gap between the two may be chance or a difference of field, so no share is read from it here.`,
      legend: [outline, { label: `The abstracts of ${when}`, colour: HUMAN_COLOUR }],
    };
  }

  const conclusion =
    periodBelow < baselineBelow
      ? `So at most ${formatShare(periodBelow / baselineBelow)} of them can be written as before, whichever models touched the rest.`
      : 'So all of them could be written as before.';
  return {
    ...figure,
    caption: `${about} In the baseline, ${formatShare(baselineBelow)} of ${formatCounted(baselineAbstracts, 'abstract')} score below the cut. In ${when}, ${formatShare(periodBelow)} of ${formatCounted(abstracts, 'abstract')} do. ${conclusion}`,
    legend: [
      outline,
      { label: 'Could be written as before', colour: HUMAN_COLOUR },
      { label: 'More than human writing accounts for', colour: 'var(--accent)' },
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
      { label: 'Baseline', format: share },
      { label: describeRange(scores.range), format: share },
    ],
    rows: binsOf(scores).map(({ from, to, baseline, period }) => [from, to, baseline, period]),
  };
}
