/** A word or a mark of punctuation, and where it stands in its text. */
export interface Token {
  form: string;
  start: number;
  end: number;
}

/**
 * Quotes, dashes, digits and line breaks are left out: they tell of a text's source, not its style.
 * A hyphen counts only inside a compound.
 */
const TOKEN = /\$[^$]{1,200}\$|\p{L}+|[.,;:?!()]|(?<=\p{L})[-‐‑](?=\p{L})/gu;
const ENDING = /(?:ing|ed|ly|s)$/;

/** Stands for a word outside the vocabulary, or a formula. */
const OTHER_WORD = '…';

export const isWord = (form: string): boolean => !'.,;:?!()-'.includes(form);

function formOf(token: string): string {
  if (token.startsWith('$')) return OTHER_WORD;
  if ('‐‑'.includes(token)) return '-';
  return (/[^ -~]/.test(token) ? token.normalize('NFKC') : token).toLowerCase();
}

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: found, index }) => ({
    form: formOf(found),
    start: index,
    end: index + found.length,
  }));
}

export const formsOf = (text: string): string[] => tokensOf(text).map(({ form }) => form);

/**
 * Each term of a text with the positions at which it starts. A term is a token or two in a row. A
 * word outside the vocabulary keeps only its ending, as in ", …ing", so that topics carry no weight.
 */
export function termsOf(
  forms: string[],
  vocabulary: { has(word: string): boolean },
): Map<string, number[]> {
  const kept = forms.map((form) =>
    !isWord(form) || vocabulary.has(form) ? form : OTHER_WORD + (ENDING.exec(form)?.[0] ?? ''),
  );
  const terms = new Map<string, number[]>();
  function add(term: string, at: number) {
    const places = terms.get(term);
    if (places) places.push(at);
    else terms.set(term, [at]);
  }
  kept.forEach((form, at) => {
    add(form, at);
    if (at > 0) add(`${kept[at - 1]} ${form}`, at - 1);
  });
  return terms;
}
