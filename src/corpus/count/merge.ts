import { abstractCount } from '../../counts/cells.ts';
import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { writeCorpusStream } from '../../counts/formats/frequency-writer.ts';
import { Dictionary } from '../../counts/packed/dictionary.ts';
import { addUpCells, type MarkerSets, type PackedCell } from '../../counts/packed/packed-corpus.ts';
import { PackedRecords } from '../../counts/packed/packed-records.ts';
import { NO_WORDS, renumberWords } from '../../counts/packed/packed-words.ts';
import type { WorkOptions } from '../../progress.ts';
import type { Content } from '../read/content.ts';
import { checkWordCount } from './limits.ts';
import {
  mergeProvenance,
  mergeWarnings,
  missingRecordsNotices,
  overlapWarnings,
  sharedMarkers,
  type MergeInput,
} from './merge-provenance.ts';
import { categoryOf, monthlyProvenance, readMonthlyCounts } from './monthly-counts.ts';

export interface Merge {
  /** Counts in memory, which share no abstract that has a key. The merge uses them up. */
  corpora: { name: string; corpus: CountedCorpus }[];
  /** These are read and written one at a time, so that any number of them fit in memory. */
  monthlyFiles: Content[];
  name: string;
  /** Further caveats for the merged file. */
  caveats: string[];
}

function mergeRecords(corpora: CountedCorpus[]): PackedRecords | undefined {
  const all = corpora.flatMap(({ records }) => records ?? []);
  if (all.length === 0) return undefined;
  const lists = all.map(({ styleWords }) => new Set(styleWords));
  const merged = new PackedRecords(
    all[0].styleWords.filter((word) => lists.every((list) => list.has(word))),
  );
  for (const records of all) merged.addAll(records);
  return merged;
}

/** The cells of a corpus in the merged file's words and marker sets. */
function translated(corpus: CountedCorpus, vocabulary: Dictionary, markers: MarkerSets) {
  const ids = Int32Array.from(corpus.words, (word) => vocabulary.add(word));
  checkWordCount(vocabulary.values.length);
  const sets = Object.keys(markers).map((name) => Object.keys(corpus.markers).indexOf(name));
  return corpus.cells.map((cell) => {
    renumberWords(cell.words, ids);
    return { ...cell, marked: sets.map((set) => cell.marked[set]) };
  });
}

/** Adds up counts into one frequency file. The warnings also stay in it, among its caveats. */
export async function mergeCounts(
  { corpora, monthlyFiles, name, caveats }: Merge,
  { signal, onProgress }: WorkOptions,
): Promise<{ bytes: Uint8Array; warnings: string[]; overlaps: string[] }> {
  const inputs = corpora.map(({ name, corpus }): MergeInput => {
    const hasRecords = corpus.records?.size === abstractCount(corpus.cells);
    return { ...corpus, name, hasRecords };
  });
  const markers = monthlyFiles.length > 0 ? {} : sharedMarkers(inputs);
  const vocabulary = new Dictionary();
  const words = vocabulary.values;

  async function* batches(): AsyncGenerator<PackedCell[]> {
    if (corpora.length > 0) onProgress?.({ label: 'Saving the counts', done: 0, total: 0 });
    yield addUpCells(
      corpora.flatMap(({ corpus }) => translated(corpus, vocabulary, markers)),
      words.length,
    );

    for (const [done, file] of monthlyFiles.entries()) {
      const category = categoryOf(file.name);
      const total = monthlyFiles.length;
      onProgress?.({ label: 'Merging', done, total, unit: 'files', detail: category });
      const cells = await readMonthlyCounts(file, vocabulary);
      inputs.push({
        name: file.name,
        category,
        provenance: monthlyProvenance(category),
        markers: {},
        cells: cells.map((cell) => ({ ...cell, words: NO_WORDS })),
        hasRecords: false,
      });
      yield cells;
    }
  }

  const warnings = () => [...caveats, ...overlapWarnings(inputs), ...mergeWarnings(inputs)];
  const provenance = () => mergeProvenance(inputs, name, warnings());
  const records = mergeRecords(corpora.map(({ corpus }) => corpus));
  const stream = { words, markers, records, batches: batches(), provenance };
  return {
    bytes: await writeCorpusStream(stream, { signal }),
    warnings: [...warnings(), ...missingRecordsNotices(inputs)],
    overlaps: overlapWarnings(inputs),
  };
}
