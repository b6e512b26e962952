import { randomLcg } from 'd3-random';
import type { Rate } from '../../src/math/rate.ts';
import { auc, thresholdAtFalsePositiveRate } from '../../src/math/roc.ts';
import { mean } from '../../src/math/vectors.ts';
import { fingerprint } from '../../src/profiles/folds.ts';
import type { Figure } from './check.ts';

/** The false-positive rate of the LAW paper. */
export const RATE = 0.031;
const RESAMPLES = 1000;
const FOLDS = 5n;

export interface Scored {
  author: string;
  human: number;
  machine: number;
}

export const inPercent = (label: string, share = NaN, target = {}): Figure => ({
  label,
  value: 100 * share,
  unit: '%',
  ...target,
});

export const rateRows = (label: string, { value, low, high, of }: Rate, target = {}): Figure[] => [
  inPercent(`${label}, of ${of}`, value, target),
  inPercent('  95% interval, from', low),
  inPercent('  to', high),
];

export const shareOf = <T>(items: T[], test: (item: T) => boolean): number =>
  mean(items.map((item) => Number(test(item))));

/** Gives each case with what was fitted on the other folds' authors. */
export function outOfFold<T extends { author: string }, Fit>(cases: T[], fit: (rest: T[]) => Fit) {
  const foldOf = ({ author }: T) => Number((fingerprint(author) >> 16n) % FOLDS);
  const fits = Array.from({ length: Number(FOLDS) }, (_, fold) =>
    fit(cases.filter((one) => foldOf(one) !== fold)),
  );
  return cases.map((one) => ({ ...one, fit: fits[foldOf(one)] }));
}

/** A share, with its 95% interval from resampling authors. */
export function withInterval<T extends { author: string }>(
  label: string,
  cases: T[],
  share: (cases: T[]) => number,
  target = {},
): Figure[] {
  const byAuthor = new Map<string, T[]>();
  for (const one of cases) byAuthor.set(one.author, [...(byAuthor.get(one.author) ?? []), one]);
  const groups = [...byAuthor.values()];
  const random = randomLcg(1);
  const draws = Float64Array.from({ length: RESAMPLES }, () =>
    share(groups.flatMap(() => groups[Math.floor(random() * groups.length)])),
  ).sort();
  return [
    inPercent(label, share(cases), target),
    inPercent('  95% interval, from', draws[0.025 * RESAMPLES]),
    inPercent('  to', draws[0.975 * RESAMPLES - 1]),
  ];
}

export function caught(cases: Scored[]): number {
  const humans = cases.map(({ human }) => human);
  const threshold = thresholdAtFalsePositiveRate(humans, RATE);
  return shareOf(cases, ({ machine }) => machine > threshold);
}

/** A row of the table of detectors. */
export function detectorRow(name: string, cases: Scored[], target = {}): Figure[] {
  const scores = cases.flatMap(({ human, machine }) => [human, machine]);
  const isMachine = cases.flatMap(() => [false, true]);
  return [
    ...withInterval(`${name}, ${cases.length} cases: caught at 3.1%`, cases, caught, target),
    { label: '  AUC', value: auc(scores, isMachine) },
  ];
}
