import type { Row } from '../source.ts';
import { select, textIn, type XmlElement, type XmlFormat } from './xml-records.ts';

const DATE_PARTS = ['Year', 'Month', 'Day', 'Season', 'MedlineDate'];
const NAME_PARTS = ['ForeName', 'LastName', 'CollectiveName'];

/** The text of an element's named children, in this order. */
const joined = (parts: string[]) => (element: XmlElement) =>
  parts.flatMap((part) => select(element, part).map((child) => textIn(child).trim())).join(' ');

const having = (attribute: string, value: string) => (element: XmlElement) =>
  element.attributes[attribute] === value;

function rowOf(record: XmlElement): Row {
  const [citation = record] = [
    ...select(record, 'MedlineCitation'),
    ...select(record, 'BookDocument'),
  ];
  const [article = citation] = select(citation, 'Article');
  const texts = (parent: XmlElement, path: string) =>
    select(parent, path).map((element) => textIn(element).trim());
  const dates = (...paths: string[]) =>
    paths.flatMap((path) => select(article, path)).map(joined(DATE_PARTS));
  const authors = select(article, 'AuthorList')
    .filter(({ attributes }) => attributes.Type !== 'editors')
    .flatMap((list) => select(list, 'Author'));

  const row = {
    PMID: texts(citation, 'PMID'),
    // The references have identifiers too, under another path.
    DOI: [
      ...select(record, 'PubmedData/ArticleIdList/ArticleId').filter(having('IdType', 'doi')),
      ...select(article, 'ELocationID').filter(having('EIdType', 'doi')),
    ].map(textIn),
    ArticleTitle: texts(article, 'ArticleTitle'),
    BookTitle: texts(article, 'Book/BookTitle'),
    AbstractText: texts(article, 'Abstract/AbstractText'),
    OtherAbstract: texts(citation, 'OtherAbstract/AbstractText'),
    ArticleDate: dates('ArticleDate'),
    ContributionDate: dates('ContributionDate'),
    PubDate: dates('Journal/JournalIssue/PubDate', 'JournalIssue/PubDate', 'Book/PubDate'),
    'Date received': select(record, 'PubmedData/History/PubMedPubDate')
      .filter(having('PubStatus', 'received'))
      .map(joined(DATE_PARTS)),
    Journal: texts(article, 'Journal/Title'),
    Language: texts(article, 'Language'),
    PublicationType: texts(article, 'PublicationTypeList/PublicationType'),
    Author: authors.map(joined(NAME_PARTS)),
    AUID: authors.flatMap((author) =>
      select(author, 'Identifier')
        .filter(having('Source', 'ORCID'))
        .map((id) => `${joined(NAME_PARTS)(author)}/${textIn(id).trim()}`),
    ),
    Affiliation: authors
      .slice(0, 1)
      .flatMap((first) => texts(first, 'AffiliationInfo/Affiliation')),
  };
  return Object.fromEntries(Object.entries(row).filter(([, values]) => values.length > 0));
}

export const PUBMED_XML: XmlFormat = { record: /^Pubmed(Book)?Article$/, rowOf };
