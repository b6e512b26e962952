import * as v from 'valibot';
import { parseRange, PERIOD_SIZES } from '../calendar/periods.ts';
import { FIELDS } from '../counts/formats/file-header.ts';
import { Problem } from '../problem.ts';
import { parseWordList } from '../text/tokenize.ts';
import { ETA_METHODS, METHOD_NAMES } from './methods/descriptions.ts';
import { REFERENCE } from './trends/baseline.ts';

const oneOf = <const T extends readonly string[]>(options: T) =>
  v.picklist(options, `use ${options.join(' or ')}`);
const names = v.pipe(
  v.array(v.string('use a list of names'), 'use a list of names'),
  v.transform((items) => [...new Set(items)]),
);
const wordList = v.pipe(
  names,
  v.transform((words) => parseWordList(words.join(' '))),
);
const SHARE = 'use a share from 0 to 1';
const share = v.pipe(v.number(SHARE), v.minValue(0, SHARE), v.maxValue(1, SHARE));
const WHOLE = 'use a whole number from 1 up';
const SHIFT = 'use a number from 0.5 to 3';
const WORDS = 'use books:N, stopwords, all or list';
const RANGE = 'use FROM:TO with the earlier date first, such as 2015-01:2021-12, or reference';

export const LONGEST_SHIFT = 36;
const MONTHS = `use a whole number of months from -${LONGEST_SHIFT} to ${LONGEST_SHIFT}`;
export const shiftSchema = v.pipe(
  v.number(MONTHS),
  v.integer(MONTHS),
  v.minValue(-LONGEST_SHIFT, MONTHS),
  v.maxValue(LONGEST_SHIFT, MONTHS),
);

const YEARS = 'use FROM:TO with the earlier year first, such as 2018:2026';

function isDateRange(text: string): boolean {
  const range = parseRange(text);
  return range !== null && range.first <= range.last;
}

const isRange = (text: string) => text === REFERENCE || isDateRange(text);

/**
 * The settings that a link, a `--settings` file or a request may give. Those that have no default
 * here depend on the corpus or on each other, and `resolveSettings` chooses them.
 */
export const givenSchema = v.object({
  /** The method of the headline. */
  method: v.optional(oneOf(METHOD_NAMES)),
  /** The form in which η is given beside it. */
  eta: v.optional(oneOf(ETA_METHODS)),
  field: v.optional(oneOf(FIELDS), 'abstract'),
  /** Empty for all groups. */
  groups: v.optional(names, []),
  by: v.optional(oneOf(PERIOD_SIZES)),
  baseline: v.optional(v.pipe(v.string(RANGE), v.check(isRange, RANGE))),
  /** Another corpus, whose trend over the baseline range stands in for this one's. */
  baselineCorpus: v.optional(v.string('use the id of a corpus')),
  words: v.optional(
    v.pipe(v.string(WORDS), v.regex(/^(books:[1-9]\d*|stopwords|all|list)$/, WORDS)),
  ),
  /** The words to use when `words` is "list". */
  list: v.optional(wordList, []),
  exclude: v.optional(wordList, []),
  minCount: v.optional(v.pipe(v.number(WHOLE), v.integer(WHOLE), v.minValue(1, WHOLE)), 3),
  profiles: v.optional(names),
  /** Lower and upper limits on the share of a profile, or of "human". */
  bounds: v.optional(
    v.record(
      v.string(),
      v.strictTuple([share, share], 'use [lower, upper]'),
      'use {"MODEL/PROMPT": [lower, upper]}',
    ),
    {},
  ),
  holdBeforeRelease: v.optional(v.boolean('use true or false'), false),
  /** Weigh the groups in every period as they are in the baseline. */
  fixedMix: v.optional(v.boolean('use true or false'), false),
  /** Months to add to every date: −6 says that the texts were written half a year before it. */
  shift: v.optional(shiftSchema),
  /** Only the texts dated FROM:TO are read, in the baseline too. */
  years: v.optional(v.pipe(v.string(YEARS), v.check(isDateRange, YEARS))),
  /** Only the abstracts that have one of these values, in each of these kept columns. */
  keep: v.optional(v.record(v.string(), names, 'use {"COLUMN": ["VALUE"]}')),
  /** How far an edit must move an abstract's score to count in the share, in standard deviations. */
  leastShift: v.optional(v.pipe(v.number(SHIFT), v.minValue(0.5, SHIFT), v.maxValue(3, SHIFT))),
  /** For the random draws of validation. Estimates and their intervals involve none. */
  seed: v.optional(v.pipe(v.number('use a whole number'), v.integer('use a whole number')), 1),
});

export type GivenSettings = v.InferOutput<typeof givenSchema>;

type Chosen = 'method' | 'eta' | 'by' | 'baseline' | 'words' | 'profiles';

/** Every setting of an estimate. */
export type Settings = GivenSettings & Required<Pick<GivenSettings, Chosen>>;

/** @throws A Problem that names the first setting that is wrong. */
export function checkSettings(input: unknown): GivenSettings {
  const result = v.safeParse(givenSchema, input);
  if (result.success) return result.output;

  const [issue] = result.issues;
  const name = v.getDotPath(issue);
  throw new Problem(
    name
      ? `The setting "${name}" cannot be ${issue.received}; ${issue.message}.`
      : 'The settings must be one JSON object, such as {"minCount": 5}.',
  );
}

/** The settings under which η is fitted beside a headline. */
export const etaSettings = (settings: Settings): Settings => ({
  ...settings,
  method: settings.eta,
});
