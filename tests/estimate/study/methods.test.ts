import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runStudy } from '../../../src/engine/study.ts';
import { describeRange, monthOf, parseRange } from '../../../src/calendar/periods.ts';
import { methodsParagraph } from '../../../src/report/wording/methods-paragraph.ts';
import { studySettings } from '../../../src/report/wording/study-settings.ts';
import { designOf, library, rows } from './made-up-study.ts';

const PROFILES = ['GPT-3.5/polish', 'GPT-4.1/polish', 'Claude 2026/long'];
const infos = await library.profileInfos();
const sometimes = (value) => fc.constantFrom(undefined, undefined, value);

const requests = fc
  .record({
    method: fc.constantFrom('abstracts', 'calibrated', 'paper'),
    by: fc.constantFrom('year', 'quarter'),
    baseline: fc.constantFrom('2015:2021', '2019-01:2022-06'),
    baselineCorpus: sometimes('lender'),
    words: fc.constantFrom('books:300', 'books:500'),
    minCount: fc.constantFrom(3, 10),
    exclude: sometimes(['via']),
    profiles: fc.subarray(PROFILES, { minLength: 1 }),
    bounds: fc.dictionary(fc.constantFrom(...PROFILES), fc.constant([0, 0.3]), { maxKeys: 2 }),
    holdBeforeRelease: fc.boolean(),
    shifts: sometimes({ Keen: -3 }),
    only: sometimes(['Keen', 'Wary']),
    hold: fc.constantFrom(undefined, 'authors'),
  })
  .map((given) => (given.method === 'abstracts' ? given : { ...given, hold: undefined }));

