import { formatShare } from '../../../text/format.ts';
import type { MethodDescription } from '../description.ts';
import { PARAMETERS } from './parameters.ts';

const { tail, lowestRecall } = PARAMETERS;

export const abstracts: MethodDescription = {
  title: 'Share of abstracts',
  name: 'share of abstracts',
  unit: 'abstracts',
  needsRecords: true,
  fitsProfiles: false,
  hasIntervals: true,

  defaultWords: 'books:40000',
  styleWordsOnly: true,
  countsInEveryProfile: false,
  triesEachProfile: false,

  // A borrowed baseline's error is a bias, which favours no point within the interval.
  widestIfBorrowed: null,
  targetMargin: 0.1,
  // That error is the drift of human style, which back-tests find to be nearly all shared.
  sharedError: 0.8,
  lowestRecall,

  wording: {
    shareOf: 'or more of',
    sequel: 'This is a floor: an edit that leaves an abstract human-like is not counted.',
    caveat:
      'The share counts abstracts that read as if an LLM had written or edited them, whichever model it was. It does not say who wrote any paper.',
    expected: 'scores',
    fitting: (profiles) =>
      `Each abstract was scored on its style words, with weights learnt from LLM rewrites of human abstracts, from the change of style since 2024 in other corpora, and from ${profiles}. Scores were adjusted for length and date, unless the words were so few that many abstracts had none. The share is one minus the ratio of the period's and the baseline's shares of abstracts in the baseline's lowest ${formatShare(tail)} of scores (mixture proportion estimation), and is a floor. The 95% intervals cover sampling and the drift of human style, and their upper end allows that ${formatShare(1 - lowestRecall)} of edited abstracts go unnoticed.`,
  },
};
