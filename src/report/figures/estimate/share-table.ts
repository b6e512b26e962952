import { citableShare } from '../../../estimate/cautions.ts';
import type { ChoiceRange } from '../../../estimate/diagnostics/range.ts';
import { hasEta, type PeriodEstimate } from '../../../estimate/result.ts';
import { formatCount } from '../../../text/format.ts';
import { shareColumn, type TableData, type TableValue } from '../../../text/table.ts';
import { intervalOf, shareOf } from './layers.ts';
import type { ShareChartData } from './share-chart.ts';

type Column = [label: string, value: (period: PeriodEstimate) => TableValue | undefined];

export function shareTable(
  { periods, layers, pinned }: ShareChartData,
  range: ChoiceRange['periods'] = [],
): TableData {
  // The shares under other choices are point estimates too, so they are withheld whenever the
  // period's own is.
  const choices = ({ label, rangeOnly }: PeriodEstimate) =>
    range.find((other) => other.label === label && !rangeOnly);

  const candidates: Column[] = [
    ['LLM-style share', citableShare],
    ['95% low', (period) => period.low],
    ['95% high', (period) => period.high],
    [
      'Share of documents',
      (period) => (hasEta(period) && !period.rangeOnly ? period.llmDocuments : null),
    ],
    ['Other choices, low', (period) => choices(period)?.low],
    ['Other choices, high', (period) => choices(period)?.high],
    [
      'Pinned',
      (period) => pinned.filter(({ label }) => label === period.label).map(citableShare)[0],
    ],
    ...layers.flatMap((layer): Column[] => [
      [layer.label, (period) => shareOf(layer, period)],
      [`${layer.label}, low`, (period) => intervalOf(layer, period)?.low],
      [`${layer.label}, high`, (period) => intervalOf(layer, period)?.high],
    ]),
    ['Deviation explained', (period) => (hasEta(period) ? period.explained : null)],
  ];
  const shares = candidates.filter(([, value]) =>
    periods.some((period) => typeof value(period) === 'number'),
  );
  const notes: Column[] = hasEta(periods[0])
    ? [
        ['Poor fit', (period) => period.poorFit],
        ['Near the ceiling', (period) => (period.rangeOnly ? null : period.nearCeiling)],
      ]
    : [];

  return {
    columns: [
      { label: 'Period' },
      { label: 'Documents', format: formatCount },
      ...shares.map(([label]) => shareColumn(label)),
      ...notes.map(([label]) => ({ label })),
    ],
    rows: periods.map((period) => [
      period.label,
      period.documents,
      ...[...shares, ...notes].map(([, value]) => value(period) ?? null),
    ]),
  };
}
