import { count } from '../../../src/api/count.ts';
import { Library } from '../../../src/engine/library.ts';
import { columnValues } from '../../../src/engine/study-columns.ts';
import { unpackSnapshot } from '../../../src/counts/formats/counts-cache.ts';
import { parseSettings } from '../../../src/estimate/settings.ts';
import { memberOf, withShifts } from '../../../src/estimate/study/design.ts';
import { nodePlatform } from '../../../src/platform/node/platform.ts';
import { asJsonLines, madeUpJournals } from '../../made-up.ts';

export const platform = nodePlatform({ pool: { size: 1 } });

export const rows = madeUpJournals();

const files = new File([asJsonLines(rows)], 'journals.jsonl');
const { bytes } = await count({ files, raw: true }, { platform });
export const library = new Library({
  ...platform,
  snapshot: () => platform.bundledFile('snapshot.bin').then(unpackSnapshot),
  pooledFile: undefined,
  corpusFile: async (name) => ({ name, bytes: bytes.slice() }),
});

export async function designOf({
  column = 'group',
  hold,
  shifts = {},
  only,
  ...given
}: object = {}) {
  const settings = parseSettings({ method: 'abstracts', by: 'year', ...given });
  const values = await columnValues(library, 'journals', column, settings);
  const members = values
    .filter(({ name }) => !only || only.includes(name))
    .map((value) => memberOf('journals', settings, column, value));
  return { members: withShifts(members, shifts), column, hold };
}
