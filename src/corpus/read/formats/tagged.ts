import { checkRecordSize } from '../limits.ts';
import { CUT_OFF, RowCollector, addDamaged, type Rows } from '../table.ts';
import type { TextContent } from '../text-content.ts';

export type TaggedRecord = Record<string, string[]>;

/** A format in which each field opens a line with its tag. */
export interface TaggedFormat {
  /** Captures the tag and the value. Any other line continues the field above it. */
  field: RegExp;
  /** The tag that opens a record. */
  first?: string;
  /** A tag that no record has twice, and that therefore opens one if `first` is missing. */
  once?: string;
  /** The line that closes a record, or that stands between two. */
  end?: RegExp;
  /** Tags of the file, not of a record. */
  ignored?: string[];
  /** Tags whose every line is an item of its own. */
  lists?: string[];
  /** For a tag that describes the item above it, that item's tag. Its values become "item/value". */
  owners?: Record<string, string>;
  /** Whether a record that is still open at the end of the file is whole. */
  isWhole?(record: TaggedRecord, endsInMidLine: boolean): boolean;
  /** Whether the fields that were found together are a record. By default any two are. */
  isRecord?(record: TaggedRecord): boolean;
  /** Adds the fields that lie inside others. */
  complete?(record: TaggedRecord): void;
}

const ABSTRACT_TAGS = ['AB', '%X', 'Abstract'];

/** Where nothing closes a record, only an abstract that stops in mid-sentence shows a cut. */
export function seemsWhole(record: TaggedRecord, endsInMidLine: boolean): boolean {
  const [tag, values] = Object.entries(record).at(-1) ?? ['', []];
  return !endsInMidLine || !ABSTRACT_TAGS.includes(tag) || /[.!?)\]]$/.test(values.at(-1) ?? '');
}

export async function* readTagged(text: TextContent, format: TaggedFormat): AsyncGenerator<Rows> {
  const found = new RowCollector();
  let record: TaggedRecord = {};
  let tag = '';
  let size = 0;
  let endsInMidLine = false;

  function close() {
    // A lone tagged line between records is a stray, unless it opens one.
    const isStray = !((format.first ?? '') in record) && Object.keys(record).length < 2;
    if (format.isRecord?.(record) ?? !isStray) {
      format.complete?.(record);
      found.rows.push(record);
    }
    record = {};
    tag = '';
    size = 0;
  }

  function add(line: string) {
    if (format.end?.test(line)) return close();
    const field = format.field.exec(line);
    if (field) {
      if (format.ignored?.includes(field[1])) return;
      if (field[1] === format.first || (field[1] === format.once && field[1] in record)) close();
      tag = field[1];
      const owner = format.owners?.[tag] && record[format.owners[tag]]?.at(-1);
      (record[tag] ??= []).push((owner ? `${owner}/` : '') + (field[2]?.trim() ?? ''));
    } else if (tag && line.trim()) {
      const values = record[tag];
      if (format.lists?.includes(tag)) values.push(line.trim());
      else values[values.length - 1] += `${values.at(-1) ? ' ' : ''}${line.trim()}`;
    }
    if (tag) checkRecordSize(text.name, (size += line.length));
  }

  for await (const block of text.blocks()) {
    // Files joined end to end keep their byte-order marks.
    block.replaceAll('\uFEFF', '').split('\n').forEach(add);
    endsInMidLine = !block.endsWith('\n');
    yield found.take();
  }
  if (tag && !format.isWhole?.(record, endsInMidLine)) {
    addDamaged(found, CUT_OFF, (record.TI ?? record.T1 ?? Object.values(record).flat()).join(' '));
  } else close();
  yield found.take();
}
