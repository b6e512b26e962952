import { proseOf, type Paper } from '../../corpus/paper.ts';
import { formatDate, parseDate } from '../../corpus/read/dates/parse-date.ts';
import { Problem } from '../../problem.ts';
import { formatCounted, formatQuoted } from '../../text/format.ts';
import { countWords, whyNoStyle } from './eligible.ts';
import { parseName, partsOf } from './names.ts';
import { identify, type Mention } from './people.ts';

export type ComparedPart = 'abstract' | 'whole';

export interface AuthorPaper {
  /** Its place among the papers given. */
  index: number;
  id?: string;
  title: string;
  date: string;
  text: string;
  coauthors: number;
  /** How this paper writes the author's name. */
  spelling: string;
}

export interface Author {
  /** Unique within a roster. */
  name: string;
  spellings: string[];
  /** Oldest first. */
  works: AuthorPaper[];
}

export interface Roster {
  /** Those with most papers first. */
  authors: Author[];
  /** How many papers were left out, by reason. */
  leftOut: Record<string, number>;
}

/** Up to this length, a text without a marked abstract is taken to be one. */
const ABSTRACT_WORDS = 500;

export function textOf(paper: Paper, part: ComparedPart): string {
  if (part === 'abstract' && paper.abstract) return paper.abstract;
  const prose = proseOf(paper);
  return part === 'whole' || countWords(prose) <= ABSTRACT_WORDS ? prose : '';
}

function flawOf({ authors, date }: Paper, text: string): string | undefined {
  if (!text) return 'no abstract (read whole texts to include them)';
  return whyNoStyle(text) ?? (authors.length === 0 ? 'no author' : date ? undefined : 'no date');
}

export const mentionsOf = ({
  authors,
  authorIds,
}: Pick<Paper, 'authors' | 'authorIds'>): Mention[] =>
  authors.map((spelling) => ({
    spelling,
    ids: authorIds?.find(({ name }) => name === spelling)?.ids,
  }));

/** @param apart Spellings that the user has split off, each of which is a person of its own. */
export function rosterOf(
  papers: Paper[],
  part: ComparedPart = 'abstract',
  apart: string[] = [],
): Roster {
  const personOf = identify(
    papers.flatMap((one, paper) => mentionsOf(one).map((mention) => ({ ...mention, paper }))),
    apart,
  );
  const authors = new Map<string, Author>();
  const leftOut: Roster['leftOut'] = {};

  papers.forEach((paper, index) => {
    const text = textOf(paper, part);
    const flaw = flawOf(paper, text);
    if (flaw) return void (leftOut[flaw] = (leftOut[flaw] ?? 0) + 1);

    const { id, title, date } = paper;
    for (const mention of mentionsOf(paper)) {
      const { spelling } = mention;
      const name = personOf(mention);
      const author = authors.get(name) ?? { name, spellings: [], works: [] };
      authors.set(name, author);
      if (!author.spellings.includes(spelling)) author.spellings.push(spelling);
      // A repeat would be mistaken for a paper with no change of style.
      if (author.works.some((work) => work.text === text)) continue;
      const coauthors = paper.authors.length - 1;
      author.works.push({ index, id, title, date, text, coauthors, spelling });
    }
  });

  for (const { works } of authors.values()) works.sort((a, b) => a.date.localeCompare(b.date));
  return {
    authors: [...authors.values()].sort((a, b) => b.works.length - a.works.length),
    leftOut,
  };
}

const LISTED_NAMES = 8;

export function findAuthor({ authors }: Roster, typed: string): Author {
  const spelling = typed.trim();
  const named = authors.find(({ name }) => name === spelling);
  if (named) return named;

  let found = authors.filter(({ spellings }) => spellings.includes(spelling));
  if (found.length === 0) {
    const { surname } = parseName(spelling);
    const near = authors.filter(({ spellings }) =>
      spellings.some((one) => partsOf(one).join('').includes(surname)),
    );
    const known = near.flatMap(({ spellings }) => spellings);
    const personOf = identify([...known, spelling].map((one) => ({ spelling: one })));
    found = near.filter(({ spellings }) =>
      spellings.some((one) => personOf({ spelling: one }) === personOf({ spelling })),
    );
  }
  if (found.length === 1) return found[0];
  const names = formatQuoted(found.slice(0, LISTED_NAMES).map(({ name }) => name));
  throw new Problem(
    `No single author matches “${typed}”; ${found.length > 0 ? `choose among ${names}` : 'spell the name as the papers do'}.`,
  );
}

export function parseCutOff(typed: string): string {
  const date = formatDate(parseDate(typed) ?? {});
  if (!date) throw new Problem(`“${typed}” is not a date; give a cut-off such as 2023-01.`);
  return date;
}

/** A paper known only by its year or month is history only if all of that lies before the cut-off. */
export function splitAt(
  { works }: Author,
  cutOff: string,
): { earlier: AuthorPaper[]; later: AuthorPaper[] } {
  const isEarlier = ({ date }: AuthorPaper) => date < cutOff.slice(0, date.length);
  return { earlier: works.filter(isEarlier), later: works.filter((work) => !isEarlier(work)) };
}

/** Why an author cannot be examined, if so. */
export function whyNotExaminable(
  author: Author,
  cutOff: string,
  papers: number,
): string | undefined {
  const { earlier, later } = splitAt(author, cutOff);
  if (earlier.length < papers) {
    return `Too little history: ${author.name} has ${formatCounted(earlier.length, 'paper')} before ${cutOff}, and the baseline needs ${papers}; add papers, use fewer, or move the cut-off.`;
  }
  if (later.length === 0) {
    return `${author.name} has no paper from ${cutOff} on; add one, or move the cut-off.`;
  }
}
