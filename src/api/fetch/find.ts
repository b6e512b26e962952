import { findCountries } from '../../corpus/fetch/countries.ts';
import {
  describeMatch,
  handleOf,
  obviousMatch,
  TARGET_KINDS,
  type FetchTarget,
  type TargetKind,
} from '../../corpus/fetch/target.ts';
import { Problem } from '../../problem.ts';
import type { Context } from '../../engine/context.ts';
import { connect, type Connection } from './connection.ts';
import type { FetchRequest, FindRequest } from './request.ts';

export interface FindResult {
  /** The best first. */
  matches: FetchTarget[];
}

export async function lookUp(
  { service, client }: Connection,
  query: string,
  kind: TargetKind = 'journal',
): Promise<FetchTarget[]> {
  const text = query.trim().replace(/\s+/g, ' ');
  if (!TARGET_KINDS.includes(kind)) {
    throw new Problem(`"${kind}" cannot be fetched; choose one of ${TARGET_KINDS.join(', ')}.`);
  }
  if (!/[\p{L}\d]/u.test(text)) throw new Problem('There is nothing to look for; type a name.');
  if (kind === 'journal') return service.findJournals(client, text);
  if (kind === 'institution') return service.findInstitutions(client, text);
  return kind === 'country' ? findCountries(text) : [{ kind, id: text, name: text }];
}

/**
 * Adds each journal's number of records, which helps to tell journals of the same name apart. That
 * costs requests, so it is skipped for a single match.
 */
async function withSizes({ service, client }: Connection, matches: FetchTarget[]) {
  const { countAll } = service;
  if (!countAll || matches.length < 2 || matches[0].kind !== 'journal') return matches;
  const sized: FetchTarget[] = [];
  await client.forEach(
    matches,
    async (match) => ({ ...match, size: await countAll(client, match) }),
    (match) => sized.push(match),
  );
  return sized;
}

/** Looks for the journals, institutions or countries that a text may mean. */
export async function findTargets(request: FindRequest, context: Context): Promise<FindResult> {
  const connection = connect(request, context);
  const matches = await lookUp(connection, request.query, request.kind);
  return { matches: await withSizes(connection, matches) };
}

async function chooseTarget(connection: Connection, text: string, kind: TargetKind = 'journal') {
  const matches = await lookUp(connection, text, kind);
  const match = obviousMatch(text, matches);
  if (match) return match;
  if (matches.length === 0) {
    throw new Problem(
      `${connection.service.label} has no ${kind} "${text}"; check the spelling, or ask for another kind of query, such as a search.`,
    );
  }
  const lines = (await withSizes(connection, matches)).map((match) => {
    const details = describeMatch({ ...match, issns: undefined });
    const line = `  ${handleOf(match, matches)}  ${match.name}${details && ` (${details})`}`;
    return line.replace(/\p{Cc}/gu, ' ');
  });
  throw new Problem(
    [`"${text}" has several matches; give the ISSN or id of the one that you mean:`, ...lines].join(
      '\n',
    ),
  );
}

/** The targets that a request names, each once. */
export async function chooseTargets(connection: Connection, { query, kind }: FetchRequest) {
  const targets = new Map<string, FetchTarget>();
  for (const item of [query ?? []].flat()) {
    const target = typeof item === 'string' ? await chooseTarget(connection, item, kind) : item;
    targets.set(target.id, target);
  }
  const chosen = [...targets.values()];
  if (chosen.length > 1 && chosen.some((target) => target.kind !== 'journal')) {
    throw new Problem(
      'Only journals can be fetched together; fetch each of these alone, and put a query of several words in quotes.',
    );
  }
  return chosen;
}
