<script lang="ts">
  import { parseCutOff, splitAt } from '../../../documents/author/authors.ts';
  import { formatCounted } from '../../../text/format.ts';
  import FileButton from '../../controls/FileButton.svelte';
  import EndpointPicker from '../../llm/EndpointPicker.svelte';
  import { study } from './study.svelte.ts';

  const SHOWN = 20;

  const later = $derived.by(() => {
    const works = study.examinable.flatMap((one) => splitAt(one, parseCutOff(study.cutOff)).later);
    return [...new Map(works.map((work) => [work.index, work])).values()];
  });
</script>

{#if study.side === 'model'}
  <EndpointPicker bind:value={study.endpoint} />
  <p class="note">
    This sends the title and abstract of {formatCounted(later.length, 'later paper')} to that server,
    one request each.
  </p>
{:else}
  <p class="note">
    A paper without a version uses the bundled direction.
    {#if later.length > SHOWN}The first {SHOWN} are listed; choose an author to see others.{/if}
  </p>
  {#each later.slice(0, SHOWN) as { index, title } (index)}
    <label class="field">
      LLM version of “{title}”
      <textarea rows="3" bind:value={study.supplied[index]}></textarea>
    </label>
    <div>
      <FileButton label="Read it from a file" onfiles={([file]) => study.supplyFile(index, file)} />
    </div>
  {/each}
{/if}
