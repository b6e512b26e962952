/** A local stand-in for PubMed's E-utilities, with their documented limits and errors. */
import { journalsOf } from './made-up-articles.ts';
import { json, serve } from './server.ts';

export const xml = (body) => ({
  status: 200,
  headers: { 'content-type': 'text/xml' },
  body: `<?xml version="1.0" encoding="UTF-8" ?>\n${body}`,
});

function articleXml({ id, doi, journal, title, abstract, day, hasMonth, printYear, authors }) {
  const [year, month, date] = day.split('-');
  const online = `<ArticleDate DateType="Electronic"><Year>${year}</Year><Month>${month}</Month><Day>${date}</Day></ArticleDate>`;
  const authorList = authors.map(
    ({ name, country }) =>
      `<Author><LastName>${name}</LastName><AffiliationInfo><Affiliation>Made-up University, ${country[1]}.</Affiliation></AffiliationInfo></Author>`,
  );
  return `<PubmedArticle><MedlineCitation><PMID Version="1">${id}</PMID><Article>
<Journal><JournalIssue><PubDate><Year>${printYear}</Year></PubDate></JournalIssue><Title>${journal.name}</Title></Journal>
<ArticleTitle>${title}</ArticleTitle>${abstract ? `<Abstract><AbstractText>${abstract}</AbstractText></Abstract>` : ''}
<AuthorList>${authorList.join('')}</AuthorList><Language>eng</Language>${hasMonth ? online : ''}</Article></MedlineCitation>
<PubmedData><ArticleIdList><ArticleId IdType="doi">${doi}</ArticleId></ArticleIdList>
<ReferenceList><Reference><ArticleIdList><ArticleId IdType="doi">10.5555/cited</ArticleId></ArticleIdList></Reference></ReferenceList></PubmedData></PubmedArticle>`;
}

export const articleSet = (articles) =>
  `<PubmedArticleSet>\n${articles.map(articleXml).join('\n')}\n</PubmedArticleSet>`;

function isWithin(day, range) {
  const [from, until] = range.replaceAll('/', '-').split(':');
  return day >= from && day.slice(0, until.length) <= until;
}

const addressesOf = ({ authors }) =>
  authors.map(({ country }) => `Made-up University, ${country[1]}`).join('; ');
const wordsOf = (text) => ` ${text.toLowerCase().replace(/\W+/g, ' ').trim()} `;
const has = (text, words) => wordsOf(text).includes(wordsOf(words));

/** The only phrases of several words that the index holds. */
const PHRASE_INDEX = ['united states', 'made up university'];

const TEXT_FIELDS = {
  all: ({ title }, words) => has(title, words),
  tiab: ({ title }, words) => has(title, words),
  ad: (article, words) => has(addressesOf(article), words),
};

const FIELDS = {
  ta: ({ journal }, value) => journal.issns.includes(value),
  jid: ({ journal }, value) => journal.id === value,
  pt: ({ type }, value) => type === 'erratum' && value === 'Published Erratum',
  // Both the online and the print date match.
  dp: ({ day, year, printYear }, range) =>
    isWithin(day, range) || (printYear > year && isWithin(`${printYear}-01-01`, range)),
  crdt: ({ created, day }, range) => isWithin(created ?? day, range),
};

/** The test for one part of a query, or null for a part that is left out. It notes what is unknown. */
function testOfPart(part, articles, unknown) {
  const [, value, tag = 'all', proximity] = /^"?(.*?)"?(?:\[(\w+)(:~0)?\])?$/.exec(part);
  const note = (kind, text) => void unknown.push(`<${kind}NotFound>${text}</${kind}NotFound>`);
  if (value === 'hasabstract') return ({ abstract }) => abstract;
  if (tag === 'ta' && !journalsOf(articles).some(({ issns }) => issns.includes(value)))
    return note('QuotedPhrase', part) ?? null;
  if (FIELDS[tag]) return (article) => FIELDS[tag](article, value);

  if (!TEXT_FIELDS[tag]) note('Field', tag);
  const test = TEXT_FIELDS[tag] ?? TEXT_FIELDS.all;
  const words = wordsOf(value).trim().split(' ');
  if (words.length === 1 && !articles.some((article) => test(article, value)))
    return note(part.startsWith('"') ? 'QuotedPhrase' : 'Phrase', part) ?? null;
  if (words.length === 1 || proximity || PHRASE_INDEX.includes(words.join(' ')))
    return (article) => test(article, value);
  if (part.startsWith('"')) note('QuotedPhrase', part);
  return (article) => words.every((word) => test(article, word));
}

function search(term, articles) {
  const unknown = [];
  const [wanted, ...unwanted] = term.split(' NOT ').map((side) => {
    const clauses = side
      .replace(/[()]/g, '')
      .split(' AND ')
      .map((clause) =>
        clause.split(' OR ').flatMap((part) => testOfPart(part, articles, unknown) ?? []),
      )
      .filter((parts) => parts.length > 0);
    return (article) => clauses.every((parts) => parts.some((test) => test(article)));
  });
  const found = articles.filter((one) => wanted(one) && !unwanted.some((test) => test(one)));
  const list = (name, isQuoted) => {
    const notes = unknown.filter((note) => note.startsWith('<Quoted') === isQuoted);
    return notes.length > 0 ? `<${name}>${notes.join('')}</${name}>` : '';
  };
  return { found: found.reverse(), notes: list('ErrorList', false) + list('WarningList', true) };
}

function searchCatalogue(term, articles) {
  const values = [...term.matchAll(/(?:"([^"]+)"|(\w+))\[(ta|title|issn)\]/g)];
  return journalsOf(articles).filter(({ name, issns }) => {
    const title = name.toLowerCase().replace('-', ' ');
    return values.every(([, phrase, word]) =>
      word ? title.includes(word) : phrase === title || issns.includes(phrase),
    );
  });
}

const summaryOf = ({ id, name, issns }) => ({
  uid: id,
  nlmuniqueid: id,
  titlemainlist: [{ title: `${name}.` }],
  issnlist: issns.map((issn) => ({ issn, validyn: 'Y' })),
  startyear: '1999',
  endyear: '9999',
});

export function pubMedStandIn(articles) {
  function answer({ pathname, searchParams }) {
    const { db, term, id = '', retmax = 20, retstart = 0 } = Object.fromEntries(searchParams);
    const ids = id.split(',');
    if (pathname.endsWith('/efetch.fcgi'))
      return xml(articleSet(articles.filter((article) => ids.includes(article.id))));
    if (pathname.endsWith('/esummary.fcgi')) {
      const found = journalsOf(articles).filter((journal) => ids.includes(journal.id));
      return json({
        result: {
          uids: ids,
          ...Object.fromEntries(found.map((journal) => [journal.id, summaryOf(journal)])),
        },
      });
    }
    if (retstart > 9998)
      return xml(
        '<eSearchResult><ERROR>retstart cannot be larger than 9998</ERROR></eSearchResult>',
      );
    const { found, notes = '' } =
      db === 'nlmcatalog' ? { found: searchCatalogue(term, articles) } : search(term, articles);
    const listed = found.slice(Number(retstart), Math.min(9999, Number(retstart) + Number(retmax)));
    return xml(
      `<eSearchResult><Count>${found.length}</Count><IdList>${listed.map(({ id }) => `<Id>${id}</Id>`).join('')}</IdList>${notes}</eSearchResult>`,
    );
  }
  const tooFast = json({ error: 'API rate limit exceeded' }, 429);
  return serve({ answer, tooFast, perSecond: (hasKey) => (hasKey ? 10 : 3) });
}
