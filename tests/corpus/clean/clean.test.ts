/** Every text here is made up. */
import { describe, expect, test } from 'vitest';
import { cleanAbstract, cleanTitle } from '../../../src/corpus/clean/clean.ts';
import { tokenize } from '../../../src/text/tokenize.ts';

const BODY = 'Deep wells run dry in summer. We measure how fast they refill.';
const words = (text) => tokenize(text).join(' ');

function expectCleaned(text, expected, rule) {
  const cleaned = cleanAbstract(text);
  expect(words(cleaned.text)).toBe(words(expected));
  expect(cleaned.applied).toContain(rule);
  expect(cleaned.skip).toBeUndefined();
}

describe('copyright lines', () => {
  test.each([
    '© 2021 Example Ltd',
    '© 2021, The Author(s), under exclusive licence to Example B.V.',
    '(C) 2012 Example Inc. All rights reserved.',
    'Copyright © 2020 Author A et al. This is an open access article distributed under the terms of a licence, which permits use.',
    'Crown Copyright © 2019 Published by Example Ltd. All rights reserved.',
    '© 2022 by the authors. Licensee Example, Basel, Switzerland.',
    '© The Author(s) 2023. Published by Example Press on behalf of the Well Society.',
    'Published by Example Inc.',
    'Copyright 2018 Well Society.',
    '(PsycInfo Database Record (c) 2020 APA, all rights reserved).',
    'This article is protected by copyright. All rights reserved.',
  ])('%s', (line) => {
    for (const gap of [' ', '', '\n']) {
      expectCleaned(BODY + gap + line, BODY, 'copyright line');
      expectCleaned(line + gap + BODY, BODY, 'copyright line');
    }
  });

  test('a database trailer goes whole', () => {
    const trailer =
      '[ABSTRACT FROM AUTHOR] Copyright of Wells is the property of X. Users may print.';
    expectCleaned(`${BODY} ${trailer}`, BODY, 'copyright line');
  });
});

test.each([
  [
    '<jats:p>H<sub>2</sub>O flows.</jats:p><jats:p>It pools.</jats:p>',
    'H2O flows. It pools.',
    'markup',
  ],
  ['&lt;p&gt;Salt &amp;amp; caf&eacute;s&lt;/p&gt;', 'Salt cafés', 'entities'],
  ['A \\emph{deep} and {\\bf dry} well', 'A deep and dry well', 'markup'],
  ['Schr\\"odinger Schr{\\"o}dinger Schr\\"{o}dinger', 'Schrödinger '.repeat(3), 'LaTeX accents'],
  ['Schro\u0308dinger', 'Schrödinger', 'LaTeX accents'],
  [
    'na\\"{\\i}ve Erd\\H{o}s Fran\\c cois Gau{\\ss} Bj\\o rn',
    'naïve Erdős François Gauß Bjørn',
    'LaTeX accents',
  ],
  ...['Abstract ', 'ABSTRACT: ', 'Abstract', 'Abstract—', '<h2>Abstract</h2>', 'Summary. '].map(
    (heading) => [heading + BODY, BODY, 'leading "Abstract"'],
  ),
  ...[
    'BACKGROUND AND AIMS: Wells dry. MAIN OUTCOME MEASURES: Depth fell. RESULTS: We dug.',
    'Background Wells dry. Materials and methods Depth fell. Results We dug.',
    'BackgroundWells dry.MethodsDepth fell.ResultsWe dug.',
    'Purpose – Wells dry. Design/methodology/approach – Depth fell. Originality/value – We dug.',
    '<title>Aim</title><p>Wells dry.</p><b>Method(s):</b> Depth fell. Conclusions. We dug.',
  ].map((text) => [text, 'Wells dry. Depth fell. We dug.', 'section labels']),
])('cleans %s', expectCleaned);

test.each([
  '[Extracted from the article]',
  '(As Provided)',
  '(ABSTRACT TRUNCATED AT 400 WORDS)',
  '(Contains 3 tables and 1 figure.)',
  '(Author/JK)',
  'Communicated by Author A. Name.',
  'Graphical abstract: (Figure presented.)',
  '(Table presented)',
  '(Image omitted)',
  'Video Abstract.',
  'Keywords: wells; dry summers.',
  'Supplementary data are available at Wells online.',
  'This article is part of the theme issue ‘Wells’. (As Provided)',
  '[Image: see text] © 2020 Example Ltd.',
])("removes the publisher's note %s", (note) => {
  for (const gap of [' ', '', '\n']) expectCleaned(BODY + gap + note, BODY, "publisher's note");
});

