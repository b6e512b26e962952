<script lang="ts">
  import type { CompareRequest } from '../../../api/compare.ts';
  import type { AuthorSpec } from '../../../documents/comparison/author-detectors.ts';
  import type { TrainableDetector } from '../../../documents/comparison/plan.ts';
  import type { DetectorSpec } from '../../../documents/detectors/specs.ts';
  import { DEFAULT_ENCODER, type ModelSource } from '../../../inference/onnx/model-source.ts';
  import Choice from '../../controls/Choice.svelte';
  import ModelPicker from '../../neural/ModelPicker.svelte';
  import DetectorPicker from '../detectors/DetectorPicker.svelte';

  interface Props {
    hasHistories: boolean;
    busy: boolean;
    onstart: () => void;
  }

  let { hasHistories, busy, onstart }: Props = $props();
  let specs = $state.raw<DetectorSpec[]>([]);
  let learners = $state<TrainableDetector[]>(['llmdet']);
  let ticked = $state({ law: true, neural: false, calibrated: true });
  let encoder = $state.raw<ModelSource | null>(null);
  let aim = $state<'accuracy' | 'f1' | 'rate'>('accuracy');
  let percent = $state(3.1);
  let seed = $state(1);

  export function chosen(): Omit<CompareRequest, 'set'> {
    const author: AuthorSpec[] = [];
    if (ticked.law) author.push({ kind: 'law' });
    if (ticked.neural && encoder) author.push({ kind: 'law', encoder });
    if (ticked.calibrated) author.push({ kind: 'calibrated' });
    return {
      // The specs are copied to plain objects, so that two plans can be compared by content.
      plan: {
        specs: specs.map((spec) => ({ ...spec })),
        learners: [...learners],
        author: hasHistories ? author : [],
      },
      goal: aim === 'rate' ? percent / 100 : aim,
      seed,
    };
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    onstart();
  }
</script>

<div class="side-by-side columns">
  <DetectorPicker bind:value={specs} />

  <div class="stack">
    <fieldset>
      <legend class="heads-fields">Trained here, on a quarter of the set</legend>
      <label class="check">
        <input type="checkbox" value="zippy" bind:group={learners} /> ZipPy, with its prelude from the
        set
      </label>
      <label class="check">
        <input type="checkbox" value="llmdet" bind:group={learners} /> LLMDet, with its n-grams from the
        set
      </label>
    </fieldset>

    <fieldset>
      <legend class="heads-fields">Author style</legend>
      {#if hasHistories}
        <label class="check">
          <input type="checkbox" bind:checked={ticked.law} /> LAW, stylometric
        </label>
        <label class="check">
          <input type="checkbox" bind:checked={ticked.neural} /> LAW, with a neural encoder
        </label>
        {#if ticked.neural}
          <ModelPicker label="Encoder" defaultName={DEFAULT_ENCODER} bind:value={encoder} />
          {#if !encoder}<p class="note">Left out until you choose a model.</p>{/if}
        {/if}
        <label class="check">
          <input type="checkbox" bind:checked={ticked.calibrated} /> Calibrated author score
        </label>
      {:else}
        <p class="note">These need a history column, which this set lacks.</p>
      {/if}
    </fieldset>
  </div>

  <form class="row" onsubmit={start}>
    <Choice
      label="Set each threshold for"
      options={{ accuracy: 'Accuracy', f1: 'F1', rate: 'A false-positive rate' }}
      value={aim}
      onchange={(next) => (aim = next)}
    />
    {#if aim === 'rate'}
      <label class="field">
        At most, in %
        <input type="number" required min="0" max="50" step="any" bind:value={percent} />
      </label>
    {/if}
    <label class="field">
      Seed of the split
      <input type="number" required min="0" bind:value={seed} />
    </label>
    <button class="primary" disabled={busy}>Compare</button>
  </form>
</div>

<style>
  .columns {
    padding: 1rem 1.25rem;
    border-radius: 10px;
    background: var(--panel);
  }

  form {
    grid-column: 1 / -1;
    gap: 0.75rem 1.25rem;
    align-items: end;
  }

  .field {
    width: 7.5rem;
  }
</style>
