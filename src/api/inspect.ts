import { kindOf } from '../corpus/count/count-files.ts';
import type { ImportReport } from '../corpus/count/report.ts';
import { tallySources } from '../corpus/count/tally-sources.ts';
import type { Role } from '../corpus/read/choices.ts';
import { previewSource } from '../corpus/read/preview.ts';
import { Problem } from '../problem.ts';
import type { Context } from '../engine/context.ts';
import { openImport, type ImportRequest } from '../engine/inputs.ts';

export type InspectRequest = ImportRequest;

/** The output of `inspect --json`. Keys may be added, but never changed or removed. */
export interface InspectResult extends Omit<ImportReport, 'skipped'> {
  /** How many records are skipped for each reason, and the first few of them. */
  skipped: Record<string, number>;
  skippedExamples: Record<string, string[]>;
  /** The first 100, with their files and rows. */
  skippedRecords: ImportReport['skippedRecords'];
  /** Each table that was found, with the column that plays each role. */
  tables: { name: string; columns: Record<Role, string | null> }[];
}

const MAX_LISTED = 100;

/** Does all that `count` does except write, so that its numbers are those that `count` would give. */
export async function inspect(request: InspectRequest, context: Context): Promise<InspectResult> {
  const { platform, signal, onProgress, onNotice } = context;
  const { sources, choices } = await openImport(request, platform);
  for (const source of sources) {
    const kind = await kindOf(source);
    if (kind === 'texts') continue;
    throw new Problem(
      `${source.name} holds counts (${kind}), not records; give it to "etascope count" or "etascope estimate".`,
    );
  }

  const options = {
    choices,
    raw: request.raw,
    drop: request.drop,
    screen: request.screen,
    pool: platform.pool,
    signal,
    onProgress,
  };
  const { report } = await tallySources(sources, options);
  if (report.files.length === 0) throw new Problem(report.warnings[0]);
  for (const warning of report.warnings) onNotice?.(`Warning: ${warning}`);

  const tables: InspectResult['tables'] = [];
  for (const [i, source] of sources.entries()) {
    const previews = await previewSource(source, choices[i]);
    tables.push(...previews.map(({ name, chosen }) => ({ name, columns: chosen })));
  }
  const skipped = Object.entries(report.skipped);
  return {
    ...report,
    skippedRecords: report.skippedRecords.slice(0, MAX_LISTED),
    skipped: Object.fromEntries(skipped.map(([reason, { count }]) => [reason, count])),
    skippedExamples: Object.fromEntries(
      skipped.map(([reason, { examples }]) => [reason, examples]),
    ),
    tables,
  };
}
