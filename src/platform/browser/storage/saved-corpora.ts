import * as v from 'valibot';
import { totalsByDate } from '../../../counts/cells.ts';
import type { CorpusEntry } from '../../../counts/catalogue.ts';
import { contentId } from '../../../counts/content-id.ts';
import { FIELDS } from '../../../counts/formats/file-header.ts';
import { Problem } from '../../../problem.ts';
import type { CorpusFile } from '../../platform.ts';
import {
  asBlob,
  changeStorage,
  storeFile,
  withStorage,
  type SavedCorpus,
} from './browser-storage.ts';
import { faultOfFile, type Listing } from './saved-damage.ts';

const note = v.nullish(v.string());
const entrySchema = v.object({
  id: v.string(),
  name: v.string(),
  saved: v.number(),
  totals: v.optional(v.array(v.object({ period: v.string(), documents: v.number() }))),
  fields: v.pipe(v.array(v.picklist(FIELDS)), v.nonEmpty()),
  groups: v.array(v.object({ name: v.string(), documents: v.number() })),
  documents: v.number(),
  span: v.object({ first: v.number(), last: v.number() }),
  countedAs: note,
  description: note,
  caveats: note,
  credit: note,
  cleaning: note,
});

/** The Parquet reader is imported on demand, since listing the corpora seldom needs it. */
const readHeader = async (bytes: Uint8Array, name: string) =>
  (await import('../../../counts/formats/frequency-file.ts')).readFrequencyFile(bytes, name);

/** An entry that was saved without its totals gets them from its file, once. */
async function withTotals(entry: SavedCorpus, file: Blob): Promise<SavedCorpus> {
  if (entry.totals) return entry;

  // A file that cannot be read says so when it is opened.
  const bytes = new Uint8Array(await file.arrayBuffer());
  const header = await readHeader(bytes, entry.name).catch(() => null);
  if (!header) return { ...entry, totals: [] };

  const totals = totalsByDate(header.cells, entry.fields[0]);
  // If the storage is full, they are read again the next time.
  await updateEntry(entry.id, { totals }).catch(() => {});
  return { ...entry, totals };
}

/** Oldest first. A file that has lost its entry is listed as damaged too. */
export async function listSavedCorpora(): Promise<Listing<{ entry: SavedCorpus; file: Blob }>> {
  const [entries, keys, contents] = await withStorage((storage) => {
    const reading = storage.transaction(['corpora', 'files']);
    const files = reading.objectStore('files');
    return Promise.all([
      reading.objectStore('corpora').getAll(),
      files.getAllKeys(),
      files.getAll(),
    ]);
  });

  const listing: Listing<{ entry: SavedCorpus; file: Blob }> = { sound: [], damaged: [] };
  for (const key of new Set([...entries.map(({ id }) => id), ...keys])) {
    const entry = entries.find(({ id }) => id === key);
    const file = asBlob(contents[keys.indexOf(key)]);
    const fault = await faultOfFile(file);
    if (!fault && entry && v.safeParse(entrySchema, entry).success) {
      listing.sound.push({ entry: await withTotals(entry, file), file });
      continue;
    }
    listing.damaged.push({
      store: 'corpora',
      key,
      name: typeof entry?.name === 'string' ? entry.name : String(key),
      fault: fault ?? 'its description is damaged',
      file: file instanceof Blob ? file : null,
    });
  }
  listing.sound.sort((a, b) => a.entry.saved - b.entry.saved);
  return listing;
}

/** The file as it is stored, unchecked. */
export async function savedBlob(id: string): Promise<Blob | undefined> {
  const stored = await withStorage((storage) => storage.get('files', id));
  return stored && asBlob(stored);
}

export async function readSavedFile(id: string, name: string): Promise<CorpusFile> {
  const file = await savedBlob(id);
  if (!file || (await faultOfFile(file))) {
    throw new Problem('This corpus is no longer in the browser; import its file again.');
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const overview = await readHeader(bytes, name).catch(() => undefined);
  // A file that stores its own id has a checksum, which reading it has verified. Older files have
  // none, so a changed byte could be mistaken for a count.
  if (overview?.provenance.originalId === id || (await contentId(bytes)) === id) {
    return { name, bytes, overview };
  }
  throw new Problem(
    'The saved file of this corpus is damaged; import the original again under Data, which mends it.',
  );
}

/** One transaction: all of it is stored, or nothing changes. A corpus saved before keeps its name. */
export function saveCorpus(entry: CorpusEntry, file: Blob): Promise<void> {
  return storeFile(file, async (storage, stored) => {
    const before = await storage.get('corpora', entry.id);
    const kept = v.is(entrySchema, before) ? { name: before.name, saved: before.saved } : {};
    const corpus = { ...entry, saved: Date.now(), ...kept };
    const change = storage.transaction(['corpora', 'files'], 'readwrite');
    const write = async () => {
      await change.objectStore('files').put(stored, corpus.id);
      await change.objectStore('corpora').put(corpus);
    };
    await Promise.all([change.done, write()]);
  });
}

export const renameSavedCorpus = (id: string, name: string) => updateEntry(id, { name });

function updateEntry(id: string, changes: Partial<SavedCorpus>): Promise<void> {
  return changeStorage(async (storage) => {
    const change = storage.transaction('corpora', 'readwrite');
    const corpus = await change.store.get(id);
    await Promise.all([change.done, corpus && change.store.put({ ...corpus, ...changes })]);
  });
}

export function deleteSavedCorpus(id: string): Promise<void> {
  return changeStorage(async (storage) => {
    const change = storage.transaction(['corpora', 'files'], 'readwrite');
    await Promise.all([
      change.done,
      change.objectStore('files').delete(id),
      change.objectStore('corpora').delete(id),
    ]);
  });
}
