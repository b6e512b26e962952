import type { Source } from '../../corpus/read/source.ts';
import { summarize } from '../../counts/corpus-summary.ts';
import { checkSettings, givenSchema } from '../../estimate/settings.ts';
import { uniqueNames } from '../../estimate/study/columns.ts';
import type { StudyPlan } from '../../estimate/study/design.ts';
import { BUNDLED_PROFILES } from '../../report/command.ts';
import { asFile, type Input, type Platform } from '../../platform/platform.ts';
import { Problem } from '../../problem.ts';
import { formatList } from '../../text/format.ts';
import { parseWordList } from '../../text/tokenize.ts';
import type { Context } from '../../engine/context.ts';
import type { TextFile } from '../../engine/corpus-texts.ts';
import { count } from '../count.ts';
import { openTextFiles, readBytes, readText, type ImportFile } from '../../engine/inputs.ts';
import { Library } from '../../engine/library.ts';
import type { EstimateRequest } from './request.ts';

export function nameOf(file: ImportFile): string {
  if (typeof file === 'string') return file;
  return 'file' in file ? nameOf(file.file) : asFile(file).name;
}

const namesStored = ([file, ...others]: ImportFile[], platform: Platform) =>
  others.length === 0 && typeof file === 'string' && !platform.namesFile(file);

/** The platform, with the request's own corpora and profile files in the place of stored ones. */
function platformFor(
  corpora: Map<string, ImportFile[]>,
  request: EstimateRequest,
  context: Context,
): Platform {
  const { platform } = context;
  const isStored = (files: ImportFile[]) => namesStored(files, platform);
  const readProfiles = async (file: Input) =>
    file === BUNDLED_PROFILES && isStored([file])
      ? platform.profileFiles()
      : readBytes(file, platform);
  const { profiles } = request;

  return {
    ...platform,
    // It holds one bundled corpus and the bundled profiles, either of which a file may replace.
    countsCache: undefined,
    profileFiles: async () =>
      profiles ? (await Promise.all(profiles.map(readProfiles))).flat() : platform.profileFiles(),
    findBundled: async (id) =>
      isStored(corpora.get(id) ?? [id]) ? platform.findBundled(id) : undefined,
    recordsCache: undefined,
    async corpusFile(id) {
      const files = corpora.get(id) ?? [id];
      if (isStored(files)) return platform.corpusFile(id);
      const { bytes } = await count({ ...request, files }, context);
      return { name: id.replace(/^.*[/\\]/, ''), bytes };
    },
  };
}

async function wordSettings(words: Input | string[], platform: Platform) {
  if (Array.isArray(words)) return { words: 'list', list: words };
  if (typeof words === 'string' && /^(books:.*|stopwords|all)$/.test(words)) return { words };
  return { words: 'list', list: parseWordList((await readText(words, platform)).text) };
}

/** What the request sets. Its own fields override its `settings`. */
async function givenSettings(request: EstimateRequest, { platform, onNotice }: Context) {
  const {
    settings = {},
    method,
    baseline,
    by,
    only,
    minCount,
    words,
    shift,
    years,
    keep,
  } = request;
  checkSettings(settings);
  const unknown = Object.keys(settings).filter((key) => !(key in givenSchema.entries));
  if (unknown.length > 0) {
    onNotice?.(`Ignored, as no setting of an estimate: ${formatList(unknown)}.`);
  }

  const fields = {
    ...{ method, baseline, by, minCount, shift, years, keep, profiles: only },
    ...(words && (await wordSettings(words, platform))),
  };
  const entries = [...Object.entries(settings), ...Object.entries(fields)];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export interface OpenedEstimate {
  library: Library;
  /** What the request asks for, apart from what it compares. */
  plan: Omit<StudyPlan, 'compares'>;
  /** The files that a corpus is counted from. A stored corpus has none. */
  textsOf(corpus: string): Promise<TextFile<Source>[]>;
}

/** Opens the files of a request. */
export async function openEstimate(
  request: EstimateRequest,
  context: Context,
): Promise<OpenedEstimate> {
  const files = [request.corpus ?? []].flat();
  if (files.length === 0) throw new Problem('No corpus was given; name a bundled one, or a file.');
  const parts = request.byCorpus ? files.map((file) => [file]) : [files];
  const ids = uniqueNames(parts.map(([file]) => nameOf(file)));
  const corpora = new Map(ids.map((id, c) => [id, parts[c]]));

  const given = await givenSettings(request, context);
  const { baselineCorpus } = request;
  if (baselineCorpus !== undefined) {
    // Two File objects may have the same name and other content.
    const id =
      typeof baselineCorpus === 'string' ? baselineCorpus : `baseline/${nameOf(baselineCorpus)}`;
    if (!corpora.has(id)) corpora.set(id, [baselineCorpus]);
    given.baselineCorpus = id;
  }

  const library = new Library(platformFor(corpora, request, context));
  const { field } = checkSettings(given);
  // Profile files that are named are used whole, unless some of their profiles are named too.
  if (request.profiles)
    given.profiles ??= (await library.profileSet(field)).profiles.map(({ id }) => id);

  const describe = async (id: string) => ({
    ...summarize(await library.overview(id)),
    id,
    preset: (await library.platform.findBundled(id))?.preset,
  });
  const described = [];
  for (const id of ids) described.push(await describe(id));
  const plan = { given, corpora: described, profiles: (await library.profileSet(field)).profiles };

  async function textsOf(id: string) {
    const own = corpora.get(id) ?? [id];
    if (namesStored(own, context.platform)) return [];
    return openTextFiles({ ...request, files: own }, context.platform);
  }
  return { library, plan, textsOf };
}
