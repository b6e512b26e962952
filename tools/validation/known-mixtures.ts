import { estimateWithIntervals } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import type { TextPair } from '../../src/corpus/read/pairs.ts';
import { estimateLiang, trainLiang } from './liang.ts';
import type { EtaPeriod } from '../../src/estimate/result.ts';
import { documentShare } from '../../src/estimate/methods/eta/model-shares.ts';
import { ETA_METHODS } from '../../src/estimate/methods/descriptions.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { mean } from '../../src/math/vectors.ts';
import { profile } from '../../src/index.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { seeded } from '../../tests/random.ts';
import { coverage, meanError, meanHalfWidth, percent, points, type Trial } from './accuracy.ts';
import type { Check } from './check.ts';
import { InMemory } from './in-memory.ts';
import type { Workspace } from './workspace.ts';

const FRESH_MIXES = 200;
const FRESH_SENTENCES = 8000;

/** The sentences of each field, by set. */
async function* fields(workspace: Workspace) {
  for (const file of await workspace.list('known-mixtures')) {
    const sets = new Map<string, string[]>();
    for (const { set, text } of await workspace.rows<{ set: string; text: string }>(file)) {
      if (!sets.has(set)) sets.set(set, []);
      sets.get(set)?.push(text);
    }
    const [human, machine] = [sets.get('human') ?? [], sets.get('machine') ?? []];
    const mixes = [...sets].filter(([name]) => name.startsWith('mix-'));
    yield { file, human, machine, mixes };
  }
}

/** The sentences become a profile as a user's files would. */
async function libraryOf(human: string[], machine: string[]) {
  const fileOf = (texts: string[]) =>
    new File([texts.map((text) => JSON.stringify({ text })).join('\n')], 'sentences.jsonl');
  const sides = { human: fileOf(human), machine: fileOf(machine) };
  const { bytes } = await profile({ ...sides, model: 'LLM', raw: true });
  return new Library(nodePlatform({ profileFiles: async () => [{ name: 'sentences', bytes }] }));
}

export const knownMixtures: Check = {
  name: 'known-mixtures',
  needsData: true,
  async run(workspace) {
    const trials = { calibrated: [] as Trial[], paper: [] as Trial[], Liang: [] as Trial[] };

    for await (const { file, human, machine, mixes } of fields(workspace)) {
      const library = await libraryOf(human, machine);
      const corpus = await workspace.counted(file, { group: 'set', raw: true });
      const profiles = await library.profileInfos();
      const ofSentences = (share: number | null) =>
        share && documentShare(profiles, [1 - share, share]);
      const liang = trainLiang(human, machine);

      for (const [name, sentences] of mixes) {
        const truth = Number(name.slice('mix-'.length));
        for (const method of ETA_METHODS) {
          const settings = resolveSettings({
            method,
            baseline: 'reference',
            groups: [name],
            profiles: [profiles[0].id],
          });
          const { periods } = await estimateWithIntervals(library, corpus, settings);
          const [{ llmDocuments, low, high }] = periods as EtaPeriod[];
          trials[method].push({
            truth,
            value: llmDocuments,
            low: ofSentences(low),
            high: ofSentences(high),
          });
        }
        const { alpha, low, high } = estimateLiang(liang, sentences);
        trials.Liang.push({ truth, value: alpha, low, high });
      }
    }

    return Object.entries(trials).flatMap(([name, own]) => {
      const ours = name === 'calibrated';
      const pure = Math.max(...own.filter(({ truth }) => truth === 0).map(({ value }) => value));
      return [
        points(
          `${name}: mean absolute error over ${own.length} mixes`,
          meanError(own),
          ours ? { atMost: 0.5 } : {},
        ),
        points(`${name}: pure human text, worst field`, 100 * pure, ours ? { atMost: 0.7 } : {}),
        ...(name === 'paper'
          ? []
          : [
              percent(
                `${name}: intervals that hold the truth`,
                coverage(own),
                ours ? { atLeast: 90 } : {},
              ),
              points(`${name}: mean half-width`, meanHalfWidth(own), ours ? { atMost: 1.5 } : {}),
            ]),
      ];
    });
  },
};

/** Each time, a new half of the training sentences makes the profile, and the other half the mix. */
export const freshMixtures: Check = {
  name: 'fresh-mixtures',
  needsData: true,
  async run(workspace) {
    const random = seeded(1);
    const lists = await nodePlatform().wordLists();
    const count = (await workspace.list('known-mixtures')).length;
    const [calibrated, paper]: Trial[][] = [[], []];

    for await (const { human, machine } of fields(workspace)) {
      const memory = new InMemory(lists);
      const sentence =
        (side: string) =>
        (text: string): TextPair => ({
          id: text,
          field: 'abstract',
          model: 'LLM',
          prompt: 'any',
          human: null,
          machine: null,
          [side]: text,
        });
      const samples = memory.read([
        ...human.map(sentence('human')),
        ...machine.map(sentence('machine')),
      ]);

      for (let i = 0; i < Math.ceil(FRESH_MIXES / count); i++) {
        const trains = samples.map(() => random() < 0.5);
        const share = 0.025 * (i % 11);
        const chance = {
          human: (2 * FRESH_SENTENCES * (1 - share)) / human.length,
          machine: (2 * FRESH_SENTENCES * share) / machine.length,
        };
        const mix = samples.filter(
          (sample, s) => !trains[s] && random() < (sample.human ? chance.human : chance.machine),
        );

        const bags = mix.flatMap((sample) => sample.human ?? sample.machine ?? []);
        const truth =
          mean(mix.map((sample) => sample.machine?.tokens ?? 0)) /
          mean(bags.map((bag) => bag.tokens));
        memory
          .estimate([samples.filter((_, s) => trains[s])], bags, ['calibrated', 'paper'])
          .forEach(({ llm, low, high }, m) =>
            [calibrated, paper][m].push({ truth, value: llm, low, high }),
          );
      }
    }

    return [
      percent(
        `calibrated: intervals that hold the truth, of ${calibrated.length}`,
        coverage(calibrated),
        { atLeast: 90 },
      ),
      points('calibrated: mean half-width', meanHalfWidth(calibrated), { atMost: 1.5 }),
      points('calibrated: mean absolute error', meanError(calibrated)),
      points('paper: mean absolute error', meanError(paper)),
    ];
  },
};