/** Each sentence that a paragraph may hold, and whether it must. Worked out from the request alone. */
function claimsOf(given, { groups: [{ estimate }] }): [RegExp, boolean][] {
  const { method, by, exclude, profiles, bounds, minCount, words } = given;
  const isSplit = method !== 'abstracts';
  const baselineCorpus = isSplit && given.baselineCorpus;
  const bounded = Object.keys(bounds).filter((id) => isSplit && profiles.includes(id));
  const held = isSplit && given.holdBeforeRelease;
  const baseline = parseRange(given.baseline);
  // The journals start in 2019, and their last whole period within the range ends the trend.
  const months = { year: 12, quarter: 3 }[by];
  const fitted = {
    first: monthOf(2019, 1) + (baselineCorpus ? 0 : (given.shifts?.Keen ?? 0)),
    last: baseline.last - (isSplit ? (baseline.last + 1) % months : 0),
  };
  fitted.first = Math.max(fitted.first, baseline.first);
  const top = Number(words.slice(6)).toLocaleString('en');
  const all = (items, tail = '') => items.map((item) => `(?=.*${item}${tail})`).join('');
  const { placebo } = estimate;
  return [
    [RegExp(`estimated the share of ${isSplit ? 'words' : 'abstracts'} in .*by ${by}`), true],
    [/counted without cleaning/, true],
    [
      /^Each abstract of at least|^Its direction came|^Human scores were|^The share is the weight/,
      !isSplit,
    ],
    [RegExp(`${profiles.length} profiles? of how a model edits text ${all(profiles)}`), true],
    [/^The 95% intervals cover sampling, the human level/, !isSplit],
    [/^Each period's word frequencies|^\(2026\), as a mixture/, isSplit],
    [/calibrated estimator|profile-likelihood/, method === 'calibrated'],
    [/constrained least squares|^A word was expected|^This gives no interval/, method === 'paper'],
    [
      RegExp(
        `^Of the ${top} commonest.* ${minCount} times .*${exclude ? '“via”' : '(together|profile)'}, which left ${estimate.words} words`,
      ),
      true,
    ],
    [
      RegExp(`^Shares were bounded: ${all(bounded)}([^%]+0% to 30%){${bounded.length}}\\.$`),
      bounded.length > 0,
    ],
    [/held at 0 (only )?before/, held],
    [
      RegExp(
        `came from ${baselineCorpus ? 'the texts of journals from' : '.* own texts of'} ${describeRange(fitted)}\\.$`,
      ),
      true,
    ],
    [/baseline .*is borrowed/, Boolean(baselineCorpus)],
    [/^The shares measure resemblance/, true],
    ...(placebo
      ? [
          [RegExp(`we read the text of ${describeRange(placebo)}, from before ChatGPT`), true],
          [/baseline fitted again/, !baselineCorpus && baseline.last >= placebo.first],
          [/bounds lifted/, bounded.length > 0],
          [/no model held/, held],
          [
            RegExp(
              `placebo, whose .* ${(100 * placebo.llm).toFixed(placebo.low === undefined ? 1 : 0)}%`,
            ),
            true,
          ],
        ]
      : [[/No placebo check is possible/, true]]),
  ];
}

function studyClaims(given, { groups, refused, window }): [RegExp, boolean][] {
  const sizeOf = (name) => rows.filter(({ category }) => category === name).length;
  const sized = groups.map(
    ({ name }) => `${name} \\(${sizeOf(name).toLocaleString('en')} documents\\)`,
  );
  const any = (flag) =>
    groups.some(({ estimate }) => estimate.periods.some((p) => p[flag] && !p.rangeOnly));
  const pairs = window.pairs[0].comparisons;
  const hasIntervals = given.method !== 'paper';
  const errors =
    given.baselineCorpus && given.method !== 'abstracts' ? 'as independent' : 'to correlate';
  return [
    [RegExp(`groups: ${sized.join('(,| and) ')}\\.$`), true],
    [/^We did not compare 1 other group \(60 documents\)/, Boolean(given.only)],
    [/^No estimate was possible for New\./, refused.length > 0],
    [/^Texts (are dated by|have the dates)|^A text is written months before/, true],
    [/^Dates were moved: Keen 3 months earlier/, Boolean(given.shifts)],
    [/^The mix of team sizes was held fixed/, Boolean(given.hold)],
    // Only New lacks large teams.
    [/^This left out \d/, Boolean(given.hold) && groups.length === 3],
    [RegExp(`^The 95% interval of each difference.*${errors}`), hasIntervals],
    [/^Differences .* have no intervals/, !hasIntervals],
    [RegExp(`Bonferroni, ${pairs}\\)`), hasIntervals && pairs > 1],

    [/^The comparison is of/, window.label.includes(':')],
    [/word use poorly/, any('poorFit')],
    [/at or near the ceiling/, any('nearCeiling')],
  ];
}

/** Every claim is made exactly if it is true, and every sentence is one of the claims. */
function expectTrue(paragraph, claims, others?) {
  const sentences = paragraph.split(/(?<=\.)\s+(?=[A-Z])/);
  for (const [claim, isTrue] of claims) {
    const own = sentences.filter((sentence) => !others?.test(sentence));
    expect(
      own.some((sentence) => claim.test(sentence)),
      `${claim} in: ${paragraph}`,
    ).toBe(isTrue);
  }
  const known = [...claims.filter(([, isTrue]) => isTrue).map(([claim]) => claim), others ?? /^$/];
  expect(sentences.filter((sentence) => !known.some((claim) => claim.test(sentence)))).toEqual([]);
}

test('every sentence of the methods is true of the settings', { timeout: 60_000 }, async () => {
  const property = fc.asyncProperty(requests, async (given) => {
    const study = await runStudy(library, await designOf(given));
    fc.pre(study.groups.length > 1);
    const profiles = infos.filter(
      ({ id, field }) => field === 'abstract' && given.profiles.includes(id),
    );
    const claims = claimsOf(given, study);
    const paragraph = methodsParagraph({ study, profiles }, '1');
    // The claims on the placebo are those of the first group, and the others may have their own.
    const ofOthers = /^For (?!Keen).*: (As a placebo|No placebo|The \w+ expected)/;
    expectTrue(paragraph, [...claims, ...studyClaims(given, study)], ofOthers);

    const listed = new Map(studySettings({ study }));
    expect((listed.get('Bounds on η') ?? 'none') !== 'none').toBe(
      paragraph.includes('were bounded'),
    );

    // A single estimate is a study of one.
    const [{ estimate }] = study.groups;
    const alone = {
      ...study,
      groups: study.groups.slice(0, 1),
      refused: [],
      differences: [],
      window: { ...study.window, pairs: [], last: study.window.first + 11 },
    };
    const single = methodsParagraph(
      { study: { ...alone, column: undefined, hold: undefined, uncompared: undefined }, profiles },
      '1',
    );
    expectTrue(single, [
      ...claims,
      [/^Texts (are dated|have the dates)/, true],
      [/^Dates were moved/, Boolean(given.shifts)],

      [/word use poorly/, estimate.periods.some((p) => p.poorFit && !p.rangeOnly)],
      [/near the ceiling/, estimate.periods.some((p) => p.nearCeiling && !p.rangeOnly)],
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
});
