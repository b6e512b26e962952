<script lang="ts">
  import { PAPERS } from '../../../documents/author/law.ts';
  import { DEFAULT_ENCODER } from '../../../inference/onnx/model-source.ts';
  import { formatCounted } from '../../../text/format.ts';
  import Choice from '../../controls/Choice.svelte';
  import Slider from '../../controls/Slider.svelte';
  import ModelPicker from '../../neural/ModelPicker.svelte';
  import LlmSide from './LlmSide.svelte';
  import Spellings from './Spellings.svelte';
  import { study } from './study.svelte.ts';

  const SUGGESTED = 50;
  const SIZES = [...Array(PAPERS.most + 1).keys()].slice(PAPERS.fewest);

  const id = $props.id();
  const typed = $derived(study.author.trim().toLowerCase());
  const suggestions = $derived(
    study.roster.authors
      .filter(({ name }) => name.toLowerCase().includes(typed))
      .slice(0, SUGGESTED),
  );
</script>

<div class="side-by-side" style:--narrowest="17rem">
  <label class="field">
    Author
    <input
      list={id}
      bind:value={study.author}
      placeholder="All with enough history"
      autocomplete="off"
    />
  </label>
  <label class="field">History ends before <input bind:value={study.cutOff} /></label>
  <Slider
    label="Papers in the baseline"
    stops={SIZES}
    value={study.history}
    oninput={(size) => (study.history = size)}
  />
  <Choice
    label="Compare"
    options={{ abstract: 'Abstracts', whole: 'Whole texts' }}
    value={study.part}
    onchange={study.setPart}
  />
  <Choice
    label="Style vector, in place of TextSETTR"
    options={{ stylometric: 'Stylometric', neural: 'Neural' }}
    value={study.vector}
    onchange={(vector) => (study.vector = vector)}
  />
  <Choice
    label="LLM side of LAW"
    options={{ profiles: 'Bundled', supplied: 'Supplied', model: 'My model' }}
    value={study.side}
    onchange={(side) => (study.side = side)}
  />
</div>
<datalist {id}>
  {#each suggestions as { name, works } (name)}
    <option value={name}>{formatCounted(works.length, 'paper')}</option>
  {/each}
</datalist>

<Spellings />

{#if study.vector === 'neural'}
  <ModelPicker label="Encoder" defaultName={DEFAULT_ENCODER} bind:value={study.encoder} />
{/if}
{#if study.side !== 'profiles'}<LlmSide />{/if}

<div>
  <button class="primary" onclick={study.run}>
    {typed ? 'Examine this author' : 'Screen all authors'}
  </button>
</div>
