import { transfer } from 'comlink';
import { promptCollection } from '../../counts/packed/release.ts';
import { type Batch } from '../read/batch-documents.ts';
import { BatchScanner, type ScannedBatch, type ScanSettings } from './batch-scanner.ts';

const BATCHES_PER_COLLECTION = 16;

/** What a pool worker exposes. A worker serves one import, so the settings never change. */
export function createCounter() {
  let scanner: BatchScanner | undefined;
  let batches = 0;
  return {
    /** @param spare The buffer of an earlier batch's tokens, to use again. */
    scan(batch: Batch, settings: ScanSettings, spare?: ArrayBuffer): ScannedBatch {
      if (++batches % BATCHES_PER_COLLECTION === 0) promptCollection();
      const scanned = (scanner ??= new BatchScanner(settings)).scanBatch(batch);
      const { summaries, style, doiKeys, rows } = scanned;
      const { byteLength, length } = scanned.tokens;
      const buffer =
        spare && spare.byteLength >= byteLength ? spare : new ArrayBuffer(2 * byteLength);
      const tokens = new Uint32Array(buffer, 0, length);
      tokens.set(scanned.tokens);
      return transfer(
        { ...scanned, tokens },
        [tokens, summaries, style, doiKeys, rows].map(({ buffer }) => buffer),
      );
    },
  };
}

export type Counter = ReturnType<typeof createCounter>;
