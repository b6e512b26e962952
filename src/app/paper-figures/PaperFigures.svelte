<script lang="ts">
  import { linkTo, PAPER_FIGURES } from './figures.ts';

  /** A fragment that names no element scrolls nothing, which would leave the reader down here. */
  function goToTop({ ctrlKey, metaKey, shiftKey }: MouseEvent) {
    if (ctrlKey || metaKey || shiftKey) return;
    // After the link is followed, so that Back returns to this list.
    requestAnimationFrame(() => {
      document.querySelector<HTMLElement>('header [aria-current]')?.focus();
      scrollTo(0, 0);
    });
  }
</script>

<main class="stack">
  <h1>Figures of the Beyond Via paper</h1>
  <p>
    Each link sets a view up like a figure of “Beyond Via: Analysis and Estimation of the Impact of
    Large Language Models in Academic Papers”. The data and the model profiles are not the paper’s,
    so the numbers differ: it read all of arXiv, and had each of its models rewrite the same 2,000
    abstracts.
  </p>
  <p><a href="#view=data&pick=arxiv">Fetch all of arXiv, as in the paper</a></p>
  <div class="side-by-side" style:--narrowest="19rem">
    {#each Object.entries(PAPER_FIGURES) as [topic, figures] (topic)}
      <div>
        <h2>{topic}</h2>
        <ul>
          {#each figures as one (one.figure)}
            <li>
              <a href={linkTo(one)} onclick={goToTop}>
                <span class="number">Fig. {one.figure}</span>
                <span>{one.title}</span>
              </a>
            </li>
          {/each}
        </ul>
      </div>
    {/each}
  </div>
</main>

<style>
  main {
    gap: 1.25rem;
    max-width: 72rem;
    margin: 0 auto;
    padding: 1.75rem 1rem 4rem;
  }

  ul {
    margin: 0.25rem 0 0;
    padding: 0;
    font-size: 0.875rem;
    list-style: none;
  }

  li a {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    padding: 0.25rem 0;
    text-decoration: none;
  }

  a:hover span {
    text-decoration: underline;
  }

  .number {
    color: var(--muted);
  }
</style>
