<!-- Other groups' methods on the same corpus, field and groups as the estimate. -->
<script lang="ts">
  import type { CorpusEntry } from '../../../counts/catalogue.ts';
  import { describeTexts } from '../../../report/wording/headline.ts';
  import { methodOf } from '../../../estimate/methods/descriptions.ts';
  import type { Settings } from '../../../estimate/settings.ts';
  import { setFigureSource } from '../../charts/figure-source.ts';
  import ExcessWords from './ExcessWords.svelte';
  import LowerBound from './LowerBound.svelte';
  import SentenceMixture from './SentenceMixture.svelte';

  let { corpus, settings }: { corpus: CorpusEntry; settings: Settings } = $props();
  const request = $derived({ corpus: corpus.id, field: settings.field, groups: settings.groups });
  setFigureSource(() => ({
    subject: `Of ${describeTexts(corpus.name, settings)}.`,
    credit: corpus.credit,
  }));
</script>

<div class="stack">
  <p class="note">
    The headline is a share of <b>
      {methodOf(settings).unit}
    </b>. Kobak et al. count <b>{settings.field}s with a marker word</b>, and Liang et al. count
    <b>sentences</b>, so the figures need not be equal. Compare when they rise, and roughly how far.
    None says anything about a single text.
  </p>
  <section class="ruled stack" aria-label="Lower bound"><LowerBound {request} /></section>
  <section class="ruled stack" aria-label="Excess vocabulary"><ExcessWords {request} /></section>
  <section class="ruled stack" aria-label="Sentence mixture">
    <SentenceMixture {corpus} {settings} />
  </section>
</div>

<style>
  div {
    gap: 1.5rem;
  }

  section > :global(h2 .note) {
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
