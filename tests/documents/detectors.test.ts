import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { detect } from '../../src/api/detect.ts';
import { detectorResources } from '../../src/engine/detector-resources.ts';
import { MADE_UP_EXAMPLE } from '../../src/app/documents/detectors/made-up-example.ts';
import { detectCommand } from '../../src/cli/detect.ts';
import { scoreBatch } from '../../src/documents/detectors/batch.ts';
import { buildDetector } from '../../src/documents/detectors/build.ts';
import { llmDet } from '../../src/documents/detectors/llm-det.ts';
import { logRankRatio } from '../../src/documents/detectors/log-rank-ratio.ts';
import { ngramTable } from '../../src/documents/detectors/ngram-table.ts';
import { passagesOf } from '../../src/documents/detectors/passages.ts';
import { bundledFor, falsePositives } from '../../src/documents/detectors/reference.ts';
import { holdOut } from '../../src/documents/detectors/training-pairs.ts';
import { zippy } from '../../src/documents/detectors/zippy.ts';
import { browserModelFiles } from '../../src/platform/browser/model-files.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { markedPairs } from '../marked-pairs.ts';
import { toyClassifier, toyLanguageModel, toySource } from '../toy-models.ts';

const [PLAIN, POLISHED] = MADE_UP_EXAMPLE.split('\n\n');
const pairs = markedPairs('Model A', 'Notably we delve.', { size: 120 });
const [unseen] = markedPairs('Model A', 'Notably we delve.', { seed: 2 });
const bundled = JSON.parse(readFileSync('public/data/human-scores.json', 'utf8'));
const resources = { ...detectorResources(nodePlatform()), openModel: browserModelFiles };
const SPECS = [
  { kind: 'zippy' },
  { kind: 'llmdet', pairs },
  { kind: 'lrr', model: toySource(toyLanguageModel()) },
  { kind: 'classifier', model: toySource(toyClassifier()) },
  { kind: 'etascope' },
];
const detectors = await Promise.all(SPECS.map((spec) => buildDetector(spec, resources)));

test.each(detectors)('$name refuses a very short text', async (detector) => {
  await expect(detector.score({ text: 'We study maps.' })).rejects.toThrow(/too short.* 3 words/);
});

test('passages are even and lose nothing, with or without full stops', () => {
  for (const text of [`${PLAIN} `.repeat(7).trim(), 'that '.repeat(900).trim()]) {
    const passages = passagesOf(text);
    expect(passages.join(' ')).toBe(text);
    expect(passages.map(({ length }) => length > 900 && length < 2000)).toEqual([true, true, true]);
  }
});

test('ZipPy favours the text that is like its prelude', async () => {
  for (const [like, unlike] of [
    [PLAIN, POLISHED],
    [POLISHED, PLAIN],
  ]) {
    const detector = zippy(like);
    const { score, evidence } = await detector.score({ text: like });
    expect(score).toBeGreaterThan((await detector.score({ text: unlike })).score);
    expect(evidence[0].weight).toBeGreaterThan(400);
  }
});

test('LRR is the summed surprise over the summed log-rank', async () => {
  const modelOf = (ranks) => ({ score: async () => ({ logProbabilities: [-1, -2, -3], ranks }) });
  const labels = () => ['a', 'b', 'c'];
  const { score, evidence } = await logRankRatio(modelOf([1, 2, 8]), labels).score({ text: PLAIN });
  expect(score).toBeCloseTo(6 / Math.log(16));
  expect(evidence.map(({ label }) => label)).toEqual(['a', 'b', 'c']);
  await expect(logRankRatio(modelOf([1, 1, 1])).score({ text: PLAIN })).rejects.toThrow(
    /undefined/,
  );
});

test('LRR names the token that the model predicted', async () => {
  // Of these words, only "delve" follows its neighbour in the toy vocabulary.
  const { evidence } = await detectors[2].score({ text: `${'of we '.repeat(15)}results delve` });
  expect(evidence.find(({ label }) => /results ?\[delve\]$/.test(label)).weight).toBeGreaterThan(0);
});

test('an n-gram table backs off by Witten and Bell', () => {
  const [a, b, unknown] = ngramTable([['a', 'b', 'a', 'c']])(['a', 'b', 'z']);
  const unigram = (count) => (count + 3 / 50_000) / 7;
  expect(a).toBeCloseTo(-Math.log(unigram(2)), 9);
  expect(b).toBeCloseTo(-Math.log((1 + 2 * unigram(1)) / 4), 9);
  expect(unknown).toBeCloseTo(-Math.log(unigram(0) / 4), 9);
});

