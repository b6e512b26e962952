import * as v from 'valibot';
import type { TrendSource } from '../../engine/word-trends.ts';
import { MONTHS_IN, parseRange } from '../../calendar/periods.ts';
import { resolveSettings } from '../../estimate/defaults.ts';
import type { CorpusEntry } from '../../counts/catalogue.ts';
import { FIELDS } from '../../counts/formats/file-header.ts';
import type { Settings } from '../../estimate/settings.ts';
import { formatList } from '../../text/format.ts';
import { PAPER_EXAMPLES, typedWordsSchema } from '../controls/typed-words.ts';

export const SMOOTHINGS = [1, 3, 5, 7, 13];

/** More lines than this cannot be told apart, so without a choice only the largest groups show. */
const GROUPS_COMPARED = 4;

/** What a link says about the Words view, besides `by`, `groups` and `baseline`. */
export const wordsViewSchema = v.object({
  terms: v.optional(typedWordsSchema),
  termsIn: v.optional(v.picklist(FIELDS), 'abstract'),
  per: v.optional(v.picklist(['word', 'document']), 'word'),
  summed: v.optional(v.boolean(), false),
  smooth: v.optional(v.picklist(SMOOTHINGS)),
  sideBySide: v.optional(v.picklist(['none', 'groups', 'corpora']), 'none'),
  showModels: v.optional(v.boolean(), true),
  moversIn: v.optional(
    v.pipe(
      v.string(),
      v.check((text) => parseRange(text) !== null),
    ),
  ),
  newWords: v.optional(v.boolean(), false),
});

export type WordsState = v.InferOutput<typeof wordsViewSchema>;

export const termsOf = ({ terms, termsIn }: WordsState): string[] =>
  terms ?? PAPER_EXAMPLES[termsIn];

/** Months are noisy enough to be smoothed unasked. */
export const smoothingOf = ({ smooth }: WordsState, { by }: Settings): number =>
  smooth ?? (by === 'month' ? 3 : 1);

/** The lines of each chart. */
export function sourcesOf(
  sideBySide: WordsState['sideBySide'],
  corpus: CorpusEntry,
  corpora: CorpusEntry[],
  { groups, by }: Settings,
): TrendSource[] {
  if (sideBySide === 'groups' && corpus.groups.length > 1) {
    // The pooled remainder is often the largest group, and the least telling.
    const largest = corpus.groups
      .map(({ name }) => name)
      .sort((a, b) => Number(a === 'other') - Number(b === 'other'))
      .slice(0, GROUPS_COMPARED);
    return (groups.length > 0 ? groups : largest).map((name) => ({
      label: name || '(no group)',
      corpus: corpus.id,
      groups: [name],
      by,
    }));
  }

  const label = groups.length > 0 ? `${corpus.name} (${formatList(groups)})` : corpus.name;
  const others = sideBySide === 'corpora' ? corpora.filter(({ id }) => id !== corpus.id) : [];
  return [
    { label, corpus: corpus.id, groups, by },
    // A smaller or more coarsely dated corpus keeps its own, longer periods.
    ...others.map((other) => {
      const own = resolveSettings({}, { corpus: other }).by;
      const longer = MONTHS_IN[own] > MONTHS_IN[by] ? own : by;
      return { label: other.name, corpus: other.id, groups: [], by: longer };
    }),
  ];
}
