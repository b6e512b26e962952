<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { setFigureSource } from '../charts/figure-source.ts';
  import EvidenceFold from '../evidence/EvidenceFold.svelte';
  import Answer from '../layout/Answer.svelte';
  import Fold from '../layout/Fold.svelte';
  import Cautions from './Cautions.svelte';
  import OwnAbstracts from './OwnAbstracts.svelte';
  import PublishedFigures from './PublishedFigures.svelte';
  import ScoreFigure from './ScoreFigure.svelte';
  import { opening } from '../state/opening-cache.ts';
  import Notice from '../layout/Notice.svelte';
  import Settled from '../layout/Settled.svelte';
  import ViewLayout from '../layout/ViewLayout.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../state/create-query.svelte.ts';
  import { followLink } from '../state/link-reading.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import BoundsControls from './BoundsControls.svelte';
  import CorpusControls from './CorpusControls.svelte';
  import Diagnostics from './diagnostics/Diagnostics.svelte';
  import { estimateSource } from './estimate-source.ts';
  import Headline from './Headline.svelte';
  import MethodControls from './MethodControls.svelte';
  import ProfileControls from './ProfileControls.svelte';
  import Provenance from './Provenance.svelte';
  import ShareFigure from './ShareFigure.svelte';
  import { estimateViewSchema } from './view-state.ts';
  import WordSetControls from './WordSetControls.svelte';

  let { corpus }: { corpus: CorpusEntry } = $props();
  const settings = $derived(workspace.settings);
  const link = followLink(estimateViewSchema);
  const { opinions } = $derived(link());
  setFigureSource(() => estimateSource(corpus, settings));

  const result = createQuery(
    () => ({ corpus: corpus.id, settings }),
    async ({ corpus, settings }) =>
      opening.answer(corpus, settings) ?? analysis.estimateCorpus(corpus, settings),
  );
  // After the estimate, so that the chart does not wait for it.
  const wordSet = createQuery(
    () => result.answered?.settings ?? (result.problem ? settings : null),
    (settings) => analysis.describeWordSet(settings),
    WHEN_STILL,
  );
  const lacksIntervals = $derived(
    result.answered?.settings.method !== 'paper' && result.value?.headline.low === null,
  );
  const intervals = createQuery(
    () => (lacksIntervals ? result.answered : null),
    ({ corpus, settings }, work) => analysis.estimateWithIntervals(corpus, settings, work),
    WHEN_STILL,
  );
  const range = createQuery(
    () => (!lacksIntervals || intervals.current ? result.answered : null),
    ({ corpus, settings }, work) => analysis.rangeOverChoices(corpus, settings, work),
    WHEN_STILL,
  );
</script>

<ViewLayout>
  {#snippet rail()}
    <WordSetControls {settings} size={result.value?.words ?? wordSet.value?.size} />
    <CorpusControls {corpus} {settings} />
    <MethodControls {settings} />
    <ProfileControls {settings} cost={wordSet.value?.cost ?? {}} />
    {#if settings.method !== 'abstracts'}<BoundsControls {settings} />{/if}
  {/snippet}

  {#if workspace.bundled.includes(corpus)}<OwnAbstracts />{/if}

  <Answer of={result} loading="Loading the counts of {corpus.name}…">
    {#snippet children(points, request)}
      {const estimate = $derived(intervals.current ?? points)}
      <Headline {estimate} {...request} />
      <ShareFigure
        {estimate}
        {request}
        range={range.current?.periods ?? []}
        pending={intervals.busy || range.busy}
      />
      <Cautions warnings={estimate.warnings} />
      {#each [intervals.problem, range.problem].filter(Boolean) as problem, i (i)}
        <Notice tone="danger">{problem}</Notice>
      {/each}
      <Settled value={lacksIntervals && intervals.busy ? null : { estimate, request }}>
        {#snippet children({ estimate, request })}
          {#if request.settings.method === 'abstracts'}
            {#key request.corpus}<ScoreFigure {estimate} {...request} />{/key}
          {/if}
          <Diagnostics {estimate} {request} range={range.current} />
        {/snippet}
      </Settled>
    {/snippet}
  </Answer>

  <EvidenceFold {corpus} />

  <Fold title="Published figures" note="What other studies found in similar fields">
    <PublishedFigures corpus={corpus.id} />
  </Fold>

  <Fold
    title="Second opinions"
    note="Two other published estimators on this corpus"
    bind:open={
      () => opinions, (open) => open !== opinions && route.set({ opinions: open || undefined })
    }
  >
    {#await import('./opinions/SecondOpinions.svelte') then { default: SecondOpinions }}
      <SecondOpinions {corpus} {settings} />
    {:catch}
      <Notice tone="danger">
        This part could not be loaded; check your connection and reload.
      </Notice>
    {/await}
  </Fold>

  <Provenance {corpus} />
</ViewLayout>
