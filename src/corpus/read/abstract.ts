import { isForeign } from '../clean/language.ts';
import { cellOf, proseOf } from './cells.ts';
import type { Row } from './source.ts';

/** EBSCO closes each translation with its language: "(Spanish) [ABSTRACT FROM AUTHOR]". */
const LANGUAGE_TAG =
  /\((\p{Lu}\p{Ll}+)\)(?:\s*(\[ABSTRACT\sFROM\s[A-Z]+\])|(?=[^\S\n]*(?:\n|$)))/gu;

function withoutTaggedTranslations(text: string): string {
  if (!text.includes('(English)')) return text;
  const tags = [...text.matchAll(LANGUAGE_TAG)];
  const i = tags.findIndex(([, language]) => language === 'English');
  // A single "(English)" without EBSCO's note after it may be the author's own text.
  if (i < 0 || (tags.length === 1 && !tags[0][2])) return text;
  const start = i === 0 ? 0 : tags[i - 1].index + tags[i - 1][0].length;
  return text.slice(start, tags[i].index).trim() || text;
}

/** The text of the first column that has any or, if it is given in several languages, the English one. */
export function abstractOf(row: Row, columns: string[]): string {
  let first = '';
  for (const column of columns) {
    const text = withoutTaggedTranslations(proseOf(cellOf(row, column)));
    if (!first) first = text;
    // A much shorter text is a note, not a translation.
    else if (text.length > first.length / 2 && isForeign(first) && !isForeign(text)) return text;
  }
  return first;
}
