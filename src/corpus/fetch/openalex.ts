import * as v from 'valibot';
import { parseJson } from '../../text/json.ts';
import { splitByYear, yearOfDay, type DateRange } from './date-range.ts';
import { BadReply, Refused, type ServiceClient } from './service-client.ts';
import {
  SERVICE_LABELS,
  type Allowance,
  type Receipt,
  type RecordsRequest,
  type Service,
} from './service.ts';
import { parseIssn, type FetchTarget } from './target.ts';

const PAGE_SIZE = 100;
/** Numbered pages end here. Cursors go further, but only with a key, so they are never used. */
const PAGING_LIMIT = 10_000;
const FIELDS =
  'id,doi,title,publication_date,publication_year,type,language,authorships,primary_location,abstract_inverted_index';

const optionalText = v.nullish(v.string());
const entitySchema = v.object({
  id: v.string(),
  display_name: v.string(),
  hint: optionalText,
  host_organization_name: optionalText,
  external_id: optionalText,
  issn: v.nullish(v.array(v.string())),
  works_count: v.nullish(v.number()),
});
const workSchema = v.looseObject({
  id: v.string(),
  authorships: v.nullish(v.array(v.record(v.string(), v.unknown()))),
  primary_location: v.nullish(
    v.object({ source: v.nullish(v.object({ display_name: optionalText })) }),
  ),
});
type Work = v.InferOutput<typeof workSchema>;
const listSchema = v.object({
  meta: v.object({ count: v.number(), timed_out: v.nullish(v.boolean()) }),
  results: v.optional(v.array(workSchema), []),
  group_by: v.nullish(
    v.array(v.object({ key: v.unknown(), key_display_name: optionalText, count: v.number() })),
    [],
  ),
});

function readJson<Schema extends v.GenericSchema>(schema: Schema, text: string) {
  const result = v.safeParse(schema, parseJson(text));
  if (!result.success) throw new BadReply('sent a reply that cannot be read');
  return result.output;
}

export function readWorks(text: string) {
  const list = readJson(listSchema, text);
  // After five seconds OpenAlex sends what it has found so far, under the status 200.
  if (list.meta.timed_out) throw new BadReply('ran out of time, and sent only part of its answer');
  return list;
}

