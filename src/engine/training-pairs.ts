import type { Pair } from '../documents/detectors/training-pairs.ts';
import type { Input } from '../platform/platform.ts';
import { formatCount } from '../text/format.ts';
import type { Context } from './context.ts';

/** A file with the columns human and machine, or its pairs. */
export type PairsInput = Input | Pair[];

/** The pairs that a detector learns from, with a warning for each kind of row left out. */
export async function loadTrainingPairs(
  input: PairsInput | undefined,
  { platform }: Context,
): Promise<{ pairs?: Pair[]; warnings: string[] }> {
  if (input === undefined || Array.isArray(input)) return { pairs: input, warnings: [] };
  const { collectPairs } = await import('../profiles/collect-pairs.ts');
  const { pairs, report } = await collectPairs(await platform.open(input));
  const warnings = Object.entries(report.skipped).map(
    ([reason, { count }]) => `Skipped ${formatCount(count)} of the pairs: ${reason}.`,
  );
  return { pairs, warnings };
}
