import type { MonthRange } from '../calendar/periods.ts';
import { documentsIn, totalsByDate, type Cell } from './cells.ts';
import { FIELDS, type Field } from './formats/file-header.ts';
import { groupSizes, type CorpusHeader, type CorpusProvenance } from './formats/frequency-file.ts';
import { timelineOf } from './timeline.ts';

/** What the controls need to know of a corpus without loading it. */
export interface CorpusSummary extends CorpusProvenance {
  fields: Field[];
  /** Largest first. */
  groups: { name: string; documents: number }[];
  documents: number;
  span: MonthRange;
  /** The first field's totals at each date, over all groups. */
  totals: Cell[];
  /** Whether every abstract has a record, as the share of abstracts needs. */
  hasRecords?: boolean;
}

export function summarize({ provenance, cells, hasRecords }: CorpusHeader): CorpusSummary {
  const fields = FIELDS.filter((field) => cells.some((cell) => cell.field === field));
  const groups = groupSizes(cells, fields[0]).map(([name, documents]) => ({ name, documents }));
  return {
    ...provenance,
    ...(hasRecords && { hasRecords }),
    fields,
    groups,
    documents: documentsIn(groups),
    span: timelineOf(cells, { field: fields[0], groups: [], by: 'year' }).span,
    totals: totalsByDate(cells, fields[0]),
  };
}
