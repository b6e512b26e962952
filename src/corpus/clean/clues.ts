/**
 * A rule can only apply to a text that contains one of its clues. Most abstracts contain none, so
 * checking for them first saves running the rule.
 */
export type Clues = readonly string[];

/**
 * Whether a text holds any of the clues. While counting, the kernel answers this for all the rules
 * in one pass over the text. It knows a list by its identity, so each must be a constant.
 */
export type HasClue = (text: string, clues: Clues) => boolean;

export const includesClue: HasClue = (text, clues) => clues.some((clue) => text.includes(clue));

/** A pattern that matches the text literally. */
export const escapePattern = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

const patterns = new WeakMap<Clues, RegExp>();

/** For a short text, one search for all the clues costs less than a search for each. */
export const matchesClue: HasClue = (text, clues) => {
  let pattern = patterns.get(clues);
  if (!pattern) patterns.set(clues, (pattern = new RegExp(clues.map(escapePattern).join('|'))));
  return clues.length > 0 && pattern.test(text);
};

/** The literal text with which every match of a pattern starts. The pattern has no bare `|`. */
export const clueOf = (pattern: string): string => pattern.split(/.[?*{]|[\\[(.+^$]/, 1)[0];
