import type { Run } from './run.ts';

/** In ems. The space between two columns is at least this wide. */
export const MIN_GUTTER = 0.8;
/** Fewer steps across the same gutter can be chance. */
const MIN_CROSSINGS = 4;
const MIN_WORDS_A_SIDE = 3;

/** The runs in rows from the top down, each from left to right, with its raised and lowered marks. */
function rowsOf(runs: Run[]): Run[][] {
  const rows: Run[][] = [];
  for (const run of runs.toSorted((a, b) => b.size - a.size)) {
    const row = rows.find(([{ y, size }]) => Math.abs(y - run.y) < 0.55 * size);
    if (row) row.push(run);
    else rows.push([run]);
  }
  return rows.sort(([a], [b]) => b.y - a.y).map((row) => row.sort((a, b) => a.left - b.left));
}

const hasWords = (runs: Run[]) =>
  runs.flatMap(({ text }) => text.match(/\b\p{Ll}{2,}/gu) ?? []).length >= MIN_WORDS_A_SIDE;

/**
 * The left edge of the right column, if the file's text crosses from the left column to the right
 * on line after line.
 */
function findGutter(runs: Run[]): number | undefined {
  const beside = (run: Run) => runs.filter(({ y }) => Math.abs(y - run.y) < 0.5 * run.size);
  const edges = runs
    .filter((run, r) => {
      const before = runs[r - 1];
      return (
        r > 0 &&
        run.left - before.right > MIN_GUTTER * run.size &&
        Math.abs(run.y - before.y) < 1.5 * run.size &&
        hasWords(beside(before).filter(({ left }) => left < run.left)) &&
        hasWords(beside(run).filter(({ left }) => left >= run.left))
      );
    })
    .map(({ left }) => left);
  const support = (edge: number) => edges.filter((other) => Math.abs(other - edge) < 1.5).length;
  const [edge] = edges.toSorted((a, b) => support(b) - support(a));
  return support(edge) >= MIN_CROSSINGS ? edge - 3 : undefined;
}

/**
 * Most files hold their text in reading order. Some printer drivers write straight across the
 * page, and such a page is put in order by position: between lines that span it, left before right.
 */
export function inReadingOrder(runs: Run[]): Run[] {
  const gutter = findGutter(runs);
  if (gutter === undefined) return runs;

  const ordered: Run[] = [];
  const band: Run[] = [];
  const isLeft = ({ left }: Run) => left < gutter;
  function endBand() {
    const all = band.splice(0);
    for (const side of [all.filter(isLeft), all.filter((run) => !isLeft(run))]) {
      ordered.push(...rowsOf(side).flat());
    }
  }
  for (const row of rowsOf(runs)) {
    if (row.some((run) => isLeft(run) && run.right > gutter - 0.3 * run.size)) {
      endBand();
      ordered.push(...row);
    } else band.push(...row);
  }
  endBand();
  return ordered;
}
