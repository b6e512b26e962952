<script lang="ts">
  import { MOST_JUDGES, unanswered } from '../../../documents/consistency/judges.ts';
  import { completionsUrl, presetEndpoint } from '../../../inference/llm/endpoint.ts';
  import { formatCounted, formatList } from '../../../text/format.ts';
  import Notice from '../../layout/Notice.svelte';
  import TaskStatus from '../../layout/TaskStatus.svelte';
  import EndpointPicker from '../../llm/EndpointPicker.svelte';
  import { saveJudges } from './saved-judges.ts';
  import { session } from './session.svelte.ts';

  let clearing = $state(false);

  const { panel } = session;
  const { judges, texts } = $derived(panel);
  const open = $derived(
    unanswered(panel.plans, panel.replies).filter(({ requests }) => requests.length > 0),
  );
  const hosts = $derived(
    open.map(({ endpoint }) => completionsUrl(endpoint.baseUrl)?.host ?? 'the address above'),
  );
  const toSend = $derived(open.flatMap((plan) => plan.requests.map(({ text }) => text)));
  const [requests, pending] = $derived([toSend.length, new Set(toSend).size]);
  const hasRepeat = $derived(
    panel.plans.length < judges.length && judges.every(({ model }) => model.trim()),
  );

  // A judge that is removed must not come back to vote after a reload.
  $effect(() => {
    if (panel.replies.size > 0) saveJudges(judges);
  });

  async function clear() {
    await panel.clear();
    clearing = false;
  }
</script>

<details>
  <summary>Ask LLM judges about the origin of flagged paragraphs</summary>
  <div class="stack">
    <p class="note">
      Each judge gives a point for predictable wording, even sentences, no personal voice, formulaic
      flow and no imperfections. Three or more counts as AI-like, and the majority wins.
    </p>
    {#each [...judges.keys()] as i (i)}
      <fieldset disabled={panel.asking.busy}>
        <legend>Judge {i + 1}</legend>
        <EndpointPicker bind:value={judges[i]} />
      </fieldset>
    {/each}
    {#if hasRepeat}
      <Notice>A model that is named twice at one address is asked once, and has one vote.</Notice>
    {/if}
    <p>
      {#if requests > 0}
        This sends the text of {formatCounted(pending, 'flagged paragraph')}, and nothing else of
        the papers, to {formatList([...new Set(hosts)])}: {formatCounted(requests, 'request')}.
        {#if requests < texts.length * panel.plans.length}Answers that have arrived are kept, and
          not asked for again.{/if}
      {:else if texts.length > 0}These judges have answered on every flagged paragraph.
      {:else}No paragraph is flagged, so there is nothing to send.{/if}
    </p>
    <fieldset class="row" disabled={session.busy}>
      <button class="primary" disabled={requests === 0} onclick={() => panel.ask()}>
        Send to the judges
      </button>
      {#if judges.length < MOST_JUDGES}
        <button onclick={() => judges.push(presetEndpoint('openai'))}>Add a judge</button>
      {/if}
      {#if judges.length > 1}<button onclick={() => judges.pop()}>Remove the last</button>{/if}
    </fieldset>
    <TaskStatus task={panel.asking} label="Asking the judges" />
    {#each panel.asking.result ?? [] as warning, at (at)}<Notice tone="danger">
        {warning}
      </Notice>{/each}
    {#if panel.replies.size > 0}
      <fieldset class="row" disabled={session.busy}>
        <span class="note">
          This browser keeps the points of {formatCounted(panel.replies.size, 'answer')}, without
          the paragraphs, so that none is paid for twice. Only the judges above vote.
        </span>
        {#if clearing}
          <button onclick={clear}>Clear for good</button>
          <button onclick={() => (clearing = false)}>Keep</button>
        {:else}
          <button onclick={() => (clearing = true)}>Clear saved answers</button>
        {/if}
      </fieldset>
    {/if}
    {#if panel.storing.problem}<Notice tone="danger">{panel.storing.problem}</Notice>{/if}
  </div>
</details>
