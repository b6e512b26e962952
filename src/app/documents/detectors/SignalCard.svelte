<script lang="ts">
  import type { DetectionReport, DetectorOutcome } from '../../../documents/detectors/batch.ts';
  import { describeHumans } from '../../../documents/detectors/reference.ts';
  import { DETECTOR_KINDS } from '../../../documents/detectors/specs.ts';
  import { formatRate } from '../../../text/format.ts';
  import TableDownloads from '../../charts/TableDownloads.svelte';
  import Notice from '../../layout/Notice.svelte';

  let {
    detector,
    outcome,
  }: { detector: DetectionReport['detectors'][number]; outcome: DetectorOutcome } = $props();
  const { signal, falsePositives, note } = $derived(outcome);
</script>

<article class="stack" aria-label={detector.name}>
  <h4>{detector.name}</h4>
  {#if signal}
    <dl>
      <div>
        <dt class="note">Score</dt>
        <dd>{signal.score.toFixed(3)}</dd>
      </div>
      <div>
        <dt class="note">False-positive rate{falsePositives ? ' (95% interval)' : ''}</dt>
        <dd>{falsePositives ? formatRate(falsePositives) : 'Not measured'}</dd>
      </div>
    </dl>
  {/if}
  {#if falsePositives}
    <p>{describeHumans(falsePositives)}</p>
  {:else}
    <Notice tone="caution">{note}</Notice>
  {/if}
  {#if signal}
    <table>
      <caption class="note">{DETECTOR_KINDS[detector.kind].evidence}</caption>
      <tbody>
        {#each signal.evidence as { label, weight }, at (at)}
          <tr><td>{label}</td><td class="weight">{Number(weight.toPrecision(2))}</td></tr>
        {:else}
          <tr><td>None.</td></tr>
        {/each}
      </tbody>
    </table>
    <TableDownloads
      name="{detector.name} evidence"
      table={() => ({
        columns: [{ label: 'Evidence' }, { label: 'Weight' }],
        rows: signal.evidence.map(({ label, weight }) => [label, weight]),
      })}
    />
  {/if}
  <p class="note">
    {#if detector.kind !== 'etascope'}<b>Unlike the original.</b>{/if}
    {detector.departure}
  </p>
</article>

<style>
  article {
    gap: 0.7rem;
    align-content: start;
    padding: 1rem 1.25rem;
    border-radius: 10px;
    background: var(--panel);
    font-variant-numeric: tabular-nums;
  }

  h4,
  dl {
    margin: 0;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 2rem;
  }

  dd {
    font-size: 1.15rem;
    font-weight: 600;
  }

  table {
    border-collapse: collapse;
    font-size: 0.85rem;
  }

  caption {
    padding-bottom: 0.3rem;
    text-align: left;
  }

  td {
    padding: 0.2rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
    vertical-align: top;
  }

  .weight {
    padding-left: 1rem;
    text-align: right;
    white-space: nowrap;
  }
</style>
