import * as v from 'valibot';
import { fieldSampleOf, wholeQueryOf } from '../../corpus/fetch/fetch-log.ts';
import type { Catalogue, CorpusEntry } from '../../counts/catalogue.ts';
import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import { HUMAN } from '../../estimate/bounds.ts';
import { resolveSettings, type Situation } from '../../estimate/defaults.ts';
import type { Method } from '../../estimate/methods/descriptions.ts';
import { givenSchema, type GivenSettings, type Settings } from '../../estimate/settings.ts';
import { REFERENCE } from '../../estimate/trends/baseline.ts';
import { fetchBundledJson } from '../../platform/browser/bundled-files.ts';
import { onChangeInOtherTab } from '../../platform/browser/storage/storage-changes.ts';
import { analysisWorker } from './analysis-worker.svelte.ts';
import { analysis } from './analysis.ts';
import { withDistinctNames } from './distinct-names.ts';
import { readParams, type Params } from './link-format.ts';
import { openingCache } from './opening-cache.ts';
import { route } from './route.svelte.ts';
import { storage } from './storage.svelte.ts';

const choiceSchema = v.object({
  corpus: v.optional(v.string()),
  /** What an own corpus was counted as, so that the same exports can give the same id elsewhere. */
  corpusName: v.optional(v.string()),
  /** What it has been renamed to since. */
  corpusLabel: v.optional(v.string()),
  comparedCorpora: v.optional(v.array(v.string()), []),
});

/** The keys of a link that would be wrong for another corpus. */
const OF_ONE_CORPUS = [
  ...['groups', 'method', 'by', 'baseline', 'baselineCorpus', 'fixedMix', 'shift', 'years', 'keep'],
  ...[
    'compare',
    'comparedCorpora',
    'compareColumn',
    'comparedGroups',
    'compareHold',
    'compareShifts',
  ],
  ...['compareNames', 'compareAgainst', 'compareIn', 'compareHad'],
];

/** A corpus that the link names and this browser lacks. */
export interface Wanted {
  role: 'corpus' | 'baselineCorpus' | 'comparedCorpora';
  id: string;
  name?: string;
  label?: string;
}

/** What every view shares: the corpora and profiles on offer, and the current choice among them. */
class Workspace {
  bundled: CorpusEntry[] = $state.raw([]);

  corpora: CorpusEntry[] = $derived(withDistinctNames(this.bundled, storage.entries));
  profiles: ProfileInfo[] = $state.raw([]);
  /** The chosen profiles that another tab has replaced. */
  changedElsewhere: string[] = $state.raw([]);

  private choice = $derived(readParams(choiceSchema, route.params));
  corpusId: string = $derived(this.choice.state.corpus ?? this.corpora[0]?.id);
  /** Undefined when a link names a corpus that is not here. */
  corpus: CorpusEntry | undefined = $derived(this.find(this.corpusId));

  private reading = $derived(readParams(givenSchema, route.params));
  situation: Situation = $derived(this.situationOf(this.corpusId));
  private usual = $derived(
    resolveSettings({ ...this.reading.state, method: undefined }, this.situation),
  );

  /**
   * The default method if the link asks for a different one, and otherwise null. Only a link can do
   * that, since no control sets the method.
   */
  displacedMethod: Method | null = $derived(
    (this.reading.state.method ?? this.usual.method) === this.usual.method
      ? null
      : this.usual.method,
  );
  /** What the link sets. */
  given: GivenSettings = $derived(
    this.displacedMethod ? this.reading.state : { ...this.reading.state, method: undefined },
  );
  settings: Settings = $derived(
    this.displacedMethod ? resolveSettings(this.given, this.situation) : this.usual,
  );
  /** The settings that the link got wrong. */
  damaged: string[] = $derived([...this.choice.damaged, ...this.reading.damaged]);

  /** The corpora that the link puts side by side. */
  compared: string[] = $derived(
    route.params.view === 'compare' && route.params.compare !== 'groups'
      ? this.choice.state.comparedCorpora
      : [],
  );

