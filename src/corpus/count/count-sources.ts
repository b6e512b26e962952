import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { writePackedCorpus, type Compaction } from '../../counts/formats/frequency-writer.ts';
import type { MarkerSets, PackedCorpus } from '../../counts/packed/packed-corpus.ts';
import type { PackedRecords } from '../../counts/packed/packed-records.ts';
import { skippedEntry, NO_CLEANING, type CorpusProvenance } from '../../counts/provenance.ts';
import { sum } from '../../math/vectors.ts';
import { Problem } from '../../problem.ts';
import type { OnProgress } from '../../progress.ts';
import { formatCount, formatCounted, formatList } from '../../text/format.ts';
import { CLEANING_VERSION } from '../clean/clean.ts';
import { addDateUses } from '../read/dates/meanings.ts';
import { isAmbiguousDate } from '../read/dates/record-date.ts';
import type { Source } from '../read/source.ts';
import { Collector } from './collector.ts';
import { markerSetsWith } from './markers.ts';
import { noteDate, noteWarning, type ImportReport } from './report.ts';
import { scanSources, type ScanOptions } from './scan-sources.ts';

export interface TallyOptions extends ScanOptions, Compaction {
  /** Count the texts as they are, without cleaning or de-duplication. */
  raw?: boolean;
  /** Openings and endings to remove from the abstracts. */
  drop?: string[];
  /** Sets to count besides the default one. */
  markers?: MarkerSets;
  /** The abstracts of the corpus that is being added to. Texts among them are duplicates. */
  known?: PackedRecords[];
  onProgress?: OnProgress;
}

/** Each report makes a page redraw, on a core that could be counting. */
const PROGRESS_INTERVAL_MS = 250;

/** Counts texts in memory. When cancelled it throws the signal's reason. */
export function tallySources(sources: Source[], options: TallyOptions) {
  return tallyOnce(sources, options).catch((error: unknown) => {
    // Workers see JSON Lines a batch at a time, and a line in another may settle the order.
    if (!isAmbiguousDate(error)) throw error;
    return tallyOnce(sources, { ...options, searchDates: true });
  });
}

async function tallyOnce(
  sources: Source[],
  options: TallyOptions & { searchDates?: boolean },
): Promise<{ corpus: PackedCorpus; report: ImportReport }> {
  const { raw = false, drop, known = [], onProgress } = options;
  const markers = markerSetsWith(options.markers);
  const collector = new Collector(raw, markers);
  for (const records of known) collector.duplicates?.addAll(records);
  const { report } = collector;
  const total = sum(sources.map((source) => source.size));
  const files = new Map<string, ImportReport['files'][number]>();

  let told = -Infinity;
  const settings = { raw, drop, markerSets: Object.values(markers) };
  const onNoAbstracts = (message: string) => report.warnings.push(message);
  const batches = scanSources(sources, settings, { ...options, onNoAbstracts });
  for await (const { scanned, origin } of batches) {
    const key = `${origin.source}/${origin.file}`;
    const file = files.get(key) ?? { name: origin.file, format: origin.format, records: 0 };
    files.set(key, file);
    collector.add(scanned, { ...origin, rowsBefore: file.records });
    file.records += scanned.records;
    report.records += scanned.records;
    report.withText += scanned.withText;
    report.dates = addDateUses(report.dates, scanned.dates);
    noteDate(report, scanned.firstDate);
    noteDate(report, scanned.lastDate);
    for (const warning of scanned.warnings) noteWarning(report, warning);

    if (performance.now() - told < PROGRESS_INTERVAL_MS) continue;
    told = performance.now();
    const detail = formatCounted(report.records, 'record');
    onProgress?.({ label: 'Counting', done: origin.bytesRead, total, unit: 'bytes', detail });
  }

  report.files = [...files.values()];
  report.format = [...new Set(report.files.map((file) => file.format))].join(', ');
  return { corpus: collector.finish(options.maxGroups), report };
}

function nothingCounted({ skipped, withText, warnings }: ImportReport): Problem {
  if (withText === 0 && warnings.length > 0) return new Problem(warnings[0]);
  const reasons = Object.entries(skipped).map(
    ([reason, { count }]) => `${reason}: ${formatCount(count)}`,
  );
  return new Problem(
    reasons.length === 0
      ? 'There are no records to count; export them again, with abstracts.'
      : `Every record was skipped (${formatList(reasons)}); check the chosen columns, or export the records again with abstracts and dates.`,
  );
}

export interface CountOptions extends TallyOptions {
  provenance: CorpusProvenance;
}

/** Counts texts, and says in the provenance how. Sources with nothing to count are refused. */
export async function countTexts(
  sources: Source[],
  options: CountOptions,
): Promise<{ counted: CountedCorpus; report: ImportReport }> {
  const { corpus, report } = await tallySources(sources, options);
  const allKnown = Object.keys(report.skipped).some((reason) => reason.startsWith('duplicate'));
  if (report.documents === 0 && !allKnown) throw nothingCounted(report);

  const listed = (items: string[], separator = ', ') =>
    [...new Set(items)].join(separator) || undefined;
  const notes = {
    cleaning: options.raw ? NO_CLEANING : CLEANING_VERSION,
    dropped: listed(options.raw ? [] : (options.drop ?? []), '\n'),
    skipped: skippedEntry(
      Object.entries(report.skipped).map(([reason, { count }]) => [reason, count]),
    ),
    dateColumn: listed(report.dates.map(({ column }) => column)),
    dateMeaning:
      options.provenance.dateMeaning ?? listed(report.dates.map(({ meaning }) => meaning)),
    prunedBelow: String(options.pruneBelow ?? 1),
  };
  const stated = Object.entries(notes).filter(([, value]) => value);
  const provenance = { ...options.provenance, ...Object.fromEntries(stated) };
  return { counted: { ...corpus, provenance }, report };
}

/** Counts texts into one frequency file. `counted` is its content, before any pruning or pooling. */
export async function countSources(sources: Source[], options: CountOptions) {
  const { counted, report } = await countTexts(sources, options);
  const detail = formatCounted(report.records, 'record');
  options.onProgress?.({ label: 'Saving the counts', done: 0, total: 0, detail });
  return { bytes: await writePackedCorpus(counted, counted.provenance, options), report, counted };
}
