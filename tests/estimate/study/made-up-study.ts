import { count } from '../../../src/api/count.ts';
import { Library } from '../../../src/engine/library.ts';
import { columnValues } from '../../../src/engine/study-columns.ts';
import { unpackValue } from '../../../src/counts/formats/counts-cache.ts';
import { summarize } from '../../../src/counts/corpus-summary.ts';
import { checkSettings } from '../../../src/estimate/settings.ts';
import { renamed } from '../../../src/estimate/study/columns.ts';
import { designStudy } from '../../../src/estimate/study/design.ts';
import { nodePlatform } from '../../../src/platform/node/platform.ts';
import { asJsonLines, madeUpJournals } from '../../made-up.ts';

export const platform = nodePlatform({ pool: { size: 1 } });

export const rows = madeUpJournals();

const files = new File([asJsonLines(rows)], 'journals.jsonl');
const { bytes } = await count({ files, raw: true }, { platform });
export const library = new Library({
  ...platform,
  countsCache: () => platform.bundledFile('cached-counts.bin').then(unpackValue),
  corpusFile: async (name) => ({ name, bytes: bytes.slice() }),
});

export const corpus = { ...summarize(await library.overview('journals')), id: 'journals' };

export async function designOf({
  column = 'group',
  hold,
  shifts = {},
  only,
  against,
  period,
  newNames = {},
  ...given
}: object = {}) {
  const all = await columnValues(library, 'journals', column, checkSettings(given));
  const by = {
    column,
    values: renamed(all, newNames).filter(({ name }) => !only || only.includes(name)),
  };
  return designStudy({
    corpora: [corpus],
    given,
    compares: true,
    by,
    hold,
    shifts,
    against,
    period,
    newNames,
  });
}
