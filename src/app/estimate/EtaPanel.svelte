<!-- The chart of η, with the controls and the checks that belong to it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import type { ChoiceRange } from '../../estimate/diagnostics/range.ts';
  import { placeboFault } from '../../estimate/placebo.ts';
  import { isEta } from '../../estimate/result.ts';
  import { etaSettings } from '../../estimate/settings.ts';
  import { ETA_TITLE, etaFigure } from '../../report/figures/estimate/figures.ts';
  import type { Stacking } from '../../report/figures/estimate/layers.ts';
  import { formatCounted, formatShare } from '../../text/format.ts';
  import Choice from '../controls/Choice.svelte';
  import Kept from '../layout/Kept.svelte';
  import Notice from '../layout/Notice.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import BoundsControls from './BoundsControls.svelte';
  import EtaChecks from './diagnostics/EtaChecks.svelte';
  import EstimateFigure from './EstimateFigure.svelte';
  import type { EstimateRequest, LiveEstimate } from './live-estimate.svelte.ts';
  import ProfileControls from './ProfileControls.svelte';

  interface Props {
    corpus: CorpusEntry;
    live: LiveEstimate;
    /**
     * Whether this η is also the headline's estimate. Its warnings and checks are then shown below
     * the headline.
     */
    isHeadline: boolean;
    view: { stack: Stacking; allYears: boolean; range: ChoiceRange | null };
    pin: EstimateRequest | null;
    pending: boolean;
    /** The controls that apply to both charts. They are shown here if there is no other chart. */
    shared: Snippet | null;
  }

  let { corpus, live, isHeadline, view, pin, pending, shared }: Props = $props();

  let isChecked = $state(false);

  const settings = $derived(workspace.settings);
  // Derived on its own, so that a change of the word set does not redraw the previous estimate.
  const method = $derived(settings.method);
  const warnings = $derived(live.estimate?.warnings ?? []);
  const placebo = $derived(live.estimate?.placebo);
  const STACKS = { model: 'By model', family: 'By family', profile: 'By prompt', total: 'Total' };
</script>

<section class="stack" aria-label={ETA_TITLE}>
  <EstimateFigure
    title={ETA_TITLE}
    {corpus}
    {live}
    pin={pin && { ...pin, settings: etaSettings(pin.settings) }}
    {pending}
    {isHeadline}
    figureOf={(estimate, { settings: own }, pinned) =>
      isEta(estimate)
        ? etaFigure(
            estimate,
            { ...own, method },
            workspace.profilesOf(estimate.profiles, own.field),
            { ...view, pinned },
          )
        : null}
  >
    {#snippet actions()}
      {@render shared?.()}
      <Choice
        label="Form of η"
        hideLabel
        options={{ paper: 'The paper’s', calibrated: 'Calibrated' }}
        value={settings.eta}
        onchange={(eta) => route.set({ eta })}
      />
      <select
        aria-label="Layers of η"
        value={view.stack}
        onchange={(event) => route.set({ stack: event.currentTarget.value })}
      >
        {#each Object.entries(STACKS) as [value, label] (value)}<option {value}>
            {label}
          </option>{/each}
      </select>
    {/snippet}
  </EstimateFigure>

  {#if !isHeadline && placebo && placeboFault(placebo)}
    <Notice tone="caution">
      η reads {formatShare(placebo.llm)} on text from before ChatGPT, so it is rough for this corpus.
    </Notice>
  {/if}

  <div>
    <ProfileControls settings={etaSettings(settings)} />
    <BoundsControls {settings} />
    {#if !isHeadline && live.estimate}
      <RailSection
        title="How firm is η?"
        status={warnings.length > 0 ? formatCounted(warnings.length, 'caution') : ''}
        bind:open={isChecked}
      >
        <Kept shown={isChecked}><EtaChecks {live} /></Kept>
      </RailSection>
    {/if}
  </div>
</section>

<style>
  section {
    grid-row: span 2;
    align-content: start;
    gap: 0.4rem;
  }

  select {
    width: auto;
    padding-block: 0.25rem;
    font-size: 0.82rem;
  }
</style>
