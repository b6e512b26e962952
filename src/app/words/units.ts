import type { TrendRequest } from '../../engine/word-trends.ts';

export interface Unit {
  label: string;
  /** From a frequency to the number shown. */
  factor: number;
  suffix: string;
}

export function unitOf({ measure, summed, words, field }: TrendRequest): Unit {
  if (measure === 'count') return { label: 'Uses per million words', factor: 1e6, suffix: '' };
  // A text that has two of the words counts twice, so a sum is no share of texts.
  if (summed && words.length > 1) {
    return { label: `Listed words per 100 ${field}s, each once a text`, factor: 100, suffix: '' };
  }
  return { label: `Share of ${field}s that contain it`, factor: 100, suffix: '%' };
}
