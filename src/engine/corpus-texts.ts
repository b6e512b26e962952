import { recordOf } from '../corpus/count/batch-scanner.ts';
import { kindOf } from '../corpus/count/count-files.ts';
import { Duplicates, reasonToSkip } from '../corpus/count/duplicates.ts';
import { scanSources } from '../corpus/count/scan-sources.ts';
import type { ImportChoices } from '../corpus/read/choices.ts';
import type { CorpusDocument } from '../corpus/read/documents.ts';
import type { Source } from '../corpus/read/source.ts';
import type { AbstractRecord } from '../counts/packed/packed-records.ts';
import { sum } from '../math/vectors.ts';
import { Problem } from '../problem.ts';

export interface TextFile<F extends Source = File> {
  file: F;
  choices: ImportChoices;
}

export interface TextBatch {
  documents: CorpusDocument[];
  /** The record of each document: its keys, length and style counts. */
  records: AbstractRecord[];
  /** The share of all bytes that has been read. */
  done: number;
}

/**
 * The documents that an import of these files counts, from the same scanner and the same test for
 * duplicates: cleaned and each once, unless `raw`.
 * `drop` has the openings and endings that the import removed.
 */
export async function* readCorpusTexts(
  files: TextFile<Source>[],
  { raw, drop, screen = true }: { raw: boolean; drop?: string[]; screen?: boolean },
): AsyncGenerator<TextBatch> {
  const sources = files.map(({ file }) => file);
  for (const source of sources) {
    if ((await kindOf(source)) === 'texts') continue;
    throw new Problem(
      `${source.name} holds counts and no texts; pick the files with the abstracts.`,
    );
  }

  const totalBytes = sum(sources.map(({ size }) => size));
  const duplicates = raw ? undefined : new Duplicates(screen);
  const settings = { raw, drop, screen, markerSets: [], keepTexts: true };
  // As in an import, an export without abstracts, or the damaged end of one, does not stop the rest.
  const options = { choices: files.map(({ choices }) => choices), onLeftOut() {} };

  for await (const { scanned, origin } of scanSources(sources, settings, options)) {
    const batch: TextBatch = { documents: [], records: [], done: origin.bytesRead / totalBytes };
    for (const [d, document] of scanned.documents.entries()) {
      const record = recordOf(scanned, d);
      if (reasonToSkip(scanned, d, record, duplicates)) continue;
      batch.documents.push(document);
      batch.records.push(record);
    }
    yield batch;
  }
}
