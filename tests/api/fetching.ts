/** What the tests of fetching share. */
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { fetchCorpus } from '../../src/index.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { asJsonLines } from '../made-up.ts';
import { JOURNALS, madeUpArticles } from '../stand-ins/made-up-articles.ts';
import { openAlexStandIn, workOf } from '../stand-ins/openalex.ts';
import { articleSet, pubMedStandIn, xml } from '../stand-ins/pubmed.ts';
import { json, KEY } from '../stand-ins/server.ts';

export const ISSN = JOURNALS[0].issns[0];
export const articles = madeUpArticles({ firstYear: 2020, lastYear: 2021, perMonth: 20 });

const unfinished = new Map();
export const platform = nodePlatform({
  fetchStore: {
    read: async (id) => unfinished.get(id) ?? null,
    save: async (fetch) => void unfinished.set(fetch.id, fetch),
    remove: async (id) => void unfinished.delete(id),
  },
});

export const SERVICES = {
  openalex: {
    standIn: openAlexStandIn,
    exportOf: (articles) => new File([asJsonLines(articles.map(workOf))], 'export.jsonl'),
    isPage: (url) => url.searchParams.has('page'),
    emptyPage: json({ meta: { count: 0 }, results: [] }),
  },
  pubmed: {
    standIn: pubMedStandIn,
    exportOf: (articles) => new File([xml(articleSet(articles)).body], 'export.xml'),
    isPage: (url) => url.pathname.endsWith('efetch.fcgi'),
    emptyPage: xml(articleSet([])),
  },
};

/** All that a frequency file says of each abstract, in no particular order. */
export async function abstractsIn(bytes) {
  const records = await (await readFrequencyFile(bytes, 'made-up')).records();
  const { period, group, covariates, key, doiKey, length, style } = records;
  const factors = [period, group, covariates.country, covariates.authors].filter(Boolean);
  return Array.from(key, (_, i) =>
    [
      ...factors.map(({ levels, codes }) => levels[codes[i]]),
      ...[key[i], doiKey[i], length[i]],
      style.count.slice(style.starts[i], style.starts[i + 1]),
    ].join(' '),
  ).sort();
}

export async function connect(service, served, { onTestFinished }) {
  const standIn = await SERVICES[service].standIn(served);
  onTestFinished(standIn.close);
  const access = { service, serviceUrl: standIn.url, key: KEY };
  const request = { ...access, query: ISSN, from: 2020, until: 2021 };
  const fetch = (changes, options) =>
    fetchCorpus({ ...request, ...changes }, { platform, ...options });
  return { standIn, access, request, fetch };
}
