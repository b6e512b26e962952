import type { MonthRange, Period } from '../calendar/periods.ts';
import type { Method } from './methods/descriptions.ts';

/** A 95% interval. */
export interface Interval {
  low: number;
  high: number;
}

/** An LLM-style share. Its interval is null where the method has none, or it was not asked for. */
export interface Share {
  /** In the method's unit: abstracts or words. */
  llm: number;
  low: number | null;
  high: number | null;
}

export const intervalOfShare = ({ low, high }: Pick<Share, 'low' | 'high'>): Interval | null =>
  low === null || high === null ? null : { low, high };

/** The share of one model, or of several together, over all their profiles. */
export interface ModelShare extends Interval {
  models: string[];
  share: number;
}

/** A mean score with its 95% interval, in standard deviations above human writing. */
export interface MeanScore extends Interval {
  value: number;
}

/** The scores of a period's abstracts beside those of human writing. */
export interface ScoreDistribution {
  range: MonthRange;
  /** Of the bins, in standard deviations of human scores. The end bins hold all beyond them. */
  edges: number[];
  /** The share of the abstracts in each bin. */
  baseline: number[];
  period: number[];

  share: number;
  /** The period's share is withheld, and with it how its scores divide. */
  rangeOnly: boolean;
  abstracts: number;
  baselineAbstracts: number;
}

/** The share of some months. An optional field is there only where the method measures it. */
export interface Reading extends MonthRange, Share {
  documents: number;
  tokens: number;
  /** The figure is withheld: only its interval may be said, drawn, tabled or exported. */
  rangeOnly: boolean;
  /** The profiles explain little of how the period departs from its baseline. */
  poorFit?: boolean;
  /** The total is within a twentieth of the highest that the bounds allow, and cannot be compared. */
  nearCeiling?: boolean;
  /** The corpus has too few early abstracts, and that is why the figure is withheld. */
  lacksEarlyYears?: boolean;
  /** The part of the share whose style changed heavily, where the scores can tell it from the rest. */
  heavier?: number;
  meanScore?: MeanScore;
}

export interface EtaReading extends Reading {
  /** Shares of words: the human one, then one for each of `Estimate.profiles`. */
  eta: number[];
  /** The share of documents that η implies, given how each profile changes a text's length. */
  llmDocuments: number;
  /** Each model, then each group of `EtaEstimate.alike`. Null without intervals. */
  byModel: ModelShare[] | null;
  wordsUsed: number;
  /** The share of the deviation from the baseline that the profiles explain. */
  explained: number;
  poorFit: boolean;
  /** The total is as high as the bounds allow, so the true shift may be larger. */
  atBound: boolean;
  nearCeiling: boolean;
  /** A share sits at a bound that the user set. */
  forced: boolean;
}

export type PeriodEstimate = Reading & Period;
export type EtaPeriod = EtaReading & Period;

/** What a method reads on text from before ChatGPT, outside the baseline. The truth is 0. */
export interface Placebo extends MonthRange, Partial<Interval> {
  llm: number;
  meanScore?: MeanScore;
}

export interface Trend {
  direction: 'rising' | 'falling' | 'unclear';
  /** Of an unclear one: there are enough abstracts to say that it has hardly risen. */
  isSteady: boolean;
  /** The year from which it has clearly risen or fallen. */
  since: number | null;
  /** The years that were compared. Null if fewer than two have enough abstracts. */
  years: { first: number; last: number } | null;
}

/** How many abstracts there are, how many a very large corpus sampled, and how many of those were too short. */
export type Census = Record<'documents' | 'sampled' | 'short', number>;

export interface Estimate<R extends Reading = Reading> {
  method: Method;
  /** The size of the word set. */
  words: number;
  profiles: string[];
  /** The months of the text that the baseline was fitted to. Null if it has none of its own. */
  baseline: MonthRange | null;
  /** The groups that were read have hardly any of that text, which is from the rest of their corpus. */
  leansOnCorpus?: boolean;
  periods: (R & Period)[];
  /** The last full year that fits well, or failing that the latest periods. */
  headline: R;
  placebo: Placebo | null;
  warnings: string[];
  /** The headline's scores, where the method scores abstracts and intervals were asked for. */
  scores?: ScoreDistribution;
  trend?: Trend;
  census?: Census;
}

export interface EtaEstimate extends Estimate<EtaReading> {
  /** Groups of models that the headline's text cannot tell apart. */
  alike: string[][];
}

export const isEta = (estimate: Estimate): estimate is EtaEstimate => 'alike' in estimate;

export const hasEta = (reading: Reading): reading is EtaReading => 'eta' in reading;

/** "GPT-4.1/polish" → "GPT-4.1". */
export const modelOf = (profile: string): string => profile.slice(0, profile.lastIndexOf('/'));

export const modelsIn = ({ profiles }: Estimate): string[] => [...new Set(profiles.map(modelOf))];
