/** Made-up journals and their articles, which both stand-ins serve. Nothing here is real. */
import { madeUpCorpus } from '../made-up.ts';

const subfield = ['1702', 'Made-up Studies'];

export const JOURNALS = [
  { id: '101', name: 'Journal of Made-up Results', issns: ['0000-0019', '0000-0027'], subfield },
  { id: '102', name: 'Made-up Letters', issns: ['0000-0035'], subfield },
];

/** A second journal with the first one's name, and no ISSN. */
export const NAMESAKE = { id: '103', name: JOURNALS[0].name, issns: [], subfield };

/** The journals that a stand-in knows: the usual ones, and any other that it has articles of. */
export const journalsOf = (articles) => [
  ...new Set([...JOURNALS, ...articles.map(({ journal }) => journal)]),
];

const COUNTRIES = [
  ['DE', 'Germany'],
  ['US', 'USA'],
  ['JP', 'Japan'],
];

/** `hasAbstract(year, i)` says which articles have one. Every tenth has a year but no month. */
export function madeUpArticles({ journal = 0, hasAbstract = () => true, ...options } = {}) {
  return madeUpCorpus({ seed: journal + 1, ...options }).map(({ date, title, abstract }, i) => {
    const year = Number(date.slice(0, 4));
    const id = String(1_000_000 * (journal + 1) + i);
    const day = String(2 + (i % 27)).padStart(2, '0');
    return {
      id,
      doi: `10.5555/made-up.${id}`,
      journal: [...JOURNALS, NAMESAKE][journal],
      /** As OpenAlex names it. */
      type: 'article',
      title,
      abstract: hasAbstract(year, i) ? abstract : null,
      year,
      day: i % 10 === 9 ? `${year}-01-01` : `${date}-${day}`,
      hasMonth: i % 10 !== 9,
      /** Some that appear online in December are printed the year after. */
      printYear: date.endsWith('-12') && i % 10 === 0 ? year + 1 : year,
      authors: Array.from({ length: 1 + (i % 4) }, (_, a) => ({
        name: `Author${a}`,
        country: COUNTRIES[(i + a) % 3],
      })),
    };
  });
}
