import * as v from 'valibot';
import { parseJson } from '../text/json.ts';

/** What a frequency file says about its corpus. Each entry is a `meta` row. */
export interface CorpusProvenance {
  name: string;
  description?: string;
  /** One caveat a line. */
  caveats?: string;
  credit?: string;
  /** How the texts were cleaned before counting. */
  cleaning?: string;
  /** The openings and endings that were removed from the abstracts, one a line. */
  dropped?: string;
  /** The columns that the user chose for its imports, as one JSON object a line. Added files are read alike. */
  columns?: string;
  /** How many records the import left out, as a JSON object of counts by reason. */
  skipped?: string;
  /** Words rarer than this in a field were left out. Totals still include them. */
  prunedBelow?: string;
  /** The columns that dated the abstracts, commonest first and separated by ", ". */
  dateColumn?: string;
  /** What those dates are, such as "online" or "issue", listed in the same way. */
  dateMeaning?: string;
  /**
   * How the abstracts were fetched, if they were: one JSON object a line, with the service, query,
   * date, sample and completeness of one fetch. A merge keeps every file's lines.
   */
  fetches?: string;
  /** The id by which links know it. It comes from what was counted, and a renamed copy keeps it. */
  originalId?: string;
}

/** The `cleaning` of texts that were counted as they are. */
export const NO_CLEANING = 'none';

/** What follows the rules' version in the `cleaning` of texts that were screened too. */
export const SCREENED = ' screened';

/** Whether all of a corpus was screened. A merged one lists its parts' `cleaning`, joined by " + ". */
export const wasScreened = (cleaning = ''): boolean =>
  cleaning.split(' + ').every((part) => part.endsWith(SCREENED));

/** The records that some imports left out, by reason, the commonest first. */
export function skippedIn(provenances: Pick<CorpusProvenance, 'skipped'>[]): [string, number][] {
  const totals = new Map<string, number>();
  for (const counts of provenances.map(({ skipped }) => parseJson(skipped ?? ''))) {
    if (!v.is(v.record(v.string(), v.number()), counts)) continue;
    for (const [reason, count] of Object.entries(counts))
      totals.set(reason, count + (totals.get(reason) ?? 0));
  }
  return [...totals].sort(([a, m], [b, n]) => n - m || a.localeCompare(b));
}

export const skippedEntry = (counts: [string, number][]): string | undefined =>
  counts.length > 0 ? JSON.stringify(Object.fromEntries(counts.toSorted())) : undefined;
