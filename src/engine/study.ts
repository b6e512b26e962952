import { documentsIn } from '../counts/cells.ts';
import { parseMonths, UNDATED } from '../calendar/periods.ts';
import { cellsInSlice } from '../counts/group-mix.ts';
import { shiftCells } from '../counts/timeline.ts';
import { methodOf } from '../estimate/methods/descriptions.ts';
import { estimateInSteps } from '../estimate/methods/estimators.ts';
import type { EstimateInput } from '../estimate/estimator.ts';
import type { AbstractsFits } from '../estimate/methods/abstracts/fit.ts';
import {
  columnName,
  columnOf,
  GROUP_COLUMN,
  recordFilter,
  type ColumnValue,
  type Limits,
} from '../estimate/study/columns.ts';
import { differencesOf, marginOf, THE_REST } from '../estimate/study/differences.ts';
import { standingsOf } from '../estimate/study/standings.ts';
import { chooseWindow, readWindow, type Fitted } from '../estimate/study/window.ts';
import { standardise } from '../estimate/study/standardise.ts';
import {
  MOST_PAIRED,
  usesColumns,
  type ChoiceOutcome,
  type Difference,
  type Member,
  type Study,
  type StudyDesign,
} from '../estimate/study/study.ts';
import { timingOf, type DatedCount } from '../estimate/study/timing.ts';
import { REFERENCE } from '../estimate/trends/baseline.ts';
import { Problem } from '../problem.ts';
import type { WorkOptions } from '../progress.ts';
import { background } from './background.ts';
import { otherInputs } from './diagnostics.ts';
import { orProblem, prepareEstimate } from './estimates.ts';
import type { Library } from './library.ts';
import { columnValues, recordsOf } from './study-columns.ts';

/**
 * A member's input, or the problem with it. One member's problem, such as being too small, must not
 * stop the comparison of the others.
 */
interface Prepared {
  member: Member;
  input: EstimateInput | Problem;
}

function checkDesign(design: StudyDesign): void {
  const { members, column, hold } = design;
  if (usesColumns(design) && members.some(({ settings }) => !methodOf(settings).needsRecords)) {
    throw new Problem(
      'Word totals are kept by group alone, so only the share of abstracts can compare by another column or hold one fixed; leave the method at its default, on a corpus that has records.',
    );
  }
  if (hold === undefined) return;
  if (column === undefined) {
    throw new Problem('A column can be held fixed only within one corpus; compare its groups.');
  }
  if (hold === column) {
    throw new Problem(
      `The mix of ${columnName(hold)} cannot be both compared and held fixed; hold another column.`,
    );
  }
}

async function prepareMembers(library: Library, design: StudyDesign, { signal }: WorkOptions) {
  checkDesign(design);
  const { members, column = GROUP_COLUMN, hold } = design;
  const prepared: Prepared[] = [];
  for (const member of members) {
    signal?.throwIfAborted();
    const { corpus, settings, values = [] } = member;
    const where = column === GROUP_COLUMN ? undefined : { column, values };
    const input = prepareEstimate(library, corpus, settings, where);
    prepared.push({ member, input: await orProblem(input) });
  }
  if (hold === undefined) return { prepared };

  const strata = columnOf(await recordsOf(library, members[0].corpus), hold);
  const inputs = prepared.flatMap(({ input }) => (input instanceof Problem ? [] : [input]));
  return { prepared, unmatched: standardise(inputs, strata) };
}

async function datesOf(library: Library, corpus: string, input: EstimateInput) {
  if (input.abstracts) return input.abstracts.read.cohorts;
  const { settings } = input;
  const cells = cellsInSlice((await library.overview(corpus)).cells, settings);
  return shiftCells(cells, settings.shift).map(({ period, documents }): DatedCount => ({
    ...(parseMonths(period) ?? UNDATED),
    documents,
  }));
}

async function estimateMember(
  library: Library,
  { member, input }: Prepared,
  { signal }: WorkOptions,
): Promise<Fitted> {
  if (input instanceof Problem) throw input;
  const { estimate, fits } = await background(signal)(estimateInSteps(input, { intervals: true }));
  const group = {
    ...member,
    settings: input.settings,
    estimate,
    provenance: (await library.overview(member.corpus)).provenance,
    timing: timingOf(estimate, await datesOf(library, member.corpus, input)),
    tooCoarse: input.matrix.tooCoarse,
  };
  const fitOf = new Map(fits.periods.map((fit) => [fit.label, fit]));
  const sides = standingsOf(group).map((standing) => ({
    member: group,
    standing,
    margin: marginOf(standing, fitOf.get(standing.label)?.uncertainty),
  }));
  return { group, sides, reader: (fits as Partial<AbstractsFits>).reader };
}

/** The abstracts that count among "all the others" without being in a member. */
function othersOf(design: StudyDesign, fitted: Fitted[]) {
  const { column, hold, shift } = design;
  const [{ group, reader }] = fitted;
  if (column === undefined || !reader) return null;
  // When a column is held fixed, only the members' abstracts have weights, so no others are
  // included.
  if (hold !== undefined) return [];

  const { records } = reader.input.read.corpus;
  const { levels, codes } = columnOf(records, column);
  const compared = new Set(fitted.flatMap(({ group }) => group.values ?? []));
  const isOther = levels.map((level) => !compared.has(level));
  const groups = column === GROUP_COLUMN ? [] : group.settings.groups;
  const isKept = recordFilter(records, { ...group.settings, groups });
  return reader.input.read.corpus.cohorts((i) => isOther[codes[i]] && isKept(i), shift);
}

