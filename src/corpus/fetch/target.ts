import * as v from 'valibot';
import { formatCounted, formatFirstFew } from '../../text/format.ts';

export const TARGET_KINDS = ['journal', 'institution', 'country', 'search'] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

export const targetSchema = v.object({
  /** A field is not looked up by name: it is found from a corpus's journals. */
  kind: v.picklist([...TARGET_KINDS, 'field']),
  /** What the service knows it by: its own id, a country code, or the words to search for. */
  id: v.pipe(v.string(), v.nonEmpty()),
  name: v.string(),
  issns: v.optional(v.array(v.string())),
  /** Tells it from others of the same name, such as a publisher or a city. */
  hint: v.optional(v.string()),
  /** How many records the service has of it, over all years. */
  size: v.optional(v.number()),
  /** The name under which a journal's records are counted, in place of the service's name for it. */
  group: v.optional(v.string()),
  /** The group that they then join, in a corpus that is not grouped by journal. */
  joins: v.optional(v.string()),
  /** Of a field: the journals that it was found from, which it leaves out. */
  without: v.optional(v.array(v.object({ id: v.string(), name: v.string() }))),
  /** Of a field: the id of the corpus that it was fetched for. */
  corpus: v.optional(v.string()),
});

/** A journal, institution, country or search whose abstracts can be fetched. */
export type FetchTarget = v.InferOutput<typeof targetSchema>;

/** The ISSN in its usual form, from "ISSN 1932-6203", "19326203" and the like. Otherwise null. */
export function parseIssn(text: string): string | null {
  const match = /^(?:[ep]?-?issn:?\s*)?(\d{4})[\s\p{Pd}]?(\d{3}[\dx])$/iu.exec(text.trim());
  return match && `${match[1]}-${match[2].toUpperCase()}`;
}

/** A name without its letter case, accents, punctuation and leading article. */
export const comparableName = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .replace(/^the /, '');

/** The match that needs no choosing: the only one, or the only one with exactly this name or id. */
export function obviousMatch(text: string, matches: FetchTarget[]): FetchTarget | null {
  if (matches.length === 1) return matches[0];
  const wanted = comparableName(text);
  const exact = matches.filter(({ id, name }) => [id, name].map(comparableName).includes(wanted));
  return exact.length === 1 ? exact[0] : null;
}

export const nameOf = ({ name, group }: FetchTarget): string => group ?? name;

/** What tells a match from others of its name: "Made-up Press · ISSN 0000-0019 · 1,200 records". */
export const describeMatch = ({ hint, issns, size }: FetchTarget): string =>
  [hint, issns?.length && `ISSN ${issns[0]}`, size !== undefined && formatCounted(size, 'record')]
    .filter(Boolean)
    .join(' · ');

/** An identifier that tells a target from all the others: an ISSN that only it has, or else its id. */
export function handleOf({ id, issns = [] }: FetchTarget, all: FetchTarget[]): string {
  const isShared = (issn: string) =>
    all.some((other) => other.id !== id && other.issns?.includes(issn));
  return issns.find((issn) => !isShared(issn)) ?? id;
}

/** Records are grouped by their journal's name, so journals that share one each get their own. */
export function withDistinctGroups(targets: FetchTarget[]): FetchTarget[] {
  const names = targets.map((target) => comparableName(nameOf(target)));
  return targets.map((target, i) =>
    names.indexOf(names[i]) === names.lastIndexOf(names[i])
      ? target
      : { ...target, group: `${target.name} (${handleOf(target, targets)})` },
  );
}

/** "PLoS ONE (ISSN 1932-6203)", or "the search “sepsis”". */
export function describeTarget({ kind, id, name, issns = [], without = [] }: FetchTarget): string {
  if (kind === 'field') {
    return `papers of the subfield “${name}” in journals other than ${formatFirstFew(without.map(({ name }) => name))}`;
  }
  if (kind === 'search') return `the search “${id}”`;
  if (kind === 'country') return `authors in ${name}`;
  if (kind === 'institution')
    return id === name ? `authors at “${name}”` : `authors at ${name} (${id})`;
  if (issns.length === 0) return `${name} (${id})`;
  return name.includes(issns[0]) ? name : `${name} (ISSN ${issns[0]})`;
}
