import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { caveatsOf } from '../../src/corpus/fetch/caveats.ts';
import { summarize } from '../../src/counts/corpus-summary.ts';
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { count } from '../../src/index.ts';
import { fileFetchStore } from '../../src/platform/node/fetch-store.ts';
import { asJsonLines } from '../made-up.ts';
import { JOURNALS, madeUpArticles } from '../stand-ins/made-up-articles.ts';
import { spentDay } from '../stand-ins/openalex.ts';
import { abstractsIn, articles, connect, platform, SERVICES } from './fetching.ts';

const fileOf = ({ bytes }) => new File([bytes], 'corpus');
const summaryOf = async ({ bytes }) => summarize(await readFrequencyFile(bytes, 'made-up'));
const caveatsIn = async (result) => caveatsOf(await summaryOf(result)).join('\n');
const update = (result) => ({ update: fileOf(result), query: undefined, from: undefined });
const earlyYears = (result) => ({ earlyYears: fileOf(result), query: undefined, until: undefined });
const counted = (...files) => count({ files }, { platform });

/** The number of abstracts by "YEAR GROUP", or by the year and the value of a covariate. */
async function sizesIn({ bytes }, covariate?) {
  const { period, group, covariates } = await (await readFrequencyFile(bytes, 'made-up')).records();
  const { levels, codes } = covariate ? covariates[covariate] : group;
  const sizes = {};
  period.codes.forEach((code, i) => {
    const key = `${period.levels[code].slice(0, 4)} ${levels[codes[i]]}`;
    sizes[key] = (sizes[key] ?? 0) + 1;
  });
  return sizes;
}

const [RESULTS, LETTERS] = JOURNALS.map(({ name }) => name);
/** All are printed in the year in which they were online. */
const inOneYear = (list) => list.map((one) => ({ ...one, printYear: one.year }));
const results = inOneYear(articles);
const letters = inOneYear(
  madeUpArticles({ journal: 1, firstYear: 2020, lastYear: 2021, perMonth: 5 }),
);

/** A made-up export of 2021 in the layout of Web of Science, which is grouped by category. */
function exportWith(categoryOf, list = [...results, ...letters]) {
  const rows = list
    .filter(({ year }) => year === 2021)
    .map((one, i) => ({
      'Article Title': one.title,
      'Source Title': one.journal.name.toUpperCase(),
      'Publication Year': one.year,
      Abstract: one.abstract,
      'WoS Categories': categoryOf(one.journal.name, i),
    }));
  return counted(new File([asJsonLines(rows)], 'export.jsonl'));
}

describe.concurrent.each(['openalex', 'pubmed'])('%s', (service) => {
  test.for([
    ['fetched whole', 2020, '2021-03'],
    ['sampled', 2020, '2021-08'],
    ['all of the corpus', 2021, '2021-03'],
  ])('an update keeps to the cap in a year that was %s', async ([, from, until], t) => {
    const { fetch } = await connect(service, results, t);
    const before = await fetch({ from, until, perYear: 100 });
    const after = await fetch(update(before));

    const anew = await fetch({ from, perYear: 100 });
    t.expect(await abstractsIn(after.bytes)).toEqual(await abstractsIn(anew.bytes));
    const [was, is] = [await summaryOf(before), await summaryOf(after)];
    t.expect(is.documents).toBe(100 * (2022 - from));
    t.expect(after.fetched.added).toBe(is.documents - was.documents);
    t.expect(is.description).toMatch(/A new sample took the place of the \d+ abstracts/);
    t.expect((await fetch(update(after))).fetched).toBeNull();
  });

  test('early years join their journal’s category, and keep their journal', async (t) => {
    const { fetch } = await connect(service, [...results, ...letters], t);
    const base = await exportWith((journal) => (journal === RESULTS ? 'Optics' : 'Acoustics'));
    const grown = await fetch(earlyYears(base));

    const sizes = (first, second) => ({
      ...{ [`2020 ${first}`]: 240, [`2021 ${first}`]: 240 },
      ...{ [`2020 ${second}`]: 60, [`2021 ${second}`]: 60 },
    });
    t.expect(await sizesIn(grown)).toEqual(sizes('Optics', 'Acoustics'));
    t.expect(await sizesIn(grown, 'journal')).toEqual(
      sizes(RESULTS.toUpperCase(), LETTERS.toUpperCase()),
    );
    t.expect((await summaryOf(grown)).groups).toEqual([
      { name: 'Optics', documents: 480 },
      { name: 'Acoustics', documents: 120 },
    ]);
    t.expect(await caveatsIn(grown)).not.toMatch(/groups of their own|cover only/);
  });
});

