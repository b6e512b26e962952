import { sum } from '../../math/vectors.ts';
import type { Shrinkage } from './weights.ts';

/** The score to expect of an author: their mean, drawn towards everyone's when papers are few. */
export function expectedScore(earlier: number[], { centre, varianceRatio }: Shrinkage): number {
  const papers = earlier.length;
  return centre + (sum(earlier) - papers * centre) / (papers + varianceRatio);
}
