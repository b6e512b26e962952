<!-- The search box and its matches. -->
<script lang="ts">
  import { SERVICES } from '../../corpus/fetch/services.ts';
  import { describeMatch } from '../../corpus/fetch/target.ts';
  import Choice from '../controls/Choice.svelte';
  import Notice from '../layout/Notice.svelte';
  import TaskStatus from '../layout/TaskStatus.svelte';
  import { fetchFlow as flow } from './fetch-flow.svelte.ts';

  const KINDS = {
    journal: 'Journal',
    institution: 'Institution',
    country: 'Country',
    search: 'Search',
  };
  const PROMPTS = {
    journal: 'Name or ISSN of a journal',
    institution: 'Name of an institution',
    country: 'Name of a country',
    search: 'Words to search for',
  };

  const { label } = $derived(SERVICES[flow.service]);
  const found = $derived(flow.finding.result);
  const matches = $derived(found?.matches ?? []);
  /** Those chosen in an earlier search stay in the list. */
  const listed = $derived([
    ...flow.chosen.filter(({ id }) => !matches.some((match) => match.id === id)),
    ...matches,
  ]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void flow.find();
  }
</script>

<div class="row">
  {#if !flow.addition}
    <Choice
      label="What to fetch"
      hideLabel
      options={KINDS}
      value={flow.kind}
      onchange={(kind) => flow.change({ kind })}
    />
  {/if}
  <Choice
    label="Service"
    hideLabel
    options={{ openalex: 'OpenAlex: all fields', pubmed: 'PubMed: biomedicine' }}
    value={flow.service}
    onchange={(service) => flow.change({ service })}
  />
</div>
<form class="row" onsubmit={submit}>
  <input
    aria-label={PROMPTS[flow.kind]}
    placeholder={PROMPTS[flow.kind]}
    required
    bind:value={flow.text}
  />
  <button class={{ primary: listed.length === 0 && !flow.addition }}>Find</button>
</form>
<TaskStatus task={flow.finding} label="Asking {label}" />

{#if found && matches.length === 0}
  <Notice>
    {label} has no {flow.kind} “{found.text}”. Check the spelling{flow.kind === 'journal'
      ? ', or try its ISSN or the other service'
      : ''}.
  </Notice>
{/if}
{#if listed.length > 0}
  <fieldset class="stack">
    <legend class="note">
      {flow.kind === 'journal'
        ? 'Tick one journal, or several to compare them as groups'
        : 'Tick one'}
    </legend>
    {#each listed as target (target.id)}
      <label class="check">
        <input
          type="checkbox"
          checked={flow.isChosen(target)}
          onchange={() => flow.toggle(target)}
        />
        <span>
          <b>{target.name}</b>
          <span class="note">
            {describeMatch(target)}
          </span>
        </span>
      </label>
    {/each}
  </fieldset>
{/if}

<style>
  form input {
    flex: 1 1 10rem;
    max-width: 32rem;
  }

  fieldset {
    gap: 0.35rem;
    overflow-wrap: anywhere;
  }

  legend {
    padding: 0 0 0.35rem;
  }

  b {
    margin-right: 0.3rem;
    font-weight: 500;
  }
</style>
