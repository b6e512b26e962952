/** The output of `estimate --json`. Keys may be added, but never changed or removed. */
import { monthLabel, type MonthRange } from '../../calendar/periods.ts';
import { HUMAN } from '../../estimate/bounds.ts';
import { hasEta, isEta, type Estimate, type Placebo, type Reading } from '../../estimate/result.ts';
import { findingIn, isClear } from '../../estimate/study/differences.ts';
import type { Difference, Standing, Study, StudyGroup } from '../../estimate/study/study.ts';
import { findingsOf, type Diagnosis } from '../../report/wording/findings.ts';
import { trendSentence } from '../../report/wording/headline.ts';
import { answerOf, remedyOf } from '../../report/wording/study-answer.ts';
import { datesNote, studyWarnings } from '../../report/wording/study-warnings.ts';

/** Every method gives the same keys, so that a script can change the method and nothing else. */
function readingAsJson(reading: Reading, profiles: string[]) {
  const { documents, llm, low, high, rangeOnly, poorFit = false, nearCeiling = false } = reading;
  const fit = hasEta(reading) ? reading : undefined;
  const components = [HUMAN, ...profiles];
  const models = fit?.byModel?.map(({ models, ...share }) => [models.join(' + '), share] as const);
  return {
    ...{ documents, llm, low, high, rangeOnly },
    llmDocuments: fit?.llmDocuments ?? llm,
    eta: Object.fromEntries((fit?.eta ?? [1 - llm]).map((share, i) => [components[i], share])),
    models: models ? Object.fromEntries(models) : null,
    explained: fit?.explained ?? null,
    poorFit,
    atBound: fit?.atBound ?? false,
    nearCeiling,
  };
}

const rangeAsJson = ({ first, last }: MonthRange) =>
  first < 0 ? { from: null, to: null } : { from: monthLabel(first), to: monthLabel(last) };

/** One method's estimate. Under the key `eta`, it is what the app's second chart draws. */
export function estimateAsJson(estimate: Estimate) {
  const { method, words, profiles, baseline, periods, headline, placebo, warnings } = estimate;
  const asJson = (reading: Reading) => ({
    ...readingAsJson(reading, profiles),
    wordsUsed: hasEta(reading) ? reading.wordsUsed : words,
  });
  return {
    method,
    words,
    baseline: baseline && rangeAsJson(baseline),
    periods: periods.map((period) => ({ period: period.label, ...asJson(period) })),
    headline: { ...rangeAsJson(headline), ...asJson(headline) },
    placebo: placebo && {
      ...rangeAsJson(placebo),
      llm: placebo.llm,
      low: placebo.low ?? null,
      high: placebo.high ?? null,
      meanScore: placebo.meanScore ?? null,
    },
    alike: isEta(estimate) ? estimate.alike : [],
    warnings,
  };
}

function diagnosticsAsJson(estimate: Estimate, diagnosis: Diagnosis) {
  const { range, drivers, size, mix, releases } = diagnosis;
  return {
    range: {
      headline: range.headline,
      periods: range.periods.map(({ label, low, high }) => ({ period: label, low, high })),
      choices: range.choices.map((choice, i) => ({ choice, llm: range.readings[i] })),
    },
    drivers,
    size,
    mix: mix && { ...mix, anchor: rangeAsJson(mix.anchor) },
    anachronisms: releases.anachronisms.map(({ model, share, ...months }) => ({
      model,
      share,
      ...rangeAsJson(months),
    })),
    findings: findingsOf(estimate, diagnosis),
  };
}

const abstractsAsJson = (reading: Reading | Placebo) => ({
  share: reading.llm,
  low: reading.low ?? 0,
  high: reading.high ?? 1,
  meanScore: reading.meanScore ?? null,
  ...('rangeOnly' in reading && {
    rangeOnly: reading.rangeOnly,
    lacksEarlyYears: reading.lacksEarlyYears ?? false,
    heavier: reading.heavier ?? null,
  }),
});

/** What goes with the share of abstracts, whichever method the other keys are from. */
function abstractsSummary({ words, headline, placebo, scores, warnings, census }: Estimate) {
  return {
    words,
    census,
    headline: { ...rangeAsJson(headline), ...abstractsAsJson(headline) },
    placebo: placebo && { ...rangeAsJson(placebo), ...abstractsAsJson(placebo) },
    scores: scores && { ...scores, range: rangeAsJson(scores.range) },
    warnings,
  };
}

/** @param abstracts The share of abstracts under the same settings, with its intervals. */
export function memberAsJson(
  { estimate, settings }: Pick<StudyGroup, 'estimate' | 'settings'>,
  abstracts: Estimate | undefined,
  diagnosis: Diagnosis | null,
) {
  const json = estimateAsJson(estimate);
  const abstractsIn = new Map(abstracts?.periods.map((period) => [period.label, period]));
  return {
    ...json,
    by: settings.by,
    periods: json.periods.map((period) => {
      const own = abstractsIn.get(period.period);
      return {
        ...period,
        abstracts: own ? abstractsAsJson(own) : null,
        // Periods are never pooled, but the key stays because JSON keys are never removed.
        abstractsPooled: null,
      };
    }),
    abstracts: abstracts ? abstractsSummary(abstracts) : null,
    trend: abstracts?.trend
      ? { ...abstracts.trend, sentence: trendSentence(abstracts.trend) }
      : null,
    ...(diagnosis && { diagnostics: diagnosticsAsJson(estimate, diagnosis) }),
  };
}

export type MemberJson = ReturnType<typeof memberAsJson>;

/** @param members The JSON of each of the study's groups. */
export function comparisonAsJson<Member extends MemberJson>(study: Study, members: Member[]) {
  const { window, groups } = study;
  const keys = new Map(groups.map(({ name, key }) => [name, key]));
  const keyOf = (name: string) => keys.get(name) ?? name;
  const gapAsJson = (gap: Difference) => ({
    ...gap,
    a: keyOf(gap.a),
    b: keyOf(gap.b),
    clear: isClear(gap),
    finding: findingIn(gap),
  });
  const shareAsJson = (own: Standing) => ({ documents: own.documents, ...abstractsAsJson(own) });

  return {
    groups: Object.fromEntries(groups.map(({ key, name }, g) => [key, { name, ...members[g] }])),
    differences: study.differences.map(gapAsJson),
    refused: Object.fromEntries(study.refused.map(({ key, reason }) => [key, reason])),
    period: study.period,
    against: study.against,
    window: {
      period: window.label,
      ...rangeAsJson(window),
      shares: Object.fromEntries(
        window.standings.map((own) => [keyOf(own.name), shareAsJson(own)]),
      ),
      all: window.whole && shareAsJson(window.whole),
      rest: window.rest.map(gapAsJson),
      pairs: window.pairs.map(gapAsJson),
    },
    answer: [answerOf(study), remedyOf(study)].filter(Boolean).join(' '),
    dates: datesNote(study),
    warnings: studyWarnings(study),
  };
}

export type ComparisonJson = ReturnType<typeof comparisonAsJson<MemberJson>>;
