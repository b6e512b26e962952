import { Dictionary } from '../../counts/packed/dictionary.ts';
import type { AbstractRecord, Hash, PackedRecords } from '../../counts/packed/packed-records.ts';
import { grown } from '../../counts/packed/release.ts';
import { styleRecoder } from '../../counts/packed/style-codes.ts';
import { STYLE_WORDS } from '../../counts/style-words.ts';
import { OTHER_VERSION } from '../clean/screen.ts';
import { DOCUMENT_SIZE, type Scanned, type TitledRecord } from './batch-scanner.ts';
import { HASH_LOW } from './kernel/scanner.ts';
import { SeenHashes } from './seen-hashes.ts';
import { Sketches } from './sketches.ts';

type Keys = Pick<AbstractRecord, 'key' | 'doiKey'>;

const hasDoi = ({ doiKey }: Keys) => (doiKey.low | doiKey.high) !== 0;
const titleOf = ({ titleKey }: TitledRecord) =>
  titleKey && (titleKey.low | titleKey.high) !== 0 ? titleKey : undefined;
const isDistinct = (title?: Hash): title is Hash => title !== undefined && (title.low & 1) === 1;

/** In place of a DOI's one abstract, once it is known to have several. */
const SHARED = -1;

/**
 * The abstracts counted so far. A later one is a duplicate if it has the same words, or the same DOI
 * and is the same paper: the abstracts of a conference supplement often share one. With the same
 * title and much the same words, it is another version, such as the article of a preprint.
 */
export class Duplicates {
  private readonly keys = new SeenHashes();
  private readonly sketches = new Sketches();
  /**
   * Maps a DOI to `2 * sketch + hasTitle`, where `sketch` is the index of its abstract's sketch, or
   * to `SHARED`.
   */
  private readonly dois = new SeenHashes();
  /** The combined hashes of DOI and title that have been seen. */
  private readonly titledDois = new SeenHashes();
  /** Maps a title to the index of the sketch of its first abstract. */
  private readonly titles = new SeenHashes();

  /**
   * The journal issue (journal and month) of each abstract in `titles` that has a DOI, by the index
   * of its sketch.
   */
  private issues = new Int32Array();
  private readonly issueNames = new Dictionary(['']);

  /** @param screen Whether a paper's versions count once. */
  constructor(private readonly screen = true) {}

  /** Whether an abstract of a frequency file has been counted. */
  has(record: Keys): boolean {
    const { key, doiKey } = record;
    if (this.keys.has(key.low, key.high)) return true;
    return hasDoi(record) && this.dois.get(doiKey.low, doiKey.high) > 0;
  }

  /** Notes an abstract of a frequency file as counted. */
  add(record: TitledRecord, journal?: string): void {
    if (this.keys.has(record.key.low, record.key.high)) return;
    this.note(record, this.sketch(record), journal);
  }

  addAll(records: PackedRecords): void {
    const recode = styleRecoder(records.styleWords, [...STYLE_WORDS]);
    for (let i = 0; i < records.size; i++) {
      const record = records.at(i);
      this.add(
        { ...record, style: recode(record.style) },
        records.covariates.get('journal')?.at(i),
      );
    }
  }

  /** Notes the DOIs that several abstracts of a frequency file have, which then identify none. */
  noteSharedDois({ size, doiKeys }: PackedRecords): void {
    const seen = new SeenHashes();
    for (let i = 0; i < size; i++) {
      const [low, high] = [doiKeys[2 * i], doiKeys[2 * i + 1]];
      if ((low | high) !== 0 && !seen.add(low, high)) this.dois.set(low, high, SHARED);
    }
    seen.clear();
  }

  clear(): void {
    for (const kept of [this.keys, this.sketches, this.dois, this.titledDois, this.titles])
      kept.clear();
  }

  /**
   * Returns the reason why a document is a duplicate, or else records it as counted.
   * @param sharesDoi Whether another abstract with its DOI is still to come.
   */
  admit(record: TitledRecord, journal: string | undefined, sharesDoi: () => boolean) {
    const { key, doiKey } = record;
    if (this.keys.has(key.low, key.high)) return 'duplicate';
    const [title, sketch] = [titleOf(record), this.sketch(record)];

    if (hasDoi(record)) {
      if (title && this.titledDois.has(doiKey.low, doiKey.high ^ title.low)) return 'duplicate DOI';
      const holder = this.dois.get(doiKey.low, doiKey.high);
      if (holder > 0) {
        // Databases differ in how they spell a title and word an abstract, so two records with one
        // DOI are different papers only if both differ.
        const titlesDiffer = title && holder & 1;
        if (this.sketches.areAlike(holder >> 1, sketch) || !(titlesDiffer || sharesDoi()))
          return 'duplicate DOI';
      }
    }
    if (this.screen && isDistinct(title)) {
      const first = this.titles.get(title.low, title.high);
      if (first && this.sketches.areAlike(first, sketch)) {
        // Two DOIs in one issue are two papers, such as the parts of a series.
        const issue = this.issueOf(record, journal);
        if (!issue || issue !== this.issues[first]) return OTHER_VERSION;
      }
    }
    this.note(record, sketch, journal);
    return undefined;
  }

  /**
   * Returns 0 for a record with no DOI and no distinctive title, since its sketch would never be
   * looked up.
   */
  private sketch(record: TitledRecord): number {
    return hasDoi(record) || isDistinct(record.titleKey) ? this.sketches.add(record.style) : 0;
  }

  private issueOf(record: TitledRecord, journal?: string): number {
    return journal && hasDoi(record) ? this.issueNames.add(`${record.period} ${journal}`) : 0;
  }

  private note(record: TitledRecord, sketch: number, journal?: string): void {
    const title = titleOf(record);
    const { low, high } = record.doiKey;
    this.keys.add(record.key.low, record.key.high);
    if (hasDoi(record)) {
      this.sketches.keep(sketch);
      this.dois.set(low, high, this.dois.has(low, high) ? SHARED : 2 * sketch + (title ? 1 : 0));
      if (title) this.titledDois.add(low, high ^ title.low);
    }
    if (!this.screen || !isDistinct(title) || this.titles.has(title.low, title.high)) return;
    this.sketches.keep(sketch);
    this.titles.set(title.low, title.high, sketch);
    this.issues = grown(this.issues, sketch + 1);
    this.issues[sketch] = this.issueOf(record, journal);
  }
}

function isDoiUsedLater({ doiKeys, summaries, labels }: Scanned, d: number): boolean {
  for (let later = d + 1; later < labels.length; later++) {
    const isSame =
      doiKeys[2 * later] === doiKeys[2 * d] && doiKeys[2 * later + 1] === doiKeys[2 * d + 1];
    const keyOf = (one: number) => summaries[DOCUMENT_SIZE * one + HASH_LOW];
    if (isSame && keyOf(later) !== keyOf(d)) return true;
  }
  return false;
}

/** Why a batch's document `d` is not counted, if so. Raw texts have no `duplicates`. */
export function reasonToSkip(
  scanned: Scanned,
  d: number,
  record: TitledRecord,
  duplicates?: Duplicates,
): string | undefined {
  if (record.length === 0) return 'no words';
  const journal = scanned.covariates.get('journal')?.[d];
  return duplicates?.admit(record, journal, () => isDoiUsedLater(scanned, d));
}
