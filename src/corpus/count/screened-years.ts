import { sum } from '../../math/vectors.ts';
import { formatFirstFew, formatShare } from '../../text/format.ts';

/** Of the cleaned texts of one year. */
export interface YearCounts {
  texts: number;
  setAside: number;
  /** Those that show a cut, and those that only lack a final stop. */
  cutOff: number;
  withoutStop: number;
}

export function yearIn(years: Map<string, YearCounts>, year: string): YearCounts {
  let counts = years.get(year);
  if (!counts) years.set(year, (counts = { texts: 0, setAside: 0, cutOff: 0, withoutStop: 0 }));
  return counts;
}

/** About 1% of whole abstracts lack a final stop. */
const MANY_UNFINISHED = 0.05;
/**
 * The share of unfinished texts that must show clear signs of truncation. Of texts cut at random, a
 * fifth end in a word such as "the", whereas none do if a source only strips full stops.
 */
const SHOWING_CUT = 0.1;
/**
 * A year stands out if its share of texts set aside differs from the other years' by `share`, and
 * by `errors` standard errors. With fewer than `texts` set aside in all, no year is tested.
 */
const UNEVEN = { share: 0.05, errors: 3, texts: 5 };

const named = (year: string) => year || 'undated texts';

/** What screening found in each year, since what changes over the years passes for style. */
export class ScreenedYears {
  private readonly years = new Map<string, YearCounts>();

  add(batch: Map<string, YearCounts>): void {
    for (const [year, counts] of batch) {
      const total = yearIn(this.years, year);
      for (const key of Object.keys(counts) as (keyof YearCounts)[]) total[key] += counts[key];
    }
  }

  get setAside(): number {
    return this.total('setAside');
  }

  /** The years whose source cuts texts off, so that a missing stop is a cut as well. */
  cutYears(): string[] {
    return this.yearsWithCuts().filter((year) => {
      const { cutOff, withoutStop } = yearIn(this.years, year);
      return cutOff > 1 && withoutStop > 0;
    });
  }

  warnings(screened: boolean): string[] {
    return [this.cutWarning(screened), this.unevenWarning()].filter((one) => one !== undefined);
  }

  private total(key: keyof YearCounts, years = [...this.years.keys()]): number {
    return sum(years.map((year) => yearIn(this.years, year)[key]));
  }

  private yearsWithCuts(): string[] {
    const hasCuts = ({ texts, cutOff, withoutStop }: YearCounts) =>
      cutOff + withoutStop >= MANY_UNFINISHED * texts &&
      cutOff >= SHOWING_CUT * (cutOff + withoutStop);
    return [...this.years].flatMap(([year, counts]) => (hasCuts(counts) ? [year] : [])).sort();
  }

  private cutWarning(screened: boolean): string | undefined {
    const years = this.yearsWithCuts();
    const cutOff = this.total('cutOff', years);
    if (cutOff < 2) return undefined;
    const share = (cutOff + this.total('withoutStop', years)) / this.total('texts', years);
    const where = years.length < this.years.size ? ` of ${formatFirstFew(years.map(named))}` : '';
    const fate = screened
      ? 'and those that show it were set aside'
      : 'which can be mistaken for style';
    return `${formatShare(share)} of the texts${where} are cut off, ${fate}. Export whole abstracts, from another database if need be; snippets such as Google Scholar's are too short to estimate from.`;
  }

  private unevenWarning(): string | undefined {
    const [texts, setAside] = [this.total('texts'), this.setAside];
    if (setAside < UNEVEN.texts) return undefined;
    const variance = (setAside / texts) * (1 - setAside / texts);
    const isUneven = [...this.years].some(([, own]) => {
      const others = texts - own.texts;
      const gap = Math.abs(own.setAside / own.texts - (setAside - own.setAside) / others);
      const error = Math.sqrt(variance * (1 / own.texts + 1 / others));
      return gap >= Math.max(UNEVEN.share, UNEVEN.errors * error);
    });
    if (!isUneven) return undefined;

    const above = [...this.years].flatMap(([year, own]) =>
      own.setAside / own.texts > setAside / texts ? [year] : [],
    );
    const [aboveTexts, aboveAside] = [this.total('texts', above), this.total('setAside', above)];
    return `Screening set aside ${formatShare(aboveAside / aboveTexts)} of the texts of ${formatFirstFew(above.sort().map(named))}, but ${formatShare((setAside - aboveAside) / (texts - aboveTexts))} of the others. If it took some journals more than others, the years are no longer alike; look through the skipped records.`;
  }
}
