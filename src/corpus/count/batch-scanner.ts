import type { AbstractRecord, Hash } from '../../counts/packed/packed-records.ts';
import { STYLE_WORDS } from '../../counts/style-words.ts';
import { formatCount } from '../../text/format.ts';
import { cleanAbstract, cleanTitle, type Cleaned } from '../clean/clean.ts';
import { endingOf } from '../clean/damage.ts';
import { Sampler, type SampledText } from '../clean/sample.ts';
import { screenRecord, screenRest } from '../clean/screen.ts';
import { documentsOf, type Batch, type BatchDocuments } from '../read/batch-documents.ts';
import type { CorpusDocument, Skip } from '../read/documents.ts';
import { writeDoiKey } from './doi-key.ts';
import { HASH_HIGH, HASH_LOW, Scanner, STYLE_END, SUMMARY_SIZE, TOKENS } from './kernel/scanner.ts';
import { MAX_CHARACTERS } from './limits.ts';
import { yearIn, type YearCounts } from './screened-years.ts';

export interface ScanSettings {
  raw: boolean;
  markerSets: string[][];
  /** Openings and endings to remove from the abstracts. */
  drop?: string[];
  /** Set aside what is no abstract of a paper. It is on unless it is false or `raw` is set. */
  screen?: boolean;
  /** The years in which every text without a final stop counts as cut off. */
  cutYears?: string[];
  /** Also return the cleaned documents themselves. */
  keepTexts?: boolean;
}

/** Documents as word ids, not yet de-duplicated. The lists have one item a document. */
export interface Scanned {
  /** Whether word ids start from 0 again. */
  restarted: boolean;
  /** In UTF-8, each followed by a space. */
  newWords: Uint8Array<ArrayBuffer>;
  /** Each document's abstract, then its title. Valid until the scanner's next batch. */
  tokens: Uint32Array<ArrayBuffer>;
  /** The scanner's summaries, in the same order. */
  summaries: Int32Array<ArrayBuffer>;
  /** The abstracts' style counts, end to end. */
  style: Uint8Array<ArrayBuffer>;
  /** Low and high halves in turn. */
  doiKeys: Int32Array<ArrayBuffer>;
  groups: string[];
  periods: string[];
  /** By name. A list has gaps where values are missing. */
  covariates: Map<string, (string | undefined)[]>;
  /** The document's row in its batch, and what to call it, in case it turns out to be skipped. */
  rows: Uint32Array<ArrayBuffer>;
  labels: string[];
  /** The cleaning rules that changed it, one a line. */
  rules: string[];
  /** Empty unless `keepTexts` is set. */
  documents: CorpusDocument[];
  /** Empty if `keepTexts` is set. */
  sample: SampledText[];
  years: Map<string, YearCounts>;
  skipped: Skip[];
}

export type ScannedBatch = Scanned & Omit<BatchDocuments, 'documents'>;

/** The part of a batch that is filled one document at a time. */
type Lists = Omit<Scanned, 'restarted' | 'newWords' | 'tokens' | 'style' | 'skipped'>;

export const DOCUMENT_SIZE = 2 * SUMMARY_SIZE;

/** Starting afresh at this size keeps a worker small, and its table in the cache. */
const RESTART_WORDS = 250_000;
const LABEL_LENGTH = 80;
const TOO_LONG = `longer than ${formatCount(MAX_CHARACTERS)} characters`;

const labelOf = ({ title, id, abstract }: CorpusDocument) =>
  (title || id || abstract).slice(0, LABEL_LENGTH);

/** `titleKey` is 0 if there is no title, and odd if the title is long enough to identify a paper. */
export type TitledRecord = AbstractRecord & { titleKey?: Hash };

/** "Editorial" and "Book review" are the titles of many papers. */
const FEWEST_TITLE_WORDS = 3;

/** The record of a batch's document `d`. */
export function recordOf(scanned: Scanned, d: number): TitledRecord {
  const { summaries, doiKeys } = scanned;
  const at = DOCUMENT_SIZE * d;
  const styleStart = d === 0 ? 0 : summaries[at - DOCUMENT_SIZE + STYLE_END];
  const title = at + SUMMARY_SIZE;
  const isDistinct = Number(summaries[title + TOKENS] >= FEWEST_TITLE_WORDS);
  return {
    period: scanned.periods[d],
    group: scanned.groups[d],
    length: summaries[at + TOKENS],
    key: { low: summaries[at + HASH_LOW], high: summaries[at + HASH_HIGH] },
    doiKey: { low: doiKeys[2 * d], high: doiKeys[2 * d + 1] },
    titleKey: {
      low: (summaries[title + HASH_LOW] & ~1) | isDistinct,
      high: summaries[title + HASH_HIGH],
    },
    style: scanned.style.subarray(styleStart, summaries[at + STYLE_END]),
  };
}

