import { transfer } from 'comlink';
import type { Imported } from '../../../workers/importer.ts';
import { buffersOf } from '../../engine/transferable.ts';
import type { ImportedCorpus } from '../../corpus/count/import-corpus.ts';
import { inheritedChoices } from '../../corpus/count/recipe.ts';
import type { CorpusEntry } from '../../counts/catalogue.ts';
import { etaSettings } from '../../estimate/settings.ts';
import type { MarkerSets } from '../../counts/packed/packed-corpus.ts';

import { NO_CLEANING } from '../../counts/provenance.ts';
import { sum } from '../../math/vectors.ts';
import { withoutExtension } from '../../text/file-name.ts';
import { analysisWorker } from '../state/analysis-worker.svelte.ts';
import { analysis } from '../state/analysis.ts';
import { loadedTexts } from '../state/loaded-texts.svelte.ts';
import { route } from '../state/route.svelte.ts';
import { storage, type OwnCorpus } from '../state/storage.svelte.ts';
import { Task } from '../state/task.svelte.ts';
import { WorkerClient } from '../state/worker-client.ts';
import { workspace } from '../state/workspace.svelte.ts';
import { deleteCorpus } from './own-corpora.ts';
import { PickedFiles, type PreviewedFile } from './picked-files.svelte.ts';

/** All that a count was started with, so that it can be repeated. */
interface ImportOrder {
  files: PreviewedFile[];
  leftOut: PreviewedFile[];
  name: string;
  raw: boolean;
  screen?: boolean;
  markers?: MarkerSets;
  /** The saved corpus that the files are added to. */
  target: OwnCorpus | null;
}

export interface ImportOutcome extends Omit<ImportedCorpus, 'bytes'> {
  order: ImportOrder;
  corpus: CorpusEntry;
  /** False if the same counts were here already. */
  isNew: boolean;
  /** Resolves once the corpus is saved, or with the reason why it is not. */
  saving: Promise<string | undefined>;
  /** The id of the corpus that a link was waiting for. */
  insteadOf?: string;
}

/** Counts, and their file, which may still be being written. */
type Counts = Imported & { file: Promise<Blob> };

/** From this many abstracts, writing the file takes long enough to show the charts meanwhile. */
const SHOWN_WHILE_SAVED = 20_000;
/** The charts then have this head start, since writing would take one of perhaps two cores from them. */
const HEAD_START_MS = 1000;
/**
 * Above this size, an import first stops the analysis worker to free the memory of the open
 * corpora.
 */
const VERY_LARGE_BYTES = 1e9;

/** Fits both charts while the import's report is read. The view then finds their slow parts cached. */
function fitAhead(corpus: string): void {
  for (const settings of [workspace.settings, etaSettings(workspace.settings)]) {
    // The view will meet the same problem, and report it.
    analysis.estimateCorpus(corpus, settings).catch(() => {});
  }
}

/** An import from dropped files to a saved corpus. It goes on while other views are shown. */
class ImportFlow {
  /** Its result is null while the counts wait for the user's word on an overlap. */
  readonly counting = new Task<ImportOutcome | null>();
  /** The count reuses the code that the previews have loaded and warmed up. */
  private readonly worker = new WorkerClient('importer');
  readonly picked = new PickedFiles(this.worker);
  name = $state('');
  clean = $state(true);
  /** Counted as a set of their own, besides the common markers. */
  markerWords: string[] = $state.raw([]);
  target: OwnCorpus | null = $state.raw(null);
  /** The files being counted. Others may be dropped meanwhile. */
  private taken: PreviewedFile[] = $state.raw([]);
  /** An import that conflicts with the corpus it is added to. It is not saved until the user agrees. */
  overlapping: { imported: Counts; order: ImportOrder } | null = $state.raw(null);

  private saving: Promise<unknown> = Promise.resolve();

  waiting = $derived(this.counting.busy ? this.picked.all.length - this.taken.length : 0);

  async add(files: File[], target?: OwnCorpus): Promise<void> {
    if (!this.counting.busy) {
      this.dismiss();
      if (this.picked.all.length === 0) this.startAfresh(files[0]);
      if (target) this.target = target;
    }
    // The analysis worker starts while the files are previewed, since the count must wait for it.
    analysis.prepareFirstChart().catch(() => {});
    await this.picked.add(files);
    this.inheritChoices();
  }

  /** Chooses the saved corpus that the files are added to, or none. */
  aimAt(target: OwnCorpus | null): void {
    this.target = target;
    this.inheritChoices();
  }

  /**
   * Applies the target corpus's column choices. Counting does so anyway, but the previews must show
   * the same columns.
   */
  private inheritChoices(): void {
    if (!this.target) return;
    for (const { layout, choices: own, files } of this.picked.cards) {
      const columns = files[0].preview.tables[0]?.columns ?? [];
      const { choices } = inheritedChoices([this.target.entry], columns, own);
      if (JSON.stringify(choices) !== JSON.stringify(own)) this.picked.choose(layout, choices);
    }
  }

  /** Imports the files that a link is waiting for, and asks only what cannot be told from them. */
  async restore(files: File[]): Promise<void> {
    await this.add(files);
    const { ready, leftOut } = this.picked;
    if (!this.counting.busy && ready && leftOut.length === 0) await this.count();
  }

