import { inReadingOrder, MIN_GUTTER } from './columns.ts';
import type { Run } from './run.ts';

/** A line of a column, with the size, font and baseline that most of its text has. */
export interface TextLine extends Run {
  page: number;
  /** It has gaps as wide as those of a table row or a numbered formula. */
  hasGaps: boolean;
  /** Where its text resumes after each space as wide as that between two columns. */
  resumesAt: number[];
  /** It opens with a raised mark, as footnotes and affiliations do. */
  isMarked: boolean;
  /** Opening words in a font of their own, which may be a run-in heading. */
  opening?: { text: string; font: string; spaceAfter: number };
}

/** What opens an item of a list. */
export const BULLET = /^(?:[•◦▪∙·–—∗*-]|\(?(?:\d{1,2}|[a-h]|[ivx]{1,4})\)|\d{1,2}\.) (?=\S)/;
export const SENTENCE_END = /[.!?:]["”’)\]]*$/;

/** In ems. The spaces of justified text stay below this. */
const WIDE_GAP = 2;
const MARK = /^[\d*∗†‡§¶⋆,–−-]+$|^[a-z]\)?$/;
/** A raised number after a symbol, a unit, a ten or an amino acid is no footnote or citation. */
const TAKES_EXPONENT =
  /(?:^|[^\p{L}\d'’.])(?:\p{L}|10|\d*[kcmnμµ]?m|Ala|Arg|Asn|Asp|Cys|Gl[nuy]|His|Ile|Leu|Lys|Met|Phe|Pro|Ser|Thr|Trp|Tyr|Val)$/u;
const raised = (text: string) =>
  text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).replace(/[–−-]/, '⁻');
const MIN_LINE_NUMBERS = 8;

/** Old TeX fonts draw an accent first, as a character of its own. */
const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '`': '\u0300',
  '¨': '\u0308',
  ˆ: '\u0302',
  '˜': '\u0303',
  ˇ: '\u030c',
  '¸': '\u0327',
};

/** The value that has the most weight among the items. */
export function commonest<Item, Value>(
  items: Item[],
  valueOf: (item: Item) => Value,
  weightOf: (item: Item) => number = () => 1,
): Value {
  const weights = new Map<Value, number>();
  for (const item of items) {
    weights.set(valueOf(item), (weights.get(valueOf(item)) ?? 0) + weightOf(item));
  }
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const lengthOf = ({ text }: { text: string }): number => text.length;

export const textOf = (lines: TextLine[]): string => lines.map(({ text }) => text).join(' ');

/** A manuscript's line numbers count up, one below the other. */
function withoutLineNumbers(runs: Run[]): Run[] {
  const numbers = new Map<number, Run[]>();
  for (const run of runs.filter(({ text }) => /^\s*\d+\s*$/.test(text))) {
    numbers.set(Number(run.text), [...(numbers.get(Number(run.text)) ?? []), run]);
  }
  const hasNeighbour = (run: Run, step: number) =>
    numbers
      .get(Number(run.text) + step)
      ?.some(
        ({ right, y }) =>
          Math.abs(right - run.right) < run.size &&
          step * (run.y - y) > 0 &&
          step * (run.y - y) < 5 * run.size,
      );
  const counting = new Set(
    [...numbers.values()].flat().filter((run) => hasNeighbour(run, 1) || hasNeighbour(run, -1)),
  );
  return counting.size < MIN_LINE_NUMBERS ? runs : runs.filter((run) => !counting.has(run));
}

function joinRuns(runs: Run[], size: number): string {
  const pieces = runs.map(({ text, left }, r) =>
    r > 0 && left - runs[r - 1].right > 0.12 * size ? ` ${text}` : text,
  );
  return pieces
    .join('')
    .replace(/ ?([´`¨ˆ˜ˇ¸]) ?(\p{L})/gu, (whole, accent, letter) =>
      /\p{Lu}/u.test(letter) && whole[0] === ' '
        ? ` ${letter}${ACCENTS[accent]}`
        : letter.replace('ı', 'i') + ACCENTS[accent],
    )
    .replace(/[^⁰¹²³⁴-⁹⁻]+/g, (text) => text.normalize('NFKC'))
    .replace(/[\u00ad\u2010]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

function lineOf(all: Run[], page: number): TextLine {
  const size = commonest(all, (run) => Math.round(10 * run.size) / 10, lengthOf);
  const y = commonest(all, (run) => run.y, lengthOf);
  const isMark = (run: Run) =>
    run.size < 0.9 * size && run.y - y > 0.15 * size && MARK.test(run.text.trim());
  const isExponent = (run: Run, r: number) =>
    r > 0 &&
    /^[–−-]?\d*$/.test(run.text.trim()) &&
    (/^[–−-]/.test(run.text) ||
      /^[–−-]$/.test(all[r - 1].text) ||
      TAKES_EXPONENT.test(all[r - 1].text));
  // A raised mark becomes an exponent or is blanked. Its run stays, so that its width is not
  // mistaken for a space.
  const runs = all.map((run, r) => {
    if (!isMark(run)) return run;
    return { ...run, text: isExponent(run, r) ? raised(run.text) : run.text.replace(/\S/g, '') };
  });

  const end = runs.findIndex((run) => run.text.trim() && run.font !== runs[0].font);
  return {
    text: joinRuns(runs, size),
    left: Math.min(...runs.map(({ left }) => left)),
    right: Math.max(...runs.map(({ right }) => right)),
    y,
    size,
    font: commonest(runs, ({ font }) => font, lengthOf),
    page,
    hasGaps: runs.some((run, r) => r > 0 && run.left - runs[r - 1].right > WIDE_GAP * size),
    tag: commonest(runs, ({ tag }) => tag, lengthOf),
    resumesAt: runs
      .filter((run, r) => r > 0 && run.left - runs[r - 1].right > MIN_GUTTER * size)
      .map(({ left }) => Math.round(left)),
    isMarked: isMark(all[0]),
    opening:
      end > 0
        ? {
            font: runs[0].font,
            text: joinRuns(runs.slice(0, end), size),
            spaceAfter: runs[end].left - runs[end - 1].right,
          }
        : undefined,
  };
}

/** A page's lines in reading order, column by column. */
export function linesOf(runs: Run[], page: number): TextLine[] {
  const rows: { y: number; size: number; runs: Run[] }[] = [];
  for (const run of inReadingOrder(withoutLineNumbers(runs.filter(({ text }) => text.trim())))) {
    const row = rows.at(-1);
    if (!row || Math.abs(row.y - run.y) > 0.6 * Math.max(row.size, run.size)) {
      rows.push({ y: run.y, size: run.size, runs: [run] });
      continue;
    }
    row.runs.push(run);
    if (run.size > row.size) Object.assign(row, { y: run.y, size: run.size });
  }
  return rows.map((row) => lineOf(row.runs, page)).filter(({ text }) => text);
}
