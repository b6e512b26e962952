import { getDocumentProxy } from 'unpdf';
import { linesOf, type TextLine } from './lines.ts';
import type { Run } from './run.ts';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

interface TagNode {
  role?: string;
  id?: string;
  children?: TagNode[];
}

/**
 * The structure tags that identify a text's role. `P` is left out, since PDF writers put it on
 * anything.
 */
const TELLING_TAG = /^(?:Title|Caption|Table|Figure|Note|FENote|BibEntry|TOC)$/;

/** The outermost of those tags for each piece of marked content. */
function tagsOf(node: TagNode | null, outer?: string): [string, string][] {
  if (!node) return [];
  const tag = outer ?? TELLING_TAG.exec(node.role ?? '')?.[0];
  if (node.id && tag) return [[node.id, tag]];
  return (node.children ?? []).flatMap((child) => tagsOf(child, tag));
}

/** A page's upright text, and the text that runs up its margin, such as arXiv's stamp. */
async function readPage(page: Page): Promise<{ runs: Run[]; turned: string }> {
  const { items } = await page.getTextContent({ includeMarkedContent: true });
  const tags = new Map(tagsOf(await page.getStructTree().catch(() => null)));
  const open: (string | undefined)[] = [];
  const runs: Run[] = [];
  let turned = '';
  for (const item of items) {
    if (!('str' in item)) {
      if (item.type === 'endMarkedContent') open.pop();
      else open.push(tags.get(item.id) ?? open.at(-1));
      continue;
    }
    const [along, across, , size, left, y] = item.transform as number[];
    const { str: text, fontName: font, width } = item;
    if (Math.abs(across) >= 0.1 * along) turned += text;
    else
      runs.push({
        text,
        left,
        right: left + width,
        y,
        size: Math.abs(size),
        font,
        tag: open.at(-1),
      });
  }
  return { runs, turned };
}

/** The lines of each page, and what the file says of itself. */
export async function readPages(bytes: Uint8Array) {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 });
  try {
    const pages: TextLine[][] = [];
    let stamp = '';
    for (let page = 0; page < pdf.numPages; page++) {
      const { runs, turned } = await readPage(await pdf.getPage(page + 1));
      pages.push(linesOf(runs, page));
      if (page === 0) stamp = turned;
    }
    const { info, metadata } = await pdf.getMetadata();
    const xmp = (name: string) => String(metadata?.get(name) ?? '');
    const entry = (name: string) => String(Reflect.get(info, name) ?? '');
    return {
      pages,
      stamp,
      titles: [xmp('dc:title'), entry('Title')],
      published: xmp('prism:coverdate') || xmp('prism:publicationdate'),
      created: entry('CreationDate'),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