  private needed: Wanted[] = $derived.by(() => {
    const { baseline, baselineCorpus } = this.settings;
    const { corpusName, corpusLabel } = this.choice.state;
    const borrowed = baselineCorpus === undefined || baseline === REFERENCE ? [] : [baselineCorpus];
    return [
      { role: 'corpus', id: this.corpusId, name: corpusName, label: corpusLabel },
      ...borrowed.map((id): Wanted => ({ role: 'baselineCorpus', id })),
      ...this.compared.map((id): Wanted => ({ role: 'comparedCorpora', id })),
    ];
  });
  wanted: Wanted | null = $derived(this.needed.find(({ id }) => !this.find(id)) ?? null);

  /** The profiles that the link names and this browser lacks. */
  missingProfiles: string[] = $derived.by(() => {
    if (this.profiles.length === 0) return [];
    const { profiles, bounds } = this.settings;
    const bounded = Object.keys(bounds).filter((id) => id !== HUMAN && !profiles.includes(id));
    return [...profiles, ...bounded].filter((id) => !this.profiles.some((p) => p.id === id));
  });

  async open(): Promise<void> {
    const [precomputed, catalogue] = await Promise.all([
      openingCache.load(),
      fetchBundledJson<Catalogue>('data/catalogue.json', document.baseURI, 'The list of corpora'),
      storage.list(),
    ]);
    onChangeInOtherTab(() => this.catchUp());
    // Clearing site data in the browser's settings raises no event, so check again on focus.
    window.addEventListener('focus', () => this.catchUp());
    const isStandard = precomputed && storage.profiles.length === 0;
    if (!isStandard) openingCache.discard();
    this.bundled = catalogue.corpora;
    this.profiles = isStandard ? precomputed.profileInfos : await analysis.listProfiles();
  }

  /** The profiles of an estimate, in its order. */
  profilesOf(ids: string[], field: ProfileInfo['field']): ProfileInfo[] {
    return ids.flatMap(
      (id) => this.profiles.findLast((p) => p.id === id && p.field === field) ?? [],
    );
  }

  has({ id, field }: ProfileInfo): boolean {
    return this.profiles.some((profile) => profile.id === id && profile.field === field);
  }

  /** The sample of a corpus's field, if one has been fetched. */
  fieldOf(id: string): CorpusEntry | undefined {
    return this.corpora.findLast((corpus) => fieldSampleOf(corpus)?.corpus === id);
  }

  /** What the defaults for a corpus depend on. */
  situationOf(id: string): Situation {
    return { corpus: this.find(id), profiles: this.profiles };
  }

  /** A corpus's name as the menu has it, where no two are alike. */
  nameOf(id: string): string {
    return this.find(id)?.name ?? id;
  }

  find(id: string | undefined): CorpusEntry | undefined {
    return this.corpora.find((corpus) => corpus.id === id);
  }

  /** Another tab may have saved, renamed or deleted something. */
  private async catchUp(): Promise<void> {
    const before = storage.profiles.map(({ id }) => id);
    await storage.list(() => this.needed.map(({ id }) => id));
    if (storage.profiles.map(({ id }) => id).join() === before.join()) return;

    const { profiles, field } = this.settings;
    const added = storage.profiles.filter(({ id }) => !before.includes(id));
    this.changedElsewhere = profiles.filter((id) =>
      added.some((file) => file.profiles.some((p) => p.id === id && p.field === field)),
    );
    // A failure shows in the view, which asks again.
    await this.reloadProfiles().catch(() => {});
  }

  /** After profiles were saved or deleted. A name may now stand for other counts. */
  async reloadProfiles(): Promise<void> {
    openingCache.discard();
    await Promise.all([storage.list(), analysis.forgetProfiles()]);
    analysisWorker.askAgain();
    this.profiles = await analysis.listProfiles();
  }

  /**
   * The changes to the route that select a corpus. They clear the settings that refer to the
   * previous corpus's dates, groups or columns.
   */
  choosing(corpus: string): Params {
    const { name, countedAs } = storage.entries.find(({ id }) => id === corpus) ?? {};
    return {
      corpus,
      corpusName: countedAs,
      corpusLabel: name === countedAs ? undefined : name,
      // With this, a browser that lacks a fetched corpus can offer to fetch it again.
      corpusFetch: wholeQueryOf(this.find(corpus) ?? { documents: 0 }) ?? undefined,
      ...Object.fromEntries(OF_ONE_CORPUS.map((key) => [key, undefined])),
    };
  }
}

export const workspace = new Workspace();
