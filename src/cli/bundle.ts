import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { count } from '../api/count.ts';
import { estimateCorpus } from '../engine/estimates.ts';
import { Library } from '../engine/library.ts';
import { openingOf, packOpening } from '../engine/caches/opening-cache.ts';
import type { BundledCorpus, Catalogue } from '../counts/catalogue.ts';
import { summarize } from '../counts/corpus-summary.ts';
import { pooledCopy, recordsCopy } from '../counts/formats/frequency-copies.ts';
import { readFrequencyFile } from '../counts/formats/frequency-file.ts';
import { readCountedCorpus } from '../counts/formats/frequency-reader.ts';
import { writePackedCorpus } from '../counts/formats/frequency-writer.ts';
import { writeProfileFile } from '../counts/formats/profile-file.ts';
import { packSnapshot } from '../counts/formats/counts-cache.ts';
import type { Database } from '../counts/sql/database.ts';
import { defaultMethod, parseSettings } from '../estimate/settings.ts';
import { DEFAULT_BASELINE, REFERENCE } from '../estimate/trends/baseline.ts';
import { suitableView } from '../estimate/defaults.ts';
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
import { loadPairs } from './profile.ts';
import { inTerminal } from './terminal.ts';

const BUNDLED = packagePath('public/data');
const CATALOGUE = 'catalogue.json';
const PROFILES = 'profiles.parquet';
const SNAPSHOT = 'snapshot.bin';
const OPENING = 'opening.json';
const RECORDS = 'opening-records.parquet';

/** The new files by name. They stay in memory until all are made. */
type Files = Map<string, Uint8Array>;

const idsOf = ({ corpora, keep }: BundlePlan) => [...corpora.map(({ id }) => id), ...keep];
const namesFor = (id: string) => ({ file: `${id}.parquet`, pooledFile: `${id}-pooled.parquet` });
const filesOf = (corpora: { file: string; pooledFile: string }[]) =>
  corpora.flatMap(({ file, pooledFile }) => [file, pooledFile]);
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
  const names = [PROFILES, RECORDS, ...filesOf(idsOf(plan).map(namesFor))];
  // Some file systems ignore case.
  const folded = names.map((name) => name.toLowerCase());
  const twice = names.find((_, i) => folded.indexOf(folded[i]) < i);
  if (twice) throw new Problem(`The plan would write ${twice} twice; give that corpus another id.`);

  const inputs = [...plan.corpora.flatMap(({ files }) => files), plan.pairs ?? []].flat();
  const paths = inputs.map((file) => join(folder, file));
  for (const name of names) await checkNotAnInput(join(out, name), paths);
}

async function withoutRecords(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  const { cells, words, markers, provenance } = await readCountedCorpus(bytes, name);
  return writePackedCorpus({ cells, words, markers }, provenance);
}

async function addCorpus(planned: PlannedCorpus, folder: string, files: Files) {
  const { id, name, description, caveats, credit, dayOrder, maxGroups, pruneBelow } = planned;
  const { dateMeaning } = planned;
  console.error(`Counting ${name}…`);
  const provenance = { name, description, caveats: caveats.join('\n'), credit, dateMeaning };
  const paths = planned.files.map((file) => join(folder, file));
  const options = { provenance, ...planned.columns, dayOrder, maxGroups, pruneBelow };
  const counted = await inTerminal(count, { ...options, files: paths });
  const bytes = planned.records ? counted.bytes : await withoutRecords(counted.bytes, name);

  const { file, pooledFile } = namesFor(id);
  const corpus = await readFrequencyFile(bytes, file);
  files.set(file, bytes).set(pooledFile, await pooledCopy(bytes, file));

  const summary = summarize(corpus);
  const suitable = suitableView(corpus.cells, summary.fields[0], corpus.hasRecords);
  const { by = suitable.by, baseline = suitable.baseline } = planned;
  return {
    id,
    file,
    pooledFile,
    by,
    ...(baseline !== DEFAULT_BASELINE && { baseline }),
    ...summary,
    // A file of counts comes with words of its own, which the plan's replace.
    ...Object.fromEntries(Object.entries(provenance).filter(([, text]) => text)),
  };
}

async function countPairs(db: Database, path: string, plan: BundlePlan): Promise<Uint8Array> {
  console.error('Counting the profiles…');
  const rows = countProfiles(await loadPairs(path), (pair) => ({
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
      corpusFile: async (id) => named(namesFor(id).file),
      pooledFile: async (id) => named(namesFor(id).pooledFile),
      profileFiles: async () => [named(PROFILES)],
    }),
  );
}

/** Makes the estimate that the site will open on, so that its visitors are not the first to try. */
async function checkOpening(library: Library, corpus: BundledCorpus) {
  const { id, name, by, baseline } = corpus;
  try {
    const settings = parseSettings({ method: defaultMethod(corpus), by, baseline });
    await estimateCorpus(library, id, settings);
    const against = baseline === REFERENCE ? "the profiles' human texts" : settings.baseline;
    console.error(`${name} opens by ${by}, against ${against}.`);
  } catch (error) {
    throw new Problem(`${name} would open on an error, so nothing was written: ${explain(error)}`);
  }
}

/** Counts that are no longer listed must not go on being published. */
async function outdatedFiles(out: string): Promise<string[]> {
  if (!existsSync(join(out, CATALOGUE))) return [];
  const { corpora = [] } = (await readJson(join(out, CATALOGUE))) as Partial<Catalogue>;
  return [RECORDS, ...filesOf(corpora).map((name) => basename(name))];
}

async function writeData(plan: BundlePlan, folder: string, out: string): Promise<void> {
  const bundled = plan.keep.length > 0 ? keptCorpora(plan, await readCatalogue()) : [];
  await checkNames(plan, folder, out);

  const db = await openNodeDatabase();
  const files: Files = new Map();
  const counted: BundledCorpus[] = [];
  for (const planned of plan.corpora) counted.push(await addCorpus(planned, folder, files));
  for (const name of filesOf(bundled)) files.set(name, await readBundled(name));
  files.set(
    PROFILES,
    await (plan.pairs ? countPairs(db, join(folder, plan.pairs), plan) : readBundled(PROFILES)),
  );

  const library = libraryOf(db, files);
  for (const corpus of counted) await checkOpening(library, corpus);
  files.set(SNAPSHOT, await packSnapshot(await library.takeSnapshot(counted[0].id, counted[0].by)));

  files.set(OPENING, new TextEncoder().encode(packOpening(await openingOf(library, counted[0]))));

  const { file, hasRecords } = counted[0];
  if (hasRecords) files.set(RECORDS, await recordsCopy(files.get(file) as Uint8Array, file));

  const corpora = [...counted, ...bundled];
  const catalogue: Catalogue = {
    corpora,
    profiles: PROFILES,
    snapshot: SNAPSHOT,
    opening: OPENING,
    ...(hasRecords && { records: RECORDS }),
  };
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
