import * as v from 'valibot';
import { givenSchema } from '../../estimate/settings.ts';
import { STACKINGS } from '../../report/figures/estimate/layers.ts';

/** A link gives a lone "2024" as a number. */
export const periodLabel = v.optional(
  v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
);

/** What a link says about the Estimate view, besides the settings of the estimate itself. */
export const estimateViewSchema = v.object({
  stack: v.optional(v.picklist(STACKINGS), 'model'),
  allYears: v.optional(v.boolean(), false),
  /** A result kept for comparison, as the request that gives it. */
  pin: v.optional(v.object({ corpus: v.string(), settings: givenSchema })),
  /** The period whose driving words are shown. */
  drivers: periodLabel,
  /** The period whose scores are shown. */
  scores: periodLabel,
  opinions: v.optional(v.boolean(), false),
  excessBy: v.optional(v.picklist(['ratio', 'gap']), 'ratio'),
  excessYear: v.optional(v.pipe(v.number(), v.integer())),
});
