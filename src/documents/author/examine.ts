import type { Evidence } from '../detector.ts';
import type { StyleScorer } from '../detectors/style/style-score.ts';
import { splitAt, type Author, type AuthorPaper } from './authors.ts';
import { expectedScore } from './calibrated.ts';
import { baselineOf, lawSteps, type LawSteps } from './law.ts';
import type { StyleVector } from './style-vector.ts';
import type { Shrinkage } from './weights.ts';

type PaperDetails = Omit<AuthorPaper, 'text'>;

export interface EarlierPaper extends PaperDetails {
  /** From the paper before it; the first has none. */
  change: number | null;
  score: number;
}

export interface LaterPaper extends PaperDetails, LawSteps {
  /** The calibrated score, and the terms behind it. */
  score: number;
  terms: Evidence[];
  llmSide: 'version' | 'profiles';
}

/** An author's scores, before any threshold. */
export interface Examination {
  author: string;
  spellings: string[];
  average: number;
  deviation: number;
  earlier: EarlierPaper[];
  later: LaterPaper[];
}

export interface Examiner {
  style: StyleVector;
  scorer: StyleScorer;
  shrinkage: Shrinkage;
  cutOff: string;
  papers: number;
  /** The LLM version of a paper, where there is one. */
  versionOf(work: AuthorPaper): Promise<string | undefined>;
  onPaper?(): void;
}

const listed = ({ index, id, title, date, coauthors, spelling }: AuthorPaper) => ({
  index,
  id,
  title,
  date,
  coauthors,
  spelling,
});

/** Give it an author without a `whyNotExaminable`. */
export async function examine(author: Author, examiner: Examiner): Promise<Examination> {
  const { style, scorer, shrinkage, cutOff, papers } = examiner;
  const works = splitAt(author, cutOff);
  const history = works.earlier.slice(-papers);
  const baseline = await baselineOf(
    history.map(({ text }) => text),
    style,
  );
  const scores = history.map(({ text }) => scorer(text).score);
  const expected = expectedScore(scores, shrinkage);

  const later: LaterPaper[] = [];
  for (const work of works.later) {
    const version = await examiner.versionOf(work);
    const { score, evidence } = scorer(work.text);
    later.push({
      ...listed(work),
      ...(await lawSteps(baseline, style, work.text, version)),
      score: score - expected,
      terms: evidence,
      llmSide: version ? 'version' : 'profiles',
    });
    examiner.onPaper?.();
  }

  return {
    author: author.name,
    spellings: author.spellings,
    average: baseline.average,
    deviation: baseline.deviation,
    earlier: history.map((work, p) => ({
      ...listed(work),
      change: p === 0 ? null : baseline.changes[p - 1],
      score: scores[p] - expected,
    })),
    later,
  };
}
