import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { runRequest } from '../../src/api/estimate/outcome.ts';
import { outcomeAsText } from '../../src/cli/estimate-output.ts';
import { estimate } from '../../src/index.ts';
import { methodsParagraph } from '../../src/report/wording/methods-paragraph.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';

const platform = nodePlatform({ pool: { size: 1 } });
const ODD = '=<i>"A" & B</i>';
const journal = (name, seed, share) =>
  madeUpCorpus({
    seed,
    groups: [name],
    firstYear: 2020,
    perMonth: 25,
    share: (year) => (year > 2022 ? share : 0),
  });
const fileOf = (name, rows) => new File([asJsonLines(rows)], name);
const [keen, wary] = [journal(ODD, 1, 0.8), journal('__proto__', 2, 0.2)];
const corpus = fileOf('journals.jsonl', [...keen, ...wary]);
const run = (request) => estimate({ corpus, ...request }, { platform });

test('byGroup gives each estimate, the differences, CSV and a report, in which names stay text', async () => {
  const result = await run({ byGroup: true, csv: true, report: true });
  expect(Object.keys(result.groups).sort()).toEqual([ODD, '__proto__']);
  const alone = await run({ method: 'abstracts', by: 'year', settings: { groups: [ODD] } });
  expect(result.groups[ODD]).toEqual({
    ...alone,
    name: ODD,
    eta: undefined,
    etaProblem: undefined,
  });

  const { a, b, difference, low, high } = result.differences.find(
    ({ period }) => period === '2024',
  );
  const [first, second] = [a, b].map((name) => result.groups[name].periods.at(-1).llm);
  expect(difference).toBe(first - second);
  expect([low < difference, difference < high, low * high > 0]).toEqual([true, true, true]);

  expect(result.csv.trim().split('\n')).toHaveLength(1 + 2 * 5);
  expect(result.csv).toMatch(/^group,method,period,documents,llm,low,high,/);
  expect(result.csv).toContain(`"'=<i>""A"" & B</i>",abstracts,2024,300,${alone.headline.llm},`);
  expect(result.differencesCsv).toContain(`,${difference},${low},${high},true,`);

  const { document } = parseHTML(result.report);
  expect(document.querySelector('.lead').textContent).toBe(
    result.answer.replace(/ A single year .*/, ''),
  );
  expect(document.querySelectorAll('figure svg')).toHaveLength(3);
  expect(document.querySelector('#methods').textContent).toContain(`${ODD} (1,500 documents)`);
  expect(result.report).not.toMatch(/<i>"|<script|src=/);
});

test('corpora are compared as wholes, and second opinions read the texts', async () => {
  const files = [fileOf('keen.jsonl', keen), fileOf('wary.jsonl', wary)];
  const { answer, groups } = await run({ corpus: files, byCorpus: true, opinions: true });
  expect(answer).toMatch(/^Over 2023 to 2024, keen shows more LLM style than wary/);
  const lastOf = ({ opinions }) => [
    opinions.sentences.periods.at(-1).alpha,
    opinions.lowerBound.sets[0].years.at(-1).gap,
  ];
  lastOf(groups.keen).forEach((value, i) => expect(value).toBeGreaterThan(lastOf(groups.wary)[i]));
});

test('a single estimate of few abstracts does not claim to read years together', async () => {
  const request = { corpus: fileOf('wary.jsonl', wary), by: 'year' };
  const outcome = await runRequest(request, { platform });
  expect(outcomeAsText(outcome)).toMatch(/^In 2024, about/m);
  expect(outcomeAsText(outcome)).not.toContain('read together');
  expect(methodsParagraph({ ...outcome, profiles: [] }, '1')).not.toContain('The comparison is of');
});

test.each([
  [{ byGroup: true, compare: ['Nature'] }, /no “Nature” to compare/],
  [{ byGroup: true, shifts: { Nature: 1 } }, /no “Nature” to compare/],
  [{ byGroup: true, period: '1999' }, /no period "1999"/],
  [{ byGroup: true, byCorpus: true }, /only one of/],
  [{ byGroup: true, group: 'none' }, /no groups to compare/],
  [{ hold: 'group' }, /need --by-group/],
  [{ shift: 1.5 }, /whole number of months/],
])('%j is refused with its cause', (request, message) =>
  expect(run(request)).rejects.toThrow(message),
);

test('a handful of early abstracts gives no η beside the range, unless a baseline is borrowed', async () => {
  const late = keen.filter(({ date }) => date >= '2023');
  const few = fileOf('few.jsonl', [...keen.slice(0, 4), ...late]);
  const { eta, etaProblem, report } = await run({ corpus: few, report: true });
  expect([eta, etaProblem]).toEqual([null, expect.stringContaining('more abstracts from before')]);
  expect(report).toContain('or borrow a baseline from other texts.');
  expect((await run({ corpus: few, baseline: 'reference' })).eta).not.toBeNull();
});
