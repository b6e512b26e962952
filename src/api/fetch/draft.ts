import * as v from 'valibot';
import { monthLabel, parseMonths } from '../../calendar/periods.ts';
import { addDays, today, type DateRange } from '../../corpus/fetch/date-range.ts';
import { LARGEST_SAMPLE, type FetchPlan } from '../../corpus/fetch/fetch-plan.ts';
import { nameOf, withDistinctGroups } from '../../corpus/fetch/target.ts';
import type { CorpusSummary } from '../../counts/corpus-summary.ts';
import { Problem } from '../../problem.ts';
import { formatCount, formatCounted, formatList } from '../../text/format.ts';
import type { Context } from '../../engine/context.ts';
import { connect, type Connection } from './connection.ts';
import { chooseTargets } from './find.ts';
import type { FetchRequest } from './request.ts';

/** A fetch whose targets and dates are settled, and whose size is not yet known. */
export interface Draft extends Omit<FetchPlan, 'service' | 'strata' | 'perYear'> {
  connection: Connection;
  name: string;
  perYear?: number;
  /** The user did not ask for `perYear`, so it may be lowered to suit the allowance. */
  mayShrink?: boolean;
  /** The frequency file that it adds to. */
  base?: Uint8Array;
  /** What that file holds. */
  summary?: CorpusSummary;
  /** What will stay true of the corpus, however it grows. */
  caveats: string[];
}

const FIRST_DAY = '2015-01-01';

function readDay(value: string | number, end: keyof DateRange): string {
  const text = String(value).trim().replaceAll('/', '-');
  const months = parseMonths(text);
  if (months && text >= '1800') {
    return end === 'from'
      ? `${monthLabel(months.first)}-01`
      : addDays(`${monthLabel(months.last + 1)}-01`, -1);
  }
  if (v.is(v.pipe(v.string(), v.isoDate()), text) && text >= '1800' && addDays(text, 0) === text)
    return text;
  throw new Problem(`"${value}" is not a date; give one such as 2015, 2015-06 or 2015-06-01.`);
}

/** The dates and the sample that a request asks for, with their defaults. */
export function readScope(request: FetchRequest, lastDay = today()) {
  const { perYear, seed = 1 } = request;
  const from = readDay(request.from ?? FIRST_DAY, 'from');
  const [until] = [readDay(request.until ?? lastDay, 'until'), today()].sort();
  if (from > until)
    throw new Problem(`There are no days from ${from} until ${until}; start earlier.`);
  if (
    perYear !== undefined &&
    !(Number.isInteger(perYear) && perYear >= 1 && perYear <= LARGEST_SAMPLE)
  ) {
    throw new Problem(
      `A year’s sample must hold from 1 to ${formatCount(LARGEST_SAMPLE)} abstracts.`,
    );
  }
  if (!Number.isSafeInteger(seed) || seed < 0)
    throw new Problem('The seed must be a whole number.');
  return { from, until, perYear, seed };
}

export async function draftNewCorpus(request: FetchRequest, context: Context): Promise<Draft> {
  const scope = readScope(request);
  const connection = connect(request, context);
  const targets = withDistinctGroups(await chooseTargets(connection, request));
  if (targets.length === 0)
    throw new Problem('There is nothing to fetch; give a journal’s name or ISSN.');

  const names = targets.map(nameOf);
  const name =
    names.length > 3
      ? `${names[0]} and ${formatCounted(names.length - 1, 'other journal')}`
      : formatList(names);
  const caveats =
    targets[0].kind === 'search'
      ? [
          'A search picks abstracts by their words. If LLMs favour or avoid those words, the estimate is biased.',
        ]
      : [];
  return {
    ...scope,
    connection,
    targets,
    purpose: 'new corpus',
    raw: request.raw,
    ungrouped: targets[0].kind === 'field' || undefined,
    name,
    caveats,
  };
}
