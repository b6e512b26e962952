import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { escapeUTF8 } from 'entities';
import { Problem } from '../../problem.ts';
import {
  daysIn,
  splitByYear,
  splitEvenly,
  today,
  yearOfDay,
  type DateRange,
} from './date-range.ts';
import { readArticles, readJournals, readSearch } from './pubmed-replies.ts';
import { checkTarget, phrase, termOf, withoutErrata } from './pubmed-terms.ts';
import { BadReply, Refused, type ServiceClient } from './service-client.ts';
import {
  SERVICE_LABELS,
  type Receipt,
  type RecordsRequest,
  type Service,
  type YearCount,
} from './service.ts';
import { comparableName, parseIssn, type FetchTarget } from './target.ts';

const PAGE_SIZE = 200;
/** A search lists no more ids than this, however it is paged. */
const LIST_LIMIT = 9999;
/** The catalogue does not index these, and finds nothing if asked for them. */
const UNINDEXED = new Set(['a', 'an', 'and', 'for', 'in', 'of', 'on', 'the', 'to', 'with']);

function dateTerm({ from, until }: DateRange, field = 'dp'): string {
  const wholeYears = from.endsWith('-01-01') && until.endsWith('-12-31');
  const ends = [from, until].map((day) => (wholeYears ? yearOfDay(day) : day.replaceAll('-', '/')));
  return `${ends.join(':')}[${field}]`;
}

async function searchCatalogue(client: ServiceClient, term: string): Promise<FetchTarget[]> {
  const db = 'nlmcatalog';
  const { ids } = await client.get('esearch.fcgi', { db, term, retmax: 100 }, readSearch);
  if (ids.length === 0) return [];
  return client.get('esummary.fcgi', { db, id: ids.join(), retmode: 'json' }, readJournals);
}

async function findJournals(client: ServiceClient, nameOrIssn: string): Promise<FetchTarget[]> {
  const issn = parseIssn(nameOrIssn);
  if (issn) {
    // The catalogue adds the name and the other ISSN. PubMed can be searched without them.
    const journals = await searchCatalogue(client, phrase(issn, 'issn')).catch((error: unknown) => {
      if (error instanceof Refused) return [];
      throw error;
    });
    const known = journals.find(({ issns }) => issns?.includes(issn));
    return [known ?? { kind: 'journal', id: issn, name: `ISSN ${issn}`, issns: [issn] }];
  }

  const name = comparableName(nameOrIssn);
  const words = name.split(' ').filter((word) => word && !UNINDEXED.has(word));
  const byWords = words.map((word) => `${word}[title]`).join(' AND ');
  const journals = new Map<string, FetchTarget>();
  // A common word is in too many titles to list, so the journal of just that name is asked for first.
  for (const term of [phrase(name, 'ta'), byWords].filter(Boolean)) {
    const found = await searchCatalogue(client, `${term} AND ncbijournals[filter]`);
    found.sort((a, b) => a.name.length - b.name.length);
    for (const journal of found) journals.set(journal.id, journal);
  }
  return [...journals.values()].slice(0, 10);
}

async function countRecords(client: ServiceClient, term: string): Promise<number> {
  const parameters = { db: 'pubmed', term: withoutErrata(term), retmax: 0 };
  return (await client.get('esearch.fcgi', parameters, readSearch)).count;
}

async function countByYear(client: ServiceClient, target: FetchTarget, range: DateRange) {
  const years = splitByYear(range).map((year): YearCount => ({
    ...year,
    articles: 0,
    abstracts: 0,
  }));
  await client.forEach(years, async (year) => {
    const term = `${termOf(target)} AND ${dateTerm(year)}`;
    year.articles = await countRecords(client, term);
    if (year.articles > 0) year.abstracts = await countRecords(client, `${term} AND hasabstract`);
  });
  return years;
}

