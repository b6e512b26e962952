/** A sample of the field that a corpus's journals are in, to compare them with. */
import { monthLabel, yearOf } from '../../calendar/periods.ts';
import { findField } from '../../corpus/fetch/openalex.ts';
import type { Context } from '../../engine/context.ts';
import type { Input } from '../../platform/platform.ts';
import { Problem } from '../../problem.ts';
import { formatList, formatShare } from '../../text/format.ts';
import { findOwnJournals, openBase } from './base-corpus.ts';
import { connect } from './connection.ts';
import { readScope, type Draft } from './draft.ts';
import { chooseTargets } from './find.ts';
import type { FetchRequest } from './request.ts';

/**
 * The default sample of a field, in abstracts a year. Its sampling error is small beside a
 * journal's, and twelve years take 72 of the 1,000 free requests of a day.
 */
const FIELD_PER_YEAR = 600;
/** A journal counts as a general one if no subfield holds this share of its papers. */
const FOCUSED = 1 / 3;
/**
 * A field's sample starts in this year at the latest, so that it has a baseline even if the corpus
 * has none.
 */
const LATEST_START = 2018;

export async function draftField(
  file: Input,
  request: FetchRequest,
  context: Context,
): Promise<Draft> {
  if ((request.service ?? 'openalex') !== 'openalex') {
    throw new Problem('Only OpenAlex knows the fields of journals; leave the service out.');
  }
  const corpus = await openBase(file, context.platform);
  const { name, span } = corpus.summary;
  if (span.first < 0)
    throw new Problem(`${name} has no dates, so there are no years of its field to fetch.`);

  const firstYear = Math.min(LATEST_START, Math.max(yearOf(corpus.start), 2015));
  const scope = readScope({
    ...request,
    from: request.from ?? firstYear,
    until: request.until ?? monthLabel(span.last),
    perYear: request.perYear ?? FIELD_PER_YEAR,
  });
  const connection = connect(request, context);
  const named = await chooseTargets(connection, { ...request, kind: 'journal' });
  const journals = named.length > 0 ? named : await findOwnJournals(connection, corpus);

  const names = formatList(journals.map(({ name }) => name));
  const field = await findField(connection.client, journals, scope);
  if (!field) throw new Problem(`OpenAlex gives no subfield for the papers of ${names}.`);

  const { target, share } = field;
  const broad = `Only ${formatShare(share)} of the papers of ${names} are in their largest subfield, ${target.name}, so it is a rough match.`;
  return {
    ...scope,
    connection,
    targets: [{ ...target, corpus: corpus.id }],
    purpose: 'new corpus',
    raw: corpus.raw,
    ungrouped: true,
    name: `Other journals in ${target.name}`,
    mayShrink: request.perYear === undefined,
    caveats: share < FOCUSED ? [broad] : [],
  };
}
