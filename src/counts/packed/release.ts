/**
 * Frees arrays that own their buffers and are never read again. Left to the garbage collector,
 * hundreds of megabytes can linger.
 */
export function release(...arrays: ArrayBufferView[]): void {
  for (const { buffer } of arrays) {
    if (buffer.byteLength === 0) continue;
    if ('transfer' in buffer) (buffer.transfer as (length: number) => unknown)(0);
    // Node 20 has no `transfer`. Moved to a new object, the memory goes at the next minor collection.
    else structuredClone(buffer, { transfer: [buffer as ArrayBuffer] });
  }
}

type Growable = Uint8Array | Uint32Array | Int32Array;

/** An array with the same items and room for at least `length`. The old one must not be used again. */
export function grown<Items extends Growable>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const Kind = items.constructor as new (length: number) => Items;
  const larger = new Kind(Math.max(length, 2 * items.length, 256));
  larger.set(items);
  release(items);
  return larger;
}

/**
 * Prompts a full garbage collection, which V8 puts off until a worker with a small heap has hundreds
 * of megabytes of garbage. It counts a new buffer as memory in use, although no page is touched.
 */
export const promptCollection = (): ArrayBuffer => new ArrayBuffer(2 ** 26);
