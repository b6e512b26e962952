/** The diagnostics in words, the same in the app and on the command line. */
import { describeRange, type MonthRange } from '../../calendar/periods.ts';
import { sum } from '../../math/vectors.ts';
import {
  formatCounted,
  formatList,
  formatQuoted,
  formatRoughly,
  formatShare,
} from '../../text/format.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import {
  isEta,
  modelsIn,
  type Estimate,
  type EtaEstimate,
  type Reading,
} from '../../estimate/result.ts';
import { placeboFault } from '../../estimate/placebo.ts';
import type { ReleaseCheck } from '../../estimate/diagnostics/anachronisms.ts';
import type { Drivers } from '../../estimate/diagnostics/drivers.ts';
import type { MixCheck } from '../../estimate/diagnostics/mix.ts';
import type { ChoiceRange } from '../../estimate/diagnostics/range.ts';
import type { SizeCheck } from '../../estimate/diagnostics/size.ts';
import { describePlacebo, placeboShift } from './headline.ts';

export interface Finding {
  /** A few words. */
  answer: string;
  detail: string;
  /** A reader should know this before citing the number. */
  caution: boolean;
}

/** Below this share there is hardly any LLM style to explain or to divide. */
const SLIGHT_SHARE = 0.05;
const WIDE_RANGE = 0.1;
/** The mix matters when it moves the share by a point or more, and by a tenth of itself. */
const MIX_EFFECT = { points: 0.01, part: 0.1 };
const NEGLIGIBLE = 0.005;

export const describePeriod = (range: MonthRange): string =>
  range.first < 0 ? 'this corpus' : describeRange(range);
const points = (share: number) => `${(100 * share).toFixed(1)} points`;

/** A check that would give away a figure that the headline withholds. */
const WITHHELD: Finding = {
  answer: 'Not shown',
  detail: 'There is no single figure to test, so go by its interval.',
  caution: false,
};

function fitFinding(estimate: EtaEstimate): Finding {
  const { headline } = estimate;
  const { explained, poorFit, rangeOnly, llm } = headline;
  const nearCeiling = headline.nearCeiling && !rangeOnly;
  const [change, rest] = methodOf(estimate).hasIntervals
    ? [', allowing for chance', 'new topics']
    : ['', 'chance, new topics'];
  return {
    answer: `${poorFit ? 'Poorly: ' : ''}${formatShare(explained)} of it`,
    detail: [
      `Word use in ${describePeriod(headline)} is compared with the baseline${change}, and this much of the gap follows the profiles. The rest may be ${rest} or models without a profile.`,
      !poorFit &&
        !rangeOnly &&
        llm < SLIGHT_SHARE &&
        'With so little LLM style, a low figure is to be expected.',
      nearCeiling && 'The share is at or near its upper bound, so the true shift may be larger.',
    ]
      .filter(Boolean)
      .join(' '),
    caution: poorFit || nearCeiling,
  };
}

function placeboFinding({ placebo }: Estimate): Finding {
  if (!placebo) {
    const detail = 'There are too few abstracts from before ChatGPT outside the baseline.';
    return { answer: 'Not known', detail, caution: false };
  }
  const fault = placeboFault(placebo);
  const answers = { high: 'No', low: 'No, it scores too low' };
  return {
    answer: `${fault ? answers[fault] : 'Yes'}: ${describePlacebo(placebo)}`,
    detail:
      `The text of ${describeRange(placebo)} was written before ChatGPT, and is read against a baseline that leaves it out, so whatever it reads is error. ${placeboShift(placebo)}`.trim(),
    caution: fault !== null,
  };
}

/** Whether the method suits the text. The share of abstracts fits no profile, so its test is the placebo. */
export function suitabilityFinding(estimate: Estimate): Finding & { question: string } {
  return isEta(estimate)
    ? { question: QUESTIONS.fit, ...fitFinding(estimate) }
    : { question: QUESTIONS.placebo, ...placeboFinding(estimate) };
}

export const hasSeveralModels = (estimate: Estimate): estimate is EtaEstimate =>
  isEta(estimate) && modelsIn(estimate).length > 1;

