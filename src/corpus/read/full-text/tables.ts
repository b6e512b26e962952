import { cleanAbstract, cleanTitle } from '../../clean/clean.ts';
import type { Paper } from '../../paper.ts';
import { readDocuments } from '../batches.ts';
import { namesOf } from '../cells.ts';
import { formatDate, parseDate } from '../dates/parse-date.ts';
import { unpacked } from '../python-literal.ts';
import { readRows } from '../read-rows.ts';
import type { Row, Source } from '../source.ts';

const BODY_COLUMN = /^(paragraphs|body|full[\s_-]?text)$/i;

const isoDate = (text: string) => formatDate(parseDate(text) ?? {});

function paperOfRow(row: Row): Paper {
  const cell = (name: RegExp) =>
    Object.entries(row).find(([column]) => name.test(column.trim()))?.[1] ?? '';
  const listOf = (value: unknown, separator: RegExp) =>
    (Array.isArray(value) ? value.map(String) : String(value).split(separator))
      .map((text) => text.trim())
      .filter(Boolean);
  const date = cell(/^date$/i) || cell(/^year$/i);
  return {
    id: String(cell(/^id$/i) || cell(/^(doi|pmid)$/i)) || undefined,
    title: String(cell(/^title$/i)),
    abstract: String(cell(/^abstract$/i)),
    paragraphs: listOf(unpacked(cell(BODY_COLUMN)), /\n\s*\n/),
    authors: namesOf(cell(/^authors?$/i)),
    date: isoDate(date instanceof Date ? date.toISOString() : String(date)),
  };
}

export async function papersOfTable(source: Source, columns: string[]): Promise<Paper[]> {
  const papers: Paper[] = [];
  if (columns.some((column) => BODY_COLUMN.test(column))) {
    for await (const rows of readRows(source)) papers.push(...rows.map(paperOfRow));
    return papers;
  }
  for await (const { id, title, abstract, authors, authorIds, date } of readDocuments(source)) {
    papers.push({
      id: id || undefined,
      title: cleanTitle(title),
      abstract: cleanAbstract(abstract).text,
      paragraphs: [],
      authors,
      authorIds,
      date,
    });
  }
  return papers;
}
