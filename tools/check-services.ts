// Asks the live services for a few small things, to see that they still behave as we expect.
// Usage: npm run check:services [-- SERVICE [ADDRESS [ISSN NAME]]]
import assert from 'node:assert/strict';
import { SERVICE_NAMES } from '../src/corpus/fetch/service.ts';
import { SERVICES } from '../src/corpus/fetch/services.ts';
import { fetchCorpus, findTargets, planFetch } from '../src/index.ts';
import { explain } from '../src/problem.ts';

const [only, serviceUrl, issn = '1932-6203', name = 'PLOS ONE'] = process.argv.slice(2);
/** More than a page in each service. */
const SAMPLE = 210;

for (const service of SERVICE_NAMES.filter((service) => service === (only ?? service))) {
  const access = { service, serviceUrl };
  const year = { ...access, from: 2021, until: 2021 };
  const { label, url } = SERVICES[service];

  const checks: Record<string, () => Promise<void>> = {
    async 'lets web pages read its replies'() {
      const path =
        service === 'openalex' ? `sources/issn:${issn}` : 'esearch.fcgi?db=pubmed&term=test';
      const reply = await fetch(`${serviceUrl ?? url}/${path}`, {
        headers: { origin: 'https://example.org' },
      });
      assert.ok(reply.headers.get('access-control-allow-origin'), 'no Access-Control-Allow-Origin');
    },
    async 'finds a journal by its name and by its ISSN'() {
      const [journal] = (await findTargets({ ...access, query: issn })).matches;
      const { matches } = await findTargets({ ...access, query: name });
      assert.ok(
        matches.some(({ id }) => id === journal?.id),
        'the two do not agree',
      );
    },
    async 'counts a country, an institution and a search'() {
      const [institution] = (
        await findTargets({ ...access, kind: 'institution', query: 'University' })
      ).matches;
      for (const [kind, query] of [
        ['country', 'Japan'],
        ['institution', institution],
        ['search', 'models'],
      ] as const) {
        const [{ articles, abstracts }] = (await planFetch({ ...year, kind, query })).plan.strata;
        assert.ok(abstracts > 0 && abstracts <= articles, `${kind}: ${abstracts} of ${articles}`);
      }
    },
    async 'gives the size of each match'() {
      const { matches } = await findTargets({ ...access, query: name });
      assert.ok(matches.length < 2 || matches.some(({ size }) => size), 'no match has a size');
    },
    ...(service === 'openalex' && {
      async 'says what is left of the allowance'() {
        const reply = await fetch(`${serviceUrl ?? url}/works?filter=has_abstract:true&per_page=1`);
        assert.match(reply.headers.get('x-ratelimit-remaining') ?? '', /^\d+$/);
      },
    }),
    ...(service === 'pubmed' && {
      async 'says that it does not know a phrase'() {
        const query = '"models quibbling sideways"[tiab]';
        const { warnings } = await planFetch({ ...year, kind: 'search', query });
        assert.match(warnings.join(), /does not know/);
      },
    }),
    async 'pages through a sample without a key, and draws the same one straight afterwards'() {
      const draw = async () =>
        (await fetchCorpus({ ...year, query: issn, perYear: SAMPLE })).report;
      const [first, second] = [await draw(), await draw()];
      assert.equal(first?.records, SAMPLE);
      assert.ok(first.documents > 0.9 * SAMPLE, `only ${first.documents} abstracts were counted`);
      assert.equal(first.tokens, second?.tokens);
    },
  };

  for (const [claim, check] of Object.entries(checks)) {
    const failure = await check().then(() => null, explain);
    console.log(failure ? `FAILED  ${label} ${claim}: ${failure}` : `ok      ${label} ${claim}`);
    if (failure) process.exitCode = 1;
  }
}
