<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { methodOf } from '../../estimate/methods/descriptions.ts';
  import { columnLabel } from '../../estimate/study/columns.ts';
  import { studyTitle } from '../../report/wording/study-title.ts';
  import { formatList } from '../../text/format.ts';
  import PeriodChoice from '../controls/PeriodChoice.svelte';
  import BaselineControls from '../estimate/BaselineControls.svelte';
  import BoundsControls from '../estimate/BoundsControls.svelte';
  import LimitControls from '../estimate/LimitControls.svelte';
  import MethodNotice from '../estimate/MethodNotice.svelte';
  import ProfileControls from '../estimate/ProfileControls.svelte';
  import WordSetControls from '../estimate/WordSetControls.svelte';
  import Loading from '../layout/Loading.svelte';
  import Notice from '../layout/Notice.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import ViewLayout from '../layout/ViewLayout.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../state/create-query.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import Comparison from './Comparison.svelte';
  import FieldButton from './FieldButton.svelte';
  import MemberControls from './MemberControls.svelte';
  import NameControls from './NameControls.svelte';
  import ShiftControls from './ShiftControls.svelte';
  import { StudySetup } from './study-setup.svelte.ts';

  let { corpus }: { corpus: CorpusEntry } = $props();

  const setup = new StudySetup(() => corpus);
  const { view, kind, settings, design, chosen, countsOnly } = $derived(setup);
  const needsAbstracts = $derived(
    !methodOf(settings).needsRecords && (setup.byCovariate || setup.hold !== undefined),
  );

  const isAlone = $derived(
    kind === 'corpora' && !view.comparedCorpora && setup.isOwn && chosen.length === 1,
  );
  const result = createQuery(
    () => (chosen.length > 0 && !isAlone && !setup.reading && !needsAbstracts ? design : null),
    (design, work) => analysis.runStudy(design, work),
    WHEN_STILL,
  );

  const title = $derived.by(() => {
    if (result.current && !isAlone) return studyTitle(result.current);
    return `LLM style in ${kind === 'groups' || isAlone ? `“${corpus.name}”` : 'each corpus'}`;
  });
</script>

<ViewLayout>
  {#snippet rail()}
    <MemberControls {setup} />
    <RailSection title="Time">
      <PeriodChoice
        value={settings.by}
        onchange={(compareBy) => route.set({ compareBy, compareIn: undefined })}
      />
      <BaselineControls {settings} />
    </RailSection>
    <LimitControls {corpus} {settings} hasTypes={kind === 'groups'} />
    <NameControls {setup} />
    <ShiftControls {setup} />
    <WordSetControls {settings} />

    <ProfileControls {settings} />
    {#if methodOf(settings).fitsProfiles}<BoundsControls {settings} />{/if}
  {/snippet}

  <h1>{title}</h1>
  <MethodNotice />

  {#if setup.problem ?? result.problem}
    <Notice tone="danger">
      {setup.problem ?? result.problem}
      {#if view.compareIn}<button onclick={() => route.set({ compareIn: undefined })}>
          Choose the period for me
        </button>{/if}
    </Notice>
  {:else if isAlone}
    <p>
      To see whether it is unusual, compare it with other journals of its field. Or tick other
      corpora in the settings{setup.columns.length > 0
        ? `, or choose its groups to compare it by ${formatList(setup.columns.map(columnLabel))}`
        : ''}.
    </p>
  {:else if !setup.reading && kind === 'groups' && setup.columns.length === 0}
    <Notice>
      This corpus has no groups. Import it again with a group column, such as journal, field or
      country, or compare whole corpora.
    </Notice>
  {:else if needsAbstracts}
    <Notice>Only the share of abstracts can compare by a column or hold one fixed.</Notice>
  {:else if !setup.reading && chosen.length === 0}
    <Notice>Tick the {kind} to compare in the settings.</Notice>
  {:else if result.value && result.answered}
    <Comparison study={result.value} design={result.answered} {view} stale={!result.current} />
  {:else}
    <Loading label="Comparing the {kind}…" />
  {/if}

  {#if design.against !== 'field'}<FieldButton corpus={corpus.id} />{/if}

  {#if countsOnly.length > 0}
    <Notice>
      All are compared by the calibrated method, since {formatList(
        countsOnly.map(({ name }) => name),
      )}
      {countsOnly.length > 1 ? 'have' : 'has'} word counts only. Compare the others alone, or import the
      abstracts again, to get the share of abstracts.
    </Notice>
  {/if}
</ViewLayout>
