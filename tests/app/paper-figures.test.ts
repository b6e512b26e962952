import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { estimateViewSchema } from '../../src/app/estimate/view-state.ts';
import { classifiersViewSchema } from '../../src/app/models/classifiers/view-state.ts';
import { preferencesSchema } from '../../src/app/models/preferences/view-state.ts';
import { similarityViewSchema } from '../../src/app/models/similarity/view-state.ts';
import { figureOf, linkTo, PAPER_FIGURES } from '../../src/app/paper-figures/figures.ts';
import { decodeParams, encodeParams, readParams } from '../../src/app/state/link-format.ts';
import { wordsViewSchema } from '../../src/app/words/view-state.ts';

import { givenSchema } from '../../src/estimate/settings.ts';

const SCHEMAS = {
  estimate: [givenSchema, estimateViewSchema],
  words: [givenSchema, wordsViewSchema],
  'models/preferences': [preferencesSchema],
  'models/similarity': [similarityViewSchema],
  'models/classifiers': [classifiersViewSchema],
};

/** The keys of a link that its view would ignore or could not read. */
function unreadIn({ view, section, ...link }) {
  const schemas = SCHEMAS[section ? `${view}/${section}` : view];
  const readings = schemas.map((schema) => readParams(schema, link));
  const read = readings.flatMap(({ state }) => Object.keys(state));
  return [
    ...readings.flatMap(({ damaged }) => damaged),
    ...Object.keys(link).filter((key) => !read.includes(key)),
  ];
}

test("each link to a paper's figure holds only what its view reads and the bundle has", async () => {
  const { profileInfos } = JSON.parse(await readFile('public/data/cached-estimates.json', 'utf8'));
  const { sides } = JSON.parse(await readFile('public/data/classifiers.json', 'utf8'));
  const profiles = profileInfos.map(({ id }) => id);
  const domains = sides.map(({ domain }) => domain);

  for (const { figure, params } of Object.values(PAPER_FIGURES).flat()) {
    const faults = [
      ...unreadIn(decodeParams(encodeParams(params))),
      ...(params.prefOf ?? []).filter((id) => !profiles.includes(id)),
      ...(params.side && !domains.includes(params.side) ? [params.side] : []),
    ];
    expect(faults, `Figure ${figure}`).toEqual([]);
  }
});

test('a link says which figure it is, until another view is chosen', () => {
  for (const figure of Object.values(PAPER_FIGURES).flat()) {
    const link = decodeParams(linkTo(figure));
    expect(figureOf({ ...link, by: 'year' })).toBe(figure);
    expect(figureOf({ ...link, view: 'data' })).toBeUndefined();
    if (link.section) expect(figureOf({ ...link, section: 'own' })).toBeUndefined();
  }
});

test('the docs give links to the same figures that their views can read', async () => {
  const [, page] = (await readFile('docs/reference.md', 'utf8')).split('## The papers');
  const links = page.match(/(?<=`)view=(estimate|words|models)[^`]*/g);

  expect(links.length).toBeGreaterThanOrEqual(Object.values(PAPER_FIGURES).flat().length);
  for (const link of links) expect(unreadIn(decodeParams(link)), link).toEqual([]);
});
