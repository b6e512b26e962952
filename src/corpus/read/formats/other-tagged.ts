import type { Table } from '../table.ts';
import type { TextContent } from '../text-content.ts';
import { readTagged, seemsWhole, type TaggedFormat } from './tagged.ts';

function tableOf(text: TextContent, format: string, tags: TaggedFormat): Table {
  return {
    name: text.name,
    format,
    read: () => readTagged(text, { isWhole: seemsWhole, ...tags }),
  };
}

/** EndNote's .enw. */
export const openEndNoteText = (text: TextContent): Table =>
  tableOf(text, 'EndNote text', { field: /^(%\S)(?:\s(.*))?$/s, first: '%0' });

/** Only these count, so that a wrapped line of the abstract may begin with "AI ". */
const REFWORKS_TAG =
  'RT|SR|ID|A[1-6BDNV]|T[1-3]|J[FO]|YR|FD|VO|IS|[SO]P|K1|NO|ED|P[BPM]|U[1-9L]|SN|L[AKL]|C[LNR]|SF|OT|DO|D[BS]|IP|RD|ST|WP|WT|WV|OL';

export const openRefWorks = (text: TextContent): Table =>
  tableOf(text, 'RefWorks', {
    field: new RegExp(`^(${REFWORKS_TAG})(?:\\s(.*))?$`, 's'),
    first: 'RT',
    end: /^ER\s*$/,
  });

export const openCochrane = (text: TextContent): Table =>
  tableOf(text, 'Cochrane text', {
    field: /^([A-Z]{2}|DOI):(?:\s(.*))?$/s,
    end: /^Record #\d+ of \d+\s*$/,
  });

/** Ovid writes a field as "AB  - text", or as its name with the text indented on the next line. */
export function openOvid(text: TextContent): Table {
  const hasTags = /^<\d+\.? ?> *\n+[A-Z]{2,4}\s{0,2}[-–—]\s/m.test(text.head);
  return tableOf(text, 'Ovid text', {
    field: hasTags
      ? /^(?=[A-Z\d\s]{4}[-–—])([A-Z][A-Z\d]{1,3})\s*[-–—](?:\s(.*))?$/s
      : /^([A-Z].{0,80}?)\s?$/,
    end: /^<\d+\.? ?>\s*$/,
    lists: ['Publication Type'],
    // The search that stands above the first record has no title.
    isRecord: (record) => 'TI' in record || 'Title' in record,
    complete(record) {
      const [source] = record.SO ?? record.Source ?? [];
      if (source) record.Journal = [source.split(/\.\s/, 1)[0]];
    },
  });
}
