import { Option, type Command } from 'commander';
import { count, type CountRequest } from '../api/count.ts';
import { skippedTable } from '../corpus/count/report.ts';
import { DAY_ORDERS } from '../corpus/read/choices.ts';
import { checkNotAnInput, isSameFile, writeWhole } from '../platform/node/files.ts';
import { Problem } from '../problem.ts';
import { tableToCsv } from '../text/csv.ts';
import { repeatable } from './repeatable.ts';
import { inTerminal } from './terminal.ts';

export function addImportFlags(command: Command): Command {
  return command
    .option('--text <column>', 'the column of abstracts, in place of the guess')
    .option('--title <column>', 'the column of titles, or "none"')
    .option('--date <column>', 'the column of dates, or "none"')
    .option('--group <column>', 'the column of categories or venues, or "none"')
    .option('--authors <column>', 'the column of authors, or "none"')
    .option('--id <column>', 'the column of ids, by which scores are listed')
    .option(
      '--covariates <columns>',
      'more columns to keep and compare by, as "funder,pages" (repeatable)',
      (list, earlier: string[] = []) => [...earlier, ...list.split(',').map((name) => name.trim())],
    )
    .option(
      '--drop <text>',
      'remove this opening or ending from the abstracts (repeatable)',
      repeatable,
    )
    .option('--screen', 'screen the texts; the default, unless they join a corpus that was not')
    .option('--no-screen', 'keep stubs, records that are not papers, and recurring passages')
    .option('--force', 'add files even if they cannot be added rightly')
    .addOption(new Option('--day-order <order>', 'how to read 01/02/2024').choices(DAY_ORDERS));
}

export async function countCommand(
  files: string[],
  { out, skipped, ...flags }: Omit<CountRequest, 'files'> & { out: string; skipped?: string },
) {
  await checkNotAnInput(out, files);
  if (skipped) await checkNotAnInput(skipped, files, '--skipped');
  if (skipped && (await isSameFile(skipped, out))) {
    throw new Problem('--out and --skipped name the same file; give each its own.');
  }
  const { bytes, report } = await inTerminal(count, { ...flags, files });
  await writeWhole(out, bytes);
  if (skipped)
    await writeWhole(skipped, tableToCsv(skippedTable(report ?? { skippedRecords: [] })));
}
