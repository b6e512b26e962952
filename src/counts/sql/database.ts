import { tableToIPC, type Table } from 'apache-arrow';

export type SqlValue = string | number;

/** What the browser's and Node's builds of DuckDB-WASM have in common. */
export interface DuckDriver {
  query(sql: string): Promise<Table>;
  insert(name: string, arrowStream: Uint8Array): Promise<void>;
  addFile(name: string, content: Uint8Array | Blob): Promise<void>;
  readFile(name: string): Promise<Uint8Array>;
  dropFile(name: string): Promise<void>;
}

/** A value as an SQL literal. All user text enters queries through here, so it stays text. */
export function literal(value: SqlValue): string {
  if (typeof value === 'number') return String(value);
  return `'${value.replaceAll("'", "''").replaceAll('\0', "' || chr(0) || '")}'`;
}

/** The condition that `column` has one of the values. */
export function isOneOf(column: string, values: readonly SqlValue[]): string {
  return values.length === 0 ? 'false' : `${column} IN (${values.map(literal).join(', ')})`;
}

/** DuckDB holds and queries counts. Users' texts never enter it. */
export class Database {
  private readonly files = new Set<string>();

  private constructor(
    private readonly driver: DuckDriver,
    private readonly names = { used: 0 },
  ) {}

  static async open(driver: DuckDriver): Promise<Database> {
    await driver.query(
      'SET autoinstall_known_extensions=false; SET autoload_known_extensions=false',
    );
    return new Database(driver);
  }

  /** The same database for one piece of work, which ends with `dropFiles`. */
  scope(): Database {
    return new Database(this.driver, this.names);
  }

  query(sql: string): Promise<Table> {
    return this.driver.query(sql);
  }

  /** A small result as plain objects. Cast sums and counts to DOUBLE to get numbers. */
  async rows<Row>(sql: string): Promise<Row[]> {
    return (await this.query(sql)).toArray().map((row) => row.toJSON() as Row);
  }

  /**
   * Makes a file readable in SQL, and returns its name there. The caller must not use the bytes
   * afterwards. A Blob works only in a browser.
   */
  async addFile(content: Uint8Array | Blob): Promise<string> {
    const name = `${this.freshName()}.parquet`;
    await this.driver.addFile(name, content);
    this.files.add(name);
    return name;
  }

  dropFile(name: string): Promise<void> {
    this.files.delete(name);
    return this.driver.dropFile(name);
  }

  /** Frees the files that were added through this object, and not through another scope. */
  async dropFiles(): Promise<void> {
    for (const name of [...this.files]) await this.dropFile(name);
  }

  /** Lends Arrow tables to SQL for the duration of `use`, which gets their names in order. */
  async withTables<T>(tables: Table[], use: (...names: string[]) => Promise<T>): Promise<T> {
    const names = tables.map(() => this.freshName());
    try {
      for (const [i, table] of tables.entries()) {
        // insertArrowTable silently does nothing when two copies of Arrow are loaded.
        await this.driver.insert(names[i], tableToIPC(table, 'stream'));
      }
      return await use(...names);
    } finally {
      for (const name of names) await this.query(`DROP TABLE IF EXISTS ${name}`);
    }
  }

  /** DuckDB keeps a file name locked after reading it, so no name is used twice. */
  private freshName(): string {
    return `etascope_${this.names.used++}`;
  }
}
