import bibtex, { type Item, type Value } from 'bibtex-parse';
import { checkRecordSize } from '../limits.ts';
import type { Row } from '../source.ts';
import { CUT_OFF, DAMAGED, RowCollector, addDamaged, type Table } from '../table.ts';
import type { TextContent } from '../text-content.ts';

/** IEEE Xplore starts an entry on the line that ends the last. */
const ENTRY_START = /(?=@[a-z]+\s*[{(](?:[^\n=]*,|\s*[\w-]+\s*=))(?<=^[ \t\uFEFF]*|\},?[ \t]*)/im;
const OPENING = /^@(?!string|comment|preamble)([a-z]+\s*[{(])([^\n=]*?),(?=\s*[\w -]+=)/i;

/** Scopus writes keys and field names with spaces and quotes, which BibTeX forbids. */
const legal = (entry: string) =>
  entry.replace(OPENING, '@$1key,').replace(/^([ \t]*[a-z_]+)[ \u00a0](\d+\s*=\s*\{)/gim, '$1$2');

/** A file that was edited by hand may lack the comma at the end of a field. */
const withCommas = (entry: string) =>
  entry.replace(/([}"\d])(?=[ \t]*\n[ \t]*[\w-]+[ \t]*=)/g, '$1,');

/** The parser takes what it cannot read for a comment. */
function parse(entry: string): Item[] {
  try {
    const items = bibtex.parse(legal(entry), { number: 'string' });
    return items.filter(({ itemtype }) => itemtype !== 'comment');
  } catch {
    return [];
  }
}

/**
 * Web of Science writes one address a line, after the names of its authors, and puts those of the
 * corresponding authors first. Its other formats have them in the authors' order.
 */
function wosAddresses(affiliation: string): string[] {
  const isCorresponding = (address: string) =>
    Number(/\((?:Corresponding|Reprint)\s+Author\)/i.test(address));
  return affiliation
    .split(/(?<=\.)(?<![ -]\p{Lu}\.)[ \t]*\n/u)
    .map((address) => address.replace(/\s+/g, ' ').replaceAll(';', ',').trim())
    .sort((a, b) => isCorresponding(a) - isCorresponding(b));
}

async function* readBibtex(text: TextContent) {
  const found = new RowCollector();
  const macros = new Map<string, string>();

  function textOf({ datatype, value }: Value): string {
    if (Array.isArray(value)) return value.map(textOf).join('');
    if (datatype === 'identifier') return macros.get(String(value).toLowerCase()) ?? String(value);
    // Braces that only protect capitals would split "{B}ayesian". Commands keep theirs.
    return (value ?? '')
      .replace(/^\{([^{}]*)\}$/, '$1')
      .replaceAll('\\&', '&')
      .replace(/(?=\{)(?<!\\[a-z]+|\\.|[_^}])\{([\p{L}\d -]+)\}/giu, '$1');
  }

  function add(entry: string, reason: string) {
    if (!entry.startsWith('@')) return;
    if (/^@comment/i.test(entry)) return;
    let items = parse(entry);
    if (items.length === 0) items = parse(withCommas(entry.replace(/[\0\u00a0]/g, ' ')));
    if (items.length === 0) addDamaged(found, reason, entry);
    for (const item of items) {
      if (item.itemtype === 'string') macros.set(item.name.toLowerCase(), textOf(item));
      if (item.itemtype !== 'entry') continue;
      const row: Row = { key: OPENING.exec(entry)?.[2].trim() ?? '' };
      for (const field of item.fields) row[field.name.toLowerCase()] = textOf(field);
      row['entry type'] = item.type;
      if ('unique-id' in row && row.affiliation)
        row.affiliation = wosAddresses(`${row.affiliation}`);
      found.rows.push(row);
    }
  }

  // Entry by entry, so that the file is never held and one bad entry costs only itself.
  let rest = '';
  for await (const block of text.blocks()) {
    const entries = (rest + block).split(ENTRY_START);
    rest = entries.pop() ?? '';
    checkRecordSize(text.name, rest.length);
    for (const entry of entries) add(entry, DAMAGED);
    yield found.take();
  }
  add(rest, CUT_OFF);
  yield found.take();
}

export function openBibtex(text: TextContent): Table {
  return { name: text.name, format: 'BibTeX', read: () => readBibtex(text) };
}
