/** Draws a slide of 16 by 9. */
import type { Study } from '../../estimate/study/study.ts';
import { legendAt } from '../../report/figures/palette.ts';
import { slideOf, type Slide } from '../../report/figures/slide.ts';
import { pngOf, svgFile } from '../charts/figure-files.ts';
import { Sheet } from '../charts/sheet.ts';
import { onPaper, plotForSheet } from '../charts/standalone-figure.ts';

/** At this size the charts' 12-pixel labels are 13 points on a slide. */
const SIZE = { width: 880, height: 495 };
const MARGIN = 30;
const GAP = 28;
/** 2,640 by 1,485 pixels. */
const PNG_SCALE = 3;
const LONG_TITLE = 130;
const MUTED = 'var(--muted)';

function drawSlide({ title, subtitle, figures, footer }: Slide): SVGSVGElement {
  const { width, height } = SIZE;
  const sheet = new Sheet(width, MARGIN);
  sheet.addText(title, {
    size: title.length > LONG_TITLE ? 19 : 24,
    weight: 'bold',
    colour: 'var(--ink)',
  });
  if (subtitle) sheet.addText(subtitle, { size: 15, colour: MUTED });

  const bottom = sheet.addFooter(footer, { size: 11, colour: MUTED }, height - 0.6 * MARGIN);
  const columnWidth = (sheet.innerWidth - GAP * (figures.length - 1)) / figures.length;
  figures.forEach((figure, f) => {
    const column = sheet.column(f * (columnWidth + GAP), columnWidth);
    column.addText(figure.title, { size: 13, weight: 'bold', colour: 'var(--ink)' });
    column.addLegend(legendAt(figure.legend, columnWidth));

    // A chart fills the remaining height. A chart of rows has a height of its own, so it is scaled
    // down to fit.
    const room = column.roomAbove(bottom);
    const own = figure.chart(columnWidth);
    const isOverTime = own.x?.type === 'utc';
    const scale = isOverTime ? 1 : Math.min(1, room / (own.height ?? room));
    const options = { ...figure.chart(columnWidth / scale), height: room / scale };
    column.addPlot(plotForSheet({ width: columnWidth / scale, ...options }), scale);
  });
  return onPaper(sheet.finish(title, height));
}

export async function slideFile(study: Study, format: 'svg' | 'png'): Promise<Blob> {
  const svg = drawSlide(slideOf(study));
  return format === 'svg' ? svgFile(svg) : pngOf(svg, PNG_SCALE);
}
