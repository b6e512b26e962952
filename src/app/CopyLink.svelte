<script lang="ts">
  import { hasLongValue } from './state/long-values.ts';
  import { route } from './state/route.svelte.ts';
  import { shareableLink } from './state/shareable-link.ts';
  import { storage } from './state/storage.svelte.ts';

  const SHOWN_MS = 6000;

  /** It holds for the view that was copied, and goes when that changes. */
  let outcome: { link: string; copied: boolean } | null = $derived((void route.params, null));

  const ownCorpus = (link: string) => storage.entries.some(({ id }) => link.includes(id));

  async function copy() {
    const link = shareableLink();
    try {
      await navigator.clipboard.writeText(link);
      outcome = { link, copied: true };
    } catch {
      // Refused, or missing on a site without https.
      outcome = { link, copied: false };
    }
  }

  $effect(() => {
    if (!outcome?.copied) return;
    const timer = setTimeout(() => (outcome = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="copy">
  <button onclick={copy}>Copy link</button>
  <div role="status">
    {#if outcome?.copied}
      <p>
        Link copied.
        {#if hasLongValue(route.params)}
          Your list of words is too long for a link, so send it too.
        {/if}
        {#if ownCorpus(outcome.link)}
          It holds no data, so send your frequency file too. It is under Data.
        {/if}
      </p>
    {:else if outcome}
      <p>
        <label class="field">
          The clipboard is closed to this page, so copy the link from here.
          <input readonly value={outcome.link} {@attach (input) => input.select()} />
        </label>
        <button class="link" onclick={() => (outcome = null)}>Close</button>
      </p>
    {/if}
  </div>
</div>

<style>
  .copy {
    position: relative;
    flex: none;
  }

  p {
    position: absolute;
    top: calc(100% + 0.4rem);
    right: 0;
    z-index: 3;
    width: max-content;
    max-width: min(20rem, 85vw);
    padding: 0.5rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--paper);
    box-shadow: 0 2px 10px #0002;
    font-size: 0.85rem;
  }
</style>
