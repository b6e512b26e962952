import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';

import { skippedEntry, NO_CLEANING, type CorpusProvenance } from '../../counts/provenance.ts';
import { Problem } from '../../problem.ts';
import { formatCount, formatList } from '../../text/format.ts';
import { cleaningName } from '../clean/clean.ts';
import { OTHER_VERSION } from '../clean/screen.ts';
import type { Source } from '../read/source.ts';
import type { ImportReport } from './report.ts';
import { passagesOf, tallySources, type TallyOptions } from './tally-sources.ts';

export { tallySources };

function nothingCounted({ skipped, withText, setAside, warnings }: ImportReport): Problem {
  if (withText === 0 && warnings.length > 0) return new Problem(warnings[0]);
  const reasons = Object.entries(skipped).map(
    ([reason, { count }]) => `${reason}: ${formatCount(count)}`,
  );
  if (setAside > 0) {
    return new Problem(
      `No record holds a whole abstract of a paper (${formatList(reasons)}); check the chosen columns, export whole abstracts, or count without screening (--no-screen).`,
    );
  }
  return new Problem(
    reasons.length === 0
      ? 'There are no records to count; export them again, with abstracts.'
      : `Every record was skipped (${formatList(reasons)}); check the chosen columns, or export the records again with abstracts and dates.`,
  );
}

export interface CountOptions extends TallyOptions {
  provenance: CorpusProvenance;
}

/** Counts texts, and says in the provenance how. Sources with nothing to count are refused. */
export async function countTexts(
  sources: Source[],
  options: CountOptions,
): Promise<{ counted: CountedCorpus; report: ImportReport }> {
  const { corpus, report } = await tallySources(sources, options);
  const allKnown = Object.keys(report.skipped).some(
    (reason) => reason.startsWith('duplicate') || reason === OTHER_VERSION,
  );
  if (report.documents === 0 && !allKnown) throw nothingCounted(report);

  const listed = (items: string[], separator = ', ') =>
    [...new Set(items)].join(separator) || undefined;
  const dropped = [...(options.drop ?? []), ...(report.screened ? passagesOf(report) : [])];
  const notes = {
    cleaning: options.raw ? NO_CLEANING : cleaningName(report.screened),
    dropped: listed(options.raw ? [] : dropped, '\n'),
    skipped: skippedEntry(
      Object.entries(report.skipped).map(([reason, { count }]) => [reason, count]),
    ),
    dateColumn: listed(report.dates.map(({ column }) => column)),
    dateMeaning:
      options.provenance.dateMeaning ?? listed(report.dates.map(({ meaning }) => meaning)),
    prunedBelow: String(options.pruneBelow ?? 1),
  };
  const stated = Object.entries(notes).filter(([, value]) => value);
  const provenance = { ...options.provenance, ...Object.fromEntries(stated) };
  return { counted: { ...corpus, provenance }, report };
}
