import { createRequire } from 'node:module';
import type * as Blocking from '@duckdb/duckdb-wasm/blocking';
import { Database } from '../../counts/sql/database.ts';

const require = createRequire(import.meta.url);

export async function openNodeDatabase(): Promise<Database> {
  // The types describe the browser's build, which lacks the runtime for Node.
  const duckdb = require('@duckdb/duckdb-wasm/blocking') as typeof Blocking & {
    NODE_RUNTIME: Blocking.DuckDBRuntime;
  };
  const bundle = {
    mainModule: require.resolve('@duckdb/duckdb-wasm/dist/duckdb-eh.wasm'),
    mainWorker: '',
  };
  const duck = await duckdb.createDuckDB(
    { mvp: bundle, eh: bundle },
    new duckdb.VoidLogger(),
    duckdb.NODE_RUNTIME,
  );
  await duck.instantiate(() => {});
  const connection = duck.connect();

  return Database.open({
    query: async (sql) => connection.query(sql),
    insert: async (name, stream) => connection.insertArrowFromIPCStream(stream, { name }),
    addFile: async (name, bytes) => duck.registerFileBuffer(name, bytes as Uint8Array),
    readFile: async (name) => duck.copyFileToBuffer(name),
    dropFile: async (name) => duck.dropFile(name),
  });
}
