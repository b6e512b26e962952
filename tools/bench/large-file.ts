import { statSync } from 'node:fs';
import type { CorpusDocument } from '../../src/corpus/read/documents.ts';
import { seeded } from '../../tests/random.ts';
import type { Check } from '../validation/check.ts';
import { realAbstracts, writeJsonLines } from './abstracts.ts';
import { dropFiles } from './dropping.ts';

const ABSTRACTS = 3_000_000;
const GROUPS = 150;
const MONTHS = 220;
const RARE_WORDS = 1_500_000;

/**
 * A made-up corpus in the shape of all of arXiv, in no order. Each text joins parts of two real
 * abstracts around a made-up word, so none is a duplicate and the vocabulary keeps growing.
 */
export function* madeUpCorpus(real: CorpusDocument[], count: number): Generator<CorpusDocument> {
  const random = seeded(1);
  const below = (n: number, skew = 1) => Math.floor(n * random() ** skew);
  const cut = (text: string, share: number) => text.indexOf(' ', share * text.length) + 1;

  for (let i = 0; i < count; i++) {
    const [first, second] = [real[below(real.length)], real[below(real.length)]];
    const opening = first.abstract.slice(0, cut(first.abstract, 0.58));
    const ending = second.abstract.slice(cut(second.abstract, 0.42));
    // Later months and the first groups are the larger ones.
    const month = MONTHS - 1 - below(MONTHS, 1.5);
    const date = new Date(Date.UTC(2007, 8 + month)).toISOString().slice(0, 10);
    yield {
      ...first,
      id: String(i),
      abstract: `${opening}x${below(RARE_WORDS).toString(36)} ${ending}`,
      group: `group-${below(GROUPS, 2)}`,
      date,
    };
  }
}

/** From drop to chart in Chromium, for a 4 GB file and for a tenth of it. */
export const largeFile: Check = {
  name: 'large-file',
  needsData: true,
  async run(workspace) {
    const real = await realAbstracts(workspace);
    const paths = [ABSTRACTS / 10, ABSTRACTS].map((count) =>
      writeJsonLines(workspace.temporary('made-up.jsonl'), madeUpCorpus(real, count)),
    );
    const [tenth, whole] = await dropFiles(paths, { group: 'group-0' });

    return [
      {
        label: `${ABSTRACTS} abstracts`,
        value: statSync(paths[1]).size / 1e9,
        unit: 'GB',
        atLeast: 4,
      },
      { label: 'to the report', value: whole.countSeconds, unit: 's' },
      { label: 'to the chart', value: whole.seconds, unit: 's' },
      {
        label: "peak memory of Chromium's processes",
        value: whole.peakBytes / 1e9,
        unit: 'GB',
        atMost: 1.8,
      },
      { label: 'a tenth of it, to the chart', value: tenth.seconds, unit: 's' },
      {
        label: 'time for ten times the input',
        value: whole.seconds / tenth.seconds,
        unit: 'times',
        atMost: 11,
      },
    ];
  },
};
