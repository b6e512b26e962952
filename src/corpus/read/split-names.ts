/** "A.N.", "J.-P.", "Yu.A." or "AN". */
const INITIALS = /^(?:(?:\p{Lu}\p{Ll}?\.|-\p{L}\.?| )+\p{Lu}?|\p{Lu}(?:[ -]?\p{Lu}){0,2})$/u;
const SUFFIX = /^(?:[JS]n?r\.?|I{2,3}|IV|2nd|3rd)$/;
const LONGEST_INITIALS = 20;

function splitAtCommas(text: string): string[] {
  const names: string[] = [];
  let hasInitials = false;
  for (const piece of text.split(',').map((one) => one.trim())) {
    if (!piece) continue;
    const isSuffix = SUFFIX.test(piece);
    const isInitials = !isSuffix && piece.length <= LONGEST_INITIALS && INITIALS.test(piece);
    if (names.length > 0 && (isSuffix || isInitials)) {
      names[names.length - 1] += `, ${piece}`;
      hasInitials ||= isInitials;
    } else names.push(piece);
  }
  // "Family, Given" is one name, whereas "Given Family, Given Family" is two.
  const areNames = hasInitials || names.length > 2 || names.every((name) => name.includes(' '));
  return areNames ? names : [text];
}

/** The names in a cell that lists authors. */
export function splitNames(text: string): string[] {
  if (/^\[['"]/.test(text)) return text.slice(2, -2).split(/['"], *['"]/);
  if (/[;|]/.test(text)) return text.split(/[;|]/);
  const parts = text.replace(/\s+/g, ' ').split(/,? and |(?:,|(?<=\.)) & /);
  // BibTeX: "Verel Soto, Ana Maria and Oral, Cem".
  const areInverted = parts.length > 1 && parts.every((part) => part.split(',').length === 2);
  return areInverted ? parts : parts.flatMap(splitAtCommas);
}
