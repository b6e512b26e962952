import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { wholeProse } from '../../../src/corpus/read/full-text/whole-prose.ts';
import { statedYear } from '../../../src/corpus/read/full-text/year.ts';
import { loadPapers } from '../../../src/engine/papers.ts';
import { defaultPlatform as platform } from '../../../src/platform/node/default.ts';
import { pdfOfPages } from '../../made-up-pdf.ts';

// All texts, names and notices are made up.
const title = 'Moss on Shaded Garden Walls';
const moss =
  'We measured how moss spreads on shaded garden walls, and found that damp mortar doubles its growth over two winters. The effect is strongest on walls that face north, where the stone stays wet for most of the day.';
const tides =
  'This study links spring tides to ferry delays in a small harbour, and shows that a later timetable removes most of them. The crews that we asked were glad of the change, and so were most of the passengers.';
const owls =
  'We compare counts of owls made by ear with counts made by recorder, and the two agree in all but the windiest nights. The recorder is cheaper over a season, and it does not mind the cold or the rain.';

const load = (name, content) => loadPapers({ files: [new File([content], name)] }, { platform });
const read = async (name, content) => (await load(name, content)).papers[0];
const line = (text, y, size = 10, left = 72) => ({ text, left, y, size });
const column = (text, top, left = 72, size = 10) =>
  text.match(/\S.{0,44}(?=\s|$)/g).map((part, l) => line(part, top - 12 * l, size, left));
const head = [line(title, 720, 16), line('1 Introduction', 620, 12)];
const readPdf = (...pages) => read('a.pdf', pdfOfPages(pages));

describe('PDF', () => {
  test('columns that are written straight across the page are read one by one', async () => {
    const across = [...column(tides, 600), ...column(owls, 600, 320)].sort((a, b) => b.y - a.y);
    const { paragraphs } = await readPdf([...head, ...across]);
    expect(paragraphs.join(' ')).toBe(`${tides} ${owls}`);
  });

  test('text beside a margin column is kept', async () => {
    const later = [tides, moss, tides].flatMap((text, at) => column(text, 700 - 90 * at));
    const pages = [
      [...head, ...column(owls, 600, 170)],
      later,
      later.map((one) => ({ ...one, y: one.y - 5 })),
    ];
    expect((await readPdf(...pages)).paragraphs[0]).toBe(owls);
  });

  test.each([
    ['a journal', [line('Journal of Garden Walls', 760, 22)]],
    ['a logo', [line('wall science', 760, 22)]],
    ['a genre', [line('Research Article', 738, 16)]],
  ])('%s is not the title', async (_, above) => {
    expect((await readPdf([...above, ...head, ...column(tides, 600)])).title).toBe(title);
  });

  test.each([
    [title, title],
    ['Microsoft Word - draft three.docx', 'Walls And Their Keepers Today'],
  ])('the title "%s" in the metadata gives "%s"', async (stated, expected) => {
    const page = [line('Walls And Their Keepers Today', 760, 22), ...head, ...column(tides, 600)];
    const pdf = pdfOfPages([page]).replace('/Root 1 0 R', `/Root 1 0 R/Info<</Title(${stated})>>`);
    expect((await read('a.pdf', pdf)).title).toBe(expected);
  });

  test('tags tell the title and a caption', async () => {
    const page = [
      line('Walls And Their Keepers Today', 760, 22),
      { ...head[0], tag: 'Title' },
      head[1],
      ...column(tides, 600),
      ...column(owls, 500).map((one) => ({ ...one, tag: 'Caption' })),
    ];
    expect(await readPdf(page)).toMatchObject({ title, paragraphs: [tides] });
  });

  test('the licence is not the abstract', async () => {
    const licence =
      'Copyright 2011 Ana Verel. This is an open access article, which anyone may copy and hand on as long as the walls are named.';
    const front = [...column(licence, 700, 72, 9), ...column(moss, 650, 72, 9)];
    const body = [line('1 Introduction', 560, 12), ...column(tides, 540), ...column(owls, 460)];
    expect((await readPdf([head[0], ...front, ...body])).abstract).toBe(moss);
  });

  test('a raised number stays in a term, and goes as a citation', async () => {
    const page = [
      line('We found that the moss binds to Tyr', 600),
      line('369', 603.5, 6, 231),
      line('and to no other', 600, 10, 244),
      line('part of the enzyme, as was seen in ferns', 588),
      line('12', 591.5, 6, 251),
      line('and in oats.', 588, 10, 261),
    ];
    expect((await readPdf([...head, ...page, ...column(owls, 540)])).paragraphs[0]).toBe(
      'We found that the moss binds to Tyr³⁶⁹ and to no other part of the enzyme, as was seen in ferns and in oats.',
    );
  });

  test('the captions of sub-figures are left out of the paragraph that they cut', async () => {
    const lines = column(tides, 600);
    const figure = [
      line('(a) Delays of the ferry on each day of the month.', 450),
      line('Fig. 1. Delays.', 425),
    ];
    const rest = lines.slice(2).map((one) => ({ ...one, y: one.y - 190 }));
    expect((await readPdf([...head, ...lines.slice(0, 2), ...figure, ...rest])).paragraphs).toEqual(
      [tides],
    );
  });

  test('a paragraph with no whole sentence is set aside, and a note says so', async () => {
    const broken =
      'Although the counts of the second winter were made. in the same way as those of the first one, and by the same people, we';
    const pdf = pdfOfPages([[...head, ...column(tides, 600), ...column(broken, 500)]]);
    const { papers, skipped } = await load('a.pdf', pdf);
    expect(papers[0].paragraphs).toEqual([tides]);
    expect(skipped).toEqual([expect.stringMatching(/^a\.pdf: Set aside .* 1 paragraph that/)]);
  });
});

