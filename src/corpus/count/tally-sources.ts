import type { Compaction } from '../../counts/formats/frequency-writer.ts';
import type { MarkerSets, PackedCorpus } from '../../counts/packed/packed-corpus.ts';
import type { PackedRecords } from '../../counts/packed/packed-records.ts';
import { sum } from '../../math/vectors.ts';
import type { OnProgress } from '../../progress.ts';
import { formatCounted } from '../../text/format.ts';
import { findRecurring, type RecurringText } from '../clean/recurring.ts';
import { TOO_SHORT, WHOLE_ARTICLE } from '../clean/screen.ts';
import { addDateUses } from '../read/dates/meanings.ts';
import { isAmbiguousDate } from '../read/dates/record-date.ts';
import type { Source } from '../read/source.ts';
import { Collector } from './collector.ts';
import { LIMITS } from './limits.ts';
import { markerSetsWith } from './markers.ts';
import { noteDate, noteWarning, type ImportReport } from './report.ts';
import { scanSources, type ScanOptions } from './scan-sources.ts';

export interface TallyOptions extends ScanOptions, Compaction {
  /** Count the texts as they are, without cleaning or de-duplication. */
  raw?: boolean;
  /** Openings and endings to remove from the abstracts. */
  drop?: string[];
  /** If false, the texts are cleaned, but none is set aside and only `drop` is dropped. */
  screen?: boolean;
  /** Sets to count besides the default one. */
  markers?: MarkerSets;
  /** The abstracts of the corpus that is being added to. Texts among them are duplicates. */
  known?: PackedRecords[];
  onProgress?: OnProgress;
}

/**
 * Progress is reported at most this often, since each report redraws the page and so takes CPU time
 * from counting.
 */
const PROGRESS_INTERVAL_MS = 250;

/** What the scanners need to know from the start, but can only be found by reading the corpus. */
interface Findings {
  recurring: RecurringText[];
  cutYears: string[];
}

const NO_FINDINGS: Findings = { recurring: [], cutYears: [] };
/**
 * The first search for recurring passages comes after this many records. The count restarts only if
 * at most this share of the bytes has been read, so that little work is lost.
 */
const FIRST_LOOK = { records: 3000, share: 0.2 };
/**
 * If this share of the texts is too short or too long, the corpus holds titles or whole papers, and
 * not abstracts.
 */
const OTHER_KIND_OF_TEXT = 0.9;

export const passagesOf = ({ recurring }: Pick<Findings, 'recurring'>) =>
  recurring.map(({ text }) => text).sort();
const areSame = (a: Findings, b: Findings) =>
  JSON.stringify([passagesOf(a), a.cutYears]) === JSON.stringify([passagesOf(b), b.cutYears]);

const findingsOf = ({ sample, years }: Collector, drop?: string[]): Findings => ({
  recurring: findRecurring(sample.texts, drop),
  cutYears: years.cutYears(),
});

/** Counts texts in memory. When cancelled it throws the signal's reason. */
export function tallySources(sources: Source[], options: TallyOptions) {
  return tallyScreened(sources, options).catch((error: unknown) => {
    // A worker sees only one batch of JSON Lines, and a date in another batch may settle whether
    // the day or the month comes first. So count again, searching the file's dates.
    if (!isAmbiguousDate(error)) throw error;
    return tallyScreened(sources, { ...options, searchDates: true });
  });
}

type PassOptions = TallyOptions & { searchDates?: boolean };

/**
 * Most corpora are read once. One whose first records show recurring passages is started again
 * without them, and only one that shows others later is read twice.
 */
async function tallyScreened(
  sources: Source[],
  options: PassOptions,
): Promise<{ corpus: PackedCorpus; report: ImportReport }> {
  const { drop, known = [] } = options;
  let applied = NO_FINDINGS;
  let collector = await collect(sources, options, applied, (soFar) => {
    applied = { ...NO_FINDINGS, recurring: findRecurring(soFar.sample.texts, drop) };
    return applied.recurring.length > 0;
  });
  if (applied.recurring.length > 0) collector = await collect(sources, options, applied);

  const { screened, skipped, withText } = collector.report;
  const misfit = [TOO_SHORT, WHOLE_ARTICLE].find(
    (reason) => skipped[reason]?.count >= OTHER_KIND_OF_TEXT * withText,
  );
  if (misfit && known.length === 0) {
    const unscreened = await tallyScreened(sources, { ...options, screen: false });
    unscreened.report.warnings.push(
      `Nearly all texts are ${misfit}, so they were counted without screening. If abstracts were meant, check the text column.`,
    );
    return unscreened;
  }

  const found = findingsOf(collector, drop);
  if (screened && !areSame(found, applied)) {
    // A dropped passage can have hidden how a text ends, which only the next count shows.
    collector = await collect(sources, options, found);
    const cutYears = collector.years.cutYears();
    if (String(cutYears) !== String(found.cutYears))
      collector = await collect(sources, options, { ...found, cutYears });
  }
  collector.report.recurring = found.recurring;
  return { corpus: collector.finish(options.maxGroups), report: collector.report };
}

/** Reads the sources once. It stops early if `isWorthRestarting` says so after the first records. */
async function collect(
  sources: Source[],
  options: PassOptions,
  findings: Findings,
  isWorthRestarting?: (soFar: Collector) => boolean,
): Promise<Collector> {
  const { raw = false, screen = true, known = [], onProgress } = options;
  const drop = [...(options.drop ?? []), ...passagesOf(findings)];
  const markers = markerSetsWith(options.markers);
  const collector = new Collector(raw, markers, LIMITS, screen);
  for (const records of known) collector.duplicates?.addAll(records);
  const { report } = collector;
  const total = sum(sources.map((source) => source.size));
  const files = new Map<string, ImportReport['files'][number]>();

  let told = -Infinity;
  let hasLooked = !report.screened;
  const { cutYears } = findings;
  const settings = { raw, drop, screen, cutYears, markerSets: Object.values(markers) };
  const onLeftOut = (message: string) => report.warnings.push(message);
  const batches = scanSources(sources, settings, { ...options, onLeftOut });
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

    if (!hasLooked && report.records >= FIRST_LOOK.records) {
      hasLooked = true;
      if (origin.bytesRead <= FIRST_LOOK.share * total && isWorthRestarting?.(collector)) break;
    }
    if (performance.now() - told < PROGRESS_INTERVAL_MS) continue;
    told = performance.now();
    const detail = formatCounted(report.records, 'record');
    onProgress?.({ label: 'Counting', done: origin.bytesRead, total, unit: 'bytes', detail });
  }

  report.files = [...files.values()];
  report.format = [...new Set(report.files.map((file) => file.format))].join(', ');
  return collector;
}
