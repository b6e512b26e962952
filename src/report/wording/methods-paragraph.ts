/** What a report says of a study's design. Every sentence must be true of its settings. */

import { documentsIn } from '../../counts/cells.ts';
import { sum } from '../../math/vectors.ts';
import { formatCount, formatCounted, formatList, formatShare } from '../../text/format.ts';
import { isBorrowed } from '../../estimate/cautions.ts';
import { skippedIn } from '../../counts/provenance.ts';
import { PARAMETERS } from '../../estimate/methods/abstracts/parameters.ts';
import { leadingGaps } from '../../estimate/study/differences.ts';
import { describeWindow } from './study-answer.ts';
import {
  columnLabel,
  columnName,
  COUNTRY_COLUMN,
  GROUP_COLUMN,
  valueName,
} from '../../estimate/study/columns.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import { etaSettings } from '../../estimate/settings.ts';
import type { ReportContent } from '../content.ts';
import { isSingle, spansYears, type Study, type StudyGroup } from '../../estimate/study/study.ts';
import { limitsOf } from './study-title.ts';
import { datesNote, samplingNote } from './study-warnings.ts';
import { describePeriods } from '../../estimate/warnings.ts';
import { describePlacebo, describeTexts, etaDifference, placeboSentence } from './headline.ts';
import {
  cleaningSentence,
  fittingSentences,
  placeboSetting,
  rangeSentence,
} from './method-sentences.ts';
import { describeBaseline, fixesMix } from './settings.ts';

const sizeOf = ({ estimate }: StudyGroup) => documentsIn(estimate.periods);
const namesOf = (some: { name: string }[]) => formatList(some.map(({ name }) => name));

/** One sentence where it is true of all members, and otherwise one for each set of them. */
function forEach(groups: StudyGroup[], sentenceOf: (group: StudyGroup) => string): string[] {
  const sentences = groups.map(sentenceOf);
  const distinct = [...new Set(sentences)];
  if (distinct.length === 1) return distinct;
  return distinct
    .filter(Boolean)
    .map((one) => `For ${namesOf(groups.filter((_, g) => sentences[g] === one))}: ${one}`);
}

/** The texts that the members are parts of, or null where they are separate corpora. */
function sourceOf({ column, groups }: Study): string | null {
  if (column === undefined && groups.length > 1) return null;
  const [{ provenance, settings }] = groups;
  return describeTexts(provenance.name, limitsOf(column, settings));
}

function openingSentence(study: Study, version: string): string {
  const { groups, column } = study;
  const [{ settings }] = groups;
  const sized = (group: StudyGroup) => `(${formatCounted(sizeOf(group), 'document')})`;
  const members = formatList(groups.map((group) => `${group.name} ${sized(group)}`));
  const source = sourceOf(study);
  const { unit } = methodOf(settings);
  const opening = `With Etascope ${version}, we estimated the share of ${unit} in LLM style, by ${settings.by}, in`;

  if (!source) return `${opening} the ${settings.field}s of ${members}.`;
  if (column === undefined) return `${opening} ${source} ${sized(groups[0])}.`;
  const parts =
    column === GROUP_COLUMN ? 'each of these groups' : `each of these values of “${column}”`;
  return `${opening} ${source}, for ${parts}: ${members}.`;
}

/** What the imports left out, by reason. */
function skippedSentence({ groups }: Study) {
  const skipped = skippedIn([...new Map(groups.map((g) => [g.corpus, g.provenance])).values()]);
  const reasons = skipped.map(([reason, count]) => `${reason}: ${formatCount(count)}`);
  return (
    reasons.length > 0 &&
    `On import, ${formatCounted(sum(skipped.map(([, count]) => count)), 'record was', 'records were')} left out (${reasons.join('; ')}).`
  );
}

/** How abstracts were assigned to what is compared. */
function assignmentSentences({ groups, column, hold }: Study) {
  const usesCountry = [column, hold, ...Object.keys(groups[0].settings.keep ?? {})].includes(
    COUNTRY_COLUMN,
  );
  const merged = groups
    .filter(({ values = [] }) => values.length > 1)
    .map(
      ({ name, values = [] }) =>
        `${formatList(values.map((value) => valueName(column ?? '', value)))} as ${name}`,
    );
  return [
    usesCountry &&
      'Each abstract was assigned to one country: the first that its record states, or else that of its first author’s first address.',
    merged.length > 0 && `We merged ${merged.join('; ')}.`,
  ];
}

function exclusionSentences(study: Study) {
  const { groups, refused, uncompared, column, beyondLimits, against, hold } = study;
  const short = sum(groups.map(({ estimate }) => estimate.census?.short ?? 0));
  const isInRest = against === 'rest' && hold === undefined;
  const coarse = sum(groups.map(({ tooCoarse }) => tooCoarse));
  const noun = column === GROUP_COLUMN ? 'other group' : 'other value';
  return [
    skippedSentence(study),
    beyondLimits &&
      beyondLimits.years > 0 &&
      `We left out ${formatCounted(beyondLimits.years, 'document')} from other years.`,
    beyondLimits &&
      beyondLimits.keep > 0 &&
      `We left out ${formatCounted(beyondLimits.keep, 'document')} with another ${Object.keys(
        groups[0].settings.keep ?? {},
      )
        .map(columnLabel)
        .join(' or ')}.`,
    short > 0 &&
      `We did not score ${formatCounted(short, 'abstract')} of under ${PARAMETERS.fewestWords} words.`,
    samplingNote(study),
    uncompared &&
      uncompared.values > 0 &&
      `We did not compare ${formatCounted(uncompared.values, noun)} (${formatCounted(uncompared.documents, 'document')})${isInRest ? ', except as part of all the others' : ''}.`,
    refused.length > 0 && `No estimate was possible for ${namesOf(refused)}.`,
    coarse > 0 &&
      `We left out ${formatCounted(coarse, 'document')} that could not be dated to a ${groups[0].settings.by}.`,
  ];
}

