import type { MethodDescription } from '../description.ts';
import { eta, etaWording } from '../eta/description.ts';

export const calibrated: MethodDescription = {
  ...eta,
  title: 'Calibrated',
  name: 'calibrated method',
  hasIntervals: true,

  defaultWords: 'books:40000',
  countsInEveryProfile: false,
  triesEachProfile: true,

  widestIfBorrowed: 0.3,
  // Each group has a misfit of its own, besides the drift that they share.
  sharedError: 0.5,

  wording: etaWording(
    'The interval holds given the selected profiles.',
    "We fitted it with Etascope's calibrated estimator, which weighs words by their noise and is cross-fitted over folds of each profile. The 95% profile-likelihood intervals cover sampling, the baseline, the profiles' own samples and misfit, and are conditional on the selected profiles.",
  ),
};
