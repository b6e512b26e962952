import { SaxesParser } from 'saxes';
import { Problem } from '../../../problem.ts';
import { isAbstractColumn, isTextColumn, isTitleColumn } from '../layouts/usual-names.ts';
import type { Row } from '../source.ts';
import type { Table } from '../table.ts';
import type { TextContent } from '../text-content.ts';
import { PUBMED_XML } from './pubmed-xml.ts';
import { XmlEscaper } from './xml-escapes.ts';
import {
  elementsIn,
  localName,
  readXmlRecords,
  select,
  textIn,
  type XmlElement,
} from './xml-records.ts';

/** What EndNote, OAI-PMH, Atom and RSS call a record. */
const RECORD = /^(?:record|entry|item)$/i;

/** An element as JSON would have it: its text, or else its children by name. */
function valueOf(element: XmlElement): unknown {
  const { name, attributes, children } = element;
  const elements = elementsIn(element);
  // EndNote has the type's name in an attribute, and only its number in the element's text.
  if (name === 'ref-type' && attributes.name) return attributes.name;
  if (children.length === 0) return attributes.term ?? attributes.value ?? '';
  const isText =
    isAbstractColumn(name) ||
    isTitleColumn(name) ||
    // EndNote wraps each run of text in a style.
    elements.every(
      (child) => child.name === 'style' || (isTextColumn(name) && /^(p|div)$/.test(child.name)),
    ) ||
    children.some((child) => typeof child === 'string' && child.trim());
  return isText ? textIn(element).trim() : fieldsOf(element);
}

function fieldsOf(element: XmlElement): Row {
  const fields = new Map<string, unknown[]>();
  for (const child of elementsIn(element)) {
    if (/graphical|teaser|toc/.test(child.attributes['abstract-type'] ?? '')) continue;
    const value = valueOf(child);
    if (!fields.get(child.name)?.push(value)) fields.set(child.name, [value]);
  }
  return Object.fromEntries(
    [...fields].map(([name, values]) => [name, values.length === 1 ? values[0] : values]),
  );
}

/** Dublin Core has one element for every kind of date, and one for abstracts and notes alike. */
function fromDublinCore(row: Row): Row {
  const listed = (name: string) => [row[name] ?? []].flat().map(String);
  const descriptions = listed('description').filter((text) => !text.startsWith('Comment:'));
  const longest = descriptions.reduce((most, { length }) => Math.max(most, length), 0);
  // A date with a time of day is when the repository took the record in.
  const days = listed('date').filter((date) => !date.includes(':'));
  return {
    ...row,
    description: descriptions.filter(({ length }) => length > longest / 2),
    date: (days.length > 0 ? days : listed('date')).sort()[0],
    doi: [...listed('identifier'), ...listed('relation')].find((id) => /\b10\.\d{4,}\//.test(id)),
  };
}

/** OAI-PMH puts each record in an envelope, whose own date is bookkeeping. */
function rowOf(record: XmlElement): Row {
  const [inner] = select(record, 'metadata').flatMap(elementsIn);
  if (!inner || select(record, 'header').length === 0) return fieldsOf(record);
  return inner.name === 'dc' ? fromDublinCore(fieldsOf(inner)) : fieldsOf(inner);
}

/** The name of the elements that are records: a usual one, or else that which holds the first text. */
function findRecordName(head: string): string | undefined {
  const parser = new SaxesParser({ position: false });
  const path: string[] = [];
  const found: Partial<Record<'usual' | 'abstract' | 'text', string>> = {};
  parser.on('opentag', (tag) => {
    const name = localName(tag.name);
    if (RECORD.test(name) && !found.abstract) found.usual ??= name;
    if (isTextColumn(name)) found[isAbstractColumn(name) ? 'abstract' : 'text'] ??= path.at(-1);
    path.push(name);
  });
  parser.on('closetag', () => path.pop());
  parser.on('error', () => {});
  parser.write(new XmlEscaper().write(head));
  return found.usual ?? found.abstract ?? found.text;
}

function refuseWebPage({ name, head }: TextContent): void {
  // Many sites' "Export to Excel" gives one. The workbook reader would glue words at its tags.
  if (
    /<table[\s>]/i.test(head) &&
    /<(html|table|meta|style)[\s>]/i.test(head.slice(0, 300)) &&
    !/<records?>/.test(head)
  ) {
    throw new Problem(
      `${name} is a web page with a table, not a workbook; if the table holds your records, open it in a spreadsheet program and save it as CSV or xlsx.`,
    );
  }
  if (/<html[\s>]/i.test(head.slice(0, 2000)))
    throw new Problem(`${name} is a web page; export the records as CSV, RIS or BibTeX.`);
}

export function openXml(text: TextContent): Table {
  const { name, head } = text;
  if (/<Pubmed(Book)?Article/.test(head))
    return { name, format: 'PubMed XML', read: () => readXmlRecords(text, PUBMED_XML) };

  refuseWebPage(text);
  const element = findRecordName(head);
  if (!element) {
    throw new Problem(
      `${name} is XML, but holds no records with abstracts; export them as CSV, RIS or BibTeX.`,
    );
  }
  const record = new RegExp(`^${element.replaceAll('.', '\\.')}$`);
  return { name, format: 'XML', read: () => readXmlRecords(text, { record, nests: true, rowOf }) };
}
