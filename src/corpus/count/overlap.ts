import { cellKey, type Cell } from '../../counts/cells.ts';
import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import type { PackedCell } from '../../counts/packed/packed-corpus.ts';
import type { PackedRecords } from '../../counts/packed/packed-records.ts';
import {
  smallCount,
  smallDocuments,
  smallWord,
  WordSums,
} from '../../counts/packed/packed-words.ts';
import { NO_CLEANING } from '../../counts/provenance.ts';
import { sum } from '../../math/vectors.ts';
import { Duplicates } from './duplicates.ts';

export interface Overlap {
  /** The same corpora, with each abstract left in one of them. */
  corpora: CountedCorpus[];
  /** The abstracts that were taken out. */
  removed: number;
  /** Of those, the ones whose words had to be taken out in proportion. */
  approximate: number;
  /** Abstracts that stay more than once, because they were counted as raw texts. */
  left: number;
}

/** The records of one corpus in one group and period. */
interface CellRecords {
  corpus: number;
  records: PackedRecords;
  places: number[];
}

const abstractCell = ({ group, period }: Pick<Cell, 'group' | 'period'>) =>
  cellKey({ field: 'abstract', group, period });

function recordsByCell({ records }: CountedCorpus, corpus: number): CellRecords[] {
  const cells = new Map<string, CellRecords>();
  for (let i = 0; records && i < records.size; i++) {
    const key = abstractCell(records.at(i));
    if (!cells.get(key)?.places.push(i)) cells.set(key, { corpus, records, places: [i] });
  }
  return [...cells.values()];
}

/** The cell with its words scaled to new totals. Remainders carry over, so rare words are not lost. */
function scaled(cell: PackedCell, tokens: number, documents: number, sums: WordSums): PackedCell {
  const share = documents / cell.documents;
  let remainder = 0;
  function add(word: number, count: number, inDocuments: number) {
    const kept = Math.floor((remainder + count * tokens) / cell.tokens);
    remainder += count * tokens - kept * cell.tokens;
    sums.add(word, kept, Math.min(kept, Math.max(1, Math.round(share * inDocuments))));
  }

  const { small, large } = cell.words;
  for (const entry of small) add(smallWord(entry), smallCount(entry), smallDocuments(entry) || NaN);
  for (let i = 0; i < large.length; i += 3) add(large[i], large[i + 1], large[i + 2]);
  const marked = cell.marked.map((count) => Math.round(share * count));
  return { ...cell, tokens, documents, marked, words: sums.take() };
}

/** A corpus without some of its abstracts, and how many of them shared a cell with others. */
function without(corpus: CountedCorpus, records: PackedRecords, places: number[]) {
  const lengths = new Map<string, number[]>();
  for (const i of places) {
    const key = abstractCell(records.at(i));
    if (!lengths.get(key)?.push(records.length[i])) lengths.set(key, [records.length[i]]);
  }

  const byKey = new Map(corpus.cells.map((cell) => [cellKey(cell), cell]));
  const sums = new WordSums(corpus.words.length);
  let approximate = 0;
  const cells = corpus.cells.flatMap((cell) => {
    const gone = lengths.get(abstractCell(cell));
    const abstracts = byKey.get(abstractCell(cell));
    if (!gone || !abstracts) return [cell];

    // Records say nothing of titles, so those lose the same share as the abstracts.
    const share = 1 - gone.length / abstracts.documents;
    const documents = Math.round(share * cell.documents);
    if (documents === 0) return [];
    if (cell !== abstracts) {
      return [
        scaled(cell, Math.round((documents * cell.tokens) / cell.documents), documents, sums),
      ];
    }
    approximate += gone.length;
    return [scaled(cell, cell.tokens - sum(gone), documents, sums)];
  });

  const isGone = new Set(places);
  const rest = records.filter((i) => !isGone.has(i));
  return { corpus: { ...corpus, cells, records: rest }, approximate };
}

/**
 * Leaves each abstract of several frequency files in one of them. Word counts are known by cell only,
 * so the fullest cells are kept first: a cell that lies within another then goes whole, and exactly.
 */
export function removeOverlap(corpora: CountedCorpus[], raw: boolean): Overlap {
  const overlap = { corpora: [...corpora], removed: 0, approximate: 0, left: 0 };
  if (corpora.length < 2) return overlap;

  // A file is compared with the others only, since its own count settled which of its texts differ.
  const counted = new Duplicates();
  for (const { records } of corpora) if (records) counted.noteSharedDois(records);
  const own = corpora.map(() => new Duplicates());
  const repeats = corpora.map((): number[] => []);
  const cells = corpora.flatMap(recordsByCell).sort((a, b) => b.places.length - a.places.length);
  for (const { corpus, records, places } of cells) {
    const keepsAll = raw || corpora[corpus].provenance.cleaning === NO_CLEANING;
    for (const i of places) {
      const record = records.at(i);
      const isRepeat = counted.has(record) && !own[corpus].has(record);
      if (isRepeat && !keepsAll) {
        repeats[corpus].push(i);
        continue;
      }
      overlap.left += Number(isRepeat);
      counted.add(record);
      own[corpus].add(record);
    }
  }

  for (const [c, places] of repeats.entries()) {
    const { records } = corpora[c];
    if (!records || places.length === 0) continue;
    const { corpus, approximate } = without(corpora[c], records, places);
    overlap.corpora[c] = corpus;
    overlap.removed += places.length;
    overlap.approximate += approximate;
  }
  return overlap;
}
