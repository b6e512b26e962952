<script lang="ts">
  import { mixFinding, QUESTIONS } from '../../../report/wording/findings.ts';
  import type { Headline } from '../../../estimate/result.ts';
  import type { Settings } from '../../../estimate/settings.ts';
  import { analysis } from '../../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../../state/create-query.svelte.ts';
  import { route } from '../../state/route.svelte.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import Check from './Check.svelte';

  let { headline, corpus, settings }: { headline: Headline; corpus: string; settings: Settings } =
    $props();

  const UNCHECKED = {
    answer: 'Not checked yet',
    detail: 'A group that grows brings its own words, which can pass for a change of style.',
    caution: false,
  };

  let askedFor: string | null = $state(null);
  let attempt = $state(0);
  // The counts by group are a download of their own, which the first screen does without.
  const isWanted = $derived(
    askedFor === corpus ||
      settings.fixedMix ||
      settings.groups.length > 0 ||
      !workspace.bundled.some(({ id }) => id === corpus),
  );
  const check = createQuery(
    () => (isWanted ? { corpus, settings, attempt } : null),
    async ({ corpus, settings }, work) => ({
      mix: await analysis.checkGroupMix(corpus, settings, work),
    }),
    WHEN_STILL,
  );
  const finding = $derived(check.current && mixFinding(check.current.mix, headline));

  function hold(isFixed: boolean) {
    askedFor = corpus;
    route.set({ fixedMix: isFixed || undefined });
  }
</script>

{#key isWanted}
  <Check question={QUESTIONS.mix} finding={isWanted ? finding : UNCHECKED} problem={check.problem}>
    {#if !isWanted}
      <button onclick={() => (askedFor = corpus)}>Load the groups and check</button>
    {:else}
      {#if check.problem}<button onclick={() => attempt++}>Try again</button>{/if}
      <label class="check">
        <input
          type="checkbox"
          checked={workspace.settings.fixedMix}
          onchange={(event) => hold(event.currentTarget.checked)}
        />
        Estimate at the fixed mix
      </label>
    {/if}
  </Check>
{/key}
