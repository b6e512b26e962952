import { sum } from '../../../../math/vectors.ts';
import { Problem } from '../../../../problem.ts';
import { ABSTRACT_LABEL, INTRODUCTION, type Block } from '../block-patterns.ts';
import { bodyBlocks } from './body.ts';
import { findAbstract } from './front-matter.ts';
import { lineJoiner } from './join-lines.ts';
import { blocksOf, findBodyStyle, findRunningLines, isSameSize } from './layout.ts';
import { lengthOf, type TextLine } from './lines.ts';
import { readPages } from './pages.ts';
import { findTitle, plausibleTitles } from './title.ts';

/** A scanned page may still carry a stamp or a page number as text. */
const MIN_CHARACTERS_PER_PAGE = 100;

/**
 * Drops the lines tagged as captions, tables or notes. If they make up two thirds of the text, the
 * tags are not trusted and every line is kept.
 */
function withoutTaggedAsides(lines: TextLine[]): TextLine[] {
  const rest = lines.filter(({ tag }) => !tag);
  return sum(rest.map(lengthOf)) > sum(lines.map(lengthOf)) / 3 ? rest : lines;
}

export async function pdfBlocks(bytes: Uint8Array, file: string): Promise<Block[]> {
  const { pages, stamp, titles, published, created } = await readPages(bytes).catch(
    (error: Error) => {
      throw new Problem(
        error.name === 'PasswordException'
          ? `${file} is locked with a password; save an unlocked copy.`
          : `${file} is a damaged PDF; get the file again.`,
      );
    },
  );
  const running = findRunningLines(pages);
  const lines = pages.flat().filter((line) => !running.has(line));
  if (lines.length === 0 || sum(lines.map(lengthOf)) < MIN_CHARACTERS_PER_PAGE * pages.length) {
    throw new Problem(
      `${file} has next to no text, so it is probably scanned; run it through OCR, or paste its text.`,
    );
  }

  const style = findBodyStyle(lines);
  const join = lineJoiner(lines);
  const blocks = blocksOf(lines, style);
  const stated = plausibleTitles(titles, pages.flat());
  const title = findTitle(blocks, style, stated, pages.flat());
  const abstract = findAbstract(blocks, style);

  // What comes before the abstract is names, affiliations and notices.
  const start = lines.indexOf(abstract.at(-1) ?? title[title.length - 1]) + 1;
  // A file can hold its abstract after the text that is printed below it.
  const introduction = lines.findIndex(({ text }) => INTRODUCTION.test(text));
  const body = lines
    .slice(introduction < 0 ? start : Math.min(start, introduction))
    .filter((line) => !abstract.includes(line) && !title.includes(line));
  const notes = blocks.filter(
    ([first]) =>
      !abstract.includes(first) &&
      !title.includes(first) &&
      (lines.indexOf(first) < start || (first.page === 0 && !isSameSize(first, style))),
  );
  const runningHeads = [...running].filter(({ page }) => page < 3).map((line) => [line]);

  return [
    { role: 'title', text: join(title) || (stated[0] ?? '') },
    { role: 'note', text: stamp },
    ...[...notes, ...runningHeads].map((note): Block => ({ role: 'note', text: join(note) })),
    { role: 'note', text: published && `Published ${published}` },
    { role: 'created', text: /\d{4}/.exec(created)?.[0] ?? '' },
    { role: 'abstract', text: join(abstract).replace(ABSTRACT_LABEL, '') },
    ...bodyBlocks(blocksOf(withoutTaggedAsides(body), style), style, join),
  ];
}
