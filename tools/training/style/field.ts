/** What training needs to know of one field's abstracts. */
import { CHATGPT_MONTH, parseMonths, yearOf } from '../../../src/calendar/periods.ts';
import type { AbstractRecords, Factor } from '../../../src/counts/abstract-records.ts';
import { PARAMETERS } from '../../../src/estimate/methods/abstracts/parameters.ts';
import { USUAL_LOG_LENGTH } from '../../../src/estimate/methods/abstracts/style-model.ts';
import { mean } from '../../../src/math/vectors.ts';
import { meanFeatures, minus } from './features.ts';

/** The first and the last year. */
export type Years = [number, number];

export const CLEAN_YEARS: Years = [2015, 2021];

/** At most this many abstracts of each year are used, so that no year dominates. */
const MOST_IN_YEAR = 3000;

export class Field {
  /** The abstracts that are used, in the order of their keys, which is as good as random. */
  private readonly members: { i: number; year: number }[] = [];
  readonly clean: number[];

  /**
   * @param role A bundled corpus contributes only its observed style, which can then be left out
   * when that corpus is scored.
   */
  constructor(
    readonly name: string,
    readonly records: AbstractRecords,
    readonly role: { isBundled: boolean; isOpen: boolean },
  ) {
    const { period, length, sampled, key } = records;
    const dates = period.levels.map(parseMonths);
    const taken = new Map<number, number>();

    for (const i of [...key.keys()].sort((a, b) => (key[a] < key[b] ? -1 : 1))) {
      const date = dates[period.codes[i]];
      if (!date || !sampled[i] || length[i] < PARAMETERS.fewestWords) continue;
      const year = yearOf(date.first);
      if (year === yearOf(CHATGPT_MONTH) && date.first >= CHATGPT_MONTH) continue;

      taken.set(year, (taken.get(year) ?? 0) + 1);
      if ((taken.get(year) ?? 0) <= MOST_IN_YEAR) this.members.push({ i, year });
    }
    this.clean = this.inYears(CLEAN_YEARS);
  }

  inYears([first, last]: Years): number[] {
    return this.members.filter(({ year }) => year >= first && year <= last).map(({ i }) => i);
  }

  logLengthOf(members: number[]): number {
    return mean(members.map((i) => Math.log(this.records.length[i]))) - USUAL_LOG_LENGTH;
  }

  /** The change of the mean features from some years to later ones, if both have enough abstracts. */
  change(earlier: Years, later: Years, fewest: number) {
    const [before, after] = [earlier, later].map((years) => this.inYears(years));
    if (Math.min(before.length, after.length) < fewest) return null;
    const [from, to] = [before, after].map((members) => meanFeatures(this.records, members));
    return { features: minus(to, from), size: after.length };
  }

  /** How the clean abstracts of each value of a column differ from the field's. */
  departures({ levels, codes }: Factor, fewest: number) {
    const centre = meanFeatures(this.records, this.clean);
    const byLevel = levels.map((): number[] => []);
    for (const i of this.clean) byLevel[codes[i]].push(i);
    return byLevel
      .filter(({ length }) => length >= fewest && length < 0.9 * this.clean.length)
      .map((own) => ({
        features: minus(meanFeatures(this.records, own), centre),
        size: own.length,
      }));
  }
}
