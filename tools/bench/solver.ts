import { fitPaperMethod } from '../../src/estimate/methods/paper/method.ts';
import { median, sum } from '../../src/math/vectors.ts';
import { normal, seeded } from '../../tests/random.ts';
import type { Check } from '../validation/check.ts';
import { runPython } from './python.ts';

const WORDS = 2741;
const COMPONENTS = 23;
const MONTHS = 135;
const CLEAN_MONTHS = 95;
const REPEATS = 49;

/** Made-up ratios of the paper's size: profiles that resemble each other, and a rising share. */
function makeProblem() {
  const random = seeded(1);
  const perWord = (value: (w: number) => number) =>
    Float64Array.from({ length: WORDS }, (_, w) => value(w));

  const style = perWord(() => 0.5 * normal(random));
  const profiles = Array.from({ length: COMPONENTS - 1 }, () =>
    perWord((w) => Math.exp(style[w] + 0.25 * normal(random))),
  );
  const ratios = Array.from({ length: MONTHS }, (_, t) => {
    const llm = (0.6 * Math.max(0, t - CLEAN_MONTHS)) / (MONTHS - CLEAN_MONTHS);
    const weights = profiles.map(() => random() ** 4);
    const machine = (w: number) => sum(profiles.map((x, p) => weights[p] * x[w])) / sum(weights);
    return perWord((w) => (1 - llm + llm * machine(w)) * Math.exp(0.2 * normal(random)));
  });
  return { columns: [perWord(() => 1), ...profiles], ratios };
}

/** The whole fit from ratios to η, Gram matrix included, against SLSQP on the same numbers. */
export const solver: Check = {
  name: 'solver',
  async run() {
    const { columns, ratios } = makeProblem();
    const bounds = ratios.map(() => ({
      lower: new Float64Array(COMPONENTS),
      upper: new Float64Array(COMPONENTS).fill(1),
    }));

    const runs = Array.from({ length: REPEATS }, () => {
      const start = performance.now();
      const fits = fitPaperMethod(ratios, columns, bounds);
      return { fits, milliseconds: performance.now() - start };
    });
    const ours = median(runs.map((run) => run.milliseconds));

    const scipy = runPython<{ milliseconds: number; eta: number[][] }>('slsqp.py', {
      columns: columns.map((column) => [...column]),
      ratios: ratios.map((ratio) => [...ratio]),
    });
    const differences = runs[0].fits.flatMap(({ eta }, t) =>
      [...eta].map((share, i) => Math.abs(share - scipy.eta[t][i])),
    );

    return [
      { label: 'Etascope, first call', value: runs[0].milliseconds, unit: 'ms' },
      { label: `Etascope, median of ${REPEATS} calls`, value: ours, unit: 'ms' },
      { label: "SciPy's SLSQP", value: scipy.milliseconds, unit: 'ms' },
      { label: 'times faster, by the median', value: scipy.milliseconds / ours, atLeast: 100 },
      // SLSQP stops at its default tolerance, short of the exact optimum.
      { label: 'largest difference in η', value: Math.max(...differences), atMost: 1e-3 },
    ];
  },
};
