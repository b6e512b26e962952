import { describe, expect, test } from 'vitest';
import { estimateWithIntervals } from '../../../src/engine/estimates.ts';
import { listCovariates } from '../../../src/engine/study-columns.ts';
import { gapOverChoices, runStudy } from '../../../src/engine/study.ts';
import { monthOf, shiftDate } from '../../../src/calendar/periods.ts';
import { dateSentence } from '../../../src/estimate/dates.ts';
import { resolveSettings } from '../../../src/estimate/defaults.ts';
import { formatPointRange } from '../../../src/report/wording/gaps.ts';
import { answerOf, choicesSentence, remedyOf } from '../../../src/report/wording/study-answer.ts';
import {
  differencesOf,
  findingIn,
  isClear,
  leadingGaps,
} from '../../../src/estimate/study/differences.ts';
import { fairestPeriod, standingsOf } from '../../../src/estimate/study/standings.ts';

import { differencesTable, sharesTable } from '../../../src/report/figures/study/tables.ts';
import { studyTitle } from '../../../src/report/wording/study-title.ts';
import { studyWarnings } from '../../../src/report/wording/study-warnings.ts';
import { gapsFigure } from '../../../src/report/figures/study/figures.ts';
import { methodsParagraph } from '../../../src/report/wording/methods-paragraph.ts';
import { namedValues, renamed } from '../../../src/estimate/study/columns.ts';
import { designStudy } from '../../../src/estimate/study/design.ts';
import { wrapLabel } from '../../../src/report/figures/study/wrap-label.ts';
import { simultaneous95 } from '../../../src/math/critical-values.ts';
import { corpus, designOf, library } from './made-up-study.ts';

const TWO = { only: ['Keen', 'Wary'] };
const studyOf = async (given?) => runStudy(library, await designOf(given));
const gapOf = (study) => leadingGaps(study)[0];

