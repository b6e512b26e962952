import { FORMAT_LAYOUTS } from './by-format.ts';
import type { Layout } from './layout.ts';
import { TRANSLATED_ABSTRACT } from './translated-names.ts';
import { hasOneOf, USUAL } from './usual-names.ts';

/** The first that matches counts. */
const LAYOUTS: Layout[] = [
  ...FORMAT_LAYOUTS,
  {
    name: 'PubMed',
    signs: [['PMID', 'Citation', 'Journal/Book']],
    journal: ['Journal/Book'],
    id: ['PMID'],
    advice: 'PubMed\'s CSV never has them, so in PubMed choose Save, then the format "PubMed"',
  },
  {
    name: 'Web of Science',
    signs: [['Article Title', 'Source Title', 'Publication Year']],
    dates: { 'Publication Date': 'issue' },
    category: ['WoS Categories'],
    separator: ';',
    authors: ['Author Full Names', 'Authors'],
    affiliation: ['Addresses', 'Reprint Addresses'],
    id: ['UT (Unique WOS ID)', 'DOI'],
    advice: 'export it again with the record content "Full Record"',
  },
  {
    name: 'Scopus',
    signs: [
      ['EID', 'Title'],
      ['Source title', 'Year', 'Cited by'],
    ],
    padsYears: true,
    authors: ['Author full names', 'Authors', 'author_names', 'author'],
    id: ['EID', 'DOI'],
    advice: 'export it again with "Abstract & keywords" ticked',
  },
  {
    name: 'Dimensions',
    signs: [['Publication ID', 'PubYear']],
    padsYears: true,
    category: ['Fields of Research (ANZSRC 2020)'],
    separator: ';',
    journal: ['Source title', 'Source title/Anthology title'],
    country: ['Country of Research organization', 'Country of standardized research organization'],
    affiliation: ['Authors (Raw Affiliation)'],
    type: ['Document Type', 'Publication Type'],
    id: ['Publication ID'],
  },
  {
    name: 'Lens',
    signs: [['Lens ID']],
    padsYears: true,
    authors: ['Author/s', 'authors'],
    id: ['Lens ID'],
  },
  {
    name: 'Embase',
    signs: [
      ['Author Names', 'Title', 'Publication Year'],
      ['Embase Link'],
      ['Embase Accession ID'],
    ],
    dates: { 'Date of Publication': 'issue' },
    authors: ['Author Names'],
    affiliation: ['Author Addresses', 'Correspondence Address'],
    id: ['PUI', 'DOI'],
  },
  {
    name: 'IEEE Xplore',
    signs: [['Document Title', 'Publication Title']],
    title: ['Document Title'],
    type: ['Document Identifier'],
  },
  {
    name: 'Zotero',
    signs: [['Key', 'Item Type']],
    dates: { Date: 'published' },
    id: ['DOI', 'Key'],
  },
  {
    name: 'EndNote',
    signs: [['ref-type', 'titles']],
    title: ['titles.title'],
    dates: { edition: 'online', 'dates.pub-dates.date': 'published' },
    year: ['dates.year'],
    journal: ['periodical.full-title', 'titles.secondary-title'],
    authors: ['contributors.authors.author'],
    affiliation: ['auth-address'],
    type: ['work-type', 'ref-type'],
    id: ['accession-num', 'electronic-resource-num', 'rec-number'],
    doi: ['electronic-resource-num'],
  },
  {
    name: 'Crossref',
    signs: [['DOI', 'indexed', 'issued']],
    text: ['abstract'],
    dates: { issued: 'published' },
    category: [],
  },
  {
    name: 'CSL',
    signs: [['issued', 'type']],
    text: ['abstract'],
    category: [],
  },
  {
    name: 'OpenAlex',
    signs: [
      ['abstract_inverted_index'],
      ['display_name', 'publication_year'],
      ['Work ID', 'Title'],
    ],
    padsYears: true,
    title: ['title', 'display_name'],
    dates: { publication_date: 'published', Date: 'published' },
    category: ['primary_topic.field.display_name'],
    journal: ['primary_location.source.display_name', 'primary_location.source'],
    authors: ['authorships.author.display_name', 'authorships.raw_author_name', 'authorships'],
    country: ['authorships.countries', 'authorships.institutions.country_code'],
    type: ['type', 'work type', 'is_paratext'],
  },
  {
    name: 'Semantic Scholar',
    signs: [['paperAbstract'], ['paperId'], ['corpusId']],
    padsYears: true,
    category: ['fieldsOfStudy', 's2FieldsOfStudy.category'],
    journal: ['venue', 'journal', 'journalName'],
    id: ['paperId', 'corpusId', 'id'],
    advice: 'request it again with "abstract" among the fields',
  },
  {
    name: 'Europe PMC',
    signs: [['authorString', 'pubYear']],
    padsYears: true,
    journal: ['journalTitle', 'journalInfo.journal.title'],
    type: ['pubTypeList.pubType', 'pubType'],
    advice: 'request it again with resultType=core',
  },
  {
    name: 'bioRxiv or medRxiv',
    signs: [['preprint_abstract', 'preprint_date']],
    title: ['preprint_title'],
    // The text is the preprint's, although the list is one of published articles.
    dates: { preprint_date: 'online' },
    category: ['preprint_category'],
    journal: ['published_journal'],
    authors: ['preprint_authors'],
    id: ['preprint_doi', 'biorxiv_doi'],
    doi: ['preprint_doi', 'biorxiv_doi'],
  },
  {
    name: 'OpenReview',
    signs: [['forum', 'cdate']],
    // A note is created when the paper is submitted, and published on acceptance.
    dates: { odate: 'online', pdate: 'published', cdate: 'published' },
  },
  {
    name: 'arXiv',
    signs: [
      ['categories', 'versions'],
      ['id', 'categories', 'update_date'],
    ],
    arxiv: true,
    dates: { versions: 'online', id: 'online' },
    category: ['categories'],
    separator: ' ',
    authors: ['authors_parsed', 'authors'],
  },
  {
    name: 'arXiv',
    signs: [
      ['id', 'categories', 'created'],
      ['id', 'categories', 'version.date'],
    ],
    dates: { created: 'online', 'version.date': 'online' },
    category: ['categories'],
    separator: ' ',
    authors: ['authors.author', 'authors'],
  },
];

export const isKnownColumn = hasOneOf([
  ...Object.values(USUAL).flat(),
  ...TRANSLATED_ABSTRACT,
  ...LAYOUTS.flatMap(({ signs = [] }) => signs.flat()),
  ...['date', 'publication date', 'published', 'submitted', 'period', 'timestamp'],
]);

export function findLayout(format: string, has: (name: string) => boolean): Layout | undefined {
  return (
    LAYOUTS.find(({ formats }) => formats?.includes(format)) ??
    LAYOUTS.find(({ signs }) => signs?.some((names) => names.every(has)))
  );
}