  remove(files: { file: File }[]): void {
    this.picked.remove(files);
    this.dismiss();
  }

  /** Forgets the last count's report, problem or question. */
  dismiss(): void {
    this.overlapping = null;
    this.counting.clear();
  }

  async count(): Promise<void> {
    const { target, picked, markerWords } = this;
    this.taken = [...picked.countable, ...picked.leftOut];
    this.dismiss();
    await this.run({
      files: picked.countable,
      leftOut: picked.leftOut,
      name: target?.entry.name ?? (this.name.trim() || picked.countable[0].file.name),
      raw: target ? target.entry.cleaning === NO_CLEANING : !this.clean,
      markers: markerWords.length > 0 && !target ? { own: markerWords } : undefined,

      target,
    });
  }

  /** Counts the same files with nothing set aside, in place of the first count. */
  async countUnscreened({ order, corpus, isNew, saving }: ImportOutcome): Promise<void> {
    this.taken = [];
    const outcome = await this.run({ ...order, screen: false });
    const isReplaced = outcome && !(await outcome.saving) && outcome.corpus.id !== corpus.id;
    if (isNew && isReplaced) await saving.then(() => deleteCorpus(corpus.id));
  }

  async saveOverlapping(): Promise<void> {
    const held = this.overlapping;
    this.overlapping = null;
    if (held) await this.counting.run(({ signal }) => this.keep(held.imported, held.order, signal));
  }

  /** No choice outlasts its import, since a link's corpus is found only if it is counted the same way. */
  private startAfresh({ name }: File): void {
    this.name = workspace.wanted?.name ?? withoutExtension(name);
    [this.clean, this.markerWords, this.target] = [true, [], null];
  }

  private run(order: ImportOrder): Promise<ImportOutcome | null> {
    const { name, raw, screen, markers, target } = order;
    const files = [
      ...(target
        ? [{ file: new File([target.file], `the saved corpus “${name}”`), choices: {} }]
        : []),
      ...order.files.map(({ file, choices, preview }) => ({ file: preview.held ?? file, choices })),
    ];
    return this.counting.run(async (work) => {
      const vocabulary = await analysis.prepareFirstChart().catch(() => []);
      // Wait until the previous import's file is written, since that uses the same worker.
      await this.saving;
      if (sum(order.files.map(({ file }) => file.size)) > VERY_LARGE_BYTES) analysisWorker.rest();
      const request = { files, raw, screen, markers, vocabulary, provenance: { name } };
      const counts = await this.worker.api.count(request, work);
      const stop = () => this.worker.stop();
      work.signal.addEventListener('abort', stop);
      const isShownFirst = (counts.cache?.records.size ?? 0) >= SHOWN_WHILE_SAVED;
      const imported = {
        ...counts,
        file: this.worker.api.writeFile(isShownFirst ? HEAD_START_MS : 0),
      };
      this.saving = imported.file.then(stop, stop);
      if (imported.overlaps.length === 0) return this.keep(imported, order, work.signal);
      this.overlapping = { imported, order };
      return null;
    });
  }

  private async keep(
    { file, cache, ...facts }: Counts,
    order: ImportOrder,
    signal: AbortSignal,
  ): Promise<ImportOutcome> {
    const { name, target, files } = order;
    const adopted = cache
      ? await analysis.adoptImport(transfer(cache, buffersOf(cache)))
      : await analysis.adoptFile(new File([await file], name));
    signal.throwIfAborted();

    const { wanted } = workspace;
    const entry = { ...adopted, name };
    if (name === wanted?.name) {
      // Another corpus must not go by the name of the one that the link is about.
      entry.name =
        adopted.id === wanted.id ? (wanted.label ?? name) : withoutExtension(files[0].file.name);
    }
    const unchanged = target?.entry.documents === entry.documents ? target : null;
    const corpus = unchanged?.entry ?? entry;
    const isNew = !workspace.corpora.some(({ id }) => id === corpus.id);
    const saving =
      isNew && corpus.documents >= SHOWN_WHILE_SAVED
        ? storage.keepWhenWritten(corpus, file)
        : Promise.resolve(await storage.keep(unchanged ?? { entry, file: await file }));

    const texts = files.filter(({ preview }) => preview.kind === 'texts');
    const earlier = target ? loadedTexts.of(target.entry.id) : [];
    if (earlier) loadedTexts.keep(corpus.id, [...earlier, ...texts]);
    this.picked.remove(this.taken);
    if (this.picked.all.length > 0) this.startAfresh(this.picked.all[0].file);

    // A link that was waiting for a file keeps its settings, unless the user has left it for Data.
    const keepsLink = wanted && (wanted.id === corpus.id || route.params.view !== 'data');
    if (!keepsLink && workspace.corpusId !== corpus.id) route.set(workspace.choosing(corpus.id));
    if (cache && workspace.corpusId === corpus.id) fitAhead(corpus.id);
    return { ...facts, order, corpus, isNew, saving, insteadOf: wanted?.id };
  }
}

export const importFlow = new ImportFlow();
