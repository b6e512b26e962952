<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { describeTexts } from '../../report/wording/headline.ts';
  import { describeWords } from '../../report/wording/settings.ts';
  import { setFigureSource } from '../charts/figure-source.ts';
  import CorpusControls from '../estimate/CorpusControls.svelte';
  import ProfileControls from '../estimate/ProfileControls.svelte';
  import WordSetControls from '../estimate/WordSetControls.svelte';
  import ViewLayout from '../layout/ViewLayout.svelte';
  import { followLink } from '../state/link-reading.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import CleanPeriods from './CleanPeriods.svelte';
  import KnownMixtures from './KnownMixtures.svelte';
  import { validateViewSchema } from './view-state.ts';
  import WordSetSweep from './WordSetSweep.svelte';

  let { corpus }: { corpus: CorpusEntry } = $props();
  const settings = $derived(workspace.settings);
  const link = followLink(validateViewSchema);
  const view = $derived(link());

  setFigureSource(() => ({
    subject: `Settings for ${describeTexts(corpus.name, settings)}: ${describeWords(settings)}.`,
    credit: corpus.credit,
  }));
</script>

<ViewLayout>
  {#snippet rail()}
    <WordSetControls {settings} />
    <CorpusControls {corpus} {settings} />
    <ProfileControls {settings} />
  {/snippet}

  <div class="stack">
    <h1>Test these settings where the answer is known</h1>
    <p class="note">
      All three methods get the same word list, minimum count and profiles. Bounds and release dates
      are lifted, because they would force the answer.
    </p>
  </div>
  <KnownMixtures {settings} mixturesOf={view.mixturesOf} />
  <CleanPeriods {corpus} {settings} />
  <WordSetSweep
    {corpus}
    settings={{ ...settings, method: view.findFor ?? settings.method }}
    wanted={view.findWords}
  />
</ViewLayout>
