import type { Paper } from '../corpus/paper.ts';
import {
  findAuthor,
  parseCutOff,
  rosterOf,
  textOf,
  type ComparedPart,
  type Roster,
} from '../documents/author/authors.ts';
import { PAPERS } from '../documents/author/law.ts';
import { writeVersion } from '../documents/author/llm-version.ts';
import { DEFAULT_CUT_OFF, screen, type AuthorScores } from '../documents/author/screen.ts';
import {
  DEFAULT_K,
  DEFAULT_RATE,
  notesOf,
  signalsOf,
  type Signals,
} from '../documents/author/signals.ts';
import { neural, stylometric } from '../documents/author/style-vector.ts';
import { expectStyle } from '../documents/author/eligible.ts';
import { loadAuthorWeights, type AuthorWeights } from '../documents/author/weights.ts';
import { identifyEncoder } from '../documents/default-encoder.ts';
import type { Endpoint } from '../inference/llm/endpoint.ts';
import { modelSource, type ModelInput } from '../inference/onnx/model-source.ts';
import { Problem } from '../problem.ts';
import { formatCounted } from '../text/format.ts';
import type { Context } from '../engine/context.ts';
import { detectorResources } from '../engine/detector-resources.ts';
import { loadPapers, type PaperInput } from '../engine/papers.ts';

/** LLM versions of papers, by the paper's place among all papers. */
export type LlmVersions = Record<number, string | undefined>;

export interface ScreenAuthorsRequest {
  /** Papers with authors and dates. */
  files: PaperInput[];
  /** One author, in place of all with enough history. */
  author?: string;
  /**
   * Spellings of names that the user marks as separate people. They are merged with no other
   * spelling.
   */
  apart?: string[];
  /** Papers before this date are the history. The default is 2023-01. */
  cutOff?: string;
  /** How many earlier papers form the baseline, from 2 to 10. The default is 6. */
  papers?: number;
  /** Compares whole texts in place of abstracts. */
  whole?: boolean;
  /** An ONNX encoder, for a neural style vector in place of the stylometric one. */
  encoder?: ModelInput;
  /** LLM versions of the later papers: files under the same titles, or their texts by place. */
  llmVersions?: PaperInput[] | LlmVersions;
  /** Writes the versions that are missing. */
  endpoint?: Endpoint;
  /** Receives each version that the endpoint writes at once, since it is paid for. */
  onVersion?: (index: number, text: string) => void;
}

export interface AuthorRequest extends ScreenAuthorsRequest {
  /** How many deviations above the average change make an anomaly. The default is 1. */
  k?: number;
  /** LAW's threshold on the cosine. The default is the bundled one. */
  theta?: number;
  /** The false-positive rate of the calibrated score. The default is 0.031. */
  rate?: number;
}

export interface AuthorScreening extends AuthorScores, Pick<Roster, 'leftOut'> {
  cutOff: string;
  /** Files that could not be read, and papers that were left out. */
  warnings: string[];
}

export interface AuthorResult
  extends Signals, Pick<AuthorScreening, 'cutOff' | 'vector' | 'passedOver' | 'leftOut'> {
  notes: string[];
  warnings: string[];
}

async function styleOf(
  encoder: ModelInput | undefined,
  weights: AuthorWeights,
  { platform }: Context,
) {
  if (!encoder) return stylometric(weights);
  const { loadEncoder } = await import('../inference/onnx/encoder.ts');
  const source = modelSource(encoder);
  const loaded = await loadEncoder(platform.modelFiles(source));
  return neural(await identifyEncoder(source, loaded), loaded, weights);
}

async function loadVersions(
  given: PaperInput[] | LlmVersions,
  papers: Paper[],
  part: ComparedPart,
  context: Context,
): Promise<LlmVersions> {
  if (!Array.isArray(given)) {
    for (const [index, text = ''] of Object.entries(given)) {
      expectStyle(text, `The LLM version of “${papers[Number(index)]?.title}”`);
    }
    return { ...given };
  }
  if (given.length === 0) return {};
  const loaded = await loadPapers({ files: given }, context);
  if (loaded.skipped.length > 0) throw new Problem(loaded.skipped[0]);

  const keyOf = ({ title }: Paper) => title.trim().toLowerCase();
  const titles = papers.map(keyOf);
  const versions: LlmVersions = {};
  for (const version of loaded.papers) {
    const index = titles.indexOf(keyOf(version));
    if (index < 0 || index !== titles.lastIndexOf(keyOf(version))) {
      throw new Problem(
        `No single paper is called “${version.title}”; give each LLM version its paper's title.`,
      );
    }
    versions[index] = textOf(version, part);
    expectStyle(versions[index], `The LLM version of “${version.title}”`);
  }
  return versions;
}

/** The papers' authors, and the papers that are left out. */
export async function listAuthors(
  { papers, part, apart }: { papers: Paper[]; part: ComparedPart; apart?: string[] },
  { signal }: Context,
): Promise<Roster> {
  signal?.throwIfAborted();
  return rosterOf(papers, part, apart);
}

/** Every score of `author`, before the thresholds, which the app moves without scoring again. */
export async function screenAuthors(
  request: ScreenAuthorsRequest,
  context: Context,
): Promise<AuthorScreening> {
  const { endpoint, llmVersions = [] } = request;
  const part = request.whole ? 'whole' : 'abstract';
  const cutOff = parseCutOff(request.cutOff ?? DEFAULT_CUT_OFF);
  const { papers, skipped } = await loadPapers(request, context);
  const unknown = request.apart?.find(
    (one) => !papers.some(({ authors }) => authors.includes(one)),
  );
  if (unknown !== undefined) {
    throw new Problem(`No paper has the author “${unknown}”; spell the name as the papers do.`);
  }
  const roster = rosterOf(papers, part, request.apart);
  const { leftOut } = roster;
  const omissions = Object.entries(leftOut).map(
    ([reason, count]) => `Left out ${formatCounted(count, 'paper')}: ${reason}.`,
  );
  if (roster.authors.length === 0)
    throw new Problem(['No paper can be used.', ...omissions].join(' '));
  const warnings = [...skipped, ...omissions];
  for (const warning of warnings) context.onNotice?.(warning);
  const versions = await loadVersions(llmVersions, papers, part, context);
  const weights = await loadAuthorWeights(detectorResources(context.platform));

  const authors = request.author?.trim() ? [findAuthor(roster, request.author)] : roster.authors;
  const screening = await screen(authors, weights, {
    cutOff,
    part,
    papers: request.papers ?? PAPERS.usual,
    style: await styleOf(request.encoder, weights, context),
    signal: context.signal,
    onProgress: context.onProgress,
    async versionOf({ index }) {
      if (endpoint && !versions[index]) {
        versions[index] = await writeVersion(endpoint, papers[index], part);
        request.onVersion?.(index, versions[index]);
      }
      return versions[index];
    },
  });

  return { ...screening, cutOff, leftOut, warnings };
}

/** Compares each later paper with its author's earlier ones. */
export async function author(request: AuthorRequest, context: Context): Promise<AuthorResult> {
  const screening = await screenAuthors(request, context);
  const { k = DEFAULT_K, rate = DEFAULT_RATE, theta = screening.theta } = request;
  const signals = signalsOf(screening, { k, rate, theta });
  const { cutOff, vector, passedOver, leftOut, warnings } = screening;
  const notes = notesOf(screening, signals);
  return { cutOff, vector, passedOver, leftOut, ...signals, notes, warnings };
}
