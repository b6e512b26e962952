// AssemblyScript, not TypeScript. Searches a text for many strings at once, as part of scan.as.ts.

/**
 * Clues are chained in a hash table, keyed by three of their bytes, called the anchor. Each slot
 * holds the index of its chain's first entry.
 */
const HASH_BITS = 14;
const firstEntry = heap.alloc(2 << HASH_BITS);

/** An entry has the clue's address, its length, its anchor's offset, its list's bit and the next entry. */
const MAX_ENTRIES = 1 << 10;
const ENTRY_BYTES: u32 = 16;
const LENGTH = 4;
const OFFSET = 6;
const BIT = 8;
const NEXT = 12;
const entries = heap.alloc(ENTRY_BYTES * MAX_ENTRIES);
/** Place 0 stands for no entry. */
let entryCount: u32 = 1;

/** Four bytes are loaded, but the multiplier's low byte is 0, so only three affect the hash. */
function slotOf(anchor: usize): usize {
  return firstEntry + 2 * ((load<u32>(anchor) * 0x3779b100) >>> (32 - HASH_BITS));
}

function entryAt(anchor: usize): u32 {
  return load<u16>(inline.always(slotOf(anchor)));
}

/** Copies a clue of three bytes or more, of the list with this bit. Its anchor starts at `offset`. */
export function addClue(source: usize, length: u32, offset: u32, bit: u32): void {
  if (entryCount == MAX_ENTRIES) unreachable();
  const clue = heap.alloc(length + 1);
  memory.copy(clue, source, length);

  const entry = entries + ENTRY_BYTES * entryCount;
  store<u32>(entry, clue);
  store<u16>(entry, length, LENGTH);
  store<u16>(entry, offset, OFFSET);
  store<u32>(entry, bit, BIT);
  store<u32>(entry, entryAt(clue + offset), NEXT);
  store<u16>(slotOf(clue + offset), entryCount++);
}

/** The bits of the clues whose anchor is at `at`, and that lie within the text. */
function cluesAt(at: usize, text: usize, end: usize): u32 {
  let found: u32 = 0;
  for (let place = entryAt(at); place;) {
    const entry = entries + ENTRY_BYTES * place;
    place = load<u32>(entry, NEXT);
    const start = at - load<u16>(entry, OFFSET);
    const length = u32(load<u16>(entry, LENGTH));
    if (start < text || start + length > end) continue;

    const clue = load<u32>(entry);
    let same: u32 = 0;
    while (same < length && load<u8>(start + same) == load<u8>(clue + same)) same++;
    if (same == length) found |= load<u32>(entry, BIT);
  }
  return found;
}

/** The bits of the lists of which the text holds a clue. It reads up to 10 bytes past the end. */
export function findClues(text: usize, length: u32): u32 {
  const end = text + length;
  let found: u32 = 0;
  // Anchors are rare, so eight places share one branch.
  for (let at = text; at < end; at += 8) {
    let anchors: u32 = 0;
    anchors |= inline.always(entryAt(at)) | inline.always(entryAt(at + 1));
    anchors |= inline.always(entryAt(at + 2)) | inline.always(entryAt(at + 3));
    anchors |= inline.always(entryAt(at + 4)) | inline.always(entryAt(at + 5));
    anchors |= inline.always(entryAt(at + 6)) | inline.always(entryAt(at + 7));
    if (anchors)
      for (let i: u32 = 0; i < 8; i++) found |= inline.always(cluesAt(at + i, text, end));
  }
  return found;
}
