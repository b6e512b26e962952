import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Paper } from '../../../src/corpus/paper.ts';
import { loadPapers } from '../../../src/engine/papers.ts';
import { defaultPlatform } from '../../../src/platform/node/default.ts';
import { Skipped, type Check, type Figure } from '../check.ts';
import type { Workspace } from '../workspace.ts';
import { ASIDE, CLASSES, YEAR, type PaperClass } from './classes.ts';
import { latexOf } from './source.ts';

const run = promisify(execFile);

const PAPERS_PER_CLASS = 4;
const PARAGRAPHS = 25;

/** TeX curls quotation marks, and breaks a line after a dash with or without a space. */
const comparable = (text: string): string =>
  text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/ ?([–—]) ?/g, '$1');

/** Whole sentences, in characters that every class's font has. */
const canTypeset = (text: string) =>
  /^[A-Z][a-zA-Z\d .,;:()%/'’“”–—?!=+&-]{150,1800}[.?]$/.test(text) &&
  !/--|''| {2}|\( ?[,;)]| [.,;]|^(Fig|Table)/.test(text);

/** Real prose, with as many papers from each of the two sets of full texts. */
async function realPapers(workspace: Workspace, count: number): Promise<Paper[]> {
  const sets = ['full-texts.parquet', 'full-texts-pubmed.parquet'].map(async (file) =>
    (await workspace.rows<Paper>(file))
      .map((paper) => ({
        ...paper,
        // In PubMed's set, the abstract can recur among the first paragraphs.
        paragraphs: paper.paragraphs.filter(canTypeset).slice(3, 3 + PARAGRAPHS),
      }))
      .filter(({ title }) => /^[\w ,.:()-]+$/.test(title))
      .filter(({ abstract, paragraphs }) => canTypeset(abstract) && paragraphs.length >= 20),
  );
  const [first, second] = await Promise.all(sets);
  return first.flatMap((paper, p) => [paper, second[p]]).slice(0, count);
}

/** Builds a paper in a folder, as paper.tex and paper.pdf. */
export async function build(paper: Paper, paperClass: PaperClass, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'paper.tex'), latexOf(paper, paperClass));
  // The first pass numbers the citations.
  for (const pass of [['-draftmode'], []]) {
    await run('pdflatex', ['-interaction=batchmode', ...pass, 'paper.tex'], { cwd: folder });
  }
}

async function requireClasses(): Promise<void> {
  const files = CLASSES.map(({ name }) => `${name}.cls`);
  await Promise.all([run('pdflatex', ['--version']), run('kpsewhich', files)]).catch(() => {
    throw new Skipped(`it needs pdflatex and ${files.join(', ')} (Debian: texlive-publishers)`);
  });
}

interface Reading {
  paperClass: string;
  source: Paper;
  pdf: Paper;
  latex: Paper;
}

/** The percentage of one version's paragraphs that the other has too, character for character. */
function agreement(readings: Reading[], of: 'source' | 'pdf' | 'latex', among: typeof of): number {
  const found = readings.flatMap((reading) => {
    const others = new Set(reading[among].paragraphs.map(comparable));
    return reading[of].paragraphs.map((paragraph) => others.has(comparable(paragraph)));
  });
  return (100 * found.filter(Boolean).length) / found.length;
}

function figuresOf(readings: Reading[]): Figure[] {
  const share = (label: string, value: number) => ({ label, value, unit: '%', atLeast: 95 });
  const papers = (label: string, holds: (reading: Reading) => boolean, atLeast: number) => ({
    label: `${label}, of ${readings.length}`,
    value: readings.filter(holds).length,
    atLeast,
  });
  const texts = readings.flatMap(({ pdf }) => [pdf.abstract, ...pdf.paragraphs]);
  return [
    { label: 'source paragraphs', value: readings.flatMap((one) => one.source.paragraphs).length },
    share("PDF paragraphs equal to the source's", agreement(readings, 'pdf', 'source')),
    ...CLASSES.map(({ name }) => {
      const own = readings.filter(({ paperClass }) => paperClass === name);
      return { label: `  in ${name}`, value: agreement(own, 'pdf', 'source'), unit: '%' };
    }),
    share('source paragraphs found in the PDF', agreement(readings, 'source', 'pdf')),
    share('source paragraphs found in the LaTeX file', agreement(readings, 'source', 'latex')),
    {
      label: 'PDF paragraphs with a footnote, caption, notice or running head',
      value: texts.filter((text) => text.includes(ASIDE) || /Permission to|ISBN/.test(text)).length,
      atMost: 0,
    },
    papers(
      "abstracts equal to the source's",
      ({ pdf, source }) => comparable(pdf.abstract) === comparable(source.abstract),
      0.9 * readings.length,
    ),
    papers('years read', ({ pdf }) => pdf.date === String(YEAR), readings.length),
  ];
}

/** Real paragraphs, typeset in five publishers' classes and read back from the PDF. */
export const pdfParagraphs: Check = {
  name: 'pdf-paragraphs',
  needsData: true,
  async run(workspace) {
    await requireClasses();
    const sources = await realPapers(workspace, PAPERS_PER_CLASS * CLASSES.length);
    const readings: Reading[] = [];
    for (const [s, source] of sources.entries()) {
      const paperClass = CLASSES[s % CLASSES.length];
      const folder = workspace.temporary(paperClass.name);
      await build(source, paperClass, folder);
      const files = ['paper.pdf', 'paper.tex'].map((name) => join(folder, name));
      const [pdf, latex] = (await loadPapers({ files }, { platform: defaultPlatform })).papers;
      readings.push({ paperClass: paperClass.name, source, pdf, latex });
    }
    return figuresOf(readings);
  },
};
