import type { TrendRequest } from '../../engine/word-trends.ts';
import { describeRange, isDated, parseRange } from '../../calendar/periods.ts';
import type { CorpusEntry } from '../../counts/catalogue.ts';
import { formatList } from '../../text/format.ts';
import type { FigureSource } from '../charts/figure-source.ts';
import type { LegendEntry } from '../../report/figures/palette.ts';
import type { TrendLine } from './trend-chart.ts';

/** The years that the dashed lines are fitted to, or null where none is drawn. */
function fittedYears(lines: TrendLine[], { baseline }: TrendRequest): string | null {
  const range = parseRange(baseline);
  const hasTrend = lines.some(({ points }) => points.some((p) => !Number.isNaN(p.expected)));
  return range && hasTrend ? describeRange(range) : null;
}

export function trendLegend(lines: TrendLine[], request: TrendRequest): LegendEntry[] {
  const sources = request.sources.length > 1 ? lines : [{ ...lines[0], label: 'Observed' }];
  const years = fittedYears(lines, request);
  if (!years) return sources;
  return [...sources, { label: `Trend of ${years}, extended`, colour: 'var(--ink)', dashed: true }];
}

export function trendCaption(lines: TrendLine[], { sources, smoothing }: TrendRequest): string {
  if (!lines.some(({ points }) => points.some(isDated))) return 'These texts have no dates.';

  const sizes = new Set(sources.map(({ by }) => by));
  const period = sizes.size === 1 ? sources[0].by : 'period';
  const pooled = smoothing > 1 ? `, and a solid line pools ${smoothing}` : '';
  return `A dot is one ${period}${pooled}. The scale need not start at zero.`;
}

/** What the figure must say when it stands alone. */
export function trendSource(
  lines: TrendLine[],
  request: TrendRequest,
  corpora: CorpusEntry[],
): FigureSource {
  const { sources, field } = request;
  const used = corpora.filter(({ id }) => sources.some(({ corpus }) => corpus === id));
  const names = sources.length === 1 ? [sources[0].label] : used.map(({ name }) => name);
  const years = fittedYears(lines, request);
  const dashed = years ? ` A dashed line is what to expect had the trend of ${years} gone on.` : '';
  return {
    subject: `In the ${field}s of ${formatList(names)}.${dashed}`,
    credit: used.map(({ credit }) => credit ?? '').join(' '),
  };
}
