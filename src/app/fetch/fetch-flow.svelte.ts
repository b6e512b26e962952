import { transfer } from 'comlink';
import type { CarriedOut, CarryOutRequest } from '../../../workers/fetch.ts';
import type { PlannedFetch } from '../../api/fetch/plan.ts';
import type { FetchRequest } from '../../api/fetch/request.ts';
import { queryOf, readFetchLog } from '../../corpus/fetch/fetch-log.ts';
import type { FetchQuery } from '../../corpus/fetch/fetch-plan.ts';
import type { ServiceName } from '../../corpus/fetch/service.ts';
import type { FetchTarget, TargetKind } from '../../corpus/fetch/target.ts';
import type { UnfinishedFetch } from '../../corpus/fetch/unfinished-fetch.ts';
import type { CorpusEntry } from '../../counts/catalogue.ts';
import {
  browserFetchStore,
  listUnfinishedFetches,
} from '../../platform/browser/storage/saved-fetches.ts';
import { analysis } from '../state/analysis.ts';
import { loadedTexts } from '../state/loaded-texts.svelte.ts';
import { route } from '../state/route.svelte.ts';
import { storage, type OwnCorpus } from '../state/storage.svelte.ts';
import { Task } from '../state/task.svelte.ts';
import type { Work } from '../state/work.ts';
import { WorkerClient } from '../state/worker-client.ts';
import { workspace } from '../state/workspace.svelte.ts';

export interface FetchOutcome extends Pick<CarriedOut, 'fetched' | 'report' | 'warnings'> {
  corpus: CorpusEntry;
  notSaved?: string;
}

/** A saved corpus that the fetch adds to. */
interface Addition {
  purpose: 'update' | 'earlyYears';
  name: string;
  file: File;
  /** False if it was fetched for an institution, a country, a search or a field. */
  isOfJournals: boolean;
}

/** From a name to a saved corpus. Nothing is requested except by a method that a user's action calls. */
class FetchFlow {
  text = $state('');
  kind: TargetKind = $state('journal');
  service: ServiceName = $state('openalex');
  /** The user's own keys. They are forgotten with the page. */
  keys: Record<ServiceName, string> = $state({ openalex: '', pubmed: '' });
  scope: Pick<FetchRequest, 'from' | 'perYear' | 'seed'> = $state({});
  chosen: FetchTarget[] = $state.raw([]);
  addition: Addition | null = $state.raw(null);
  unfinished: UnfinishedFetch[] = $state.raw([]);

  readonly finding = new Task<{ text: string; matches: FetchTarget[] }>();
  readonly planning = new Task<PlannedFetch>();
  readonly fetching = new Task<FetchOutcome>();
  readonly fieldFetching = new Task<FetchOutcome>();

  private readonly worker = new WorkerClient('fetch', { cooperative: true });

  /** A fetch is running, has failed, or was asked for beside a saved corpus, so nothing may hide it. */
  get needsAttention(): boolean {
    return this.fetching.busy || this.fetching.problem !== null || this.addition !== null;
  }

  async find(): Promise<void> {
    const request = { query: this.text, kind: this.kind, ...this.access() };
    this.finding.clear();
    if (!this.fetching.busy) this.fetching.clear();
    const found = await this.finding.run(async (work) => ({
      text: request.query,
      ...(await this.worker.api.findTargets(request, work)),
    }));
    if (found?.matches.length === 1 && !this.isChosen(found.matches[0]))
      await this.toggle(found.matches[0]);
  }

  isChosen = ({ id }: FetchTarget): boolean => this.chosen.some((target) => target.id === id);

  /** Journals add up, to become groups. Any other target takes the place of the last. */
  async toggle(target: FetchTarget): Promise<void> {
    const others = this.chosen.filter(({ id }) => id !== target.id);
    this.chosen = this.isChosen(target)
      ? others
      : [...(target.kind === 'journal' ? others : []), target];
    await this.plan();
  }

  /** A match belongs to its service and its kind. */
  change(changes: { service?: ServiceName; kind?: TargetKind }): void {
    Object.assign(this, changes);
    this.chosen = [];
    this.finding.clear();
    this.planning.clear();
  }

  async plan(query: FetchRequest['query'] = this.chosen): Promise<void> {
    const { addition } = this;
    const isLookUp = query !== this.chosen;
    this.planning.clear();
    this.fetching.clear();
    if (!addition && [query].flat().length === 0) return;

    const { from, perYear, seed } = this.scope;
    // An emptied number field holds null.
    const scope = {
      from: from ?? undefined,
      perYear: perYear ?? undefined,
      seed: seed ?? undefined,
    };
    const request: FetchRequest = {
      ...this.access(),
      ...(addition?.purpose !== 'update' && { query, kind: this.kind, ...scope }),
      ...(addition && { [addition.purpose]: addition.file, name: addition.name }),
    };
    const planned = await this.planning.run((work) => this.worker.api.planFetch(request, work));
    if (planned && isLookUp) this.chosen = planned.plan.targets;
  }

