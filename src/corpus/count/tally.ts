import { compareCells, largestGroups } from '../../counts/cells.ts';
import { FIELDS } from '../../counts/formats/file-header.ts';
import {
  OTHER_GROUP,
  poolCells,
  type MarkerSets,
  type PackedCell,
} from '../../counts/packed/packed-corpus.ts';
import { entryCount, NO_WORDS } from '../../counts/packed/packed-words.ts';

import { sum } from '../../math/vectors.ts';
import { Problem } from '../../problem.ts';
import { TokenSums } from './kernel/token-sums.ts';
import type { Limits } from './limits.ts';
import { Slabs } from './slabs.ts';

/** Each flush reads the entries so far again, so tokens wait until they are a fair share of them. */
const MIN_WAITING_TOKENS = 2 ** 23;
const WAITING_PER_ENTRY = 1 / 10;

interface OpenCell extends PackedCell {
  /** Texts not yet added to `words`, as a start and an end among the waiting tokens in turn. */
  waiting: number[];
}

/** Counts by field, group and period. Texts wait, and are then added up a cell at a time. */
export class Tally {
  /** The only groups that have cells of their own, once a limit has been met. */
  keptGroups?: Set<string>;

  private cells: OpenCell[] = [];
  /** By group, period and field. */
  private readonly index = new Map<string, Map<string, OpenCell[]>>();
  private readonly sums = new TokenSums();
  private readonly slabs = new Slabs();
  /** Where the last batch starts among the waiting tokens. */
  private batchStart = 0;
  private entries = 0;

  constructor(
    private readonly vocabulary: { size: number },
    private readonly markers: MarkerSets,
    private readonly limits: Limits,
  ) {}

  /** Copies the tokens to which the next calls of `addText` refer. `ids` renumbers their words. */
  startBatch(tokens: Uint32Array, ids?: Int32Array): void {
    const isDue = this.sums.size > Math.max(MIN_WAITING_TOKENS, WAITING_PER_ENTRY * this.entries);
    if (isDue || this.cells.length > this.limits.cells) this.flush();
    this.batchStart = this.sums.append(tokens, ids);
  }

  /** `field` is a place in FIELDS, and bit i of `markers` stands for marker set i. */
  addText(
    field: number,
    group: string,
    period: string,
    start: number,
    end: number,
    markers: number,
  ) {
    const cell = this.cellAt(field, group, period);
    cell.tokens += end - start;
    cell.documents++;
    for (let set = 0; set < cell.marked.length; set++) cell.marked[set] += (markers >>> set) & 1;
    cell.waiting.push(this.batchStart + start, this.batchStart + end);
  }

  /** Without a limit on groups of the user's own, ours applies. */
  finish(maxGroups = Infinity): PackedCell[] {
    this.flush();
    if (Math.min(this.index.size, maxGroups) > this.limits.groups)
      this.keepLargest(this.limits.groups);
    return this.cells;
  }

  private slotsAt(group: string, period: string): OpenCell[] {
    let periods = this.index.get(group);
    if (!periods) this.index.set(group, (periods = new Map()));
    let slots = periods.get(period);
    if (!slots) periods.set(period, (slots = []));
    return slots;
  }

  private cellAt(field: number, group: string, period: string): OpenCell {
    if (this.keptGroups?.has(group) === false) group = OTHER_GROUP;
    const slots = this.slotsAt(group, period);
    if (!slots[field]) {
      const marked = Object.keys(this.markers).map(() => 0);
      slots[field] = {
        field: FIELDS[field],
        group,
        period,
        tokens: 0,
        documents: 0,
        marked,
        words: NO_WORDS,
        waiting: [],
      };
      this.cells.push(slots[field]);
    }
    return slots[field];
  }

  private flush(): void {
    const { sums } = this;
    sums.startAdding(this.vocabulary.size);
    // Cells are kept in the order in which they are written, so that the writer can free each slab
    // in turn.
    this.cells.sort(compareCells);
    this.slabs.rewrite(this.cells, (cell) => {
      const { waiting } = cell;
      if (waiting.length === 0) return cell.words;
      for (let i = 0; i < waiting.length; i += 2) sums.add(waiting[i], waiting[i + 1]);
      cell.waiting = [];
      return sums.mergeWith(cell.words);
    });
    this.stayWithinLimits();
  }

  /** Pooling groups saves memory and, unlike dropping words, leaves every count exact. */
  private stayWithinLimits(): void {
    for (;;) {
      this.entries = sum(this.cells.map((cell) => entryCount(cell.words)));
      if (this.entries <= this.limits.entries && this.cells.length <= this.limits.cells) return;
      if (this.index.size === 1) {
        throw new Problem(
          'These texts have more counts than fit in memory; count them in parts or with the Spark job.',
        );
      }
      this.keepLargest(Math.min(this.limits.groups, Math.floor((this.index.size - 1) / 2)));
    }
  }

  private keepLargest(count: number): void {
    const named = this.cells.filter((cell) => cell.group !== OTHER_GROUP);
    this.keptGroups = largestGroups(named, count);
    const pooled = poolCells(this.cells, this.vocabulary.size, this.keptGroups);
    this.cells = pooled.sort(compareCells).map(({ words: { small, large }, ...cell }) => ({
      ...cell,
      // Pooled cells are copied out of the slabs, since `rewrite` requires that cells in a slab
      // keep their order.
      words:
        cell.group === OTHER_GROUP
          ? { small: small.slice(), large: large.slice() }
          : { small, large },
      waiting: [],
    }));
    // Closes the gaps that the pooled cells leave.
    this.slabs.rewrite(this.cells, (cell) => cell.words);
    this.index.clear();
    for (const cell of this.cells) {
      this.slotsAt(cell.group, cell.period)[FIELDS.indexOf(cell.field)] = cell;
    }
  }
}
