import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { loadPapers } from '../../../src/engine/papers.ts';
import { lineJoiner } from '../../../src/corpus/read/full-text/pdf/join-lines.ts';
import { defaultPlatform as platform } from '../../../src/platform/node/default.ts';
import { pdfOfPages } from '../../made-up-pdf.ts';

// All texts, names and notices are made up.
const abstract =
  'We measured how moss spreads on shaded garden walls, and found that damp mortar doubles its growth over two winters. The effect is strongest on walls that face north.';
const first =
  'This study links spring tides to ferry delays in a small harbour, and shows that a later timetable removes most of them.';
const second =
  'We compare counts of owls made by ear with counts made by recorder, and the two agree in all but the windiest nights.';

const fileOf = ([name, content]) => new File([content], name);
const load = (files) => loadPapers({ files: Object.entries(files).map(fileOf) }, { platform });
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

describe('JATS', () => {
  const article = (title, abstracts) =>
    `<article><front><article-meta><article-title>${title}</article-title><pub-date><year>2021</year></pub-date>${abstracts}</article-meta></front><body><p>${first}</p></body></article>`;
  const real = `<abstract><p>${abstract}</p></abstract>`;

  test.each(['graphical', 'teaser', 'summary'])('a %s abstract gives way', async (type) => {
    const extra = `<abstract abstract-type="${type}"><p>A green wall.</p></abstract>`;
    const { papers } = await load({ 'a.xml': article('Moss', extra + real) });
    expect(papers).toMatchObject([{ abstract, date: '2021' }]);
  });

  test('every article of a set is read', async () => {
    const set = `<pmc-articleset>${article('Moss', real)}${article('Owls', real)}</pmc-articleset>`;
    const { papers } = await load({ 'set.xml': set });
    expect(papers.map(({ title }) => title)).toEqual(['Moss', 'Owls']);
  });
});

describe('LaTeX', () => {
  const main = String.raw`\documentclass{article}\newcommand{\boat}{ferry}\title{Moss}
\author{Ana Verel\thanks{Equal share.} \quad Bo Lindqvist}
\begin{document}\begin{abstract}${abstract}\end{abstract}
\input{sections/tides}

\include{owls}\end{document}`;
  const tides = String.raw`\section{Tides}\begin{enumerate}[noitemsep]\item ${first.replace('ferry', '\\boat{}')}\end{enumerate}`;
  const whole = {
    papers: [{ abstract, paragraphs: [first, second], authors: ['Ana Verel', 'Bo Lindqvist'] }],
    skipped: [],
  };

  test('sections come from the files given with it, in any order', async () => {
    const files = { 'owls.tex': second, 'main.tex': main, 'tides.tex': tides };
    expect(await load(files)).toMatchObject(whole);
  });

  test('a zip of the folder is one paper, without its figures and drafts', async () => {
    const folder = {
      'moss/main.tex': main,
      'moss/sections/tides.tex': tides,
      'moss/owls.tex': second,
      'moss/old-draft.tex': first,
      'moss/figure.pdf': '%PDF-',
    };
    expect(await load({ 'moss.zip': zip(folder) })).toMatchObject(whole);
  });

  test('a missing section is named, and files that include each other come to an end', async () => {
    const files = { 'main.tex': main, 'owls.tex': `${second}\\input{main}\\input{owls}` };
    expect(await load(files)).toMatchObject({
      papers: [{ paragraphs: [second] }],
      skipped: [expect.stringContaining('sections/tides.tex, which is missing')],
    });
  });
});

