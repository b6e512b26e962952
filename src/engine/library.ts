import type { MonthRange } from '../calendar/periods.ts';
import {
  commonestWords,
  loadCountMatrix,
  type CountMatrix,
  type Measure,
} from '../counts/count-matrix.ts';
import { countsByDate, sumIntoPeriods, type CountsByDate } from '../counts/counts-by-date.ts';
import { loadFixedMixMatrix } from '../counts/fixed-mix.ts';
import type { Field } from '../counts/formats/file-header.ts';
import {
  readFrequencyFile,
  type Corpus,
  type CorpusOverview,
} from '../counts/formats/frequency-file.ts';
import { readCountedCorpus } from '../counts/formats/frequency-reader.ts';
import {
  openProfileFile,
  type ProfileFile,
  type ProfileInfo,
} from '../counts/formats/profile-file.ts';
import type { CountsCache } from '../counts/formats/counts-cache.ts';
import { loadProfileSet, type ProfileSet } from '../counts/profile-set.ts';
import { loadReferenceCounts, type ReferenceCounts } from '../counts/reference-counts.ts';
import type { Slice } from '../counts/timeline.ts';
import { FitCache } from '../estimate/fit-cache.ts';
import type { CorpusFile, NamedBytes, Platform } from '../platform/platform.ts';
import { AbstractLibrary } from './abstract-library.ts';
import { PromiseCache } from './caches/promise-cache.ts';

/** DuckDB reads a larger file in pieces, which is slower, but spares two copies of it. */
const LARGEST_IN_MEMORY = 2 ** 27;

/** Opens corpora and profiles on first use, and keeps the matrices that controls work on. */
export class Library {
  /** The fits behind the estimates on screen. */
  readonly fits = new FitCache();
  readonly abstracts: AbstractLibrary;

  private readonly overviews = new PromiseCache<CorpusOverview>();
  private readonly corpora = new PromiseCache<Corpus>();
  private readonly files = new PromiseCache<ProfileFile[]>();
  private readonly profileSets = new PromiseCache<ProfileSet>();
  private readonly matrices = new PromiseCache<CountMatrix>(4);
  /** Yearly counts are small, and a comparison needs many. */
  private readonly yearly = new PromiseCache<CountMatrix>(26);
  private readonly fixedMixes = new PromiseCache<CountMatrix>(2);
  private readonly references = new PromiseCache<ReferenceCounts>(4);
  private readonly namedWords = new PromiseCache<CountMatrix>(64);
  private readonly commonWords = new PromiseCache<CountMatrix>(4);

  private readonly unopened = new Map<string, () => Promise<NamedBytes>>();

  /** Word counts that need no DuckDB: the first corpus's, and those of the latest import. */
  private bundledCache: Promise<CountsCache | null> | undefined;
  private importCache: Pick<CountsCache, 'corpus' | 'counts'> | undefined;

  constructor(readonly platform: Platform) {
    this.bundledCache = platform.countsCache?.();
    this.abstracts = new AbstractLibrary(platform, async (id) =>
      (await this.overview(id)).records(),
    );
  }

  /** To be called when the platform's profile files have changed, and with them the vocabulary. */
  forgetProfiles(): void {
    this.bundledCache = this.importCache = undefined;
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

  /** Caches an import's totals and records, so that they need not be read from its file. */
  cacheOverview(id: string, overview: CorpusOverview): void {
    void this.overviews.get(id, async () => overview);
  }

  /** Caches an import's word counts, which must use the vocabulary of the profiles of abstracts. */
  cacheImport(corpus: string, counts: CountsByDate): void {
    this.importCache = { corpus, counts };
  }

  /** A corpus's totals and records, which are read without DuckDB. */
  overview(id: string): Promise<CorpusOverview> {
    return this.overviews.get([id, 'smallest'], async () => {
      const file = await this.platform.recordsCache?.(id);
      return file ? readFrequencyFile(file.bytes, file.name) : this.overviewOfWholeFile(id);
    });
  }

  private fileOf(id: string): Promise<CorpusFile> {
    return this.unopened.get(id)?.() ?? this.platform.corpusFile(id);
  }

  private overviewOfWholeFile(id: string): Promise<CorpusOverview> {
    return this.overviews.get(id, async () => {
      const file = await this.fileOf(id);
      const overview = file.overview ?? (await readFrequencyFile(file.bytes, file.name));
      this.unopened.set(id, async () => file);
      return overview;
    });
  }

  /** The same with its word counts open in DuckDB. */
  corpus(id: string): Promise<Corpus> {
    return this.corpora.get(id, async () => {
      const [overview, db] = await Promise.all([
        this.overviewOfWholeFile(id),
        this.platform.database(),
      ]);
      const blob = await this.platform.corpusBlob?.(id);
      const isLarge = blob && blob.size > LARGEST_IN_MEMORY;
      const file = await db.addFile(isLarge ? blob : (await this.fileOf(id)).bytes);
      this.unopened.delete(id);
      return { ...overview, file };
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
    const cache = await this.bundledCache;
    if (cache) return cache.profileInfos;
    // Where files share a profile's id, the later file's profile stands.
    const all = (await this.profileFiles()).flatMap((file) => file.profiles);
    return [...new Map(all.map((profile) => [`${profile.field} ${profile.id}`, profile])).values()];
  }

  profileSet(field: Field): Promise<ProfileSet> {
    return this.profileSets.get(field, async () => {
      const cache = await this.bundledCache;
      if (cache && field === 'abstract') return cache.profileSet;

      const [db, files] = await Promise.all([this.platform.database(), this.profileFiles()]);
      return loadProfileSet(db, files, field);
    });
  }

  /** Counts on the vocabulary of all profiles, so that no word or profile control needs a query. */
  matrix(id: string, { field, groups, by, shift = 0, years }: Slice): Promise<CountMatrix> {
    const slice = { field, groups, by, shift, years };
    return (by === 'year' ? this.yearly : this.matrices).get([id, slice], async () => {
      const cache = [this.importCache, await this.bundledCache].find((one) => one?.corpus === id);
      if (cache && field === 'abstract' && groups.length === 0) {
        return sumIntoPeriods(cache.counts, slice);
      }

      const db = this.platform.database();
      const [{ words }, hasDatabase] = await Promise.all([
        this.profileSet(field),
        db.then(Boolean, () => false),
        this.overviewOfWholeFile(id),
      ]);
      if (hasDatabase) return loadCountMatrix(await db, await this.corpus(id), slice, words);

      // The offline copy may lack DuckDB, and a saved corpus must still get its η.
      const { name, bytes } = await this.fileOf(id);
      const counted = await readCountedCorpus(bytes, name);
      const cells = counted.cells.filter(
        ({ group }) => groups.length === 0 || groups.includes(group),
      );
      return sumIntoPeriods(countsByDate({ ...counted, cells }, words), { ...slice, groups: [] });
    });
  }

  /** The same at the baseline's mix of groups. */
  fixedMixMatrix(
    id: string,
    { field, groups, by, shift = 0, years }: Slice,
    baseline: MonthRange | null,
  ): Promise<CountMatrix> {
    const slice = { field, groups, by, shift, years };
    return this.fixedMixes.get([id, slice, baseline], async () => {
      const [corpus, { words }] = await Promise.all([this.corpus(id), this.profileSet(field)]);
      const db = await this.platform.database();
      return loadFixedMixMatrix(db, corpus, slice, words, baseline);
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
}