test.each([
  '[Copyright &y& Example]',
  '[copyright] 2012 The Well Society.',
  '2022 Well Society. All rights reserved.',
  '? 2022 Elsevier Ltd.',
  '& COPY; 2023 Example Inc.',
  'Â© 2020 Example Ltd',
  '{\\textcopyright} 2020 Example Ltd',
])('removes a notice with a damaged sign: %s', (line) => {
  expectCleaned(`${BODY} ${line}`, BODY, 'copyright line');
});

const ENGLISH =
  'We measure the depth of the wells in the valley, and show that they are dry by the end of June.';
test.each([
  'RESUMEN Medimos la profundidad de los pozos en el valle, y vimos que se secan en junio.',
  'Nous mesurons la profondeur des puits dans la vallée. Ils sont secs à la fin du mois de juin.',
  'Мы измеряем глубину колодцев в долине и показываем, что они высыхают к концу июня.',
  '我们测量了山谷中水井的深度，发现它们在六月底干涸。',
])('keeps the English abstract beside %s', (other) => {
  const english = `${ENGLISH} ${BODY} ${ENGLISH}`;
  for (const text of [`${other}\nABSTRACT ${english}`, `${english} ${other}`])
    expectCleaned(text, english, 'abstract in another language');
});

test.each([
  ['p {\\textless} 0.05, q \\textgreater{} 1, r textless 2', 'p 0.05 q 1 r 2', 'LaTeX symbols'],
  ['5 {\\textdegree}C and the owl{\\textquoteright}s', '5 C and the owl s', 'LaTeX symbols'],
  ['{\\textless}p{\\textgreater}Wells{\\textless}/p{\\textgreater}', 'Wells', 'markup'],
  ['$\\less$jats:p$\\greater$Wells$\\less$/jats:p$\\greater$', 'Wells', 'markup'],
  ['&amp;amp;amp;lt;p&amp;amp;amp;gt;Wells', 'Wells', 'markup'],
  ['\\u003cp\\u003eWells_x000D_dry.\\nThey fill.', 'Wells dry. They fill.', 'markup'],
  ['\\textit{Wells}~\\cite{a20} \\href{http://a.b}{dry}\\ldots', 'Wells dry', 'markup'],
  ['Wells.O_TBL View this table: C_TBL O_LIDry.C_LIO_LIDeep.C_LI', 'Wells. Dry. Deep.', 'markup'],
  [`AO_SCPLOWBSTRACTC_SCPLOW ${BODY}`, BODY, 'markup'],
  [`arXiv:2401.00001v2 Announce Type: replace-cross Abstract: ${BODY}`, BODY, 'feed prefix'],
  [`Wells, Published online: 1 May 2024; doi:10.5555/s1-2${BODY}`, BODY, 'feed prefix'],
  [`Publication date: May 2024\nSource: Wells\nAuthor(s): A. Name\n${BODY}`, BODY, 'feed prefix'],
  [
    'AIM: Wells dry., METHODS: We dug., Results: Depth fell.',
    'Wells dry. We dug. Depth fell.',
    'section labels',
  ],
  [`Lay summary: Wells dry. Abstract ${BODY}`, `Wells dry. ${BODY}`, 'section labels'],
  [`${BODY} Plain Language Summary Wells dry.`, `${BODY} Wells dry.`, 'section labels'],
])('cleans %s', expectCleaned);

test('drops an ending on request, whatever the order of the list', () => {
  const [ending, part] = ['It is free. Read the Well Digest.', 'Read the Well Digest.'];
  const text = `${BODY} (As Provided) ${ending.replace(' ', '\n').replace('. R', '.R')}`;
  for (const drop of [
    [ending, part],
    [part, ending],
  ])
    expect(cleanAbstract(text, drop).text).toBe(BODY);
});

test.each([
  'DESCRIPTION (provided by applicant):',
  "DESCRIPTION (Adapted from the Applicant's Abstract)",
  'PROJECT SUMMARY/ABSTRACT',
  'Project Summary\n',
  '7. Project Summary / Abstract',
  'OVERALL – PROJECT SUMMARY',
  'Modified Project Summary/Abstract Section',
  'Abstract/Summary',
  'NON-TECHNICAL SUMMARY:',
  '[unreadable] DESCRIPTION (provided by applicant): [unreadable]',
])("removes the funder's heading %s", (heading) => {
  expectCleaned(`${heading} ${BODY}`, BODY, "funder's heading");
});

