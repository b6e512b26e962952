<script lang="ts">
  import {
    METHOD_NAMES,
    methodOf,
    METHODS,
    type Method,
  } from '../../estimate/methods/descriptions.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import type { KnownMixtures } from '../../estimate/validate/known-mixtures.ts';
  import { median } from '../../math/vectors.ts';
  import { formatCount } from '../../text/format.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Figure from '../charts/Figure.svelte';
  import Notice from '../layout/Notice.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery } from '../state/create-query.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { mixtureChart } from './mixture-chart.ts';
  import {
    METHOD_STYLES,
    MISSED,
    SCORE_COLUMNS,
    scoreCells,
    TRIAL_COLUMNS,
    trialCells,
  } from './scores.ts';
  import Working from './Working.svelte';

  let { settings, mixturesOf }: { settings: Settings; mixturesOf?: string } = $props();

  const source = $derived(settings.profiles.find((id) => id === mixturesOf));
  const test = createQuery(
    // No corpus is involved, so its settings must not restart the test.
    () => ({
      ...settings,
      groups: [],
      by: 'month' as const,
      baseline: '',
      baselineCorpus: undefined,
      fixedMix: false,
    }),
    (settings, work) => analysis.knownMixtures(settings, work),
  );

  function shown(results: KnownMixtures, method: Method) {
    const trials = results[method];
    return typeof trials === 'string'
      ? []
      : trials.filter((trial) => !source || trial.source === source);
  }
</script>

<section class="stack" aria-label="Known mixtures">
  <h2>Does it find a share that is known?</h2>
  <p>
    Each profile’s texts are split in two. One half trains the method, or gives it its baseline.
    Originals and rewrites from the other half are mixed in known shares, and then the halves swap.
    The share of abstracts is read with the profile’s whole source left out of its training.
  </p>
  <div class="row">
    <label class="row">
      Texts from
      <select
        value={source ?? ''}
        onchange={(event) => route.set({ mixturesOf: event.currentTarget.value || undefined })}
      >
        <option value="">every selected profile</option>
        {#each settings.profiles as id (id)}<option>{id}</option>{/each}
      </select>
    </label>
    <button onclick={() => route.set({ seed: settings.seed + 1 })}>Draw again</button>
    <span class="note">Seed {settings.seed}</span>
  </div>

  <Working on={test} label="Mixing held-out texts…">
    {#snippet children(results, request)}
      {const sizes = $derived(shown(results, request.method).map(({ documents }) => documents))}
      <div class="side-by-side">
        {#each METHOD_NAMES as method (method)}
          {const { label } = $derived(METHOD_STYLES[method])}
          {const trials = $derived(shown(results, method))}
          {#if typeof results[method] === 'string'}
            <div><Notice tone="caution">{label}: {results[method]}</Notice></div>
          {:else}
            <Figure
              title="{label}: estimated against true share"
              legend={[
                { label: 'Truth', colour: 'var(--ink)', dashed: true },
                ...(METHODS[method].hasIntervals
                  ? [{ ...METHOD_STYLES[method], label: '95% interval' }, MISSED]
                  : []),
              ]}
              caption="Each dot is a mixture of held-out originals and rewrites."
              chart={(width) => mixtureChart(trials, method, width)}
              table={() => ({
                columns: [{ label: 'Texts from' }, ...TRIAL_COLUMNS],
                rows: trials.map((trial) => [trial.source, ...trialCells(trial)]),
              })}
            />
          {/if}
        {/each}
      </div>
      <DataTable
        label="Errors on known mixtures"
        table={{
          columns: [{ label: 'Method' }, ...SCORE_COLUMNS],
          rows: METHOD_NAMES.map((method) => [
            METHOD_STYLES[method].label,
            ...scoreCells(shown(results, method)),
          ]),
        }}
      />
      <p class="note">
        <b>What this shows:</b> whether these words recover a share when the model has a profile and
        the baseline is from the right field. Each mixture is compared with the training originals
        of its own profile, and under η all selected profiles compete to explain it.
        {#if methodOf(request).needsRecords}
          The share of abstracts errs low where edits are so light that they hardly change the
          style. Own profiles keep no single texts, so only bundled ones are mixed for it.
        {:else if request.profiles.length > 1}
          A mixture holds one profile’s rewrites, which is a hard case: a light editor taken for a
          heavy one reads too low, and the reverse too high. Choose a profile under “Texts from” to
          see which way it errs.
        {/if}
      </p>
      <p class="note">
        <b>What it cannot show:</b> the error from changing topics, from a model without a profile,
        or from authors who edit a model’s text. Your corpus plays no part.
        {#if sizes.length > 0}A typical mixture has only {formatCount(median(sizes))} texts.{/if}
        Mixtures share texts and so err together: draw again to see how much the figures move.
      </p>
    {/snippet}
  </Working>
</section>