export function modelsFinding(estimate: EtaEstimate, releases: ReleaseCheck): Finding {
  const { alike, headline } = estimate;
  const isWithheld = ({ first, last }: MonthRange) =>
    estimate.periods.some((one) => one.rangeOnly && one.last >= first && one.first <= last);
  if (releases.anachronisms.length > 0) {
    const early = releases.anachronisms.map(
      (found) =>
        `${found.model} gets ${isWithheld(found) ? 'a share' : formatShare(found.share)} of ${describePeriod(found)}`,
    );
    const detail = `When models are not held at 0 before their release, ${formatList(early)}, before ${early.length === 1 ? 'it' : 'they'} existed. The split shows which profile the text resembles, and not which model wrote it.`;
    return { answer: 'No', detail, caution: true };
  }
  if (!methodOf(estimate).hasIntervals) {
    const detail =
      "The paper's method has no test for this, so trust its total more than its split. The calibrated method has one.";
    return { answer: 'Not known', detail, caution: false };
  }
  if (alike.length > 0) {
    const groups = alike.map(formatList).join(', nor between ');
    const detail = `The text of ${describePeriod(headline)} cannot decide between ${groups}. Read their shares together.`;
    const answer = alike[0].length === modelsIn(estimate).length ? 'No' : 'Not all of them';
    return { answer, detail, caution: true };
  }
  if (!headline.rangeOnly && headline.llm < SLIGHT_SHARE) {
    const detail = 'There is too little LLM style to divide among models.';
    return { answer: 'Not at this share', detail, caution: false };
  }
  if (!releases.tested) {
    const detail =
      'Their profiles differ by more than the noise here, but there is no text from before their releases on which to test the split.';
    return { answer: 'Not known', detail, caution: false };
  }
  const detail =
    'Their profiles differ by more than the noise here, and none gets a share before its release. A model without a profile still counts as those that it most resembles.';
  return { answer: 'Yes', detail, caution: false };
}

export function rangeFinding(
  { headline, choices, readings }: ChoiceRange,
  { rangeOnly }: Reading,
): Finding {
  if (rangeOnly) return WITHHELD;

  const [low, high] = [headline.low, headline.high].map((share) => formatShare(share));
  const behind = (share: number) => choices[readings.indexOf(share)];
  const isCapped = low === formatShare(1);
  const ends = isCapped
    ? ' None can read higher, so their agreement says little.'
    : low === high
      ? ''
      : ` Lowest: “${behind(headline.low)}”. Highest: “${behind(headline.high)}”.`;
  return {
    answer: low === high ? `${low} every time` : `${low} to ${high}`,
    detail: `The estimate was repeated with ${formatCounted(choices.length, 'reasonable choice')} of settings.${ends}`,
    caution: isCapped || headline.high - headline.low > WIDE_RANGE,
  };
}

export function sizeFinding(size: SizeCheck | null, estimate: Pick<Estimate, 'method'>): Finding {
  if (!size) {
    const detail =
      "To measure how far chance moves it, the paper's method needs the corpus's own baseline and five periods from before ChatGPT.";
    return { answer: 'Not known', detail, caution: false };
  }
  const { by, documents, margin, target, needed, suitable, otherMargin } = size;
  const each = `${methodOf(estimate).needsRecords ? 'abstracts' : 'texts'}${by ? ` a ${by}` : ''}`;
  const isEnough = margin <= target;
  const remedy = suitable ? `, so ${suitable}s would do` : '';
  return {
    answer: isEnough ? 'Yes' : by ? `Each ${by}’s figure is rough` : 'The figure is rough',
    detail: [
      `With about ${formatRoughly(documents)} ${each}, chance moves the share by up to ${points(margin)}.`,
      !isEnough &&
        `Bringing that down to ${100 * target} points would take about ${formatRoughly(needed)} ${each}${remedy}.`,
      otherMargin !== null &&
        otherMargin > margin &&
        `Other causes, such as the baseline, can move it by ${points(otherMargin)}, and longer periods do not shrink that.`,
    ]
      .filter(Boolean)
      .join(' '),
    // The share of abstracts reads its headline's year as one, so small months do not weaken it.
    caution: !isEnough && !(methodOf(estimate).needsRecords && suitable),
  };
}

