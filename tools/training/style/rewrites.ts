import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { profileId } from '../../../src/counts/formats/profile-file.ts';
import { indicesWhere } from '../../../src/math/vectors.ts';
import type { Platform } from '../../../src/platform/platform.ts';
import { collectPairs } from '../../../src/profiles/collect-pairs.ts';
import { meanFeatures, minus, weightedSum } from './features.ts';
import { recordsOfTexts } from './records-of-texts.ts';

export interface Rewrite {
  id: string;
  profile: string;
  source: string;
  human: string;
  machine: string;
}

/** A larger profile has no more say than one of this size. */
const FULL_WEIGHT = 1000;

export const bothSides = (rewrites: Rewrite[]): AbstractRecords =>
  recordsOfTexts(
    rewrites.flatMap(({ profile, human, machine }) =>
      [human, machine].map((text) => ({ text, group: profile })),
    ),
  );

/** Human abstracts with their rewrites, by profile. */
export class Rewrites {
  /** Record 2i is an original and record 2i + 1 its rewrite. */
  readonly records: AbstractRecords;
  readonly profiles;

  constructor(readonly all: Rewrite[]) {
    this.records = bothSides(all);
    this.profiles = [...new Set(all.map(({ profile }) => profile))].map((id) => {
      const pairs = indicesWhere(all, ({ profile }) => profile === id);
      const [before, after] = [0, 1].map((side) =>
        meanFeatures(
          this.records,
          pairs.map((p) => 2 * p + side),
        ),
      );
      const originals = new Set(pairs.map((p) => all[p].id));
      return { id, source: all[pairs[0]].source, pairs, originals, change: minus(after, before) };
    });
  }

  /** Abstracts that were written from a title are no rewrites, and differ from theirs in topic too. */
  static async read(path: string, platform: Platform): Promise<Rewrites> {
    const { pairs } = await collectPairs(await platform.open(path));
    return new Rewrites(
      pairs.flatMap((pair) => {
        const { id, field, prompt, source = pair.model, human, machine } = pair;
        const isRewrite = field === 'abstract' && prompt !== 'generate' && human && machine;
        return isRewrite ? [{ id, profile: profileId(pair), source, human, machine }] : [];
      }),
    );
  }

  /** The profiles of each source. */
  get sources(): string[][] {
    const names = [...new Set(this.profiles.map(({ source }) => source))];
    return names.map((name) =>
      this.profiles.filter(({ source }) => source === name).map(({ id }) => id),
    );
  }

  /** These profiles, and any others that rewrote some of the same originals. */
  related(ids: string[]): string[] {
    const originals = this.profiles
      .filter(({ id }) => ids.includes(id))
      .flatMap((one) => [...one.originals]);
    return this.profiles
      .filter((one) => originals.some((id) => one.originals.has(id)))
      .map(({ id }) => id);
  }

  /** How rewriting changes the features. A source's profiles share its weight. */
  change(without: string[]): Float64Array {
    const left = this.related(without);
    const kept = this.profiles.filter(({ id }) => !left.includes(id));
    const weights = kept.map(({ source, pairs }) => {
      const siblings = kept.filter((other) => other.source === source).length;
      return Math.sqrt(Math.min(pairs.length, FULL_WEIGHT)) / siblings;
    });
    return weightedSum(
      kept.map(({ change }) => change),
      weights,
    );
  }
}
