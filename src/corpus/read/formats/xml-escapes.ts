const NAME = String.raw`[A-Za-z_:\u00c0-\uffff][-.\w:\u00b7-\uffff]*`;
const TAG = String.raw`/?${NAME}(?:\s+${NAME}\s*=\s*(?:"[^"<]*"|'[^'<]*'))*\s*/?>`;
const DECLARATION = String.raw`![A-Z]{6}|!doctype|\?[A-Za-z][^<]*\?>`;

/**
 * Matches a CDATA section or a comment, capturing its end if present, or else a "&" or "<" that
 * starts no markup.
 */
const SECTION_OR_SIGN = new RegExp(
  [
    String.raw`<!\[CDATA\[[^]*?(?:(\]\]>)|$)`,
    String.raw`<!--[^]*?(?:(-->)|$)`,
    String.raw`&(?!#\d+;|#x[\da-fA-F]+;|[A-Za-z][-.\w]*;)`,
    `<(?!${TAG}|${DECLARATION})`,
  ].join('|'),
  'g',
);

/**
 * Escapes each "&" and "<" that is plain text, as in "R&D" and "p < 0.05". A parser would take all
 * that follows for an entity or a tag, later records included.
 */
export class XmlEscaper {
  private rest = '';

  /** The escaped text as far as it can be judged. The rest waits for the next piece. */
  write(piece: string): string {
    const text = this.rest + piece;
    let end = Math.max(0, text.lastIndexOf('<'));
    const escaped = text
      .slice(0, end)
      .replace(SECTION_OR_SIGN, (found, cdataEnd?: string, commentEnd?: string, at = 0) => {
        if (found.length === 1) return found === '&' ? '&amp;' : '&lt;';
        if (cdataEnd ?? commentEnd) return found;
        end = at;
        return '';
      });
    this.rest = text.slice(end);
    return escaped;
  }

  /** What still waits at the end of the file. */
  end(): string {
    return this.write('<') + this.rest.slice(0, -1);
  }
}
