import { SaxesParser } from 'saxes';
import { checkNesting, checkRecordSize } from '../limits.ts';
import type { Row } from '../source.ts';
import { addDamaged, CUT_OFF, DAMAGED, RowCollector, type Rows } from '../table.ts';
import { decode, type TextContent } from '../text-content.ts';
import { XmlEscaper } from './xml-escapes.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
}

export interface XmlFormat {
  /** Matches the names of the elements that are records. */
  record: RegExp;
  /** Whether a record may hold another element of such a name. If not, that is damage. */
  nests?: boolean;
  rowOf(record: XmlElement): Row;
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export const elementsIn = ({ children }: XmlElement): XmlElement[] =>
  children.filter((child) => typeof child !== 'string');

/** The elements at the end of a path such as "Journal/Title". */
export function select(parent: XmlElement, path: string): XmlElement[] {
  return path
    .split('/')
    .reduce(
      (found, step) => found.flatMap(elementsIn).filter(({ name }) => name === step),
      [parent],
    );
}

const BLOCK = /^(?:p|div|sec|title|br|li|para|list-item)$/;

/** All the text in an element. Inline markup may stand inside a word, as in CO<sub>2</sub>. */
export function textIn({ children }: XmlElement): string {
  return children
    .map((child) => {
      if (typeof child === 'string') return child;
      if (!BLOCK.test(child.name)) return textIn(child);
      return `\n${textIn(child)}${child.name === 'title' ? ':' : ''}\n`;
    })
    .join('');
}

/**
 * Removes and returns the later records that were parsed as children of one whose closing tag is
 * missing. They are recognised by having the same name and the same first child.
 */
function takeSwallowed(record: XmlElement, parent = record): XmlElement[] {
  const opening = (element: XmlElement) => elementsIn(element)[0]?.name;
  const first = opening(record);
  const isRecord = (child: XmlElement | string) =>
    typeof child !== 'string' && child.name === record.name && opening(child) === first;
  const swallowed = elementsIn(parent).flatMap((child) =>
    isRecord(child) ? [child] : takeSwallowed(record, child),
  );
  parent.children = parent.children.filter((child) => !isRecord(child));
  return swallowed;
}

/** Streams an XML file, holding one record at a time. */
export async function* readXmlRecords(text: TextContent, format: XmlFormat): AsyncGenerator<Rows> {
  const found = new RowCollector();
  const parser = new SaxesParser({ position: false, xmlns: false });
  const damaged = new WeakSet<XmlElement>();
  /** The record and the elements that are open in it. */
  let open: XmlElement[] = [];
  /**
   * The record that was closed last. It is not added at once, since the parser reports a mismatched
   * closing tag only after it has closed the element.
   */
  let closed: XmlElement | undefined;
  let [depth, sinceRecord] = [0, 0];
  let lastWasDamaged = false;

  function add(record: XmlElement, reason = damaged.has(record) ? DAMAGED : '') {
    lastWasDamaged = Boolean(reason);
    if (!reason) return void found.rows.push(format.rowOf(record));
    const swallowed = takeSwallowed(record);
    addDamaged(found, reason, textIn(record).trim());
    for (const later of swallowed) add(later, open.includes(later) ? reason : undefined);
  }

  function addClosed() {
    if (!closed) return;
    add(closed);
    [closed, sinceRecord] = [undefined, 0];
  }

  parser.on('opentag', (tag) => {
    addClosed();
    checkNesting(text.name, ++depth);
    const name = localName(tag.name);
    const opensRecord = format.record.test(name);
    if (opensRecord && open.length > 0 && !format.nests) {
      add(open[0], DAMAGED);
      [open, sinceRecord] = [[], 0];
    }
    if (!opensRecord && open.length === 0) return;
    const element = { name, attributes: tag.attributes, children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    addClosed();
    depth--;
    const element = open.pop();
    if (open.length === 0) closed = element;
  });
  const addText = (piece: string) => open.at(-1)?.children.push(piece);
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    // An entity from the DTD, which is never fetched, stays in the text as written.
    if (message.includes('undefined entity')) return;
    // Earlier damage has closed the root, or files were joined end to end.
    if (message.includes('only one root')) return;
    for (const element of open) damaged.add(element);
    if (closed && message.includes('unexpected close tag')) damaged.add(closed);

    const [, unmatched] = /unmatched closing tag: (.*)\.$/.exec(message) ?? [];
    if (!unmatched || !format.record.test(localName(unmatched))) return;
    addClosed();
    // A record that damage has closed early is reported already.
    if (!lastWasDamaged) addDamaged(found, DAMAGED, `a record without its <${unmatched}> tag`);
    lastWasDamaged = false;
  });

  const escaper = new XmlEscaper();
  let last = '';
  for await (const piece of decode(text, text.encoding)) {
    checkRecordSize(text.name, (sinceRecord += piece.length));
    parser.write(escaper.write(piece));
    addClosed();
    last = piece || last;
    yield found.take();
  }
  parser.write(escaper.end());
  addClosed();
  if (open.length > 0) add(open[0], CUT_OFF);
  else if (depth > 0) addDamaged(found, CUT_OFF, `…${last.slice(-80)}`);
  yield found.take();
}
