import type { Corpus } from '../formats/frequency-file.ts';
import type { ProfileFile } from '../formats/profile-file.ts';
import type { Database } from './database.ts';

const CELL = `field, coalesce("group", '') AS group_name, coalesce(period, '') AS period,
  try_cast(left(period, 4) AS INTEGER) AS year`;

const sums = (...columns: [from: string, to: string][]) =>
  columns.map(([from, to]) => `sum(${from})::BIGINT AS ${to}`).join(', ');

const TEXTS: [string, string][] = [
  ['human_documents', 'human_documents'],
  ['machine_documents', 'machine_documents'],
];

/** Where files share a profile, the later file's stands, as everywhere. */
function profileRows(files: ProfileFile[]): string {
  const columns =
    'kind, field, model, prompt, word, human, machine, human_documents, machine_documents';
  const parts = files.map(
    ({ file }, i) =>
      `SELECT ${i} AS part, ${columns} FROM '${file}' WHERE kind IN ('word', 'total')`,
  );
  return `SELECT * FROM (${parts.join(' UNION ALL ')})
    QUALIFY part = max(part) OVER (PARTITION BY field, model, prompt)`;
}

/**
 * Fills a database of its own with the tables of docs/reference.md, then shuts it off from files and
 * the network, so that a query which came in a link can send nothing anywhere.
 */
export async function loadConsoleTables(db: Database, { file }: Corpus, profiles: ProfileFile[]) {
  await db.query(`
    CREATE TABLE words AS
      SELECT ${CELL}, word, "count", documents FROM '${file}' WHERE kind = 'word';
    CREATE TABLE totals AS
      SELECT ${CELL}, ${sums(['"count"', 'tokens'], ['documents', 'documents'])}
      FROM '${file}' WHERE kind = 'total' GROUP BY ALL;
    CREATE TABLE folds AS ${profileRows(profiles)};
    CREATE TABLE profile_words AS
      SELECT field, model, prompt, word, ${sums(['human', 'human'], ['machine', 'machine'], ...TEXTS)}
      FROM folds WHERE kind = 'word' GROUP BY ALL;
    CREATE TABLE profile_totals AS
      SELECT field, model, prompt,
        ${sums(['human', 'human_tokens'], ['machine', 'machine_tokens'], ...TEXTS)}
      FROM folds WHERE kind = 'total' GROUP BY ALL;
    DROP TABLE folds;
    SET enable_external_access = false;
    SET lock_configuration = true`);
}
