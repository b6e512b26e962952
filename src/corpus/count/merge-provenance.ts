import type { Cell } from '../../counts/cells.ts';
import type { MarkerSets } from '../../counts/packed/packed-corpus.ts';
import {
  wasScreened,
  NO_CLEANING,
  skippedEntry,
  skippedIn,
  type CorpusProvenance,
} from '../../counts/provenance.ts';
import { formatFirstFew } from '../../text/format.ts';

/** What the warnings and the provenance of a merge need to know of one of its inputs. */
export interface MergeInput {
  name: string;
  provenance: CorpusProvenance;
  markers: MarkerSets;
  cells: Cell[];
  /** Whether every abstract has a record, and with it a key. */
  hasRecords: boolean;
  /** For published monthly counts, their arXiv category. */
  category?: string;
}

const distinct = <T>(items: T[]): T[] => [...new Set(items)];
const cleaningOf = ({ provenance }: MergeInput) => provenance.cleaning || 'unknown';
const datingOf = ({ provenance }: MergeInput) =>
  provenance.dateMeaning?.split(', ')[0] || 'unknown';
const pruningOf = ({ provenance }: MergeInput) => Number(provenance.prunedBelow) || 1;

/** The marker sets that every input counted, with the same words. */
export function sharedMarkers(inputs: Pick<MergeInput, 'markers'>[]): MarkerSets {
  const isShared = ([name, words]: [string, string[]]) =>
    words.length > 0 && inputs.every(({ markers }) => String(markers[name]) === String(words));
  return Object.fromEntries(Object.entries(inputs[0].markers).filter(isShared));
}

/** arXiv's categories share no abstracts, except that "cs.All" holds those of "cs.CL". */
function mayShareAbstracts(a: MergeInput, b: MergeInput): boolean {
  if (!a.category || !b.category) return !(a.hasRecords && b.hasRecords);
  const holds = (whole: string, part: string) =>
    whole === part || (whole.endsWith('.All') && part.startsWith(whole.slice(0, -3)));
  return holds(a.category, b.category) || holds(b.category, a.category);
}

/** Warns where inputs cover the same time and have no keys that could show whether they repeat. */
export function overlapWarnings(inputs: MergeInput[]): string[] {
  const periods = inputs.map(({ cells }) => new Set(cells.map(({ period }) => period)));
  const names = new Set<string>();
  const shared = new Set<string>();
  for (const [i, a] of inputs.entries()) {
    for (const [j, b] of inputs.entries()) {
      if (i === j || !mayShareAbstracts(a, b)) continue;
      // A document with a year alone may be from any of that year's months.
      for (const period of periods[i]) {
        if (!periods[j].has(period) && !periods[j].has(period.slice(0, 4))) continue;
        names.add(a.name).add(b.name);
        shared.add(period || 'undated');
      }
    }
  }
  if (shared.size === 0) return [];

  const [first, ...others] = [...shared].sort();
  const span = others.length ? `${first} to ${others.at(-1)}` : first;
  return [
    `These files overlap in time (${span}): ${formatFirstFew([...names])}. Not all of them have keys that identify their abstracts, so an abstract in more than one is counted each time; to remove duplicates, count the exports together.`,
  ];
}

/** What else a reader of the merged counts must know. */
export function mergeWarnings(inputs: MergeInput[]): string[] {
  const warnings: string[] = [];
  const byFile = (valueOf: (input: MergeInput) => string | number) =>
    formatFirstFew(inputs.map((input) => `${input.name}: ${valueOf(input)}`));

  // Mixing raw and cleaned counts is refused elsewhere with its own message, so it needs no warning
  // here.
  const cleanings = distinct(inputs.map(cleaningOf));
  const isRefused = cleanings.includes(NO_CLEANING) && !cleanings.includes('unknown');
  if (cleanings.length > 1 && !isRefused) {
    warnings.push(
      `The files were cleaned differently (${byFile(cleaningOf)}), which can be mistaken for a change of style; count them the same way.`,
    );
  }
  if (inputs.length > 1 && inputs.some((input) => pruningOf(input) > 1)) {
    const how = distinct(inputs.map(pruningOf)).length > 1 ? 'differently' : 'separately';
    warnings.push(
      `The files were pruned ${how} (least count kept in ${byFile(pruningOf)}), so rare words are undercounted; count them without pruning.`,
    );
  }
  // Screening finds the recurring passages of each file separately, so screened files are expected
  // to differ in what was dropped.
  const unscreened = inputs.some(({ provenance }) => !wasScreened(provenance.cleaning));
  if (unscreened && distinct(inputs.map(({ provenance }) => provenance.dropped ?? '')).length > 1) {
    warnings.push(
      'Different openings or endings were dropped from the files. That can be mistaken for a change of style, and an abstract in two of them may count twice; count all the exports together.',
    );
  }
  if (distinct(inputs.map(datingOf).filter((meaning) => meaning !== 'unknown')).length > 1) {
    warnings.push(
      `The files are dated in different ways (${byFile(datingOf)}), which moves some abstracts by months; choose the same kind of date for all.`,
    );
  }
  const shared = sharedMarkers(inputs);
  for (const name of distinct(inputs.flatMap(({ markers }) => Object.keys(markers)))) {
    if (Object.hasOwn(shared, name)) continue;
    warnings.push(
      `The marker set "${name}" is left out, because not every file counted it with the same words.`,
    );
  }
  return warnings;
}

/** Says so where the share of abstracts could have been estimated for some inputs, but not for all. */
export function missingRecordsNotices(inputs: MergeInput[]): string[] {
  const without = inputs.filter(({ hasRecords }) => !hasRecords).map(({ name }) => name);
  if (without.length === 0 || without.length === inputs.length) return [];
  return [
    `There are no records of single abstracts in ${formatFirstFew(without)}, so the merged corpus can be estimated from word counts only; count all the exports together to get the share of abstracts.`,
  ];
}

/** The provenance of the merged file. */
export function mergeProvenance(
  inputs: MergeInput[],
  name: string,
  warnings: string[],
): CorpusProvenance {
  const items = (key: keyof CorpusProvenance, separator = '\n') =>
    distinct(inputs.flatMap(({ provenance }) => provenance[key]?.split(separator) ?? [])).filter(
      Boolean,
    );
  const entries = Object.entries({
    description: items('description').join(' '),
    credit: items('credit', '; ').join('; '),
    caveats: distinct([...items('caveats'), ...warnings]).join('\n'),
    fetches: items('fetches').join('\n'),
    dropped: items('dropped').join('\n'),
    columns: items('columns').sort().join('\n'),
    skipped: skippedEntry(skippedIn(inputs.map(({ provenance }) => provenance))),
    dateColumn: items('dateColumn', ', ').join(', '),
    dateMeaning: items('dateMeaning', ', ').join(', '),
    cleaning: distinct(inputs.flatMap((input) => cleaningOf(input).split(' + ')))
      .sort()
      .join(' + '),
    prunedBelow: String(Math.max(...inputs.map(pruningOf))),
  });
  return { name, ...Object.fromEntries(entries.filter(([, value]) => value)) };
}
