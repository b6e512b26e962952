import { cellKey, compareCells, type Cell } from '../cells.ts';
import type { PackedRecords } from './packed-records.ts';
import { WordSums, type PackedWords } from './packed-words.ts';

export const OTHER_GROUP = 'other';

/** Lists of words by name. */
export type MarkerSets = Record<string, string[]>;

export interface PackedCell extends Cell {
  words: PackedWords;
  /** For each marker set, the documents with any of its words. */
  marked: number[];
}

/** A corpus's counts as they are held in memory. */
export interface PackedCorpus {
  cells: PackedCell[];
  words: string[];
  markers: MarkerSets;
  /** Absent in older files and in the published monthly counts. */
  records?: PackedRecords;
}

/** Adds up the cells that share a field, group and period. Every word's id is below `wordCount`. */
export function addUpCells(cells: PackedCell[], wordCount: number): PackedCell[] {
  const alike = new Map<string, PackedCell[]>();
  for (const cell of cells) {
    const key = cellKey(cell);
    if (!alike.get(key)?.push(cell)) alike.set(key, [cell]);
  }

  const sums = new WordSums(wordCount);
  return [...alike.values()].map((same) => {
    if (same.length === 1) return same[0];
    const total = (of: (cell: PackedCell) => number) => same.reduce((n, c) => n + of(c), 0);
    for (const cell of same) sums.addPacked(cell.words);
    return {
      ...same[0],
      tokens: total((cell) => cell.tokens),
      documents: total((cell) => cell.documents),
      marked: same[0].marked.map((_, set) => total((cell) => cell.marked[set])),
      words: sums.take(),
    };
  });
}

/** The cells with every group but `kept` pooled as "other". */
export function poolCells(cells: PackedCell[], wordCount: number, kept: Set<string>): PackedCell[] {
  const groupOf = ({ group }: Cell) => (kept.has(group) ? group : OTHER_GROUP);
  return addUpCells(
    cells.map((cell) => ({ ...cell, group: groupOf(cell) })),
    wordCount,
  );
}

/** The sums over all groups, as cells without a group. */
export function poolGroups(cells: PackedCell[], wordCount: number): PackedCell[] {
  const ungrouped = cells.map((cell) => ({ ...cell, group: '' }));
  return addUpCells(ungrouped, wordCount).sort(compareCells);
}
