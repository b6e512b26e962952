import { expect, test } from 'vitest';
import { count, estimate, fetchCorpus } from '../../src/index.ts';
import { asJsonLines } from '../made-up.ts';
import { JOURNALS, madeUpArticles } from '../stand-ins/made-up-articles.ts';
import { startOpenAlex } from '../stand-ins/start-openalex.ts';

const own = madeUpArticles({
  firstYear: 2021,
  perMonth: 15,
  share: (year) => 0.8 * Number(year > 2022),
});
const others = madeUpArticles({ journal: 1, firstYear: 2020, perMonth: 12, share: () => 0 });
const fileOf = (bytes, name) => new File([bytes as BlobPart], name);

/** An export whose groups are its categories. */
async function exportOf(journal) {
  const rows = own.map(({ abstract, day }) => ({
    abstract,
    date: day,
    category: 'Physics',
    journal,
  }));
  return fileOf(
    (await count({ files: new File([asJsonLines(rows)], 'export.jsonl') })).bytes,
    'export',
  );
}

test('an export is compared with the other journals of its field', async () => {
  const standIn = await startOpenAlex([...own, ...others]);
  const fieldOf = await exportOf(JOURNALS[0].name);
  const { bytes, fetched, name } = await fetchCorpus({ fieldOf, serviceUrl: standIn.url });
  expect([name, fetched.received, fetched.from]).toEqual([
    'Other journals in Made-up Studies',
    others.length,
    '2018-01-01',
  ]);

  const { answer, against } = await estimate({
    corpus: [fileOf(bytes, 'field'), fieldOf],
    byCorpus: true,
  });
  expect(against).toBe('field');
  expect(answer).toMatch(/export shows more LLM style than its field \(Made-up Studies\)/);

  const unknown = { fieldOf: await exportOf('Unknown Journal'), serviceUrl: standIn.url };
  await expect(fetchCorpus(unknown)).rejects.toThrow(/give the journals yourself/);
  expect((await fetchCorpus({ ...unknown, query: JOURNALS[0].issns[0] })).name).toBe(name);
});
