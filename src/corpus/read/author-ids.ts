import { cellOf, namesOf, textOf } from './cells.ts';
import type { AuthorIds } from './documents.ts';
import { hasOneOf } from './layouts/usual-names.ts';
import { unpacked } from './python-literal.ts';
import type { Row } from './source.ts';
import { isRow } from './table.ts';

/**
 * The tags for author ids in Web of Science and PubMed. A record without ids omits them, so they
 * may be missing from the rows that are previewed.
 */
export const AUTHOR_ID_TAGS = ['OI', 'RI', 'AUID'];

export const isAuthorIdColumn = hasOneOf([
  ...AUTHOR_ID_TAGS,
  ...['ORCID', 'ORCIDs', 'ORCID iD', 'Author ORCID', 'Author ORCIDs', 'Researcher Ids'],
  ...['Author(s) ID', 'Author ID', 'Author IDs', 'authorships.author.id'],
  'authorships.author.orcid',
]);

const ORCID = /\b(\d{4})-?(\d{4})-?(\d{4})-?(\d{3}[\dX])\b/i;
const OPENALEX = /(?:^|openalex\.org\/)(A\d{6,})$/;
const RESEARCHER_ID = /^[A-Z]{1,3}-\d{4}-\d{4}$/;
/** Matches "Name/id", but not a URL. */
const NAMED = /^(?!https?:|orcid\.org|openalex\.org)([^/]*)\/(.+)$/i;
/** The keys of an author's own record that hold ids. */
const ID_KEY = /^(?:orcid|ids?|author_?id|authid)$/i;

/**
 * An id prefixed with its registry, since two different ids mean two people only if they are from
 * the same registry.
 */
function idOf(written: string): string[] {
  const text = written.trim();
  const orcid = ORCID.exec(text)?.slice(1).join('-').toUpperCase();
  if (orcid) return /[1-9]/.test(orcid) ? [`ORCID ${orcid}`] : [];
  const openAlex = OPENALEX.exec(text)?.[1];
  // OpenAlex gives this one id to every author whom it has not identified.
  if (openAlex) return openAlex === 'A9999999999' ? [] : [`OpenAlex ${openAlex}`];
  if (RESEARCHER_ID.test(text)) return [`ResearcherID ${text}`];
  return /^\S*[1-9]\S*$/.test(text) ? [`id ${text}`] : [];
}

function itemsOf(cell: unknown): unknown[] {
  const value = unpacked(cell);
  return Array.isArray(value) ? value : textOf(value).split(/[;|]/);
}

/** The ids in an author's own record, or in brackets after the name, as Scopus has them. */
function ownIds(author: unknown): string[] {
  if (!isRow(author)) return idOf(/\((\d{5,})\)\s*$/.exec(textOf(author))?.[1] ?? '');
  return Object.entries(isRow(author.author) ? author.author : author).flatMap(([key, value]) =>
    ID_KEY.test(key) ? textOf(value).split('\n').flatMap(idOf) : [],
  );
}

/**
 * Names are matched by surname and first initial, since Web of Science spells the name beside an id
 * as in the author's profile, which may differ from the paper.
 */
const surnameAndInitial = (name: string) =>
  /^[^,]*(?:,.)?/u.exec(
    name
      .normalize('NFKD')
      .replace(/[^\p{L},]/gu, '')
      .toLowerCase(),
  )?.[0];

/** The ids that a record gives its authors. One whose owner is in doubt is left out. */
export function authorIdsOf(
  row: Row,
  names: string[],
  columns: { authors: string[]; authorIds: string[] },
): AuthorIds[] {
  const found = names.map(() => new Set<string>());
  function add(ids: string[], isOwner: (name: string, at: number) => boolean): boolean {
    const owners = ids.length > 0 ? found.filter((_, at) => isOwner(names[at], at)) : [];
    if (owners.length === 1) for (const id of ids) owners[0].add(id);
    return owners.length > 0;
  }

  for (const author of columns.authors.flatMap((column) => itemsOf(cellOf(row, column)))) {
    const ids = ownIds(author);
    const [owner] = ids.length > 0 ? namesOf([author]) : [];
    add(ids, (name) => name === owner);
  }
  for (const column of columns.authorIds) {
    const items = itemsOf(cellOf(row, column)).map((item) => textOf(item).trim());
    if (items.some((item) => NAMED.test(item))) {
      for (const item of items.flatMap((one) => one.split(';'))) {
        const [, owner = '', id = ''] = NAMED.exec(item.trim()) ?? [];
        const key = surnameAndInitial(owner);
        if (!add(idOf(id), (name) => name === owner))
          add(idOf(id), (name) => surnameAndInitial(name) === key);
      }
      continue;
    }
    // Scopus closes its list with a separator.
    if (items.length === names.length + 1 && !items.at(-1)) items.pop();
    if (items.length !== names.length) continue;
    items.forEach((item, at) => idOf(item).forEach((id) => found[at].add(id)));
  }
  return names.flatMap((name, at) =>
    found[at].size > 0 && names.indexOf(name) === names.lastIndexOf(name)
      ? { name, ids: [...found[at]].sort() }
      : [],
  );
}
