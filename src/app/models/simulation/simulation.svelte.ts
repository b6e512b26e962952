import { readBatchResults, writeBatch } from '../../../inference/llm/batch-file.ts';
import type { Reply } from '../../../inference/llm/chat.ts';
import { completeAll, UnderWay } from '../../../inference/llm/complete-all.ts';
import { checkEndpoint, type Endpoint } from '../../../inference/llm/endpoint.ts';
import { oneTabAtATime } from '../../../platform/browser/one-tab-at-a-time.ts';
import {
  clearSavedReplies,
  readSavedReplies,
  saveReplies,
} from '../../../platform/browser/storage/saved-replies.ts';
import { screenReply, type Screened } from '../../../profiles/screen-reply.ts';
import { matchResults } from '../../../profiles/simulation/match-results.ts';
import { outcomeOf } from '../../../profiles/simulation/outcome.ts';
import { PROMPT_NAMES, PROMPTS } from '../../../profiles/simulation/prompts.ts';
import { planRequests, type SimulationRequest } from '../../../profiles/simulation/requests.ts';
import type { Sample } from '../../../profiles/simulation/sample.ts';
import { formatCounted } from '../../../text/format.ts';
import { saveFile } from '../../save-file.ts';
import { loadedTexts } from '../../state/loaded-texts.svelte.ts';
import { Task } from '../../state/task.svelte.ts';
import type { Work } from '../../state/work.ts';
import { WorkerClient } from '../../state/worker-client.ts';
import { workspace } from '../../state/workspace.svelte.ts';
import { keepProfiles, type KeptProfiles } from '../own/keep-profiles.ts';
import { readSetup, saveSetup, type Setup } from './saved-setup.ts';

type Drawn = Sample & { domain?: string; seed: number };

/** Replies are shown this often while they arrive, since each showing goes through all requests. */
const REFRESH_MS = 250;

const saved = readSetup();

/** A simulation from sample to profiles. It goes on while other views are shown. */
class Simulation {
  setup: Setup = $state(saved.setup);
  endpoint: Endpoint = $state.raw(saved.endpoint);
  /** Why the requests are held up, if they are. */
  delay = $state('');
  imported = $state('');
  replies: ReadonlyMap<string, Reply> = $state.raw(new Map());

  private failures: ReadonlyMap<string, string> = $state.raw(new Map());
  /** The replies and failures that have yet to be shown. */
  private arrived = { replies: [] as [string, Reply][], failures: [] as [string, string][] };
  private refresh: ReturnType<typeof setTimeout> | undefined;
  private readonly underWay = new UnderWay();
  private readonly worker = new WorkerClient('simulationSample');
  private readonly screened = new WeakMap<Reply, Screened>();

  files = $derived(loadedTexts.of(workspace.corpusId));
  readonly sampling = new Task<Drawn>(() => [this.files, this.setup.size, this.setup.seed]);
  readonly sending = new Task<void>();
  readonly saving = new Task<KeptProfiles>(() => [this.requests, this.replies]);
  readonly storing = new Task<void>();
  busy = $derived(
    [this.sampling, this.sending, this.saving, this.storing].some(({ busy }) => busy),
  );

  sample = $derived(this.sampling.result);
  model = $derived(this.endpoint.model.trim());
  private prompts = $derived(
    PROMPT_NAMES.filter((name) => this.setup.chosen.includes(name)).map((name) => ({
      name,
      text: this.setup.edited[name] ?? PROMPTS[name].text,
    })),
  );
  requests = $derived(planRequests(this.sample?.texts ?? [], this.model, this.prompts));

  private readonly screen: typeof screenReply = (reply, original) => {
    const screened = this.screened.get(reply) ?? screenReply(reply, original);
    this.screened.set(reply, screened);
    return screened;
  };
  outcome = $derived(outcomeOf(this.requests, this.replies, this.failures, this.screen));
  /** The profiles made from the present replies, unless they were deleted since. */
  profiles: KeptProfiles | null = $derived.by(() => {
    const kept = this.saving.result;
    return kept?.profiles.every((profile) => workspace.has(profile)) ? kept : null;
  });

  open() {
    return this.storing.run(async () => void (this.replies = await readSavedReplies('simulation')));
  }

