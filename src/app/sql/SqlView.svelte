<script lang="ts">
  import * as v from 'valibot';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import type { QueryResult } from '../../counts/sql/console-query.ts';
  import Notice from '../layout/Notice.svelte';
  import TaskStatus from '../layout/TaskStatus.svelte';
  import { analysis } from '../state/analysis.ts';
  import { followLink } from '../state/link-reading.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { storage } from '../state/storage.svelte.ts';
  import { Task } from '../state/task.svelte.ts';
  import type { Work } from '../state/work.ts';
  import { WorkerClient } from '../state/worker-client.ts';
  import { EXAMPLES, TABLES } from './examples.ts';
  import QueryRows from './QueryRows.svelte';

  let { corpus }: { corpus: CorpusEntry } = $props();

  const worker = new WorkerClient('sql', { keepsState: true });

  // A link fills the query in, and never runs it.
  const link = followLink(v.object({ sql: v.optional(v.string(), Object.values(EXAMPLES)[0]) }));
  const { sql } = $derived(link());
  const task = new Task<QueryResult & { corpus: string }>(() => [corpus.id, sql]);

  async function query({ signal, onProgress }: Work) {
    const [asked, { id, name }] = [sql, corpus];
    const key = [id, ...storage.profiles.map((saved) => saved.id)].join();

    signal.onabort = () => worker.stop();

    if ((await worker.api.loaded()) !== key) {
      onProgress({ label: 'Loading the counts', done: 0, total: 0 });
      worker.stop();
      const files = await Promise.all([analysis.readCorpusFile(id), analysis.readProfileFiles()]);
      signal.throwIfAborted();
      await worker.api.load(key, ...files);
    }
    onProgress({ label: 'Running', done: 0, total: 0 });
    return { ...(await worker.api.query(asked)), corpus: name };
  }

  function run(event?: Event) {
    event?.preventDefault();
    if (!task.busy) void task.run(query);
  }
</script>

<main class="stack">
  <h1>Query the counts of {corpus.name}</h1>
  <p class="note">
    DuckDB runs your SQL in this browser, on a copy of the counts, so nothing here can change an
    estimate. For a frequency, divide by <code>totals</code>, which include any pruned words.
  </p>

  <dl class="note">
    {#each Object.entries(TABLES) as [name, columns] (name)}
      <div>
        <dt><code>{name}</code></dt>
        <dd>{columns}</dd>
      </div>
    {/each}
  </dl>

  <form class="stack" onsubmit={run}>
    <textarea
      aria-label="SQL query"
      rows="8"
      spellcheck="false"
      autocapitalize="off"
      value={sql}
      oninput={(event) => route.adjust({ sql: event.currentTarget.value })}
      onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run(event)}
    ></textarea>
    <div class="row">
      <button class="primary">Run</button>
      <span class="note">or Ctrl+Enter</span>
      <div class="row note examples">
        Examples:
        {#each Object.entries(EXAMPLES) as [name, example] (name)}
          <button type="button" onclick={() => (route.set({ sql: example }), run())}>{name}</button>
        {/each}
      </div>
    </div>
  </form>

  {#if task.problem}
    <Notice tone="danger"><pre>{task.problem}</pre></Notice>
  {:else if task.result && !task.busy}
    <QueryRows {...task.result} />
  {:else if task.busy}
    <TaskStatus {task} label="Running" />
  {/if}
</main>

<style>
  main {
    gap: 1rem;
    max-width: 62rem;
    margin: 0 auto;
    padding: 1.75rem 1rem 4rem;
  }

  dl,
  dd,
  pre {
    margin: 0;
  }

  dl div {
    display: flex;
    flex-wrap: wrap;
  }

  dt {
    width: 8.5rem;
    color: var(--ink);
  }

  textarea,
  pre,
  code {
    font:
      0.85rem/1.5 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  textarea {
    white-space: pre;
  }

  pre {
    white-space: pre-wrap;
  }

  .examples {
    margin-left: auto;
  }
</style>
