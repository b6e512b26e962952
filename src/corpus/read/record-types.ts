import { cellOf, textOf } from './cells.ts';
import { keyOf } from './layouts/usual-names.ts';
import { unpacked } from './python-literal.ts';
import { remembered } from './remembered.ts';
import type { Row } from './source.ts';

/** Types that override any other type that a record has. */
const NOTICES: Record<string, string> = {
  retraction: 'retraction of publication, retraction notice',
  erratum: 'published erratum, errata, correction, corrigendum, correction erratum',
  'expression of concern': '',
  paratext: 'front matter, back matter, journal issue, journal volume',
  'conference review': '',
  'peer-review': 'referee report, reviewer report',
};

/**
 * Each type with the other names that databases give it. Of a record's types, the first here counts.
 * So PubMed's "Journal Article" and "Dataset" is an article, which describes data.
 */
const TYPES: Record<string, string> = {
  ...NOTICES,
  'meeting abstract': 'conference abstract',
  'book review': '',
  editorial: 'editorial material',
  letter: 'letter to the editor',
  comment: 'article commentary',
  news: 'news item',
  'book chapter': 'chapter, book section, incollection, inbook',
  review: 'review article, systematic review',
  preprint: 'posted content',
  article: `journal article, article journal, research article, original article, article in press,
    IEEE journals, IEEE magazines, IEEE early access articles`,
  'conference paper': `proceedings paper, proceedings article, conference proceedings article,
    conference proceedings, conference proceeding, paper conference, proceeding, inproceedings,
    conference, IEEE conferences`,
  thesis: 'dissertation, phdthesis, mastersthesis',
  book: 'monograph, edited book',
  report: 'techreport',
  dataset: '',
  software: 'computer program',
  other: 'generic, misc',
};

const RIS_CODES = new Map(
  Object.entries({
    JOUR: 'article',
    EJOUR: 'article',
    INPR: 'article',
    CONF: 'conference paper',
    CPAPER: 'conference paper',
    CHAP: 'book chapter',
    ECHAP: 'book chapter',
    EBOOK: 'book',
    THES: 'thesis',
    RPRT: 'report',
    DATA: 'dataset',
    COMP: 'software',
    GEN: 'other',
  }),
);

const RANKED = Object.keys(TYPES);
const BY_NAME = new Map(
  RANKED.flatMap((type) => [type, ...TYPES[type].split(',')].map((name) => [keyOf(name), type])),
);
BY_NAME.delete('');

/** Some publishers put the DOI in RIS's field for the type of work. */
const LINK = /\b10\.\d{4,}\/|:\/\//;
const LONGEST_LIST = 500;

/** The highest-ranking known type in a cell, or else the cell's first type in lower case. */
const typeIn = remembered((cell) => {
  if (LINK.test(cell)) return '';
  const known = cell
    .split(/[;,|:\n]|\. /)
    .map((name) => RIS_CODES.get(name.trim()) ?? BY_NAME.get(keyOf(name)));
  const [first] = cell.trim().split(/[;|\n]/, 1);
  return RANKED.find((type) => known.includes(type)) ?? first.trim().toLowerCase();
});

/**
 * What kind of record a row is, by a name that is the same for every database.
 * @param columns The more precise first, such as RIS's M3 before its TY.
 */
export function typeOf(row: Row, columns: string[]): string {
  let found = '';
  for (const column of columns) {
    const cell = textOf(unpacked(cellOf(row, column))).slice(0, LONGEST_LIST);
    const isFlag = keyOf(column).endsWith('isparatext');
    const type = isFlag ? (/^(true|1)$/i.test(cell.trim()) ? 'paratext' : '') : typeIn(cell);
    if (Object.hasOwn(NOTICES, type)) return type;
    // "dataset" overrides an unknown type, since a dataset's precise type is free text, such as
    // "Survey".
    if (!found || (type === 'dataset' && !RANKED.includes(found))) found = type;
  }
  return found;
}
