import type { Markish, PlotOptions } from '@observablehq/plot';
import type { TableData } from '../../text/table.ts';
import type { Legend } from './palette.ts';

/** The class of a mark that depends on the frame alone. Such marks come after those that change. */
export const FIXED = 'fixed';

export interface ChartOptions extends PlotOptions {
  /** For a chart that follows a slider: while `frame` stays the same, only `marks` are drawn again. */
  update?: {
    /** All that the size, the scales and the axes depend on. */
    frame: unknown[];
    /** Every mark but the `FIXED` ones, and those that follow the pointer. */
    marks: Markish[];
  };
}

/** A chart with its words and its table, the same on the screen, in a download and in a report. */
export interface Figure {
  title: string;
  caption: string;
  legend: Legend;
  chart(width: number): ChartOptions;
  table(): TableData;
}
