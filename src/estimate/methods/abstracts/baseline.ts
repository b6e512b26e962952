import { quickselect } from 'simple-statistics';
import type { MonthRange } from '../../../calendar/periods.ts';

import { clamp } from '../../../math/vectors.ts';
import { sizeOf, type Cohort, type ScoredSet } from './abstract-corpus.ts';
import { PARAMETERS } from './parameters.ts';

/** What human abstracts score, given their length and date. */
export interface ScoreRegression {
  /** The months of the baseline's abstracts. */
  span: MonthRange;
  /** The means of the score, the root of the length and the time in years. */
  centre: { score: number; rootLength: number; time: number };
  lengthSlope: number;
  timeSlope: number;
  /** Of the slope in time, in squared standard deviations of the score. */
  timeSlopeVariance: number;
}

export interface HumanBaseline extends ScoreRegression {
  size: number;
  /** The standard deviation of the residuals. */
  spread: number;
  /** The residual at or below which an abstract is human-like. */
  cut: number;
  /** The share of the baseline at or below the cut. Ties can raise it above the intended one. */
  below: number;
  /** So many abstracts have none of the words that length and date are not allowed for. */
  sparse: boolean;
}

const middleOf = ({ first, last }: MonthRange) => (first + last + 1) / 24;

/** Eq. 5: years from the baseline's centre, with those outside its span damped. */
export function trendTime({ span, centre }: ScoreRegression, range: MonthRange): number {
  const time = range.first < 0 ? (span.last + 1) / 12 : middleOf(range);
  const within = clamp(time, span.first / 12, (span.last + 1) / 12);
  return within + PARAMETERS.trendDamping * (time - within) - centre.time;
}

/** How many years the middle of a range lies outside the baseline's span. */
export function yearsOutside({ span }: ScoreRegression, range: MonthRange): number {
  const time = middleOf(range);
  return Math.max(0, span.first / 12 - time, time - (span.last + 1) / 12);
}

/** Eq. 4: least squares on the root of the length and on time, with a ridge on time. */
function fitScores({ corpus: { rootLength }, cohorts, scores }: ScoredSet) {
  const n = sizeOf(cohorts);
  const origin = middleOf(cohorts[0]);
  // Declared one by one: V8 boxes a destructured number at every addition.
  let s = 0,
    l = 0,
    t = 0,
    ll = 0,
    lt = 0,
    tt = 0,
    ls = 0,
    ts = 0,
    unscored = 0;
  for (const cohort of cohorts) {
    const { members } = cohort;
    const time = middleOf(cohort) - origin;
    for (let m = 0; m < members.length; m++) {
      const score = scores[members[m]];
      const root = rootLength[members[m]];
      s += score;
      l += root;
      t += time;
      ll += root * root;
      lt += root * time;
      tt += time * time;
      ls += root * score;
      ts += time * score;
      if (score === 0) unscored++;
    }
  }
  // Adding 1 keeps the system solvable where all abstracts have one length.
  ll += 1 - (l * l) / n;
  tt += PARAMETERS.trendPrior ** -2 - (t * t) / n;
  lt -= (l * t) / n;
  ls -= (l * s) / n;
  ts -= (t * s) / n;
  const determinant = ll * tt - lt * lt;

  const sparse = unscored > PARAMETERS.mostUnscored * n;
  return {
    sparse,
    span: { first: cohorts[0].first, last: Math.max(...cohorts.map(({ last }) => last)) },
    centre: { score: sparse ? 0 : s / n, rootLength: l / n, time: origin + t / n },
    lengthSlope: sparse ? 0 : (tt * ls - lt * ts) / determinant,
    timeSlope: sparse ? 0 : (ll * ts - lt * ls) / determinant,
    timeSlopeVariance: ll / determinant,
  };
}

/** Eq. 5 for each member of the cohorts in turn. */
export function residualsOf(
  model: ScoreRegression,
  { corpus: { rootLength, scale }, scores }: ScoredSet,
  cohorts: Cohort[],
): Float64Array {
  const { centre, lengthSlope, timeSlope } = model;
  const residuals = new Float64Array(sizeOf(cohorts));
  let next = 0;
  for (const cohort of cohorts) {
    const { members } = cohort;
    const level =
      centre.score + timeSlope * trendTime(model, cohort) - lengthSlope * centre.rootLength;
    for (let m = 0; m < members.length; m++) {
      const i = members[m];
      residuals[next++] = (scores[i] - level - lengthSlope * rootLength[i]) * scale[i];
    }
  }
  return residuals;
}

export function countUpTo(values: Float64Array, limit: number): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) count += +(values[i] <= limit);
  return count;
}

/** @param human Abstracts that are taken to be human. They must have dates. */
export function fitBaseline(human: ScoredSet): HumanBaseline {
  const model = fitScores(human);
  const residuals = residualsOf(model, human, human.cohorts);
  const size = residuals.length;
  const rank = Math.ceil(PARAMETERS.tail * size) - 1;
  quickselect(residuals as unknown as number[], rank);
  const cut = residuals[rank];

  const below = countUpTo(residuals, cut);
  let squares = 0;
  for (let i = 0; i < size; i++) {
    squares += residuals[i] * residuals[i];
  }
  return { ...model, size, cut, below: below / size, spread: Math.sqrt(squares / size) || 1 };
}
