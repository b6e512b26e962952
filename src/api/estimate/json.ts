import { monthLabel, type MonthRange } from '../../calendar/periods.ts';
import { HUMAN } from '../../estimate/bounds.ts';
import { givesSingleFigure } from '../../estimate/cautions.ts';
import { findingsOf, type Diagnosis } from '../../report/wording/findings.ts';
import type { Estimate, PeriodEstimate, Reading } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';

function shareAsJson(period: Omit<PeriodEstimate, 'label'>, components: string[]) {
  const {
    documents,
    llm,
    low,
    high,
    llmDocuments,
    eta,
    byModel,
    wordsUsed,
    explained,
    poorFit,
    atBound,
    nearCeiling,
  } = period;
  return {
    documents,
    llm,
    low,
    high,
    llmDocuments,
    eta: Object.fromEntries(components.map((id, i) => [id, eta[i]])),
    models:
      byModel &&
      Object.fromEntries(byModel.map(({ models, ...share }) => [models.join(' + '), share])),
    wordsUsed,
    // The share of abstracts fits no profile.
    explained: components.length > 1 ? explained : null,
    poorFit,
    atBound,
    nearCeiling,
  };
}

const rangeAsJson = ({ first, last }: MonthRange) =>
  first < 0 ? { from: null, to: null } : { from: monthLabel(first), to: monthLabel(last) };

/** The `diagnostics` key of `estimate --json`. */
function diagnosticsAsJson(estimate: Estimate, diagnosis: Diagnosis, settings: Settings) {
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
    findings: findingsOf(estimate, diagnosis, settings.method),
  };
}

const abstractsAsJson = ({ llm, low, high }: Omit<PeriodEstimate, 'label'> | Reading) => ({
  share: llm,
  low: low ?? 0,
  high: high ?? 1,
});

/** What goes with the share of abstracts, whichever method the other keys are from. */
function abstractsSummary({ words, headline, placebo, scores, warnings }: Estimate) {
  return {
    words,
    headline: { ...rangeAsJson(headline.pooled ?? headline), ...abstractsAsJson(headline) },
    placebo: placebo && { ...rangeAsJson(placebo), ...abstractsAsJson(placebo) },
    scores: scores && { ...scores, range: rangeAsJson(scores.range) },
    warnings,
  };
}

/**
 * The output of `estimate --json`. Keys may be added, but never changed or removed.
 * @param abstracts The share of abstracts under the same settings, with its intervals.
 */
export function estimateAsJson(
  estimate: Estimate,
  diagnosis: Diagnosis | null,
  settings: Settings,
  abstracts: Estimate | null,
) {
  const { method, words, profiles, periods, headline, placebo, alike, warnings } = estimate;
  const components = [HUMAN, ...(method === 'abstracts' ? [] : profiles)];
  const abstractsIn = new Map(abstracts?.periods.map((period) => [period.label, period]));
  return {
    method,
    words,
    periods: periods.map((period) => {
      const own = abstractsIn.get(period.label);
      return {
        period: period.label,
        ...shareAsJson(period, components),
        rangeOnly: !givesSingleFigure(period, settings),
        abstracts: own ? abstractsAsJson(own) : null,
        abstractsPooled: own?.pooled ? rangeAsJson(own.pooled) : null,
      };
    }),
    headline: { ...rangeAsJson(headline), ...shareAsJson(headline, components) },
    placebo: placebo && { ...rangeAsJson(placebo), llm: placebo.llm },
    alike,
    warnings,
    abstracts: abstracts && abstractsSummary(abstracts),
    ...(diagnosis && { diagnostics: diagnosticsAsJson(estimate, diagnosis, settings) }),
  };
}

export type EstimateResult = ReturnType<typeof estimateAsJson>;
