<script lang="ts">
  import {
    hasSeveralModels,
    modelsFinding,
    QUESTIONS,
    rangeFinding,
    sizeFinding,
    suitabilityFinding,
  } from '../../../report/wording/findings.ts';
  import type { ChoiceRange } from '../../../estimate/diagnostics/range.ts';
  import { longerPeriod } from '../../../estimate/diagnostics/size.ts';
  import type { Estimate } from '../../../estimate/result.ts';
  import { analysis } from '../../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../../state/create-query.svelte.ts';
  import { route } from '../../state/route.svelte.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import type { EstimateRequest } from '../live-estimate.svelte.ts';
  import Check from './Check.svelte';
  import DrivingWords from './DrivingWords.svelte';
  import MixCheck from './MixCheck.svelte';

  interface Props {
    estimate: Estimate;
    request: EstimateRequest;
    range: ChoiceRange | null;
  }

  let { estimate, request, range }: Props = $props();
  const { corpus, settings } = $derived(request);

  const check = createQuery(
    () => ({ corpus, settings }),
    ({ corpus, settings }, work) => analysis.checkSizeAndReleases(corpus, settings, work),
    WHEN_STILL,
  );
  const suitability = $derived(suitabilityFinding(estimate));
  const size = $derived(check.current && sizeFinding(check.current.size, estimate));
  const suitable = $derived(check.current?.size && longerPeriod(check.current.size));

  const models = $derived(
    check.current && hasSeveralModels(estimate)
      ? modelsFinding(estimate, check.current.releases)
      : null,
  );
  const groups = $derived(workspace.find(corpus)?.groups.length ?? 0);
  const hasMix = $derived(
    settings.fixedMix || ((settings.groups.length || groups) > 1 && estimate.headline.first >= 0),
  );
</script>

<div class="checks">
  <Check question={suitability.question} finding={suitability} />
  <Check question={QUESTIONS.range} finding={range && rangeFinding(range, estimate.headline)} />
  {#if hasSeveralModels(estimate)}<Check
      question={QUESTIONS.models}
      finding={models}
      problem={check.problem}
    />{/if}
  <Check question={QUESTIONS.size} finding={size} problem={check.problem}>
    {#if suitable}
      <button onclick={() => route.set({ by: suitable })}>Show {suitable}s</button>
    {/if}
  </Check>
  {#if hasMix}<MixCheck headline={estimate.headline} {corpus} {settings} />{/if}
</div>
<DrivingWords {estimate} {corpus} {settings} />

<style>
  .checks {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 2rem;
    margin-bottom: 0.25rem;
  }

  .checks > :global(*) {
    flex: 1 1 17rem;
  }
</style>
