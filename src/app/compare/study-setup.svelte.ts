import type { CorpusEntry } from '../../counts/catalogue.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import type { Settings } from '../../estimate/settings.ts';
import {
  GROUP_COLUMN,
  namedValues,
  renamed,
  type ColumnValue,
} from '../../estimate/study/columns.ts';
import { designStudy, FEW_MEMBERS } from '../../estimate/study/design.ts';
import type { StudyDesign } from '../../estimate/study/study.ts';
import { analysis } from '../state/analysis.ts';
import { createQuery } from '../state/create-query.svelte.ts';
import { followLink } from '../state/link-reading.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';
import {
  chosenAmong,
  compareViewSchema,
  corporaAsValues,
  firstAmong,
  MOST_COMPARED,
} from './view-state.ts';

/** What the link asks Compare to compare. Create it while a component is being set up. */
export class StudySetup {
  private corpusOf!: () => CorpusEntry;
  private readonly link = followLink(compareViewSchema);

  constructor(corpusOf: () => CorpusEntry) {
    this.corpusOf = corpusOf;
  }

  readonly view = $derived(this.link());
  readonly corpus = $derived.by(() => this.corpusOf());

  private readonly listing = createQuery(
    () => (this.corpus.hasRecords && this.view.compare !== 'corpora' ? this.corpus.id : null),
    (corpus) => analysis.listCovariates(corpus),
  );
  /** What the corpus can be compared by. */
  readonly columns: string[] = $derived([
    ...(this.corpus.groups.length > 1 ? [GROUP_COLUMN] : []),
    ...(this.listing.current ?? []),
  ]);
  readonly isOwn = $derived(!workspace.bundled.includes(this.corpus));
  readonly kind = $derived.by(() => {
    const { compare, comparedCorpora } = this.view;
    if (compare ?? comparedCorpora) return compare ?? 'corpora';
    // A user's corpus of one journal has no groups to compare, so it opens on the comparison of
    // corpora, where it can be compared with its field.
    return this.corpus.groups.length > (this.isOwn ? 1 : FEW_MEMBERS) ? 'groups' : 'corpora';
  });
  readonly column: string = $derived(
    this.columns.find((name) => name === this.view.compareColumn) ??
      this.columns[0] ??
      GROUP_COLUMN,
  );
  readonly byCovariate = $derived(this.kind === 'groups' && this.column !== GROUP_COLUMN);
  readonly hold: string | undefined = $derived(
    this.kind === 'groups'
      ? this.columns.find((name) => name === this.view.compareHold && name !== this.column)
      : undefined,
  );

  /**
   * Whether the worker must count the values and their sizes. The corpus's own list of groups
   * covers neither other columns nor filters.
   */
  private readonly isCounted: boolean = $derived(
    this.byCovariate ||
      (this.kind === 'groups' && Boolean(workspace.settings.years ?? workspace.settings.keep)),
  );
  private readonly values = createQuery(
    () => {
      const { field, groups, years, keep } = workspace.settings;
      const limits = { field, groups, years, keep };
      return this.isCounted ? { id: this.corpus.id, column: this.column, ...limits } : null;
    },
    ({ id, column, ...within }) => analysis.columnValues(id, column, within),
  );
  /** The groups or corpora that can be compared, before any are renamed or merged. */
  readonly originals: ColumnValue[] = $derived.by(() => {
    if (this.kind === 'corpora') return corporaAsValues(workspace.corpora);
    if (this.isCounted) return this.values.current ?? [];
    return namedValues(
      GROUP_COLUMN,
      this.corpus.groups.map(({ name, documents }) => [name, documents]),
    );
  });
  /** The names that the user has given, keyed by `oldName`. */
  readonly newNames: Record<string, string> = $derived(
    Object.fromEntries(
      this.view.compareNames.filter(([old]) =>
        this.originals.some((one) => this.oldName(one) === old),
      ),
    ),
  );
  readonly candidates = $derived(
    this.kind === 'groups' ? renamed(this.originals, this.newNames) : this.originals,
  );

  /** What a link calls a group or corpus that it renames. */
  oldName({ value, name }: ColumnValue): string {
    return this.kind === 'groups' ? value : name;
  }

  private readonly chosenByDefault: ColumnValue[] = $derived.by(() => {
    const { candidates, corpus } = this;
    if (this.kind === 'groups') {
      const isAgainstRest =
        this.view.compareAgainst !== 'pairs' && methodOf(workspace.settings).needsRecords;
      return firstAmong(candidates, isAgainstRest ? MOST_COMPARED : undefined);
    }
    if (!this.isOwn) return firstAmong(candidates);
    return candidates.filter(({ value }) =>
      [corpus.id, workspace.fieldOf(corpus.id)?.id].includes(value),
    );
  });
  /** The link's name for the choice among the candidates. */
  readonly key = $derived(this.kind === 'groups' ? 'comparedGroups' : 'comparedCorpora');
  readonly chosen = $derived(
    chosenAmong(this.candidates, this.view[this.key], this.chosenByDefault),
  );

  /** The corpus's columns, or their values, have yet to be read. */
  readonly reading: boolean = $derived(
    this.kind === 'groups' &&
      ((Boolean(this.corpus.hasRecords) && this.listing.busy) ||
        (this.isCounted && this.values.busy)),
  );
  readonly problem: string | null = $derived(this.listing.problem ?? this.values.problem);

  readonly corpora: CorpusEntry[] = $derived(
    this.kind === 'groups'
      ? [this.corpus]
      : workspace.corpora.filter(({ id }) => this.chosen.some(({ value }) => value === id)),
  );
  readonly design: StudyDesign = $derived.by(() => {
    const { corpus, corpora, column, chosen, hold } = this;
    const given = { ...workspace.given, by: this.view.compareBy };
    const shifts = Object.fromEntries(this.view.compareShifts);
    const asked = { shifts, newNames: this.newNames, period: this.view.compareIn };
    const plan = { ...workspace.situation, corpora, compares: true, given, ...asked };
    if (this.kind === 'groups') {
      const against = methodOf(workspace.settings).needsRecords
        ? this.view.compareAgainst
        : undefined;
      return designStudy({ ...plan, by: { column, values: chosen }, hold, against });
    }

    // The link's groups, filters, fixed mix and date shift refer to the selected corpus, so they
    // must not be applied to the other corpora.
    return designStudy({
      ...plan,
      given: { ...given, groups: [], fixedMix: false, shift: undefined, keep: undefined },
      shifts: given.shift ? { [corpus.name]: given.shift, ...shifts } : shifts,
    });
  });

  /** What the controls show: the link's settings, with the method and periods of the comparison. */
  readonly settings: Settings = $derived.by(() => {
    const { method, by } = this.design.members[0]?.settings ?? workspace.settings;
    return { ...workspace.settings, method, by };
  });

  /**
   * The corpora without records, if others have them. All are then compared by the calibrated
   * method, since shares of two kinds cannot be compared.
   */
  readonly countsOnly: CorpusEntry[] = $derived(
    !workspace.given.method && this.corpora.some(({ hasRecords }) => hasRecords)
      ? this.corpora.filter(({ hasRecords }) => !hasRecords)
      : [],
  );
}
