import { mkdir, open, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import type { Source } from '../../corpus/read/source.ts';
import { Problem } from '../../problem.ts';
import type { NamedBytes } from '../platform.ts';

async function sizeOf(path: string): Promise<number> {
  const stats = await stat(path).catch(() => null);
  if (!stats) throw new Problem(`There is no file ${path}; check the path.`);
  if (!stats.isFile()) throw new Problem(`${path} is not a file; name the files in it.`);
  return stats.size;
}

async function readRange(path: string, start: number, end: number): Promise<ArrayBuffer> {
  const file = await open(path);
  try {
    const bytes = new Uint8Array(Math.max(0, end - start));
    await file.read(bytes, 0, bytes.length, start);
    return bytes.buffer;
  } finally {
    await file.close();
  }
}

/** Node's own `openAsBlob` cannot address files over 4 GB. */
export async function openSource(path: string): Promise<Source> {
  const size = await sizeOf(path);
  return {
    name: basename(path),
    size,
    slice: (start, end = size) => ({
      arrayBuffer: () => readRange(path, start, Math.min(end, size)),
    }),
  };
}

export async function readNamed(path: string): Promise<NamedBytes> {
  await sizeOf(path);
  return { name: basename(path), bytes: new Uint8Array(await readFile(path)) };
}

export async function readJson(path: string): Promise<unknown> {
  const text = new TextDecoder().decode((await readNamed(path)).bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem(`${path} is not valid JSON (${(error as Error).message}); mend it.`);
  }
}

/** A path with its links resolved, or null if it does not exist. */
const real = (path: string) => realpath(path).catch(() => null);

/** Counts must never replace the texts that they were made from. */
export async function checkNotAnInput(
  out: string,
  inputs: string[],
  flag = '--out',
): Promise<void> {
  const target = await real(out);
  if (target && (await Promise.all(inputs.map(real))).includes(target)) {
    throw new Problem(`${out} is also an input, and would be lost; give ${flag} another name.`);
  }
}

/** Writes beside the target first, so that a failure leaves an older file whole. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.part`, content);
    await rename(`${path}.part`, path);
  } catch (error) {
    await rm(`${path}.part`, { force: true }).catch(() => {});
    const { code } = error as NodeJS.ErrnoException;
    throw new Problem(`${path} cannot be written (${code}); choose another place.`);
  }
}

/** Whether two paths lead to one file, which need not exist yet. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  const place = async (path: string) =>
    (await real(path)) ?? resolve((await real(dirname(path))) ?? dirname(path), basename(path));
  return (await place(a)) === (await place(b));
}
