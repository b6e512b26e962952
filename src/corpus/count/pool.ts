import { transfer, wrap, type Endpoint } from 'comlink';
import { transferablesOf, type Batch } from '../read/batch-documents.ts';
import { BatchScanner, type ScannedBatch, type ScanSettings } from './batch-scanner.ts';
import type { Counter } from './counter-service.ts';

/** How a platform starts counter workers. */
export interface Pool {
  size: number;
  /** A smaller input is done sooner without workers. */
  minBytes: number;
  start(onCrash: (error: Error) => void): { endpoint: Endpoint; stop(): void };
}

/** Past this, reading and adding up on one thread cannot keep more workers busy. */
export const MAX_WORKERS = 6;

/** A `BatchScanner` in a worker or on this thread. It answers in the order asked. */
export interface AsyncScanner {
  scan(batch: Batch): Promise<ScannedBatch>;
  /** Takes back the tokens of a batch that has been added up. */
  reuse(scanned: ScannedBatch): void;
  stop(): void;
}

function localScanner(settings: ScanSettings): AsyncScanner {
  const scanner = new BatchScanner(settings);
  return { scan: async (batch) => scanner.scanBatch(batch), reuse() {}, stop() {} };
}

export function startScanners(
  pool: Pool | undefined,
  bytes: number,
  settings: ScanSettings,
  onCrash: (error: Error) => void,
): AsyncScanner[] {
  if (!pool || pool.size < 2 || bytes < pool.minBytes) return [localScanner(settings)];
  return Array.from({ length: pool.size }, () => {
    const { endpoint, stop } = pool.start(onCrash);
    const counter = wrap<Counter>(endpoint);
    // Chromium frees a buffer that came in a message only at a full garbage collection, which is rare.
    const spares: ArrayBuffer[] = [];
    return {
      scan(batch) {
        const spare = spares.pop();
        return counter.scan(
          transfer(batch, transferablesOf(batch)),
          settings,
          spare && transfer(spare, [spare]),
        );
      },
      reuse: ({ tokens }) => void spares.push(tokens.buffer),
      stop,
    };
  });
}
