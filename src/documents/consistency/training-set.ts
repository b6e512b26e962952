import { randomLcg } from 'd3-random';
import { complete } from '../../inference/llm/client.ts';
import type { Endpoint } from '../../inference/llm/endpoint.ts';
import { quantile } from '../../math/vectors.ts';
import { Problem } from '../../problem.ts';
import type { WorkOptions } from '../../progress.ts';
import { splitSentences } from '../../text/sentences.ts';
import { scoreParagraph } from './criteria.ts';
import type { LabelledParagraph } from './heads.ts';
import { embedPassage, embedText, isProse, type Embed } from './passage.ts';
import type { ScoredPaper } from './score-papers.ts';
import type { SentenceModel } from './stray-sentence.ts';
import { restsOfPaper, termReader } from './wording.ts';

export interface TrainingRow extends LabelledParagraph {
  title: string;
  abstract: string;
  paragraph: string;
  inserted: string[];
}

export interface TrainingSet {
  thresholds: { relevance: number; coherence: number };
  rows: TrainingRow[];
  /** Every scored paragraph as it was. */
  untouched: LabelledParagraph[];
}

/** A writer's sentences are paid for, so they are handed over at once and never asked for twice. */
export interface WrittenSentences {
  /** By the paragraph that they were written for. */
  written?: Record<string, string[] | undefined>;
  onWritten?: (paragraph: string, sentences: string[]) => void;
}

export interface TrainingOptions extends WorkOptions, WrittenSentences {
  /** From 1 to 99; the paper uses 60. */
  percentile: number;
  /** Writes the off-topic sentences. Without it they come from the other papers. */
  writer?: Endpoint;
}

const INSERTED = 2;

async function writeOffTopic(
  writer: Endpoint,
  paragraph: string,
  signal?: AbortSignal,
): Promise<string[]> {
  const task = `Write ${INSERTED} sentences in a scientific register, each on a subject unrelated to the paragraph below. Reply with the sentences alone, without numbers or comment.`;
  const { text } = await complete(writer, [{ role: 'user', content: `${task}\n\n${paragraph}` }], {
    signal,
  });
  const sentences = splitSentences(text).filter(isProse);
  // Fewer is a refusal or a fragment, and a preamble comes first.
  return sentences.length < INSERTED ? [] : sentences.slice(-INSERTED);
}

/**
 * Pre-screening and noise injection. Paragraphs above the percentile of both scores are kept as
 * consistent; those below both get off-topic sentences at random places; the rest are left out.
 */
export async function buildTrainingSet(
  papers: ScoredPaper[],
  embed: Embed,
  model: SentenceModel,
  { percentile, writer, written = {}, onWritten, signal, onProgress }: TrainingOptions,
): Promise<TrainingSet> {
  if (!(percentile >= 1 && percentile <= 99)) throw new Problem('Give a percentile from 1 to 99.');
  const termsOf = termReader(model.common);
  const all = papers.flatMap(({ title, abstract, paragraphs }, position) => {
    const rests = restsOfPaper(
      abstract,
      paragraphs.map(({ sentences }) => sentences),
      termsOf,
    );
    return paragraphs.flatMap(({ sentences, scores }, at) =>
      scores
        ? { paper: String(position), title, abstract, sentences, rest: rests[at], ...scores }
        : [],
    );
  });
  const cut = (name: 'relevance' | 'coherence') =>
    quantile(
      all.map((one) => one[name]),
      percentile / 100,
    );
  const thresholds = { relevance: cut('relevance'), coherence: cut('coherence') };
  const random = randomLcg(1);
  const below = (count: number) => Math.floor(random() * count);
  const donors = all
    .map(({ abstract, sentences }) => ({ abstract, prose: sentences.filter(isProse) }))
    .filter(({ prose }) => prose.length > 0);

  function borrowed(abstract: string): string[] {
    const others = donors.filter((donor) => donor.abstract !== abstract);
    if (others.length === 0) {
      throw new Problem(
        'Off-topic sentences need another paper; add one, or have a model write them.',
      );
    }
    return Array.from({ length: INSERTED }, () => {
      const { prose } = others[below(others.length)];
      return prose[below(prose.length)];
    });
  }

  const rows: TrainingRow[] = [];
  for (const [done, one] of all.entries()) {
    signal?.throwIfAborted();
    onProgress?.({ label: 'Inserting sentences', done, total: all.length, unit: 'paragraphs' });
    const { paper, title, abstract, features } = one;
    const row = { paper, title, abstract, features, paragraph: one.sentences.join(' ') };
    const high = one.relevance > thresholds.relevance;
    if (high !== one.coherence > thresholds.coherence) continue;
    if (high) {
      rows.push({ ...row, inserted: [], inconsistent: false });
      continue;
    }

    const inserted = writer
      ? (written[row.paragraph] ?? (await writeOffTopic(writer, row.paragraph, signal)))
      : borrowed(abstract);
    if (inserted.length === 0) continue;
    if (writer) onWritten?.(row.paragraph, inserted);
    const sentences = [...one.sentences];
    for (const sentence of inserted) sentences.splice(below(sentences.length + 1), 0, sentence);
    const noisy = scoreParagraph(await embedPassage(sentences, embed), {
      abstract: await embedText(abstract, embed),
      rest: one.rest,
      model,
    });
    const paragraph = sentences.join(' ');
    rows.push({ ...row, paragraph, inserted, features: noisy.features, inconsistent: true });
  }
  const untouched = all.map(({ paper, features }) => ({ paper, features, inconsistent: false }));
  return { thresholds, rows, untouched };
}
