<script lang="ts">
  import type { SentenceMixture } from '../../../engine/sentence-mixture.ts';
  import { CHATGPT_MONTH, describeRange, isDated } from '../../../calendar/periods.ts';
  import type { CorpusEntry } from '../../../counts/catalogue.ts';
  import type { Settings } from '../../../estimate/settings.ts';
  import { sum } from '../../../math/vectors.ts';
  import { formatCount, formatCounted, formatShare } from '../../../text/format.ts';
  import Figure from '../../charts/Figure.svelte';
  import Notice from '../../layout/Notice.svelte';
  import { sentenceChart, sentenceTable } from './sentence-chart.ts';

  interface Props {
    result: SentenceMixture;
    corpus: CorpusEntry;
    settings: Settings;
  }

  let { result, corpus, settings }: Props = $props();

  const { periods, documents, tooCoarse } = $derived(result);
  const latest = $derived(periods[periods.length - 1]);
  const clean = $derived(periods.filter((p) => isDated(p) && p.last <= CHATGPT_MONTH));
  const floor = $derived(
    sum(clean.map((p) => p.alpha * p.sentences)) / sum(clean.map((p) => p.sentences)),
  );
  const atBound = $derived(clean.filter(({ high }) => high === 0).length > clean.length / 2);
</script>

{#if documents !== corpus.documents}
  <Notice tone="caution">
    These files hold {formatCounted(documents, 'usable abstract')} and the corpus has
    {formatCount(corpus.documents)}, so this is not an opinion on quite the same texts. Pick all of
    its files; if you chose their columns by hand, import them again under Data.
  </Notice>
{/if}

<p>
  In {isDated(latest) ? describeRange(latest) : 'these undated texts'}, it puts
  {formatShare(latest.alpha, 1)} of {formatCounted(latest.sentences, 'sentence')} in LLM style (95% interval
  {formatShare(latest.low, 1)} to {formatShare(latest.high, 1)}).
  {#if clean.length > 0}
    Before ChatGPT, where the truth is about 0, it reads {formatShare(floor, 1)} on average.
  {/if}
  {#if atBound}
    There it rests on its lower limit, a sign that it reads too low for this field in later periods.
  {/if}
</p>

{#if isDated(latest)}
  <Figure
    title="Share of sentences in LLM style"
    caption="The band is the authors' bootstrap over sentences. It leaves out the error of the profiles, so the truth often lies outside it. Unlike η, this method has no baseline: it compares your texts with the profiles' human texts, and a difference in field can be mistaken for style or hide it."
    chart={(width) => sentenceChart(periods, width)}
    table={() => sentenceTable(periods)}
  />
{:else}
  <p class="note">
    The interval leaves out the error of the profiles, so the truth often lies outside it.
  </p>
{/if}

{#if tooCoarse > 0}
  <p class="note">
    Left out: {formatCounted(tooCoarse, settings.field)} with no {settings.by} in the date.
  </p>
{/if}
