import { classify, type ClassifyRequest } from '../../src/api/classify.ts';
import { loadPairs } from '../../src/engine/pairs.ts';
import type { TextPair } from '../../src/corpus/read/pairs.ts';
import { mean } from '../../src/math/vectors.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { inPercent } from './author-figures.ts';
import type { Check } from './check.ts';

const SEEDS = [1, 2, 3, 4, 5];

export const isAcl = ({ domain }: Pick<TextPair, 'domain'>) => domain === 'acl-anthology';

/** Human, GPT-3.5 and Llama 2 on the ACL pairs, and what is left of that on other sources. */
export const classifiers: Check = {
  name: 'classifiers',
  needsData: true,
  async run(workspace) {
    const context = { platform: nodePlatform() };
    const { pairs: all } = await loadPairs({ pairs: workspace.data('pairs.parquet') }, context);
    const classifyAcl = (request: Omit<ClassifyRequest, 'pairs'>) =>
      classify({ pairs: all.filter(isAcl), ...request }, context);
    const others = all.filter((pair) => pair.field === 'abstract' && !isAcl(pair));
    const sameFamilies = others.filter(({ family }) => family === 'GPT' || family === 'Llama');

    const splits = [];
    for (const seed of SEEDS) {
      const test = seed === SEEDS[0] ? sameFamilies : [];
      splits.push(await classifyAcl({ by: 'family', seed, test }));
    }
    const accuracies = splits.map(({ accuracy }) => accuracy.value);
    const { test: byFamily } = splits[0];
    const origin = await classifyAcl({ by: 'origin', test: others });

    return [
      inPercent(`three classes, mean of ${SEEDS.length} splits`, mean(accuracies), { atLeast: 76 }),
      inPercent('worst split', Math.min(...accuracies), { atLeast: 76 }),
      inPercent('best split', Math.max(...accuracies)),
      inPercent('human called machine', splits[0].humanCalledMachine?.value),
      inPercent('GPT and Llama of other sources, three classes', byFamily?.accuracy.value),
      inPercent('the same, always naming the largest class', byFamily?.baseline),
      inPercent('the same, human called machine', byFamily?.humanCalledMachine?.value),
      inPercent('the same, recall of Llama', byFamily?.perClass[2].recall ?? NaN),
      inPercent('human or machine', origin.accuracy.value),
      inPercent('human or machine, all other sources', origin.test?.accuracy.value),
      ...(origin.test?.calledMachine ?? []).map(({ source, value }) =>
        inPercent(`called machine: ${source}`, value),
      ),
    ];
  },
};
