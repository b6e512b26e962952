import { describe, test } from 'vitest';
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { count, findTargets, planFetch } from '../../src/index.ts';
import { JOURNALS, madeUpArticles, NAMESAKE } from '../stand-ins/made-up-articles.ts';
import { failure, spentDay, timedOut, tooFast } from '../stand-ins/openalex.ts';
import { KEY } from '../stand-ins/server.ts';
import { abstractsIn, articles, connect, platform, SERVICES } from './fetching.ts';

describe.concurrent.each(['openalex', 'pubmed'])('%s', (service) => {
  const { exportOf, isPage, emptyPage } = SERVICES[service];
  const dropped = async (articles) =>
    abstractsIn((await count({ files: exportOf(articles) }, { platform })).bytes);

  test('without a key, a journal gives the counts of the same records in a file', async (t) => {
    const { standIn, fetch } = await connect(service, articles, t);
    const { bytes, fetched } = await fetch({ key: undefined });

    t.expect(await abstractsIn(bytes)).toEqual(await dropped(articles));
    t.expect(fetched).toMatchObject({ service, received: articles.length });
    t.expect(standIn.requests.some((url) => url.searchParams.has('cursor'))).toBe(false);
  });

  test('faulty replies and lost connections change nothing', async (t) => {
    const { standIn, fetch } = await connect(service, articles, t);
    let firstPage;
    const faults = [
      (url, answer) => (firstPage = answer(url)),
      () => firstPage,
      () => 'drop',
      () => emptyPage,
      (url, answer) => answer(url),
      () => failure(429, 'Rate limit exceeded', { 'retry-after': '0' }),
      () => failure(200, 'Backend failed', { 'retry-after': '0' }),
    ];
    standIn.interfere = (url, answer) => (isPage(url) ? faults.shift()?.(url, answer) : undefined);

    const { bytes } = await fetch();
    t.expect(faults).toEqual([]);
    t.expect(await abstractsIn(bytes)).toEqual(await dropped(articles));
  });

  test('a spent allowance gives no corpus, and the next try goes on from there', async (t) => {
    const { standIn, fetch } = await connect(service, articles, t);
    await fetch();
    const pages = () => standIn.requests.splice(0).filter(isPage).length;
    const whole = pages();
    let left = whole - 1;
    standIn.interfere = (url) =>
      isPage(url) && left-- <= 0 ? failure(429, 'Insufficient budget') : undefined;
    await t.expect(fetch()).rejects.toThrow(/allowance.*No corpus was made, but the counts of/);

    standIn.interfere = null;
    pages();
    const { bytes } = await fetch();
    t.expect(pages()).toBeLessThan(whole);
    t.expect(await abstractsIn(bytes)).toEqual(await dropped(articles));
  });

  test('a sample follows its seed, and the file records it but not the key', async (t) => {
    const { fetch } = await connect(service, articles, t);
    const draw = (seed) => fetch({ from: 2021, perYear: 50, seed });
    const [first, again, other] = [await draw(1), await draw(1), await draw(2)];

    const sample = await abstractsIn(first.bytes);
    t.expect(sample).toHaveLength(50);
    t.expect(await abstractsIn(again.bytes)).toEqual(sample);
    t.expect(await abstractsIn(other.bytes)).not.toEqual(sample);
    const content = JSON.stringify((await readFrequencyFile(first.bytes, 'made-up')).provenance);
    t.expect(content).toMatch(/random sample/);
    t.expect(content).not.toContain(KEY);
  });

  test('an update adds what is new, and counts nothing twice', async (t) => {
    const served = articles.filter(({ day }) => day < '2021-10');
    const { fetch } = await connect(service, served, t);
    const before = await fetch();
    served.splice(0, Infinity, ...articles);

    const update = new File([before.bytes], 'before');
    const { bytes, fetched } = await fetch({ update, query: undefined, from: undefined });
    t.expect(fetched.added).toBe(articles.filter(({ day }) => day >= '2021-10').length);
    const { description } = (await readFrequencyFile(bytes, 'made-up')).provenance;
    t.expect(description).toContain(`${fetched.added} abstracts were new`);
    t.expect(await abstractsIn(bytes)).toEqual(await dropped(articles));
  });

  test('early years join the journal of an export, with a warning', async (t) => {
    const { fetch } = await connect(service, articles, t);
    // One paper was online a year before the others.
    const later = exportOf(articles.filter(({ year }, i) => year === 2021 || i === 0));
    const earlyYears = new File([(await count({ files: later }, { platform })).bytes], 'later');

    const { bytes, warnings } = await fetch({ earlyYears, query: undefined, until: undefined });
    t.expect(await abstractsIn(bytes)).toEqual(await dropped(articles));
    t.expect(warnings.join()).toMatch(/Two sources may differ/);
  });

  test('an unclear name lists its matches, and several journals become groups', async (t) => {
    const letters = madeUpArticles({ journal: 1, firstYear: 2021, lastYear: 2021, perMonth: 3 });
    const { access, fetch } = await connect(service, [...articles, ...letters], t);
    await t.expect(fetch({ query: 'made' })).rejects.toThrow(/several matches[^]*0000-0035/);

    const { matches } = await findTargets({ ...access, query: 'made' });
    const { bytes } = await fetch({ query: matches, from: 2021, perYear: 40 });
    const { group } = await (await readFrequencyFile(bytes, 'made-up')).records();
    t.expect(group.levels.filter(Boolean).sort()).toEqual(JOURNALS.map(({ name }) => name));
  });

  test('two journals of one name show their sizes, and stay two groups', async (t) => {
    const namesake = madeUpArticles({ journal: 2, firstYear: 2021, lastYear: 2021, perMonth: 3 });
    const { access, fetch } = await connect(service, [...articles, ...namesake], t);
    const query = NAMESAKE.name;
    await t.expect(fetch({ query })).rejects.toThrow(/0000-0019 .*480 records[^]*103 .*36 records/);

    const { matches } = await findTargets({ ...access, query });
    t.expect(matches.map(({ size }) => size)).toEqual([480, 36]);
    const { bytes } = await fetch({ query: matches, from: 2021, perYear: 40 });
    const { group } = await (await readFrequencyFile(bytes, 'made-up')).records();
    t.expect(group.levels.filter(Boolean).sort()).toEqual([
      `${query} (0000-0019)`,
      `${query} (${matches[1].id})`,
    ]);
  });

  test('errata are neither planned nor fetched', async (t) => {
    const served = articles.map((one, i) => (i % 4 ? one : { ...one, type: 'erratum' }));
    const { fetch } = await connect(service, served, t);
    const { fetched } = await fetch({ until: 2020 });
    t.expect(fetched).toMatchObject({ received: 180, strata: [{ articles: 180, size: 180 }] });
  });

  test('the plan warns when the share with an abstract changes', async (t) => {
    const hasAbstract = (year, i) => year === 2020 || i % 4 === 0;
    const patchy = madeUpArticles({ firstYear: 2020, lastYear: 2021, perMonth: 10, hasAbstract });
    const { standIn, request } = await connect(service, patchy, t);
    const { warnings, suggestsPubMed } = await planFetch(request);

    t.expect(warnings.join()).toMatch(/changes from 100% in 2020 to 2\d% in 2021/);
    t.expect(suggestsPubMed).toBe(service === 'openalex');
    t.expect(standIn.requests.filter(isPage)).toEqual([]);
  });
});

