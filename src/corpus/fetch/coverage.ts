import { CHATGPT_MONTH, yearOf } from '../../calendar/periods.ts';
import { formatShare } from '../../text/format.ts';
import { yearOfDay } from './date-range.ts';
import { totalOf, type FetchPlan, type Stratum } from './fetch-plan.ts';
import { nameOf } from './target.ts';

/** In a year with fewer articles, the share with an abstract is mostly chance. */
const FEWEST_ARTICLES = 20;
const LARGE_CHANGE = 0.2;
const LOW_SHARE = 0.6;

const shareOf = ({ abstracts, articles }: Stratum) => Math.min(1, abstracts / articles);

/** The two years that differ most in their share with an abstract, in order, if they differ much. */
function largeChange(strata: Stratum[]): Stratum[] | null {
  const years = strata
    .filter(({ articles }) => articles >= FEWEST_ARTICLES)
    .sort((a, b) => shareOf(a) - shareOf(b));
  const [lowest, highest] = [years[0], years.at(-1)];
  return highest && shareOf(highest) - shareOf(lowest) >= LARGE_CHANGE
    ? [lowest, highest].sort((a, b) => a.from.localeCompare(b.from))
    : null;
}

const overallShare = (strata: Stratum[]) =>
  totalOf(strata, 'abstracts') / totalOf(strata, 'articles');

/** What a reader must know about the abstracts that a service lacks of one target. */
export function missingAbstracts(name: string, label: string, strata: Stratum[]): string | null {
  const change = largeChange(strata);
  if (change) {
    const [first, second] = change.map(
      (year) => `${formatShare(shareOf(year))} in ${yearOfDay(year.from)}`,
    );
    return `${name}: the share of articles with an abstract in ${label} changes from ${first} to ${second}. A change in which articles are included can be mistaken for a change of style.`;
  }
  const share = overallShare(strata);
  return share < LOW_SHARE
    ? `${name}: ${label} has an abstract for only ${formatShare(share)} of the articles, and these may not be typical of the rest.`
    : null;
}

/** Whether PubMed may hold the abstracts that a plan's service lacks. */
export const suggestsPubMed = ({ service, targets, strata }: FetchPlan): boolean =>
  service !== 'pubmed' &&
  targets.some((_, index) => {
    const own = strata.filter(({ target }) => target === index);
    return largeChange(own) !== null || overallShare(own) < LOW_SHARE;
  });

/**
 * Warns of targets without a baseline. This is not stored as a caveat, since early years can be
 * added later and an estimate gives its own warning.
 */
export function baselineWarnings({ targets, strata, purpose }: FetchPlan): string[] {
  const year = yearOf(CHATGPT_MONTH);
  return targets.flatMap((target, index) => {
    const own = strata.filter((stratum) => stratum.target === index && stratum.abstracts > 0);
    return purpose !== 'update' &&
      own.length > 0 &&
      own.every(({ from }) => yearOfDay(from) >= year)
      ? `${nameOf(target)}: there are no abstracts from before ${year} here, so it has no baseline of its own.`
      : [];
  });
}

export const PUBMED_ADVICE =
  'OpenAlex lacks most abstracts of Elsevier and Springer Nature. For medicine and the life sciences, PubMed has them.';