test.each([
  [`of the harbour. ${owls} It follows that`, owls],
  [`mRNA ${owls}`, `mRNA ${owls}`],
  [`${owls} We have that \ufffc holds. ${tides}`, `${owls} ${tides}`],
  ['Let x = y + z ≤ q ∈ S and then we have that the sum is f(x) = g(y) + h(z) ≥ 0 − ε.', ''],
])('the whole prose of "%s"', (text, expected) => expect(wholeProse(text)).toBe(expected));

test.each([
  [['© 2019 Wall Society', 'Proceedings of the Fourth Meeting on Walls, May 2020'], '2020'],
  [['An earlier version appeared in Proceedings of Walls 2017.', '© 2019 Wall Society'], '2019'],
  [['The counts were published in 2012.', 'arXiv:math/0601001v1 3 Jan 2006'], '2006'],
])('the year of %j', (notes, year) => expect(statedYear(notes)).toBe(year));

test('a Word manuscript without styles has its title, and no legends or table notes', async () => {
  const p = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const legend =
    'The bars show how much moss grew on each of the walls in the two winters of the study.';
  const body = [
    ...[
      'Original Article',
      title,
      'Ana Verel, Bo Lindqvist',
      'Abstract',
      moss,
      'Introduction',
      tides,
    ].map(p),
    `<w:tbl><w:tr><w:tc>${p(legend)}</w:tc></w:tr></w:tbl>`,
    ...[`Note: ${legend}`, owls, 'Figure 1', legend, 'Figure legends', 'Moss by wall', legend].map(
      p,
    ),
  ].join('');
  const docx = zipSync({
    'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`),
  });
  expect(await read('a.docx', docx)).toMatchObject({
    title,
    abstract: moss,
    paragraphs: [tides, owls],
  });
});

describe('LaTeX', () => {
  const latex = (body, authors = 'Ana Verel') =>
    String.raw`\documentclass{article}\title{${title}}\author{${authors}}\begin{document}${body}\end{document}`;

  function tarOf(files: Record<string, string>) {
    const folder = mkdtempSync(join(tmpdir(), 'tar-'));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const tar = execFileSync('tar', ['-cf', '-', '-C', folder, '.']);
    rmSync(folder, { recursive: true });
    return tar;
  }

  test.each(['a.tar.gz', 'a.tgz', '2401.00001v2'])(
    'arXiv’s archive %s is one paper',
    async (name) => {
      const part = `${'sections-'.repeat(12)}/tides`;
      const tar = tarOf({
        'main.tex': latex(`\\input{${part}}`),
        [`${part}.tex`]: tides,
        'notes.txt': owls,
      });
      expect(await load(name, gzipSync(tar))).toMatchObject({
        papers: [{ title, paragraphs: [tides] }],
        skipped: [],
      });
    },
  );

  test('a single gzipped file is read, and a cut archive is refused', async () => {
    expect((await read('a.gz', gzipSync(strToU8(latex(tides))))).paragraphs).toEqual([tides]);
    const cut = tarOf({ 'main.tex': latex(tides) }).subarray(0, 1100);
    await expect(load('a.tar', cut)).rejects.toThrow('cut off or damaged');
  });

  test.each([
    String.raw`Ana Verel\footnotemark[1] \And Bo Lindqvist$^{\dagger}$ \AND Cem Oral*`,
    String.raw`Ana Verel\thanks{Equal.}, Bo Lindqvist\footnotemark[1],\\ Cem Oral\\ Fern College, Mossby`,
    String.raw`Ana Verel$^1$ \quad Bo Lindqvist$^2$ \\ \textbf{Cem Oral}$^1$ \\ $^1$Fern Gardens`,
    String.raw`Ana Verel\corref{c1}\fnref{f1}, Bo Lindqvist and Cem Oral\\ Fern University, New Mossby`,
  ])('the authors of %s', async (authors) => {
    const paper = await read('a.tex', latex(tides, authors));
    expect(paper.authors).toEqual(['Ana Verel', 'Bo Lindqvist', 'Cem Oral']);
  });

  test.each([
    [String.raw`Moss is slow (\cite{a}).`, 'Moss is slow.'],
    [String.raw`Moss is slow (see, e.g., \citealp{a}; Fig.~\ref{b}).`, 'Moss is slow.'],
    [String.raw`\citet{a} found moss.`, '[Ref] found moss.'],
    [String.raw`\cite{a} found moss, as in~\cite{b}.`, '[Ref] found moss, as in [Ref].'],
    [String.raw`We call grow() on moss~\cite{a}.`, 'We call grow() on moss.'],
  ])('%s reads as a sentence', async (source, expected) => {
    expect((await read('a.tex', latex(`${owls} ${source}`))).paragraphs).toEqual([
      `${owls} ${expected}`,
    ]);
  });
});
