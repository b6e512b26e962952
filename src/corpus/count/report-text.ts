import { formatCount, formatCounted, formatList, formatShare } from '../../text/format.ts';
import { describeDateUses } from '../read/dates/meanings.ts';
import type { ImportReport } from './report.ts';

/** A user's text on one line, without control characters that a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

/** Words a share that was estimated from a sample, and so is only approximate. */
export const describeShare = (share: number): string =>
  share < 0.01 ? 'under 1%' : `about ${formatShare(share)}`;

/** Whether counting without screening would give another corpus. */
export const hasScreenedOut = ({ screened, setAside, recurring }: ImportReport): boolean =>
  screened && setAside + recurring.length > 0;

/** "set aside 3 records without a usable abstract of a paper and dropped 1 recurring passage". */
export const describeScreening = ({ setAside, recurring }: ImportReport): string =>
  formatList([
    ...(setAside > 0
      ? [`set aside ${formatCounted(setAside, 'record')} without a usable abstract of a paper`]
      : []),
    ...(recurring.length > 0
      ? [`dropped ${formatCounted(recurring.length, 'recurring passage')}`]
      : []),
  ]);

export function describeReport(report: ImportReport): string {
  const { files, records, withText, documents, tokens, firstDate, lastDate } = report;
  const dates = firstDate ? `dated ${firstDate} to ${lastDate}` : 'without dates';
  return [
    `Read ${formatCounted(records, 'record')}, ${formatCount(withText)} with an abstract, from ${formatCounted(files.length, 'file')} (${report.format}), ${dates}.`,
    `Counted ${formatCounted(documents, 'abstract')} of ${formatCounted(tokens, 'word')} in all.`,
    ...(report.dates.length > 0
      ? [printable(`Dates come from ${describeDateUses(report.dates)}.`)]
      : []),
    ...Object.entries(report.skipped).flatMap(([reason, { count, examples }]) => [
      `Skipped ${formatCount(count)}: ${reason}`,
      ...examples.filter(Boolean).map((example) => `  ${printable(example)}`),
    ]),
    ...Object.entries(report.cleaned).map(
      ([rule, count]) => `Cleaned ${formatCount(count)}: ${rule}`,
    ),
    ...report.recurring.map(({ text, place, share }) =>
      report.screened
        ? `Dropped this ${place} from ${describeShare(share)} of the abstracts:\n  ${printable(text)}`
        : `This ${place} recurs in ${describeShare(share)} of the abstracts. If the publisher added it, remove it with --drop:\n  ${printable(text)}`,
    ),
    ...(hasScreenedOut(report)
      ? [`Screening ${describeScreening(report)}; --no-screen undoes that.`]
      : []),
  ].join('\n');
}
