import { recordOf } from '../../corpus/count/batch-scanner.ts';
import { kindOf } from '../../corpus/count/count-files.ts';
import { scanSources } from '../../corpus/count/scan-sources.ts';
import type { ImportChoices } from '../../corpus/read/choices.ts';
import type { CorpusDocument } from '../../corpus/read/documents.ts';
import type { Source } from '../../corpus/read/source.ts';
import type { AbstractRecords } from '../../counts/abstract-records.ts';
import { PackedRecords } from '../../counts/packed/packed-records.ts';
import { joiningChoices } from '../../corpus/count/joining-choices.ts';
import { cleaningOf } from '../../corpus/count/recipe.ts';
import type { CorpusProvenance } from '../../counts/provenance.ts';
import { STYLE_WORDS } from '../../counts/style-words.ts';
import { sum } from '../../math/vectors.ts';
import { Problem } from '../../problem.ts';
import type { WorkOptions } from '../../progress.ts';
import type { TextFile } from '../corpus-texts.ts';

interface Sought {
  records: AbstractRecords;
  provenance: CorpusProvenance;
  wanted(record: number): boolean;
}

interface Matches {
  documents: CorpusDocument[];
  /** Their places among the corpus's records. */
  places: number[];
  /** Their own records, which have style counts even where the corpus keeps only a sample's. */
  records: AbstractRecords;
}

/** Raw counts may hold one text several times. */
function placesByKey({ records, wanted }: Sought): Map<bigint, number[]> {
  const places = new Map<bigint, number[]>();
  for (let i = records.size - 1; i >= 0; i--) {
    if (wanted(i) && !places.get(records.key[i])?.push(i)) places.set(records.key[i], [i]);
  }
  return places;
}

/** The texts in some files that a corpus has counted, known by their keys. Each is given once. */
export async function* matchTexts(
  files: TextFile<Source>[],
  sought: Sought,
  { signal, onProgress }: WorkOptions,
): AsyncGenerator<Matches> {
  const texts: TextFile<Source>[] = [];
  for (const one of files) if ((await kindOf(one.file)) === 'texts') texts.push(one);
  if (texts.length === 0) {
    throw new Problem('These files hold counts and no texts; pick the files with the abstracts.');
  }

  const { provenance, records } = sought;
  const unseen = placesByKey(sought);
  const sources = texts.map(({ file }) => file);
  const total = sum(sources.map(({ size }) => size));
  // The texts are cleaned exactly as the corpus's were, with no new screening, so that their keys
  // match.
  const settings = {
    ...cleaningOf([provenance]),
    screen: false,
    markerSets: [],
    keepTexts: true,
  };
  // The corpus knows the dates and groups, so the files' own need raise no question.
  const choices: ImportChoices[] = [];
  for (const one of texts) {
    const { text, title, id } = (await joiningChoices([provenance], one.file, one.choices)).choices;
    choices.push({ text, title, id, date: null });
  }
  const batches = scanSources(sources, settings, { choices, signal, onLeftOut() {} });

  for await (const { scanned, origin } of batches) {
    const packed = new PackedRecords([...STYLE_WORDS], Infinity);
    const [documents, places]: [CorpusDocument[], number[]] = [[], []];
    for (const [d, document] of scanned.documents.entries()) {
      const record = recordOf(scanned, d);
      const { low, high } = record.key;
      const place = unseen.get((BigInt(high >>> 0) << 32n) | BigInt(low >>> 0))?.pop();
      if (place === undefined) continue;
      packed.add({ ...record, period: records.period.levels[records.period.codes[place]] });
      documents.push(document);
      places.push(place);
    }
    onProgress?.({ label: 'Scoring', done: origin.bytesRead, total, unit: 'bytes' });
    if (places.length > 0) yield { documents, places, records: packed.unpack() };
  }
}
