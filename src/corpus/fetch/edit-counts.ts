/** The changes that a fetch makes to counts, besides adding to them. */
import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { writePackedCorpus } from '../../counts/formats/frequency-writer.ts';
import type { CorpusProvenance } from '../../counts/provenance.ts';
import { yearOfDay } from './date-range.ts';
import type { FetchTarget } from './target.ts';

/** This is exact, since words are counted by period. */
export function withoutYears(corpus: CountedCorpus, years: number[]): CountedCorpus {
  const { cells, records } = corpus;
  const stays = (period: string) => !years.includes(yearOfDay(period));
  return {
    ...corpus,
    cells: cells.filter(({ period }) => stays(period)),
    records: records?.filter((i) => stays(records.period.at(i))),
  };
}

/** Moves each journal's group into the one that it joins. Its records keep their journal. */
export function joinGroups({ cells, records }: CountedCorpus, targets: FetchTarget[]): void {
  if (!targets.some(({ joins }) => joins)) return;
  const groupOf = (name: string) => targets.find(({ group }) => group === name)?.joins ?? name;
  for (const cell of cells) cell.group = groupOf(cell.group);
  records?.regroup(groupOf);
}

/** A frequency file of changed counts, which is another corpus and does not keep their id. */
export function writeEdited(corpus: CountedCorpus, changes: Partial<CorpusProvenance> = {}) {
  const provenance = { ...corpus.provenance, ...changes };
  delete provenance.originalId;
  return writePackedCorpus(corpus, provenance);
}
