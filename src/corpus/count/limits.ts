import { Problem } from '../../problem.ts';
import { formatCount } from '../../text/format.ts';

/** Where counting stops being free, so that it stays near 2 GB of memory. docs/limits.md states them. */
export interface Limits {
  /** Past this, counting is refused. */
  words: number;
  /** Past any of these three, the smallest groups are pooled. */
  groups: number;
  cells: number;
  /** Pairs of a cell and a word. */
  entries: number;
}

export const LIMITS: Limits = {
  words: 4_000_000,
  groups: 1000,
  cells: 200_000,
  entries: 100_000_000,
};

/** A longer abstract or title is skipped. */
export const MAX_CHARACTERS = 1_000_000;

export function checkWordCount(count: number, limit = LIMITS.words): void {
  if (count <= limit) return;
  throw new Problem(
    `These texts have over ${formatCount(limit)} distinct words; check the text column, then count them in parts or with the Spark job.`,
  );
}