/**
 * @param comparisons The number of comparisons in the whole study, if these are only some of its
 * members.
 */
async function compareMembers(
  library: Library,
  design: StudyDesign,
  prepared: Prepared[],
  work: WorkOptions,
  comparisons?: number,
): Promise<Study> {
  const fitted: Fitted[] = [];
  const refused: Study['refused'] = [];
  for (const [done, one] of prepared.entries()) {
    if (done > 0) work.onProgress?.({ label: 'Comparing', done, total: prepared.length });
    const outcome = await orProblem(estimateMember(library, one, work));
    if (outcome instanceof Problem)
      refused.push({ name: one.member.name, key: one.member.key, reason: outcome.message });
    else fitted.push(outcome);
  }
  if (fitted.length === 0) {
    const [{ name, reason }] = refused;
    throw new Problem(
      refused.length === 1 ? reason : `None has an estimate. For ${name}: ${reason}`,
    );
  }

  const { column, hold, against } = design;
  const { period, window } = chooseWindow(fitted, design.period);
  const others = othersOf(design, fitted);
  const sides = fitted.length > MOST_PAIRED ? [] : fitted.flatMap(({ sides }) => sides);
  return {
    ...{ column, hold, against, period, refused },
    groups: fitted.map(({ group }) => group),
    differences: differencesOf(sides, comparisons),
    window: await background(work.signal)(readWindow(fitted, window, others, comparisons)),
  };
}

async function uncomparedIn(library: Library, { members, column }: StudyDesign) {
  if (column === undefined) return undefined;
  const [{ corpus, settings }] = members;
  const compared = new Set(members.flatMap(({ values }) => values ?? []));
  const others = (await columnValues(library, corpus, column, settings)).filter(
    ({ value }) => !compared.has(value),
  );
  return { values: others.length, documents: documentsIn(others) };
}

/** How many documents of the members' corpora each limit leaves out, in turn. */
async function beyondLimits(
  library: Library,
  { members, column }: StudyDesign,
): Promise<Study['beyondLimits']> {
  const { groups, years, keep, field } = members[0].settings;
  const left = { years: 0, keep: 0 };
  for (const corpus of new Set(years || keep ? members.map(({ corpus }) => corpus) : [])) {
    const sizeWithin = async (limits: Partial<Limits>) => {
      const all = await columnValues(library, corpus, GROUP_COLUMN, {
        field,
        groups: [],
        ...limits,
      });
      const isRead = ({ value }: ColumnValue) =>
        column === GROUP_COLUMN || groups.length === 0 || groups.includes(value);
      return documentsIn(all.filter(isRead));
    };
    const inYears = await sizeWithin({ years });
    left.years += (await sizeWithin({})) - inYears;
    left.keep += inYears - (await sizeWithin({ years, keep }));
  }
  return left;
}

/** Every member's estimate, and the differences between them with their intervals. */
export async function runStudy(
  library: Library,
  design: StudyDesign,
  work: WorkOptions = {},
): Promise<Study> {
  const { prepared, unmatched } = await prepareMembers(library, design, work);
  const study = await compareMembers(library, design, prepared, work);
  const { baseline, baselineCorpus } = study.groups[0].settings;
  const borrowed = baseline === REFERENCE ? undefined : baselineCorpus;
  return {
    ...study,
    unmatched,
    uncompared: await uncomparedIn(library, design),
    beyondLimits: await beyondLimits(library, design),
    baselineName: borrowed && (await library.overview(borrowed)).provenance.name,
  };
}

/** One gap of a study under each other reasonable choice of settings. */
export async function gapOverChoices(
  library: Library,
  given: StudyDesign,
  { a, b, comparisons, period }: Pick<Difference, 'a' | 'b' | 'comparisons' | 'period'>,
  work: WorkOptions = {},
): Promise<ChoiceOutcome[]> {
  // When a column is held fixed, the weights depend on every member, so all are prepared. A gap
  // against the rest then needs all of them fitted too.
  const isOfGap = ({ name }: Member) =>
    name === a || name === b || (given.hold !== undefined && b === THE_REST);
  const members = given.hold === undefined ? given.members.filter(isOfGap) : given.members;
  const design = { ...given, members, period };
  const { prepared } = await prepareMembers(library, design, work);
  const sides = [];
  for (const { member, input } of prepared.filter(({ member }) => isOfGap(member))) {
    if (!(input instanceof Problem))
      sides.push({ member, choices: await otherInputs(library, input) });
  }

  const outcomes: ChoiceOutcome[] = [];
  for (const { label } of sides[0].choices) {
    const own = sides.flatMap(({ member, choices }) =>
      choices.filter((one) => one.label === label).map((one) => ({ member, input: one.prepare() })),
    );
    // Skip a choice that does not apply to every member, as can happen with another baseline.
    if (own.length < sides.length) continue;
    const study = await orProblem(
      compareMembers(library, design, own, { signal: work.signal }, comparisons),
    );
    if (!(study instanceof Problem)) outcomes.push({ choice: label, study });
  }
  return outcomes;
}