/** All ids that match. Dates with too many are split, and a single day by when records were made. */
async function listIds(
  client: ServiceClient,
  term: string,
  range: DateRange,
  field = 'dp',
): Promise<string[]> {
  const dated = `${term} AND ${dateTerm(range, field)}`;
  const parameters = {
    db: 'pubmed',
    term: withoutErrata(`${dated} AND hasabstract`),
    retmax: LIST_LIMIT,
  };
  const { count, ids } = await client.get('esearch.fcgi', parameters, (xml) => {
    const found = readSearch(xml);
    if (found.ids.length < Math.min(found.count, LIST_LIMIT))
      throw new BadReply('sent a short list');
    return found;
  });
  if (count <= ids.length) return ids;

  if (daysIn(range) === 1) {
    if (field === 'dp')
      return listIds(client, dated, { from: '1990-01-01', until: today() }, 'crdt');
    throw new Problem('PubMed cannot list so many records of one day; narrow the search.');
  }
  const lists: string[][] = [];
  for (const piece of splitEvenly(range, Math.ceil((1.5 * count) / LIST_LIMIT))) {
    lists.push(await listIds(client, term, piece, field));
  }
  return lists.flat();
}

/**
 * The ids with the smallest seeded hashes. PubMed lists an article under both its online and its
 * print year, and a draw for each year on its own would give such articles two chances.
 */
function drawIds(ids: string[], { size, seed }: { size: number; seed: number }): string[] {
  return ids
    .map((id) => ({ id, rank: bytesToHex(sha256(utf8ToBytes(`${seed} ${id}`)).subarray(0, 8)) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, size)
    .map(({ id }) => id);
}

function withGroup(article: string, group?: string): string {
  if (!group) return article;
  return article.replace(/<Title>[^<]*<\/Title>/, () => `<Title>${escapeUTF8(group)}</Title>`);
}

async function fetchRecords(client: ServiceClient, request: RecordsRequest): Promise<Receipt> {
  const { target, sample, earlier, onRecord } = request;
  const listed = [...new Set(await listIds(client, termOf(target), request))];
  const ids = (sample ? drawIds(listed, sample) : listed).sort((a, b) => Number(a) - Number(b));
  const received = new Set(earlier);

  async function fetchPage(page: string[]) {
    const parameters = { db: 'pubmed', id: page.join(), retmode: 'xml' };
    const found = await client.get('efetch.fcgi', parameters, readArticles);
    return page.map((id) => ({ id, article: found.get(id) }));
  }

  // Articles that a reply leaves out are asked for again.
  for (let round = 0; round < 3; round++) {
    const room = (sample?.size ?? Infinity) - received.size;
    const missing = ids.filter((id) => !received.has(id)).slice(0, room);
    const pages = Array.from({ length: Math.ceil(missing.length / PAGE_SIZE) }, (_, i) =>
      missing.slice(i * PAGE_SIZE, (i + 1) * PAGE_SIZE),
    );
    await client.forEach(pages, fetchPage, (articles) => {
      for (const { id, article } of articles) {
        if (!article) continue;
        received.add(id);
        onRecord(id, `${withGroup(article, target.group)}\n`);
      }
    });
  }
  return { received: received.size, expected: ids.length };
}

function fileOf(records: string[], name: string): File {
  const opening = '<?xml version="1.0" encoding="UTF-8"?>\n<PubmedArticleSet>\n';
  return new File([opening, ...records, '</PubmedArticleSet>\n'], `${name}.xml`);
}

export const pubMed: Service = {
  label: SERVICE_LABELS.pubmed,
  url: 'https://eutils.ncbi.nlm.nih.gov/entrez/eutils',
  credit: 'PubMed, courtesy of the U.S. National Library of Medicine',
  notice: {
    text: 'NCBI’s Disclaimer and Copyright notice applies: abstracts in PubMed may be under copyright.',
    url: 'https://www.ncbi.nlm.nih.gov/About/disclaimer.html',
  },
  key: { url: 'https://account.ncbi.nlm.nih.gov/settings/', variable: 'NCBI_API_KEY' },
  pageSize: PAGE_SIZE,
  requestsPerSecond: (hasKey) => (hasKey ? 10 : 3),
  allowance: () => ({ daily: Infinity, left: Infinity }),
  identity: (email) => ({ tool: 'etascope', email }),
  findJournals,
  // PubMed has no list of institutions, only the addresses that authors wrote.
  findInstitutions: async (_, name) => [
    { kind: 'institution', id: name, name, hint: 'as written in authors’ addresses' },
  ],
  countAll: (client, target) => countRecords(client, termOf(target)),
  checkTarget,
  countByYear,
  fetchRecords,
  fileOf,
};
