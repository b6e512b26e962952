import type { CorpusEntry } from '../../counts/catalogue.ts';
import type { Settings } from '../../estimate/settings.ts';
import { GROUP_COLUMN, namedValues, type ColumnValue } from '../../estimate/study/columns.ts';
import { designStudy } from '../../estimate/study/design.ts';
import type { StudyDesign } from '../../estimate/study/study.ts';
import { analysis } from '../state/analysis.ts';
import { createQuery } from '../state/create-query.svelte.ts';
import { followLink } from '../state/link-reading.svelte.ts';

import { workspace } from '../state/workspace.svelte.ts';
import { chosenAmong, compareViewSchema, corporaAsValues } from './view-state.ts';

/** What the link asks Compare to compare. Create it while a component is being set up. */
export class StudySetup {
  private corpusOf!: () => CorpusEntry;
  private readonly link = followLink(compareViewSchema);

  constructor(corpusOf: () => CorpusEntry) {
    this.corpusOf = corpusOf;
  }

  readonly view = $derived(this.link());
  readonly corpus = $derived.by(() => this.corpusOf());
  readonly kind = $derived(
    this.view.compare ??
      (workspace.bundled.includes(this.corpus) || this.corpus.groups.length < 2
        ? 'corpora'
        : 'groups'),
  );

  private readonly listing = createQuery(
    () => (this.kind === 'groups' && this.corpus.hasRecords ? this.corpus.id : null),
    (corpus) => analysis.listCovariates(corpus),
  );
  /** What the corpus can be compared by. */
  readonly columns: string[] = $derived([
    ...(this.corpus.groups.length > 1 ? [GROUP_COLUMN] : []),
    ...(this.listing.current ?? []),
  ]);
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

  private readonly values = createQuery(
    () => {
      const { field, groups } = workspace.settings;
      return this.byCovariate ? { id: this.corpus.id, column: this.column, field, groups } : null;
    },
    ({ id, column, ...within }) => analysis.columnValues(id, column, within),
  );
  readonly candidates: ColumnValue[] = $derived.by(() => {
    if (this.kind === 'corpora') return corporaAsValues(workspace.corpora);
    if (this.byCovariate) return this.values.current ?? [];
    return namedValues(
      GROUP_COLUMN,
      this.corpus.groups.map(({ name, documents }) => [name, documents]),
    );
  });
  /** The link's name for the choice among the candidates. */
  readonly key = $derived(this.kind === 'groups' ? 'comparedGroups' : 'comparedCorpora');
  readonly chosen = $derived(chosenAmong(this.candidates, this.view[this.key]));

  /** The corpus's columns, or their values, have yet to be read. */
  readonly reading: boolean = $derived(
    this.kind === 'groups' &&
      ((Boolean(this.corpus.hasRecords) && this.listing.busy) ||
        (this.byCovariate && this.values.busy)),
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
    const plan = { ...workspace.situation, corpora, compares: true, given, shifts };
    if (this.kind === 'groups')
      return designStudy({ ...plan, by: { column, values: chosen }, hold });

    // The link's groups, mix and shift are those of its own corpus, and not of the others.
    return designStudy({
      ...plan,
      given: { ...given, groups: [], fixedMix: false, shift: undefined },
      shifts: given.shift ? { [corpus.name]: given.shift, ...shifts } : shifts,
    });
  });

  /** What the controls show: the link's settings, with the method and periods of the comparison. */
  readonly settings: Settings = $derived.by(() => {
    const { method, by } = this.design.members[0]?.settings ?? workspace.settings;
    return { ...workspace.settings, method, by };
  });

  /** Those that force the calibrated method on all, since shares of two kinds cannot be compared. */
  readonly countsOnly: CorpusEntry[] = $derived(
    !workspace.given.method && this.corpora.some(({ hasRecords }) => hasRecords)
      ? this.corpora.filter(({ hasRecords }) => !hasRecords)
      : [],
  );
}
