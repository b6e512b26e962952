/** Whether text that is no abstract still moves an estimate, and how many real abstracts screening costs. */
import { estimate, inspect } from '../../src/index.ts';
import { mean } from '../../src/math/vectors.ts';
import { tokenize } from '../../src/text/tokenize.ts';
import { seeded } from '../../tests/random.ts';
import { percent, points } from './accuracy.ts';
import type { Check, Figure } from './check.ts';

interface Row {
  date: string;
  abstract: string;
  title?: string;
}

/** Fields with whole texts, and with thousands of them both before and after ChatGPT. */
const FIELDS = ['chem-energy-materials', 'economics-nber', 'operations-research'];

const CLOSING =
  'This work was reviewed by the board of the society and has been found to be of use to its members.';

/** Made up, after the kinds that OpenAlex and Lens hold. Texts under 40 words would not be scored anyway. */
const STUBS: ((title: string, n: number) => string)[] = [
  (title, n) =>
    `Verel, A., Oral, C., Brandt, K. L., Okafor, N., Silva, M. J., Tanaka, H., Novak, P., and Haddad, R. 2021. ${title}. Valley Notes ${n}(3):4-19. https://doi.org/10.5555/${n}`,
  (title, n) =>
    `ADVERTISEMENT RETURN TO ISSUEPREVArticleNEXT${title}Ana VerelCite this: Valley Notes ${n}, 3, 4-19Publication Date (Web):May 1 Article Views${n}Altmetric-Citations3 Views are the sum of all the downloads of the article, and they are brought up to date every few days. Export RIS Share on Facebook`,
  (_, n) =>
    `An abstract is not available for item ${n}, so the first page of it is shown in its place. You do not currently have access to the rest of this item. Please sign in with the account of your library, or purchase it to read the whole of it.`,
  () => 'International audience',
];

const isLate = ({ date }: Row) => date >= '2023';

const DAMAGE: Record<string, (rows: Row[], random: () => number) => Row[]> = {
  'a closing sentence from 2023': (rows) =>
    rows.map((row) => (isLate(row) ? { ...row, abstract: `${row.abstract} ${CLOSING}` } : row)),
  '20% of stubs added': (rows, random) =>
    rows.flatMap((row, i) => {
      if (random() >= 0.2) return [row];
      const title = row.abstract.split(/\s+/).slice(3, 15).join(' ');
      return [row, { date: row.date, title, abstract: STUBS[i % STUBS.length](title, i) }];
    }),
};

/**
 * Truncates a third of the late abstracts at any character and without an ellipsis, which is the
 * hardest kind to detect.
 */
const withCuts = (rows: Row[], random: () => number) =>
  rows.map((row) => {
    if (!isLate(row) || random() >= 1 / 3) return row;
    return { ...row, abstract: row.abstract.slice(0, row.abstract.length * (0.3 + random() / 2)) };
  });

/**
 * Losing a random third of a year moves its share by chance, so several draws are averaged to
 * measure the bias.
 */
const DRAWS = 5;

const fileOf = (rows: Row[]) =>
  new File(
    rows.map(({ date, title = '', abstract }) => `${JSON.stringify({ date, title, abstract })}\n`),
    'export.jsonl',
  );

async function shareIn2024(rows: Row[]): Promise<number> {
  const { periods } = await estimate({ corpus: fileOf(rows), method: 'abstracts', by: 'year' });
  return 100 * (periods.find(({ period }) => period === '2024')?.llm ?? NaN);
}

export const screening: Check = {
  name: 'screening',
  needsData: true,
  async run(workspace) {
    const figures: Figure[] = [];
    for (const field of FIELDS) {
      const rows = await workspace.rows<Row>(`fields/${field}.parquet`);
      const share = await shareIn2024(rows);
      figures.push(percent(`${field}, 2024`, share));
      for (const [name, damage] of Object.entries(DAMAGE)) {
        const moved = (await shareIn2024(damage(rows, seeded(1)))) - share;
        figures.push(points(`${field}, ${name}`, Math.abs(moved), { atMost: 3 }));
      }

      const moves: number[] = [];
      for (let seed = 1; seed <= DRAWS; seed++)
        moves.push((await shareIn2024(withCuts(rows, seeded(seed)))) - share);
      const label = `${field}, a third of later texts cut off`;
      figures.push(
        points(`${label}: mean of ${DRAWS} draws`, Math.abs(mean(moves)), { atMost: 3 }),
        points(`${label}: worst draw`, Math.max(...moves.map(Math.abs)), { goal: 3, atMost: 6 }),
      );
    }

    const all = await workspace.rows<Row>('corpora/arxiv-cs.parquet');
    const long = all.filter(({ abstract }) => tokenize(abstract).length >= 40);
    const { setAside } = await inspect({ files: fileOf(long) });
    const label = 'arxiv-cs, abstracts of 40 words or more set aside';
    return [...figures, percent(label, (100 * setAside) / long.length, { atMost: 1 })];
  },
};