test('a Word file loses a bibliography without a heading, and has a year', async () => {
  const references = [1, 2, 3].map(
    (n) =>
      `Oral, C., & Faro, D. (200${n}). How the moss came to cover the walls of the old harbour. Journal of Walls, ${n}(2), 1-9.`,
  );
  const body = ['Moss', 'Abstract', abstract, 'Introduction', first, second, ...references]
    .map((text) => `<w:p><w:r><w:t>${text.replace('&', '&amp;')}</w:t></w:r></w:p>`)
    .join('');
  const docx = zip({
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'docProps/core.xml': '<c><dcterms:created>2019-05-01T10:00:00Z</dcterms:created></c>',
  });
  expect((await load({ 'moss.docx': docx })).papers).toMatchObject([
    { abstract, paragraphs: [first, second], date: '2019' },
  ]);
});

test('an abstract is found after front matter, which also states the year', async () => {
  const front = [
    'Moss on Shaded Walls',
    'Proceedings of the Fourth Meeting on Garden Walls, pages 1-9, March 2021, held by the Society for Walls.',
    'Ana Verel, Bo Lindqvist, Cem Oral, Dina Faro, Eli Brandt, Fay Norrell and Gus Tamm, ana@example.org',
    'Department of Botany, Fern College, 1 Wall Street, Mossby 2010, and the Institute for Harbour Studies.',
  ];
  const text = [...front, 'Abstract', abstract, '1 Introduction', first, second].join('\n\n');
  expect((await load({ 'moss.txt': text })).papers).toMatchObject([
    { abstract, paragraphs: [first, second], date: '2021' },
  ]);
});

test('a PDF keeps to its body across columns, pages, footnotes and floats', async () => {
  const column = (left, top, size, ...lines) =>
    lines.map((text, l) => ({ text, left, y: top - 1.2 * size * l, size }));
  const head = column(50, 770, 10, 'Journal of Walls, Vol. 3, June 2022');
  const pages = [
    [
      ...head,
      ...column(50, 730, 18, 'Moss on Shaded Walls'),
      ...column(90, 700, 9, ...abstract.match(/\S.{0,70}(?= |$)/g)),
      ...column(50, 640, 12, '1 Introduction'),
      ...column(
        50,
        620,
        10,
        'This study links spring tides to',
        'ferry delays in a small harbour,',
      ),
      ...column(
        50,
        580,
        8,
        'This work was paid for by the society, and',
        'the funder had no part in its design.',
      ),
      ...column(320, 640, 10, 'and shows that a later timetable', 'removes most of them.'),
      ...column(335, 616, 10, 'We compare counts of owls made'),
      ...column(320, 604, 10, 'by ear with counts made by recor-'),
    ],
    [
      ...head,
      ...column(
        50,
        700,
        10,
        'Figure 1: The owls that we heard',
        'on each of the nights of the survey.',
      ),
      ...column(50, 660, 10, 'der, and the two agree in all but', 'the windiest nights.'),
    ],
  ];
  expect((await load({ 'moss.pdf': pdfOfPages(pages) })).papers).toMatchObject([
    { title: 'Moss on Shaded Walls', abstract, paragraphs: [first, second], date: '2022' },
  ]);
});

test('an unreadable file is named, and the rest of the batch is read', async () => {
  const files = { 'cut.pdf': '%PDF-1.4 1 0 obj', 'cut.docx': 'PK\x03\x04', 'good.txt': first };
  expect(await load(files)).toMatchObject({
    papers: [{ paragraphs: [first] }],
    skipped: [expect.stringContaining('cut.pdf is a damaged'), expect.stringContaining('cut.docx')],
  });
});

test.each([
  ['more-', 'over', 'moreover'],
  ['cross-', 'presentation', 'cross-presentation'],
  ['PERK-', 'regulated', 'PERK-regulated'],
  ['radio-', 'and chemotherapy', 'radio- and chemotherapy'],
  ['sub-', 'sampling', 'sub-sampling'],
  ['sub-', 'clustering', 'subclustering'],
])('a line that ends in %s and goes on with %s reads %s', (end, start, joined) => {
  const join = lineJoiner([{ text: 'This paper writes sub-sampling with a hyphen.' }]);
  expect(join([{ text: end }, { text: start }])).toBe(joined);
});
