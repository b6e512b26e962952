<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { etaObstacle } from '../../estimate/cautions.ts';
  import { resolveSettings } from '../../estimate/defaults.ts';
  import { methodOf } from '../../estimate/methods/descriptions.ts';
  import { isEta } from '../../estimate/result.ts';
  import { etaSettings } from '../../estimate/settings.ts';
  import { ETA_TITLE, SHARE_TITLE, shareFigure } from '../../report/figures/estimate/figures.ts';
  import { recentPeriods } from '../../report/figures/time-marks.ts';
  import { etaDifference } from '../../report/wording/headline.ts';
  import { withoutFlags } from '../../problem.ts';
  import EvidenceFold from '../evidence/EvidenceFold.svelte';
  import Answer from '../layout/Answer.svelte';
  import Fold from '../layout/Fold.svelte';
  import LoadFailure from '../layout/LoadFailure.svelte';
  import Notice from '../layout/Notice.svelte';
  import Settled from '../layout/Settled.svelte';
  import ViewLayout from '../layout/ViewLayout.svelte';
  import { followLink } from '../state/link-reading.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import Cautions from './Cautions.svelte';
  import CorpusControls from './CorpusControls.svelte';
  import Diagnostics from './diagnostics/Diagnostics.svelte';
  import EstimateFigure from './EstimateFigure.svelte';
  import EtaPanel from './EtaPanel.svelte';
  import Headline from './Headline.svelte';
  import { liveEstimate, rangeOver } from './live-estimate.svelte.ts';
  import MethodNotice from './MethodNotice.svelte';
  import OwnAbstracts from './OwnAbstracts.svelte';
  import Provenance from './Provenance.svelte';
  import PublishedFigures from './PublishedFigures.svelte';
  import ScoreFigure from './ScoreFigure.svelte';
  import { estimateViewSchema } from './view-state.ts';
  import WeightFigures from './WeightFigures.svelte';
  import WordSetControls from './WordSetControls.svelte';

  let { corpus }: { corpus: CorpusEntry } = $props();

  const settings = $derived(workspace.settings);
  const link = followLink(estimateViewSchema);
  const { opinions, stack, allYears, pin: pinned } = $derived(link());

  const hasShare = $derived(!methodOf(settings).fitsProfiles);
  const isEtaHeadline = $derived(etaDifference(settings) === '');

  // The settings that only affect η are fixed here, so that changing them does not recompute the
  // share of abstracts.
  const WITHOUT_ETA = { eta: 'paper', bounds: {}, holdBeforeRelease: false } as const;
  const answer = liveEstimate(() => ({
    corpus: corpus.id,
    settings: hasShare ? { ...settings, ...WITHOUT_ETA } : settings,
  }));
  // η waits for the headline, since both use one worker and loading η's word counts would delay it.
  const isLoading = $derived(answer.query.busy && answer.query.answered?.corpus !== corpus.id);
  const obstacle = $derived(answer.estimate && etaObstacle(answer.estimate.headline, settings));
  const beside = liveEstimate(() =>
    isEtaHeadline || isLoading || obstacle
      ? null
      : { corpus: corpus.id, settings: etaSettings(settings) },
  );
  const eta = $derived(isEtaHeadline ? answer : beside);
  const range = rangeOver(() => answer);

  const pin = $derived.by(() => {
    if (!pinned) return null;
    const situation = workspace.situationOf(pinned.corpus);
    return { corpus: pinned.corpus, settings: resolveSettings(pinned.settings, situation) };
  });
  const periods = $derived(answer.estimate?.periods ?? []);
</script>

{#snippet shared()}
  {#if recentPeriods(periods).length < periods.length}
    <label class="check">
      <input
        type="checkbox"
        checked={allYears}
        onchange={() => route.set({ allYears: !allYears || undefined })}
      />
      All years
    </label>
  {/if}
  <button onclick={() => route.set({ pin: pin ? undefined : { corpus: corpus.id, settings } })}>
    {pin ? 'Unpin' : 'Pin to compare'}
  </button>
{/snippet}

<ViewLayout>
  {#snippet rail()}
    <WordSetControls {settings} known={answer.estimate?.words} etaSize={eta.estimate?.words} />
    <CorpusControls {corpus} {settings} />
  {/snippet}

  {#if workspace.bundled.includes(corpus)}<OwnAbstracts />{/if}
  <MethodNotice />

  <div class="stack roomy">
    <Answer of={answer.query} loading="Loading the counts of {corpus.name}…">
      {#snippet children(points, request)}
        <Headline estimate={answer.estimate ?? points} {...request} />
      {/snippet}
    </Answer>

    <div class="side-by-side charts" style:--narrowest="27rem">
      {#if hasShare && answer.estimate}
        <section class="stack" aria-label={SHARE_TITLE}>
          <EstimateFigure
            title={SHARE_TITLE}
            {corpus}
            live={answer}
            pin={pin && !methodOf(pin.settings).fitsProfiles ? pin : null}
            pending={range.busy}
            actions={shared}
            figureOf={(estimate, request, pinned) =>
              isEta(estimate)
                ? null
                : shareFigure(estimate, request.settings, {
                    allYears,
                    pinned,
                    range: range.current,
                  })}
          />
          <Cautions warnings={answer.estimate.warnings} />
        </section>
      {/if}
      {#if obstacle}
        <section class="stack" aria-label={ETA_TITLE}>
          <h2 class="figure-title">{ETA_TITLE}</h2>
          <Notice>{withoutFlags(obstacle)}</Notice>
        </section>
      {:else}
        <EtaPanel
          {corpus}
          live={eta}
          isHeadline={isEtaHeadline}
          view={{ stack, allYears, range: isEtaHeadline ? range.current : null }}
          {pin}
          pending={isEtaHeadline && range.busy}
          shared={hasShare ? null : shared}
        />
      {/if}
      {#if hasShare && answer.estimate}
        <Settled value={answer.whole}>
          {#snippet children({ estimate, request })}
            {#key request.corpus}<ScoreFigure {estimate} {...request} />{/key}
          {/snippet}
        </Settled>
      {/if}
    </div>

    {#if answer.estimate}
      {#if !hasShare}<Cautions warnings={answer.estimate.warnings} />{/if}
      {#if range.problem}<Notice tone="danger">{range.problem}</Notice>{/if}
      <Settled value={answer.whole}>
        {#snippet children({ estimate, request })}
          {#if hasShare}<WeightFigures {estimate} {...request} {allYears} />{/if}
          <section class="stack" aria-label="Diagnostics">
            <h2>How firm is this number?</h2>
            <Diagnostics {estimate} {request} range={range.current} />
          </section>
        {/snippet}
      </Settled>
    {/if}
  </div>

  <EvidenceFold {corpus} />

  <Fold title="Published figures" note="What other studies found in similar fields">
    <PublishedFigures corpus={corpus.id} />
  </Fold>

  <Fold
    title="Second opinions"
    note="Two other published estimators on this corpus"
    bind:open={
      () => opinions, (open) => open !== opinions && route.set({ opinions: open || undefined })
    }
  >
    {#await import('./opinions/SecondOpinions.svelte') then { default: SecondOpinions }}
      <SecondOpinions {corpus} {settings} />
    {:catch}
      <LoadFailure />
    {/await}
  </Fold>

  <Provenance {corpus} />
</ViewLayout>

<style>
  .charts {
    grid-template-rows: auto 1fr;
  }

  button {
    padding-block: 0.25rem;
    font-size: 0.82rem;
  }
</style>
