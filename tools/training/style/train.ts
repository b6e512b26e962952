import { monthOf, parseMonths } from '../../../src/calendar/periods.ts';
import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import type { HeldOutRewrites } from '../../../src/estimate/methods/abstracts/held-out-rewrites.ts';
import {
  overlappingCorpora,
  sampleKeys,
  type ObservedStyle,
  type StyleModel,
} from '../../../src/estimate/methods/abstracts/style-model.ts';
import { indicesWhere } from '../../../src/math/vectors.ts';
import { Problem } from '../../../src/problem.ts';
import { learnDirection, standardized } from './learn-direction.ts';
import { recordsOfTexts } from './records-of-texts.ts';

export interface Rewrite {
  id: string;
  profile: string;
  source: string;
  human: string;
  machine: string;
}

/** scikit-learn's C. The labels of real text are noisy, as many later abstracts are human. */
const STRENGTH = { pairs: 0.1, observed: 0.03 };
const LAST_HUMAN_MONTH = monthOf(2021, 12);
const FIRST_LLM_MONTH = monthOf(2024, 1);
/** Of each side, the newest: they show today's models, and the least change of topic. */
const MOST_ABSTRACTS = 10_000;
const FEWEST_ABSTRACTS = 500;
/** Of each profile, in the file for Validate. */
const MOST_HELD_OUT = 600;

const bothSides = (rewrites: Rewrite[], words: readonly string[]) =>
  recordsOfTexts(
    rewrites.flatMap(({ profile, human, machine }) =>
      [human, machine].map((text) => ({ text, group: profile })),
    ),
    words,
  );

function learnObserved(corpus: string, records: AbstractRecords, words: readonly string[]) {
  const dates = records.period.levels.map(parseMonths);
  const monthAt = (i: number) => dates[records.period.codes[i]]?.last ?? NaN;
  const all = [...records.sampled.keys()];
  const before = all.filter((i) => monthAt(i) <= LAST_HUMAN_MONTH);
  const after = all.filter((i) => monthAt(i) >= FIRST_LLM_MONTH);
  const [human, machine] = [before, after].map((side) =>
    side
      .filter((i) => records.sampled[i])
      .sort((a, b) => monthAt(b) - monthAt(a) || Number(records.key[a] - records.key[b]))
      .slice(0, MOST_ABSTRACTS),
  );
  if (Math.min(human.length, machine.length) < FEWEST_ABSTRACTS) {
    throw new Problem(
      `${corpus} needs ${FEWEST_ABSTRACTS} abstracts up to 2021 and as many from 2024 on; leave it out.`,
    );
  }
  return {
    corpus,
    weights: learnDirection(records, { human, machine }, words, STRENGTH.observed),
    keys: sampleKeys(BigUint64Array.from([...before, ...after], (i) => records.key[i])),
  } satisfies ObservedStyle;
}

/**
 * The style model, and the same without each source of pairs in turn.
 * @param keysOf The duplicate keys that an import would give these texts.
 */
export async function trainStyleModel(
  rewrites: Rewrite[],
  corpora: Map<string, AbstractRecords>,
  words: readonly string[],
  keysOf: (texts: string[]) => Promise<BigUint64Array>,
): Promise<{ model: StyleModel; heldOut: HeldOutRewrites }> {
  const records = bothSides(rewrites, words);
  const originals = rewrites.map((_, i) => 2 * i);
  const learnPairs = (keep: (rewrite: Rewrite) => boolean) => {
    const human = indicesWhere(rewrites, keep).map((i) => 2 * i);
    const sides = { human, machine: human.map((i) => i + 1) };
    return standardized(learnDirection(records, sides, words, STRENGTH.pairs), records, human);
  };

  const observed = [...corpora].map(([corpus, own]) => {
    const style = learnObserved(corpus, own, words);
    return { ...style, weights: standardized(style.weights, records, originals) };
  });
  const model = { words: [...words], pairs: learnPairs(() => true), observed };

  const sources = [];
  for (const source of new Set(rewrites.map(({ source }) => source))) {
    const own = rewrites.filter((rewrite) => rewrite.source === source);
    // Some sources rewrote the same originals.
    const ids = new Set(own.map(({ id }) => id));
    sources.push({
      profiles: [...new Set(own.map(({ profile }) => profile))],
      pairs: learnPairs(({ id }) => !ids.has(id)),
      overlapping: overlappingCorpora(model, await keysOf(own.map(({ human }) => human))),
    });
  }

  const kept = [...new Set(rewrites.map(({ profile }) => profile))].flatMap((profile) =>
    rewrites.filter((rewrite) => rewrite.profile === profile).slice(0, MOST_HELD_OUT),
  );
  return { model, heldOut: { records: bothSides(kept, words), sources } };
}
