import type { MethodDescription } from '../description.ts';
import { PARAMETERS } from './parameters.ts';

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
  otherLeastShifts: PARAMETERS.otherLeastShifts,

  targetMargin: 0.1,
  chanceMargin: 1.7,
  // That error is mostly the drift of human style, which real groups nearly all share.
  sharedError: 0.8,

  wording: {
    shareOf: 'of',
    sequel: 'Edits so light that they leave the style as it was are not counted.',
    caveat:
      'The share counts abstracts that read as if an LLM had written or edited them, whichever model it was. It does not say who wrote any paper.',
    expected: 'scores',
    reference: 'human abstracts of many fields',
    fitting: (profiles, { leastShift = PARAMETERS.leastShift }) =>
      `Each abstract of at least ${PARAMETERS.fewestWords} words was scored on its style words, by a linear discriminant (Fisher 1936) that was trained to ignore differences between fields. Its direction came from LLM rewrites of human abstracts, from the change of style since 2024 in other corpora, and from ${profiles}. Human scores were modelled by a reference of many fields, whose level, scale and trend were updated with any early abstracts of the corpus, and for each of its groups. The share is the weight of the edited part in a mixture of human scores and of those scores raised by ${leastShift} standard deviation${leastShift === 1 ? '' : 's'} or more, fitted by penalised maximum likelihood (mixture proportion estimation; Blanchard, Lee and Scott 2010). The 95% intervals cover sampling, the human level and scale, their drift, and the least shift, but not edits that leave the score as it was.`,
    sources: [
      'Blanchard, G., Lee, G. and Scott, C. (2010). Semi-Supervised Novelty Detection. Journal of Machine Learning Research 11.',
      'Fisher, R. A. (1936). The Use of Multiple Measurements in Taxonomic Problems. Annals of Eugenics 7.',
    ],
  },
};
