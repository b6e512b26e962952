import type { AbstractRecords, Factor } from '../abstract-records.ts';
import { comparedLevels, levelCode } from './covariate-levels.ts';
import { Dictionary } from './dictionary.ts';
import { grown } from './release.ts';
import { decodeStyle, styleRecoder } from './style-codes.ts';

/** When more abstracts than this have style counts, the sampling rate is halved. */
export const MAX_SAMPLED = 500_000;
/**
 * A group is kept whole up to this fraction of `MAX_SAMPLED`. A larger group is sampled, and keeps
 * at least half that many.
 */
const WHOLE_GROUP = 1 / 500;

/** A 64-bit hash as two signed halves, since a BigInt for every abstract is slow. */
export interface Hash {
  low: number;
  high: number;
}

export interface AbstractRecord {
  period: string;
  group: string;
  length: number;
  key: Hash;
  /** Both halves are 0 without a DOI. */
  doiKey: Hash;
  /** 0 without a title, and odd if the title is long enough to tell a paper by. */
  titleKey?: Hash;
  /** See style-codes.ts. It is empty for an abstract outside the sample. */
  style: Uint8Array;
}

/** A categorical column that can grow. Code 0 is the empty value. */
class Column {
  readonly levels = new Dictionary(['']);
  codes: Uint8Array | Uint32Array = new Uint8Array();

  set(i: number, code: number): void {
    // Most columns have few values, and a byte for each record is then enough.
    if (code > 255 && this.codes instanceof Uint8Array) this.codes = new Uint32Array(this.codes);
    if (i >= this.codes.length) this.codes = grown(this.codes, i + 1);
    this.codes[i] = code;
  }

  at(i: number): string {
    return this.levels.values[this.codes[i] ?? 0];
  }

  /** The first `size` values. */
  factor(size: number): Factor {
    const codes = new Uint32Array(size);
    codes.set(this.codes.subarray(0, size));
    return { levels: this.levels.values, codes };
  }
}

/** The abstracts' records as they are held while counting, merging, writing and reading. */
export class PackedRecords {
  size = 0;
  /** The share of a large group's abstracts that is sampled. They are those with the lowest keys. */
  samplingRate = 1;

  readonly period = new Column();
  group = new Column();
  readonly covariates = new Map<string, Column>();
  length = new Uint32Array();
  /** Low and high halves in turn. */
  keys = new Int32Array();
  doiKeys = new Int32Array();
  titleKeys = new Int32Array();
  /** Record `i` has the bytes from `styleStarts[i]` up to `styleStarts[i + 1]`. */
  style = new Uint8Array();
  styleStarts = new Uint32Array(1);

  private sampled = 0;
  /**
   * By group code: each group's size, the sampling rate that its size allows, and the highest rate
   * that its source files allow.
   */
  private groupSizes: number[] = [];
  private ownRates: number[] = [];
  private ceilings: number[] = [];

  constructor(
    readonly styleWords: string[],
    private readonly maxSampled = MAX_SAMPLED,
  ) {}

  /** The chance that an abstract of the group with this code is in the sample. */
  rateOf(code: number): number {
    const own = Math.max(this.samplingRate, this.ownRates[code] ?? 1);
    return Math.min(own, this.ceilings[code] ?? 1);
  }

  /**
   * Caps a group's sampling rate. Call it before adding records that were already sampled at this
   * rate.
   */
  limitRate(group: string, rate: number): void {
    const code = this.group.levels.add(group);
    this.ceilings[code] = Math.min(rate, this.ceilings[code] ?? 1);
  }

  isSampled(i: number): boolean {
    return this.hasKeyBelow(i, this.rateOf(this.group.codes[i]));
  }

  private hasKeyBelow(i: number, rate: number): boolean {
    return this.keys[2 * i + 1] >>> 0 < rate * 2 ** 32;
  }

  private countInGroup(code: number): void {
    const size = (this.groupSizes[code] = (this.groupSizes[code] ?? 0) + 1);
    const rate = this.ownRates[code] ?? 1;
    this.ownRates[code] = rate * size > WHOLE_GROUP * this.maxSampled ? rate / 2 : rate;
  }

  /** Returns the new record's place. */
  add({ period, group, length, key, doiKey, titleKey, style }: AbstractRecord): number {
    const i = this.size++;
    if (i === this.length.length) this.makeRoom(i + 1);
    this.period.set(i, this.period.levels.add(period));
    this.group.set(i, this.group.levels.add(group));
    this.countInGroup(this.group.codes[i]);
    this.length[i] = length;
    this.keys[2 * i] = key.low;
    this.keys[2 * i + 1] = key.high;
    this.doiKeys[2 * i] = doiKey.low;
    this.doiKeys[2 * i + 1] = doiKey.high;
    this.titleKeys[2 * i] = titleKey?.low ?? 0;
    this.titleKeys[2 * i + 1] = titleKey?.high ?? 0;

    let end = this.styleStarts[i];
    if (this.isSampled(i)) {
      if (end + style.length > this.style.length)
        this.style = grown(this.style, end + style.length);
      this.style.set(style, end);
      end += style.length;
      if (this.hasKeyBelow(i, this.samplingRate)) this.sampled++;
    }
    this.styleStarts[i + 1] = end;
    if (this.sampled > this.maxSampled) this.thinTo(this.samplingRate / 2);
    return i;
  }

