import type { MonthRange } from '../calendar/periods.ts';
import {
  commonestWords,
  loadCountMatrix,
  type CountMatrix,
  type Measure,
} from '../counts/count-matrix.ts';
import { loadFixedMixMatrix } from '../counts/fixed-mix.ts';
import type { Field } from '../counts/formats/file-header.ts';
import {
  openFrequencyFile,
  readFrequencyFile,
  type Corpus,
  type CorpusOverview,
} from '../counts/formats/frequency-file.ts';
import {
  openProfileFile,
  type ProfileFile,
  type ProfileInfo,
} from '../counts/formats/profile-file.ts';
import type { Snapshot } from '../counts/formats/counts-cache.ts';
import { loadProfileSet, type ProfileSet } from '../counts/profile-set.ts';
import { loadReferenceCounts, type ReferenceCounts } from '../counts/reference-counts.ts';
import type { Slice } from '../counts/timeline.ts';
import { FitCache } from '../estimate/fit-cache.ts';
import type { NamedBytes, Platform } from '../platform/platform.ts';
import { AbstractLibrary } from './abstract-library.ts';
import { RecentResults } from './caches/promise-cache.ts';

/** Opens corpora and profiles on first use, and keeps the matrices that controls work on. */
export class Library {
  /** The fits behind the estimates on screen. */
  readonly fits = new FitCache();
  readonly abstracts: AbstractLibrary;

  private readonly overviews = new RecentResults<CorpusOverview>();
  private readonly corpora = new RecentResults<Corpus>();
  private readonly files = new RecentResults<ProfileFile[]>();
  private readonly profileSets = new RecentResults<ProfileSet>();
  private readonly matrices = new RecentResults<CountMatrix>(4);
  /** Yearly counts are small, and a comparison needs many. */
  private readonly yearly = new RecentResults<CountMatrix>(26);
  private readonly fixedMixes = new RecentResults<CountMatrix>(2);
  private readonly references = new RecentResults<ReferenceCounts>(4);
  private readonly namedWords = new RecentResults<CountMatrix>(64);
  private readonly commonWords = new RecentResults<CountMatrix>(4);

  private readonly unopened = new Map<string, () => Promise<NamedBytes>>();

  private snapshot: Promise<Snapshot | null> | undefined;

  constructor(readonly platform: Platform) {
    this.snapshot = platform.snapshot?.();
    this.abstracts = new AbstractLibrary(platform, async (id) => {
      const file = await platform.recordsFile?.(id);
      return (
        await (file ? readFrequencyFile(file.bytes, file.name) : this.overview(id))
      ).records();
    });
  }

  /** To be called when the platform's profile files have changed, and with them the vocabulary. */
  forgetProfiles(): void {
    this.snapshot = undefined;
    this.abstracts.forgetVocabulary();
    for (const results of [
      this.files,
      this.profileSets,
      this.matrices,
      this.yearly,
      this.fixedMixes,
      this.references,
      this.fits,
    ])
      results.clear();
  }

  /** Takes a corpus's file, to be opened when a query first needs it. */
  keepUnopened(id: string, read: () => Promise<NamedBytes>): void {
    this.unopened.set(id, read);
  }

  /** A corpus's totals and records, which are read without DuckDB. */
  overview(id: string): Promise<CorpusOverview> {
    return this.overviews.get(id, async () => {
      const file = await (this.unopened.get(id)?.() ?? this.platform.corpusFile(id));
      const overview = await readFrequencyFile(file.bytes, file.name);
      this.unopened.set(id, async () => file);
      return overview;
    });
  }

  /** The same with its word counts open in DuckDB. */
  corpus(id: string): Promise<Corpus> {
    return this.corpora.get(id, async () => {
      const [overview, db] = await Promise.all([this.overview(id), this.platform.database()]);
      const { bytes } = await (this.unopened.get(id)?.() ?? this.platform.corpusFile(id));
      const file = await db.addFile(bytes);
      this.unopened.delete(id);
      return { ...overview, file };
    });
  }

  /** The smallest file that holds these groups of a corpus. */
  corpusFor(id: string, groups: readonly string[]): Promise<Corpus> {
    if (groups.length > 0) return this.corpus(id);
    return this.corpora.get([id, 'pooled'], async () => {
      const pooled = await this.platform.pooledFile?.(id);
      if (!pooled) return this.corpus(id);
      return openFrequencyFile(await this.platform.database(), pooled.bytes, pooled.name);
    });
  }

