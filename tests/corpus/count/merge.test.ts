import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { kindOf } from '../../../src/corpus/count/count-files.ts';
import { countFiles } from '../../counting.ts';
import { openFrequencyFile } from '../../../src/counts/formats/frequency-file.ts';
import { openNodeDatabase } from '../../../src/platform/node/database.ts';
import { toParquet } from '../../rewritten-file.ts';

const db = await openNodeDatabase();

async function madeUp(name, { period = '2024-03', documents = 2, ...meta } = {}) {
  const entries = { format: 'etascope-frequencies', version: 1, 'markers:m': 'dig', ...meta };
  const bytes = await toParquet(
    db,
    `SELECT * FROM (VALUES
    ${Object.entries(entries).map(([key, value]) => `('meta', '', '', '', '${key}', NULL, NULL, '${value}')`)},
    ('total', 'abstract', NULL, '${period}', '', 10, 3, NULL),
    ('marker', 'abstract', NULL, '${period}', 'm', NULL, 2, NULL),
    ('word', 'abstract', NULL, '${period}', 'dig', 4, ${documents}, NULL)
  ) t(kind, field, "group", period, word, "count", documents, value)`,
  );
  return new File([bytes], name);
}

async function countsOf(bytes) {
  const { file } = await openFrequencyFile(db, bytes, 'result');
  const rows = await db.rows(`
    SELECT kind, "group", period, word, "count"::DOUBLE AS c, documents::DOUBLE AS d
    FROM '${file}' WHERE kind <> 'meta' ORDER BY ALL`);
  return rows.map((row) => Object.values(row).join());
}

const imported = (files, options = {}) =>
  countFiles(files, { provenance: { name: 'All' }, ...options });
const merge = async (...options) =>
  imported([await madeUp('a', options[0]), await madeUp('b', options[1])]);

describe('merging', () => {
  test.each([
    [{ dropped: 'All rights reserved' }, {}, 'Different openings or endings'],
    [{ dateMeaning: 'received' }, { dateMeaning: 'online, issue' }, 'a: received and b: online'],
  ])('warns of files that were counted with %j and %j', async (a, b, warning) => {
    const { warnings } = await merge(a, { ...b, period: '2023-01' });
    expect(warnings).toEqual([expect.stringContaining(warning)]);
  });

  test('adds counts, warns of the overlap, and keeps the unknown unknown', async () => {
    const { bytes, warnings } = await merge({}, { documents: null });
    expect(await kindOf(new File([bytes], 'x'))).toBe('frequency file');
    expect(await countsOf(bytes)).toEqual([
      'marker,,2024-03,m,,4',
      'total,,2024-03,,20,6',
      'word,,2024-03,dig,8,',
    ]);
    expect(warnings).toEqual([expect.stringContaining('overlap')]);
  });

  test('like files of other periods need no warning', async () => {
    expect((await merge({}, { period: '2024-04' })).warnings).toEqual([]);
  });

  test('a year overlaps its months', async () => {
    expect((await merge({}, { period: '2024' })).overlaps).toEqual([
      expect.stringContaining('overlap in time (2024-03): a and b'),
    ]);
  });

  test('the same file twice counts once', async () => {
    const { bytes, warnings } = await merge({}, {});
    expect(await countsOf(bytes)).toContain('total,,2024-03,,10,3');
    expect(warnings).toEqual(['b is the same file as a, and is counted once.']);
  });

  test('unlike files are warned of, and lose their marker rows', async () => {
    const other = { period: '2025', cleaning: 'none', prunedBelow: 5, 'markers:m': 'delve' };
    const { bytes, warnings } = await merge({}, other);
    expect(warnings.join()).toMatch(/cleaned differently.*pruned differently.*"m" is left out/);
    expect((await countsOf(bytes)).join()).not.toContain('marker');
  });
});

describe('monthly counts', () => {
  const MONTH =
    '{"YYMM": 704, "num_abstracts": 2, "num_word": 9, "__proto__": 1, "yymm": 2, "7": 3}';

  test('become a frequency file, whatever the words', async () => {
    const file = new File([`${MONTH}\r\n\r\n`], 'cs.XX (1).json');
    expect(await kindOf(file)).toBe('monthly counts');
    expect(await countsOf((await imported([file])).bytes)).toEqual([
      'total,cs.XX,2007-04,,9,2',
      'word,cs.XX,2007-04,7,3,',
      'word,cs.XX,2007-04,__proto__,1,',
      'word,cs.XX,2007-04,yymm,2,',
    ]);
  });

  test('merge from archives, with progress, and each category once', async () => {
    const month = strToU8(MONTH);
    const zip = zipSync({ README: strToU8('Made up'), 'x/cs.A.json': month, 'x/cs.B.json': month });
    const files = [
      new File([zip], 'all.zip'),
      new File([gzipSync(month)], 'math.C.json.gz'),
      new File([month], 'cs.A (1).json'),
    ];
    const steps = [];
    const { bytes, warnings } = await imported(files, { onProgress: (step) => steps.push(step) });
    expect((await countsOf(bytes)).filter((row) => row.startsWith('total'))).toEqual(
      ['cs.A', 'cs.B', 'math.C'].map((group) => `total,${group},2007-04,,9,2`),
    );
    expect(steps.map(({ done, total }) => `${done}/${total}`)).toEqual(['0/3', '1/3', '2/3']);
    expect(warnings).toEqual([expect.stringMatching(/README/), expect.stringMatching(/same file/)]);
  });

  test('warn of a category beside the archive that holds it', async () => {
    const files = ['cs.All', 'cs.CL', 'math.AP'].map((name) => new File([MONTH], `${name}.json`));
    expect((await imported(files)).overlaps).toEqual([
      expect.stringContaining(': cs.All.json and cs.CL.json.'),
    ]);
  });

  test.each([
    [MONTH.slice(0, 60), 'cut short'],
    [MONTH.replace('704', '713'), 'no month'],
    [MONTH.replace('9', '1'), 'more words than'],
  ])('refuse %s', async (line, message) => {
    await expect(imported([new File([line], 'x.json')])).rejects.toThrow(message);
  });
});
