import { expect, test } from 'vitest';
import { EXAMPLE } from '../../src/documents/author/example.ts';
import { detect } from '../../src/index.ts';

const [FIRST, SECOND] = EXAMPLE.map(({ abstract }) => abstract);
const scored = async (file, part) =>
  (await detect({ files: [file], part })).texts.map(({ text }) => text);

// Made up.
const SECTIONS = Object.entries({
  Background: 'Little is known about the moss on the roofs of garden sheds in the north.',
  Methods: 'We weighed it on thirty roofs.',
  Results: 'Roofs under trees carried three times as much moss as the roofs in the open.',
  Conclusions: 'Shade matters more than the slope of the roof or the stuff that it is made of.',
});
const WHOLE = SECTIONS.map(([, text]) => text).join(' ');
const written = (line, gap) => SECTIONS.map(([label, text]) => line(label, text)).join(gap);

test('a text without a marked abstract is the abstract that was asked for', async () => {
  expect(await scored({ pasted: FIRST }, 'abstract')).toEqual([FIRST]);
  expect(await scored(new File([FIRST], 'a.txt'), 'abstract')).toEqual([FIRST]);
  expect(await scored({ pasted: `A title\n\n${FIRST}\n\n${SECOND}` }, 'abstract')).toEqual([
    `${FIRST} ${SECOND}`,
  ]);
});

test.each([
  written((label, text) => `${label}: ${text}`, '\n\n'),
  written((label, text) => `${label.toUpperCase()}: ${text}`, '\r\n'),
  written((label, text) => `**${label}.** ${text}`, '\n\n'),
  written((label, text) => `${label}\n${text}`, '\n\n').replace('Background', 'Introduction'),
  `Moss on roofs\n\nAbstract\n\n${written((label, text) => `${label}\n\n${text}`, '\n\n')}\n\nKeywords: moss`,
])('a structured abstract is one text (%#)', async (pasted) => {
  for (const part of ['paragraphs', 'abstract', 'whole'])
    expect(await scored({ pasted }, part)).toEqual([WHOLE]);
});

test('a pasted paragraph is scored though it opens like a caption, except in a paper', async () => {
  const caption = `Figure 3. ${SECOND}`;
  expect(await scored({ pasted: caption })).toEqual([caption]);
  expect(await scored({ pasted: `${FIRST}\n\n${caption}` })).toEqual([FIRST, caption]);
  expect(await scored({ pasted: `Introduction\n\n${FIRST}\n\n${caption}` })).toEqual([FIRST]);
});
