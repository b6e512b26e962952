<script lang="ts">
  import type { PreferencesRequest } from '../../../engine/preferences.ts';
  import { profileName } from '../../../counts/formats/profile-file.ts';
  import { formatList } from '../../../text/format.ts';
  import WordListInput from '../../controls/WordListInput.svelte';
  import Answer from '../../layout/Answer.svelte';
  import Notice from '../../layout/Notice.svelte';
  import { analysis } from '../../state/analysis.ts';
  import { createQuery } from '../../state/create-query.svelte.ts';
  import { route } from '../../state/route.svelte.ts';
  import SpreadFigure from './SpreadFigure.svelte';

  let { request, words }: { request: PreferencesRequest; words: string[] } = $props();

  const spreads = createQuery(
    () => ({ ...request, words }),
    (asked) => analysis.spreadOfWords(asked),
  );
</script>

<section class="roomy stack">
  <WordListInput
    label="Look up words, separated by commas"
    placeholder="via, beyond, delve"
    {words}
    oninput={(typed) => route.adjust({ prefWords: typed.join(',') })}
  />
  <Answer of={spreads} loading="Counting the words">
    {#snippet children(found, { words, profiles })}
      {const missing = $derived(words.filter((word) => !found.some((s) => s.word === word)))}
      {#if found.length > 0}
        <SpreadFigure
          title="Words in human and model text"
          caption="Profiles rewrote different texts, so each one’s change is applied to the human frequency of them all. After Figure 4 of the Beyond Via paper, with other profiles."
          spreads={found}
          {profiles}
        />
      {/if}
      {#each found as { word, models } (word)}
        {const rare = $derived(profiles.filter((_, p) => Number.isNaN(models[p])))}
        {#if rare.length > 0}
          <p class="note">“{word}”: too few uses in {rare.map(profileName).join('; ')}.</p>
        {/if}
      {/each}
      {#if missing.length > 0}
        <Notice>
          The chosen profiles have no count for {formatList(missing.map((word) => `“${word}”`))}.
        </Notice>
      {:else if words.length === 0}
        <p class="note">Type a word to see how often people and models use it.</p>
      {/if}
    {/snippet}
  </Answer>
</section>

<style>
  section > :global(label) {
    max-width: 30rem;
  }
</style>