test.concurrent('a wrong key is named as the cause, and is not repeated', async (t) => {
  const { fetch } = await connect('openalex', articles, t);
  const { message } = await fetch({ key: 'wrong-key' }).catch((error) => error);
  t.expect(message).toMatch(/did not accept the key/);
  t.expect(message).not.toContain('wrong-key');
});

test.concurrent('padded dates count as years, and records keep their covariates', async (t) => {
  const { fetch } = await connect('openalex', articles, t);
  const file = await readFrequencyFile((await fetch({ from: 2021 })).bytes, 'made-up');
  const { period, covariates } = await file.records();

  const yearOnly = period.codes.filter((code) => period.levels[code] === '2021');
  t.expect(yearOnly).toHaveLength(24);
  t.expect(covariates.country.levels.filter(Boolean).sort()).toEqual(['DE', 'JP', 'US']);
  t.expect(covariates.authors.levels.length).toBeGreaterThan(2);
});

test.concurrent("a year beyond PubMed's 9,999 ids is sampled from all its months", async (t) => {
  const year = articles.filter(({ year, printYear }) => year === 2021 && printYear === 2021);
  const many = Array.from({ length: 12_000 }, (_, i) => {
    const article = year[Math.floor((i * year.length) / 12_000)];
    const abstract = `${article.abstract} It is number ${i}.`;
    return { ...article, id: String(i + 1), doi: `10.5555/many.${i}`, abstract };
  });
  const { fetch } = await connect('pubmed', many, t);
  const { bytes } = await fetch({ from: 2021, perYear: 200 });

  const { size, period } = await (await readFrequencyFile(bytes, 'made-up')).records();
  t.expect(size).toBe(200);
  t.expect(period.levels).toEqual(t.expect.arrayContaining(['2021-01', '2021-12']));
});