  profileFiles(): Promise<ProfileFile[]> {
    return this.files.get('all', async () => {
      const [db, files] = await Promise.all([
        this.platform.database(),
        this.platform.profileFiles(),
      ]);
      return Promise.all(files.map(({ name, bytes }) => openProfileFile(db, bytes, name)));
    });
  }

  async profileInfos(): Promise<ProfileInfo[]> {
    const snapshot = await this.snapshot;
    if (snapshot) return snapshot.profileInfos;
    // Where files share a profile's id, the later file's profile stands.
    const all = (await this.profileFiles()).flatMap((file) => file.profiles);
    return [...new Map(all.map((profile) => [`${profile.field} ${profile.id}`, profile])).values()];
  }

  profileSet(field: Field): Promise<ProfileSet> {
    return this.profileSets.get(field, async () => {
      const snapshot = await this.snapshot;
      if (snapshot?.slice.field === field) return snapshot.profileSet;

      const [db, files] = await Promise.all([this.platform.database(), this.profileFiles()]);
      return loadProfileSet(db, files, field);
    });
  }

  /**
   * Counts on the vocabulary of all profiles, so that no word or profile control needs a query.
   * @param counted The answer, unless the profiles have changed since it was made.
   */
  matrix(id: string, given: Slice, counted?: CountMatrix): Promise<CountMatrix> {
    const { field, groups, by, shift = 0 } = given;
    const slice = { field, groups, by, shift };
    const kept = by === 'year' ? this.yearly : this.matrices;
    return kept.get([id, slice], async () => {
      const snapshot = await this.snapshot;
      const isOpening =
        snapshot?.corpus === id && snapshot.slice.field === field && snapshot.slice.by === by;
      if (isOpening && groups.length === 0 && shift === 0) return snapshot.matrix;
      if (counted) {
        const { words } = await this.profileSet(field);
        if (words.join() === counted.words.join()) return { ...counted, words };
      }

      const [corpus, { words }] = await Promise.all([
        this.corpusFor(id, groups),
        this.profileSet(field),
      ]);
      return loadCountMatrix(await this.platform.database(), corpus, slice, words);
    });
  }

  /** The same at the baseline's mix of groups, which neither the snapshot nor a pooled file can give. */
  fixedMixMatrix(
    id: string,
    { field, groups, by, shift = 0 }: Slice,
    baseline: MonthRange | null,
  ): Promise<CountMatrix> {
    return this.fixedMixes.get([id, field, groups, by, shift, baseline], async () => {
      const [corpus, { words }] = await Promise.all([this.corpus(id), this.profileSet(field)]);
      const db = await this.platform.database();
      return loadFixedMixMatrix(db, corpus, { field, groups, by, shift }, words, baseline);
    });
  }

  /** Counts of any words, whether or not a profile has them. */
  wordCounts(
    corpus: Corpus,
    slice: Slice,
    words: string[],
    measure: Measure,
  ): Promise<CountMatrix> {
    return this.namedWords.get([corpus.file, slice, words, measure], async () =>
      loadCountMatrix(await this.platform.database(), corpus, slice, words, measure),
    );
  }

  /** Counts of the `limit` commonest words of a corpus. */
  commonWordCounts(
    corpus: Corpus,
    slice: Slice,
    limit: number,
    measure: Measure,
  ): Promise<CountMatrix> {
    return this.commonWords.get([corpus.file, slice, limit, measure], async () => {
      const db = await this.platform.database();
      const words = await commonestWords(db, corpus, slice, limit);
      return loadCountMatrix(db, corpus, slice, words, measure);
    });
  }

  reference(field: Field, profileIds: string[]): Promise<ReferenceCounts> {
    return this.references.get([field, profileIds], async () => {
      const [files, { words }] = await Promise.all([this.profileFiles(), this.profileSet(field)]);
      return loadReferenceCounts(await this.platform.database(), files, field, profileIds, words);
    });
  }

  async takeSnapshot(corpus: string, by: Slice['by']): Promise<Snapshot> {
    const slice: Slice = { field: 'abstract', groups: [], by };
    return {
      corpus,
      slice,
      matrix: await this.matrix(corpus, slice),
      profileSet: await this.profileSet(slice.field),
      profileInfos: await this.profileInfos(),
    };
  }
}
