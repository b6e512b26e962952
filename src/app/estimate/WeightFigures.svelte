<!-- How heavily the abstracts were changed, and their mean score. -->
<script lang="ts">
  import type { Estimate } from '../../estimate/result.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import { weightFigures } from '../../report/figures/estimate/weight-figures.ts';
  import Figure from '../charts/Figure.svelte';
  import { workspace } from '../state/workspace.svelte.ts';
  import { estimateSource } from './estimate-source.ts';

  interface Props {
    estimate: Estimate;
    corpus: string;
    settings: Settings;
    allYears: boolean;
  }

  let { estimate, corpus, settings, allYears }: Props = $props();

  const entry = $derived(workspace.find(corpus));
  const source = $derived(entry && estimateSource(entry, settings, estimate));
</script>

<div class="side-by-side" style:--narrowest="27rem">
  {#each weightFigures(estimate, allYears) as figure (figure.title)}
    <Figure {...figure} {...source} />
  {/each}
</div>
