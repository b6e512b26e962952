import type { Table } from '../table.ts';
import type { TextContent } from '../text-content.ts';
import { readTagged, seemsWhole, type TaggedFormat } from './tagged.ts';

const FIELD = /^(?=[A-Z\s]{4}[-–—](?:\s|$))([A-Z]{2,4})\s*[-–—](.*)$/s;

/** PubMed's own format, and the .nbib of ERIC and others, whose records have no PMID. */
export function openMedline(text: TextContent): Table {
  const hasSources = /^SO\s{2}[-–—]\s/m.test(text.head);
  const isPubmed = /^PMID[-–—]/m.test(text.head);
  const firstTag = /^([A-Z]{2,4}) {0,2}[-–—] /m.exec(text.head)?.[1];
  // Records that open with a tag that repeats, such as AU, are parted at blank lines.
  const opensAnyhow = !isPubmed && /^(F?AU|PT)$/.test(firstTag ?? '');
  const format: TaggedFormat = {
    field: FIELD,
    first: isPubmed ? 'PMID' : opensAnyhow ? undefined : firstTag,
    once: 'OWN',
    owners: { AUID: 'FAU' },
    end: opensAnyhow ? /^\s*$/ : undefined,
    // Nothing closes a record, but PubMed ends an article with SO and a book with AID.
    isWhole: (record, endsInMidLine) =>
      'SO' in record ||
      ('BTI' in record && 'AID' in record) ||
      (!hasSources && seemsWhole(record, endsInMidLine)),
    complete(record) {
      const received = record.PHST?.find((event) => event.endsWith('[received]'));
      if (received) record['Date received'] = [received.split(' ')[0]];
    },
  };
  const name = isPubmed ? 'PubMed MEDLINE' : 'MEDLINE';
  return { name: text.name, format: name, read: () => readTagged(text, format) };
}
