import { BatchScanner } from '../../src/corpus/count/batch-scanner.ts';
import { Collector } from '../../src/corpus/count/collector.ts';
import { markerSetsWith } from '../../src/corpus/count/markers.ts';
import type { CorpusDocument } from '../../src/corpus/read/documents.ts';
import type { PackedCorpus } from '../../src/counts/packed/packed-corpus.ts';
import { entryCount, smallCount, smallDocuments } from '../../src/counts/packed/packed-words.ts';
import { sum } from '../../src/math/vectors.ts';
import type { Check } from '../validation/check.ts';
import { realAbstracts } from './abstracts.ts';
import { runPython } from './python.ts';

const BATCH = 2000;

interface Run {
  seconds: number;
  /** Pairs of a month and a word, then the sums of their occurrences and of their documents. */
  totals: number[];
}

function totalsOf({ cells }: PackedCorpus): number[] {
  const total = (ofSmall: (entry: number) => number, place: number) =>
    sum(
      cells.map(
        ({ words }) =>
          words.small.reduce((n, entry) => n + ofSmall(entry), 0) +
          words.large.reduce((n, value, i) => (i % 3 === place ? n + value : n), 0),
      ),
    );
  return [
    sum(cells.map((cell) => entryCount(cell.words))),
    total(smallCount, 1),
    total(smallDocuments, 2),
  ];
}

function countOnOneThread(documents: CorpusDocument[]): Run {
  const before = process.cpuUsage();
  const markers = markerSetsWith();
  const scanner = new BatchScanner({ raw: true, markerSets: Object.values(markers) });
  const collector = new Collector(true, markers);
  for (let start = 0; start < documents.length; start += BATCH) {
    collector.add(scanner.scanDocuments(documents.slice(start, start + BATCH)));
  }
  const corpus = collector.finish();
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, totals: totalsOf(corpus) };
}

/** From abstracts in memory to occurrences and documents by month and word. One run each, in CPU time. */
export const counting: Check = {
  name: 'counting',
  needsData: true,
  async run(workspace) {
    const documents = (await realAbstracts(workspace)).map((d) => ({ ...d, title: '', group: '' }));
    const megabytes = sum(documents.map(({ abstract }) => Buffer.byteLength(abstract))) / 1e6;

    const ours = countOnOneThread(documents);
    const { duckdb, counter } = runPython<{ duckdb: Run; counter: Run }>('count_words.py', {
      months: documents.map(({ period }) => period),
      abstracts: documents.map(({ abstract }) => abstract),
    });
    const difference = ({ totals }: Run) => sum(totals.map((n, i) => Math.abs(n - ours.totals[i])));

    return [
      { label: `${documents.length} abstracts`, value: megabytes, unit: 'MB' },
      { label: 'Etascope', value: megabytes / ours.seconds, unit: 'MB/s' },
      { label: 'native DuckDB', value: megabytes / duckdb.seconds, unit: 'MB/s' },
      { label: "Python's re and Counter", value: megabytes / counter.seconds, unit: 'MB/s' },
      { label: 'times faster than DuckDB', value: duckdb.seconds / ours.seconds, atLeast: 3 },
      { label: 'times faster than Python', value: counter.seconds / ours.seconds, atLeast: 5 },
      { label: "difference from Python's totals", value: difference(counter), atMost: 0 },
      // DuckDB lower-cases İ and a final Σ without their special rules.
      {
        label: "difference from DuckDB's, per million words",
        value: (1e6 * difference(duckdb)) / ours.totals[1],
        atMost: 10,
      },
    ];
  },
};
