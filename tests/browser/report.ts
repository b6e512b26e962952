import { exec } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { button } from './actions.ts';
import { download } from './download.ts';
import { temporaryFolder } from './temporary-folder.ts';

const BIN = join(import.meta.dirname, '../../bin/etascope.js');

/** Saves the report and the files that it asks for, opens it, and runs its command beside them. */
export async function reportAndCommand(page, flags = '') {
  const cwd = await temporaryFolder();
  const { text } = await download(button(page, 'Download report'));
  await button(page, 'Download report').waitFor();
  for (const offered of await page.getByRole('button', { name: /\.parquet$/ }).all()) {
    const { name, bytes } = await download(offered);
    await writeFile(join(cwd, name), bytes);
  }

  const report = await page.context().newPage();
  await report.setContent(text);
  const command = await report.locator('#command').innerText();
  const script = `etascope() { "$NODE" "$BIN" "$@"; }; ${command} ${flags}`;
  const env = { ...process.env, NODE: process.execPath, BIN };
  const { stdout } = await promisify(exec)(script, { cwd, env });
  return { report, stdout };
}
