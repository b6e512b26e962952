/** Reads what training learns from, out of a data folder. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { count, type CountRequest } from '../../../src/api/count.ts';
import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { readFrequencyFile } from '../../../src/counts/formats/frequency-file.ts';
import type { HeldOutSource } from '../../../src/estimate/methods/abstracts/held-out-rewrites.ts';
import { overlappingCorpora } from '../../../src/estimate/methods/abstracts/style-model.ts';
import { nodePlatform, readCatalogue } from '../../../src/platform/node/platform.ts';
import { Problem } from '../../../src/problem.ts';
import { withoutExtension } from '../../../src/text/file-name.ts';
import { Field } from './field.ts';
import type { Rewrites } from './rewrites.ts';
import type { Training } from './train.ts';

export const platform = nodePlatform();

/** Only abstracts under such terms may have their style counts bundled. */
const OPEN_TERMS = /\bCC0\b|\bCC BY\b(?!-)|ODC-BY|public data/;

async function recordsIn(bytes: Uint8Array, name: string): Promise<AbstractRecords> {
  const records = await (await readFrequencyFile(bytes, name)).records();
  if (!records) throw new Problem(`${name} has counts only; give its files of texts.`);
  return records;
}

const countRecords = async (request: CountRequest, name: string) =>
  recordsIn((await count(request, { platform })).bytes, name);

/**
 * Reads the bundled corpora, and each file in a folder, as fields. The folder's SOURCES.tsv gives
 * each file's `name` and `terms`. Its `text` column marks files of "sorted words", which cleaning
 * would misread.
 */
export async function readFields(folder: string): Promise<Field[]> {
  const fields: Field[] = [];
  for (const { id, file } of (await readCatalogue()).corpora) {
    const records = await recordsIn(await platform.bundledFile(file), id);
    fields.push(new Field(id, records, { isBundled: true, isOpen: false }));
  }

  const table = await readFile(join(folder, 'SOURCES.tsv'), 'utf8');
  const { data } = Papa.parse<Record<string, string>>(table, { header: true, delimiter: '\t' });
  for (const file of (await readdir(folder)).sort()) {
    const source = data.find(({ name }) => name === withoutExtension(file));
    if (!source) continue;
    const records = await countRecords(
      { files: join(folder, file), raw: source.text === 'sorted words' },
      file,
    );
    fields.push(
      new Field(source.name, records, { isBundled: false, isOpen: OPEN_TERMS.test(source.terms) }),
    );
  }
  return fields;
}

/** The duplicate keys that an import would give the originals of some profiles. */
export async function keysOfOriginals(
  { all }: Rewrites,
  profiles: string[],
): Promise<BigUint64Array> {
  const own = all.filter(({ profile }) => profiles.includes(profile));
  const lines = own.map(({ human }) => `${JSON.stringify({ abstract: human })}\n`);
  return (await countRecords({ files: new File(lines, 'originals.jsonl') }, 'originals')).key;
}

/** The result of training without some profiles, and without any corpus that holds their originals. */
export const heldOutSource = (
  training: Training,
  profiles: string[],
  keys: BigUint64Array,
): HeldOutSource => ({
  profiles,
  pairs: training.pairsDirection(profiles),
  overlapping: overlappingCorpora(training.model, keys),
});
