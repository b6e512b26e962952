import { JSONParser, TokenType, type ParsedElementInfo } from '@streamparser/json';
import { Problem } from '../../../problem.ts';
import { isAbstractColumn, isTextColumn } from '../layouts/usual-names.ts';
import { isRecord, LIST_KEY, paperIn, recordsIn } from './json-records.ts';
import { checkNesting, checkRecordSize } from '../limits.ts';
import { CUT_OFF, DAMAGED, isRow, RowCollector, addDamaged, type Table } from '../table.ts';
import { decode, type TextContent } from '../text-content.ts';
import { openJsonLines } from './json-lines.ts';
import { parseLine } from './parse-json-lines.ts';

function contentOfLine(line: string): 'record' | 'page' | 'neither' {
  try {
    const value = parseLine(line);
    if (!isRow(value)) return 'neither';
    return recordsIn(value)[0] === value ? 'record' : 'page';
  } catch {
    return 'neither';
  }
}

function parserFor(name: string, paths?: string[]) {
  const parser = new JSONParser({ paths, keepStack: !paths, separator: '' });
  const state = { depth: 0 };
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET)
      checkNesting(name, ++state.depth);
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) state.depth--;
  };
  return { parser, state };
}

const notRecords = (name: string) =>
  new Problem(
    `${name} lists columns, not records; save it with one object per record (orient="records" in pandas).`,
  );

/** The keys that lead to a value that the parser has finished. The root has none. */
const keysOf = ({ key, stack }: ParsedElementInfo) =>
  stack.length === 0 ? [] : [...stack.slice(1).map((level) => level.key), key];

/**
 * The keys that lead to what holds the records or their pages: the top array, a list at any depth, or
 * an object that has them under their ids. Null if the top value is itself a record.
 */
function findContainer({ name, head }: TextContent): unknown[] | null {
  if (head.trimStart().startsWith('[')) return [];
  const { parser } = parserFor(name);
  const signs: Partial<
    Record<'own abstract' | 'abstract' | 'own text' | 'name' | 'text', unknown[] | null>
  > = {};

  parser.onValue = (element) => {
    const { key, value } = element;
    const keys = keysOf(element);
    const list = keys.findIndex((step) => typeof step === 'number');
    if (list > 0 && list < keys.length - 1 && LIST_KEY.test(String(keys[list - 1])))
      signs.name ??= keys.slice(0, list);

    if (keys.length === 2 && !('abstract' in signs || 'own abstract' in signs)) {
      const isSplit =
        keys[0] === 'columns' && isTextColumn(String(value)) && /"data":\s*\[\s*\[/.test(head);
      const isColumn =
        isTextColumn(String(keys[0])) && typeof key === 'string' && /^\d+$/.test(key);
      if (isSplit || (isColumn && typeof value === 'string')) throw notRecords(name);
    }
    if (typeof key !== 'string' || !isTextColumn(key)) return;
    const sign = isAbstractColumn(key) ? 'abstract' : 'text';
    if (keys.length > 1) signs[sign] ??= keys.slice(0, list > 0 ? list : keys.length - 2);
    else if (typeof value === 'string') signs[`own ${sign}`] = null;
  };
  try {
    parser.write(head);
  } catch (error) {
    // Damage is reported by the reader, which knows how far it got.
    if (error instanceof Problem) throw error;
  }
  const ranked = ['own abstract', 'abstract', 'own text', 'name', 'text'] as const;
  const best = ranked.find((sign) => sign in signs);
  return (best && signs[best]) ?? null;
}

/** By the parser's own message. */
const USUAL_FAULTS: [RegExp, string][] = [
  [/Unexpected "[NI]"/, ', where NaN or Infinity must be null'],
  [
    /Unexpected RIGHT_BRAC.* in state (KEY|VALUE)/,
    ', where a comma stands before a closing bracket',
  ],
];

async function* readJson(text: TextContent, container: unknown[] | null) {
  const found = new RowCollector();
  const recordDepth = container ? container.length + 1 : 0;
  // Everything at the records' depth is looked at, since a file may have a list for each year.
  const { parser, state } = parserFor(text.name, [`$${'.*'.repeat(recordDepth)}`]);
  let records = 0;
  let sinceRecord = 0;
  let last = '';

  parser.onValue = (element) => {
    sinceRecord = 0;
    const keys = keysOf(element);
    const isInContainer = !container || container.every((key, i) => key === keys[i]);
    // Beside the records in an envelope lie its status and its counts.
    const mustBeRecord = isInContainer && (typeof element.key === 'number' || !container);
    const items = recordsIn(element.value);
    if (!mustBeRecord && !items.some(isInContainer ? isRow : isRecord)) return;
    for (const record of items) {
      records++;
      if (isRow(record)) found.rows.push(paperIn(record));
      else addDamaged(found, DAMAGED, JSON.stringify(record));
    }
  };
  for await (const piece of decode(text, text.encoding)) {
    checkRecordSize(text.name, (sinceRecord += piece.length));
    last = piece || last;
    const isFirst = records === 0;
    try {
      parser.write(piece);
    } catch (error) {
      // A file that is damaged further in is read up to the damage.
      if (!isFirst) yield found.take();
      if (error instanceof Problem) throw error;
      const [, cause = ''] = USUAL_FAULTS.find(([sign]) => sign.test(String(error))) ?? [];
      throw new Problem(
        `${text.name} stops being valid JSON in record ${records + 1}${cause}; mend it there, or export it again.`,
      );
    }
    yield found.take();
  }
  if (state.depth > 0) {
    const where = state.depth > recordDepth ? 'in' : 'before';
    addDamaged(found, CUT_OFF, `${where} record ${records + 1}: …${last.slice(-80)}`);
    yield found.take();
  }
}

export function openJson(text: TextContent): Table {
  const lines = text.head
    .trimStart()
    .split('\n', 20)
    .filter((line) => line.trim());
  // One damaged line must not hide what the others are.
  const contents = lines.slice(0, 3).map(contentOfLine);
  const hasLines =
    lines.length > 1 &&
    /^\{.*"/.test(lines[0]) &&
    !/[[{,]$/.test(lines[0].trimEnd()) &&
    contents.includes('record') &&
    !contents.includes('page');
  if (hasLines) return openJsonLines(text);
  const container = findContainer(text);
  return { name: text.name, format: 'JSON', read: () => readJson(text, container) };
}