  async draw(): Promise<void> {
    const { files } = this;
    if (!files) return;
    const { size, seed } = this.setup;
    const domain = files.length === 1 ? files[0].file.name : workspace.corpus?.name;
    await this.sampling.run(async (work) => {
      const sample = await this.worker.api.sampleAbstracts({ files, size, seed }, work);
      return { ...sample, seed, domain };
    });
  }

  /** Sends the requests that have no reply, or those whose reply was set aside. */
  send(which: 'open' | 'rejected') {
    this.imported = this.delay = '';
    return this.sending.run((work) => {
      checkEndpoint(this.endpoint);
      saveSetup(this.setup, this.endpoint);
      const ask = () => this.ask(which, work);
      return oneTabAtATime(this.model, ask, work.signal).finally(() => this.show());
    });
  }

  downloadBatch(): void {
    saveSetup(this.setup, this.endpoint);
    saveFile('etascope-requests.jsonl', writeBatch(this.model, this.outcome.open));
  }

  importResults(files: File[]) {
    this.imported = '';
    return this.sending.run(async () => {
      const texts = await Promise.all(files.map((file) => file.text()));
      const results = readBatchResults(texts.join('\n'));
      const { fresh, failures, summary } = matchResults(results, this.requests, this.outcome);
      this.show({ replies: fresh, failures });
      this.imported = summary;
      await saveReplies(fresh);
    });
  }

  async keep(): Promise<void> {
    const { outcome, sample } = this;
    if (!sample) return;
    const provenance = {
      domain: sample.domain,
      source: `Simulated in Etascope on abstracts from before November 2022, seed ${sample.seed}`,
      caveats: `Of ${formatCounted(this.requests.length, 'request')} in the run, ${outcome.rejected.length} had their reply set aside and ${outcome.open.length} had none.`,
    };
    await this.saving.run((work) => keepProfiles(outcome.pairs, work, provenance));
  }

  clear() {
    return this.storing.run(async () => {
      await clearSavedReplies('simulation');
      [this.replies, this.failures] = [new Map(), new Map()];
    });
  }

  private async ask(which: 'open' | 'rejected', { signal, onProgress }: Work): Promise<void> {
    // Reload the saved replies, since another tab or a cancelled run may have added some.
    const stored = await readSavedReplies('simulation');
    this.replies = new Map([...this.replies, ...stored]);
    this.show();

    // Requests that failed before go last, so that they cannot stop the run before the others.
    const hasFailed = ({ id }: SimulationRequest) => Number(this.failures.has(id));
    const requests = this.outcome[which].toSorted((a, b) => hasFailed(a) - hasFailed(b));
    const originals = Object.fromEntries(requests.map(({ id, pair }) => [id, pair]));
    const progress = { label: `Asking ${this.model}…`, total: requests.length, unit: 'requests' };
    let done = 0;
    const advance = () => {
      onProgress({ ...progress, done: ++done });
      this.refresh ??= setTimeout(() => this.show(), REFRESH_MS);
    };

    onProgress({ ...progress, done });
    await completeAll(this.endpoint, requests, {
      concurrency: this.setup.concurrency,
      stop: signal,
      underWay: this.underWay,
      onDelay: (message) => signal.aborted || (this.delay = message),
      onReply: (id, reply) => {
        this.arrived.replies.push([id, reply]);
        advance();
        return saveReplies([[id, reply]]);
      },
      onFailure: (id, message) => {
        this.arrived.failures.push([id, message]);
        advance();
      },
      faultOf: (id, reply) => {
        const screened = this.screen(reply, originals[id]);
        return 'fault' in screened ? screened.fault : undefined;
      },
    });
  }

  private show(imported = { replies: [], failures: [] } as Simulation['arrived']): void {
    clearTimeout(this.refresh);
    const { replies, failures } = this.arrived;
    [this.refresh, this.arrived] = [undefined, { replies: [], failures: [] }];
    this.replies = new Map([...this.replies, ...replies, ...imported.replies]);
    this.failures = new Map([...this.failures, ...failures, ...imported.failures]);
  }
}

export const simulation = new Simulation();
void simulation.open();
