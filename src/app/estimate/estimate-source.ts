import type { CorpusEntry } from '../../counts/catalogue.ts';
import { describeShift } from '../../estimate/dates.ts';
import { describeTexts } from '../../report/wording/headline.ts';
import { describeBaseline, fixesMix, METHOD_NAMES } from '../../report/wording/settings.ts';
import type { Settings } from '../../estimate/settings.ts';
import type { FigureSource } from '../charts/figure-source.ts';
import { workspace } from '../state/workspace.svelte.ts';

export const baselineCorpusOf = ({ baselineCorpus }: Settings): CorpusEntry | undefined =>
  workspace.corpora.find(({ id }) => id === baselineCorpus);

/** What a figure of an estimate must say when it stands alone. */
export function estimateSource(corpus: CorpusEntry, settings: Settings): FigureSource {
  const baseline = describeBaseline(settings, baselineCorpusOf(settings)?.name);
  const mix = fixesMix(settings) ? ', at the baseline’s mix of groups' : '';
  const moved = settings.shift ? `, with dates moved ${describeShift(settings.shift)}` : '';
  return {
    subject: `${describeTexts(corpus.name, settings)}${mix}${moved}. The ${METHOD_NAMES[settings.method]}, against ${baseline}. Shares show resemblance, not authorship.`,
    credit: corpus.credit,
  };
}
