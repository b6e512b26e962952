/** A local stand-in for OpenAlex, with its documented limits and errors. */
import { seeded } from '../random.ts';
import { JOURNALS } from './made-up-articles.ts';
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
  type: 'article',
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
  type: (_, types) => types.split('|').includes('article'),
  from_publication_date: ({ day }, from) => day >= from,
  to_publication_date: ({ day }, until) => day <= until,
  has_abstract: ({ abstract }) => abstract !== null,
};

export const failure = (status, error, headers = {}) =>
  json({ error, message: 'Made up.' }, status, headers);

function listWorks(articles, parameters) {
  const [page, perPage, sample] = ['page', 'per_page', 'sample'].map((name) =>
    Number(parameters.get(name)),
  );
  const filters = parameters
    .get('filter')
    .split(',')
    .map((filter) => filter.split(':'));
  if (filters.some(([name]) => !FILTERS[name])) return failure(400, 'Invalid filter');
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

/** `articles` may be added to while it runs. */
export function openAlexStandIn(articles) {
  function answer({ pathname, searchParams }) {
    if ((searchParams.get('api_key') ?? KEY) !== KEY) {
      return failure(401, `Invalid API key ${searchParams.get('api_key')}`);
    }
    if (pathname === '/works') return listWorks(articles, searchParams);
    if (pathname === '/autocomplete/institutions') {
      return json({
        results: [{ id: 'https://openalex.org/I7', display_name: 'Made-up University' }],
      });
    }
    if (pathname === '/autocomplete/sources') {
      const text = searchParams.get('q').toLowerCase();
      const results = JOURNALS.filter(({ name }) => name.toLowerCase().includes(text)).map(
        ({ id, name, issns }) => ({
          id: `https://openalex.org/S${id}`,
          display_name: name,
          hint: 'Made-up Press',
          external_id: issns[0],
        }),
      );
      return json({ results });
    }
    const journal = JOURNALS.find(({ issns }) =>
      issns.some((issn) => pathname === `/sources/issn:${issn}`),
    );
    return journal ? json(sourceOf(journal)) : { status: 404, body: '<html>Not found</html>' };
  }
  const tooFast = failure(429, 'Rate limit exceeded', { 'retry-after': '1' });
  return serve({ answer, tooFast, perSecond: (hasKey) => (hasKey ? 30 : 10) });
}
