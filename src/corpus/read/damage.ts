import { Problem } from '../../problem.ts';
import { skip, type Table } from './table.ts';

/** A fault in a file's own bytes. No choice of columns mends it, and other files can still be read. */
export class DamagedFile extends Problem {}

export const damagedArchive = (name: string) =>
  new DamagedFile(`${name} is cut off or damaged; download it again.`);

export const REST_LOST = 'damaged, with all that follows in its file';

/**
 * The same table, but ending with one skipped record where damage stops its reader. Damage before
 * the first batch of records is thrown as a DamagedFile.
 */
export function untilDamage(table: Table, onDamage: (warning: string) => void): Table {
  async function* read(wanted?: string[]) {
    let hasRecords = false;
    try {
      for await (const part of table.read(wanted)) {
        hasRecords ||= 'lines' in part || part.rows.length > 0;
        yield part;
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!hasRecords) throw new DamagedFile(error.message);
      onDamage(`Read only up to the damage, so its later records are missing: ${error.message}`);
      yield { rows: [], damaged: [skip(REST_LOST, error.message, 1)] };
    }
  }
  return { ...table, read };
}
