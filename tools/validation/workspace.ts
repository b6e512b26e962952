import { mkdtempSync, rmSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { asyncBufferFromFile, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { PromiseCache } from '../../src/engine/caches/promise-cache.ts';
import { count, profile, type CountRequest } from '../../src/index.ts';

/** What the checks of one run share: the data folder and temporary files. */
export class Workspace {
  private readonly scratch = mkdtempSync(join(tmpdir(), 'etascope-'));
  private readonly made = new PromiseCache<string>();
  private files = 0;

  constructor(private readonly folder?: string) {}

  /** A path in the data folder. */
  data(path: string): string {
    if (!this.folder) throw new Error('this check needs the data folder as the first argument');
    return resolve(this.folder, path);
  }

  async readJson<T>(path: string): Promise<T> {
    return JSON.parse(await readFile(this.data(path), 'utf8')) as T;
  }

  /** The Parquet files in a folder of the data, as paths for `data` and `rows`. */
  async list(folder: string): Promise<string[]> {
    const names = await readdir(this.data(folder));
    return names.filter((name) => name.endsWith('.parquet')).map((name) => `${folder}/${name}`);
  }

  async rows<Row>(path: string): Promise<Row[]> {
    const file = await asyncBufferFromFile(this.data(path));
    return (await parquetReadObjects({ file, compressors })) as Row[];
  }

  /** A fresh path that is removed after the run. */
  temporary(name: string): string {
    return join(this.scratch, `${this.files++}-${name}`);
  }

  /** The path of the frequency file of a file of the data, counted once a run for the same request. */
  counted(path: string, request: Omit<CountRequest, 'files'>): Promise<string> {
    return this.written([path, request], () => count({ ...request, files: this.data(path) }));
  }

  /** The path of the profile file of pairs.parquet, uncleaned, counted once a run. */
  rawProfiles(): Promise<string> {
    return this.written('pairs', () => profile({ pairs: this.data('pairs.parquet'), raw: true }));
  }

  private written(key: unknown, make: () => Promise<{ bytes: Uint8Array }>): Promise<string> {
    return this.made.get(key, async () => {
      const path = this.temporary('counts.parquet');
      await writeFile(path, (await make()).bytes);
      return path;
    });
  }

  remove(): void {
    rmSync(this.scratch, { recursive: true, force: true });
  }
}
