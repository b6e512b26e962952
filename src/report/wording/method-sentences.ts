/** The sentences of a methods paragraph that are about one estimate. */
import { describeRange, parseMonths, type MonthRange } from '../../calendar/periods.ts';
import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import { wasScreened, NO_CLEANING, type CorpusProvenance } from '../../counts/provenance.ts';
import { isBorrowed } from '../../estimate/cautions.ts';
import type { ChoiceRange } from '../../estimate/diagnostics/range.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import type { Estimate } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import { booksTop } from '../../estimate/word-set.ts';
import { formatCounted, formatList, formatQuoted, formatShare } from '../../text/format.ts';
import { describePeriod } from './findings.ts';
import { describeBounds, describeWordList, holdsBeforeRelease } from './settings.ts';

/** A longer list of excluded words is left to the table of settings. */
const MOST_NAMED = 20;

function wordSentence(settings: Settings, estimate: Estimate): string {
  const { minCount, exclude } = settings;
  const { countsInEveryProfile, styleWordsOnly } = methodOf(settings);
  const where = countsInEveryProfile
    ? 'in the human texts of every profile'
    : 'in the profiles together';
  const named =
    exclude.length > MOST_NAMED
      ? formatCounted(exclude.length, 'listed word')
      : formatQuoted(exclude);
  return `Of ${describeWordList(settings)}, we kept ${styleWordsOnly ? "Etascope's style words" : 'those'} that occur at least ${formatCounted(minCount, 'time')} ${where}${named && ` and excluded ${named}`}, which left ${formatCounted(estimate.words, 'word')}.`;
}

function holdSentence(profiles: ProfileInfo[]): string {
  const undated = profiles.filter(({ released }) => !parseMonths(released ?? ''));
  if (undated.length === 0) return 'Each model was held at 0 before its release.';
  const models = formatList([...new Set(undated.map(({ model }) => model))]);
  const others = undated.length < profiles.length ? '; each other model, before its own' : '';
  return `For lack of a release date, ${models} could be held at 0 only before ChatGPT's release${others}.`;
}

/** Empty where the file does not say, or its parts were cleaned in different ways. */
export function cleaningSentence({ cleaning = '', dropped }: CorpusProvenance): string {
  if (cleaning === NO_CLEANING) return 'The texts were counted without cleaning or de-duplication.';
  if (!cleaning.startsWith('standard') || cleaning.includes(NO_CLEANING)) return '';
  const passages = dropped?.split('\n').filter(Boolean).length ?? 0;
  const recurring = passages > 0 ? `, and ${formatCounted(passages, 'recurring passage')}` : '';
  const screened = wasScreened(cleaning)
    ? ' It set aside stubs, damaged texts and records that are not papers.'
    : '';
  return `Before counting, Etascope removed publishers' boilerplate, markup and duplicates${recurring}.${screened}`;
}

/** The method, its words and its limits on the shares. */
export function fittingSentences(settings: Settings, estimate: Estimate, profiles: ProfileInfo[]) {
  const bounds = describeBounds(settings);
  const selected = `${formatCounted(estimate.profiles.length, 'profile')} of how a model edits text (${formatList(estimate.profiles)})`;
  return [
    methodOf(settings).wording.fitting(selected, settings),
    wordSentence(settings, estimate),
    bounds && `Shares were bounded: ${bounds}.`,
    holdsBeforeRelease(settings) && holdSentence(profiles),
  ];
}

/** Which text the placebo read, and all in which its settings depart from the estimate's. */
export function placeboSetting(
  settings: Settings,
  { baseline }: Estimate,
  placebo: MonthRange,
): string {
  const changes = [
    baseline &&
      !isBorrowed(settings) &&
      baseline.last >= placebo.first &&
      `the baseline fitted again on the text before ${describeRange({ ...placebo, last: placebo.first })}`,
    describeBounds(settings) && 'the bounds lifted',
    holdsBeforeRelease(settings) && 'no model held at 0',
  ].filter((change) => typeof change === 'string' && change !== '') as string[];
  const how = changes.length > 0 ? `, with ${formatList(changes)}` : '';
  return `the text of ${describeRange(placebo)}, from before ChatGPT${how}`;
}

export const rangeSentence = ({ headline }: Estimate, range: ChoiceRange) =>
  range.choices.length > 1 &&
  !headline.rangeOnly &&
  `Over ${range.choices.length} choices of settings, the estimate for ${describePeriod(headline)} ran from ${formatShare(range.headline.low)} to ${formatShare(range.headline.high)}.`;

/** The works that the paragraph rests on. The data's own credits stand with its provenance. */
export function citations(settings: Settings, version: string): string[] {
  return [
    `Etascope, version ${version}. Software under the MIT licence.`,
    'Geng, M., Dong, Y. and Poibeau, T. (2026). Beyond Via: Analysis and Estimation of the Impact of Large Language Models in Academic Papers. arXiv:2603.25638.',
    ...methodOf(settings).wording.sources,
    booksTop(settings.words) !== null &&
      'Norvig, P. English Letter Frequency Counts: Mayzner Revisited. Word ranks counted from Google Books Ngram.',
    settings.words === 'stopwords' && 'Natural Language Toolkit (NLTK). English stopword list.',
  ].filter((citation) => typeof citation === 'string');
}
