/** A local stand-in for OpenAlex, with its documented limits and errors. */
import { seeded } from '../random.ts';
import { journalsOf } from './made-up-articles.ts';
import { json, KEY, serve } from './server.ts';

const sourceOf = ({ id, name, issns }) => ({
  id: `https://openalex.org/S${id}`,
  display_name: name,
  issn: issns,
  host_organization_name: 'Made-up Press',
});

function invertedIndex(text) {
  const index = {};
  text.split(' ').forEach((word, at) => (index[word] ??= []).push(at));
  return index;
}

/** A date of which only the year is known is padded to 1 January. */
export const workOf = (article) => ({
  id: `https://openalex.org/W${article.id}`,
  doi: `https://doi.org/${article.doi}`,
  title: article.title,
  publication_date: article.day,
  publication_year: article.year,
  type: article.type,
  language: 'en',
  authorships: article.authors.map(({ name, country }) => ({
    author: { display_name: name },
    countries: [country[0]],
    raw_affiliation_strings: [`Made-up University, ${country[1]}`],
  })),
  primary_location: { source: sourceOf(article.journal) },
  abstract_inverted_index: article.abstract && invertedIndex(article.abstract),
});

const FILTERS = {
  'primary_location.source.id': ({ journal }, ids) =>
    ids[0] === '!' ? `!S${journal.id}` !== ids : ids.split('|').includes(`S${journal.id}`),
  'primary_location.source.type': (_, type) => type === 'journal',
  'primary_topic.subfield.id': ({ journal }, id) => journal.subfield[0] === id,
  'authorships.institutions.lineage': ({ authors }, id) => id === 'I7' && authors.length > 2,
  'authorships.countries': ({ authors }, code) =>
    authors.some(({ country }) => country[0] === code),
  'title_and_abstract.search': ({ title }, word) => title.includes(word),
  type: ({ type }, types) => types.split('|').includes(type),
  from_publication_date: ({ day }, from) => day >= from,
  to_publication_date: ({ day }, until) => day <= until,
  has_abstract: ({ abstract }) => abstract !== null,
};

export const failure = (status, error, headers = {}) =>
  json({ error, message: 'Made up.' }, status, headers);

/** It speaks of the budget too. */
export const tooFast = (seconds = 1) =>
  json(
    {
      error: 'Rate limit exceeded',
      message: 'Too many requests in one second. Your daily budget is not affected.',
      retryAfter: seconds,
    },
    429,
    { 'retry-after': String(seconds) },
  );

export const spentDay = (said = { reason: 'daily_budget', message: 'Nothing is left today.' }) =>
  json({ error: 'Rate limit exceeded', ...said }, 429, { 'retry-after': '30000' });

/** What a query that ran for five seconds makes of a reply: half of it, under the status 200. */
export function timedOut({ body }) {
  const { meta, results, group_by } = JSON.parse(body);
  const half = (count) => Math.floor(count / 2);
  return json({
    meta: { count: half(meta.count), timed_out: true },
    results: results.slice(0, half(results.length)),
    group_by: group_by.map((group) => ({ ...group, count: half(group.count) })),
  });
}

const TYPES = `article review conference-paper data-paper software-paper preprint
  conference-abstract erratum peer-review paratext dataset`.split(/\s+/);

