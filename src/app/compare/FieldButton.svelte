<!-- Compares a corpus of the visitor's own with a sample of its field, which it fetches if need be. -->
<script lang="ts">
  import { fieldSampleOf } from '../../corpus/fetch/fetch-log.ts';
  import Notice from '../layout/Notice.svelte';
  import TaskStatus from '../layout/TaskStatus.svelte';
  import type { fetchFlow } from '../fetch/fetch-flow.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { storage } from '../state/storage.svelte.ts';
  import { Task } from '../state/task.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';

  let { corpus }: { corpus: string } = $props();

  const own = $derived(storage.find(corpus));
  const starting = new Task<void>();
  let flow: typeof fetchFlow | undefined = $state.raw();
  /** The corpus that the latest fetch was for. */
  let asked = $state('');
  let journal = $state('');
  const task = $derived(asked === corpus ? flow?.fieldFetching : undefined);

  const compare = () =>
    starting.run(async () => {
      const [id, view, named] = [corpus, route.params.view, task?.problem ? journal : undefined];
      asked = id;
      let field = workspace.fieldOf(id)?.id;
      if (!field && own) {
        flow = (await import('../fetch/fetch-flow.svelte.ts')).fetchFlow;
        field = await flow.fetchField(own, named);
      }
      if (!field || workspace.corpusId !== id || route.params.view !== view) return;
      route.set({
        view: 'compare',
        compare: 'corpora',
        comparedCorpora: [id, field],
        compareIn: undefined,
      });
    });
</script>

{#if own?.entry.hasRecords && own.entry.span.first >= 0 && !fieldSampleOf(own.entry)}
  <form class="row" onsubmit={(event) => (event.preventDefault(), compare())}>
    {#if task?.problem}
      <input
        aria-label="Its journal’s name or ISSN"
        placeholder="Its journal’s name or ISSN"
        bind:value={journal}
      />
    {/if}
    <button disabled={starting.busy}>Compare with its field</button>
    {#if !workspace.fieldOf(corpus)}
      <span class="note">
        This sends your journals’ names to OpenAlex, and fetches a sample of similar journals.
      </span>
    {/if}
  </form>
  {#if task}<TaskStatus {task} label="Fetching its field from OpenAlex" />{/if}
  {#if starting.problem}<Notice tone="danger">{starting.problem}</Notice>{/if}
{/if}

<style>
  form {
    gap: 0.25rem 0.6rem;
  }
</style>
