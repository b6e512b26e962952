<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Preferences } from '../../../engine/preferences.ts';
  import { FIELD_NAMES } from '../../../counts/formats/file-header.ts';
  import { profileName, type ProfileInfo } from '../../../counts/formats/profile-file.ts';
  import { formatCounted, formatList, formatShare } from '../../../text/format.ts';
  import { setFigureSource } from '../../charts/figure-source.ts';
  import Figure from '../../charts/Figure.svelte';
  import { familyLegend } from '../../../report/figures/palette.ts';
  import { creditOf } from '../../charts/profile-credit.ts';
  import Notice from '../../layout/Notice.svelte';
  import { commonWordsChart, commonWordsTable, LESS, MORE } from './common-words-chart.ts';
  import { likenessChart, likenessTable } from './likeness-chart.ts';
  import SpreadFigure from './SpreadFigure.svelte';
  import type { ChartChoice } from './view-state.ts';

  interface Props {
    found: Preferences;
    profiles: ProfileInfo[];
    show: ChartChoice;
    /** Goes where the paper has Figure 4. */
    children: Snippet;
  }

  let { found, profiles, show, children }: Props = $props();

  setFigureSource(() => ({
    subject: `${FIELD_NAMES[profiles[0].field]} of ${formatCounted(profiles.length, 'model profile')}. These are habits across many texts: no word shows who wrote a single one.`,
    credit: creditOf(profiles),
  }));

  const gauged = $derived(found.gauged.map((p) => profiles[p]));
  const leftOut = $derived(profiles.filter((profile) => !gauged.includes(profile)));
  const sides = $derived([
    { verb: 'favour', panel: 'a', spreads: found.favoured },
    { verb: 'avoid', panel: 'b', spreads: found.avoided },
  ]);
  const shows = (chart: ChartChoice) => show === 'all' || show === chart;
  const tint = (colour: string) => `color-mix(in srgb, ${colour} 45%, transparent)`;
</script>

<div class="stack findings">
  {#if shows('common') && found.changes.length > 0}
    <Figure
      title="How models change the commonest words"
      caption="Change in frequency, in per cent, from each profile’s own human texts. A cell is shaded only where its 95% interval leaves out zero, as one in twenty would by chance. After Figure 3 and Eq. 7 of the Beyond Via paper, with other profiles."
      legend={[
        { label: 'Less than people', colour: tint(LESS) },
        { label: 'More than people', colour: tint(MORE) },
      ]}
      chart={(width) => commonWordsChart(found.changes, profiles, width)}
      table={() => commonWordsTable(found.changes, profiles)}
    />
  {:else if shows('common')}
    <Notice>These profiles’ human texts have no words in common; choose others.</Notice>
  {/if}

  {#if shows('typed')}{@render children()}{/if}

  {#if leftOut.length > 0 && (shows('favourites') || shows('map'))}
    <Notice tone="caution">
      Left out of the rankings and the map, with too few texts to gauge the noise:
      {formatList(leftOut.map((profile) => `“${profileName(profile)}”`))}.
    </Notice>
  {/if}

  {#if shows('favourites')}
    <div class="side-by-side" style:--narrowest="28rem">
      {#each sides as { verb, panel, spreads } (verb)}
        {#if spreads.length > 0}
          <SpreadFigure
            title="Words that models {verb}"
            caption="Of the words that at least half the profiles {verb}, beyond chance, these vary most between sources: their coefficient of variation, less sampling noise, is highest. After Figure 5({panel}) and Eq. 8 to 10 of the Beyond Via paper, with other profiles."
            {spreads}
            profiles={gauged}
          />
        {:else}
          <Notice>
            No word that these profiles {verb} stands out from chance; choose larger ones.
          </Notice>
        {/if}
      {/each}
    </div>
  {/if}

  {#if shows('map') && found.likeness}
    {const likeness = $derived(found.likeness)}
    <Figure
      title="How alike the profiles are"
      caption="Distance is the typical gap between two profiles’ changes to the {likeness.words} commonest words, less sampling noise. The axes mean nothing, and a flat map holds {formatShare(
        likeness.shown,
      )} of the variation, so neighbours may be further apart than they look: the table has the distances. Prompt and subject move a profile as well as its model. Hollow dots rest on under 100 texts."
      legend={familyLegend(gauged)}
      chart={(width) => likenessChart(likeness, gauged, width)}
      table={() => likenessTable(likeness, gauged)}
    />
  {:else if shows('map')}
    <Notice>Choose two or more profiles to see a map of how alike they are.</Notice>
  {/if}
</div>

<style>
  .findings {
    gap: 2.75rem;
  }
</style>
