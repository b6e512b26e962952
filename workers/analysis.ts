import {
  checkGroupMix,
  checkSizeAndReleases,
  findDrivers,
  rangeOverChoices,
} from '../src/engine/diagnostics.ts';
import {
  describeWordSet,
  estimateCorpus,
  estimateWithIntervals,
  scoreDistribution,
} from '../src/engine/estimates.ts';
import type { scoreAbstracts } from '../src/engine/evidence/score-abstracts.ts';
import { Library } from '../src/engine/library.ts';
import {
  adoptCorpus,
  adoptFile,
  adoptImport,
  prepareFirstChart,
} from '../src/engine/own-corpora.ts';
import { comparePreferences, spreadOfWords } from '../src/engine/preferences.ts';
import { reportContent } from '../src/engine/report-content.ts';
import { excessVocabulary, markerBounds, trainOnProfiles } from '../src/engine/second-opinions.ts';
import { columnValues, listCovariates } from '../src/engine/study-columns.ts';
import { gapOverChoices, runStudy } from '../src/engine/study.ts';
import { validation } from '../src/engine/validation.ts';
import { rankMovers, traceWords } from '../src/engine/word-trends.ts';
import { openProfileFile } from '../src/counts/formats/profile-file.ts';
import { browserPlatform } from '../src/platform/browser/platform.ts';
import type { NamedBytes } from '../src/platform/platform.ts';

/** What the page can ask of the analysis worker. Each takes the library first. */
const operations = {
  estimateCorpus,
  estimateWithIntervals,
  rangeOverChoices,
  findDrivers,
  scoreDistribution,
  checkGroupMix,
  checkSizeAndReleases,
  reportContent,
  runStudy,
  gapOverChoices,
  columnValues,
  listCovariates,
  describeWordSet,
  traceWords,
  rankMovers,
  comparePreferences,
  spreadOfWords,
  excessVocabulary,
  markerBounds,
  trainOnProfiles,
  ...validation,
  scoreAbstracts: async (...values: Parameters<typeof scoreAbstracts>) =>
    (await import('../src/engine/evidence/score-abstracts.ts')).scoreAbstracts(...values),
  adoptCorpus,
  adoptFile,
  adoptImport,
  prepareFirstChart,

  forgetProfiles: (library: Library) => library.forgetProfiles(),
  describeProfileFile: async (library: Library, { name, bytes }: NamedBytes) =>
    (await openProfileFile(await library.platform.database(), bytes, name)).profiles,
  async readCorpusFile(library: Library, corpus: string): Promise<NamedBytes> {
    const { name, bytes } = await library.platform.corpusFile(corpus);
    return { name, bytes };
  },
  readProfileFiles: (library: Library) => library.platform.profileFiles(),
  listProfiles: (library: Library) => library.profileInfos(),
};

type Bound<T> = {
  [Name in keyof T]: T[Name] extends (library: Library, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Result
    : never;
};

export type Analysis = Bound<typeof operations> & {
  /** Must come first. Only the page knows where the site lives. */
  connect(base: string): void;
  /** Makes queries wait for the file of a corpus, until `hold` brings it. */
  awaitFile(id: string): void;
  /** Hands over the file of a corpus. Without one, it is looked for in the browser's storage. */
  hold(id: string, file?: Blob): void;
};

export function createAnalysis(): Analysis {
  let library: Library;
  const held = new Map<string, Promise<Blob | undefined>>();
  const awaited = new Map<string, (file?: Blob) => void>();
  const bound = Object.entries(operations).map(([name, operation]) => [
    name,
    (...rest: unknown[]) => Reflect.apply(operation, undefined, [library, ...rest]),
  ]);
  return {
    ...(Object.fromEntries(bound) as Bound<typeof operations>),
    connect(base) {
      library ??= new Library(browserPlatform(base, held));
      // Every first view needs them, so they load beside the cached counts. A failure shows when it does.
      library.platform.wordLists().catch(() => {});
    },
    awaitFile: (id) => void held.set(id, new Promise((resolve) => awaited.set(id, resolve))),
    hold(id, file) {
      awaited.get(id)?.(file);
      held.set(id, Promise.resolve(file));
    },
  };
}
