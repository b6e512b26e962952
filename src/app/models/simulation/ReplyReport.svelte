<script lang="ts">
  import { formatCount, formatCounted } from '../../../text/format.ts';
  import Notice from '../../layout/Notice.svelte';
  import TaskStatus from '../../layout/TaskStatus.svelte';
  import NewProfiles from '../own/NewProfiles.svelte';
  import { simulation } from './simulation.svelte.ts';

  const { pairs, rejected, open, reasons } = $derived(simulation.outcome);
</script>

<p role="status" aria-busy={simulation.sending.busy}>
  <b>{formatCounted(pairs.length, 'usable reply', 'usable replies')}</b>, {formatCount(
    rejected.length,
  )} set aside and not counted, {formatCount(open.length)} still to come.
</p>
{#each pairs.slice(-1) as { human, machine } (human)}
  <dl aria-label="The last usable reply">
    <div>
      <dt>Original</dt>
      <dd>{human}</dd>
    </div>
    <div>
      <dt>The last usable reply</dt>
      <dd>{machine}</dd>
    </div>
  </dl>
{/each}
{#each reasons as { reason, count, examples } (reason)}
  <details>
    <summary>
      {formatCount(count)}
      {reason === 'request failed' ? 'without a reply' : 'set aside'}: {reason}
    </summary>
    <ul class="note">
      {#each examples as example (example)}<li>{example}</li>{/each}
    </ul>
  </details>
{/each}
{#if rejected.length > pairs.length / 4}
  <Notice tone="caution">
    With so many replies set aside, the rest may not be typical of the model. Read the examples, and
    mend the prompt if you can.
  </Notice>
{/if}

{#if simulation.profiles}
  <NewProfiles {...simulation.profiles} />
{:else if pairs.length > 0 && !simulation.sending.busy}
  <div class="row">
    <button
      class={{ primary: open.length === 0 }}
      disabled={simulation.busy}
      onclick={() => simulation.keep()}
    >
      Make profiles from {formatCounted(pairs.length, 'reply', 'replies')}
    </button>
  </div>
{/if}
{#if !simulation.saving.outdated || simulation.saving.busy || simulation.saving.problem}
  <TaskStatus task={simulation.saving} label="Counting…" />
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.75rem 1.5rem;
    margin: 0;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  dt {
    color: var(--muted);
  }

  details {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
