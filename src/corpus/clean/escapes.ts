/** The commands of TeX that start with n, without that letter. */
const COMMAND_REST =
  /^(?:abla|u|e|eq|eg|i|ot|otin|otag|mid|[lg]eq|sim|cong|exists|parallel|subseteq|supseteq|[ns]?[ew]arrow|(?:left|right|Left|Right|Leftright)arrow|atural|orm|ormal(?:size|font)|icefrac|umprint|um|ew(?:line|command|page|block|cite)|o(?:number|indent|limits|break|linebreak)|eg(?:thin|med|thick)space)$/;
const SMALL_WORD =
  /^(?:the|and|of|to|in|an?|is|are|we|for|with|that|this|on|by|as|from|which|or|be|it)$/;

const PAIR = /\\{1,2}r\\{1,2}n(?:\\{1,2}t)*/g;
const BREAK = /\\n(?:\\t)*([A-Za-z]*)/g;
const TAB_OR_RETURN = /\\[tr](?=[A-Z][a-z]| [A-Za-z]{2})/g;
const OTHER_TEX = /\$|\\[^nrt\\"']|\\[a-z]+\{/;

/** Turns the line breaks that an export spelt out as \r\n or \n into real ones. "\nabla" stays. */
export function convertEscapedBreaks(original: string): string {
  if (!original.includes('\\n')) return original;
  const text = original.replace(PAIR, '\n');
  // In a text with TeX, an unknown command such as "\norm" is more likely an author's macro than a
  // line break followed by a word.
  const hasTex = OTHER_TEX.test(text);
  const converted = text.replace(BREAK, (whole, word: string) => {
    const isWord = !hasTex || word === '' || /^[A-Z][a-z]/.test(word) || SMALL_WORD.test(word);
    return isWord && !COMMAND_REST.test(word) ? `\n${word}` : whole;
  });
  return hasTex ? converted : converted.replace(TAB_OR_RETURN, ' ');
}
