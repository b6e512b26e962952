import { randomLcg } from 'd3-random';
import { remembered } from '../../src/corpus/read/remembered.ts';
import { rosterOf, whyNotExaminable, type Author } from '../../src/documents/author/authors.ts';
import { CORRELATION, mostByChance } from '../../src/documents/author/chance.ts';
import { PAPERS } from '../../src/documents/author/law.ts';
import { screen } from '../../src/documents/author/screen.ts';
import { DEFAULT_K, DEFAULT_RATE, signalsOf } from '../../src/documents/author/signals.ts';
import { stylometric } from '../../src/documents/author/style-vector.ts';
import type { AuthorWeights } from '../../src/documents/author/weights.ts';
import type { Field } from '../../src/documents/detectors/fields.ts';
import { mean, sum } from '../../src/math/vectors.ts';
import { readField } from '../training/clean-abstracts.ts';
import { sampleOf } from '../training/sample.ts';
import { readAuthorWeights } from './author-data.ts';
import { inPercent, shareOf } from './author-figures.ts';
import type { Check, Figure } from './check.ts';
import type { Workspace } from './workspace.ts';

const CUT_OFFS = ['2018', '2019', '2020', '2021'];
const BASELINES = [PAPERS.fewest, 4, PAPERS.usual];
const AUTHORS = 150;
const DRAWS = 400;
const METHODS = ['law', 'calibrated'] as const;

/** The authors of a field's abstracts from before 2022, on which every signal is a false one. */
async function earlyAuthors(workspace: Workspace, field: Field): Promise<Author[]> {
  const { early } = await readField(workspace, field);
  const papers = early.map((row) => ({
    ...row,
    title: '',
    abstract: row.abstract ?? '',
    paragraphs: [],
  }));
  return rosterOf(papers).authors.filter(({ works }) => works.length > PAPERS.usual);
}

/** Screens as a user does, at each cut-off. Gives each author's flags, and the stated rates. */
function screener(weights: AuthorWeights) {
  const plain = stylometric(weights);
  const style = { ...plain, of: remembered(plain.of) };
  const quick = { ...weights, scorer: remembered(weights.scorer) };
  return async (all: Author[], papers: number) => {
    const screenings = [];
    for (const cutOff of CUT_OFFS) {
      const ready = all.filter((one) => !whyNotExaminable(one, cutOff, papers));
      const scores = await screen(
        sampleOf(ready, AUTHORS, ({ name }) => name),
        quick,
        {
          style,
          cutOff,
          papers,
          part: 'abstract',
          versionOf: async () => undefined,
        },
      );
      const thresholds = { k: DEFAULT_K, theta: weights.theta, rate: DEFAULT_RATE };
      const { authors, falsePositiveRates: rates } = signalsOf(scores, thresholds);
      screenings.push({
        rates,
        law: authors.map(({ later }) => later.map((paper) => Number(paper.lawSignal))),
        calibrated: authors.map(({ later }) =>
          later.map((paper) => Number(paper.calibratedSignal)),
        ),
      });
    }
    return screenings;
  };
}

/** The correlation of the flags, over all pairs of papers by the same author. */
function correlationOf(authors: number[][]): number {
  const rate = mean(authors.flat());
  const products = authors.map((flags) => {
    const residuals = flags.map((flag) => flag - rate);
    return sum(residuals) ** 2 - sum(residuals.map((residual) => residual ** 2));
  });
  return (
    sum(products) / sum(authors.map(({ length }) => length * (length - 1))) / (rate * (1 - rate))
  );
}

/** Measures the correlations on arXiv, and tests the stated limit on ACL, which did not set them. */
export const authorChance: Check = {
  name: 'author-chance',
  needsData: true,
  async run(workspace) {
    const screenAll = screener(await readAuthorWeights());
    const arxiv = [
      ...(await earlyAuthors(workspace, 'computing')),
      ...(await earlyAuthors(workspace, 'mathematics')),
    ];
    const acl = await earlyAuthors(workspace, 'linguistics');
    const figures: Figure[] = [];
    const random = randomLcg(1);

    for (const papers of BASELINES) {
      const [measured, tested] = [await screenAll(arxiv, papers), await screenAll(acl, papers)];
      for (const method of METHODS) {
        const flags = measured.flatMap((one) => one[method]);
        const aclFlags = tested.flatMap((one) => one[method]).flat();
        figures.push(
          inPercent(
            `${method}, baseline of ${papers}: flagged of ${flags.flat().length} on arXiv`,
            mean(flags.flat()),
          ),
          {
            label: '  correlation within an author',
            value: correlationOf(flags),
            atMost: CORRELATION[method],
          },
          inPercent(`  flagged of ${aclFlags.length} on ACL`, mean(aclFlags)),
        );
        for (const size of [1, 10, 50]) {
          const groups = tested.flatMap(({ rates, [method]: authors }) =>
            Array.from({ length: DRAWS }, () => {
              const order = authors.map((one) => ({ one, draw: random() }));
              const group = order
                .sort((a, b) => a.draw - b.draw)
                .slice(0, size)
                .map(({ one }) => one);
              return { group, rate: rates[method] };
            }),
          );
          const above = shareOf(groups, ({ group, rate }) => {
            const sizes = group.map(({ length }) => length);
            return !rate || sum(group.flat()) > mostByChance(sizes, rate, CORRELATION[method]);
          });
          figures.push(
            inPercent(`  screenings of up to ${size} ACL authors above the limit`, above, {
              atMost: 5,
            }),
          );
        }
      }
    }
    return figures;
  },
};
