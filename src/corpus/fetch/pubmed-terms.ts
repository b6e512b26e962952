/** The queries that PubMed is sent, and the check that it understood them. */
import { Problem } from '../../problem.ts';
import { formatQuoted } from '../../text/format.ts';
import { countryNames } from './countries.ts';
import { readSearch, readUnknownParts, type UnknownPart } from './pubmed-replies.ts';
import type { ServiceClient } from './service-client.ts';
import type { CheckedTarget } from './service.ts';
import { comparableName, type FetchTarget } from './target.ts';

export const phrase = (text: string, field: string) =>
  `"${text.replace(/["[\]]/g, ' ')}"[${field}]`;

const isOneWord = (text: string) => !comparableName(text).includes(' ');

/**
 * A search for a name in the affiliations. PubMed splits a phrase that is not in its index into
 * single words, so several words are sent as a proximity search (`~0`).
 */
const inAddress = (name: string) => phrase(name, isOneWord(name) ? 'ad' : 'ad:~0');

/** The texts of which a record must have one, and how each is asked for. */
function alternativesOf({ kind, id, issns = [] }: FetchTarget) {
  if (kind === 'field') throw new Problem('PubMed has no fields of journals; use OpenAlex.');
  if (kind === 'search') return { texts: [id], ask: (text: string) => `(${text})` };
  if (kind === 'institution') return { texts: [id], ask: inAddress };
  if (kind === 'country') return { texts: countryNames(id), ask: inAddress };
  const [texts, field] = issns.length > 0 ? [issns, 'ta'] : [[id], 'jid'];
  return { texts, ask: (text: string) => phrase(text, field) };
}

export function termOf(target: FetchTarget): string {
  const { texts, ask } = alternativesOf(target);
  return texts.length === 1 ? ask(texts[0]) : `(${texts.map(ask).join(' OR ')})`;
}

/** Excludes errata. PubMed evaluates a query from left to right, so this must be applied last. */
export const withoutErrata = (term: string) => `${term} NOT "Published Erratum"[pt]`;

/**
 * Asks PubMed which parts of a target's query it does not know. Dates are left out, since PubMed
 * also reports a phrase as unknown when the query has no results.
 */
const probe = (client: ServiceClient, target: FetchTarget) =>
  client.get('esearch.fcgi', { db: 'pubmed', term: termOf(target), retmax: 0 }, (xml) => ({
    count: readSearch(xml).count,
    unknown: readUnknownParts(xml),
  }));

const isAmong = (text: string, parts: { text: string }[]) =>
  parts.some((part) => comparableName(part.text) === comparableName(text));

const QUOTED = /"([^"]*)"(?:\s*\[([^\]]*)\])?/g;
/** The only fields in which PubMed looks for adjacent words. */
const PROXIMITY_FIELDS = /^(ti|title|tiab|title\/abstract|ad|affiliation)$/i;

/** The search with its unknown phrases asked for as adjacent words, where PubMed can do that. */
const withProximity = (search: string, unknown: UnknownPart[]) =>
  search.replace(QUOTED, (whole, text: string, field: string = 'tiab') =>
    isAmong(text, unknown) &&
    !isOneWord(text) &&
    !text.includes('*') &&
    PROXIMITY_FIELDS.test(field)
      ? phrase(text, `${field}:~0`)
      : whole,
  );

function describeUnknown({ kind, text }: UnknownPart): string {
  if (kind === 'Field')
    return `PubMed has no field “${text}”, and searched all fields instead, so it answered a broader search.`;
  return kind === 'QuotedPhrase' && !isOneWord(text)
    ? `PubMed does not know the phrase “${text}”, and may have looked for its words one by one, which is a broader search.`
    : `PubMed does not know “${text}”, and answered the search without it.`;
}

async function checkSearch(client: ServiceClient, asked: FetchTarget, mayReword: boolean) {
  const first = await probe(client, asked);
  const id = mayReword ? withProximity(asked.id, first.unknown) : asked.id;
  const target = { ...asked, id };
  const { unknown } = id === asked.id ? first : await probe(client, target);

  // A proximity search that is reported as unknown was not split into words. It just has no
  // matches, and needs no caveat.
  const adjacent = [...id.matchAll(QUOTED)]
    .filter(([, , field]) => field?.includes(':~'))
    .map(([, text]) => ({ text }));
  const caveats = unknown.filter(({ text }) => !isAmong(text, adjacent)).map(describeUnknown);
  if (id !== asked.id) {
    caveats.unshift(
      `PubMed does not know a phrase in “${asked.id}”, and would have looked for its words one by one, so it was asked for them side by side: ${id}.`,
    );
  }
  return { target, caveats };
}

export async function checkTarget(
  client: ServiceClient,
  target: FetchTarget,
  mayReword: boolean,
): Promise<CheckedTarget> {
  if (target.kind === 'search') return checkSearch(client, target, mayReword);

  // It does no harm that one of a journal's ISSNs, or of a country's names, is unknown.
  const { texts } = alternativesOf(target);
  const { count, unknown } = await probe(client, target);
  if (count > 0 && texts.every((text) => isAmong(text, unknown))) {
    throw new Problem(
      `PubMed does not know ${formatQuoted(texts)}, and would answer a broader query; check the spelling, or try OpenAlex.`,
    );
  }
  const fields = unknown.filter(({ kind }) => kind === 'Field');
  return { target, caveats: fields.map(describeUnknown) };
}
