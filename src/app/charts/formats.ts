import { figureLayout } from './figure-layout.svelte.ts';
import type { FigureContent } from './standalone-figure.ts';
import type { TableData } from '../../text/table.ts';

/** How to make a file, by the name of its format. The writers load on demand. */
export type Formats = Record<string, () => Promise<Blob>>;

export const tableFormats = (table: () => TableData): Formats => ({
  CSV: async () => (await import('./table-files.ts')).tableAsCsv(table()),
  Parquet: async () => (await import('./table-files.ts')).tableAsParquet(table()),
});

export const figureFormats = (figure: () => FigureContent): Formats => ({
  SVG: async () => (await import('./figure-files.ts')).figureAsSvg(figure(), figureLayout),
  PNG: async () => (await import('./figure-files.ts')).figureAsPng(figure(), figureLayout),
});
