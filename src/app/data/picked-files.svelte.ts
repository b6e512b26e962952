import type { FilePreview } from '../../engine/preview-files.ts';
import type { ImportChoices } from '../../corpus/read/choices.ts';
import { explain } from '../../problem.ts';
import { isCancelled } from '../state/work.ts';
import type { WorkerClient } from '../state/worker-client.ts';

export interface PickedFile {
  file: File;
  /** Files of one layout share a card and its choices. Null until the file has been read. */
  layout: string | null;
  /** Those that the preview was made with, and that the file is counted with. */
  choices: ImportChoices;
  preview: FilePreview | null;
}

export type PreviewedFile = PickedFile & { layout: string; preview: FilePreview };

export interface Card {
  layout: string;
  choices: ImportChoices;
  files: PreviewedFile[];
}

/** The layout of files in which no table was found. */
export const UNREADABLE = 'unreadable';

const NO_CHOICES: ImportChoices = {};
/** The page is redrawn after so many files or bytes. */
const BATCH = { files: 250, bytes: 2 ** 23 };

const isPreviewed = (picked: PickedFile): picked is PreviewedFile => picked.preview !== null;

function layoutOf({ kind, tables }: FilePreview): string {
  if (kind !== 'texts') return kind;
  const usable = tables.filter(({ problem }) => !problem);
  const layouts = (usable.length > 0 ? usable : tables).map(({ layout }) => layout);
  return [...new Set(layouts)].join('\n') || UNREADABLE;
}

function firstBatch(files: PickedFile[]): PickedFile[] {
  let bytes = 0;
  return files
    .slice(0, BATCH.files)
    .filter(({ file }, i) => (bytes += file.size) <= BATCH.bytes || i === 0);
}

/** The files that wait to be counted, each previewed with the choices made for its layout. */
export class PickedFiles {
  all: PickedFile[] = $state.raw([]);
  private choices: Record<string, ImportChoices> = $state.raw({});

  /** Not yet read, or read with choices that have changed since. */
  outdated: PickedFile[] = $derived(
    this.all.filter(({ layout, choices }) => !layout || choices !== this.choicesFor(layout)),
  );
  private previewed = $derived(this.all.filter(isPreviewed));
  countable: PreviewedFile[] = $derived(this.previewed.filter(({ preview }) => !preview.problem));
  leftOut: PreviewedFile[] = $derived(this.previewed.filter(({ preview }) => preview.problem));
  /** A file that cannot be counted until the user says how to read its dates. */
  ambiguous: PreviewedFile | undefined = $derived(
    this.countable.find(({ preview }) => preview.tables.some((table) => table.ambiguousDate)),
  );
  ready: boolean = $derived(
    this.outdated.length === 0 && this.countable.length > 0 && !this.ambiguous,
  );

  cards: Card[] = $derived.by(() => {
    const cards: Record<string, Card> = {};
    for (const picked of this.previewed) {
      const { layout } = picked;
      cards[layout] ??= { layout, choices: this.choicesFor(layout), files: [] };
      cards[layout].files.push(picked);
    }
    return Object.values(cards);
  });

  private reading = Promise.resolve();

  constructor(private readonly worker: WorkerClient<'importer'>) {}

  /** Resolves when every preview is up to date. */
  add(files: File[]): Promise<void> {
    const added = files.map((file) => ({ file, layout: null, choices: NO_CHOICES, preview: null }));
    this.all = [...this.all, ...added];
    return this.refresh();
  }

  remove(files: Pick<PickedFile, 'file'>[]): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is never changed.
    const removed = new Set(files.map(({ file }) => file));
    this.all = this.all.filter(({ file }) => !removed.has(file));
    const isInUse = ([layout]: [string, unknown]) => this.all.some((one) => one.layout === layout);
    this.choices = Object.fromEntries(Object.entries(this.choices).filter(isInUse));
  }

  /** Changes how the files of a layout are read, those added later too. */
  choose(layout: string, changes: ImportChoices): void {
    this.choices = { ...this.choices, [layout]: { ...this.choicesFor(layout), ...changes } };
    void this.refresh();
  }

  private choicesFor(layout: string | null): ImportChoices {
    return (layout && this.choices[layout]) || NO_CHOICES;
  }

  private refresh(): Promise<void> {
    return (this.reading = this.reading.then(async () => {
      while (this.outdated.length > 0) await this.read(firstBatch(this.outdated));
    }));
  }

  private async read(batch: PickedFile[]): Promise<void> {
    const asked = batch.map(({ file, layout }) => ({ file, choices: this.choicesFor(layout) }));
    const previews = await this.worker.api.previewFiles(asked).catch((error: unknown) =>
      isCancelled(error)
        ? null
        : batch.map(({ file }): FilePreview => ({
            kind: 'texts',
            tables: [],
            problem: `${file.name} could not be read. ${explain(error)}`,
            partsLeftOut: [],
          })),
    );
    // The end of a count stops the worker. The files are then still outdated, and are read again.
    if (!previews) return;
    this.all = this.all.map((picked) => {
      const i = batch.indexOf(picked);
      if (i < 0) return picked;
      // A note or a damaged file has no columns to choose from.
      const tables = previews[i].tables.filter(({ columns }) => columns.length > 0);
      const preview = { ...previews[i], tables };
      return { ...asked[i], layout: picked.layout ?? layoutOf(preview), preview };
    });
  }
}
