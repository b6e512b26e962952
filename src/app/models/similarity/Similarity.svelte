<script lang="ts">
  import { FIELD_NAMES } from '../../../counts/formats/file-header.ts';
  import { fetchBundledJson } from '../../../platform/browser/bundled-files.ts';
  import { METRIC_NAMES, type SimilarityReport } from '../../../profiles/similarity/measure.ts';
  import { creditOf } from '../../charts/profile-credit.ts';
  import Choice from '../../controls/Choice.svelte';
  import Answer from '../../layout/Answer.svelte';
  import Notice from '../../layout/Notice.svelte';
  import PairsLoader from '../../pairs/PairsLoader.svelte';
  import { createQuery } from '../../state/create-query.svelte.ts';
  import { followLink } from '../../state/link-reading.svelte.ts';
  import { loadedPairs } from '../../state/loaded-pairs.svelte.ts';
  import { route } from '../../state/route.svelte.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import OwnScores from './OwnScores.svelte';
  import PairDiff from './PairDiff.svelte';
  import ScoreFigure from './ScoreFigure.svelte';
  import { similarityViewSchema } from './view-state.ts';

  const link = followLink(similarityViewSchema);
  const { similarityMetric: metric, similarityField: field } = $derived(link());

  const bundled = createQuery(
    () => 'data/similarity.json',
    (path) => fetchBundledJson<SimilarityReport>(path, document.baseURI, 'The scores'),
  );

  const CAUTION =
    'These profiles come from different studies, with different texts and prompts, so a slope across dates is no evidence of a trend.';
</script>

<div class="stack">
  <h1>How close do models stay to the original?</h1>
  <p>
    ROUGE measures shared wording: single words (1), pairs of words (2) and words in the same order
    (L). BERTScore measures shared meaning. Equal texts score 1. A high score says that a model
    changed little, not that it wrote well.
  </p>

  <div class="row">
    <Choice
      label="Measure"
      options={METRIC_NAMES}
      value={metric}
      onchange={(similarityMetric) => route.set({ similarityMetric })}
    />
    <Choice
      label="Field"
      options={FIELD_NAMES}
      value={field}
      onchange={(similarityField) => route.set({ similarityField })}
    />
  </div>

  <Answer of={bundled} loading="Loading the scores…">
    {#snippet children(report)}
      <ScoreFigure
        {report}
        {metric}
        {field}
        whose="the bundled profiles"
        subject={CAUTION}
        credit={creditOf(workspace.profiles.filter((profile) => profile.field === field))}
      />
      <Notice tone="caution">
        {CAUTION}
        {#if field === 'abstract'}
          Under the prompt “generate”, a model saw only the title and first words of the original.
        {/if}
      </Notice>
    {/snippet}
  </Answer>

  <section class="ruled stack">
    <h2>Your pairs</h2>
    <PairsLoader />
    {#key loadedPairs.pairs}
      {#if loadedPairs.pairs.length > 0}
        <OwnScores pairs={loadedPairs.pairs} {metric} {field} />
        <PairDiff pairs={loadedPairs.pairs} />
      {/if}
    {/key}
  </section>
</div>

<style>
  p {
    max-width: 75ch;
  }

  section {
    margin-top: 1rem;
  }
</style>
