import { FREQUENCY_FORMAT } from '../../counts/formats/file-header.ts';
import { readCountedCorpus, type CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { writePackedCorpus } from '../../counts/formats/frequency-writer.ts';
import { openFile } from '../../counts/formats/open-file.ts';
import { NO_CLEANING } from '../../counts/provenance.ts';
import { Problem } from '../../problem.ts';
import { OTHER_GROUP } from '../../counts/packed/packed-corpus.ts';
import { previewSource } from '../read/preview.ts';
import { abstractCount } from '../../counts/cells.ts';
import { formatCount, formatCounted, formatFirstFew } from '../../text/format.ts';
import type { ImportChoices } from '../read/choices.ts';
import { contentOf, joinBytes, type Content } from '../read/content.ts';
import type { Source } from '../read/source.ts';
import { findCountFiles, type CountFile } from './count-files.ts';
import { countTexts, type CountOptions } from './count-sources.ts';
import { mergeCounts, type Merge } from './merge.ts';
import { categoryOf, monthlyProvenance } from './monthly-counts.ts';
import { removeOverlap } from './overlap.ts';
import { joiningChoices } from './joining-choices.ts';
import { cleaningOf, columnsEntry } from './recipe.ts';
import { withoutRepeats } from './repeated-files.ts';
import type { ImportReport } from './report.ts';

export interface ImportedCorpus {
  /** A frequency file. */
  bytes: Uint8Array;
  /** Null where every input held counts already. */
  report: ImportReport | null;
  warnings: string[];
  /**
   * The warnings that adding these files would distort the corpus, such as an overlap in which
   * duplicates cannot be detected.
   */
  overlaps: string[];
}

/** An import whose file may be still to write, so that its counts can be shown meanwhile. */
export interface CountedImport extends Omit<ImportedCorpus, 'bytes'> {
  /** From texts alone: what the file will hold, before any pruning or pooling. */
  counted?: CountedCorpus;
  /** Writes the file. This frees the word counts of `counted`, which must not be used afterwards. */
  write(): Promise<Uint8Array>;
}

type ImportOptions = CountOptions & { inheritColumns?: boolean };

interface SortedFiles {
  texts: { source: Source; content: Content; choices: ImportChoices }[];
  frequencyFiles: Content[];
  monthlyFiles: Content[];
  warnings: string[];
}

/** Sorts the files by what they hold, and leaves out those that were given twice. */
async function sortFiles(sources: Source[], options: CountOptions): Promise<SortedFiles> {
  const { choices = {}, raw } = options;
  const warnings: string[] = [];
  const warn = (warning: string) => warnings.push(warning);
  const texts: SortedFiles['texts'] = [];
  const counts: CountFile[] = [];

  for (const [i, { found, others }] of (await Promise.all(sources.map(findCountFiles))).entries()) {
    counts.push(...found);
    if (found.length > 0) {
      for (const name of others)
        warn(`Not read: ${name} is in an archive of counts, and holds none.`);
    } else {
      const own = Array.isArray(choices) ? choices[i] : choices;
      texts.push({ source: sources[i], content: contentOf(sources[i]), choices: own });
    }
  }

  // Sorting by name makes the result independent of the order of the files, since the first copy of
  // a duplicate is the one that counts.
  texts.sort((a, b) => a.source.name.localeCompare(b.source.name, 'en', { numeric: true }));

  const distinct = async (kind: CountFile['kind'], classOf: (name: string) => string) => {
    const files = counts.filter((file) => file.kind === kind);
    const kept = await withoutRepeats(files, ({ content }) => classOf(content.name), warn);
    return kept.map(({ content }) => content);
  };
  // Cleaned texts need no such test, since every abstract of the second copy is a duplicate.
  const sameText = ({ source, choices }: (typeof texts)[number]) =>
    `${source.size} ${JSON.stringify(choices)}`;
  return {
    texts: raw ? await withoutRepeats(texts, sameText, warn) : texts,
    frequencyFiles: await distinct('frequency file', () => ''),
    monthlyFiles: await distinct('monthly counts', categoryOf),
    warnings,
  };
}

async function bytesOf({ source, chunks }: Content): Promise<Uint8Array> {
  if (source) return new Uint8Array(await source.slice(0).arrayBuffer());
  const pieces: Uint8Array[] = [];
  for await (const chunk of chunks()) pieces.push(chunk);
  return joinBytes(pieces);
}

/** A frequency file's own bytes, once its checksum or else all its counts have been checked. */
async function checked(file: Content, options: CountOptions): Promise<Uint8Array> {
  const bytes = await bytesOf(file);
  const { verified } = await openFile(bytes, file.name, FREQUENCY_FORMAT);
  if (!verified) await readCountedCorpus(bytes, file.name, options);
  return bytes;
}

/** Reads frequency files, and leaves each of their abstracts in one. */
async function readFrequencyFiles(files: Content[], options: CountOptions) {
  const read: CountedCorpus[] = [];
  for (const file of files)
    read.push(await readCountedCorpus(await bytesOf(file), file.name, options));
  const { corpora, removed, approximate } = removeOverlap(read, options.raw ?? false);

  const shared = (count: number) =>
    `${formatCounted(count, 'abstract is', 'abstracts are')} in more than one frequency file`;
  const caveat = `The frequency files overlapped within a group and period, so the words of ${formatCount(approximate)} repeated abstracts were taken out in proportion. Totals and the records of abstracts are exact, but counts of single words in those periods are approximate; count the exports together to make them exact.`;
  return {
    corpora: corpora.map((corpus, i) => ({ name: files[i].name, corpus })),
    notices: removed > 0 ? [`${shared(removed)}, and counted once.`] : [],
    caveats: approximate > 0 ? [caveat] : [],
  };
}

/** Raw counts keep the abstracts that they share, whether they come from a file or from texts. */
function rawOverlaps(corpora: Merge['corpora'], raw = false): string[] {
  const all = corpora.map(({ corpus }) => corpus);
  if (!raw && all.every(({ provenance }) => provenance.cleaning !== NO_CLEANING)) return [];
  const { left } = removeOverlap(all, true);
  if (left === 0) return [];
  return [
    `The files overlap: ${formatCounted(left, 'abstract is', 'abstracts are')} in more than one and counted each time, since raw counts are not de-duplicated.`,
  ];
}

/** Texts that join a corpus are counted as it was: with its cleaning, its marker sets and its dropped phrases. */
function joining(corpora: Merge['corpora'], options: CountOptions): CountOptions {
  const all = corpora.map(({ corpus }) => corpus);
  const sets = all.flatMap(({ markers }) => Object.entries(markers));
  const { raw, screen, drop: dropped } = cleaningOf(all.map(({ provenance }) => provenance));
  return {
    ...options,
    raw: options.raw ?? raw,
    screen: options.screen ?? screen,
    known: all.flatMap(({ records }) => records ?? []),
    markers: {
      ...Object.fromEntries(sets.filter(([, words]) => words.length)),
      ...options.markers,
    },
    drop: [...new Set([...dropped, ...(options.drop ?? [])])],
  };
}

const sourcesOf = ({ texts }: SortedFiles) => texts.map(({ source }) => source);

/** The options for counting some texts, whose choices of columns the file will remember. */
async function withChoices(
  options: CountOptions,
  [first]: Source[],
  choices: ImportChoices[],
): Promise<CountOptions> {
  // A guessed group column is stored too, since a later export with other columns could lead to a
  // different guess.
  const [table] =
    choices[0].group === undefined ? await previewSource(first, choices[0]).catch(() => []) : [];
  const guessed = table && !table.problem ? { group: table.chosen.group } : {};
  const columns = columnsEntry(choices.with(0, { ...choices[0], ...guessed }));
  return {
    ...options,
    choices,
    provenance: { ...options.provenance, ...(columns && { columns }) },
  };
}

/** Cleaning changes an abstract's words, so raw and cleaned counts differ as if their style did. */
function rawWithCleaned(corpora: Merge['corpora']): string[] {
  const named = (isRaw: boolean) =>
    corpora
      .filter(
        ({ corpus: { provenance } }) =>
          provenance.cleaning && (provenance.cleaning === NO_CLEANING) === isRaw,
      )
      .map(({ name }) => name);
  const [raw, cleaned] = [named(true), named(false)];
  if (raw.length === 0 || cleaned.length === 0) return [];
  return [
    `The texts of ${formatFirstFew(raw)} were counted raw, and those of ${formatFirstFew(cleaned)} were cleaned, which can be mistaken for a change of style; count all in the same way.`,
  ];
}

/** Says so where most of the new abstracts are in no group that the corpus has. */
function newGroupsWarning(earlier: CountedCorpus[], { cells }: CountedCorpus): string[] {
  const known = new Set(earlier.flatMap((corpus) => corpus.cells.map(({ group }) => group)));
  const others = cells.filter(({ group }) => !known.has(group));
  // If small groups were pooled, an unknown group may be one of them, so even one abstract in such
  // a group is reported.
  const tolerated = known.has(OTHER_GROUP) ? 0 : abstractCount(cells) / 2;
  if (earlier.length === 0 || abstractCount(others) <= tolerated) return [];
  const names = [...new Set(others.map(({ group }) => (group ? `“${group}”` : 'no group')))];
  return [
    `${formatCount(abstractCount(others))} of the new abstracts are in groups that the corpus did not have: ${formatFirstFew(names)}. If that is not meant, choose their group column (--group).`,
  ];
}

async function importCounts(files: SortedFiles, options: ImportOptions): Promise<ImportedCorpus> {
  const { texts, frequencyFiles, monthlyFiles, warnings } = files;
  if ((options.pruneBelow ?? options.maxGroups) !== undefined) {
    throw new Problem(
      'Words are pruned and groups pooled only while texts are counted; drop those options, or count the texts.',
    );
  }
  if (texts.length === 0 && Object.keys(options.markers ?? {}).length > 0) {
    throw new Problem('Marker words can only be counted in texts; drop them, or import the texts.');
  }
  const isAlone = texts.length + frequencyFiles.length + monthlyFiles.length === 1;
  if (isAlone && frequencyFiles.length === 1) {
    return {
      bytes: await checked(frequencyFiles[0], options),
      report: null,
      warnings,
      overlaps: [],
    };
  }

  const { corpora, notices, caveats } = await readFrequencyFiles(frequencyFiles, options);
  let report: ImportReport | null = null;
  const conflicts: string[] = [];
  if (texts.length > 0) {
    const earlier = options.inheritColumns === false ? [] : corpora.map(({ corpus }) => corpus);
    const [choices, lacking]: [ImportChoices[], string[]] = [[], []];
    for (const text of texts) {
      const joined = await joiningChoices(
        earlier.map(({ provenance }) => provenance),
        text.source,
        text.choices,
      );
      choices.push(joined.choices);
      lacking.push(...joined.conflicts);
      notices.push(...joined.warnings);
    }
    const added = await countTexts(
      sourcesOf(files),
      await withChoices(joining(corpora, options), sourcesOf(files), choices),
    );
    // Another database has other names for its columns, which does no harm if the groups are the same.
    const strays = newGroupsWarning(earlier, added.counted);
    if (strays.length > 0) conflicts.push(...lacking);
    notices.push(...(conflicts.length > 0 ? conflicts : strays));
    corpora.push({ name: 'the files just counted', corpus: added.counted });
    report = added.report;
  }

  const overlaps = [...rawOverlaps(corpora, options.raw), ...rawWithCleaned(corpora)];
  caveats.push(...overlaps);
  const { name } = isAlone
    ? monthlyProvenance(categoryOf(monthlyFiles[0].name))
    : options.provenance;
  const merged = await mergeCounts({ corpora, monthlyFiles, name, caveats }, options);
  return {
    bytes: merged.bytes,
    report,
    warnings: [...warnings, ...(report?.warnings ?? []), ...notices, ...merged.warnings],
    overlaps: [...conflicts, ...overlaps, ...merged.overlaps],
  };
}

/** One corpus from any mix of texts and counts, with each abstract counted once where keys allow it. */
export async function importCorpus(
  sources: Source[],
  options: ImportOptions,
): Promise<CountedImport> {
  const files = await sortFiles(sources, options);
  if (files.frequencyFiles.length + files.monthlyFiles.length > 0) {
    const { bytes, ...facts } = await importCounts(files, options);
    return { ...facts, write: async () => bytes };
  }

  const choices = files.texts.map(({ choices }) => choices);
  const { counted, report } = await countTexts(
    sourcesOf(files),
    await withChoices(options, sourcesOf(files), choices),
  );
  function write() {
    const detail = formatCounted(report.records, 'record');
    options.onProgress?.({ label: 'Saving the counts', done: 0, total: 0, detail });
    return writePackedCorpus(counted, counted.provenance, { ...options, usesUp: true });
  }
  return {
    counted,
    report,
    warnings: [...files.warnings, ...report.warnings],
    overlaps: [],
    write,
  };
}