describe('a study of made-up journals', () => {
  test('finds the gap, and says so in one sentence', async () => {
    const study = await studyOf(TWO);
    const gap = gapOf(study);
    expect(gap).toMatchObject({ a: 'Keen', b: 'Wary', comparisons: 1 });
    expect(gap.low).toBeGreaterThan(0.1);
    expect([gap.low < 0.36, gap.high > 0.36]).toEqual([true, true]);
    expect(answerOf(study)).toMatch(
      /^In 2024, Keen shows more LLM style than Wary, by \d+ percentage points \(95% interval \d+ to \d+\)\.$/,
    );
    expect(answerOf(await studyOf({ ...TWO, period: '2022' }))).toMatch(
      /are alike, to within 10 points/,
    );
  });

  test('reads a group without early abstracts from its corpus, and names one that η cannot read', async () => {
    const { groups, refused } = await studyOf();
    expect([groups.map(({ name }) => name), refused]).toEqual([['Keen', 'Wary', 'New'], []]);
    expect((await studyOf({ method: 'calibrated' })).refused).toEqual([
      { name: 'New', key: 'New', reason: expect.stringMatching(/baseline/) },
    ]);
  });

  test('loses that gap when the team size is held fixed, and keeps the real one', async () => {
    const design = await designOf({ ...TWO, hold: 'authors' });
    const held = await runStudy(library, design);
    expect(gapOf(held).difference).toBeLessThan(0.1);
    expect(isClear(gapOf(held))).toBe(false);
    expect(held.unmatched).toBe(0);
    const choices = await gapOverChoices(library, design, gapOf(held));
    expect(choicesSentence(choices, gapOf(held))).toMatch(/clear under none of them\.$/);

    const teams = gapOf(await studyOf({ column: 'authors', hold: 'group' }));
    expect(teams).toMatchObject({ a: '4 authors', b: '1 author' });
    expect(Math.abs(teams.difference - 0.6)).toBeLessThan(0.12);
  });

  test('compares a column within one group, and refuses what it cannot do', async () => {
    const { groups } = await studyOf({ column: 'authors', groups: ['Keen'] });
    expect(groups.map(({ estimate }) => estimate.headline.documents)).toEqual([120, 480]);
    expect(await listCovariates(library, 'journals')).toEqual(['authors']);
    await expect(studyOf({ hold: 'group' })).rejects.toThrow(/both compared and held/);
    await expect(studyOf({ hold: 'constructor' })).rejects.toThrow(/no column.*“authors”/);
    await expect(studyOf({ hold: 'authors', method: 'paper' })).rejects.toThrow(
      /share of abstracts/,
    );
  });

  test('gives no single figure without early years, as Estimate does', async () => {
    const study = await studyOf({ ...TWO, baseline: 'reference' });
    expect(answerOf(study)).toMatch(/no single figure/);
    expect(sharesTable(study).rows.map((row) => row[3])).toEqual(Array(10).fill(null));
    expect(differencesTable([gapOf(study)]).rows[0][3]).toBeNull();
  });

  test('sets one group against all the others, compared or not', async () => {
    const study = await studyOf({ only: ['Keen'], period: '2024' });
    const others = await studyOf({ newNames: { Wary: 'Others', New: 'Others' }, period: '2024' });
    expect(others.groups.map(({ name }) => name)).toEqual(['Keen', 'Others']);
    expect(gapOf(study).difference).toBeCloseTo(gapOf(others).difference, 6);
    expect(study.window.whole.documents).toBe(600 + 600 + 60);
    expect(answerOf(study)).toMatch(/^In 2024, Keen shows more LLM style than all the others, by/);
    expect(
      await gapOverChoices(library, await designOf({ only: ['Keen'] }), gapOf(study)),
    ).not.toEqual([]);
  });

  test('reads a window of years, at the same mix of years for all', async () => {
    const { window, period } = await studyOf({ period: '2022:2024', against: 'rest' });
    const [keen, fresh] = ['Keen', 'New'].map((name) =>
      window.standings.find((one) => one.name === name),
    );
    expect([window.label, period, keen.documents, fresh.documents]).toEqual([
      '2022:2024',
      '2024',
      1200,
      60,
    ]);
    expect(window.rest.find(({ a }) => a === 'New').unlikeDates).toBe(true);
    await expect(studyOf({ period: '2030:2031' })).rejects.toThrow(/no period/);
  });

  test('tells too few abstracts from likeness, draws no empty bar, and says what it would take', async () => {
    const study = await studyOf({ only: ['New', 'Wary'], by: 'month', period: '2024-06' });
    expect(findingIn(gapOf(study))).toBe('too few');
    expect(answerOf(study)).toMatch(/too few abstracts to compare/);
    expect(remedyOf(study)).toMatch(
      /takes at least about \d+ abstracts on each side, where there are 5\./,
    );
    expect(gapsFigure(study)).toBeNull();
  });

  test('keeps to years and to the values of a column, and says so in its title and methods', async () => {
    const study = await studyOf({ ...TWO, years: '2020:2024', keep: { authors: ['4'] } });
    expect(study.groups[0].estimate.periods[0]).toMatchObject({ label: '2020', documents: 480 });
    expect(studyTitle(study)).toBe(
      'LLM style in “journals” (2020 to 2024; number of authors: 4 authors), by group',
    );
    const paragraph = methodsParagraph({ study, profiles: [] }, '1');
    expect(paragraph).toContain('We left out 1,200 documents from other years.');
    expect(paragraph).toContain('We left out 2,460 documents with another number of authors.');
    await expect(studyOf({ keep: { authors: ['99'] } })).rejects.toThrow(/No abstract has “99”/);
  });

  test.each(['abstracts', 'calibrated'])('moves the dates of one group: %s', async (method) => {
    const study = await studyOf({
      ...TWO,
      method,
      words: 'books:1000',
      period: '2024',
      shifts: { Keen: -5 },
    });
    const sizes = study.groups.map(({ estimate }) => estimate.periods.at(-1).documents);
    expect(sizes).toEqual([7 * 50, 12 * 50]);
    expect(gapOf(study).unlikeDates).toBe(true);
    expect(answerOf(study)).toContain('January to July 2024');
    expect(studyWarnings(study)[0]).toMatch(/not from the same months/);

    const settings = resolveSettings({
      method,
      words: 'books:1000',
      by: 'year',
      groups: ['Keen'],
      shift: -5,
    });
    const alone = await estimateWithIntervals(library, 'journals', settings);
    expect(alone.periods).toEqual(study.groups[0].estimate.periods);
  });
});

const year = (label, llm, more = {}) => ({
  ...{ label: String(label), first: monthOf(label, 1), last: monthOf(label, 12) },
  ...{ llm, low: llm - 0.1, high: llm + 0.1, poorFit: false, nearCeiling: false, ...more },
});
const member = (name, periods, { corpus = 'one', last = Infinity } = {}) => ({
  ...{ name, corpus, settings: resolveSettings({}), estimate: { periods } },
  timing: Object.fromEntries(
    periods.map((p) => [p.label, { first: p.first, last: Math.min(p.last, last), mean: null }]),
  ),
});
function studyFrom(groups) {
  const margin = { down: 0.1, up: 0.1, systematic: 1 };
  const sides = groups.flatMap((member) =>
    standingsOf(member).map((standing) => ({ member, standing, margin })),
  );
  const differences = differencesOf(sides);
  const window = {
    ...sides[0].standing,
    standings: sides.map(({ standing }) => standing),
    pairs: differences,
  };
  return { groups, refused: [], column: 'group', against: 'pairs', differences, window };
}

