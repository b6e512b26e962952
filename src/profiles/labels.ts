import type { Skip } from '../corpus/read/documents.ts';
import type { TextPair } from '../corpus/read/pairs.ts';

/** The same for labels that differ only in case or spacing. */
export const labelKey = (label: string): string =>
  label.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** Gives each model, and each of its prompts, the spelling that it first has. */
export function withOneSpelling(records: (TextPair | Skip)[]): (TextPair | Skip)[] {
  const spellings = new Map<string, string>();
  function spell(label: string, model?: string): string {
    const key = JSON.stringify([labelKey(label), model]);
    if (!spellings.has(key)) spellings.set(key, label);
    return spellings.get(key) ?? label;
  }
  return records.map((record) => {
    if ('reason' in record) return record;
    const model = spell(record.model);
    return { ...record, model, prompt: spell(record.prompt, model) };
  });
}
