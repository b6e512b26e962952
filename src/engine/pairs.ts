import type { TextPair } from '../corpus/read/pairs.ts';
import type { Input } from '../platform/platform.ts';
import {
  collectPairs,
  collectSides,
  type CollectedPairs,
  type PairOptions,
  type PairReport,
} from '../profiles/collect-pairs.ts';
import { formatCount } from '../text/format.ts';
import type { Context } from './context.ts';

export interface PairsRequest extends PairOptions {
  /** A table of human texts and their machine versions, or pairs that were loaded before. */
  pairs: Input | TextPair[];
}

export interface SidesRequest extends PairOptions {
  /** Human texts, in any format that a corpus can have. */
  human: Input;
  /** Machine texts on the same topics. */
  machine: Input;
  model: string;
  /** The column of texts in both files, in place of the guess. */
  text?: string;
}

function describeReport({ records, skipped, cleaned }: PairReport, counted: number): string {
  return [
    `Read ${formatCount(records)} records and counted ${formatCount(counted)}.`,
    ...Object.entries(skipped).map(
      ([reason, { count, examples }]) =>
        `  Skipped ${formatCount(count)}: ${reason}, such as "${examples[0]}"`,
    ),
    ...Object.entries(cleaned).map(([rule, count]) => `  Cleaned ${formatCount(count)}: ${rule}`),
  ].join('\n');
}

function reported(collected: CollectedPairs, { onNotice, signal }: Context): CollectedPairs {
  signal?.throwIfAborted();
  onNotice?.(describeReport(collected.report, collected.pairs.length));
  return collected;
}

/** The pairs of a table, cleaned unless `raw` is set, with a report of what was left out. */
export async function loadPairs(
  { pairs, ...options }: PairsRequest,
  context: Context,
): Promise<CollectedPairs> {
  if (Array.isArray(pairs)) {
    return { pairs, report: { records: pairs.length, skipped: {}, cleaned: {} } };
  }
  return reported(await collectPairs(await context.platform.open(pairs), options), context);
}

/** The texts of an unpaired profile, from one file of human texts and one of machine texts. */
export async function loadSides(
  { human, machine, text, ...options }: SidesRequest,
  context: Context,
): Promise<CollectedPairs> {
  const { platform } = context;
  const sources = { human: await platform.open(human), machine: await platform.open(machine) };
  return reported(
    await collectSides(sources, { ...options, choices: text ? { text } : {} }),
    context,
  );
}

/** How many records each reason left out. Unlike the report, this quotes no text. */
export const skippedCounts = ({ skipped }: PairReport): Record<string, number> =>
  Object.fromEntries(Object.entries(skipped).map(([reason, { count }]) => [reason, count]));
