<script lang="ts">
  import type { ProfileInfo } from '../../../counts/formats/profile-file.ts';
  import type { WordSpread } from '../../../profiles/preferences/variation.ts';
  import Figure from '../../charts/Figure.svelte';
  import { familyLegend } from '../../../report/figures/palette.ts';
  import { spreadChart, spreadTable } from './spread-chart.ts';

  interface Props {
    title: string;
    caption: string;
    spreads: WordSpread[];
    profiles: ProfileInfo[];
  }

  let { title, caption, spreads, profiles }: Props = $props();

  const legend = $derived([
    { label: 'Human', colour: 'var(--ink)' },
    ...familyLegend(profiles),
    { label: 'Mean of models', colour: 'var(--muted)', dotted: true },
    { label: '± 1 standard deviation', colour: 'var(--line)' },
  ]);
</script>

<Figure
  {title}
  caption="Uses per million words, each row on its own scale from zero. Each dot is a profile; one with too few uses of the word has no dot, and is not in the mean. {caption}"
  {legend}
  chart={() => spreadChart(spreads, profiles)}
  table={() => spreadTable(spreads, profiles)}
/>
