import { SvelteMap } from 'svelte/reactivity';
import type { TextFile } from '../../engine/corpus-texts.ts';

/**
 * The files behind each corpus, for features that need texts and not counts. These are handles,
 * which last until the page is closed: no text is copied or stored. A worker reads them with
 * `readCorpusTexts`.
 */
class LoadedTexts {
  private readonly files = new SvelteMap<string, TextFile[]>();

  /** Undefined for a bundled corpus and after a reload, until the user picks the files. */
  of(corpus: string): TextFile[] | undefined {
    return this.files.get(corpus);
  }

  keep(corpus: string, files: TextFile[]): void {
    if (files.length === 0) return;
    this.files.set(
      corpus,
      files.map(({ file, choices }) => ({ file, choices })),
    );
  }

  /** Files picked outside an import, whose columns are then found by their names. */
  pick(corpus: string, files: File[]): void {
    this.keep(
      corpus,
      files.map((file) => ({ file, choices: {} })),
    );
  }

  forget(corpus: string): void {
    this.files.delete(corpus);
  }
}

export const loadedTexts = new LoadedTexts();