describe.concurrent('updates', () => {
  test('a year is sampled anew each time, for all its journals, also after a stop', async (t) => {
    const { standIn, fetch } = await connect('openalex', [...results, ...letters], t);
    const query = JOURNALS.map(({ issns }) => issns[0]);
    const first = await fetch({ query, until: '2021-02', perYear: 100 });
    const second = await fetch({ ...update(first), until: '2021-08' });

    standIn.interfere = (url) =>
      url.searchParams.has('page') && url.search.includes('S102') ? spentDay() : undefined;
    await t.expect(fetch(update(second))).rejects.toThrow(/counts of 100 of 160/);
    standIn.interfere = null;
    const third = await fetch(update(second));

    const anew = await fetch({ query, perYear: 100 });
    t.expect(await abstractsIn(third.bytes)).toEqual(await abstractsIn(anew.bytes));
    t.expect(third.fetched.added).toBe(320 - (await summaryOf(second)).documents);
  });

  test('records that an update skipped as repeats do not pass for added files', async (t) => {
    const { fetch } = await connect('openalex', results, t);
    const first = await fetch({ until: '2021-02', perYear: 100 });
    const second = await fetch({ ...update(first), until: '2021-03' });
    t.expect(second.fetched.added).toBe(second.fetched.received - first.fetched.strata[1].size);
    t.expect((await summaryOf(await fetch(update(second)))).documents).toBe(200);
  });

  test('an abstract that was added from a file is never taken out', async (t) => {
    const { fetch } = await connect('openalex', results, t);
    const own = SERVICES.openalex.exportOf(letters.slice(-1));
    const before = await counted(fileOf(await fetch({ until: '2021-06', perYear: 100 })), own);
    const after = await fetch(update(before));

    const kept = await abstractsIn(before.bytes);
    t.expect(await abstractsIn(after.bytes)).toEqual(t.expect.arrayContaining(kept));
    // The 108 abstracts of July to December, at the rate of 100 in 240.
    t.expect(after.fetched.added).toBe(45);
    t.expect(await caveatsIn(after)).toMatch(/2021 could not be sampled anew/);
  });
});

describe.concurrent('early years', () => {
  test('a journal that is spread over categories is said to join none', async (t) => {
    const { fetch } = await connect('openalex', [...results, ...letters], t);
    const base = await exportWith((journal, i) =>
      journal === RESULTS && i % 3 ? 'Optics' : 'Acoustics',
    );
    const grown = await fetch(earlyYears(base));
    const name = RESULTS.toUpperCase();
    t.expect(await sizesIn(grown)).toMatchObject({ [`2020 ${name}`]: 240, '2020 Acoustics': 60 });
    t.expect(await caveatsIn(grown)).toContain(`of “${name}” have groups of their own`);
  });

  test('a journal that the user names joins its category too', async (t) => {
    const { fetch } = await connect('openalex', [...results, ...letters], t);
    const base = await exportWith((journal) => (journal === RESULTS ? 'Optics' : 'Acoustics'));
    const grown = await fetch({ ...earlyYears(base), query: LETTERS });
    t.expect(await sizesIn(grown)).toMatchObject({ '2020 Acoustics': 60 });
    t.expect(await caveatsIn(grown)).toMatch(/cover only .* 20% of the abstracts/);
  });

  test('a category is not looked up as a journal', async (t) => {
    const { standIn, fetch } = await connect('openalex', [...results, ...letters], t);
    const rows = results
      .slice(240)
      .map(({ abstract, day }) => ({ abstract, date: day, category: LETTERS }));
    const base = await counted(new File([asJsonLines(rows)], 'export.jsonl'));
    await t.expect(fetch(earlyYears(base))).rejects.toThrow(/give the journals yourself/);
    t.expect(standIn.requests).toEqual([]);
  });

  test('those of a country are of that country, not of its journals', async (t) => {
    const { fetch } = await connect('openalex', results, t);
    const country = { kind: 'country', query: 'Japan' };
    const grown = await fetch(earlyYears(await fetch({ ...country, from: 2021 })));
    t.expect(await abstractsIn(grown.bytes)).toEqual(
      await abstractsIn((await fetch(country)).bytes),
    );
    t.expect(await caveatsIn(grown)).toBe('');
  });

  test('the first year of a long corpus is refused as an early year', async (t) => {
    const long = madeUpArticles({ firstYear: 2015, perMonth: 2 });
    const { fetch } = await connect('openalex', long, t);
    const base = await counted(SERVICES.openalex.exportOf(long));
    await t
      .expect(fetch({ ...earlyYears(base), from: 2015 }))
      .rejects.toThrow(/already starts in 2015-01.*choose an earlier first year/);
  });

  test('a fetch that adds nothing does not pass for one that did', async (t) => {
    const served = results.filter(({ year }, i) => year === 2021 || i === 0);
    const { fetch } = await connect('openalex', served, t);
    const base = await counted(SERVICES.openalex.exportOf(served));
    await t.expect(fetch(earlyYears(base))).rejects.toThrow(/No early years were added/);
  });
});