function listWorks(articles, parameters) {
  const [page, perPage, sample] = ['page', 'per_page', 'sample'].map((name) =>
    Number(parameters.get(name)),
  );
  const filters = parameters
    .get('filter')
    .split(',')
    .map((filter) => filter.split(':'));
  if (filters.some(([name]) => !FILTERS[name])) return failure(400, 'Invalid filter');
  const types = filters.find(([name]) => name === 'type')?.[1].split('|') ?? [];
  if (types.some((type) => !TYPES.includes(type))) return failure(400, 'Invalid type');
  if ((parameters.get('cursor') ?? '*') !== '*' && !parameters.has('api_key')) {
    return failure(401, 'API key required for cursor paging');
  }
  if (perPage > 100 || page * perPage > 10_000 || sample > 10_000)
    return failure(400, 'Pagination error');
  if (sample && page > 1 && !parameters.has('seed')) return failure(400, 'A seed is required');

  let found = articles.filter((article) =>
    filters.every(([name, value]) => FILTERS[name](article, value)),
  );
  if (parameters.get('group_by') === 'primary_topic.subfield.id') {
    const group_by = [...new Set(found.map(({ journal }) => journal.subfield))].map((subfield) => ({
      key: `https://openalex.org/subfields/${subfield[0]}`,
      key_display_name: subfield[1],
      count: found.filter(({ journal }) => journal.subfield === subfield).length,
    }));
    return json({ meta: { count: found.length }, results: [], group_by });
  }
  if (parameters.has('group_by')) {
    const group_by = [...new Set(found.map(({ year }) => year))].map((year) => ({
      key: String(year),
      count: found.filter((article) => article.year === year).length,
    }));
    return json({ meta: { count: found.length }, results: [], group_by });
  }
  if (sample) {
    const random = seeded(Number(parameters.get('seed')));
    const ranked = found.map((article) => [random(), article]).sort((a, b) => a[0] - b[0]);
    found = ranked.slice(0, sample).map(([, article]) => article);
  }
  const start = ((page || 1) - 1) * (perPage || 25);
  const results = found.slice(start, start + (perPage || 25)).map(workOf);
  return json({ meta: { count: found.length }, results, group_by: [] });
}

/** `articles` may be added to while it runs. `credits` is what is left of the day's allowance. */
export async function openAlexStandIn(articles) {
  const credits = { keyless: 1000, keyed: 10_000 };
  const sizeOf = (journal) => articles.filter((article) => article.journal === journal).length;

  /** A list costs one credit, and a search ten. */
  function charged(parameters) {
    const [payer, limit] = parameters.has('api_key') ? ['keyed', 10_000] : ['keyless', 1000];
    const cost = parameters.get('filter').includes('.search:') ? 10 : 1;
    if (credits[payer] < cost) return spentDay();
    credits[payer] -= cost;
    const reply = listWorks(articles, parameters);
    const left = { 'x-ratelimit-limit': limit, 'x-ratelimit-remaining': credits[payer] };
    return { ...reply, headers: { ...reply.headers, ...left } };
  }

  function answer({ pathname, searchParams }) {
    if ((searchParams.get('api_key') ?? KEY) !== KEY) {
      return failure(401, `Invalid API key ${searchParams.get('api_key')}`);
    }
    if (pathname === '/works') return charged(searchParams);
    if (pathname === '/autocomplete/institutions') {
      return json({
        results: [{ id: 'https://openalex.org/I7', display_name: 'Made-up University' }],
      });
    }
    if (pathname === '/autocomplete/sources') {
      const text = searchParams.get('q').toLowerCase();
      const results = journalsOf(articles)
        .filter(({ name }) => name.toLowerCase().includes(text))
        .map((journal) => ({
          id: `https://openalex.org/S${journal.id}`,
          display_name: journal.name,
          hint: 'Made-up Press',
          external_id: journal.issns[0] ?? null,
          works_count: sizeOf(journal),
        }));
      return json({ results });
    }
    const journal = journalsOf(articles).find(({ id, issns }) =>
      [`S${id}`, ...issns.map((issn) => `issn:${issn}`)].some(
        (id) => pathname === `/sources/${id}`,
      ),
    );
    return journal
      ? json({ ...sourceOf(journal), works_count: sizeOf(journal) })
      : { status: 404, body: '<html>Not found</html>' };
  }
  const perSecond = (hasKey) => (hasKey ? 30 : 10);
  return Object.assign(await serve({ answer, tooFast: tooFast(), perSecond }), { credits });
}
