import { plot } from '@observablehq/plot';
import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { differencesAsCsv, groupsAsCsv } from '../../src/api/estimate/csv.ts';
import { comparisonAsJson, memberAsJson } from '../../src/api/estimate/json.ts';
import { outcomeAsText } from '../../src/cli/estimate-output.ts';
import { reportContent } from '../../src/engine/report-content.ts';
import { isEta } from '../../src/estimate/result.ts';
import { designStudy } from '../../src/estimate/study/design.ts';
import { etaFigure, shareFigure } from '../../src/report/figures/estimate/figures.ts';
import { renderReport } from '../../src/report/template.ts';
import { corpus, designOf, library } from '../estimate/study/made-up-study.ts';

const { document } = parseHTML('<!doctype html><html></html>');

/** The same results, in which every withheld figure, and all that follows from one, is another. */
function withOtherFigures(content) {
  const copy = structuredClone(content);
  const other = (share) => 0.5 * share + 0.217;
  const { study, eta, diagnosis } = copy;

  for (const { periods, headline, scores } of [
    ...study.groups.map((g) => g.estimate),
    eta ?? [],
  ].flat()) {
    for (const reading of [...periods, headline].filter(({ rangeOnly }) => rangeOnly)) {
      reading.llm = other(reading.llm);
      if (reading.eta) reading.eta = reading.eta.map(other);
      if (reading.eta) reading.llmDocuments = other(reading.llmDocuments);
    }
    if (scores?.rangeOnly) scores.share = other(scores.share);
  }

  const { standings, whole, pairs, rest } = study.window;
  for (const gap of [...study.differences, ...pairs, ...rest])
    if (gap.rangeOnly) gap.difference *= -0.5;
  for (const own of [...standings, whole]) if (own?.rangeOnly) own.llm = other(own.llm);

  const [{ estimate }] = study.groups;
  for (const extent of diagnosis?.range.periods ?? []) {
    if (!estimate.periods.find(({ label }) => label === extent.label).rangeOnly) continue;
    Object.assign(extent, { low: other(extent.low), high: other(extent.high) });
  }
  if (diagnosis && estimate.headline.rangeOnly) {
    const { range, drivers, mix } = diagnosis;
    range.readings = range.readings.map(other);
    range.headline = { low: other(range.headline.low), high: other(range.headline.high) };
    drivers.total = other(drivers.total);
    for (const driver of [...drivers.raising, ...drivers.lowering]) driver.adds *= 2;
    if (mix) Object.assign(mix, { actual: other(mix.actual), fixed: other(mix.fixed) });
  }
  return copy;
}

/** All that is said, drawn, tabled or exported: the report, the terminal, CSV, and a pinned result. */
function shownOf(content) {
  const { study, diagnosis, profiles } = content;
  const [{ estimate, settings }] = study.groups;
  const members = study.groups.map((group) =>
    memberAsJson(group, isEta(group.estimate) ? undefined : group.estimate, null),
  );
  const json = comparisonAsJson(study, members);

  const view = { pinned: { label: 'Pinned', estimate }, allYears: true };
  const figure = isEta(estimate)
    ? etaFigure(estimate, settings, profiles, view)
    : shareFigure(estimate, settings, view);
  const texts = [
    renderReport({ ...content, command: { line: '' } }, document),
    outcomeAsText({ study, details: study.groups.map(() => ({ diagnosis })) }),
    groupsAsCsv(json),
    differencesAsCsv(json),
    JSON.stringify(figure.table().rows),
    plot({ document, ...figure.chart(600) }).outerHTML,
  ];
  return texts.map((text) => text.replace(/plot-(clip|marker)-\d+/g, ''));
}

const requests = fc.record({
  method: fc.constantFrom('abstracts', 'calibrated'),
  eta: fc.constant('calibrated'),
  borrows: fc.constantFrom(false, true, true),
  by: fc.constantFrom('year', 'quarter'),
  words: fc.constantFrom('books:300', 'books:1000'),
  groups: fc.constantFrom([], ['Keen'], ['New']),
  profiles: fc.constant(['GPT-3.5/polish', 'GPT-4.1/polish']),
});

test('nothing that is shown depends on a figure that is withheld', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(
    requests,
    fc.boolean(),
    async ({ borrows, ...asked }, compares) => {
      const isShare = asked.method === 'abstracts';
      fc.pre(borrows || isShare || asked.groups[0] !== 'New');
      const given = {
        ...asked,
        ...(borrows && (isShare ? { baseline: 'reference' } : { baselineCorpus: 'lender' })),
      };
      const design = compares
        ? await designOf({ ...given, only: ['Keen', 'Wary'] })
        : designStudy({ corpora: [corpus], given, compares });
      const content = await reportContent(library, design);
      fc.pre(content.study.groups[0].estimate.periods.some(({ rangeOnly }) => rangeOnly));

      seen.add(`${given.method} ${compares}`);
      expect(shownOf(withOtherFigures(content))).toEqual(shownOf(content));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
  expect(seen.size).toBe(4);
});
