import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { count } from '../api/count.ts';
import { estimateCorpus } from '../engine/estimates.ts';
import { Library } from '../engine/library.ts';
import { packOpeningCache } from '../engine/caches/opening-cache.ts';
import { CACHE_FILES, type BundledCorpus, type Catalogue } from '../counts/catalogue.ts';
import { summarize } from '../counts/corpus-summary.ts';
import { countsByDate } from '../counts/counts-by-date.ts';
import { countsCopy, recordsCopy } from '../counts/formats/frequency-copies.ts';
import { readFrequencyFile } from '../counts/formats/frequency-file.ts';
import { readCountedCorpus } from '../counts/formats/frequency-reader.ts';
import { writeProfileFile } from '../counts/formats/profile-file.ts';
import { packValue, type CountsCache } from '../counts/formats/counts-cache.ts';
import type { Database } from '../counts/sql/database.ts';
import { loadPairs } from '../engine/pairs.ts';
import { resolveSettings } from '../estimate/defaults.ts';
import { REFERENCE } from '../estimate/trends/baseline.ts';
import { openNodeDatabase } from '../platform/node/database.ts';
import { checkNotAnInput, readJson, readNamed } from '../platform/node/files.ts';
import { nodePlatform, packagePath, readCatalogue } from '../platform/node/platform.ts';
import { replaceFiles } from '../platform/node/replace-files.ts';
import { explain, Problem } from '../problem.ts';
import { countProfiles } from '../profiles/count-profiles.ts';
import { formatList } from '../text/format.ts';
import { readPlan, type BundlePlan, type PlannedCorpus } from './bundle-plan.ts';
import { isCheckout } from './checkout.ts';
import { buildOwnSite } from './own-site.ts';
import { inTerminal } from './terminal.ts';

const BUNDLED = packagePath('public/data');
const CATALOGUE = 'catalogue.json';
const PROFILES = 'profiles.parquet';

/** The new files by name. They stay in memory until all are made. */
type Files = Map<string, Uint8Array>;

const idsOf = ({ corpora, keep }: BundlePlan) => [...corpora.map(({ id }) => id), ...keep];
const fileOf = (id: string) => `${id}.parquet`;
const readBundled = async (name: string) => (await readNamed(join(BUNDLED, name))).bytes;

function keptCorpora({ keep }: BundlePlan, { corpora }: Catalogue): BundledCorpus[] {
  return keep.map((id) => {
    const corpus = corpora.find((corpus) => corpus.id === id);
    if (corpus) return corpus;
    const known = formatList(corpora.map((corpus) => corpus.id));
    throw new Problem(`There is no bundled corpus "${id}" to keep; choose among ${known}.`);
  });
}

async function checkNames(plan: BundlePlan, folder: string, out: string): Promise<void> {
  const names = [PROFILES, CACHE_FILES.records, ...idsOf(plan).map(fileOf)];
  // Some file systems ignore case.
  const folded = names.map((name) => name.toLowerCase());
  const twice = names.find((_, i) => folded.indexOf(folded[i]) < i);
  if (twice) throw new Problem(`The plan would write ${twice} twice; give that corpus another id.`);

  const inputs = [...plan.corpora.flatMap(({ files }) => files), plan.pairs ?? []].flat();
  const paths = inputs.map((file) => join(folder, file));
  for (const name of names) await checkNotAnInput(join(out, name), paths);
}

async function addCorpus(planned: PlannedCorpus, folder: string, files: Files) {
  const { id, name, description, caveats, credit, dayOrder, maxGroups, pruneBelow } = planned;
  const { dateMeaning } = planned;
  console.error(`Counting ${name}…`);
  const provenance = { name, description, caveats: caveats.join('\n'), credit, dateMeaning };
  const paths = planned.files.map((file) => join(folder, file));
  const options = { provenance, ...planned.columns, dayOrder, maxGroups, pruneBelow };
  const counted = await inTerminal(count, { ...options, files: paths });
  const bytes = planned.records ? counted.bytes : await countsCopy(counted.bytes, name);

  const file = fileOf(id);
  files.set(file, bytes);

  const { by, baseline } = planned;
  return {
    id,
    file,
    ...((by || baseline) && { preset: { by, baseline } }),
    ...summarize(await readFrequencyFile(bytes, file)),
    // A file of counts comes with words of its own, which the plan's replace.
    ...Object.fromEntries(Object.entries(provenance).filter(([, text]) => text)),
  };
}

