import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { loadPapers } from '../../src/engine/papers.ts';
import { defaultPlatform } from '../../src/platform/node/default.ts';
import { percentWhere } from './accuracy.ts';
import type { Check, Figure } from './check.ts';

/**
 * A model-labelled reading of a PDF. Title and year come from the rendered first page. The blocks
 * of Poppler's `pdftotext -bbox-layout` were labelled as body or as caption or reference. Only
 * hashes of runs of five words are kept, parted by spaces.
 */
interface Reading {
  file: string;
  title: string;
  year: number;
  /** Runs of plain words in the body, without formulas: those whose hash starts with 0 or 1. */
  prose: string;
  /** Runs that only captions and references have: those whose hash starts with 0 to 7. */
  asides: string;
}

const RUN = 5;
/**
 * A paragraph counts as holding a caption or a reference if it has this many of their runs, since
 * one can match by chance.
 */
const RUNS_OF_AN_ASIDE = 2;
const WHOLE = /^["“‘(]?[\p{Lu}\d].*[.!?]["”’)\]]*$/u;

const hash = (words: string[]) =>
  createHash('sha256').update(words.join(' ')).digest('hex').slice(0, 8);
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/-\s*/g, '')
    .match(/[a-z]{2,}/g) ?? [];
function runsOf(text: string): string[] {
  const words = wordsOf(text);
  return words.slice(RUN - 1).map((_, at) => hash(words.slice(at, at + RUN)));
}

/** Checks the PDF reader on publishers' own PDFs, against labels that were made without it. */
export const realPdfs: Check = {
  name: 'real-pdfs',
  needsData: true,
  async run(workspace) {
    const labels = await readFile(new URL('papers/real-pdfs.json', import.meta.url), 'utf8');
    const figures: Figure[] = [];
    for (const { file, title, year, prose, asides } of JSON.parse(labels) as Reading[]) {
      const files = [workspace.data(`pdfs/${file}`)];
      const [paper] = (await loadPapers({ files }, { platform: defaultPlatform })).papers;
      const kept = new Set(paper.paragraphs.flatMap(runsOf));
      const unwanted = new Set(asides.split(' '));
      const hasAside = (text: string) =>
        runsOf(text).filter((run) => unwanted.has(run)).length >= RUNS_OF_AN_ASIDE;
      const isRight = [hash(wordsOf(paper.title)) === title, paper.date.startsWith(String(year))];
      figures.push(
        {
          label: `${file}: title and year right, of 2`,
          value: isRight.filter(Boolean).length,
          atLeast: 2,
        },
        {
          label: '  paragraphs with a caption or reference',
          value: paper.paragraphs.filter(hasAside).length,
          atMost: 0,
        },
        {
          label: '  paragraphs of whole sentences',
          value: percentWhere(paper.paragraphs, (text) => WHOLE.test(text)),
          unit: '%',
          atLeast: 90,
        },
        {
          label: "  body's prose kept",
          value: percentWhere(prose.split(' '), (run) => kept.has(run)),
          unit: '%',
          atLeast: 80,
        },
      );
    }
    return figures;
  },
};