  /** The same journals, or the same words, in PubMed. */
  async tryPubMed(): Promise<void> {
    const query = this.chosen.map(({ issns, name }) => issns?.[0] ?? name);
    this.change({ service: 'pubmed' });
    await this.plan(query);
  }

  /** An update asks what the corpus's own fetch asked. Early years wait for the user to choose a service. */
  async addTo({ entry, file }: OwnCorpus, purpose: Addition['purpose']): Promise<void> {
    this.reset();
    this.kind = 'journal';
    const name = `${entry.name.replace(/, (updated|with early years)$/, '')}, ${purpose === 'update' ? 'updated' : 'with early years'}`;
    const query = queryOf(readFetchLog(entry.fetches));
    const isOfJournals = (query?.targets[0].kind ?? 'journal') === 'journal';
    this.addition = { purpose, name, file: new File([file], entry.name), isOfJournals };
    this.service = query?.service ?? this.service;
    if (purpose === 'update') await this.plan();
  }

  reset(): void {
    this.clearForm();
    this.fetching.clear();
  }

  start(planned: PlannedFetch): Promise<void> {
    const request = { id: planned.id, planned, base: this.addition?.file };
    return this.run(planned.plan.service, async () => request);
  }

  goOn({ id, plan }: UnfinishedFetch): Promise<void> {
    return this.run(plan.service, async () => ({ id }));
  }

  /** Fetches the corpus that a link is about, and keeps the link's settings. */
  fetchAgain({ targets, ...query }: FetchQuery, name?: string): Promise<void> {
    return this.run(query.service, async (work) => {
      const request = { ...query, query: targets, name, key: this.keys[query.service] };
      const planned = await this.worker.api.planFetch(request, work);
      return { id: planned.id, planned };
    });
  }

  /** Fetches a sample of other journals in a corpus's field. Gives its id, unless that fails. */
  async fetchField({ entry, file }: OwnCorpus, journal?: string): Promise<string | undefined> {
    const key = this.keys.openalex;
    const outcome = await this.fieldFetching.run(async (work) => {
      const request = { fieldOf: new File([file], entry.name), query: journal || undefined, key };
      const planned = await this.worker.api.planFetch(request, work);
      return this.keep(
        await this.worker.api.carryOut({ id: planned.id, planned, key }, work),
        work.signal,
      );
    });
    await this.listUnfinished();
    return outcome?.corpus.id;
  }

  async listUnfinished(): Promise<void> {
    this.unfinished = await listUnfinishedFetches();
  }

  async discard({ id }: UnfinishedFetch): Promise<void> {
    await browserFetchStore.remove(id);
    this.fetching.clear();
    await this.listUnfinished();
  }

  /**
   * Also resets the years and the sample size, whose controls are collapsed and would otherwise
   * limit the next fetch unnoticed.
   */
  private clearForm(): void {
    this.change({});
    [this.text, this.addition, this.scope] = ['', null, {}];
  }

  private access() {
    return { service: this.service, key: this.keys[this.service] };
  }

  private async run(service: ServiceName, prepare: (work: Work) => Promise<CarryOutRequest>) {
    const { view } = route.params;
    const waiting = view === 'data' ? null : workspace.wanted;
    // The key that the form offers is then the one for this fetch.
    if (service !== this.service) this.change({ service });
    this.fetching.clear();
    const outcome = await this.fetching.run(async (work) => {
      const request = { ...(await prepare(work)), key: this.keys[service] };
      return this.keep(await this.worker.api.carryOut(request, work), work.signal);
    });
    await this.listUnfinished();
    if (!outcome) return;

    this.clearForm();
    const choice = workspace.choosing(outcome.corpus.id);
    if (waiting && workspace.wanted?.id === waiting.id) {
      route.set({
        corpus: choice.corpus,
        corpusName: choice.corpusName,
        corpusLabel: choice.corpusLabel,
        corpusFetch: choice.corpusFetch,
      });
    } else if (route.params.view === 'data' && !outcome.notSaved) {
      route.set({ ...choice, view: 'estimate' });
    }
  }

  private async keep(result: CarriedOut, signal: AbortSignal): Promise<FetchOutcome> {
    const { name, bytes, texts, fetched, report, warnings } = result;
    const file = new Blob([bytes as BlobPart]);
    const corpus = {
      ...(await analysis.adoptCorpus(transfer({ name, bytes }, [bytes.buffer]))),
      name,
    };
    signal.throwIfAborted();
    const notSaved = await storage.keep({ entry: corpus, file });
    loadedTexts.pick(corpus.id, texts);
    return { corpus, notSaved, fetched, report, warnings };
  }
}

export const fetchFlow = new FetchFlow();
