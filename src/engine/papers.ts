import type { Paper } from '../corpus/paper.ts';
import type { PaperFile } from '../corpus/read/full-text/latex/project.ts';
import type { Input } from '../platform/platform.ts';
import { Problem } from '../problem.ts';
import type { Context } from './context.ts';

/** A file of one paper or many, a paper's text, or a paper that has already been read. */
export type PaperInput = Input | { pasted: string } | Paper;

export interface LoadedPapers {
  papers: Paper[];
  /** For each input, or part of one, that could not be read, the reason. */
  skipped: string[];
}

const isPaper = (input: PaperInput): input is Paper =>
  typeof input === 'object' && 'paragraphs' in input;

export const isPasted = (input: PaperInput): input is { pasted: string } =>
  typeof input === 'object' && 'pasted' in input;

/** Reads papers. An unreadable input is listed as skipped; only if all are does it fail. */
export async function loadPapers(
  { files }: { files: PaperInput[] },
  { platform, signal, onProgress }: Context,
): Promise<LoadedPapers> {
  if (files.length > 0 && files.every(isPaper)) return { papers: files, skipped: [] };
  const { PaperBatch } = await import('../corpus/read/full-text/paper-batch.ts');
  const skipped: string[] = [];

  async function open(input: Exclude<PaperInput, Paper>): Promise<PaperFile | undefined> {
    if (isPasted(input))
      return { path: '', source: new File([input.pasted], 'Pasted text'), isPasted: true };
    try {
      const source = await platform.open(input);
      return { path: typeof input === 'string' ? input : source.name, source };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      skipped.push(error.message);
    }
  }

  const opened: (PaperFile | undefined)[] = [];
  for (const input of files) opened.push(isPaper(input) ? undefined : await open(input));
  const batch = await PaperBatch.of(
    opened.filter((file) => file !== undefined),
    {
      signal,
      onSkip: (reason) => skipped.push(reason),
      // Only a file that was given by its path has a folder to look in.
      openBeside: async (main, path) =>
        files.includes(main.path)
          ? platform.open(main.path.replace(/[^/\\]*$/, () => path)).catch(() => undefined)
          : undefined,
    },
  );

  const papers: Paper[][] = [];
  for (const [done, input] of files.entries()) {
    const file = opened[done];
    if (file) onProgress?.({ label: 'Reading', done, total: files.length, unit: 'files' });
    papers.push(file ? await batch.read(file) : isPaper(input) ? [input] : []);
  }
  if (papers.every(({ length }) => length === 0)) {
    throw new Problem(skipped.join('\n') || 'There is no paper; add one.');
  }
  return { papers: papers.flat(), skipped };
}
