/**
 * Results as CSV for a script: one row an observation, with the names that the JSON has. A figure
 * that is withheld is left empty.
 */
import { toCsv } from '../../text/csv.ts';
import type { ComparisonJson, MemberJson } from './json.ts';

const SHARE_KEYS = [
  ...(['period', 'documents', 'llm', 'low', 'high'] as const),
  ...(['rangeOnly', 'poorFit', 'nearCeiling'] as const),
];
const SHARE_HEADER = [
  'method',
  ...SHARE_KEYS,
  'abstracts',
  'abstractsLow',
  'abstractsHigh',
  'heavier',
  'meanScore',
];
const DIFFERENCE_KEYS = [
  ...(['period', 'a', 'b', 'difference', 'low', 'high', 'clear'] as const),
  ...(['comparisons', 'rangeOnly', 'atCeiling', 'unlikeDates'] as const),
];

/** R would take the byte-order mark for part of the first column's name. */
const plainCsv: typeof toCsv = (header, rows) => toCsv(header, rows).slice(1);

const shareRows = ({ method, periods }: MemberJson) =>
  periods.map(({ abstracts, ...period }) => [
    method,
    ...SHARE_KEYS.map((key) => (key === 'llm' && period.rangeOnly ? null : period[key])),
    abstracts && !abstracts.rangeOnly ? abstracts.share : null,
    abstracts?.low ?? null,
    abstracts?.high ?? null,
    abstracts?.heavier ?? null,
    abstracts?.meanScore?.value ?? null,
  ]);

export const estimateAsCsv = (result: MemberJson): string =>
  plainCsv(SHARE_HEADER, shareRows(result));

export const groupsAsCsv = ({ groups }: ComparisonJson): string =>
  plainCsv(
    ['group', ...SHARE_HEADER],
    Object.entries(groups).flatMap(([name, own]) => shareRows(own).map((row) => [name, ...row])),
  );

/** Every pair in every period, and then the gaps of the window that are not among them. */
const gapsOf = ({ differences, window, period, against }: ComparisonJson) => [
  ...differences,
  ...(window.period === period ? [] : window.pairs),
  ...(against === 'rest' ? window.rest : []),
];

export const differencesAsCsv = (result: ComparisonJson): string =>
  plainCsv(
    DIFFERENCE_KEYS,
    gapsOf(result).map((gap) =>
      DIFFERENCE_KEYS.map((key) => (key === 'difference' && gap.rangeOnly ? null : gap[key])),
    ),
  );
