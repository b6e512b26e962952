<script lang="ts">
  import { hasEarlyYears } from '../../estimate/defaults.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import { DEFAULT_BASELINE, REFERENCE } from '../../estimate/trends/baseline.ts';
  import BaselineRange from '../controls/BaselineRange.svelte';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';

  let { settings }: { settings: Settings } = $props();

  const isReference = $derived(settings.baseline === REFERENCE);
  const otherCorpora = $derived(
    workspace.corpora.filter((corpus) => corpus.id !== workspace.corpusId && hasEarlyYears(corpus)),
  );

  function choose(source: string) {
    const range = isReference ? DEFAULT_BASELINE : settings.baseline;
    route.set(
      source === REFERENCE
        ? { baseline: REFERENCE, baselineCorpus: undefined }
        : { baseline: range, baselineCorpus: source || undefined },
    );
  }
</script>

<label class="field">
  Baseline: what to expect without LLMs
  <select
    value={isReference ? REFERENCE : (settings.baselineCorpus ?? '')}
    onchange={(event) => choose(event.currentTarget.value)}
  >
    <option value="">This corpus's early years</option>
    <option value={REFERENCE}>Human texts of other fields</option>
    <optgroup label="For η only, the early years of">
      {#each otherCorpora as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </optgroup>
  </select>
</label>
{#if settings.baselineCorpus && route.params.view === 'words'}
  <p class="note">Only η borrows it. Words are drawn against this corpus's own trend.</p>
{/if}
{#if !isReference}
  <BaselineRange value={settings.baseline} onchange={(baseline) => route.set({ baseline })} />
{/if}
