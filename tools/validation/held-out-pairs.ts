import { profileId } from '../../src/counts/formats/profile-file.ts';
import { estimateLiang, trainLiang } from './liang.ts';
import { sum } from '../../src/math/vectors.ts';
import { openSource } from '../../src/platform/node/files.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { collectPairs } from '../../src/profiles/collect-pairs.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { seeded, type Random } from '../../tests/random.ts';
import {
  coverage,
  meanBias,
  meanError,
  meanHalfWidth,
  percent,
  points,
  type Trial,
} from './accuracy.ts';
import type { Check } from './check.ts';
import { InMemory, type Sample } from './in-memory.ts';

const SHARES = [0, 0.1, 0.2, 0.4, 0.6, 0.8];
const REPEATS = 4;

/** Models that rewrote the same human texts. */
const MIXTURES = [
  ['GPT-3.5/polish', 'Llama 2 7B/polish'],
  ['GPT-3.5/revise', 'GPT-4o/rewrite'],
  ['GPT-3.5/rewrite', 'Claude 3 Opus/generate', 'Llama 3 70B/rewrite'],
  ['Qwen/rewrite', 'Mistral/rewrite', 'Gemma/rewrite'],
];

/** The model that wrote the text, and the only profile on offer. */
const UNKNOWN = [
  ['Llama 2 7B/polish', 'GPT-3.5/polish'],
  ['GPT-3.5/polish', 'Llama 2 7B/polish'],
  ['Claude 3 Opus/generate', 'GPT-3.5/revise'],
  ['Qwen/rewrite', 'Gemma/rewrite'],
];

/** Half of the ids train. Each of the others appears once: as written, or in one writer's version. */
function draw(random: Random, writers: Sample[][], known: Sample[][], share: number) {
  const ids = [...new Set([...writers, ...known].flat().map(({ pair }) => pair.id))];
  const heldOut = new Set(ids.filter(() => random() < 0.5));
  const weights = writers.map(() => -Math.log(random()));
  const byId = writers.map((samples) => new Map(samples.map((sample) => [sample.pair.id, sample])));

  const texts = [...heldOut].flatMap((id) => {
    const race = byId.map((own, p) => (own.has(id) ? -Math.log(random()) / weights[p] : Infinity));
    const writer = race.indexOf(Math.min(...race));
    const sample = byId[writer].get(id);
    const side = random() < share ? 'machine' : 'human';
    const bag = sample?.[side];
    return bag
      ? [{ writer: side === 'machine' ? writer : -1, bag, text: sample.pair[side] ?? '' }]
      : [];
  });

  const tokensOf = (own: typeof texts) => sum(own.map(({ bag }) => bag.tokens));
  return {
    training: known.map((samples) => samples.filter(({ pair }) => !heldOut.has(pair.id))),
    texts,
    truths: writers.map(
      (_, p) => tokensOf(texts.filter(({ writer }) => writer === p)) / tokensOf(texts),
    ),
  };
}

/** Liang's estimator is judged on its own unit, the share of sentences. */
function liangTrial({ training, texts }: ReturnType<typeof draw>): Trial {
  const sideOf = (side: 'human' | 'machine') =>
    [...new Set(training.flat().map(({ pair }) => pair[side] ?? ''))].flatMap((text) =>
      splitSentences(text),
    );
  const sentences = texts.map(({ text }) => splitSentences(text));
  const machine = sentences.filter((_, i) => texts[i].writer >= 0).flat().length;
  const { alpha, low, high } = estimateLiang(
    trainLiang(sideOf('human'), sideOf('machine')),
    sentences.flat(),
  );
  return { truth: machine / sentences.flat().length, value: alpha, low, high };
}

export const heldOutPairs: Check = {
  name: 'held-out-pairs',
  needsData: true,
  async run(workspace) {
    const { pairs } = await collectPairs(await openSource(workspace.data('pairs.parquet')), {});
    const memory = new InMemory(await nodePlatform().wordLists());
    const samples = memory.read(pairs.filter((pair) => pair.field === 'abstract'));
    const samplesOf = (id: string) => samples.filter(({ pair }) => profileId(pair) === id);
    const random = seeded(1);
    const [total, perModel, paper, paperPerModel, liang, unknown, paperUnknown] = Array.from(
      { length: 7 },
      (): Trial[] => [],
    );

    function run(writers: string[], known: string[], share: number) {
      const mixture = draw(random, writers.map(samplesOf), known.map(samplesOf), share);
      const bags = mixture.texts.map(({ bag }) => bag);
      const estimates = memory.estimate(mixture.training, bags, ['calibrated', 'paper']);
      const totals = estimates.map(({ llm, low, high }) => ({
        truth: sum(mixture.truths),
        value: llm,
        low,
        high,
      }));
      return { mixture, estimates, totals };
    }

    for (const share of SHARES.flatMap((share) => Array<number>(REPEATS).fill(share))) {
      for (const ids of MIXTURES) {
        const { mixture, estimates, totals } = run(ids, ids, share);
        total.push(totals[0]);
        paper.push(totals[1]);
        liang.push(liangTrial(mixture));
        mixture.truths.forEach((truth, p) => {
          const { low = null, high = null } = estimates[0].byModel?.[p] ?? {};
          perModel.push({ truth, value: estimates[0].eta[p + 1], low, high });
          paperPerModel.push({ truth, value: estimates[1].eta[p + 1], low: null, high: null });
        });
      }
      for (const [writer, known] of share > 0 ? UNKNOWN : []) {
        const { totals } = run([writer], [known], share);
        unknown.push(totals[0]);
        paperUnknown.push(totals[1]);
      }
    }

    return [
      points(`calibrated: error of the total, ${total.length} mixtures`, meanError(total), {
        atMost: meanError(paper),
      }),
      points('calibrated: bias of the total', meanBias(total)),
      percent('calibrated: coverage of the total', coverage(total), { atLeast: 90 }),
      points('calibrated: mean half-width of the total', meanHalfWidth(total)),
      points('calibrated: error per model', meanError(perModel)),
      percent('calibrated: coverage per model', coverage(perModel), { atLeast: 90 }),
      points('paper: error of the total', meanError(paper)),
      points('paper: error per model', meanError(paperPerModel)),
      points('Liang: error of the total', meanError(liang)),
      percent('Liang: coverage of the total', coverage(liang)),
      points(
        `true model has no profile, calibrated: error, ${unknown.length} mixtures`,
        meanError(unknown),
      ),
      points('true model has no profile, calibrated: bias', meanBias(unknown)),
      percent('true model has no profile, calibrated: coverage', coverage(unknown)),
      points('true model has no profile, paper: error', meanError(paperUnknown)),
    ];
  },
};