function holdSentence({ hold, unmatched = 0 }: Study) {
  if (hold === undefined) return false;
  const lost =
    unmatched > 0
      ? ` This left out ${unmatched < 0.001 ? 'under 0.1%' : formatShare(unmatched, 1)} of the abstracts after the baseline, whose stratum some group lacked in their year.`
      : '';
  return `The mix of ${columnName(hold)} was held fixed by direct standardisation: abstracts were weighted so that every compared group had the same mix in each year, and each stratum had a human level of its own.${lost}`;
}

function windowSentences(study: Study) {
  if (isSingle(study)) return [];

  const { window, against, groups } = study;
  return [
    against === 'field' && groups[1]?.provenance.description,
    against === 'rest' && 'Each group was compared with all the other abstracts together.',
    spansYears(window) &&
      `The comparison is of ${describeWindow(study)} together, with abstracts weighted so that all sides had the same mix of years.`,
  ];
}

function differenceSentence(study: Study) {
  const { groups, column } = study;
  const [gap] = leadingGaps(study);
  if (!gap) return false;
  if (gap.low === null) return 'Differences between the shares have no intervals.';
  const pairs = gap.comparisons;
  const errors =
    column === undefined || isBorrowed(groups[0].settings)
      ? 'taking their errors as independent'
      : `taking their systematic errors to correlate at ${methodOf(groups[0].settings).sharedError}`;
  const allowance =
    pairs > 1
      ? ` Intervals were widened for the number of comparisons (Bonferroni, ${formatCount(pairs)}), but not for the number of periods.`
      : '';
  return `The 95% interval of each difference combines those of its two shares, ${errors}.${allowance}`;
}

function fitSentences({ groups }: Study) {
  const flagged = (flag: 'poorFit' | 'nearCeiling', what: string) => {
    const cases = groups.flatMap(({ name, estimate }) => {
      const periods = estimate.periods.filter((period) => period[flag] && !period.rangeOnly);
      return periods.length > 0 ? [`${name} in ${describePeriods(periods)}`] : [];
    });
    return cases.length > 0 && `${what} for ${cases.join('; ')}.`;
  };
  const tested = groups.flatMap(({ name, estimate: { placebo } }) =>
    placebo ? [`${describePlacebo(placebo)}${groups.length > 1 ? ` for ${name}` : ''}`] : [],
  );
  return [
    flagged('poorFit', 'The profiles explained the change in word use poorly'),
    flagged('nearCeiling', 'The share was at or near the ceiling of the scale'),
    ...forEach(groups, ({ settings, estimate }) =>
      estimate.placebo
        ? `As a placebo check, we read ${placeboSetting(settings, estimate, estimate.placebo)}.`
        : placeboSentence(estimate),
    ),
    tested.length > 0 && `The placebo, whose true share is 0, read ${formatList(tested)}.`,
  ];
}

/** How η was fitted, where it is shown beside a headline of another method. */
function etaSentences({ study, eta, profiles }: ReportContent) {
  const [{ settings }] = study.groups;
  if (!eta || !etaDifference(settings)) return [];
  return [
    'Separately, we estimated η, the share of words that resembles each model.',
    ...fittingSentences(etaSettings(settings), eta, profiles),
  ];
}

/** Text for a paper's methods section, in three parts: the data, the fit, and the checks. */
export function methodsParagraph(content: ReportContent, version: string): string {
  const { study, profiles, diagnosis } = content;
  const { groups, baselineName } = study;
  const [{ settings, estimate }] = groups;
  const borrowers = groups.filter((group) => isBorrowed(group.settings));
  const owner = groups.length > 1 ? 'each one’s' : "the corpus's";
  const data = [
    openingSentence(study, version),
    ...assignmentSentences(study),
    ...exclusionSentences(study),
    ...forEach(groups, ({ provenance }) => cleaningSentence(provenance)),
    datesNote(study),
  ];
  const fit = [
    ...fittingSentences(settings, estimate, profiles),
    fixesMix(settings) && 'Groups were weighted in every period as they are in the baseline.',
    ...forEach(groups, (group) => {
      const source = describeBaseline(group.estimate, baselineName).replace(/^its/, owner);
      return `The ${methodOf(settings).wording.expected} expected without LLMs came from ${source}.`;
    }),
    borrowers.length > 0 &&
      `As the baseline of ${namesOf(borrowers)} is borrowed, a difference in field may bias the level.`,
    holdSentence(study),
    ...windowSentences(study),
    differenceSentence(study),
  ];
  const checks = [
    ...fitSentences(study),
    diagnosis && rangeSentence(estimate, diagnosis.range),
    ...etaSentences(content),
    'The shares measure resemblance to LLM style in aggregate, and say nothing about any one document.',
  ];
  return [data, fit, checks].map((part) => part.filter(Boolean).join(' ')).join('\n\n');
}
