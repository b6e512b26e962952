export interface Name {
  surname: string;
  /** In lower case; an initial is one letter. */
  given: string[];
  /** The same, with a hyphenated name in its parts, each of which can have an initial. */
  parts: string[];
}

const INITIALS = /^(\p{Lu}\.?-?){1,3}$/u;
const PARTICLE = /^(van|von|de|der|den|del|della|di|da|dos|la|le)$/i;

export const partsOf = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Reads "Given Surname", "Surname, Given" and "Surname GM". */
export function parseName(written: string): Name {
  // Brackets at the end hold an affiliation, which is removed. Elsewhere they hold a name, which is
  // kept since it tells people apart.
  const text = written.replace(/\([^()]*\)\s*$|,? (Jr|Sr|II|III)\.?$/g, '').trim();
  const hasCase = text !== text.toUpperCase();
  const words = text.split(/\s+/);
  const last = words.findLastIndex((word) => !INITIALS.test(word));

  let surname: string[];
  let given: string[];
  if (text.includes(',')) {
    [surname, given] = text.split(',').map((side) => side.trim().split(/\s+/));
  } else if (last >= 0 && last < words.length - 1 && (hasCase || text.endsWith('.'))) {
    [surname, given] = [words.slice(0, last + 1), words.slice(last + 1)];
  } else {
    let start = words.length - 1;
    while (start > 1 && PARTICLE.test(words[start - 1])) start--;
    [surname, given] = [words.slice(start), words.slice(0, start)];
  }
  const split = given.map((word) =>
    hasCase && INITIALS.test(word) ? [...partsOf(word).join('')] : partsOf(word),
  );
  return {
    // "Jr." is ignored, since it is often omitted. "Sr." is kept, so that father and son stay
    // apart.
    surname: partsOf(surname.join(' ')).join('') + (/,? Sr\.?$/.test(written) ? 'sr' : ''),
    given: split.flatMap((parts) =>
      parts.length > 1 && parts.every(({ length }) => length > 1) ? parts.join('') : parts,
    ),
    parts: split.flat(),
  };
}

/** A Chinese character is a name, not an initial. */
const isInitial = (part: string) => /^[\p{Ll}\p{N}]$/u.test(part);
const shortens = (short: string, full: string) =>
  short === full || (isInitial(short) && full.startsWith(short));

/** A key that is equal for spellings that differ only in order, case, accents and punctuation. */
export const formOf = ({ surname, parts }: Name): string => `${surname}, ${parts.join(' ')}`;

const hasFirstName = ({ given }: Name): boolean => given.length > 0 && !isInitial(given[0]);

const isHyphenated = ({ given, parts }: Name) => given[0] !== parts[0];

/** Whether both first names are written out, and differ, as "Jian-An" and "Jia-Nan" do. */
export const firstNamesDiffer = (a: Name, b: Name): boolean =>
  hasFirstName(a) &&
  hasFirstName(b) &&
  ((a.given[0] !== b.given[0] && a.given.join('') !== b.given.join('')) ||
    (isHyphenated(a) && isHyphenated(b) && a.parts[0] !== b.parts[0]));

/**
 * Whether `short` says nothing that `full` does not. A first name alone is not short for one with
 * a second name written out: "Xiao Li" is not "Xiao Ming Li". A bare surname could be anyone.
 */
export function abbreviates(short: Name, full: Name): boolean {
  if (formOf(short) === formOf(full)) return true;
  if (short.surname !== full.surname || short.given.length === 0) return false;
  const form = hasFirstName(short) ? 'given' : 'parts';
  return (
    short[form].every((part, p) => shortens(part, full[form].at(p) ?? '')) &&
    (form === 'parts' || full.given.slice(short.given.length).every(isInitial))
  );
}

/** Whether `other` could be who is meant by `short`, though it may lack some of its initials. */
export function couldBeMeant(short: Name, other: Name): boolean {
  if (other.given.length === 0) return false;
  const form = hasFirstName(short) ? 'given' : 'parts';
  return short[form].every((part, p) => {
    const theirs = other[form].at(p) ?? part;
    return shortens(part, theirs) || (p > 0 && shortens(theirs, part));
  });
}
