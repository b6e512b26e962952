import {
  cleanAbstract,
  CLEANING_VERSION,
  cleanTitle,
  type Cleaned,
} from '../corpus/clean/clean.ts';
import { documentsOf } from '../corpus/read/batch-documents.ts';
import { readBatches } from '../corpus/read/batches.ts';
import type { ImportChoices } from '../corpus/read/choices.ts';
import type { Skip } from '../corpus/read/documents.ts';
import { findPairLayout, type PairColumns } from '../corpus/read/layouts/pairs.ts';
import { pairsOfRows, readPairRows, type PairNames, type TextPair } from '../corpus/read/pairs.ts';
import type { Source } from '../corpus/read/source.ts';
import { Problem } from '../problem.ts';
import { tokenize } from '../text/tokenize.ts';
import { withOneSpelling } from './labels.ts';
import { talkIn } from './screen-reply.ts';

const SIDES = ['human', 'machine'] as const;
const EXAMPLES = 3;

export interface PairOptions extends PairNames {
  /** The columns to use, in place of the guess. */
  columns?: PairColumns;
  /** Keep the texts as they are, repeats included. */
  raw?: boolean;
}

export interface PairReport {
  records: number;
  skipped: Record<string, { count: number; examples: string[] }>;
  /** The texts that each rule changed. */
  cleaned: Record<string, number>;
}

export interface CollectedPairs {
  pairs: TextPair[];
  report: PairReport;
}

/** Cleans both sides as a corpus is cleaned, drops refusals, and reports what it leaves out. */
class Collector implements CollectedPairs {
  readonly pairs: TextPair[] = [];
  readonly report: PairReport = { records: 0, skipped: {}, cleaned: {} };
  private readonly seen = new Set<string>();

  constructor(private readonly raw = false) {}

  add(record: TextPair | Skip): void {
    this.report.records++;
    const outcome = 'reason' in record || this.raw ? record : this.clean(record);
    if (!('reason' in outcome)) return void this.pairs.push(outcome);

    const entry = (this.report.skipped[outcome.reason] ??= { count: 0, examples: [] });
    if (entry.count++ < EXAMPLES) {
      entry.examples.push(outcome.example.slice(0, 80).replace(/\s+/g, ' '));
    }
  }

  /** Refuses an input that added nothing since there were `before` pairs. */
  expectMore(before: number, name: string): void {
    if (this.pairs.length > before) return;
    const reasons = Object.keys(this.report.skipped).join(', ') || 'no rows';
    throw new Problem(`${name} has no usable text (${reasons}); check its columns and rows.`);
  }

  private clean(original: TextPair): TextPair | Skip {
    const pair = { ...original, cleaning: CLEANING_VERSION };
    const rules: string[] = [];
    for (const side of SIDES) {
      const example = pair[side];
      if (example === null) continue;
      const { text, applied, skip }: Cleaned =
        pair.field === 'title'
          ? { text: cleanTitle(example), applied: [] }
          : cleanAbstract(example);
      if (skip || !text) return { reason: skip ?? `no ${side} text`, example };
      pair[side] = text;
      rules.push(...applied);
    }

    const talk = pair.machine && talkIn(pair.machine, pair.human ?? '');
    if (talk) return { reason: talk, example: pair.machine ?? '' };

    const words = SIDES.map((side) => tokenize(pair[side] ?? '').join(' '));
    const key = [pair.field, pair.model, pair.prompt, ...words].join('\0');
    if (this.seen.has(key))
      return { reason: 'duplicate', example: pair.human ?? pair.machine ?? '' };
    this.seen.add(key);

    for (const rule of rules) this.report.cleaned[rule] = (this.report.cleaned[rule] ?? 0) + 1;
    return pair;
  }
}

/** Cleans the pairs of a table. A pair is left out if either side is. */
export function collectRecords(
  records: (TextPair | Skip)[],
  file: string,
  raw?: boolean,
): CollectedPairs {
  const collector = new Collector(raw);
  for (const record of withOneSpelling(records)) collector.add(record);
  collector.expectMore(0, file);
  return { pairs: collector.pairs, report: collector.report };
}

export async function collectPairs(
  source: Source,
  options: PairOptions = {},
): Promise<CollectedPairs> {
  const rows = await readPairRows(source);
  const records = pairsOfRows(rows, findPairLayout(rows, options.columns), source.name, options);
  return collectRecords(records, source.name, options.raw);
}

/** The texts of an unpaired profile, from two files of any format that a corpus can have. */
export async function collectSides(
  sources: Record<(typeof SIDES)[number], Source>,
  options: PairOptions & { model: string; choices?: ImportChoices },
): Promise<CollectedPairs> {
  const { model, prompt = 'default', raw, choices } = options;
  const profile = { field: 'abstract', model, prompt, human: null, machine: null } as const;
  const collector = new Collector(raw);

  for (const side of SIDES) {
    const before = collector.pairs.length;
    // A profile has no periods, so a missing or ambiguous date must not cost a text.
    for await (const batch of readBatches(sources[side], { ...choices, date: null })) {
      const { documents, skipped } = documentsOf(batch);
      for (const skip of skipped) collector.add(skip);
      for (const { abstract } of documents) {
        collector.add({ ...profile, id: abstract, [side]: abstract });
      }
    }
    collector.expectMore(before, sources[side].name);
  }
  return { pairs: collector.pairs, report: collector.report };
}

/** Cleans the pairs that are not clean yet, such as a model's fresh replies. */
export function cleanPairs(pairs: TextPair[]): TextPair[] {
  const collector = new Collector();
  for (const pair of pairs) {
    if (pair.cleaning) collector.pairs.push(pair);
    else collector.add(pair);
  }
  collector.expectMore(0, 'This set of pairs');
  return collector.pairs;
}
