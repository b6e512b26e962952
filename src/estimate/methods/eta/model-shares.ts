import type { ProfileInfo } from '../../../counts/formats/profile-file.ts';
import { sum } from '../../../math/vectors.ts';
import type { EtaFit } from '../../estimator.ts';
import type { Interval, ModelShare } from '../../result.ts';

/** Below this total there is nothing to tell apart. */
const MIN_TOTAL = 0.05;

const modelsOf = (profiles: ProfileInfo[]) => [...new Set(profiles.map(({ model }) => model))];

/** The positions in η of these models' profiles. */
function componentsOf(profiles: ProfileInfo[], models: string[]): number[] {
  return profiles.flatMap(({ model }, p) => (models.includes(model) ? [p + 1] : []));
}

/** Groups of models in which the fit can tell no member from any other. */
export function alikeModels(profiles: ProfileInfo[], { llm, split }: EtaFit): string[][] {
  if (!split || llm < MIN_TOTAL) return [];
  const areAlike = (a: string, b: string) =>
    !split.tellsApart(componentsOf(profiles, [a]), componentsOf(profiles, [b]));

  const groups: string[][] = [];
  for (const model of modelsOf(profiles)) {
    const group = groups.find((members) => members.every((member) => areAlike(member, model)));
    if (group) group.push(model);
    else groups.push([model]);
  }
  return groups.filter((group) => group.length > 1);
}

export function modelShares(
  profiles: ProfileInfo[],
  alike: string[][],
  eta: Float64Array,
  intervalOf: (components: number[]) => Interval,
): ModelShare[] {
  return [...modelsOf(profiles).map((model) => [model]), ...alike].map((models) => {
    const components = componentsOf(profiles, models);
    return { models, share: sum(components.map((i) => eta[i])), ...intervalOf(components) };
  });
}

/** A profile that lengthens its texts accounts for more of the words than of the documents. */
export function documentShare(profiles: ProfileInfo[], eta: ArrayLike<number>): number {
  const machine = sum(
    profiles.map(
      ({ humanTokens, humanDocuments, machineTokens, machineDocuments }, p) =>
        (eta[p + 1] * (humanTokens / humanDocuments)) / (machineTokens / machineDocuments),
    ),
  );
  return machine / (eta[0] + machine);
}
