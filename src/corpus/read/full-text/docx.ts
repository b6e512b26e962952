import { Problem } from '../../../problem.ts';
import { seekable, type Content } from '../content.ts';
import type { XmlElement } from '../formats/xml-records.ts';
import type { Block } from './block-patterns.ts';
import { withManuscriptRoles, type WordBlock } from './manuscript.ts';
import { findAll, parseXml } from './xml.ts';

export const WORD_DOCUMENT = 'word/document.xml';
const HEADER_OR_FOOTER = /^word\/(?:header|footer)\d*\.xml$/;
const MAX_BYTES = 200e6;

/** By a style's name. Journals' templates put their own prefix before it. */
const ROLES: [RegExp, Block['role'] | null][] = [
  [/^(heading|abstract ?title)|heading ?\d$/i, 'heading'],
  [/^(paper ?)?title$/i, 'title'],
  [/^author$/i, 'author'],
  [/^date$/i, 'date'],
  [/(^|_)[\d.]*abstract$/i, 'abstract'],
  [/caption|legend|table.?(?:note|foot)|bibliograph|references?$|footnote|^toc/i, null],
];

async function readPart(part: Content, file: string): Promise<XmlElement> {
  const source = await seekable(part, MAX_BYTES);
  if (!source) throw new Problem(`${file} is too large to read; save it as plain text.`);
  return parseXml(new TextDecoder().decode(await source.slice(0).arrayBuffer()), file);
}

const valueOf = (element: XmlElement, name: string) =>
  findAll(element, [name]).at(0)?.attributes.val;

function textOfRun(run: XmlElement): string {
  const text = findAll(run, ['t', 'tab', 'br', 'noBreakHyphen'], ['drawing', 'pict'])
    .map(({ name, children }) =>
      name === 't' ? children.join('') : name === 'noBreakHyphen' ? '-' : ' ',
    )
    .join('');
  const isMark = valueOf(run, 'vertAlign') === 'superscript' && /^[\d*†‡,–\s-]+$/.test(text);
  return isMark ? text.replace(/\S/g, '') : text;
}

const textOf = (paragraph: XmlElement) =>
  findAll(paragraph, ['r'], ['moveFrom']).map(textOfRun).join('');

/** The blocks of a Word document, from the files in its archive. */
export async function docxBlocks(parts: Map<string, Content>, file: string): Promise<Block[]> {
  async function elements(path: string, names: string[]) {
    const part = parts.get(path);
    return part ? findAll(await readPart(part, file), names) : [];
  }

  // A style's id is in the language of the author's Word, but its name is in English.
  const styles = await elements('word/styles.xml', ['style']);
  const styleNames = new Map(styles.map((one) => [one.attributes.styleId, valueOf(one, 'name')]));
  const children = await elements(WORD_DOCUMENT, ['p', 'tbl']);
  const body = children.flatMap((paragraph): WordBlock[] => {
    if (paragraph.name === 'tbl') return [{ role: 'table', text: '' }];
    const id = valueOf(paragraph, 'pStyle') ?? '';
    const style = styleNames.get(id) ?? id;
    const [, role] = ROLES.find(([name]) => name.test(style)) ?? [null, 'paragraph'];
    const sizes = findAll(paragraph, ['r']).map((run) => Number(valueOf(run, 'sz') ?? 0));
    return role ? [{ role, text: textOf(paragraph).trim(), size: Math.max(0, ...sizes) }] : [];
  });

  const dates: Block[] = [];
  for (const path of [...parts.keys()].filter((path) => HEADER_OR_FOOTER.test(path))) {
    for (const line of await elements(path, ['p']))
      dates.push({ role: 'note', text: textOf(line) });
  }
  for (const { children } of await elements('docProps/core.xml', ['created'])) {
    dates.push({ role: 'created', text: children.join('').trim().slice(0, 4) });
  }
  return [...withManuscriptRoles(body), ...dates];
}
