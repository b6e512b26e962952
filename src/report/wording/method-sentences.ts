import { describeRange, parseMonths, parseRange, type MonthRange } from '../../calendar/periods.ts';
import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import { NO_CLEANING, type CorpusProvenance } from '../../counts/provenance.ts';
import { sum } from '../../math/vectors.ts';
import { formatCounted, formatList, formatShare } from '../../text/format.ts';
import { citableShare, isBorrowed } from '../../estimate/cautions.ts';
import { dateSentence } from '../../estimate/dates.ts';
import { describePeriod } from './findings.ts';
import type { ChoiceRange } from '../../estimate/diagnostics/range.ts';
import type { Estimate } from '../../estimate/result.ts';
import type { Method, Settings } from '../../estimate/settings.ts';
import { booksTop } from '../../estimate/word-set.ts';
import { abstractsMethod, poolingSentence } from './abstracts-words.ts';
import { describeTexts } from './headline.ts';
import {
  describeBaseline,
  describeBounds,
  describeWordList,
  fixesMix,
  holdsBeforeRelease,
} from './settings.ts';

/** One estimate, with all that its report says of it. */
export interface Subject {
  corpus: CorpusProvenance;
  /** The name of the baseline's corpus, where that is another one. */
  baselineCorpus?: string;
  settings: Settings;
  profiles: ProfileInfo[];
  estimate: Estimate;
  range: ChoiceRange;
  /** Etascope's. */
  version: string;
}

/** A longer list of excluded words is left to the table of settings. */
const MOST_NAMED = 20;

const FITTING: Record<Exclude<Method, 'abstracts'>, string> = {
  calibrated:
    "We fitted it with Etascope's calibrated estimator, which weighs words by their noise and is cross-fitted over folds of each profile. The 95% profile-likelihood intervals cover sampling, the baseline, the profiles' own samples and misfit, and are conditional on the selected profiles.",
  paper:
    'We fitted it as in that paper, by constrained least squares on the ratios of observed to expected frequency. This gives no interval.',
};

function wordSentence(settings: Settings, estimate: Estimate): string {
  const { method, minCount, exclude } = settings;
  const where =
    method === 'paper' ? 'in the human texts of every profile' : 'in the profiles together';
  const named =
    exclude.length > MOST_NAMED
      ? formatCounted(exclude.length, 'listed word')
      : formatList(exclude.map((word) => `“${word}”`));
  return `Of ${describeWordList(settings)}, we kept ${method === 'abstracts' ? "Etascope's style words" : 'those'} that occur at least ${formatCounted(minCount, 'time')} ${where}${named && ` and excluded ${named}`}, which left ${formatCounted(estimate.words, 'word')}.`;
}

function holdSentence(profiles: ProfileInfo[]): string {
  const undated = profiles.filter(({ released }) => !parseMonths(released ?? ''));
  if (undated.length === 0) return 'Each model was held at 0 before its release.';
  const models = formatList([...new Set(undated.map(({ model }) => model))]);
  const others = undated.length < profiles.length ? '; each other model, before its own' : '';
  return `For lack of a release date, ${models} could be held at 0 only before ChatGPT's release${others}.`;
}

/** Empty where the file does not say, or its parts were cleaned in different ways. */
export function cleaningSentence({ cleaning = '', dropped }: Subject['corpus']): string {
  if (cleaning === NO_CLEANING) return 'The texts were counted without cleaning or de-duplication.';
  if (!cleaning.startsWith('standard') || cleaning.includes(NO_CLEANING)) return '';
  const passages = dropped?.split('\n').filter(Boolean).length ?? 0;
  const ours = `, and ${formatCounted(passages, 'recurring passage')} that we chose`;
  return `Before counting, Etascope removed publishers' boilerplate, markup and duplicates${passages > 0 ? ours : ''}.`;
}

