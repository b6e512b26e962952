import type { ProfileSet } from '../../../src/counts/profile-set.ts';
import { STYLE_WORDS } from '../../../src/counts/style-words.ts';
import { DEFAULT_PROFILES } from '../../../src/estimate/defaults.ts';
import {
  DirectionCache,
  trainedDirection,
} from '../../../src/estimate/methods/abstracts/direction.ts';
import { PARAMETERS } from '../../../src/estimate/methods/abstracts/parameters.ts';
import {
  sampleKeys,
  type ByWord,
  type FieldSpread,
  type StyleModel,
} from '../../../src/estimate/methods/abstracts/style-model.ts';
import { sum } from '../../../src/math/vectors.ts';
import { Problem } from '../../../src/problem.ts';
import { Discriminant } from './discriminant.ts';
import { weightedSum } from './features.ts';
import { measureSpread } from './field-spread.ts';
import type { Field, Years } from './field.ts';
import { gatherRecords } from './gather-records.ts';
import type { Rewrites } from './rewrites.ts';

/** A field needs this many clean abstracts to say how people write in it. */
const FEWEST_CLEAN = 1000;
const FEWEST_FIELDS = 10;
const REFERENCE_SIZE = 3000;

/**
 * The pairs of year ranges between which real corpora's change of style is measured. `latest` needs
 * no years from before ChatGPT.
 */
const SPANS: Record<'early' | 'recent' | 'latest', [Years, Years]> = {
  early: [
    [2019, 2022],
    [2024, 2025],
  ],
  recent: [
    [2019, 2022],
    [2026, 2026],
  ],
  latest: [
    [2024, 2025],
    [2026, 2026],
  ],
};
const OBSERVED_SIZE = { fewest: 200, fullWeight: 1000 };

const UNMEASURED: FieldSpread = {
  level: { sd: NaN, low: NaN, high: NaN },
  scale: { mean: 0, sd: NaN },
  trend: { mean: NaN, sd: NaN },
  drift: NaN,
};

/** Rounds to the upper 16 bits of a float, or about three digits, so that the file compresses well. */
function stored(values: Float64Array): ByWord {
  const floats = Float32Array.from(values);
  const bits = new Uint32Array(floats.buffer);
  bits.forEach((word, w) => (bits[w] = (word + 0x8000) & 0xffff0000));
  return floats;
}

export const hasCleanYears = ({ clean }: Field): boolean => clean.length >= FEWEST_CLEAN;

/** Trains the score on some fields and rewrites. It asks no model for anything. */
export class Training {
  readonly model: StyleModel;
  private readonly discriminant: Discriminant;
  private readonly changes;

  /** @param profiles The default ones are part of the direction whose spread over fields is measured. */
  constructor(
    fields: Field[],
    private readonly rewrites: Rewrites,
    { words, profiles }: ProfileSet,
  ) {
    const human = fields.filter((field) => hasCleanYears(field) && !field.role.isBundled);
    if (human.length < FEWEST_FIELDS || !human.some(({ role }) => role.isOpen)) {
      throw new Problem(
        `Training needs ${FEWEST_FIELDS} fields with ${FEWEST_CLEAN} abstracts from before 2022, and one of them under an open licence.`,
      );
    }
    this.discriminant = new Discriminant(human);
    this.changes = Object.entries(SPANS).flatMap(([span, years]) =>
      fields.flatMap((field) => {
        const change = field.change(...years, OBSERVED_SIZE.fewest);
        const size = Math.min(change?.size ?? 0, OBSERVED_SIZE.fullWeight);
        return change
          ? { span: span as keyof typeof SPANS, field, features: change.features, size }
          : [];
      }),
    );

    const open = human.filter(({ role }) => role.isOpen);
    const reference = gatherRecords(
      open.flatMap(({ records, clean, name }) =>
        clean.slice(0, REFERENCE_SIZE / open.length).map((i) => ({ records, i, group: name })),
      ),
    );
    const modelWithout = (leftOut?: Field): StyleModel => {
      const { centre, departures } = this.discriminant.fieldMeans(leftOut);
      return {
        words: [...STYLE_WORDS],
        pairs: this.pairsDirection(undefined, leftOut),
        observed: this.observedStyles(leftOut),
        centre: Float32Array.from(centre),
        lengthSlope: Float32Array.from(this.discriminant.lengthSlope),
        variance: stored(this.discriminant.variance),
        fields: departures.map((one) => stored(one.map((x) => x / Math.sqrt(departures.length)))),
        spread: UNMEASURED,
        reference,
      };
    };

    const selected = profiles.filter(({ id }) => DEFAULT_PROFILES.includes(id));
    const spread = measureSpread(fields.filter(hasCleanYears), (field) => {
      const model = modelWithout(field);
      const directions = new DirectionCache(model, trainedDirection(model, []), () => true);
      return { model, direction: directions.on(selected, words, [...words.keys()]) };
    });
    this.model = { ...modelWithout(), spread };
  }

  /** @param without The profiles to leave out, along with any others of the same originals. */
  pairsDirection(without: string[] = [], leftOut?: Field): ByWord {
    const weights = this.discriminant.solver(leftOut)(this.rewrites.change(without));
    const factor = PARAMETERS.directionWeights.pairs / this.discriminant.spreadOf(weights);
    return stored(weights.map((weight) => factor * weight));
  }

  /** Each span's changes are pooled and scaled to its weight. A corpus keeps its own part of each. */
  private observedStyles(leftOut?: Field): StyleModel['observed'] {
    const solve = this.discriminant.solver(leftOut);
    const kept = this.changes.filter(({ field }) => field !== leftOut);
    const parts = Object.keys(SPANS).flatMap((span) => {
      const own = kept.filter((change) => change.span === span);
      const sizes = own.map(({ size }) => size);
      const spread = this.discriminant.spreadOf(
        solve(
          weightedSum(
            own.map(({ features }) => features),
            sizes,
          ),
        ),
      );
      return own.map((change) => {
        const weight = PARAMETERS.directionWeights[change.span] * change.size;
        return { ...change, factor: weight / spread, part: weight / sum(sizes) };
      });
    });

    const all = sum(parts.map(({ part }) => part));
    const styleOf = (own: typeof parts, corpus: string, keys: number[]) => ({
      corpus,
      weights: stored(
        solve(
          weightedSum(
            own.map(({ features }) => features),
            own.map(({ factor }) => factor),
          ),
        ),
      ),
      part: sum(own.map(({ part }) => part)) / all,
      keys,
    });
    // To measure a left-out field's level, the sum is enough.
    if (leftOut) return [styleOf(parts, '', [])];
    return [...new Set(parts.map(({ field }) => field))].map((field) =>
      styleOf(
        parts.filter((part) => part.field === field),
        field.name,
        sampleKeys(field.records.key),
      ),
    );
  }
}
