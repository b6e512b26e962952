import { kindOf, type SourceKind } from '../corpus/count/count-files.ts';
import type { ImportChoices } from '../corpus/read/choices.ts';
import { previewSource, type Preview } from '../corpus/read/preview.ts';
import { isHeld, withSmallOnesInMemory, type HeldFile } from '../corpus/read/small-sources.ts';
import type { Source } from '../corpus/read/source.ts';
import { explain } from '../problem.ts';

export interface FilePreview {
  kind: SourceKind;
  /** One for each table in a file of texts, the usable ones first. */
  tables: Preview[];
  /** Why nothing in the file can be counted. */
  problem: string | null;
  /** Why parts of an archive or a workbook are left out, where others are counted. */
  partsLeftOut: string[];
  /** A tiny file's content, so that thousands of them need not be read again. */
  held?: HeldFile;
}

const MAX_HELD_BYTES = 16_000;

async function previewFile(source: Source, choices: ImportChoices): Promise<FilePreview> {
  const empty = { tables: [], problem: null, partsLeftOut: [] };
  try {
    const kind = await kindOf(source);
    if (kind !== 'texts') return { ...empty, kind };

    const unreadable: string[] = [];
    const tables = await previewSource(source, choices, (problem) => unreadable.push(problem));
    const { problem } = tables[0];
    const problems = [...tables.flatMap((table) => table.problem ?? []), ...unreadable];
    return { kind, tables, problem, partsLeftOut: problem ? [] : problems };
  } catch (error) {
    return { ...empty, kind: 'texts', problem: explain(error) };
  }
}

/** How the start of each file would be read. A file that cannot be read does not stop the others. */
export async function previewFiles(
  files: { file: Source; choices: ImportChoices }[],
): Promise<FilePreview[]> {
  const sources = await withSmallOnesInMemory(files.map(({ file }) => file));
  const previews: FilePreview[] = [];
  for (const [i, source] of sources.entries()) {
    const preview = await previewFile(source, files[i].choices);
    if (isHeld(source) && source.size <= MAX_HELD_BYTES)
      preview.held = { name: source.name, content: source.content };
    previews.push(preview);
  }
  return previews;
}
