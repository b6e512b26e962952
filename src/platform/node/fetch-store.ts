import { readFile, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { unfinishedFetchSchema, type FetchStore } from '../../corpus/fetch/unfinished-fetch.ts';
import { Problem } from '../../problem.ts';
import { formatCounted } from '../../text/format.ts';
import { parseJson } from '../../text/json.ts';
import { writeWhole } from './files.ts';

const cachePath = (id: string) =>
  join(
    process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'etascope',
    'fetches',
    `${id}.json`,
  );

/** Keeps each unfinished fetch in a JSON file, which no command can mistake for a corpus. */
export function fileFetchStore(pathOf: (id: string) => string = cachePath): FetchStore {
  const schema = v.object({
    ...unfinishedFetchSchema.entries,
    counts: v.nullable(
      v.pipe(
        v.string(),
        v.transform((text) => new Uint8Array(Buffer.from(text, 'base64'))),
      ),
    ),
  });
  async function inFile(id: string) {
    const saved = v.safeParse(
      schema,
      parseJson(await readFile(pathOf(id), 'utf8').catch(() => '')),
    );
    return saved.success ? saved.output : null;
  }
  /** Several ids may share one path, and what another fetch has counted must not be lost. */
  async function read(id: string) {
    const saved = await inFile(id);
    if (!saved || saved.id === id) return saved;
    if (saved.received === 0) return null;
    throw new Problem(
      `${pathOf(id)} holds another, unfinished fetch (“${saved.name}” from ${saved.plan.from}, with ${formatCounted(saved.received, 'abstract')}); repeat its command to finish it, write to another file (--out), or delete that file.`,
    );
  }
  return {
    read,
    async save(fetch) {
      await read(fetch.id);
      const counts = fetch.counts && Buffer.from(fetch.counts).toString('base64');
      await writeWhole(pathOf(fetch.id), JSON.stringify({ ...fetch, counts }));
    },
    async remove(id) {
      const saved = await inFile(id);
      if (!saved || saved.id === id) await rm(pathOf(id), { force: true });
    },
  };
}
