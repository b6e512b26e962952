import { importCorpus, type ImportedCorpus } from '../corpus/count/import-corpus.ts';
import { describeReport } from '../corpus/count/report-text.ts';
import type { Compaction } from '../counts/formats/frequency-writer.ts';
import type { MarkerSets } from '../counts/packed/packed-corpus.ts';
import type { CorpusProvenance } from '../counts/provenance.ts';
import type { Input, Platform } from '../platform/platform.ts';
import { Problem } from '../problem.ts';
import { withoutExtension } from '../text/file-name.ts';
import type { Context } from '../engine/context.ts';
import { openImport, readText, type ImportRequest } from '../engine/inputs.ts';

export interface CountRequest extends ImportRequest, Compaction {
  /**
   * Also count the documents that have any word of a set: the sets by name, or files of words,
   * each a set named after its file.
   */
  markers?: MarkerSets | Input[];
  /**
   * Whether added files are read with the columns that were chosen for the corpus that they join.
   * If false, their columns are guessed.
   */
  inheritColumns?: boolean;
  /** What the file says about the corpus. By default it is named after the first file. */
  provenance?: CorpusProvenance;
}

export type CountResult = ImportedCorpus;

async function readMarkerSets(markers: CountRequest['markers'], platform: Platform) {
  if (!Array.isArray(markers)) return markers;
  const files = await Promise.all(markers.map((file) => readText(file, platform)));
  return Object.fromEntries(files.map(({ name, text }) => [withoutExtension(name), [text]]));
}

/** Counts like `count`, but returns before the file is written. */
export async function countInMemory(request: CountRequest, context: Context) {
  const { platform, signal, onProgress, onNotice } = context;
  const { sources, choices } = await openImport(request, platform);
  const { raw, screen, drop, pruneBelow, maxGroups } = request;
  const provenance = request.provenance ?? { name: withoutExtension(sources[0].name) };
  const markers = await readMarkerSets(request.markers, platform);

  const settings = { raw, screen, drop, pruneBelow, maxGroups, provenance, markers, choices };
  const imported = await importCorpus(sources, {
    ...settings,
    inheritColumns: request.inheritColumns,
    pool: platform.pool,
    signal,
    onProgress,
  });
  if (imported.overlaps.length > 0 && !request.force) {
    throw new Problem(`${imported.overlaps[0]} To add them all the same, insist (--force).`);
  }
  if (imported.report) onNotice?.(describeReport(imported.report));
  for (const warning of imported.warnings) onNotice?.(`Warning: ${warning}`);
  return imported;
}

/** Counts files of texts, frequency files or monthly counts into one frequency file. */
export async function count(request: CountRequest, context: Context): Promise<CountResult> {
  const { write, report, warnings, overlaps } = await countInMemory(request, context);
  return { bytes: await write(), report, warnings, overlaps };
}