test.each([
  ...[
    'PUBLIC HEALTH RELEVANCE:',
    'Part 2: Technical abstract',
    'Broader Impacts:',
    'Intellectual merit:',
    'Public health relevance:',
    'PROJECT SUMMARY:',
  ].map((label) => [`${BODY} ${label} Wells matter.`, `${BODY} Wells matter.`, "funder's heading"]),
  [`${BODY} © Ana Well. Anyone may copy this. We ask only for a link.`, BODY, 'copyright line'],
  [
    `Wells and why they run dry in the valleys of the north: a survey. © 2020 IEEE. ${BODY.repeat(5)}`,
    `Wells and why they run dry in the valleys of the north: a survey. ${BODY.repeat(5)}`,
    'copyright line',
  ],
  [
    'Wells of \\documentclass[12pt]{minimal} \\usepackage{amsmath} \\begin{document}$$x$$\\end{document} m',
    'Wells of x m',
    'markup',
  ],
  [
    'Wells documentclass[12pt]{minimal} usepackage{a} begin{document}x end{document}',
    'Wells x',
    'markup',
  ],
  [
    'Wells\\r\\nand springs\\nrun\\n\\tdry\\\\r\\\\nagain',
    'Wells and springs run dry again',
    'markup',
  ],
  ['If $\\nabla u \\neq \\nx$,\\nthe well is dry', 'If nabla u neq nx the well is dry', 'markup'],
])('cleans %s', expectCleaned);

test.each([
  'Textless speech models exist, e.g., Method B and, i.e., Result A.',
  'We search by keywords: wells and springs. Then we read all that the search finds.',
  'We saw 20 wells. 2020 was dry (contains no rain) in the valley.',
  'We study art. Abstract Painting Today is our source.',
  'If x < y and z > w, or a<b and c>d, the mean <p> is small.',
  'Abstract Meaning Representation graphs are parsed.',
  'Abstract Rewriting Systems (ARS) are studied.',
  'Abstract interpretation is a theory of approximation.',
  'Abstractive summaries are short.',
  'Summary statistics are shared.',
  'Background Subtraction is hard. Results show that our methods: fail.',
  'Copyright law changed in 2019. Our data has a Creative Commons licence.',
  'We enrol (a) 10 nurses, (b) 20 doctors and (c) 2000 patients with WellTool© on hand.',
  'Withdrawal of the drug was slow, and ten patients were withdrawn from this study.',
  'Withdrawn children play alone. This paper studies why articles are retracted.',
  'No abstract model of wells exists.',
  'De Giorgi, de la Vallée Poussin, von Neumann estimates: $\\l \\alpha + β ≤ γ$.',
  'Not really.',
  'Project summaries are short. Broader impacts of wells are few.',
  'Description Logics are decidable. Narrative Structure is not.',
  'Technical description of a well is hard, as \\nu and \\nabla show.',
])('leaves %s', (text) => {
  expect(cleanAbstract(text)).toEqual({ text, applied: [] });
});

test.each([
  ['[No abstract available]', 'no abstract'],
  ['<p>Abstract not available.</p>', 'no abstract'],
  ['© 2020 Example Ltd.', 'no abstract'],
  ['This paper has been\nwithdrawn by the author due to an error.', 'withdrawal notice'],
  ['We withdrew this paper because of an error in the proof.', 'withdrawal notice'],
  ['WITHDRAWN: The proof has a gap.', 'withdrawal notice'],
  ['The authors have withdrawn their manuscript.', 'withdrawal notice'],
  ['Nous mesurons la vitesse des puits dans une région sèche.', 'not in English'],
  ['Wir messen, wie schnell sich die Brunnen nach dem Sommer füllen.', 'not in English'],
  ['Medimos la velocidad de los pozos en una zona seca. © 2020 The Authors.', 'not in English'],
  ['Мы измеряем скорость наполнения колодцев.', 'not in English'],
  ['我们测量了水井的补水速度。', 'not in English'],
])('skips %s', (text, reason) => {
  expect(cleanAbstract(text).skip).toBe(reason);
});

test('a title keeps its first word', () => {
  expect(cleanTitle('Abstract: <i>H\\"older</i> &amp; wells')).toBe('Abstract: Hölder & wells');
});