async function countPairs(db: Database, path: string, plan: BundlePlan): Promise<Uint8Array> {
  console.error('Counting the profiles…');
  const { pairs } = await inTerminal(loadPairs, { pairs: path });
  const rows = countProfiles(pairs, (pair) => ({
    ...plan.domains[pair.domain ?? ''],
    ...plan.sources[pair.source ?? ''],
    ...plan.models[pair.model],
  }));
  return writeProfileFile(db, rows);
}

function libraryOf(db: Database, files: Files): Library {
  const named = (name: string) => ({ name, bytes: (files.get(name) as Uint8Array).slice() });
  return new Library(
    nodePlatform({
      database: async () => db,
      corpusFile: async (id) => named(fileOf(id)),
      profileFiles: async () => [named(PROFILES)],
    }),
  );
}

/** Makes the estimate that the site will open on, so that its visitors are not the first to try. */
async function checkOpening(library: Library, corpus: BundledCorpus) {
  const { id, name } = corpus;
  try {
    const settings = resolveSettings({}, { corpus });
    const { by, baseline } = settings;
    await estimateCorpus(library, id, settings);
    const against = baseline === REFERENCE ? 'human texts of other fields' : baseline;
    console.error(`${name} opens by ${by}, against ${against}.`);
  } catch (error) {
    throw new Problem(`${name} would open on an error, so nothing was written: ${explain(error)}`);
  }
}

/** Counts that are no longer listed must not go on being published. */
async function outdatedFiles(out: string): Promise<string[]> {
  if (!existsSync(join(out, CATALOGUE))) return [];
  const { corpora = [], ...others } = (await readJson(join(out, CATALOGUE))) as Partial<Catalogue>;
  // A catalogue of an earlier release names its files under other keys.
  const named = [others, ...corpora].flatMap((part) =>
    Object.entries(part).filter(([key]) => part === others || /file$/i.test(key)),
  );
  return [CACHE_FILES.records, ...named.map(([, name]) => basename(String(name)))];
}

async function addCaches(library: Library, corpus: BundledCorpus, files: Files): Promise<void> {
  const { id, file, hasRecords } = corpus;
  const bytes = files.get(file) as Uint8Array;
  const profileSet = await library.profileSet('abstract');
  const counts = countsByDate(await readCountedCorpus(bytes, file), profileSet.words);
  const profileInfos = await library.profileInfos();

  const cache: CountsCache = { corpus: id, counts, profileSet, profileInfos };
  files.set(CACHE_FILES.counts, await packValue(cache));
  files.set(
    CACHE_FILES.estimates,
    new TextEncoder().encode(await packOpeningCache(library, corpus)),
  );
  if (hasRecords) files.set(CACHE_FILES.records, await recordsCopy(bytes, file));
}

async function writeData(plan: BundlePlan, folder: string, out: string): Promise<void> {
  const bundled = plan.keep.length > 0 ? keptCorpora(plan, await readCatalogue()) : [];
  await checkNames(plan, folder, out);

  const db = await openNodeDatabase();
  const files: Files = new Map();
  const counted: BundledCorpus[] = [];
  for (const planned of plan.corpora) counted.push(await addCorpus(planned, folder, files));
  for (const { file } of bundled) files.set(file, await readBundled(file));
  files.set(
    PROFILES,
    await (plan.pairs ? countPairs(db, join(folder, plan.pairs), plan) : readBundled(PROFILES)),
  );

  const library = libraryOf(db, files);
  for (const corpus of counted) await checkOpening(library, corpus);
  await addCaches(library, counted[0], files);

  const catalogue: Catalogue = { corpora: [...counted, ...bundled], profiles: PROFILES };
  const changes = new Map<string, Uint8Array | string | null>(files);
  for (const name of await outdatedFiles(out)) if (!files.has(name)) changes.set(name, null);
  replaceFiles(out, changes.set(CATALOGUE, `${JSON.stringify(catalogue, null, 2)}\n`));
}

interface BundleOptions {
  plan?: string;
  out?: string;
  site?: string;
}

export async function bundleCommand(folder: string, options: BundleOptions) {
  if (!options.out && !isCheckout()) {
    throw new Problem('An installed Etascope cannot build the app; run this in a clone of it.');
  }
  const { site, out = BUNDLED } = options;
  const ownPlan = join(folder, 'bundle.json');
  const plan = await readPlan(
    options.plan ?? (site || existsSync(ownPlan) ? ownPlan : packagePath('bundle.json')),
  );

  const write = (data: string) => writeData(plan, folder, data);
  await (site ? buildOwnSite(site, write) : write(out));
  console.error(`${site ?? out} now holds ${formatList(idsOf(plan))}.`);
}
