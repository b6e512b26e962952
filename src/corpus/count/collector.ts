import {
  OTHER_GROUP,
  type MarkerSets,
  type PackedCorpus,
} from '../../counts/packed/packed-corpus.ts';
import { PackedRecords } from '../../counts/packed/packed-records.ts';
import { STYLE_WORDS } from '../../counts/style-words.ts';
import { formatCounted, formatList } from '../../text/format.ts';
import { TextSample } from '../clean/sample.ts';
import { NO_FUNCTION_WORDS, OTHER_VERSION } from '../clean/screen.ts';
import type { Skip } from '../read/documents.ts';
import { DOCUMENT_SIZE, recordOf, type Scanned } from './batch-scanner.ts';
import { Duplicates, reasonToSkip } from './duplicates.ts';
import { MARKERS, SUMMARY_SIZE, TOKENS } from './kernel/scanner.ts';
import { LIMITS } from './limits.ts';
import { emptyReport, noteCounted, noteDate, noteSkip } from './report.ts';
import { ScreenedYears } from './screened-years.ts';
import { strayYears } from './stray-years.ts';
import { Tally } from './tally.ts';
import { Vocabulary } from './vocabulary.ts';

/**
 * Above this share of texts without function words, the import warns about them. Below it they are
 * probably stray keyword lists.
 */
const MANY_STRIPPED = 0.02;

/** Where a batch comes from. */
export interface BatchOrigin {
  /** The place of the scanner that made it. */
  scanner: number;
  /** The file's name. For a member of an archive, this differs from the source's name. */
  file: string;
  /** The file's records before it. */
  rowsBefore: number;
}

/**
 * The work that needs the whole corpus: dropping duplicates, and adding up. It gets batches in file
 * order, so the first copy of a text wins however the workers were scheduled.
 */
export class Collector {
  readonly report = emptyReport();
  /** Absent for raw texts. */
  readonly duplicates?: Duplicates;
  readonly sample = new TextSample();
  readonly years = new ScreenedYears();
  private readonly vocabulary: Vocabulary;
  private readonly tally: Tally;
  private readonly records = new PackedRecords([...STYLE_WORDS]);

  constructor(
    raw: boolean,
    private readonly markers: MarkerSets,
    limits = LIMITS,
    screen = true,
  ) {
    if (!raw) this.duplicates = new Duplicates(screen);
    this.report.screened = !raw && screen;
    this.vocabulary = new Vocabulary(limits.words);
    this.tally = new Tally(this.vocabulary, markers, limits);
  }

  add(scanned: Scanned, origin: Partial<BatchOrigin> = {}): void {
    const { scanner = 0, file = '', rowsBefore = 0 } = origin;
    const { report, tally, records } = this;
    const { summaries, labels } = scanned;
    const skipped: Skip[] = [...scanned.skipped];
    const covariates = [...scanned.covariates];
    this.sample.add(scanned.sample);
    this.years.add(scanned.years);
    tally.startBatch(scanned.tokens, this.vocabulary.translate(scanned, scanner));

    for (let d = 0, end = 0; d < labels.length; d++) {
      const record = recordOf(scanned, d);
      const abstract = DOCUMENT_SIZE * d;
      const title = abstract + SUMMARY_SIZE;
      const start = end;
      const middle = start + record.length;
      end = middle + summaries[title + TOKENS];

      const reason = reasonToSkip(scanned, d, record, this.duplicates);
      if (reason) {
        skipped.push({ reason, example: labels[d], row: scanned.rows[d] });
        continue;
      }
      const { group, period } = record;
      noteCounted(report, record.length, scanned.rules[d]);
      tally.addText(0, group, period, start, middle, summaries[abstract + MARKERS]);
      if (end > middle) tally.addText(1, group, period, middle, end, summaries[title + MARKERS]);
      const i = records.add(record);
      for (const [name, values] of covariates) {
        const value = values[d];
        if (value) records.setCovariate(i, name, value);
      }
    }

    for (const { row, ...skip } of skipped) {
      noteSkip(report, { file, row: row && rowsBefore + row, ...skip });
    }
  }

  finish(maxGroups?: number): PackedCorpus {
    const { report } = this;
    this.duplicates?.clear();
    const cells = this.tally.finish(maxGroups);
    const { markers, records } = this;
    const corpus = { cells, words: this.vocabulary.finish(), markers, records };
    const kept = this.tally.keptGroups;
    if (kept) {
      report.warnings.push(
        `There are too many groups to keep apart, so all but ${formatCounted(kept.size, 'large one')} are pooled as "other". No text is lost; choose a coarser group column to avoid this.`,
      );
      corpus.records.regroup((group) => (kept.has(group) ? group : OTHER_GROUP));
    }
    report.setAside = this.years.setAside + (report.skipped[OTHER_VERSION]?.count ?? 0);
    report.warnings.push(...this.years.warnings(report.screened));
    const stripped = report.skipped[NO_FUNCTION_WORDS]?.count ?? 0;
    if (stripped > MANY_STRIPPED * report.withText) {
      report.warnings.push(
        `Set aside ${formatCounted(stripped, 'text')} without function words such as "the" and "of", which carry much of a style. If they were prepared for text mining, import the original abstracts.`,
      );
    }
    return this.withoutYears(corpus, strayYears(corpus.cells));
  }

  private withoutYears(corpus: PackedCorpus, years: Set<string>): PackedCorpus {
    if (years.size === 0) return corpus;
    const { report, records } = this;
    const isKept = (period: string) => !years.has(period.slice(0, 4));
    const before = report.documents;
    for (let i = 0; i < records.size; i++) {
      const period = records.period.at(i);
      if (isKept(period)) continue;
      noteSkip(report, { file: '', reason: 'implausible date', example: `dated ${period}` });
      report.documents--;
      report.tokens -= records.length[i];
    }
    report.warnings.push(
      `Set aside ${formatCounted(before - report.documents, 'abstract')} dated ${formatList([...years])}, decades before all others; check the date column.`,
    );

    const cells = corpus.cells.filter(({ period }) => isKept(period));
    report.firstDate = null;
    for (const { period } of cells) noteDate(report, period);
    return { ...corpus, cells, records: records.filter((i) => isKept(records.period.at(i))) };
  }
}
