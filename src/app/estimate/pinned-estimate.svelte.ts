import { describeRange } from '../../calendar/periods.ts';
import { describeShare } from '../../estimate/cautions.ts';
import type { Estimate } from '../../estimate/result.ts';
import { describeBaseline, listSettings } from '../../report/wording/settings.ts';
import { formatFirstFew } from '../../text/format.ts';
import { analysis } from '../state/analysis.ts';
import { createQuery } from '../state/create-query.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';
import { baselineCorpusOf } from './estimate-source.ts';
import type { EstimateRequest, LiveEstimate } from './live-estimate.svelte.ts';

type Result = EstimateRequest & { estimate: Estimate };

/** A label that lists every way in which a pinned result differs from the current one. */
function pinLabel(pinned: Result, current: Result): string {
  const describe = ({ settings, estimate }: Result) =>
    new Map(listSettings(settings, describeBaseline(estimate, baselineCorpusOf(settings)?.name)));
  const [own, other] = [describe(pinned), describe(current)];

  const differences = [...new Set([...own.keys(), ...other.keys()])]
    .filter((name) => own.get(name) !== other.get(name))
    .map(
      (name) => `${name.toLowerCase()}: ${formatFirstFew((own.get(name) ?? 'none').split(', '))}`,
    );
  if (pinned.corpus !== current.corpus) differences.unshift(workspace.nameOf(pinned.corpus));

  const { headline } = pinned.estimate;
  return `Pinned: ${differences.join('; ') || 'the same settings'}. ${describeRange(headline)}: ${describeShare(headline)}`;
}

/** A result that a chart draws beside the current one. Call it while a component is being set up. */
export function pinnedEstimate(request: () => EstimateRequest | null, current: () => LiveEstimate) {
  // With its intervals, which decide which of its figures are withheld.
  const query = createQuery(request, ({ corpus, settings }, work) =>
    analysis.estimateWithIntervals(corpus, settings, work),
  );

  const shown = $derived.by(() => {
    const [estimate, asked] = [query.value, query.answered];
    const now = current();
    if (!estimate || !asked || !now.estimate || !now.query.answered) return null;

    const label = pinLabel(
      { ...asked, estimate },
      { ...now.query.answered, estimate: now.estimate },
    );
    return { label, estimate };
  });

  return {
    query,
    get shown() {
      return shown;
    },
  };
}
