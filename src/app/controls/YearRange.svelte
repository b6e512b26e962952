<!-- Picks a first and a last year. Moving one past the other moves both. -->
<script lang="ts">
  interface Props {
    label: string;
    years: number[];
    value: [number, number];
    onchange: (first: number, last: number) => void;
  }

  let { label, years, value, onchange }: Props = $props();
  const [first, last] = $derived(value);
</script>

{#snippet choice(name: string, year: number, choose: (year: number) => void)}
  <select
    aria-label="{label}: {name}"
    value={year}
    onchange={(event) => choose(Number(event.currentTarget.value))}
  >
    {#each [...new Set([...years, year])].sort() as one (one)}<option value={one}>
        {one}
      </option>{/each}
  </select>
{/snippet}

<div class="row">
  <span>{label}</span>
  {@render choice('first year', first, (year) => onchange(year, Math.max(year, last)))}
  to
  {@render choice('last year', last, (year) => onchange(Math.min(year, first), year))}
</div>

<style>
  div {
    gap: 0.4rem;
    font-size: 0.88rem;
  }

  select {
    width: auto;
  }
</style>
