/** Every text here is made up. */
import { expect, test } from 'vitest';
import { endingOf } from '../../../src/corpus/clean/damage.ts';
import { screenRecord, screenRest } from '../../../src/corpus/clean/screen.ts';

const TITLE = 'Why deep wells run dry in the summer';
const BODY =
  'Deep wells run dry in summer. We measure how fast they refill, and find that the rate depends on the rock.';

const reasonFor = (text, title = TITLE, type?) =>
  screenRecord(text, title, type) ?? screenRest(text, endingOf(text, text.length), false);

const SET_ASIDE = {
  'citation or title only': [
    `${TITLE}.`,
    `(2019). ${TITLE}. Well Studies: Vol. 12, No. 3, pp. 45-67.`,
    `"${TITLE}." Well Studies, 12(3), pp. 45–67`,
    'Verel, A., and C. Oral. 2023. Fog and late buses in a river valley. Valley Notes 12(3):4.',
    `Verel A, Oral C, et al. ${TITLE}. Well Stud. 2020;12:45-67.`,
    'Thesis (Ph. D.)--Valley Institute of Technology, Department of Wells, 2019.',
  ],
  'placeholder or repository note': [
    'An abstract is not available for this content so a preview has been provided. Please use the link above to reach it.',
    'You do not currently have access to this article. Sign in to read it.',
    'This is the author accepted manuscript. The final version is available from Well Press.',
    'The full text of this thesis is not available until 2030.',
    'This website uses cookies to improve the service. Please enable them in your browser.',
    'Click to increase image size Click to decrease image size',
  ],
  'text of a web page': [
    `ADVERTISEMENT RETURN TO ISSUEPREVArticleNEXT${TITLE}Ana VerelCite this: Well Stud. 2020, 12, 3, 45–67Publication Date (Web):May 1, 2020 Article Views12Altmetric-Citations3 Views are the sum of all the downloads.`,
    `Journal Article ${TITLE} Get access Ana Verel Search for other works by this author on: Well Academic Google Scholar Well Studies, Volume 12, Issue 3, May 2020`,
  ],
  'too short for an abstract': [
    'Peer reviewed',
    'Editorial.',
    'Poster shown at the Valley Meeting',
  ],
  'too long for an abstract': [`${BODY} `.repeat(70).trim()],
  'no function words': [
    'deep well run dry summer measure fast refill find rate depend rock '.repeat(4),
  ],
  'text cut off': [
    `${BODY} It is slo...`,
    `${BODY} It is […]`,
    `${BODY} It lies in the`,
    BODY.repeat(3).slice(0, 255),
  ],
};

test.each(Object.entries(SET_ASIDE))('sets aside: %s', (reason, texts) => {
  expect(texts.map((text) => reasonFor(text))).toEqual(texts.map(() => reason));
});

test.each([
  ['erratum', TITLE, 'correction'],
  ['published erratum', TITLE, 'correction'],
  ['peer-review', TITLE, 'peer review'],
  ['data set', TITLE, 'dataset'],
  ['article', `Corrigendum to “${TITLE}”`, 'correction'],
  [undefined, 'Front Cover: wells', 'front matter'],
  [undefined, `Decision letter: ${TITLE}`, 'peer review'],
])('a record of type %s titled %s is no paper', (type, title, kind) => {
  expect(reasonFor(BODY, title, type)).toContain(`not a paper: ${kind}`);
});

test.each([
  [BODY, 'Correction of depth readings', 'data paper'],
  [BODY, 'Peer review in well studies', 'review'],
  [BODY.slice(0, -1)],
  ['We prove that every well is finite.'],
  ['We sharpen a bound of Verel and Oral [Well Stud. 12(3), 2020, pp. 45-67].'],
  [`${BODY} Please see the website for the data.`],
  [`${BODY} The code is at https://wells.example/the`],
  ['This article introduces publicly available maps of wells.'],
  [
    'COVID-19 posts on Facebook, Twitter, Reddit and LinkedIn in the UK and USA were read, and we found that most of them link to a PDF which nobody opens.',
  ],
  [BODY.toUpperCase().repeat(3)],
])('keeps %s', (text, title = TITLE, type = undefined) => {
  expect(reasonFor(text, title, type)).toBeUndefined();
});