function targetOf(
  kind: FetchTarget['kind'],
  entity: v.InferOutput<typeof entitySchema>,
): FetchTarget {
  const issns = (entity.issn ?? [entity.external_id ?? '']).flatMap(
    (text) => parseIssn(text) ?? [],
  );
  return {
    kind,
    id: entity.id.replace(/.*\//, ''),
    name: entity.display_name,
    issns: issns.length > 0 ? issns : undefined,
    hint: entity.hint ?? entity.host_organization_name ?? undefined,
    size: entity.works_count ?? undefined,
  };
}

async function autocomplete(client: ServiceClient, kind: 'journal' | 'institution', q: string) {
  const path = `autocomplete/${kind === 'journal' ? 'sources' : 'institutions'}`;
  const schema = v.object({ results: v.array(entitySchema) });
  const { results } = await client.get(path, { q }, (text) => readJson(schema, text));
  return results.map((entity) => targetOf(kind, entity));
}

async function findJournals(client: ServiceClient, nameOrIssn: string): Promise<FetchTarget[]> {
  const issn = parseIssn(nameOrIssn);
  // Some journals have no ISSN, and only their id tells them from others of their name.
  const id = issn ? `issn:${issn}` : /^S\d+$/.exec(nameOrIssn)?.[0];
  if (!id) return autocomplete(client, 'journal', nameOrIssn);
  try {
    const source = await client.get(`sources/${id}`, {}, (text) => readJson(entitySchema, text));
    return [targetOf('journal', source)];
  } catch (error) {
    if (error instanceof Refused && error.status === 404) return [];
    throw error;
  }
}

/**
 * Only these types are fetched, since errata, meeting abstracts, referees' reports and data sets have
 * abstracts too. For a journal, preprints are added, since it may be a repository.
 */
const PAPER_TYPES = 'article|review|conference-paper|data-paper|software-paper';

const FILTER_NAMES = {
  journal: 'primary_location.source.id',
  institution: 'authorships.institutions.lineage',
  country: 'authorships.countries',
  search: 'title_and_abstract.search',
  field: 'primary_topic.subfield.id',
};

function filterOf(
  { kind, id, without = [] }: FetchTarget,
  { from, until }: DateRange,
  withAbstract: boolean,
) {
  return [
    // A comma would start another filter, and a bar another value.
    `${FILTER_NAMES[kind]}:${id.replace(/[,|]/g, ' ')}`,
    `type:${PAPER_TYPES}${kind === 'journal' ? '|preprint' : ''}`,
    ...(kind === 'field' ? ['primary_location.source.type:journal'] : []),
    ...without.map((journal) => `${FILTER_NAMES.journal}:!${journal.id}`),
    `from_publication_date:${from}`,
    `to_publication_date:${until}`,
    ...(withAbstract ? ['has_abstract:true'] : []),
  ].join();
}

async function countByYear(client: ServiceClient, target: FetchTarget, range: DateRange) {
  const years = splitByYear(range);
  async function count(withAbstract: boolean): Promise<number[]> {
    const filter = filterOf(target, range, withAbstract);
    const reply = await client.get('works', { filter, group_by: 'publication_year' }, readWorks);
    const counts = new Map(reply.group_by.map(({ key, count }) => [Number(key), count]));
    if (counts.size === 0 && reply.meta.count > 0) {
      // A mirror may not group, and is then asked for each year.
      await client.forEach(years, async (year) => {
        const parameters = { filter: filterOf(target, year, withAbstract), per_page: 1 };
        const { meta } = await client.get('works', parameters, readWorks);
        counts.set(yearOfDay(year.from), meta.count);
      });
    }
    return years.map(({ from }) => counts.get(yearOfDay(from)) ?? 0);
  }
  const [articles, abstracts] = [await count(false), await count(true)];
  return years.map((year, i) => ({ ...year, articles: articles[i], abstracts: abstracts[i] }));
}

/** The subfield with the most papers of some journals, and its share of their papers. */
export async function findField(client: ServiceClient, journals: FetchTarget[], range: DateRange) {
  const [, ...others] = filterOf(journals[0], range, false).split(',');
  const filter = [
    `${FILTER_NAMES.journal}:${journals.map(({ id }) => id).join('|')}`,
    ...others,
  ].join();
  const { meta, group_by } = await client.get(
    'works',
    { filter, group_by: FILTER_NAMES.field },
    readWorks,
  );
  const [largest] = group_by
    .filter(({ key }) => /\d$/.test(String(key)))
    .sort((a, b) => b.count - a.count);
  if (!largest) return null;

  const id = String(largest.key).replace(/.*\//, '');
  const without = journals.map(({ id, name }) => ({ id, name }));
  const target: FetchTarget = { kind: 'field', id, name: largest.key_display_name ?? id, without };
  return { target, share: largest.count / meta.count };
}

/** A line of JSON Lines, without the addresses that make up most of a work's size. */
function lineOf(work: Work, { group }: FetchTarget): string {
  const authorships = work.authorships?.map(({ author, raw_author_name, countries }) => ({
    author,
    raw_author_name,
    countries,
  }));
  const location = group ? { source: { display_name: group } } : work.primary_location;
  return `${JSON.stringify({ ...work, authorships, primary_location: location })}\n`;
}

async function fetchRecords(client: ServiceClient, request: RecordsRequest): Promise<Receipt> {
  const { target, sample, earlier, onRecord } = request;
  const parameters = {
    filter: filterOf(target, request, true),
    // An import groups by field where the records have one, and otherwise by journal.
    select: target.kind === 'journal' ? FIELDS : `${FIELDS},primary_topic`,
    per_page: PAGE_SIZE,
    sample: sample?.size,
    seed: sample?.seed,
  };
  const ids = new Set(earlier);
  let expected = 0;

  const fetchPage = (page: number) =>
    client.get('works', { ...parameters, page }, (text) => {
      const { meta, results } = readWorks(text);
      expected = Math.min(meta.count, sample?.size ?? Infinity);
      if (meta.count === 0 || (results.length === 0 && expected > (page - 1) * PAGE_SIZE)) {
        throw new BadReply('sent an empty page');
      }
      return results;
    });
  function keep(works: Work[]): void {
    for (const work of works) {
      if (ids.has(work.id) || ids.size === sample?.size) continue;
      ids.add(work.id);
      onRecord(work.id, lineOf(work, target));
    }
  }

  // A page that comes twice, or shifts as works are added, leaves a gap that another round fills.
  for (let round = 0; round < 3 && (round === 0 || ids.size < expected); round++) {
    const first = round === 0 ? Math.floor(earlier.length / PAGE_SIZE) + 1 : 1;
    keep(await fetchPage(Math.min(first, PAGING_LIMIT / PAGE_SIZE)));
    const last = Math.ceil(Math.min(expected, PAGING_LIMIT) / PAGE_SIZE);
    const pages = Array.from({ length: Math.max(0, last - first) }, (_, i) => first + 1 + i);
    await client.forEach(pages, fetchPage, keep);
  }
  return { received: ids.size, expected };
}

/** A page costs one credit, and a page of a search ten. */
function allowance(kind: FetchTarget['kind'], hasKey: boolean, headers: Headers): Allowance {
  const pagesIn = (header: string, usual: number) => {
    const credits = parseFloat(headers.get(header) ?? '');
    return Math.floor((credits >= 0 ? credits : usual) / (kind === 'search' ? 10 : 1));
  };
  const usual = hasKey ? 10_000 : 1000;
  return {
    daily: pagesIn('x-ratelimit-limit', usual),
    left: pagesIn('x-ratelimit-remaining', usual),
  };
}

export const openAlex: Service = {
  label: SERVICE_LABELS.openalex,
  url: 'https://api.openalex.org',
  credit: 'OpenAlex (CC0)',
  notice: {
    text: 'OpenAlex’s data is in the public domain (CC0), but abstracts may be under copyright.',
    url: 'https://openalex.org',
  },
  key: { url: 'https://openalex.org/settings/api', variable: 'OPENALEX_API_KEY' },
  pageSize: PAGE_SIZE,
  requestsPerSecond: (hasKey) => (hasKey ? 30 : 10),
  allowance,
  findJournals,
  findInstitutions: (client, name) => autocomplete(client, 'institution', name),
  countByYear,
  fetchRecords,
  fileOf: (records, name) => new File(records, `${name}.jsonl`),
};