describe.concurrent('caveats', () => {
  const years = { firstYear: 2021, lastYear: 2022, perMonth: 5 };

  test('no early years are missed once they are added, by a fetch or from a file', async (t) => {
    const served = madeUpArticles(years);
    const { fetch } = await connect('openalex', served, t);
    const late = await fetch({ from: 2022, until: 2022 });
    t.expect(late.warnings.join()).toMatch(/no abstracts from before 2022/);

    const fetched = await fetch(earlyYears(late));
    t.expect([fetched.fetched.added, fetched.warnings, await caveatsIn(fetched)]).toEqual([
      60,
      [],
      '',
    ]);
    t.expect(await caveatsIn(await counted(fileOf(late), SERVICES.openalex.exportOf(served)))).toBe(
      '',
    );
  });

  test('the share with an abstract is compared over all fetches', async (t) => {
    const hasAbstract = (year, i) => year === 2021 || i % 2 === 0;
    const { fetch } = await connect('openalex', madeUpArticles({ ...years, hasAbstract }), t);
    const late = await fetch({ from: 2022, until: 2022 });
    t.expect(await caveatsIn(late)).toMatch(/for only 50% of the articles/);
    t.expect((await summaryOf(late)).caveats).toBeUndefined();

    const caveats = await caveatsIn(await fetch(earlyYears(late)));
    t.expect(caveats).toMatch(/changes from 100% in 2021 to 50% in 2022/);
    t.expect(caveats).not.toMatch(/for only/);
  });

  test('what one service lacked is no longer missed once the other gave it', async (t) => {
    const served = madeUpArticles(years);
    const first = await connect('openalex', served.slice(60), t);
    const late = await first.fetch({ from: 2021, until: 2022 });
    t.expect(await caveatsIn(late)).toMatch(/OpenAlex has no abstracts from 2021-01-01/);

    const second = await connect('pubmed', served, t);
    const caveats = await caveatsIn(await second.fetch({ ...earlyYears(late), from: 2021 }));
    t.expect(caveats).toMatch(/come from PubMed, and the later ones from another source/);
    t.expect(caveats).not.toMatch(/has no abstracts/);
  });

  test('the outdated sentences of an older file are dropped, and its others stay', async (t) => {
    const { fetch } = await connect('openalex', results, t);
    const { fetches } = await summaryOf(await fetch({ perYear: 20 }));
    const lasting = 'OpenAlex did not send 2 records that it had listed.';
    const stored = [
      `${RESULTS}: there are no abstracts from before 2022 here, so it has no baseline of its own.`,
      `${RESULTS}: OpenAlex has an abstract for only 50% of the articles, and these may not be typical of the rest.`,
      `${RESULTS}: the share of articles with an abstract in OpenAlex changes from 90% in 2022 to 20% in 2023. A change in which articles are included can be mistaken for a change of style.`,
      `${RESULTS}: OpenAlex has no articles in these years.`,
      'The abstracts up to 2021-12-31 come from OpenAlex, and the later ones from another source. Two sources may differ in which articles they hold and how they word them, which can be mistaken for a change of style.',
      lasting,
    ];
    t.expect(caveatsOf({ fetches, caveats: stored.join('\n') })).toEqual([lasting]);
    t.expect(caveatsOf({ caveats: stored.join('\n') })).toEqual(stored);
  });
});

test('a fetch leaves another’s unfinished file as it is', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'etascope-fetch-'));
  t.onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, 'out.unfinished');
  const fetchStore = fileFetchStore(() => path);
  const options = { platform: { ...platform, fetchStore } };
  const { standIn, fetch } = await connect('openalex', results, t);

  standIn.interfere = (url) => (url.searchParams.get('page') === '2' ? spentDay() : undefined);
  await expect(fetch({}, options)).rejects.toThrow(/counts of 100 of 480/);
  const kept = await readFile(path, 'utf8');
  standIn.interfere = null;
  await expect(fetch({ from: 2021 }, options)).rejects.toThrow(/another, unfinished fetch.*--out/);
  await fetchStore.remove('another');
  expect(await readFile(path, 'utf8')).toBe(kept);
  expect((await fetch({}, options)).fetched.received).toBe(480);
});
