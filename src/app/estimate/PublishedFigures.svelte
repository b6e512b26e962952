<script lang="ts">
  import { formatShare } from '../../text/format.ts';
  import { DISCIPLINES, PUBLISHED_STUDIES } from './published-figures.ts';

  let { corpus }: { corpus: string } = $props();

  /** With the digits that the study gives: a floor of 13.5% is not one of 14%. */
  const asPublished = (share: number) => formatShare(share, 1).replace('.0%', '%');

  let showsAll = $state(false);
  const discipline = $derived(showsAll ? undefined : DISCIPLINES.get(corpus));
  const studies = $derived(
    PUBLISHED_STUDIES.map((study) => ({
      ...study,
      figures: study.figures.filter((figure) => !discipline || figure.discipline === discipline),
    })).filter(({ figures }) => figures.length > 0),
  );
</script>

<div class="stack">
  <p>
    These studies measure other things, on other texts, and end in 2024. Set them beside that year
    in the chart, and expect them to be lower.
  </p>
  <div class="side-by-side studies">
    {#each studies as { authors, when, unit, isFloor, about, figures } (authors)}
      <div class="stack">
        <h3>{authors} <span class="note">for {when}</span></h3>
        <dl>
          {#each figures as { texts, share } (texts)}
            <div>
              <dt>{texts}</dt>
              <dd>{isFloor ? 'at least' : ''} <b>{asPublished(share)}</b> {unit}</dd>
            </div>
          {/each}
        </dl>
        <p class="note">{about}</p>
      </div>
    {/each}
  </div>
  {#if DISCIPLINES.has(corpus)}
    <label class="check"><input type="checkbox" bind:checked={showsAll} /> Show all fields</label>
  {/if}
</div>

<style>
  .studies .stack {
    gap: 0.4rem;
    max-width: 34rem;
  }

  h3 span {
    font-weight: 400;
  }

  dl {
    margin: 0;
  }

  dl div {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.25rem 0;
    border-top: 1px solid var(--line);
    font-size: 0.9rem;
  }

  dd {
    white-space: nowrap;
  }
</style>
