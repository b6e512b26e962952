import { distributionOf } from '../estimate/methods/abstracts/distribution.ts';
import { estimateAbstracts } from '../estimate/methods/abstracts/estimate.ts';
import type { AbstractsFit } from '../estimate/methods/abstracts/estimator.ts';
import type { ScoreDistribution } from '../estimate/result.ts';
import type { Settings } from '../estimate/settings.ts';
import { headlineFit } from '../estimate/headline.ts';
import type { WorkOptions } from '../progress.ts';
import { background } from './background.ts';
import { prepareEstimate } from './estimates.ts';
import type { Library } from './library.ts';

/** The scores of the period with this label, or else of the headline, beside the baseline's. */
export async function scoreDistribution(
  library: Library,
  corpus: string,
  settings: Settings,
  period?: string,
  work: WorkOptions = {},
): Promise<ScoreDistribution> {
  const input = await prepareEstimate(library, corpus, { ...settings, method: 'abstracts' });
  const { estimate, fits } = await background(work.signal)(estimateAbstracts(input, false));
  const fit = fits.periods.find(({ label, tail }) => label === period && tail);
  return distributionOf(
    fits.reader,
    ((fit ?? headlineFit(fits, estimate)) as AbstractsFit).cohorts,
  );
}
