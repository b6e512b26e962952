import { isWithin, parseRange } from '../calendar/periods.ts';
import { cellsInSlice } from '../counts/group-mix.ts';
import { shiftCells } from '../counts/timeline.ts';
import { checkReleases } from '../estimate/diagnostics/anachronisms.ts';
import { otherChoices, type Choice } from '../estimate/diagnostics/choices.ts';
import { driversOf } from '../estimate/diagnostics/drivers.ts';
import type { Diagnosis } from '../report/wording/findings.ts';
import { headlineFits, shareInHeadline } from '../estimate/diagnostics/headline-fits.ts';
import { mixShift } from '../estimate/diagnostics/mix.ts';
import { fitIfPossible, rangeOver } from '../estimate/diagnostics/range.ts';
import { checkSize } from '../estimate/diagnostics/size.ts';
import { sizeOf } from '../estimate/methods/abstracts/abstract-corpus.ts';
import { estimateInSteps } from '../estimate/methods/estimators.ts';
import type { EstimateInput } from '../estimate/estimator.ts';
import type { Settings } from '../estimate/settings.ts';
import { chooseWords } from '../estimate/word-set.ts';
import type { WorkOptions } from '../progress.ts';
import { background } from './background.ts';
import { prepareEstimate, selectProfiles } from './estimates.ts';
import type { Library } from './library.ts';

/** Starts background work from the estimate on screen, which the worker remembers. */
async function begin(
  library: Library,
  corpus: string,
  settings: Settings,
  { signal }: WorkOptions,
) {
  const run = background(signal);
  const input = await prepareEstimate(library, corpus, settings);
  const fitted = await run(estimateInSteps({ ...input, cache: library.fits }));
  return { library, corpus, run, input, ...fitted };
}

type Begun = Awaited<ReturnType<typeof begin>>;

/** The same input under each other reasonable choice of settings, prepared when asked. */
export async function otherInputs(library: Library, input: EstimateInput) {
  const set = await library.profileSet(input.settings.field);
  const lists = await library.platform.wordLists();

  // Another baseline is tried only if it has fewer early abstracts than the current one, but at
  // least a quarter as many.
  const early = (settings: Settings) => {
    const range = parseRange(settings.baseline);
    return sizeOf(
      input.abstracts?.whole.cohorts.filter((one) => range && isWithin(one, range)) ?? [],
    );
  };
  const isFair = ({ settings }: Choice) =>
    settings.baseline === input.settings.baseline ||
    (early(settings) >= early(input.settings) / 4 && early(settings) < early(input.settings));

  return otherChoices(input.settings, set.profiles)
    .filter(isFair)
    .map(({ label, settings }) => ({
      label,
      prepare(): EstimateInput {
        const profiles = selectProfiles(set, settings);
        const { words } = chooseWords(set.words, profiles, settings, lists);
        const range = parseRange(settings.baseline);
        const baseline =
          range && input.baseline.kind !== 'reference'
            ? { ...input.baseline, range }
            : input.baseline;
        return { ...input, profiles, words, baseline, settings };
      },
    }));
}

async function rangeOf({ library, run, input, estimate }: Begun) {
  return run(rangeOver(estimate, await otherInputs(library, input)));
}

function driversIn({ run, input, estimate, fits }: Begun, period?: string) {
  const fit = fits.periods.find(({ label }) => label === period);
  const parts = fit ? [{ fit, weight: 1 }] : headlineFits(input, fits, estimate.headline);
  return run(driversOf(input, parts));
}

async function mixOf({ library, corpus, run, input, estimate }: Begun) {
  const { settings } = input;
  const { headline } = estimate;
  const cells = cellsInSlice((await library.overview(corpus)).cells, settings);
  const shift = mixShift(
    shiftCells(cells, settings.shift),
    parseRange(settings.baseline),
    headline,
  );
  if (!shift) return null;

  const rival = await prepareEstimate(library, corpus, {
    ...settings,
    fixedMix: !settings.fixedMix,
  });
  const fits = await run(fitIfPossible(rival));
  const other = fits && shareInHeadline(rival, fits, headline);
  const [actual, fixed] = settings.fixedMix ? [other, headline.llm] : [headline.llm, other];
  return { ...shift, actual, fixed };
}

const sizeAndReleases = async ({ run, input, estimate, fits }: Begun) => ({
  size: await run(checkSize(input, fits, estimate)),
  releases: await run(checkReleases(input, fits)),
});

/** Makes a check of the estimate into an operation of the worker. */
const ofEstimate =
  <T>(check: (begun: Begun) => Promise<T>) =>
  async (library: Library, corpus: string, settings: Settings, work: WorkOptions = {}) =>
    check(await begin(library, corpus, settings, work));

/** The range of the estimate over other choices of settings. */
export const rangeOverChoices = ofEstimate(rangeOf);

/** Whether the periods are large enough, and what models get before they existed. */
export const checkSizeAndReleases = ofEstimate(sizeAndReleases);

/** The headline at the actual and the fixed mix. */
export const checkGroupMix = ofEstimate(mixOf);

/** The words behind the period with this label, or else the headline. */
export const findDrivers = (
  library: Library,
  corpus: string,
  settings: Settings,
  period?: string,
  work?: WorkOptions,
) => ofEstimate((begun) => driversIn(begun, period))(library, corpus, settings, work);

export const diagnose = ofEstimate(async (begun): Promise<Diagnosis> => ({
  ...(await sizeAndReleases(begun)),
  range: await rangeOf(begun),
  drivers: await driversIn(begun),
  mix: await mixOf(begun),
}));
