<script lang="ts">
  import { untrack } from 'svelte';
  import { DEFAULT_LANGUAGE_MODEL } from '../../../documents/detectors/log-rank-ratio.ts';
  import {
    DETECTOR_KINDS,
    type DetectorKind,
    type DetectorSpec,
  } from '../../../documents/detectors/specs.ts';
  import type { ModelSource } from '../../../inference/onnx/model-source.ts';
  import Choice from '../../controls/Choice.svelte';
  import ModelPicker from '../../neural/ModelPicker.svelte';
  import PairsLoader from '../../pairs/PairsLoader.svelte';
  import { loadedPairs } from '../../state/loaded-pairs.svelte.ts';

  /** The ticked detectors that are ready. Bind it to `$state.raw`, and it can go to a worker as it is. */
  let { value = $bindable() }: { value: DetectorSpec[] } = $props();

  const KINDS = Object.keys(DETECTOR_KINDS) as DetectorKind[];
  const first = untrack(() => value);

  let ticked = $state(
    Object.fromEntries(
      KINDS.map((kind) => [
        kind,
        first.length > 0 ? first.some((spec) => spec.kind === kind) : kind === 'etascope',
      ]),
    ),
  );
  let prelude = $state<'madeUp' | 'pairs'>(
    first.some((spec) => spec.kind === 'zippy' && spec.pairs) ? 'pairs' : 'madeUp',
  );
  let languageModel = $state.raw<ModelSource | null>(
    first.find((spec) => spec.kind === 'lrr')?.model ?? null,
  );
  const firstClassifier = first.find((spec) => spec.kind === 'classifier');
  let classifier = $state.raw<ModelSource | null>(firstClassifier?.model ?? null);
  let label = $state(firstClassifier?.label ?? '');

  const pairs = $derived(loadedPairs.pairs.length > 0 ? loadedPairs.pairs : null);
  const specs: Record<DetectorKind, DetectorSpec | null> = $derived({
    etascope: { kind: 'etascope' },
    zippy: prelude === 'madeUp' ? { kind: 'zippy' } : pairs && { kind: 'zippy', pairs },
    lrr: languageModel && { kind: 'lrr', model: languageModel },
    llmdet: pairs && { kind: 'llmdet', pairs },
    classifier: classifier && { kind: 'classifier', model: classifier, label },
  });

  $effect(() => {
    // Without a prototype a spec stays out of Svelte's proxies, which cannot be sent to a worker.
    value = KINDS.filter((kind) => ticked[kind] && specs[kind]).map((kind) =>
      Object.assign(Object.create(null), specs[kind]),
    );
  });
</script>

<fieldset class="stack">
  <legend class="heads-fields">Detectors</legend>
  {#each KINDS as kind (kind)}
    <div>
      <label class="kind">
        <input type="checkbox" bind:checked={ticked[kind]} />
        <span>
          <b>{DETECTOR_KINDS[kind].name}</b>
          <span class="note">{DETECTOR_KINDS[kind].idea}</span>
        </span>
      </label>
      {#if ticked[kind] && kind !== 'etascope'}
        <div class="options">
          {#if kind === 'zippy'}
            <Choice
              label="Prelude"
              hideLabel
              options={{ madeUp: 'Made-up prelude', pairs: 'Prelude from my pairs' }}
              value={prelude}
              onchange={(next) => (prelude = next)}
            />
          {:else if kind === 'lrr'}
            <ModelPicker
              label="Language model"
              defaultName={DEFAULT_LANGUAGE_MODEL}
              bind:value={languageModel}
            />
          {:else if kind === 'classifier'}
            <ModelPicker label="Classifier" bind:value={classifier} />
            <label>
              Its label for machine text
              <input type="text" placeholder="Found by name if empty" bind:value={label} />
            </label>
          {/if}
          {#if !specs[kind]}
            <span class="note">
              Left out until you {kind === 'zippy' || kind === 'llmdet'
                ? 'load pairs below'
                : 'choose a model'}.
            </span>
          {/if}
        </div>
      {/if}
    </div>
  {/each}
  {#if ticked.llmdet || (ticked.zippy && prelude === 'pairs')}<PairsLoader />{/if}
</fieldset>

<style>
  fieldset {
    gap: 0.6rem;
    min-width: 0;
  }

  .kind {
    display: flex;
    gap: 0.5rem;
    align-items: baseline;
  }

  .options {
    display: grid;
    gap: 0.4rem;
    justify-items: start;
    margin: 0.3rem 0 0 1.5rem;
  }
</style>
