<!-- Saves a study's answer as one slide. -->
<script lang="ts">
  import type { Study } from '../../estimate/study/study.ts';
  import Downloads from '../charts/Downloads.svelte';

  /** `study` can be a function, where it is worked out only for the slide. */
  let { study, pending = false }: { study: Study | (() => Promise<Study>); pending?: boolean } =
    $props();

  const make = (format: 'svg' | 'png') => async () =>
    (await import('./slide-files.ts')).slideFile(
      typeof study === 'function' ? await study() : study,
      format,
    );
</script>

<Downloads
  name="LLM style slide"
  label="Slide"
  formats={{ PNG: make('png'), SVG: make('svg') }}
  {pending}
/>
