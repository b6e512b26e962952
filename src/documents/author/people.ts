import {
  abbreviates,
  couldBeMeant,
  firstNamesDiffer,
  formOf,
  parseName,
  type Name,
} from './names.ts';

/** An author as one paper gives them. */
export interface Mention {
  spelling: string;
  /** Each is a registry's name, a space and the id, as in `AuthorIds`. */
  ids?: string[];
  /** The number of its paper. Two authors of one paper are two people. */
  paper?: number;
}

type Variant = Required<Omit<Mention, 'paper'>> & Name & { papers: Set<number> };
/** The ways in which papers give one person, the fullest spelling first. */
type Person = Variant[];

const keyOf = ({ spelling, ids = [] }: Mention) => [spelling, ...ids].join('\n');
const registryOf = (id: string) => id.slice(0, id.lastIndexOf(' '));
const idsOf = (person: Person) => person.flatMap(({ ids }) => ids);

const letters = ({ given }: Name) => given.join('').length;
const fullestFirst = (a: Variant, b: Variant) =>
  letters(b) - letters(a) || b.parts.length - a.parts.length || b.ids.length - a.ids.length;

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

const namesDiffer = (a: Person, b: Person) =>
  a.some((one) => b.some((other) => firstNamesDiffer(one, other)));

/** Whether a registry knows both, under different ids. */
function idsDiffer(a: Person, b: Person): boolean {
  const theirs = idsOf(b);
  return idsOf(a).some(
    (id) => !theirs.includes(id) && theirs.some((other) => registryOf(other) === registryOf(id)),
  );
}

/**
 * Merges the variants that share an id, and those without an id that are spelt alike. Different
 * first names are never merged, even under one id, since databases confuse people.
 */
function surePeople(variants: Variant[]): Person[] {
  const people = new Set<Person>();
  const holders = new Map<string, Person[]>();
  for (const variant of variants) {
    const keys = variant.ids.length > 0 ? variant.ids : [formOf(variant)];
    const person = [variant];
    for (const other of keys.flatMap((key) => holders.get(key) ?? [])) {
      if (!people.has(other) || namesDiffer(person, other)) continue;
      people.delete(other);
      person.unshift(...other);
    }
    people.add(person.sort(fullestFirst));
    for (const key of new Set([...keys, ...idsOf(person)])) append(holders, key, person);
  }
  return [...people].sort((a, b) => fullestFirst(a[0], b[0]));
}

const sharePaper = (a: Person, b: Person) =>
  a.some((one) => b.some((other) => [...one.papers].some((paper) => other.papers.has(paper))));

const isShortFor = (short: Person, full: Person) =>
  full.some((name) => abbreviates(short[0], name)) &&
  !namesDiffer(short, full) &&
  !idsDiffer(short, full) &&
  !sharePaper(short, full);

/** The one person among the `fuller` whom `short` can stand for, if there is just one. */
function onlyCandidate(short: Person, fuller: Person[], all: Set<Person>): Person | undefined {
  const candidates = fuller.filter((person) => isShortFor(short, person));
  const form = formOf(short[0]);
  const alike = candidates.filter((person) => person.some((name) => formOf(name) === form));
  const [candidate, second] = alike.length > 0 ? alike : candidates;
  if (!candidate || second) return;

  const isRival = (other: Person) =>
    idsDiffer(short, other)
      ? isShortFor(other, candidate)
      : alike.length === 0 && couldBeMeant(short[0], other[0]) && !isShortFor(other, candidate);
  for (const other of all) if (other !== short && other !== candidate && isRival(other)) return;
  return candidate;
}

/** Joins the short forms among people of one surname, who come fullest first. */
function joinShortForms(people: Person[]): Person[] {
  const all = new Set(people);
  const fuller: Person[] = [];
  for (const person of people) {
    const candidate = onlyCandidate(person, fuller, all);
    if (candidate) {
      candidate.push(...person);
      all.delete(person);
    } else fuller.push(person);
  }
  return fuller;
}

/** The fullest spelling of each, and an id where that does not tell them from another. */
function labelsOf(people: Person[]): string[] {
  const namesakes = new Map<string, Person[]>();
  for (const person of people) append(namesakes, person[0].spelling, person);
  return people.map((person) => {
    const [{ spelling }] = person;
    return namesakes.get(spelling)?.length === 1
      ? spelling
      : `${spelling} (${idsOf(person)[0] ?? 'no id'})`;
  });
}

/**
 * Returns a function that gives each mention a name unique to its person. Different first names, or
 * different ids from one registry, mean different people. A short form of a name is merged with a
 * fuller one only if exactly one fits.
 * @param apart Spellings that are merged with no other.
 */
export function identify(mentions: Mention[], apart: string[] = []): (mention: Mention) => string {
  const byKey = new Map<string, Variant>();
  for (const { spelling, ids = [], paper } of mentions) {
    const key = keyOf({ spelling, ids });
    if (!byKey.has(key))
      byKey.set(key, { spelling, ids, papers: new Set(), ...parseName(spelling) });
    if (paper !== undefined) byKey.get(key)?.papers.add(paper);
  }
  const variants = [...byKey.values()].sort(fullestFirst);
  const bySurname = new Map<string, Person[]>();
  for (const person of surePeople(variants)) append(bySurname, person[0].surname, person);

  // The user's splits are applied last, so that they cannot make an ambiguous short form look
  // unique.
  const people = [...bySurname.values()].flatMap(joinShortForms).flatMap((person) => {
    const split = new Map<string, Person>();
    for (const one of person) append(split, apart.includes(one.spelling) ? one.spelling : '', one);
    return [...split.values()];
  });
  const labels = labelsOf(people);
  const labelOf = new Map(people.flatMap((all, p) => all.map((one) => [keyOf(one), labels[p]])));
  return (mention) => labelOf.get(keyOf(mention)) ?? mention.spelling;
}
