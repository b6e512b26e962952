import type { CorpusEntry } from '../../counts/catalogue.ts';
import { describeShift } from '../../estimate/dates.ts';
import { describeTexts } from '../../report/wording/headline.ts';
import { describeBaseline, describeWords, fixesMix } from '../../report/wording/settings.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import type { Estimate } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import type { FigureSource } from '../charts/figure-source.ts';
import { workspace } from '../state/workspace.svelte.ts';

export const baselineCorpusOf = ({ baselineCorpus }: Settings): CorpusEntry | undefined =>
  workspace.find(baselineCorpus);

export const SHARE_CAUTION = 'Shares show resemblance, not authorship.';

/** What a figure of an estimate must say when it stands alone. */
export function estimateSource(
  corpus: CorpusEntry,
  settings: Settings,
  estimate: Estimate,
): FigureSource {
  const baseline = describeBaseline(estimate, baselineCorpusOf(settings)?.name);
  const mix = fixesMix(settings) ? ', at the baseline’s mix of groups' : '';
  const moved = settings.shift ? `, with dates moved ${describeShift(settings.shift)}` : '';
  return {
    subject: `Of ${describeTexts(corpus.name, settings)}${mix}${moved}; ${describeWords(settings)}. The ${methodOf(settings).name}, against ${baseline}. ${SHARE_CAUTION}`,
    credit: corpus.credit,
  };
}
