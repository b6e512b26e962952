import type { PeriodSize } from '../../calendar/periods.ts';
import type { Method } from '../../estimate/methods/descriptions.ts';
import type { Settings } from '../../estimate/settings.ts';
import type { Input } from '../../platform/platform.ts';
import { Problem } from '../../problem.ts';
import type { ImportFile, ImportRequest } from '../../engine/inputs.ts';

/** The fields are the flags of `etascope estimate`. Those for columns apply to files of texts. */
export interface EstimateRequest extends Omit<ImportRequest, 'files'> {
  /** The id of a bundled corpus, a frequency file, or any files that `count` reads. */
  corpus: ImportFile | ImportFile[];
  /** Profile files, in place of the bundled one. The name "bundled" keeps that one among them. */
  profiles?: Input[];
  /** The profiles to use, as "MODEL/PROMPT". With own profile files, the default is all of them. */
  only?: string[];
  /** The default is "abstracts" wherever the corpus has records, else "calibrated". */
  method?: Method;
  /** "books:N", "stopwords", "all", the words themselves, or a file of words. */
  words?: Input | string[];
  /** How often a word must occur in the profiles. */
  minCount?: number;
  /** FROM:TO, such as "2015-01:2021-12", or "reference". */
  baseline?: string;
  /** Another corpus, whose trend stands in for this one's in η. */
  baselineCorpus?: Input;
  /** The default is the shortest period that the corpus can carry, or "year" in a comparison. */
  by?: PeriodSize;
  /** @deprecated It has no effect: the defaults always suit the corpus. */
  autoView?: boolean;
  /** Any of the app's settings. The other fields override them. */
  settings?: Partial<Settings>;
  /** Add checks of the headline share. */
  diagnostics?: boolean;
  /** Add the estimators of Kobak et al. and Liang et al. */
  opinions?: boolean;
  /** Months to add to every date. */
  shift?: number;
  /** FROM:TO, such as "2018:2026". Texts with other dates are left out. */
  years?: string;
  /** Keep only the abstracts with these values of a column, such as `{type: ['article']}`. */
  keep?: Record<string, string[]>;
  /** Add the result as CSV text. */
  csv?: boolean;
  /** Add a report as the text of an HTML file. */
  report?: boolean;

  /** Compare the corpus's groups. */
  byGroup?: boolean;
  /** Compare the values of a column that the import kept. */
  byColumn?: string;
  /** Compare the corpora with each other, where they would be counted as one. */
  byCorpus?: boolean;
  /** The groups or values to compare. The default is all, or the largest 50. */
  compare?: string[];
  /** A column, or "group", whose mix is to be the same in all that is compared. */
  hold?: string;
  /** Months to add to the dates of some of what is compared, by name. */
  shifts?: Record<string, number>;
  /** The period that the answer is about, such as "2024", or years that are read together: "2024:2026". */
  period?: string;
  /** Set each against all the other abstracts, or against each other. The default is pairs for two to four. */
  against?: 'rest' | 'pairs';
  /** New names for values or corpora. Values that get the same name are merged. */
  rename?: Record<string, string>;
}

/** A request whose result has `groups` and `differences`. */
export type StudyRequest = EstimateRequest &
  ({ byGroup: true } | { byColumn: string } | { byCorpus: true });

/** @throws A Problem, if the request's ways of comparing contradict each other. */
export function isComparison(request: EstimateRequest): boolean {
  const { byGroup, byColumn, byCorpus, compare, hold, shifts = {}, period } = request;
  const ways = [byGroup, byColumn !== undefined, byCorpus].filter(Boolean).length;
  if (ways > 1) throw new Problem('Give only one of --by-group, --by-column and --by-corpus.');
  if (!byGroup && byColumn === undefined && (compare || hold !== undefined)) {
    throw new Problem('--compare and --hold need --by-group or --by-column; add one.');
  }
  if (compare?.length === 0) throw new Problem('Nothing is named to compare; name two or more.');
  if (ways === 0 && (Object.keys(shifts).length > 0 || period !== undefined)) {
    throw new Problem(
      '--period and --shift NAME=MONTHS are for comparisons; add --by-group, or limit one estimate with --years.',
    );
  }
  if (ways === 0 && (request.against || Object.keys(request.rename ?? {}).length > 0)) {
    throw new Problem('--against and --rename are for comparisons; add --by-group.');
  }
  if (![undefined, 'rest', 'pairs'].includes(request.against)) {
    throw new Problem(`--against cannot be "${request.against}"; use rest or pairs.`);
  }
  return ways === 1;
}
