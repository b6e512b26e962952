<!-- Which spellings count as one person, to be checked before anyone is examined. -->
<script lang="ts">
  import { formatCount, formatCounted } from '../../../text/format.ts';
  import { study } from './study.svelte.ts';

  const PAGE = 10;
  let listed = $state(PAGE);

  const shown = $derived(
    study.author.trim()
      ? study.chosen
      : study.examinable.filter(({ spellings }) => spellings.length > 1),
  );
</script>

{#if shown.length > 0 || study.apart.length > 0}
  <section class="stack" aria-label="Spellings">
    {#if shown.length > 0}
      <p><b>Counted as one person.</b> Check that these papers are by the same author.</p>
    {/if}
    {#each shown.slice(0, listed) as { name, spellings, works } (name)}
      <ul aria-label={name}>
        {#each spellings as spelling (spelling)}
          {const papers = $derived(works.filter((work) => work.spelling === spelling))}
          <li>
            <details>
              <summary>“{spelling}”, {formatCounted(papers.length, 'paper')}</summary>
              {#each papers as { index, date, title } (index)}
                <p class="note">{date}: {title}</p>
              {/each}
            </details>
            {#if spellings.length > 1}
              <button
                class="link"
                aria-label="Split off “{spelling}”"
                onclick={() => study.split(spelling)}
              >
                Split off
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    {/each}
    {#if listed < shown.length}
      <div>
        <button class="link" onclick={() => (listed += 5 * PAGE)}>
          List more of the {formatCount(shown.length)} authors with several spellings
        </button>
      </div>
    {/if}
    {#each study.apart as spelling (spelling)}
      <p>
        “{spelling}” is split off.
        <button
          class="link"
          aria-label="Join again “{spelling}”"
          onclick={() => study.rejoin(spelling)}
        >
          Join again
        </button>
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }

  ul {
    margin: 0;
    padding-left: 0.75rem;
    border-left: 2px solid var(--line);
  }

  li {
    display: flex;
    gap: 0.75rem;
    align-items: baseline;
  }

  li button {
    flex: none;
  }
</style>