describe.concurrent('what OpenAlex answers', () => {
  const { isPage } = SERVICES.openalex;

  test('a pause of a second is waited out', async (t) => {
    const { standIn, fetch } = await connect('openalex', articles, t);
    const pauses = [tooFast(1)];
    standIn.interfere = (url) => (isPage(url) ? pauses.pop() : undefined);
    const details = [];
    const { fetched } = await fetch({}, { onProgress: ({ detail }) => details.push(detail) });
    t.expect(details).toContain('OpenAlex asks for a pause. Trying again in 1 s.');
    t.expect(fetched.received).toBe(480);
  });

  test.for([
    [spentDay(), /Today's allowance at OpenAlex is spent/],
    [spentDay({ message: 'Insufficient budget for this.' }), /allowance at OpenAlex is spent/],
    [tooFast(600), /go on in 10 minutes/],
  ])('a refusal is named for what it is (%#)', async ([reply, message], t) => {
    const { standIn, fetch } = await connect('openalex', articles, t);
    standIn.interfere = () => reply;
    await t.expect(fetch()).rejects.toThrow(message);
  });

  test('counts and pages that timed out are asked for again', async (t) => {
    const { standIn, fetch } = await connect('openalex', articles, t);
    const seen = new Set();
    standIn.interfere = (url, answer) =>
      url.pathname === '/works' && !seen.has(url.href) && seen.add(url.href)
        ? timedOut(answer(url))
        : undefined;
    const { fetched } = await fetch({ from: 2021 });
    t.expect(fetched).toMatchObject({ received: 240, strata: [{ articles: 240, size: 240 }] });
  });

  test.for([
    [{}, ['article', 'conference paper', 'preprint', 'review']],
    [{ kind: 'search', query: 'part' }, ['article', 'conference paper', 'review']],
    [{ kind: 'institution', query: 'Made-up' }, ['article', 'conference paper', 'review']],
    [{ kind: 'country', query: 'Japan' }, ['article', 'conference paper', 'review']],
  ])('only papers are fetched for %j', async ([query, papers], t) => {
    const types = 'article review conference-paper preprint erratum conference-abstract paratext';
    const served = articles.map((one, i) => ({ ...one, type: types.split(' ')[i % 7] }));
    const { fetch } = await connect('openalex', served, t);
    const { bytes, fetched } = await fetch({ ...query, from: 2021 });
    const { size, covariates } = await (await readFrequencyFile(bytes, 'made-up')).records();
    t.expect(covariates.type.levels.filter(Boolean).sort()).toEqual(papers);
    t.expect(size).toBe(fetched.received);
  });

  test('a journal without an ISSN is found by its id', async (t) => {
    const namesake = madeUpArticles({ journal: 2, firstYear: 2021, lastYear: 2021, perMonth: 3 });
    const { fetch } = await connect('openalex', [...articles, ...namesake], t);
    t.expect((await fetch({ query: 'S103' })).fetched.received).toBe(36);
  });

  test.for([
    [{}, 1],
    [{ kind: 'search', query: 'part' }, 10],
  ])('the sample suits what is left of the allowance for %j', async ([query, cost], t) => {
    const many = madeUpArticles({ firstYear: 2020, lastYear: 2021, perMonth: 50 });
    const { standIn, request, fetch } = await connect('openalex', many, t);
    const keyless = { ...request, ...query, key: undefined };
    const planWith = (pages) => {
      standIn.credits.keyless = cost * pages;
      return planFetch(keyless);
    };
    t.expect(await planWith(100)).toMatchObject({ plan: { perYear: 10_000 } });
    t.expect((await planWith(5)).warnings.join()).toMatch(
      /pays for 3 pages, and this fetch needs 4/,
    );
    t.expect((await planWith(10)).warnings.join()).toMatch(/8 pages, so .* cut to 300/);

    standIn.credits.keyless = cost * 10;
    const { fetched, warnings } = await fetch(keyless);
    t.expect(fetched.received).toBe(600);
    t.expect(warnings.join()).not.toMatch(/allowance/);
  });
});

describe.concurrent('what PubMed does not know', () => {
  const TITLES = ['On quiet rivers', 'On rivers that are quiet', 'On rivers', 'On hills'];
  const served = articles.map((one, i) => ({ ...one, title: `${TITLES[i % 4]}, part ${i}` }));
  const search = (query) => ({ kind: 'search', query, until: 2020 });

  test.for(['"quiet rivers"[tiab]', '"Quiet Rivers"'])('%s is not split', async (query, t) => {
    const { fetch } = await connect('pubmed', served, t);
    const { bytes, fetched } = await fetch(search(query));
    t.expect(fetched.received).toBe(60);
    const { caveats } = (await readFrequencyFile(bytes, 'made-up')).provenance;
    t.expect(caveats).toMatch(/does not know a phrase.*side by side: "quiet rivers"\[tiab:~0\]/i);
  });

  test.for([
    ['rivers AND qwzx', /does not know “qwzx”, and answered the search without it/],
    ['rivers[titel]', /has no field “titel”/],
    ['"quiet rivers"[all]', /does not know the phrase “quiet rivers”.*broader/],
  ])('%s is said to be answered otherwise', async ([query, warning], t) => {
    const { request } = await connect('pubmed', served, t);
    const { warnings, caveats } = await planFetch({ ...request, ...search(query) });
    t.expect(warnings.join()).toMatch(warning);
    t.expect(caveats.join()).toMatch(warning);
  });

  test('an institution’s words must stand side by side', async (t) => {
    const { request } = await connect('pubmed', served, t);
    const sizeOf = async (query) =>
      (await planFetch({ ...request, until: 2020, kind: 'institution', query })).plan.strata[0]
        .size;
    t.expect(await sizeOf('University, Japan')).toBe(180);
    t.expect(await sizeOf('Japan University')).toBe(0);
  });

  test('an unknown ISSN is refused, but one of a country’s names may be unknown', async (t) => {
    const { request, fetch } = await connect('pubmed', served, t);
    await t.expect(fetch({ query: '0000-0043' })).rejects.toThrow(/does not know “0000-0043”/);
    const { plan, warnings } = await planFetch({ ...request, kind: 'country', query: 'US' });
    t.expect([plan.strata[0].size > 0, warnings]).toEqual([true, []]);
  });
});
