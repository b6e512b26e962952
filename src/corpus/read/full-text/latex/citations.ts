import { command } from './syntax.ts';

/** Replaces a citation that is part of a sentence's grammar. No profile counts it as a word. */
const CITED = '[Ref]';
const IN_TEXT = command('[cC]ite(?:t|author|alt|A|N|asnoun)|[tT]extcite|newcite');
/** A cross-reference that names its own kind, such as \Cref, can be a sentence's subject too. */
const ANY = command('(?!nocite)[a-zA-Z]*cite[a-zA-Z]*|[cC]ref|[aA]utoref');
const LEADS_IN =
  /(?:^|\n\s*\n|(?<!\b(?:al|etc|e\.g|i\.e))[.!?]|,|\b(?:and|but|while|whereas|that|[A-Z][a-z]+ly|Later|Then))[\s~]*$/;
const PREPOSITION = /\b(?:in|by|of|from|to|with|than|see|following|unlike)[\s~]*$/i;
const POINTER = String.raw`(?:see|also|e\.g\.|i\.e\.|cf\.|and|in|for (?:example|instance)|(?:fig(?:ure)?|tab(?:le)?|sec(?:tion)?|eq(?:uation|n)?|ref)s?\.?|appendix|\[Ref\])`;
const EMPTY_BRACKETS = new RegExp(
  String.raw`(?:\s+|^)(?:\([\s,;–-]*(?:${POINTER}[\s,;–-]*)*\)|\[[\s,;]*\])`,
  'gi',
);

/** Keeps a mark for each citation without which its sentence would lack a subject or an object. */
export const markCitedWorks = (source: string): string =>
  source.replace(IN_TEXT, CITED).replace(ANY, (whole: string, _keys, at: number, text: string) => {
    const before = text.slice(Math.max(0, at - 40), at);
    const isSubject = LEADS_IN.test(before) && /^[\s~]+\p{Ll}/u.test(text.slice(at + whole.length));
    return isSubject || PREPOSITION.test(before) ? CITED : whole;
  });

/** Takes out brackets that held only citations or cross-references. */
export const withoutEmptyBrackets = (text: string): string =>
  text
    .replace(EMPTY_BRACKETS, '')
    .replace(/[,;]\s+\)/g, ')')
    .replace(/\(\s*[,;]\s*/g, '(');
