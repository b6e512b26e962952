<script lang="ts">
  import { untrack } from 'svelte';
  import { parseYear } from '../../../documents/consistency/by-year.ts';
  import { formatCount, formatCounted } from '../../../text/format.ts';
  import type { PaperReview } from './paper-review.svelte.ts';

  let { review, position }: { review: PaperReview; position: number } = $props();

  let open = $state(untrack(() => review.papers.length === 1));
  const paper = $derived(review.described(position));

  function correctYear(input: HTMLInputElement) {
    const year = parseYear(input.value);
    const isValid = year !== undefined || !input.value.trim();
    input.setCustomValidity(isValid ? '' : 'Give a year such as 2021.');
    if (input.reportValidity()) review.setYear(position, year ?? '');
  }
</script>

<div class="paper" role="group" aria-label="Paper {position + 1}">
  <div class="names">
    <label class="field">
      Title
      <input
        value={paper.title}
        onchange={({ currentTarget }) => review.setTitle(position, currentTarget.value)}
      />
    </label>
    <label class="field">
      Year
      <input
        inputmode="numeric"
        value={paper.date.slice(0, 4)}
        onchange={({ currentTarget }) => correctYear(currentTarget)}
      />
    </label>
  </div>
  <details bind:open>
    <summary>
      {formatCount(review.countTicked(position))} of
      {formatCounted(paper.paragraphs.length, 'paragraph')} ticked
    </summary>
    {#if open}
      <div class="text">
        <p><b>Abstract.</b> {paper.abstract || 'None was found.'}</p>
        {#each paper.paragraphs as text, at (at)}
          <label>
            <input
              type="checkbox"
              bind:checked={
                () => review.isTicked(position, at), (ticked) => review.tick(position, at, ticked)
              }
            />
            <span>{text}</span>
          </label>
        {/each}
      </div>
    {/if}
  </details>
</div>

<style>
  .paper {
    display: grid;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }

  .names {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem;
    gap: 0.75rem;
  }

  .names input {
    width: 100%;
  }

  .text {
    display: grid;
    gap: 0.75rem;
    max-height: 26rem;
    margin-top: 0.5rem;
    padding: 0.75rem 1rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
    font-family: var(--serif);
  }

  p {
    max-width: none;
  }

  .text label {
    display: flex;
    gap: 0.6rem;
    align-items: baseline;
  }

  .text input {
    flex: none;
  }

  .text input:not(:checked) + span {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
