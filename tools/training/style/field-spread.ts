/** Measures how far fields that took no part in training lie from the reference. */
import { parseMonths, UNDATED } from '../../../src/calendar/periods.ts';
import { AbstractCorpus } from '../../../src/estimate/methods/abstracts/abstract-corpus.ts';
import { timeOf } from '../../../src/estimate/methods/abstracts/baseline.ts';
import type { Direction } from '../../../src/estimate/methods/abstracts/direction.ts';
import { Reference } from '../../../src/estimate/methods/abstracts/reference.ts';
import {
  REFERENCE_YEAR,
  type FieldSpread,
  type StyleModel,
} from '../../../src/estimate/methods/abstracts/style-model.ts';
import { Z_95 } from '../../../src/math/critical-values.ts';
import { dot, indicesWhere, mean, variance } from '../../../src/math/vectors.ts';
import { CLEAN_YEARS, type Field } from './field.ts';

/** A field whose dates vary less than this, in squared years, says little about a trend. */
const LEAST_TIME_VARIANCE = 1;

/** Sampling can hide all of the fields' differences in trend, though there are some. */
const LEAST_TREND_SD = 0.005;

/** The standard scores of a field's abstracts from before ChatGPT, and their times. */
function cleanScores(
  field: Field,
  { model, direction }: { model: StyleModel; direction: Direction },
) {
  const { records } = field;
  const members = field.inYears([CLEAN_YEARS[0], CLEAN_YEARS[1] + 1]);
  const all = new Reference(model, direction).standardScores(new AbstractCorpus(records, model));
  const times = records.period.levels.map(
    (date) => timeOf(parseMonths(date) ?? UNDATED) - REFERENCE_YEAR,
  );
  return {
    scores: members.map((i) => all[i]),
    times: members.map((i) => times[records.period.codes[i]]),
  };
}

/** A back-test needs this many abstracts in its baseline, and in the year that it reads. */
const BACK_TEST = { baseline: 500, year: 200 };

type Sample = ReturnType<typeof cleanScores>;

/**
 * Predicts each clean year of a field from each run of its earlier years, as the baseline does.
 * @returns For each, the squared error beyond what sampling and the trend explain, and its years.
 */
function backTests({ scores, times }: Sample, trend: FieldSpread['trend']) {
  const starts = [...new Set(times.map(Math.floor))];
  const part = (keep: (time: number) => boolean) => {
    const members = indicesWhere(times, keep);
    const at = members.map((m) => times[m]);
    return { at, values: members.map((m) => scores[m] - trend.mean * times[m]) };
  };

  return starts.flatMap((end) => {
    const early = part((time) => time < end);
    if (early.at.length < BACK_TEST.baseline) return [];
    const centre = mean(early.at);
    const centred = early.at.map((time) => time - centre);
    const slopeVariance = 1 / (dot(centred, centred) + trend.sd ** -2);
    const slope = slopeVariance * dot(centred, early.values);

    return starts.flatMap((start) => {
      const later = part((time) => Math.floor(time) === start);
      if (start < end || later.at.length < BACK_TEST.year) return [];
      const gap = mean(later.at) - centre;
      const error = mean(later.values) - mean(early.values) - slope * gap;
      const sampling = variance(scores) * (1 / later.at.length + 1 / early.at.length);
      const excess = error ** 2 - sampling - slopeVariance * gap ** 2;
      return { excess, years: 1 + mean(later.at) - end };
    });
  });
}

/** The upper 95% bound on the drift in one year, from the back-tests. Each field has equal weight. */
function mostDrift(samples: Sample[], trend: FieldSpread['trend']): number {
  const rates = samples
    .map((sample) => backTests(sample, trend))
    .filter((tests) => tests.length > 0)
    .map((tests) => mean(tests.map(({ excess, years }) => excess / years)));
  return Math.sqrt(Math.max(0, mean(rates)) + Z_95 * Math.sqrt(variance(rates) / rates.length));
}

/** @param without The model and the direction that training gives without a field. */
export function measureSpread(
  fields: Field[],
  without: (field: Field) => { model: StyleModel; direction: Direction },
): FieldSpread {
  const samples = fields.map((field) => cleanScores(field, without(field)));

  const slopes = samples.flatMap(({ scores, times }) => {
    if (variance(times) < LEAST_TIME_VARIANCE) return [];
    const centre = mean(times);
    const centred = times.map((time) => time - centre);
    const squares = dot(centred, centred);
    return { slope: dot(centred, scores) / squares, noise: 1 / squares };
  });
  const usual = mean(slopes.map(({ slope }) => slope));
  const beyondSampling =
    variance(slopes.map(({ slope }) => slope)) - mean(slopes.map(({ noise }) => noise));

  const levels = samples.map(({ scores, times }) => mean(scores) - usual * mean(times));
  const trend = { mean: usual, sd: Math.sqrt(Math.max(LEAST_TREND_SD ** 2, beyondSampling)) };
  const scales = samples.map(({ scores }) => Math.log(variance(scores)) / 2);
  return {
    level: {
      sd: Math.sqrt(dot(levels, levels) / levels.length),
      low: Math.min(...levels),
      high: Math.max(...levels),
    },
    scale: { mean: mean(scales), sd: Math.sqrt(variance(scales)) },
    trend,
    drift: mostDrift(samples, trend),
  };
}
