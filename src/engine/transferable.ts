/** What a message can hand over instead of copying it. */
export function buffersOf(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  // A long list, such as one of words or of totals, holds no buffers.
  if (Array.isArray(value) && value.length > 100) return [];
  return value && typeof value === 'object' ? Object.values(value).flatMap(buffersOf) : [];
}
