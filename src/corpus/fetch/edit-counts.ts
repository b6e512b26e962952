/** The changes that a fetch makes to counts, besides adding to them. */
import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { writePackedCorpus } from '../../counts/formats/frequency-writer.ts';
import type { CorpusProvenance } from '../../counts/provenance.ts';
import { yearOfDay } from './date-range.ts';
import type { FetchTarget } from './target.ts';

/** Removes some years from a corpus. The result is exact, since words are counted by period. */
export function withoutYears(corpus: CountedCorpus, years: number[]): CountedCorpus {
  const { cells, records } = corpus;
  const stays = (period: string) => !years.includes(yearOfDay(period));
  return {
    ...corpus,
    cells: cells.filter(({ period }) => stays(period)),
    records: records?.filter((i) => stays(records.period.at(i))),
  };
}

/**
 * Renames each journal's group to the group that it `joins`. The records' journal column is
 * unchanged.
 */
export function joinGroups({ cells, records }: CountedCorpus, targets: FetchTarget[]): void {
  if (!targets.some(({ joins }) => joins)) return;
  const groupOf = (name: string) => targets.find(({ group }) => group === name)?.joins ?? name;
  for (const cell of cells) cell.group = groupOf(cell.group);
  records?.regroup(groupOf);
}

/** Writes edited counts as a frequency file. They are a different corpus, so the old id is dropped. */
export function writeEdited(corpus: CountedCorpus, changes: Partial<CorpusProvenance> = {}) {
  const provenance = { ...corpus.provenance, ...changes };
  delete provenance.originalId;
  return writePackedCorpus(corpus, provenance);
}