/** The work that can be done on any batch without knowing the others: parse, clean and tokenise. */
export class BatchScanner {
  private scanner?: Scanner;
  private readonly sampler = new Sampler();

  constructor(private readonly settings: ScanSettings) {}

  scanBatch(batch: Batch): ScannedBatch {
    const { documents, skipped, ...facts } = documentsOf(batch);
    return { ...this.scanDocuments(documents, skipped), ...facts };
  }

  scanDocuments(all: CorpusDocument[], skipped: Skip[] = []): Scanned {
    const restarted = !this.scanner || this.scanner.wordCount >= RESTART_WORDS;
    if (restarted) this.scanner?.restart();
    const scanner = (this.scanner ??= new Scanner(this.settings.markerSets, STYLE_WORDS));
    const lists: Lists = {
      summaries: new Int32Array(DOCUMENT_SIZE * all.length),
      doiKeys: new Int32Array(2 * all.length),
      rows: new Uint32Array(all.length),
      covariates: new Map(),
      groups: [],
      periods: [],
      labels: [],
      rules: [],
      documents: [],
      sample: [],
      years: new Map(),
    };
    for (const document of all) {
      const reason = this.scanDocument(document, scanner, lists);
      if (reason) skipped.push({ reason, example: labelOf(document), row: document.row });
    }
    return { ...scanner.take(), ...lists, restarted, skipped };
  }

  /** Adds a document to the lists, or says why it is skipped. */
  private scanDocument(document: CorpusDocument, scanner: Scanner, lists: Lists) {
    const { raw, drop, keepTexts } = this.settings;

    if (Math.max(document.abstract.length, document.title.length) > MAX_CHARACTERS) return TOO_LONG;

    const title = raw || !document.title ? document.title : cleanTitle(document.title);
    const cleaned = raw ? undefined : cleanAbstract(document.abstract, drop, scanner.hasClue);
    const reason = cleaned && (cleaned.skip ?? this.screen(document, cleaned, title, lists));
    if (reason) return reason;

    const abstract = cleaned?.text ?? document.abstract;
    const d = lists.labels.length;
    scanner.scanWithStyle(abstract, lists.summaries, DOCUMENT_SIZE * d);
    if (title) scanner.scan(title, lists.summaries, DOCUMENT_SIZE * d + SUMMARY_SIZE);
    if (document.doi) writeDoiKey(document.doi, lists.doiKeys, 2 * d);
    for (const name in document.covariates) {
      let values = lists.covariates.get(name);
      if (!values) lists.covariates.set(name, (values = []));
      values[d] = document.covariates[name];
    }
    lists.rows[d] = document.row;
    lists.groups.push(document.group);
    lists.periods.push(document.period);
    lists.labels.push(labelOf(document));
    lists.rules.push(cleaned?.applied.join('\n') ?? '');
    if (keepTexts) lists.documents.push({ ...document, abstract, title });
    return undefined;
  }

  /**
   * The reason to set a document aside, if any. It also collects the data for the checks that need
   * the whole corpus.
   */
  private screen(document: CorpusDocument, cleaned: Cleaned, title: string, lists: Lists) {
    const { screen = true, cutYears, keepTexts } = this.settings;
    const { text, undropped = text } = cleaned;
    const { abstract, covariates, group } = document;
    const year = document.period.slice(0, 4);
    const counts = yearIn(lists.years, year);
    counts.texts++;

    let reason = screen
      ? screenRecord(undropped, title, covariates.type, this.scanner?.hasClue)
      : undefined;
    if (!reason) {
      const picked = !keepTexts && this.sampler.pick(undropped, year, covariates.journal ?? group);
      if (picked) lists.sample.push(picked);
      const ending = endingOf(text, abstract.length);
      if (ending !== 'whole') counts[ending]++;
      if (screen) reason = screenRest(text, ending, cutYears?.includes(year) ?? false);
    }
    if (reason) counts.setAside++;
    return reason;
  }
}
