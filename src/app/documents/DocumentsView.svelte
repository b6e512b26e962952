<script lang="ts">
  import { setFigureSource } from '../charts/figure-source.ts';
  import Notice from '../layout/Notice.svelte';
  import Sections from '../layout/Sections.svelte';
  import { takeDroppedFiles } from '../state/dropped-files.ts';
  import { route } from '../state/route.svelte.ts';

  const CAUTION =
    'A result is a signal, never a verdict. Co-authors, a new topic, an editor or writing in a second language can set it off too.';
  // The caution goes wherever a figure goes.
  setFigureSource(() => ({ subject: CAUTION }));

  const SECTIONS = [
    { id: 'author', label: 'Author style', load: () => import('./author/AuthorStyle.svelte') },
    { id: 'detectors', label: 'Detectors', load: () => import('./detectors/Detectors.svelte') },
    { id: 'comparison', label: 'Comparison', load: () => import('./comparison/Comparison.svelte') },
    {
      id: 'consistency',
      label: 'Consistency',
      load: () => import('./consistency/Consistency.svelte'),
    },
  ];

  const section = $derived(SECTIONS.find(({ id }) => id === route.params.section) ?? SECTIONS[0]);
  /** The section on which files were last dropped, if it does not accept files. */
  let refusing: string | null = $state(null);

  // Handles a drop only if the open section has no handler of its own.
  takeDroppedFiles(async (files) => {
    refusing = section.id === 'author' ? null : section.id;
    if (refusing) return;
    const { study } = await import('./author/study.svelte.ts');
    await study.add(files);
  });
</script>

<Sections label="Documents" sections={SECTIONS}>
  <Notice tone="caution">
    These tools look at single papers, and so at real people. {CAUTION}
  </Notice>
  {#if refusing === section.id}
    <Notice tone="danger">
      {section.label} did not take the dropped files; open them with its button below.
    </Notice>
  {/if}
</Sections>