function mixAnswer(actual: number, fixed: number): Omit<Finding, 'detail'> {
  const effect = actual - fixed;
  if (Math.abs(effect) < Math.max(MIX_EFFECT.points, MIX_EFFECT.part * actual)) {
    return { answer: 'No', caution: false };
  }
  if (effect < 0) return { answer: 'No, it hides some', caution: true };
  return { answer: effect > actual / 2 ? 'Most of it' : 'Part of it', caution: true };
}

export function mixFinding(mix: MixCheck | null, headline: Reading): Finding {
  if (!mix) return { answer: 'No', detail: 'The text is all in one group.', caution: false };
  if (headline.rangeOnly) return WITHHELD;

  const { anchor, largest, arrived, gone, actual, fixed } = mix;
  const isKnown = actual !== null && fixed !== null;
  const [before, after] = [largest.before, largest.after].map((share) => formatShare(share));
  const detail = [
    isKnown
      ? `If the groups had kept their proportions of ${describePeriod(anchor)}, ${describePeriod(headline)} would read ${formatShare(fixed, 1)} in place of ${formatShare(actual, 1)}.`
      : `The groups of ${describePeriod(anchor)} give no estimate for ${describePeriod(headline)}.`,
    before !== after &&
      `${largest.group ? `The group “${largest.group}”` : 'The text without a group'} changed most, from ${before} to ${after} of the words.`,
    arrived > NEGLIGIBLE &&
      `The fixed mix leaves out new groups, ${formatShare(arrived)} of the words.`,
    gone > NEGLIGIBLE &&
      `It cannot restore groups that have ended, ${formatShare(gone)} of the mix.`,
  ]
    .filter(Boolean)
    .join(' ');
  return {
    ...(isKnown ? mixAnswer(actual, fixed) : { answer: 'Not known', caution: true }),
    detail,
  };
}

export function driversSentence({ raising, total }: Drivers, { rangeOnly }: Reading): string {
  if (raising.length === 0) return 'No word raises the share.';
  if (rangeOnly)
    return 'The share has no single figure, so the words are ranked without their points.';
  const added = sum(raising.map(({ adds }) => adds));
  return `The strongest ${formatCounted(raising.length, 'word')} ${raising.length === 1 ? 'adds' : 'add'} ${points(added)}. All words together come to ${points(total)}.`;
}

export const QUESTIONS = {
  fit: 'Do the profiles explain the change?',
  placebo: 'Does it read 0 before ChatGPT?',
  range: 'What would other choices give?',
  models: 'Can the models be told apart?',
  size: 'Is the corpus large enough?',
  mix: 'Does the mix of groups explain the trend?',
  drivers: 'Which words drive the estimate?',
};

/** The diagnostics of a headline that the estimate does not carry itself. */
export interface Diagnosis {
  range: ChoiceRange;
  drivers: Drivers;
  size: SizeCheck | null;
  mix: MixCheck | null;
  releases: ReleaseCheck;
}

export function findingsOf(estimate: Estimate, diagnosis: Diagnosis) {
  const { range, size, mix, drivers, releases } = diagnosis;
  const models = hasSeveralModels(estimate) && modelsFinding(estimate, releases);
  return [
    suitabilityFinding(estimate),
    { question: QUESTIONS.range, ...rangeFinding(range, estimate.headline) },
    ...(models ? [{ question: QUESTIONS.models, ...models }] : []),
    { question: QUESTIONS.size, ...sizeFinding(size, estimate) },
    { question: QUESTIONS.mix, ...mixFinding(mix, estimate.headline) },
    {
      question: QUESTIONS.drivers,
      answer: formatQuoted(drivers.raising.map(({ word }) => word)) || 'None',
      detail: driversSentence(drivers, estimate.headline),
      caution: false,
    },
  ];
}
