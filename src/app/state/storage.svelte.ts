import type { CorpusEntry } from '../../counts/catalogue.ts';
import type { SavedProfiles } from '../../platform/browser/storage/browser-storage.ts';
import { isPersistent } from '../../platform/browser/storage/persistence.ts';
import { listSavedCorpora, saveCorpus } from '../../platform/browser/storage/saved-corpora.ts';
import type { DamagedEntry } from '../../platform/browser/storage/saved-damage.ts';
import { listSavedProfiles } from '../../platform/browser/storage/saved-profiles.ts';
import { explain } from '../../problem.ts';
import { analysisWorker } from './analysis-worker.svelte.ts';

export interface OwnCorpus {
  entry: CorpusEntry;
  /** It stays readable after its entry is deleted. */
  file: Blob;
}

/** The user's corpora and profiles, as this tab last saw them. */
class Storage {
  saved: OwnCorpus[] = $state.raw([]);
  /** Refused by the storage, or gone from it while in use. They last until the page is closed. */
  unsaved: OwnCorpus[] = $state.raw([]);
  /** Counted and on offer, while their files are being written. */
  writing: CorpusEntry[] = $state.raw([]);
  /** Why the file of such a corpus could not be written. */
  lost: string | null = $state(null);
  entries: CorpusEntry[] = $derived([
    ...[...this.saved, ...this.unsaved].map(({ entry }) => entry),
    ...this.writing.filter(({ id }) => !this.find(id)),
  ]);
  profiles: SavedProfiles[] = $state.raw([]);
  damaged: DamagedEntry[] = $state.raw([]);
  /** Why nothing can be listed. */
  problem: string | null = $state(null);
  /** Whether something is saved that the browser has not agreed to keep. */
  mayBeEvicted = $state(false);

  private listing = Promise.resolve();
  private writes: Promise<unknown> = Promise.resolve();

  /** @param inUse Corpora that must stay on offer here, even if they are no longer saved. */
  list(inUse: () => string[] = () => []): Promise<void> {
    // One at a time, so that an older listing never takes the place of a newer one.
    return (this.listing = this.listing.then(() => this.read(inUse)));
  }

  /** Saves a corpus, or else holds it in the page and says why. */
  async keep(corpus: OwnCorpus): Promise<string | undefined> {
    const refusal = await saveCorpus(corpus.entry, corpus.file).then(() => undefined, explain);
    await this.list();
    if (!this.isSaved(corpus.entry.id)) this.hold(corpus);
    return refusal;
  }

  /** As `keep`, but the corpus is on offer at once, and whatever needs its file waits for it. */
  keepWhenWritten(entry: CorpusEntry, file: Promise<Blob>): Promise<string | undefined> {
    const kept = this.offerUntilKept(entry, file);
    this.writes = Promise.all([this.writes, kept]);
    return kept;
  }

  /** Resolves once `find` knows every corpus that is on offer now, unless its file was lost. */
  async allWritten(): Promise<void> {
    await this.writes;
  }

  find(id: string): OwnCorpus | undefined {
    return [...this.saved, ...this.unsaved].find(({ entry }) => entry.id === id);
  }

  private async offerUntilKept(entry: CorpusEntry, file: Promise<Blob>) {
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    analysisWorker.client.api.awaitFile(entry.id).catch(() => {});
    this.writing = [...this.writing, entry];
    try {
      return await this.keep({ entry, file: await file });
    } catch (error) {
      return (this.lost = `The counts of “${entry.name}” could not be saved, so import its files again. ${explain(error)}`);
    } finally {
      analysisWorker.client.api.hold(entry.id, this.find(entry.id)?.file).catch(() => {});
      this.writing = this.writing.filter((other) => other !== entry);
      removeEventListener('beforeunload', askFirst);
    }
  }

  private isSaved(id: string): boolean {
    return this.saved.some(({ entry }) => entry.id === id);
  }

  private hold(corpus: OwnCorpus): void {
    const { id } = corpus.entry;
    analysisWorker.hold(id, corpus.file);
    this.unsaved = [...this.unsaved.filter(({ entry }) => entry.id !== id), corpus];
  }

  private async read(inUse: () => string[]): Promise<void> {
    try {
      const [corpora, profiles] = await Promise.all([listSavedCorpora(), listSavedProfiles()]);
      const open = this.saved.filter(({ entry }) => inUse().includes(entry.id));

      [this.saved, this.profiles] = [corpora.sound, profiles.sound];
      this.damaged = [...corpora.damaged, ...profiles.damaged];
      this.unsaved = this.unsaved.filter(({ entry }) => !this.isSaved(entry.id));
      for (const corpus of open) if (!this.isSaved(corpus.entry.id)) this.hold(corpus);
      this.problem = null;
      // Not awaited, since Firefox waits for the user's answer.
      void isPersistent().then((agreed) => {
        this.mayBeEvicted = !agreed && this.saved.length + this.profiles.length > 0;
      });
    } catch (error) {
      this.problem = explain(error);
    }
  }
}

export const storage = new Storage();
