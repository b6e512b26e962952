import { rateOf, type Rate } from '../../math/rate.ts';
import { thresholdAtFalsePositiveRate } from '../../math/roc.ts';
import { sum } from '../../math/vectors.ts';
import { formatCount, formatCounted, formatRate } from '../../text/format.ts';
import { plainColumns } from '../../text/table.ts';
import { CORRELATION, mostByChance } from './chance.ts';
import { lawScore, PAPERS } from './law.ts';
import type { AuthorScores } from './screen.ts';

export const DEFAULT_RATE = 0.031;
export const DEFAULT_K = 1;

export const NAMESAKES =
  'Authors are matched by name, and by id where the export has one. Without ids, namesakes are merged and a changed name is split. Check that the papers are by one person.';

export interface Thresholds {
  k: number;
  theta: number;
  /** The false-positive rate asked of the calibrated score. */
  rate: number;
}

/** Applies the thresholds, which is quick enough to follow a slider. */
export function signalsOf(screening: AuthorScores, { k, theta, rate }: Thresholds) {
  const { examinations, humans, lawAsMeasured, part, papers } = screening;
  const threshold = thresholdAtFalsePositiveRate(humans.calibrated, rate);
  const lawFlags = humans.excess.map(
    (excess, h) => lawScore({ excess, cosine: humans.cosine[h] }, k) > theta,
  );
  const calibratedFlags = humans.calibrated.map((score) => score > threshold);

  return {
    k,
    theta,
    threshold,
    /** In sample: these abstracts also set the thresholds. Null where they were not measured with these settings. */
    falsePositiveRates: {
      calibrated: part === 'abstract' && papers <= PAPERS.usual ? rateOf(calibratedFlags) : null,
      law: lawAsMeasured ? rateOf(lawFlags) : null,
    },
    authors: examinations.map((examination) => ({
      ...examination,
      changeLimit: examination.average + k * examination.deviation,
      later: examination.later.map((paper) => ({
        ...paper,
        anomaly: paper.excess > k,
        lawSignal: lawScore(paper, k) > theta,
        calibratedSignal: paper.score > threshold,
      })),
    })),
  };
}

export type Signals = ReturnType<typeof signalsOf>;
export type AuthorSignals = Signals['authors'][number];

/** One sentence for each method: how many papers have a signal, beside how many chance would give. */
export function summarise({ authors, falsePositiveRates }: Signals) {
  const comparisons = authors.flatMap(({ later }) => later);
  // A paper is compared once for each of its examined authors, but counts once.
  const countPapers = (some: typeof comparisons) => new Set(some.map(({ index }) => index)).size;
  const papers = countPapers(comparisons);

  function byChance(rate: Rate, correlation: number) {
    const sizes = authors.map(({ later }) => later.length);
    const most = Math.min(papers, mostByChance(sizes, rate, correlation));
    // Each author of a paper is compared separately, so more authors mean more chances of a false
    // signal.
    const counts = new Map<number, number>();
    for (const { index } of comparisons) counts.set(index, (counts.get(index) ?? 0) + 1);
    const usual = sum([...counts.values()].map((count) => 1 - (1 - rate.value) ** count));
    return `about ${usual.toFixed(1)} on average. False alarms gather on some authors, so it can give up to ${formatCount(most)} (the end of a 95% range)`;
  }
  const describe = (
    name: string,
    signals: typeof comparisons,
    rate: Rate | null,
    correlation: number,
  ) =>
    `${name}: a signal on ${formatCount(countPapers(signals))} of ${formatCounted(papers, 'later paper')}. ` +
    (rate === null
      ? 'Its false-positive rate is not measured with these settings.'
      : `It is set to flag ${formatRate(rate)} of ${formatCount(rate.of)} human ACL abstracts, so chance alone would give ${byChance(rate, correlation)}.`);
  return [
    describe(
      'Calibrated score',
      comparisons.filter((one) => one.calibratedSignal),
      falsePositiveRates.calibrated,
      CORRELATION.calibrated,
    ),
    describe(
      'LAW',
      comparisons.filter((one) => one.lawSignal),
      falsePositiveRates.law,
      CORRELATION.law,
    ),
  ];
}

/** What must be read with the signals. */
export const notesOf = ({ vector, passedOver }: AuthorScores, signals: Signals): string[] => [
  ...summarise(signals),
  `Thresholds: calibrated score ${signals.threshold.toFixed(2)}, θ ${signals.theta}. The ${vector} vector is a substitute for TextSETTR.`,
  `${formatCounted(passedOver, 'author')} had too little history or no later paper. ${NAMESAKES}`,
  'A signal is no verdict: co-authors, a new topic or a second language can set it off too.',
];

/** Every later paper, with its thresholds, so that a row can be read alone. */
export function exportTable({ authors, falsePositiveRates: rates, threshold, theta }: Signals) {
  const labels = [
    'Author',
    'Date',
    'Title',
    'Co-authors',
    'Calibrated score',
    'Threshold',
    'Calibrated signal',
    'Calibrated false-positive rate (in sample)',
    'Style change',
    'Change limit',
    'Cosine',
    'Theta',
    'LLM side',
    'LAW signal',
    'LAW false-positive rate (in sample)',
    'Most LLM-like terms',
    'Id',
  ];
  return {
    columns: plainColumns(labels),
    rows: authors.flatMap(({ author, later, changeLimit }) =>
      later.map((paper) => [
        author,
        paper.date,
        paper.title,
        paper.coauthors,
        paper.score,
        threshold,
        paper.calibratedSignal,
        rates.calibrated?.value ?? 'not measured',
        paper.change,
        changeLimit,
        paper.cosine,
        theta,
        paper.llmSide,
        paper.lawSignal,
        rates.law?.value ?? 'not measured',
        paper.terms.flatMap(({ label, weight }) => (weight > 0 ? `“${label}”` : [])).join(' '),
        paper.id ?? null,
      ]),
    ),
  };
}
