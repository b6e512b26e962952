import { FOLDS } from '../../counts/formats/profile-file.ts';
import type { Steps } from '../../math/steps.ts';
import { Problem } from '../../problem.ts';
import { readRewriteMixtures } from './rewrite-mixtures.ts';
import { ETA_METHODS, type Method } from '../methods/descriptions.ts';
import { dealFolds, drawRecipes, mix, train, wordsOf, type Material } from './held-out.ts';
import { attempt, runTrials, type OnFraction, type MixtureTrial } from './trials.ts';

/** Each method's trials on the same mixtures, or the reason why it has none. */
export type KnownMixtures = Record<Method, MixtureTrial[] | string>;

/** Trains on half of the folds and mixes the other half, then swaps them. */
export function* testKnownMixtures(
  material: Material,
  progress?: OnFraction,
): Steps<KnownMixtures> {
  const { profiles, settings } = material;
  const folds = dealFolds(settings.seed);
  const halves = [folds.slice(0, FOLDS / 2), folds.slice(FOLDS / 2)];
  const results: KnownMixtures = { abstracts: [], calibrated: [], paper: [] };

  for (const [half, heldOut] of halves.entries()) {
    const recipesOf = (id: string) => drawRecipes(heldOut, `${settings.seed}/${id}`);
    if (typeof results.abstracts !== 'string') {
      const own: Material = { ...material, settings: { ...settings, method: 'abstracts' } };
      const trials = yield* attempt(
        readRewriteMixtures(own, halves[1 - half], recipesOf, { intervals: true }),
      );
      results.abstracts = typeof trials === 'string' ? trials : [...results.abstracts, ...trials];
    }

    const training = yield* train(profiles, halves[1 - half]);
    for (const [p, { id }] of profiles.entries()) {
      const { source, matrix, baseline, truths } = mix(material, training, p, recipesOf(id));

      for (const method of ETA_METHODS) {
        const earlier = results[method];
        if (typeof earlier === 'string') continue;
        const own = { ...settings, method };
        const words = wordsOf({ ...material, settings: own }, training);
        const input = { matrix, baseline, words, profiles: training.profiles, settings: own };
        const trials = yield* attempt(runTrials(input, truths, { intervals: true }));
        if (typeof trials === 'string') results[method] = trials;
        else
          earlier.push(...trials.map((x, t) => ({ ...x, source, documents: matrix.documents[t] })));
      }
      progress?.((half + (p + 1) / profiles.length) / halves.length);
    }
  }

  const chosen = results[settings.method];
  if (typeof chosen === 'string') throw new Problem(chosen);
  return results;
}
