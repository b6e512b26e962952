import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { JUDGE_PREFIX } from '../../../documents/consistency/judge-requests.ts';
import type { Reply } from '../../../inference/llm/chat.ts';
import { Problem } from '../../../problem.ts';
import { storageProblem } from './storage-problem.ts';

/** As docs/formats.md describes it. */
interface Storage extends DBSchema {
  replies: { key: string; value: Reply & { id: string } };
}

/** The two kinds share the store, but each is counted and cleared alone. */
type Kind = 'simulation' | 'judges';

const kindOf = (id: string): Kind =>
  String(id).startsWith(JUDGE_PREFIX) ? 'judges' : 'simulation';

async function withReplies<T>(job: (storage: IDBPDatabase<Storage>) => Promise<T>): Promise<T> {
  let storage: IDBPDatabase<Storage> | undefined;
  try {
    storage = await openDB<Storage>('etascope-replies', 1, {
      upgrade: (created) => void created.createObjectStore('replies', { keyPath: 'id' }),
    });
    return await job(storage);
  } catch (error) {
    if ((error as DOMException).name === 'VersionError') throw storageProblem(error);
    throw new Problem(
      `Replies cannot be kept in the browser's storage (${(error as DOMException).name}); allow site data for this page, or free some disk space.`,
    );
  } finally {
    storage?.close();
  }
}

/** A damaged reply counts as none, so its request is open again. */
export async function readSavedReplies(kind: Kind): Promise<Map<string, Reply>> {
  const saved = await withReplies((storage) => storage.getAll('replies'));
  const sound = saved.filter(
    ({ id, text, finishReason }) =>
      kindOf(id) === kind && typeof text === 'string' && typeof finishReason === 'string',
  );
  return new Map(sound.map(({ id, ...reply }) => [id, reply]));
}

export const saveReplies = (replies: [id: string, reply: Reply][]): Promise<void> =>
  withReplies(async (storage) => {
    const { store, done } = storage.transaction('replies', 'readwrite');
    await Promise.all([...replies.map(([id, reply]) => store.put({ id, ...reply })), done]);
  });

export const clearSavedReplies = (kind: Kind): Promise<void> =>
  withReplies(async (storage) => {
    const { store, done } = storage.transaction('replies', 'readwrite');
    const ids = (await store.getAllKeys()).filter((id) => kindOf(id) === kind);
    await Promise.all([...ids.map((id) => store.delete(id)), done]);
  });
