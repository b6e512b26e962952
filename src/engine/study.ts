import { parseMonths, UNDATED } from '../calendar/periods.ts';
import { cellsInSlice } from '../counts/group-mix.ts';
import { shiftCells } from '../counts/timeline.ts';
import { methodOf } from '../estimate/methods/descriptions.ts';
import { estimateInSteps } from '../estimate/methods/estimators.ts';
import type { EstimateInput } from '../estimate/estimator.ts';
import { columnName, columnOf, GROUP_COLUMN } from '../estimate/study/columns.ts';
import { differencesOf, type Side } from '../estimate/study/differences.ts';

import { standardise } from '../estimate/study/standardise.ts';
import type {
  ChoiceOutcome,
  Difference,
  Member,
  Study,
  StudyDesign,
} from '../estimate/study/study.ts';
import { timingOf, type DatedCount } from '../estimate/study/timing.ts';
import { REFERENCE } from '../estimate/trends/baseline.ts';
import { sum } from '../math/vectors.ts';
import { Problem } from '../problem.ts';
import type { WorkOptions } from '../progress.ts';
import { background } from './background.ts';
import { otherInputs } from './diagnostics.ts';
import { orProblem, prepareEstimate } from './estimates.ts';
import type { Library } from './library.ts';
import { columnValues, recordsOf } from './study-columns.ts';

/** One member that is too small, say, must not keep the others from being compared. */
interface Prepared {
  member: Member;
  input: EstimateInput | Problem;
}

function checkDesign({ members, column, hold }: StudyDesign): void {
  const usesRecords = hold !== undefined || (column ?? GROUP_COLUMN) !== GROUP_COLUMN;
  if (usesRecords && members.some(({ settings }) => !methodOf(settings).needsRecords)) {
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
    const { corpus, settings, value = '' } = member;
    const where = column === GROUP_COLUMN ? undefined : { column, value };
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
): Promise<Side[]> {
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
  return estimate.periods.map((period) => {
    const { llm, low, high, label } = period;
    const systematic = fitOf.get(label)?.uncertainty?.systematic() ?? 0;
    const margin =
      low === null || high === null ? null : { down: llm - low, up: high - llm, systematic };
    return { group, period, margin };
  });
}

/** @param comparisons Their number, where these members are only some of a study's. */
async function compareMembers(
  library: Library,
  prepared: Prepared[],
  work: WorkOptions,
  comparisons?: number,
): Promise<Study> {
  const sides: Side[][] = [];
  const refused: Study['refused'] = [];
  for (const [done, one] of prepared.entries()) {
    if (done > 0) work.onProgress?.({ label: 'Comparing', done, total: prepared.length });
    const outcome = await orProblem(estimateMember(library, one, work));
    if (outcome instanceof Problem)
      refused.push({ name: one.member.name, reason: outcome.message });
    else sides.push(outcome);
  }
  const groups = sides.map(([{ group }]) => group);
  return { groups, refused, differences: differencesOf(sides, comparisons) };
}

async function uncomparedIn(library: Library, { members, column }: StudyDesign) {
  if (column === undefined) return undefined;
  const [{ corpus, settings }] = members;
  const others = (await columnValues(library, corpus, column, settings)).filter(
    ({ value }) => !members.some((member) => member.value === value),
  );
  return { values: others.length, documents: sum(others.map(({ documents }) => documents)) };
}

/** Every member's estimate, and every difference between two of them with its interval. */
export async function runStudy(
  library: Library,
  design: StudyDesign,
  work: WorkOptions = {},
): Promise<Study> {
  const { members, column, hold } = design;
  const { prepared, unmatched } = await prepareMembers(library, design, work);
  const study = await compareMembers(library, prepared, work);
  const { baseline, baselineCorpus } = study.groups[0]?.settings ?? {};
  const borrowed = baseline === REFERENCE ? undefined : baselineCorpus;
  return {
    ...study,
    ...{ column, hold, unmatched },
    uncompared: members.length > 0 ? await uncomparedIn(library, design) : undefined,
    baselineName: borrowed && (await library.overview(borrowed)).provenance.name,
  };
}

/** One gap of a study under each other reasonable choice of words and profiles. */
export async function gapOverChoices(
  library: Library,
  design: StudyDesign,
  { a, b, comparisons }: Pick<Difference, 'a' | 'b' | 'comparisons'>,
  work: WorkOptions = {},
): Promise<ChoiceOutcome[]> {
  // A mix that is held fixed depends on every member.
  const isOfGap = ({ name }: Member) => name === a || name === b;
  const members = design.hold === undefined ? design.members.filter(isOfGap) : design.members;
  const { prepared } = await prepareMembers(library, { ...design, members }, work);
  const pair = [];
  for (const { member, input } of prepared.filter(({ member }) => isOfGap(member))) {
    if (input instanceof Problem) throw input;
    pair.push({ member, choices: await otherInputs(library, input) });
  }

  const outcomes: ChoiceOutcome[] = [];
  for (const { label } of pair[0].choices) {
    const two = pair.flatMap(({ member, choices }) =>
      choices.filter((own) => own.label === label).map((own) => ({ member, input: own.prepare() })),
    );
    // Another baseline may be a choice for only one of them.
    if (two.length < 2) continue;
    const study = await compareMembers(library, two, { signal: work.signal }, comparisons);
    outcomes.push({ choice: label, study });
  }
  return outcomes;
}
