import { remembered } from '../remembered.ts';
import { names, TRANSLATED } from './translated-names.ts';

/** What a column can hold. Dates are ranked apart, by what their names mean. */
export type Slot =
  | 'text'
  | 'title'
  | 'category'
  | 'journal'
  | 'authors'
  | 'authorCount'
  | 'country'
  | 'affiliation'
  | 'year'
  | 'onlineYear'
  | 'month'
  | 'day'
  | 'type'
  | 'id'
  | 'doi';

const partOfDate = (part: string) =>
  names(`${part}, publication ${part}, pub ${part}, published ${part}, publish ${part},
    ${part} of publication, ${part} published`);

/** Names that can only mean an abstract. */
const ABSTRACT_NAMES = names(`abstract, abstracts, abstract note, abstract text, paper abstract,
  abstract_inverted_index, description.abstract, preprint abstract`);

const IN_ENGLISH: Record<Slot, string[]> = {
  text: [
    ...ABSTRACT_NAMES,
    ...names('text, AB, summary, description, descriptions.description, body, content, full text'),
  ],
  title: names(
    'title, article title, document title, paper title, TI, titles.title, title-group.article-title',
  ),
  category: names('category, group, primary category, categories, field, subject, discipline'),
  journal: names(`journal, venue, source title, journal title, publication title, journal name,
    publication name, container-title, pubtitle, periodical full, periodical, journalInfo.journal.title,
    booktitle, conference, source`),
  authors: names(`authors, author, author names, AU, author string, contributor.author, creator,
    creators, contributors, inventors`),
  authorCount: names('author count, authors count, number of authors, num authors, n authors'),
  country: names('country, countries, country code, first author country'),
  affiliation: names(`affiliation, affiliations, author affiliations, authors affiliations,
    affiliation country, addresses, author address, author.affiliation`),
  year: [...partOfDate('year'), 'PY', 'YR'],
  onlineYear: names('early access year, online year'),
  month: partOfDate('month'),
  day: partOfDate('day'),
  type: names(`document type, publication type, publication types, item type, article type,
    reference type, doctype, pub type, subtypeDescription, types.resourceTypeGeneral, type`),
  id: names(`id, manuscript id, manuscript number, submission id, doi, pmid, arxiv id, paper id,
    article id, work id, identifier`),
  doi: names('doi, identifier.doi, externalIds.DOI, ids.doi, doi link, doi url'),
};

/** Usual names, best first: for any table, and for whatever a known layout leaves unsaid or lacks. */
export const USUAL = Object.fromEntries(
  Object.entries(IN_ENGLISH).map(([slot, english]) => [
    slot,
    [...english, ...(TRANSLATED[slot as keyof typeof TRANSLATED] ?? [])],
  ]),
) as Record<Slot, string[]>;

/** Column names match whatever their letter case, spaces and punctuation. */
export const keyOf = remembered((name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, ''));

/** A name without its vocabulary or its language: "dc.title[en_US]" is "title". */
export const bareName = (name: string): string =>
  name.replace(/^(?:dc|dcterms|prism)[.:]/i, '').replace(/\[[\w-]{0,8}\]$/, '');

/** A test for whether a column has one of the names. */
export function hasOneOf(list: string[]): (name: string) => boolean {
  const keys = new Set(list.map(keyOf));
  return (name) => name.length < 60 && keys.has(keyOf(bareName(name)));
}

export const isAbstractColumn = hasOneOf(ABSTRACT_NAMES);
export const isTextColumn = hasOneOf(USUAL.text);
export const isTitleColumn = hasOneOf(USUAL.title);
