import { describeRange } from '../../../calendar/periods.ts';
import { citableShare } from '../../../estimate/cautions.ts';
import type { PeriodEstimate } from '../../../estimate/result.ts';
import type { Settings } from '../../../estimate/settings.ts';
import { formatCount, formatShare } from '../../../text/format.ts';
import type { TableData, TableValue } from '../../../app/charts/table.ts';
import { intervalOf, shareOf } from './layers.ts';
import type { ShareChartData } from './share-chart.ts';

type Column = [label: string, value: (period: PeriodEstimate) => TableValue | undefined];

export function shareTable(
  { periods, layers, pinned, range }: ShareChartData,
  settings: Settings,
): TableData {
  // The share of abstracts fits no profile, and has no ceiling.
  const isOfWords = settings.method !== 'abstracts';
  const same = <T extends { label: string }>(others: T[], { label }: PeriodEstimate) =>
    others.find((other) => other.label === label);

  const candidates: Column[] = [
    ['LLM-style share', (period) => citableShare(period, settings)],
    ['95% low', (period) => period.low],
    ['95% high', (period) => period.high],
    ['Share of documents', (period) => (isOfWords ? period.llmDocuments : null)],
    ['Other choices, low', (period) => same(range, period)?.low],
    ['Other choices, high', (period) => same(range, period)?.high],
    ['Pinned', (period) => same(pinned, period)?.llm],
    ...layers.flatMap((layer): Column[] => [
      [layer.label, (period) => shareOf(layer, period)],
      [`${layer.label}, low`, (period) => intervalOf(layer, period)?.low],
      [`${layer.label}, high`, (period) => intervalOf(layer, period)?.high],
    ]),
    ['Deviation explained', (period) => (isOfWords ? period.explained : null)],
  ];
  const shares = candidates.filter(([, value]) =>
    periods.some((period) => typeof value(period) === 'number'),
  );
  const notes: Column[] = isOfWords
    ? [
        ['Poor fit', (period) => period.poorFit],
        ['Near the ceiling', (period) => period.nearCeiling],
      ]
    : [['Read together with', ({ pooled }) => (pooled ? describeRange(pooled) : '')]];

  return {
    columns: [
      { label: 'Period' },
      { label: 'Documents', format: formatCount },
      ...shares.map(([label]) => ({ label, format: (share: number) => formatShare(share, 1) })),
      ...notes.map(([label]) => ({ label })),
    ],
    rows: periods
      .toReversed()
      .map((period) => [
        period.label,
        period.documents,
        ...[...shares, ...notes].map(([, value]) => value(period) ?? null),
      ]),
  };
}
