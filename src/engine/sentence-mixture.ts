import { MONTHS_IN, parseMonths, periodOf, UNDATED, type Period } from '../calendar/periods.ts';
import type { Source } from '../corpus/read/source.ts';
import type { Slice } from '../counts/timeline.ts';
import { ScoredSentences, type LiangEstimate, type LiangModel } from '../estimate/liang.ts';
import { Problem } from '../problem.ts';
import type { WorkOptions } from '../progress.ts';
import { splitSentences } from '../text/sentences.ts';
import { readCorpusTexts, type TextFile } from './corpus-texts.ts';

export interface SentenceRequest extends Slice {
  raw: boolean;
  /** The openings and endings that the import removed. */
  drop?: string[];
  screen?: boolean;
  /** The corpus's groups. Any further one was pooled as "other" when it was counted. */
  knownGroups: string[];
  seed: number;
}

export interface SentencePeriod extends Period, LiangEstimate {
  sentences: number;
}

export interface SentenceMixture {
  periods: SentencePeriod[];
  /** In the files, whatever their group. */
  documents: number;
  /** Left out because their dates are too coarse for the period size. */
  tooCoarse: number;
}

/** Liang et al.'s estimate for each period, in one pass over the texts. */
export async function estimateSentences(
  files: TextFile<Source>[],
  model: LiangModel,
  { field, groups, by, raw, drop, screen, knownGroups, seed }: SentenceRequest,
  { signal, onProgress }: WorkOptions = {},
): Promise<SentenceMixture> {
  const known = new Set(knownGroups);
  const tallies = new Map<string, { period: Period; scored: ScoredSentences; texts: number }>();
  let [documents, tooCoarse] = [0, 0];

  for await (const batch of readCorpusTexts(files, { raw, drop, screen })) {
    documents += batch.documents.length;
    for (const document of batch.documents) {
      const group = known.has(document.group) ? document.group : 'other';
      if (groups.length > 0 && !groups.includes(group)) continue;
      const sentences = splitSentences(document[field]);
      if (sentences.length === 0) continue;

      const months = parseMonths(document.period);
      if (months && months.last - months.first >= MONTHS_IN[by]) {
        tooCoarse++;
        continue;
      }
      const period = months ? periodOf(months.first, by) : UNDATED;
      const tally = tallies.get(period.label) ?? {
        period,
        scored: new ScoredSentences(model),
        texts: 0,
      };
      tallies.set(period.label, tally);
      tally.texts++;
      for (const sentence of sentences) tally.scored.add(sentence);
    }
    signal?.throwIfAborted();
    onProgress?.({ label: 'Reading the sentences', done: batch.done, total: 1 });
  }

  if (tallies.size > 1 || tooCoarse > 0) {
    tooCoarse += tallies.get(UNDATED.label)?.texts ?? 0;
    tallies.delete(UNDATED.label);
  }
  if (tallies.size === 0) {
    throw new Problem(
      tooCoarse > 0
        ? 'These texts are dated by year only; choose yearly periods.'
        : `These files have no usable ${field}s in the chosen groups; pick other files or groups.`,
    );
  }

  const periods = [...tallies.values()]
    .sort((a, b) => a.period.first - b.period.first)
    .map(({ period, scored }, t) => {
      onProgress?.({ label: 'Resampling', done: t, total: tallies.size });
      return { ...period, ...scored.estimate(seed), sentences: scored.sentences };
    });
  return { periods, documents, tooCoarse };
}
