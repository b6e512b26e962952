/** Of the 12-pixel font, on average. */
export const CHARACTER_WIDTH = 6.6;
export const LINE_HEIGHT = 14;

/** Breaks a label into lines that fit a width. Cutting it could make two labels read the same. */
export function wrapLabel(label: string, width: number): string[] {
  const room = Math.max(8, Math.floor(width / CHARACTER_WIDTH));
  const pieces = new RegExp(`\\S(?:.{0,${room - 2}}\\S)?(?=\\s|$)|\\S{${room}}`, 'gsu');
  return label.match(pieces) ?? [label];
}
