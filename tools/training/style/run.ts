/**
 * Retrains the direction of the share of abstracts. It asks no model for anything.
 *
 *   npm run train:style -- PAIRS [CORPUS…]   learns from the bundled corpora and any others named
 *   npm run train:style -- PAIRS --words     revises the list of style words; then count again
 */
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { count } from '../../../src/api/count.ts';
import { CACHE_FILES } from '../../../src/counts/catalogue.ts';
import { Library } from '../../../src/engine/library.ts';
import { packOpeningCache } from '../../../src/engine/caches/opening-cache.ts';
import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { readFrequencyFile } from '../../../src/counts/formats/frequency-file.ts';
import { profileId } from '../../../src/counts/formats/profile-file.ts';
import { packValue } from '../../../src/counts/formats/counts-cache.ts';
import { STYLE_WORDS } from '../../../src/counts/style-words.ts';
import { HELD_OUT_FILE } from '../../../src/estimate/methods/abstracts/held-out-rewrites.ts';
import { STYLE_MODEL_FILE } from '../../../src/estimate/methods/abstracts/style-model.ts';
import { nodePlatform, packagePath, readCatalogue } from '../../../src/platform/node/platform.ts';
import type { Input } from '../../../src/platform/platform.ts';
import { explain, Problem } from '../../../src/problem.ts';
import { collectPairs } from '../../../src/profiles/collect-pairs.ts';
import { withoutExtension } from '../../../src/text/file-name.ts';
import { chooseStyleWords } from './choose-style-words.ts';
import { trainStyleModel, type Rewrite } from './train.ts';

const platform = nodePlatform();
const writeData = (name: string, content: string | Uint8Array) =>
  writeFile(packagePath(`public/data/${name}`), content);

/** Abstracts that were written from a title are no rewrites, and differ from theirs in topic too. */
async function readRewrites(path: string): Promise<Rewrite[]> {
  const { pairs } = await collectPairs(await platform.open(path));
  return pairs.flatMap((pair) => {
    const { id, field, prompt, source = pair.model, human, machine } = pair;
    const isRewrite = field === 'abstract' && prompt !== 'generate' && human && machine;
    return isRewrite ? [{ id, profile: profileId(pair), source, human, machine }] : [];
  });
}

async function recordsIn(bytes: Uint8Array, name: string): Promise<AbstractRecords> {
  const records = await (await readFrequencyFile(bytes, name)).records();
  if (!records) throw new Problem(`${name} has counts only; name its files of texts.`);
  return records;
}

async function countRecords(files: Input, name: string): Promise<AbstractRecords> {
  return recordsIn((await count({ files }, { platform })).bytes, name);
}

async function keysOf(texts: string[]): Promise<BigUint64Array> {
  const lines = texts.map((abstract) => `${JSON.stringify({ abstract })}\n`);
  return (await countRecords(new File(lines, 'originals.jsonl'), 'originals')).key;
}

async function train(): Promise<void> {
  const options = { words: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [pairs, ...others] = positionals;
  if (!pairs) throw new Problem('Name a file of pairs, and then any further corpora.');
  const rewrites = await readRewrites(pairs);

  if (values.words) {
    const words = chooseStyleWords(rewrites, (await platform.wordLists()).stopwords);
    const path = packagePath('src/counts/style-words.json');
    await writeFile(path, `${JSON.stringify(words.join(' '))}\n`);
    return console.log(`Listed ${words.length} style words. Run "npm run data", then train.`);
  }

  const catalogue = await readCatalogue();
  const corpora = new Map<string, AbstractRecords>();
  for (const { id, file } of catalogue.corpora) {
    corpora.set(id, await recordsIn(await platform.bundledFile(file), id));
  }
  for (const path of others) {
    corpora.set(withoutExtension(basename(path)), await countRecords(path, path));
  }

  const { model, heldOut } = await trainStyleModel(rewrites, corpora, STYLE_WORDS, keysOf);
  await writeData(STYLE_MODEL_FILE, JSON.stringify(model));
  await writeData(HELD_OUT_FILE, await packValue(heldOut));
  const opening = await packOpeningCache(new Library(platform), catalogue.corpora[0]);
  await writeData(CACHE_FILES.estimates, opening);
  console.log(`Learnt from ${rewrites.length} pairs and ${[...corpora.keys()].join(', ')}.`);
}

await train().catch((error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
