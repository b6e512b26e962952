<!-- No reader gets every file right, so this shows what was read, and lets the user correct it. -->
<script lang="ts">
  import { formatCounted } from '../../../text/format.ts';
  import SkippedFiles from '../SkippedFiles.svelte';
  import type { PaperReview } from './paper-review.svelte.ts';
  import ReviewPaper from './ReviewPaper.svelte';

  interface Props {
    review: PaperReview;
    /** The reader's notes on what it set aside. They stay in sight when the rest is folded. */
    notes: string[];
    open: boolean;
  }

  let { review, notes, open }: Props = $props();

  /** A table may hold thousands of papers. */
  const AT_ONCE = 50;
  let listed = $state(AT_ONCE);

  const { papers } = $derived(review);
  const undated = $derived(papers.filter((_, at) => !review.described(at).date).length);
</script>

<SkippedFiles reasons={notes} noun="paper" />
<details {open}>
  <summary>
    What was read{undated > 0 ? ` (${formatCounted(undated, 'paper')} without a year)` : ''}
  </summary>
  <div class="stack">
    <p class="note">
      Correct a wrong title or year, and untick any paragraph that is not the paper’s own prose,
      such as a caption or a reference.
    </p>
    {#each [...papers.slice(0, listed).keys()] as position (position)}
      <ReviewPaper {review} {position} />
    {/each}
    {#if papers.length > listed}
      <div class="row">
        <button onclick={() => (listed += AT_ONCE)}>Show more papers</button>
        <span class="note">{listed} of {formatCounted(papers.length, 'paper')} are listed.</span>
      </div>
    {/if}
  </div>
</details>

<style>
  .stack {
    max-width: 52rem;
  }
</style>
