import { findPairLayout, type PairLayout } from '../corpus/read/layouts/pairs.ts';
import { pairsOfRows, readPairRows } from '../corpus/read/pairs.ts';
import type { Input } from '../platform/platform.ts';
import { Problem } from '../problem.ts';
import {
  collectRecords,
  type CollectedPairs,
  type PairOptions,
} from '../profiles/collect-pairs.ts';
import { profileWarnings } from '../profiles/profile-warnings.ts';
import type { Context } from './context.ts';

export interface PairsPreview {
  layout: PairLayout;
  /** Exactly what a profile would count, or else why these columns give no pairs. */
  outcome: (CollectedPairs & { warnings: string[] }) | { problem: string };
}

/** The columns of a table of pairs and what they give, so that the user can choose others. */
export async function previewPairs(
  { pairs: file, ...options }: PairOptions & { pairs: Input },
  { platform }: Context,
): Promise<PairsPreview> {
  const source = await platform.open(file);
  const rows = await readPairRows(source);
  const layout = findPairLayout(rows, options.columns);
  try {
    const records = pairsOfRows(rows, layout, source.name, options);
    const collected = collectRecords(records, source.name, options.raw);
    const warnings = profileWarnings(collected.pairs, options.model);
    return { layout, outcome: { ...collected, warnings } };
  } catch (error) {
    if (error instanceof Problem) return { layout, outcome: { problem: error.message } };
    throw error;
  }
}
