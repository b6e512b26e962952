<script lang="ts">
  import type { Settings } from '../../estimate/settings.ts';
  import { PAPER_WORD_SETS } from '../../estimate/word-set-presets.ts';
  import { booksTop } from '../../estimate/word-set.ts';
  import { formatCount, formatCounted } from '../../text/format.ts';
  import { MOST_LIST_CHARACTERS, readWordList, TOO_MANY_WORDS } from '../controls/typed-words.ts';
  import { latest } from '../state/latest.ts';
  import Choice from '../controls/Choice.svelte';
  import FileButton from '../controls/FileButton.svelte';
  import Slider from '../controls/Slider.svelte';
  import WordListInput from '../controls/WordListInput.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../state/create-query.svelte.ts';
  import { route } from '../state/route.svelte.ts';

  /**
   * `known` and `etaSize` are the numbers of words that the headline's estimate and η used. The
   * worker is asked for the number only while `known` is missing.
   */
  let { settings, known, etaSize }: { settings: Settings; known?: number; etaSize?: number } =
    $props();

  const wordSet = createQuery(
    () => (known === undefined ? settings : null),
    (settings) => analysis.describeWordSet(settings),
    WHEN_STILL,
  );
  const size = $derived(known ?? wordSet.value?.size);

  const TOP_STOPS = [
    ...[100, 1000, 10_000].flatMap((decade) =>
      [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9].map((step) => step * decade),
    ),
    100_000,
  ];
  const COUNT_STOPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100];

  const top = $derived(booksTop(settings.words));
  let isUploadTooLong = $state(false);

  const lastTop = latest(() => top);
  function chooseList(kind: string) {
    // Reading it here, before the change, is what remembers it.
    const common = lastTop.value === null ? undefined : `books:${lastTop.value}`;
    route.set({ words: kind === 'books' ? common : kind });
  }

  const preset = $derived(
    PAPER_WORD_SETS.find(
      ({ words, minCount }) => words === settings.words && minCount === settings.minCount,
    ),
  );

  function applyPreset(figure: string) {
    const chosen = PAPER_WORD_SETS.find((set) => set.figure === figure);
    if (chosen) route.set({ words: chosen.words, minCount: chosen.minCount, eta: 'paper' });
  }

  async function upload([file]: File[]) {
    const list = file.size > 4 * MOST_LIST_CHARACTERS ? null : readWordList(await file.text());
    isUploadTooLong = list === null;
    if (list) route.set({ list });
  }
</script>

<RailSection
  title="Word set"
  status={size === undefined ? '' : `${formatCounted(size, 'word')} in use`}
>
  <Choice
    label="Word list"
    hideLabel
    options={{ books: 'Common', stopwords: 'Stopwords', all: 'All', list: 'Own' }}
    value={top === null ? settings.words : 'books'}
    onchange={chooseList}
  />

  {#if top !== null}
    <Slider
      label="Top words in Google Books"
      stops={TOP_STOPS}
      value={top}
      oninput={(top) => route.adjust({ words: `books:${top}` })}
    />
  {:else if settings.words === 'list'}
    <WordListInput
      label="Your words"
      placeholder="Type or paste words"
      rows={4}
      words={settings.list}
      oninput={(list) => route.adjust({ list })}
    />
    <FileButton label="Upload a list" onfiles={upload} />
    {#if isUploadTooLong}<p class="note" role="alert">{TOO_MANY_WORDS}</p>{/if}
  {:else}
    <p class="note">
      {settings.words === 'all' ? 'Every word of the profiles.' : 'The English stopwords of NLTK.'}
    </p>
  {/if}

  <Slider
    label="Minimum count in profiles"
    stops={COUNT_STOPS}
    value={settings.minCount}
    oninput={(minCount) => route.adjust({ minCount })}
  />

  <WordListInput
    label="Words to exclude"
    placeholder="such as: model, learning"
    words={settings.exclude}
    oninput={(exclude) => route.adjust({ exclude: exclude.length > 0 ? exclude : undefined })}
  />

  <label class="field">
    Sets from the Beyond Via paper
    <select
      value={preset?.figure ?? ''}
      onchange={(event) => applyPreset(event.currentTarget.value)}
    >
      <option value="" disabled>Choose a preset</option>
      {#each PAPER_WORD_SETS as { figure, label } (figure)}
        <option value={figure}>Fig. {figure}: {label}</option>
      {/each}
    </select>
  </label>
  {#if preset && etaSize !== undefined}
    <p class="note">
      This leaves {formatCounted(etaSize, 'word')} for η here, and left {formatCount(preset.size)} in
      the paper. The number depends on the profiles, since a word must occur often enough in them.
    </p>
  {/if}
</RailSection>