test('LLMDet learns the mark of a model, and needs enough pairs', async () => {
  const marked = await detectors[1].score({ text: unseen.machine });
  expect(marked.score).toBeGreaterThan(0);
  expect(marked.evidence[0].label).toMatch(/\[(notably|delve)\]/);
  expect((await detectors[1].score({ text: unseen.human })).score).toBeLessThan(0);
  expect(() => llmDet(pairs.slice(0, 9))).toThrow(/too few pairs/);
});

test('a classifier gives the log-odds of its machine label, and never guesses a number', async () => {
  const { score, evidence } = await detectors[3].score({ text: unseen.machine });
  expect(score).toBeCloseTo(1);
  expect(evidence[0].label).toBe('Notably we delve.');

  const spec = {
    kind: 'classifier',
    model: toySource(toyClassifier({ labels: ['LABEL_0', 'LABEL_1'] })),
  };
  await expect(buildDetector(spec, resources)).rejects.toThrow('LABEL_0 and LABEL_1');
  const flipped = await buildDetector({ ...spec, label: 'label_0' }, resources);
  expect((await flipped.score({ text: unseen.machine })).score).toBeCloseTo(-1);
});

describe('false positives', () => {
  const outcomesOf = async (batch, ...texts) =>
    (
      await scoreBatch({ texts: texts.map((text) => ({ name: '', text })), ...batch }, resources)
    ).texts.map(({ outcomes }) => outcomes[0]);

  test('count ties, and only texts of similar length', () => {
    const scores = [100, 300].flatMap((words) =>
      Array.from({ length: 40 }, (_, i) => [words, words + i]),
    );
    expect(falsePositives([{ scores }], 105, 130)).toMatchObject({
      count: 10,
      of: 40,
      value: 0.25,
    });
    expect(falsePositives([{ scores }], 1000, 130)).toBeNull();
    expect(falsePositives([{ scores }], 140, 130)).toBeNull();
  });

  test('are the highest among the sets of human texts', () => {
    const setOf = (source, from) => ({
      source,
      scores: Array.from({ length: 40 }, (_, i) => [100, from + i]),
    });
    const rate = falsePositives([setOf('plain', 0), setOf('florid', 10)], 100, 38);
    expect(rate).toMatchObject({ source: 'florid', count: 12, of: 40, sets: 2 });
  });

  test('are bundled only for the prelude and weights that were measured', async () => {
    expect(await bundledFor(zippy(), resources)).toEqual(bundled.zippy.references);
    expect(await bundledFor(zippy(PLAIN), resources)).toBeUndefined();
    expect(bundled.lrr.references[0].scores.length).toBeGreaterThan(100);
    const [toy] = await outcomesOf({ specs: [SPECS[2]] }, PLAIN);
    expect(toy).toMatchObject({
      falsePositives: null,
      note: expect.stringMatching('not measured'),
    });
  });

  test('come from held-out pairs, and not for a text that was learnt', async () => {
    const learnt = holdOut(pairs, 4).kept[0].machine.toUpperCase();
    const [fresh, seen] = await outcomesOf({ specs: [SPECS[1]] }, unseen.machine, learnt);
    expect(fresh.falsePositives).toMatchObject({ count: 0, of: 30 });
    expect(seen.note).toMatch('learnt from this very text');
  });

  test('come from the human texts that are given, without those that were learnt', async () => {
    const humans = [...markedPairs('', '', { seed: 3, size: 25 }), ...pairs].map(
      ({ human }) => human,
    );
    const [outcome] = await outcomesOf({ specs: [SPECS[1]], humans }, unseen.machine);
    expect(outcome.falsePositives.of).toBe(25);
  });
});

test('a paper without an abstract is told so', async () => {
  const input = `# A made-up paper\n\n## Introduction\n\n${PLAIN}\n\n## Results\n\n${POLISHED}`;
  const request = { files: [{ pasted: input }], part: 'abstract' };
  await expect(detect(request, { platform: nodePlatform() })).rejects.toThrow(
    'No abstract was found',
  );
});

test('the command scores a table, keeps a short row with its reason, and writes CSV', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'etascope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [path, out] = ['papers.csv', 'scores.csv'].map((name) => join(folder, name));
  writeFileSync(
    path,
    `id,title,abstract,year\nMS-1,One,"${POLISHED}",2024\nMS-2,Two,We study old maps of the coast.,2024\n`,
  );
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await detectCommand([path], { out });

  expect(log.mock.calls[0][0]).toMatch(
    /^MS-1: One.*\n {2}Etascope: \d[^]*ZipPy: -?\d.*false-positive rate \d[^]*too short/,
  );
  expect(readFileSync(out, 'utf8')).toMatch(
    /One,\d+,ZipPy,-?\d.*,MS-1\r\n[^]*Two,7,ZipPy,,.*,MS-2\r\n/,
  );
});
