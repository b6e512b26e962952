import { Problem } from '../../problem.ts';
import { documentsOf, documentsOfRows, type Batch } from './batch-documents.ts';
import type { ImportChoices } from './choices.ts';
import { DamagedFile, untilDamage } from './damage.ts';
import { DateConventions } from './dates/conventions.ts';
import { AmbiguousDate } from './dates/record-date.ts';
import type { CorpusDocument } from './documents.ts';
import { openTables } from './formats/open-tables.ts';
import { rowsOf } from './formats/parse-json-lines.ts';
import { planWithLateColumns } from './layouts/late-columns.ts';
import { columnsReadBy, dateColumnsOf, type Plan } from './plan.ts';
import type { Row, Source } from './source.ts';
import type { Table } from './table.ts';

export interface ReadOptions {
  /**
   * Told of an export without abstracts, whose records are then read and skipped, not refused. Also
   * told of what is left out: a note, a damaged file or the rest of one, and each part of an archive
   * or a workbook that holds no records.
   */
  onLeftOut?(message: string): void;
  /** Look through every date for the order of day and month, although the first rows raise no doubt. */
  searchDates?: boolean;
}

async function settleDates(table: Table, plan: Plan, rows: Row[], search = false): Promise<Plan> {
  const conventions = new DateConventions(plan);
  conventions.see(rows);
  if (search)
    for await (const part of table.read(dateColumnsOf(plan))) conventions.see(rowsOf(part).rows);
  else if (!conventions.isSettled) await conventions.settle(table);
  if (conventions.ambiguous) throw new AmbiguousDate(table.name, conventions.ambiguous);
  return conventions.applied;
}

async function* payloadsOf(table: Table, plan: Plan): AsyncGenerator<Batch['payload']> {
  for await (const part of table.read(columnsReadBy(plan))) {
    if ('lines' in part) {
      yield { ...part, plan };
    } else if (part.rows.length + part.damaged.length > 0) {
      try {
        yield documentsOfRows(part, plan);
      } catch (error) {
        // The first rows had no such date to warn us.
        if (!(error instanceof AmbiguousDate)) throw error;
        plan = await settleDates(table, plan, part.rows);
        yield documentsOfRows(part, plan);
      }
    }
  }
}

/** The source, keeping track of where it was last read. */
function tracked(source: Source): Source & { position: number } {
  return {
    name: source.name,
    size: source.size,
    position: 0,
    slice(start, end = source.size) {
      this.position = Math.min(end, source.size);
      return source.slice(start, end);
    },
  };
}

/**
 * The records of a file, a megabyte or so at a time. In an archive or a workbook, a part without
 * abstracts is reported as skipped; the file is refused if no part has any, unless `onLeftOut`
 * can be told.
 */
export async function* readBatches(
  source: Source,
  choices: ImportChoices = {},
  { onLeftOut, searchDates }: ReadOptions = {},
): AsyncGenerator<Batch> {
  const reading = tracked(source);
  const unread: string[] = [];
  const textless: string[] = [];
  let bytesRead = 0;
  let hasText = false;
  let isRefused = false;
  let last = { file: source.name, format: '' };

  for await (const opened of openTables(reading)) {
    if ('problem' in opened) {
      unread.push(opened.problem);
      isRefused ||= !opened.isLeftOut;
      continue;
    }
    let damage = '';
    const goesOn = onLeftOut ?? opened.isPart;
    const table = goesOn ? untilDamage(opened, (warning) => (damage = warning)) : opened;
    const planned = await planWithLateColumns(table, choices).catch((error: unknown) => {
      if (!(error instanceof DamagedFile)) throw error;
      unread.push(error.message);
    });
    if (!planned) continue;
    const { rows, plan, format, problem, noAbstracts } = planned;
    if (problem && !(onLeftOut && problem === noAbstracts)) {
      unread.push(problem);
      isRefused ||= !planned.isLeftOut;
      continue;
    }

    last = { file: table.name, format };
    let tableHasText = false;
    for await (const payload of payloadsOf(
      table,
      await settleDates(table, plan, rows, searchDates),
    )) {
      tableHasText ||= 'lines' in payload ? !problem : payload.withText > 0;
      bytesRead = Math.max(bytesRead, reading.position);
      yield { ...last, bytesRead, payload };
    }
    if (damage) onLeftOut?.(damage);
    if (!tableHasText) textless.push(noAbstracts);
    hasText ||= tableHasText;
  }

  if (!hasText && !(onLeftOut && (textless.length > 0 || !isRefused)))
    throw new Problem(textless[0] ?? unread[0]);
  if (onLeftOut) {
    textless.forEach((message) => onLeftOut(message));
    unread.forEach((message) => onLeftOut(`Not read: ${message}`));
  } else if (unread.length > 0) {
    const skipped = unread.map((example) => ({ reason: 'file or sheet not read', example }));
    const payload = {
      documents: [],
      skipped,
      records: 0,
      withText: 0,
      firstDate: '',
      lastDate: '',
      dates: [],
      warnings: [],
    };
    yield { ...last, bytesRead: source.size, payload };
  }
}

/** The documents of a file, one by one. Skipped records are passed over. */
export async function* readDocuments(
  source: Source,
  choices: ImportChoices = {},
): AsyncGenerator<CorpusDocument> {
  for await (const batch of readBatches(source, choices)) yield* documentsOf(batch).documents;
}
