import type { BodyStyle } from './layout.ts';
import { BULLET, type TextLine } from './lines.ts';

const RUN_IN_WORDS = 10;

/** The heading that opens a line in a font of its own, as in "Participants. We asked…". */
export function runInHeading({ opening, text }: TextLine, style: BodyStyle): string | undefined {
  if (!opening || opening.font === style.font || BULLET.test(text)) return;
  const rest = text.slice(opening.text.length);
  const isSetOff =
    /[.:—?]$/.test(opening.text) || /^[.:—]/.test(rest) || opening.spaceAfter > 0.7 * style.size;
  const isShort = opening.text.split(' ').length <= RUN_IN_WORDS;
  return isSetOff && isShort && /\p{L}{3}/u.test(opening.text) && /^[.:— ]*\P{Ll}/u.test(rest)
    ? opening.text
    : undefined;
}

/** A run-in heading that fills its line. */
export function headingLine([first, second]: TextLine[], style: BodyStyle): string | undefined {
  const isSetOff = !first.opening && first.font !== style.font && second?.font === style.font;
  const isShort = first.text.split(' ').length <= RUN_IN_WORDS;
  return isSetOff && isShort && /^\p{Lu}/u.test(second.text) ? first.text : undefined;
}