/** The method, its words and its limits on the shares. */
export function fittingSentences(settings: Settings, estimate: Estimate, profiles: ProfileInfo[]) {
  const { method } = settings;
  const bounds = describeBounds(settings);
  const selected = `${formatCounted(estimate.profiles.length, 'profile')} of how a model edits text (${formatList(estimate.profiles)})`;
  return [
    method === 'abstracts'
      ? abstractsMethod(selected)
      : `Each period's word frequencies were modelled, after Geng et al. (2026), as a mixture of human text and ${selected}. ${FITTING[method]}`,
    wordSentence(settings, estimate),
    bounds && `Shares were bounded: ${bounds}.`,
    holdsBeforeRelease(settings) && holdSentence(profiles),
    fixesMix(settings) && 'Groups were weighted in every period as they are in the baseline.',
  ];
}

export function baselineSentence(
  settings: Settings,
  baselineName?: string,
  owner = "the corpus's",
) {
  const source = describeBaseline(settings, baselineName).replace(/^its own/, `${owner} own`);
  return `The ${settings.method === 'abstracts' ? 'scores' : 'frequencies'} expected without LLMs came from ${source}.`;
}

export const NO_PLACEBO =
  'No placebo check was possible, for lack of enough text from before ChatGPT.';

/** Which text the placebo read, and all in which its settings depart from the estimate's. */
export function placeboSetting(settings: Settings, placebo: MonthRange): string {
  const baseline = isBorrowed(settings) ? null : parseRange(settings.baseline);
  const changes = [
    baseline &&
      baseline.last >= placebo.first &&
      `the baseline fitted again on the text before ${describeRange({ ...placebo, last: placebo.first })}`,
    describeBounds(settings) && 'the bounds lifted',
    holdsBeforeRelease(settings) && 'no model held at 0',
  ].filter((change) => typeof change === 'string' && change !== '') as string[];
  const how = changes.length > 0 ? `, with ${formatList(changes)}` : '';
  return `the text of ${describeRange(placebo)}, from before ChatGPT${how}`;
}

export const closingSentence = ({ method }: Settings): string =>
  `The share measures resemblance to ${method === 'abstracts' ? 'LLM style' : 'these profiles'} in aggregate, and says nothing about any one document.`;

/** A paragraph for a paper's methods section. It states every setting that bears on the numbers. */
export function methodsParagraph(subject: Subject): string {
  const { corpus, baselineCorpus, settings, estimate, profiles, range, version } = subject;
  const { periods, placebo, headline } = estimate;
  const documents = sum(periods.map((period) => period.documents));

  return [
    `We estimated the share of ${settings.method === 'abstracts' ? 'abstracts' : 'words'} in LLM style in ${describeTexts(corpus.name, settings)} (${formatCounted(documents, 'document')}), by ${settings.by}, with Etascope ${version}.`,
    cleaningSentence(corpus),
    periods[0].first >= 0 && dateSentence(corpus, settings.shift),
    ...fittingSentences(settings, estimate, profiles),
    poolingSentence(estimate),
    baselineSentence(settings, baselineCorpus),
    isBorrowed(settings) &&
      'As this baseline is borrowed, a difference in field may bias the level.',
    placebo
      ? `As a placebo check, we read ${placeboSetting(settings, placebo)}. It gave ${formatShare(placebo.llm, 1)}, where the truth is 0.`
      : NO_PLACEBO,
    range.choices.length > 1 &&
      citableShare(headline, settings) !== null &&
      `Over ${range.choices.length} choices of word set and profiles, the estimate for ${describePeriod(headline)} ran from ${formatShare(range.headline.low)} to ${formatShare(range.headline.high)}.`,
    headline.nearCeiling &&
      `The estimate for ${describePeriod(headline)} is at or near the ceiling of the scale.`,
    closingSentence(settings),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The works that the paragraph rests on. The data's own credits stand with its provenance. */
export function citations({ settings, version }: Pick<Subject, 'settings' | 'version'>): string[] {
  return [
    `Etascope, version ${version}. Software under the MIT licence.`,
    'Geng, M., Dong, Y. and Poibeau, T. (2026). Beyond Via: Analysis and Estimation of the Impact of Large Language Models in Academic Papers. arXiv:2603.25638.',
    booksTop(settings.words) !== null &&
      'Norvig, P. English Letter Frequency Counts: Mayzner Revisited. Word ranks counted from Google Books Ngram.',
    settings.words === 'stopwords' && 'Natural Language Toolkit (NLTK). English stopword list.',
  ].filter((citation) => typeof citation === 'string');
}
