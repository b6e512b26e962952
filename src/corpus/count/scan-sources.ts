import { anySignal } from '../../any-signal.ts';

import { sum } from '../../math/vectors.ts';
import { readBatches, type ReadOptions } from '../read/batches.ts';
import type { ImportChoices } from '../read/choices.ts';
import type { Source } from '../read/source.ts';
import type { ScannedBatch, ScanSettings } from './batch-scanner.ts';
import { startScanners, type Pool } from './pool.ts';

/** Enough to keep workers busy while their results are added up. Reading waits beyond it. */
const BATCHES_PER_WORKER = 4;

/** Handing a file this small to a worker costs more than scanning it. */
const TINY_FILE_BYTES = 16_000;

export interface ScanOptions {
  /** For all sources, or one for each. */
  choices?: ImportChoices | ImportChoices[];
  signal?: AbortSignal;
  /** Without one, all is done on this thread. */
  pool?: Pool;
}

interface Origin {
  /** Places among the sources and the scanners. */
  source: number;
  scanner: number;
  file: string;
  format: string;
  /** Over all sources. */
  bytesRead: number;
}

/**
 * Reads the sources, has their batches scanned side by side, and yields the results in file order.
 * A batch's tokens are valid until the next batch is asked for.
 */
export async function* scanSources(
  sources: Source[],
  settings: ScanSettings,
  { choices = {}, signal, pool, onLeftOut, searchDates }: ScanOptions & ReadOptions,
): AsyncGenerator<{ scanned: ScannedBatch; origin: Origin }> {
  // A stopped or crashed worker never answers, so whoever waits for one is woken from here.
  const crash = new AbortController();
  const halt = anySignal([signal, crash.signal]);
  let wake: (reason: unknown) => void = () => {};
  halt.addEventListener('abort', () => wake(halt.reason));

  const poolBytes = sum(sources.map(({ size }) => (size < TINY_FILE_BYTES ? 0 : size)));
  const scanners = startScanners(pool, poolBytes, settings, (error) => crash.abort(error));
  // A scanner on this thread overwrites its tokens with the next batch, so none may be queued.
  const hasWorkers = scanners.length > 1;
  const queue: { result: Promise<ScannedBatch>; origin: Origin }[] = [];

  async function* drainTo(length: number) {
    for (const { result, origin } of queue.splice(0, queue.length - length)) {
      halt.throwIfAborted();
      const scanned = await new Promise<ScannedBatch>((resolve, reject) => {
        wake = reject;
        result.then(resolve, reject);
      });
      yield { scanned, origin };
      scanners[origin.scanner].reuse(scanned);
    }
    halt.throwIfAborted();
  }

  try {
    let scanner = 0;
    let bytesBefore = 0;
    for (const [i, source] of sources.entries()) {
      // Counting needs no authors' names, so it reads none unless a column was named.
      const own = {
        ...(!settings.keepTexts && { authors: null }),
        ...(Array.isArray(choices) ? choices[i] : choices),
      };
      for await (const batch of readBatches(source, own, { onLeftOut, searchDates })) {
        const { file, format, bytesRead } = batch;
        const result = scanners[scanner].scan(batch);
        // A failure is met when its turn comes, and must not count as unhandled before.
        result.catch(() => {});
        queue.push({
          result,
          origin: { source: i, scanner, file, format, bytesRead: bytesBefore + bytesRead },
        });
        scanner = (scanner + 1) % scanners.length;
        yield* drainTo(hasWorkers ? BATCHES_PER_WORKER * scanners.length : 0);
      }
      bytesBefore += source.size;
    }
    yield* drainTo(0);
  } finally {
    for (const { stop } of scanners) stop();
  }
}
