import { DuckDBDataProtocol, type AsyncDuckDB } from '@duckdb/duckdb-wasm';
import { Database } from '../../counts/sql/database.ts';

/** After a trap or a fatal error DuckDB answers nothing more, so that is a crash too. */
function reportIfFatal(error: Error): never {
  if (error.name === 'RuntimeError' || error.message.startsWith('FATAL Error')) reportError(error);
  throw error;
}

export async function connectDatabase(duck: AsyncDuckDB): Promise<Database> {
  const connection = await duck.connect();
  return Database.open({
    query: (sql) => connection.query(sql).catch(reportIfFatal),
    insert: (name, stream) =>
      connection.insertArrowFromIPCStream(stream, { name }).catch(reportIfFatal),
    addFile: (name, content) =>
      content instanceof Blob
        ? duck.registerFileHandle(name, content, DuckDBDataProtocol.BROWSER_FILEREADER, false)
        : duck.registerFileBuffer(name, content),
    readFile: (name) => duck.copyFileToBuffer(name),
    dropFile: async (name) => void (await duck.dropFile(name)),
  });
}
