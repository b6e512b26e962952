import { describeRange, parseMonths } from '../../calendar/periods.ts';
import type { Source } from '../../corpus/read/source.ts';
import type { Factor } from '../../counts/abstract-records.ts';
import { documentsIn } from '../../counts/cells.ts';
import { readerFor } from '../../estimate/methods/abstracts/fit.ts';
import {
  scoresOf,
  shareBelow,
  tellingWords,
  type TellingWords,
} from '../../estimate/methods/abstracts/scale.ts';
import type { Settings } from '../../estimate/settings.ts';
import { recordFilter } from '../../estimate/study/columns.ts';
import { Problem } from '../../problem.ts';
import type { WorkOptions } from '../../progress.ts';
import { plainColumns, type TableData } from '../../text/table.ts';
import { tokenize } from '../../text/tokenize.ts';
import type { TextFile } from '../corpus-texts.ts';
import { prepareEstimate } from '../estimates.ts';
import type { Library } from '../library.ts';
import { matchTexts } from './match-texts.ts';

export interface Example extends TellingWords {
  id: string;
  title: string;
  period: string;
  group: string;
  /** As it was counted, after cleaning. */
  text: string;
  /** In standard deviations above human writing of its length, group and date. */
  score: number;
  /** The share of human abstracts that score lower. */
  shareBelow: number;
}

export interface Evidence {
  caution: string;
  /** The baseline's months. Null where there are no early years, and the bundled reference stands alone. */
  baseline: string | null;
  /** How many abstracts lie within the settings' limits. Those that the files lack are not in `scores`. */
  abstracts: number;
  /** Of the abstracts after the baseline, or of all if there are none. */
  highest: Example[];
  lowest: Example[];
  /** The highest of the baseline, which shows how high a human abstract can score. */
  highestInBaseline: Example[];
  scores: TableData;
}

const CAUTION =
  'A score is a signal, never a verdict on an abstract or its authors. Human writing can score high, and a topic, an editor or a second language can raise it. Only the share over many abstracts is an estimate.';
const EXAMPLES = 3;
const OWN_COLUMNS = ['id', 'doi', 'title', 'period', 'group'];
const SCORE_COLUMNS = ['words', 'score', 'share_below'];

type Candidate = Omit<Example, keyof TellingWords>;

/** Keeps the few candidates that lie furthest in one direction. */
class Extremes {
  readonly kept: Candidate[] = [];

  constructor(private readonly sign: 1 | -1) {}

  offer(candidate: Candidate): void {
    const { kept, sign } = this;
    const place = kept.findIndex(({ score }) => sign * candidate.score > sign * score);
    kept.splice(place < 0 ? EXAMPLES : place, 0, candidate);
    kept.splice(EXAMPLES);
  }
}

const valueAt = ({ levels, codes }: Factor, i: number) => levels[codes[i]];

/** Finds a corpus's abstracts in the files that it was counted from, and scores each. */
export async function scoreAbstracts(
  library: Library,
  corpus: string,
  given: Settings,
  files: TextFile<Source>[],
  work: WorkOptions = {},
): Promise<Evidence> {
  // Each abstract is listed, and so scored, under the date in its file.
  const settings: Settings = { ...given, method: 'abstracts', field: 'abstract', shift: 0 };
  const reader = readerFor(await prepareEstimate(library, corpus, settings));
  const set = reader.input.read;
  const belowOf = shareBelow(reader);
  const { provenance } = await library.overview(corpus);
  const { records } = set.corpus;
  const baseline = reader.lacksEarlyYears ? null : reader.baseline.span;
  const covariates = Object.entries(records.covariates);

  const rows: TableData['rows'] = [];
  const later = [new Extremes(1), new Extremes(-1)];
  const earlier = [new Extremes(1), new Extremes(-1)];
  const wanted = recordFilter(records, settings);
  for await (const batch of matchTexts(files, { records, provenance, wanted }, work)) {
    const scores = scoresOf(reader, batch.records, batch.places);
    for (const [d, { id, doi, title, abstract }] of batch.documents.entries()) {
      const [i, score] = [batch.places[d], scores[d]];
      const [period, group] = [valueAt(records.period, i), valueAt(records.group, i)];
      const shareBelow = belowOf(score);
      const columns = [id, doi, title, period, group, ...covariates.map(([, f]) => valueAt(f, i))];
      rows.push([...columns, records.length[i], score, shareBelow]);

      const isLater = !baseline || (parseMonths(period)?.first ?? Infinity) > baseline.last;
      const candidate = { id: id || doi, title, period, group, text: abstract, score, shareBelow };
      for (const extremes of isLater ? later : earlier) extremes.offer(candidate);
    }
  }
  if (rows.length === 0) {
    throw new Problem(
      `These files hold none of the abstracts of ${provenance.name}; pick the files that it was counted from, or import them again if you chose their text column yourself.`,
    );
  }

  const explained = (kept: Candidate[]) =>
    kept.map((one) => ({ ...one, ...tellingWords(reader, tokenize(one.text)) }));
  const hasLater = later[0].kept.length > 0;
  const [highest, lowest] = (hasLater ? later : earlier).map(({ kept }) => kept);
  const labels = [...OWN_COLUMNS, ...covariates.map(([name]) => name), ...SCORE_COLUMNS];
  return {
    caution: CAUTION,
    baseline: baseline && describeRange(baseline),
    abstracts: documentsIn(set.cohorts),
    highest: explained(highest),
    lowest: explained(lowest.filter((one) => !highest.includes(one))),
    highestInBaseline: explained(hasLater ? earlier[0].kept.slice(0, 1) : []),
    scores: {
      columns: plainColumns(labels).map((column, c) => ({
        ...column,
        isWhole: c === labels.length - SCORE_COLUMNS.length,
      })),
      rows,
    },
  };
}
