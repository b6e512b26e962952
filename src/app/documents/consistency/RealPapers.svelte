<!-- What the section shows until the user has results of their own. -->
<script lang="ts">
  import type { BundledYears } from '../../../documents/consistency/by-year.ts';
  import { CAUTION, originNote } from '../../../documents/consistency/report.ts';
  import ByYear from './ByYear.svelte';

  let { sample, falsePositives, years }: BundledYears = $props();

  const aboutOrigins = originNote({ basis: 'baseline detector' });
</script>

<section class="ruled stack" aria-label="Results for real papers">
  <h2>Cancer research by year, {years[0].year} to {years.at(-1)?.year}</h2>
  <p class="note">The sample is {sample}</p>
  <ByYear
    {years}
    {falsePositives}
    {aboutOrigins}
    notes="{sample} {falsePositives} {aboutOrigins} {CAUTION}"
  />
</section>
