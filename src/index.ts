// The public API. Each function takes the flags of the command of its name, and returns what that
// command prints with --json. Exports may be added, but never changed or removed.
import { defaultPlatform } from '#platform';
import type { ConsistencyRequest, ConsistencyResult } from './api/consistency.ts';
import { runUseCase, type Context, type UseCase } from './engine/context.ts';
import type { SingleResult as EstimateResult, StudyResult } from './api/estimate/estimate.ts';
import type { EstimateRequest, StudyRequest } from './api/estimate/request.ts';

export type Options = Partial<Context>;

/** Each use case loads on its first call, so that a script pays only for what it uses. */
function lazily<Request, Result>(load: () => Promise<UseCase<Request, Result>>) {
  return async (request: Request, options: Options = {}): Promise<Result> => {
    options.signal?.throwIfAborted();
    const platform = options.platform ?? defaultPlatform;
    return runUseCase(await load(), request, { ...options, platform });
  };
}

/** Reports what an import would read, count and skip. */
export const inspect = lazily(async () => (await import('./api/inspect.ts')).inspect);
export type { InspectRequest, InspectResult } from './api/inspect.ts';

/** Counts a corpus into the bytes of a frequency file. */
export const count = lazily(async () => (await import('./api/count.ts')).count);
export type { CountRequest, CountResult } from './api/count.ts';

/** Estimates the LLM-style share of a corpus in each period, or compares its groups. */
export const estimate = lazily(
  async () => (await import('./api/estimate/estimate.ts')).estimate,
) as {
  (request: StudyRequest, options?: Options): Promise<StudyResult>;
  (request: EstimateRequest, options?: Options): Promise<EstimateResult>;
};
export type { EstimateRequest, EstimateResult, StudyRequest, StudyResult };

/** Scores each abstract of some files, and gives the highest and lowest with their telling words. */
export const evidence = lazily(async () => (await import('./api/evidence.ts')).evidence);
export type { EvidenceRequest } from './api/evidence.ts';
export type { Evidence } from './engine/evidence/score-abstracts.ts';

/** Fetches abstracts from OpenAlex or PubMed, and counts them into a frequency file. */
export const fetchCorpus = lazily(async () => (await import('./api/fetch/fetch.ts')).fetchCorpus);
export { fetchCorpus as fetch };
/** Counts what a service has in each year, and fetches nothing: `fetch --dry-run`. */
export const planFetch = lazily(async () => (await import('./api/fetch/plan.ts')).planFetch);
/** Looks for the journals, institutions or countries that a name may mean. */
export const findTargets = lazily(async () => (await import('./api/fetch/find.ts')).findTargets);
export type { FindResult } from './api/fetch/find.ts';
export type { PlannedFetch } from './api/fetch/plan.ts';
export type { FetchRequest, FindRequest } from './api/fetch/request.ts';
export type { FetchResult } from './api/fetch/run.ts';

/** Counts human texts and their machine versions into the bytes of a profile file. */
export const profile = lazily(async () => (await import('./api/profile.ts')).profile);
export type { ProfileRequest, ProfileResult } from './api/profile.ts';

/** Scores how close rewrites are to their originals, and to each other. */
export const similarity = lazily(async () => (await import('./api/similarity.ts')).similarity);
export type { SimilarityRequest, SimilarityResult } from './api/similarity.ts';

/** Trains and tests a classifier that tells the sources of pairs apart. */
export const classify = lazily(async () => (await import('./api/classify.ts')).classify);
export type { ClassifyRequest, ClassifyResult } from './api/classify.ts';

/** Scores single texts, each with its evidence and its false-positive rate. */
export const detect = lazily(async () => (await import('./api/detect.ts')).detect);
export type { DetectRequest, DetectResult } from './api/detect.ts';

/** Compares each later paper with its author's earlier ones. */
export const author = lazily(async () => (await import('./api/author.ts')).author);
export type { AuthorRequest, AuthorResult } from './api/author.ts';

/** Measures detectors on texts of known origin. */
export const compare = lazily(async () => (await import('./api/compare.ts')).compare);
export type { CompareRequest, CompareResult } from './api/compare.ts';

/** Checks papers' paragraphs against their abstracts, and for coherence. */
export const consistency = lazily<ConsistencyRequest, ConsistencyResult>(
  async () => (await import('./api/consistency.ts')).consistency,
);
export type { ConsistencyRequest, ConsistencyResult };
export type { PaperInput } from './engine/papers.ts';

export type { Settings } from './estimate/settings.ts';
export type { Input, Platform } from './platform/platform.ts';
export { Problem } from './problem.ts';
export type { Progress } from './progress.ts';