test('shared errors cancel within a corpus, and more pairs widen the interval', () => {
  // R: qnorm(1 - 0.025 / c(1, 3, 276))
  expect([1, 3, 276].map((pairs) => simultaneous95(pairs).toFixed(3))).toEqual([
    '1.960',
    '2.394',
    '3.744',
  ]);
  const reach = (...corpora) =>
    studyFrom(corpora.map((corpus, i) => member(`${i}`, [year(2024, 0.5)], { corpus })))
      .differences[0].high;
  expect(reach('one', 'two')).toBeCloseTo(0.1 * Math.SQRT2);
  expect(reach('one', 'one')).toBeCloseTo(0.1);
  expect(reach('one', 'one', 'one')).toBeCloseTo((0.1 * 2.394) / 1.96);
});

test('a tie at the ceiling has no winner', () => {
  const capped = (name, llm) => member(name, [year(2024, llm, { nearCeiling: true })]);
  expect(answerOf(studyFrom([capped('A', 1), capped('B', 0.96)]))).toBe(
    'In 2024, A and B are at or near the ceiling, where they cannot be ranked.',
  );
});

test('the period that leads is the latest that all have, whole and well explained', () => {
  const years = [2021, 2023, 2024, 2025].map((label) => year(label, 0.2));
  const fairest = (...other) => fairestPeriod([member('A', years), member('B', ...other)]).label;
  expect(fairest(years)).toBe('2025');
  expect(fairest(years.slice(0, 2))).toBe('2023');
  expect(fairest(years, { corpus: 'two', last: monthOf(2025, 3) })).toBe('2024');
  const thin = years.map((own) => ({ ...own, documents: own.label === '2025' ? 10 : 100 }));
  expect(fairestPeriod([member('A', thin), member('B', thin)]).label).toBe('2024');
  expect(fairest(years.with(3, year(2025, 0.2, { poorFit: true })))).toBe('2024');
});

test('an interval that misses 0 never reads as reaching it', () => {
  expect(formatPointRange({ low: 0.0004, high: 0.101 })).toBe('0.04 to 10');
  expect(formatPointRange({ low: -0.2, high: -0.004 })).toBe('−20 to −0.4');
});

test('dates are named, and a bare year moves by whole years', () => {
  expect(['2024-03', '2024', ''].map((date) => shiftDate(date, -5))).toEqual([
    '2023-10',
    '2024',
    '',
  ]);
  expect([-6, 6].map((months) => shiftDate('2024', months))).toEqual(['2023', '2025']);
  expect(dateSentence({ dateColumn: 'DEP', dateMeaning: 'online' }, -5)).toBe(
    'Texts are dated by the online date (column “DEP”), moved 5 months earlier.',
  );
});

test('countries go by name, keep their code for scripts, and can be merged', () => {
  const values = namedValues('country', [
    ['CN', 5],
    ['DE', 3],
    ['FR', 2],
  ]);
  expect(values[0]).toMatchObject({ name: 'China', key: 'CN' });
  expect(renamed(values, { DE: 'Europe', France: 'Europe' })[1]).toMatchObject({
    name: 'Europe',
    parts: ['DE', 'FR'],
    documents: 5,
  });
});

test('more than four groups are set against the rest, and pairs have a limit', () => {
  const design = (count, against?) => {
    const values = namedValues(
      'group',
      Array.from({ length: count }, (_, i) => [`g${i}`, 1]),
    );
    return designStudy({
      corpora: [corpus],
      given: {},
      compares: true,
      by: { column: 'group', values },
      against,
    });
  };
  expect([4, 5, 620].map((count) => design(count).against)).toEqual(['pairs', 'rest', 'rest']);
  expect(() => design(51, 'pairs')).toThrow(/at most 50/);
});

test('a label is wrapped, and loses nothing', () => {
  const label =
    'Journal of Made-up Results A minus Journal of Made-up Results B, and Supercalifragilisticexpialidocious';
  const lines = wrapLabel(label, 140);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(21);
  expect(lines.join('').replaceAll(' ', '')).toBe(label.replaceAll(' ', ''));
});

test('a caveat on dates follows the claim that it weakens', async () => {
  const study = await studyOf({ against: 'rest', period: '2024' });
  const [keen, wary] = ['Keen', 'Wary'].map((name) =>
    study.window.rest.find(({ a }) => a === name),
  );
  const rest = [
    { ...keen, unlikeDates: true },
    { ...wary, difference: 0, low: -0.6, high: 0.6 },
  ];
  expect(answerOf({ ...study, window: { ...study.window, rest } })).toMatch(
    /than the others, but Keen has .* other months; for Wary, the interval is too wide to tell\.$/,
  );
});
