/** Runs the case that its argument names, and prints its result and the memory it took as JSON. */
import { existsSync, readFileSync } from 'node:fs';
import { openTables } from '../../src/corpus/read/formats/open-tables.ts';

const CASES = {
  nothing: async () => null,
  '200 MB': async () => Buffer.alloc(200 * 2 ** 20, 1).length,

  async 'blank lines'() {
    const file = new File([`date,abstract\n${'\n'.repeat(2 ** 20)}2024,Owls.\n`], 'made-up');
    const rows = [];
    for await (const table of openTables(file))
      for await (const part of table.read()) rows.push(...part.rows, ...part.damaged);
    return rows;
  },
};

export type MemoryCase = keyof typeof CASES;

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts at the size of the parent process, and `VmHWM` does not. */
const peakKilobytes = () =>
  existsSync(STATUS)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1])
    : process.resourceUsage().maxRSS;

// The present size is subtracted, since a peak from loading the modules would hide a smaller one.
const before = process.memoryUsage.rss() / 1024;
const result = await CASES[process.argv[2] as MemoryCase]();
console.log(JSON.stringify({ result, megabytes: (peakKilobytes() - before) / 1024 }));
