import { formatCount, formatCounted, formatList } from '../../text/format.ts';
import { shareColumn, type TableData } from '../../text/table.ts';
import { yearOfDay } from './date-range.ts';
import type { FetchLogEntry } from './fetch-log.ts';
import { isSampled, totalOf, type FetchPlan } from './fetch-plan.ts';
import { SERVICE_LABELS } from './service.ts';
import { describeTarget } from './target.ts';

/** How the abstracts were or will be chosen, such as "all 1,200 abstracts". */
export function describeSample({ strata, targets, perYear, seed }: FetchPlan): string {
  const size = totalOf(strata, 'size');
  if (!strata.some(isSampled)) return `all ${formatCounted(size, 'abstract')}`;
  const rule = `at most ${formatCount(perYear)} a year${targets.length > 1 ? ' from each journal' : ''}`;
  return `a random sample of ${formatCount(size)} of the ${formatCount(totalOf(strata, 'abstracts'))} abstracts (${rule}, seed ${seed})`;
}

/** "the 60 abstracts that the corpus had for 2021". */
export const describeReplaced = ({ years, documents }: NonNullable<FetchPlan['replaced']>) =>
  `the ${formatCounted(documents, 'abstract')} that the corpus had for ${formatList(years.map(String))}`;

function describeGrowth({ added, replaced }: FetchLogEntry): string {
  if (added === undefined) return '';
  if (!replaced) return ` ${formatCounted(added, 'abstract was', 'abstracts were')} new.`;
  const change = `${formatCount(Math.abs(added))} ${added > 0 ? 'more' : 'fewer'} than`;
  return ` A new sample took the place of ${describeReplaced(replaced)}, and it now has ${added === 0 ? 'as many as' : change} before.`;
}

const OPENINGS = { 'new corpus': 'Fetched', update: 'Updated', 'early years': 'Early years added' };

/** The service, query, date and sample of a fetch, as a report states them. */
export function describeFetch(entry: FetchLogEntry): string {
  const label = SERVICE_LABELS[entry.service];
  const source = entry.mirror ? `${entry.mirror}, standing in for ${label},` : label;
  const dates =
    entry.purpose === 'update'
      ? `in the years with new records up to ${entry.until}`
      : `published from ${entry.from} to ${entry.until}`;
  // PubMed counts an article in both its online and its print year, and a service can fall short.
  const arrived =
    entry.received === totalOf(entry.strata, 'size')
      ? ''
      : ` The number of different records that arrived was ${formatCount(entry.received)}.`;
  return `${OPENINGS[entry.purpose]} from ${source} on ${entry.date}: ${describeSample(entry)} for ${formatList(entry.targets.map(describeTarget))}, ${dates}.${arrived}${describeGrowth(entry)}`;
}

/** What the service has of one target in each year, and how much of it the plan takes. */
export function yearTable({ strata }: FetchPlan, target: number): TableData {
  return {
    columns: [
      { label: 'Year' },
      { label: 'Articles', format: formatCount },
      { label: 'With an abstract', format: formatCount },
      shareColumn('Share'),
      { label: 'To fetch', format: formatCount },
    ],
    rows: strata
      .filter((stratum) => stratum.target === target)
      .map(({ from, articles, abstracts, size }) => [
        String(yearOfDay(from)),
        articles,
        abstracts,
        abstracts / articles,
        size,
      ]),
  };
}
