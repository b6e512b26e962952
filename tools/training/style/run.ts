/**
 * Retrains the score of the share of abstracts. It asks no model for anything.
 *
 *   npm run train:style -- FOLDER           learns from FOLDER/pairs.parquet and FOLDER/fields
 *   npm run train:style -- FOLDER --words   revises the list of style words; then count again
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CACHE_FILES } from '../../../src/counts/catalogue.ts';
import { packValue } from '../../../src/counts/formats/counts-cache.ts';
import { packOpeningCache } from '../../../src/engine/caches/opening-cache.ts';
import { Library } from '../../../src/engine/library.ts';
import {
  HELD_OUT_FILE,
  type HeldOutRewrites,
} from '../../../src/estimate/methods/abstracts/held-out-rewrites.ts';
import { STYLE_MODEL_FILE } from '../../../src/estimate/methods/abstracts/style-model.ts';
import { packagePath, readCatalogue } from '../../../src/platform/node/platform.ts';
import { explain, Problem } from '../../../src/problem.ts';
import { chooseStyleWords } from './choose-style-words.ts';
import { bothSides, Rewrites } from './rewrites.ts';
import { heldOutSource, keysOfOriginals, platform, readFields } from './sources.ts';
import { Training } from './train.ts';

/** The most pairs of each profile that go into the held-out file for the Validate view. */
const MOST_HELD_OUT = 600;

const writeData = (name: string, content: string | Uint8Array) =>
  writeFile(packagePath(`public/data/${name}`), content);

async function train(): Promise<void> {
  const options = { words: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [folder] = positionals;
  if (!folder)
    throw new Problem('Name the folder that holds pairs.parquet and the folder "fields".');
  const rewrites = await Rewrites.read(join(folder, 'pairs.parquet'), platform);

  if (values.words) {
    const words = chooseStyleWords(rewrites.all, (await platform.wordLists()).stopwords);
    await writeFile(
      packagePath('src/counts/style-words.json'),
      `${JSON.stringify(words.join(' '))}\n`,
    );
    return console.log(`Listed ${words.length} style words. Run "npm run data", then train.`);
  }

  const library = new Library(platform);
  const fields = await readFields(join(folder, 'fields'));
  const training = new Training(fields, rewrites, await library.profileSet('abstract'));

  const kept = rewrites.profiles.flatMap(({ pairs }) => pairs.slice(0, MOST_HELD_OUT));
  const heldOut: HeldOutRewrites = {
    records: bothSides(kept.map((p) => rewrites.all[p])),
    sources: [],
  };
  for (const profiles of rewrites.sources) {
    heldOut.sources.push(
      heldOutSource(training, profiles, await keysOfOriginals(rewrites, profiles)),
    );
  }

  await writeData(STYLE_MODEL_FILE, await packValue(training.model));
  await writeData(HELD_OUT_FILE, await packValue(heldOut));
  await writeData(
    CACHE_FILES.estimates,
    await packOpeningCache(library, (await readCatalogue()).corpora[0]),
  );

  const { reference, spread } = training.model;
  console.log(`Learnt from ${rewrites.all.length} pairs and ${fields.length} corpora.`);
  console.log(`The reference is from ${reference.group.levels.join(', ')}.`);
  console.log('Left-out fields:', spread);
}

await train().catch((error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
