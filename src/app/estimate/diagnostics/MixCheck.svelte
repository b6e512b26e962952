<script lang="ts">
  import { mixFinding, QUESTIONS } from '../../../report/wording/findings.ts';
  import type { Reading } from '../../../estimate/result.ts';
  import type { Settings } from '../../../estimate/settings.ts';
  import { analysisWorker } from '../../state/analysis-worker.svelte.ts';
  import { analysis } from '../../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../../state/create-query.svelte.ts';
  import { route } from '../../state/route.svelte.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import Check from './Check.svelte';

  let { headline, corpus, settings }: { headline: Reading; corpus: string; settings: Settings } =
    $props();

  const check = createQuery(
    () => ({ corpus, settings }),
    async ({ corpus, settings }, work) => ({
      mix: await analysis.checkGroupMix(corpus, settings, work),
    }),
    WHEN_STILL,
  );
  const finding = $derived(check.current && mixFinding(check.current.mix, headline));
</script>

<Check question={QUESTIONS.mix} {finding} problem={check.problem}>
  {#if check.problem}<button onclick={analysisWorker.askAgain}>Try again</button>{/if}
  <label class="check">
    <input
      type="checkbox"
      checked={workspace.settings.fixedMix}
      onchange={(event) => route.set({ fixedMix: event.currentTarget.checked || undefined })}
    />
    Estimate at the fixed mix
  </label>
</Check>
