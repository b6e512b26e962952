import * as v from 'valibot';
import { METHOD_NAMES } from '../../estimate/methods/descriptions.ts';

/** What a link says about the Validate view, besides the settings that are tested. */
export const validateViewSchema = v.object({
  /** The profile whose mixtures are shown, in place of all. */
  mixturesOf: v.optional(v.string()),
  findWords: v.optional(v.boolean(), false),
  /** The method whose word set is searched for. By default it is the headline's. */
  findFor: v.optional(v.picklist(METHOD_NAMES)),
});