  setCovariate(i: number, name: string, value: string): void {
    let column = this.covariates.get(name);
    if (!column) this.covariates.set(name, (column = new Column()));
    column.set(i, levelCode(column.levels, value));
  }

  at(i: number): AbstractRecord {
    return {
      period: this.period.at(i),
      group: this.group.at(i),
      length: this.length[i],
      key: { low: this.keys[2 * i], high: this.keys[2 * i + 1] },
      doiKey: { low: this.doiKeys[2 * i], high: this.doiKeys[2 * i + 1] },
      titleKey: { low: this.titleKeys[2 * i], high: this.titleKeys[2 * i + 1] },
      style: this.style.subarray(this.styleStarts[i], this.styleStarts[i + 1]),
    };
  }

  /** Adds those records of another corpus that `keep` accepts. Its style words must include ours. */
  addAll(other: PackedRecords, keep: (i: number) => boolean = () => true): this {
    if (other.samplingRate < this.samplingRate) this.thinTo(other.samplingRate);
    if (other.samplingRate < 1) {
      other.group.levels.values.forEach((group, code) => {
        if (other.groupSizes[code]) this.limitRate(group, other.rateOf(code));
      });
    }
    const recode = styleRecoder(other.styleWords, this.styleWords);
    for (let from = 0; from < other.size; from++) {
      if (!keep(from)) continue;
      const record = other.at(from);
      const to = this.add({ ...record, style: recode(record.style) });
      for (const [name, column] of other.covariates) this.setCovariate(to, name, column.at(from));
    }
    return this;
  }

  regroup(groupOf: (group: string) => string): void {
    const old = this.group;
    const names = old.levels.values.map(groupOf);
    const rates = names.map((_, code) => this.rateOf(code));
    [this.group, this.groupSizes, this.ownRates, this.ceilings] = [new Column(), [], [], []];
    for (let i = 0; i < this.size; i++) {
      const code = this.group.levels.add(names[old.codes[i]]);
      this.group.set(i, code);
      this.countInGroup(code);
      this.ceilings[code] = Math.min(rates[old.codes[i]], this.ceilings[code] ?? 1);
    }
  }

  /** A copy with only the records that `keep` accepts. */
  filter(keep: (i: number) => boolean): PackedRecords {
    return new PackedRecords(this.styleWords, this.maxSampled).addAll(this, keep);
  }

  /** The form that estimators read, with the covariates as they are compared. */
  unpack(): AbstractRecords {
    const { size } = this;
    const starts = this.styleStarts.subarray(0, size + 1);
    const covariates = [...this.covariates].map(([name, column]) => [
      name,
      comparedLevels(name, column.factor(size)),
    ]);
    const rates = this.group.levels.values.map((_, code) => this.rateOf(code));
    const sampled = new Uint8Array(size);
    for (let i = 0; i < size; i++) sampled[i] = Number(this.isSampled(i));
    return {
      size,
      period: this.period.factor(size),
      group: this.group.factor(size),
      length: this.length.slice(0, size),
      key: new BigUint64Array(this.keys.buffer.slice(0, 8 * size)),
      doiKey: new BigUint64Array(this.doiKeys.buffer.slice(0, 8 * size)),
      covariates: Object.fromEntries(covariates),
      sampled,
      samplingRate: this.samplingRate,
      ...(rates.some((rate, code) => this.groupSizes[code] && rate > this.samplingRate) && {
        groupRates: rates,
      }),
      style: decodeStyle(this.style.subarray(0, starts[size]), starts, this.styleWords),
    };
  }

  private makeRoom(size: number): void {
    this.length = grown(this.length, size);
    const room = this.length.length;
    this.keys = grown(this.keys, 2 * room);
    this.doiKeys = grown(this.doiKeys, 2 * room);
    this.titleKeys = grown(this.titleKeys, 2 * room);
    this.styleStarts = grown(this.styleStarts, room + 1);
  }

  /** Drops the style counts of the records that a lower rate leaves out. */
  private thinTo(rate: number): void {
    const { style, styleStarts } = this;
    this.samplingRate = rate;
    this.sampled = 0;
    for (let i = 0, start = 0; i < this.size; i++) {
      const end = styleStarts[i + 1];
      const kept = this.isSampled(i) ? end - start : 0;
      style.copyWithin(styleStarts[i], start, start + kept);
      styleStarts[i + 1] = styleStarts[i] + kept;
      this.sampled += Number(this.hasKeyBelow(i, rate));
      start = end;
    }
  }
}
