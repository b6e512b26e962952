import { CHATGPT_MONTH, monthOf } from '../../../calendar/periods.ts';
import { cellOf, dateTextOf, textOf } from '../cells.ts';
import type { Columns } from '../layouts/columns.ts';
import type { DateColumn } from '../plan.ts';
import { unpacked } from '../python-literal.ts';
import type { Row } from '../source.ts';
import { formatDate, readDate } from './parse-date.ts';

const ARXIV_LINK = /\barxiv\.org\/abs\//;

/**
 * The column that dates the version whose text a record holds. In arXiv's API that is "updated";
 * anywhere else, that name only says when the record was touched.
 */
export function revisionColumn(columns: Columns): DateColumn | undefined {
  const isFromApi = columns
    .find(['id', 'entry_id', 'url', 'link', 'arxiv_url'])
    .some((column) => ARXIV_LINK.test(columns.values(column, textOf)[0] ?? ''));
  const names = ['versions', 'version.date'];
  if (isFromApi) names.push('updated', 'updated date');
  const [column] = columns.find(names);
  return column ? { column, meaning: 'revised' } : undefined;
}

/**
 * The date of the last version, if an LLM could have helped with it. An earlier revision leaves the
 * text where it was first posted, since it belongs to the baseline either way.
 */
export function lateRevision(row: Row, column: string): string {
  const versions = unpacked(cellOf(row, column));
  const parts = readDate(dateTextOf(Array.isArray(versions) ? versions.at(-1) : versions));
  if (!parts?.year || !parts.month || parts.ambiguous || parts.yearFirst) return '';
  return monthOf(parts.year, parts.month) >= CHATGPT_MONTH ? formatDate(parts) : '';
}
