import { plot } from '@observablehq/plot';
import type { ChartOptions } from '../../report/figures/figure.ts';
import { legendAt, type Legend } from '../../report/figures/palette.ts';
import { Sheet } from './sheet.ts';

export interface FigureContent {
  title: string;
  /** What the data is. On screen, the page around the figure says so. */
  subject?: string;
  legend?: Legend;
  chart: (width: number) => ChartOptions;
  caption?: string;
  credit?: string;
}

const PAINTS = ['fill', 'stroke'];

/** Drawing programs know neither CSS variables nor the page's colour, so each paint is spelt out. */
function fixPaints(svg: SVGSVGElement): void {
  for (const element of svg.querySelectorAll('[fill], [stroke]')) {
    const style = getComputedStyle(element);
    for (const paint of PAINTS.filter((name) => element.hasAttribute(name)))
      element.setAttribute(paint, style.getPropertyValue(paint));
  }
}

/** A chart with its title, legend and caption as one picture: dark on white, whatever the theme. */
export function standaloneFigure(
  figure: FigureContent,
  width: number,
  parts = { title: true, caption: true },
): SVGSVGElement {
  const { title, subject, chart, caption, credit } = figure;
  const sheet = new Sheet(width);
  if (parts.title) {
    sheet.addText(title, { size: width < 500 ? 14 : 17, weight: 'bold', colour: 'var(--ink)' });
    if (subject) sheet.addText(subject, { size: 12, colour: 'var(--muted)' });
  }
  sheet.addLegend(legendAt(figure.legend, sheet.innerWidth));

  sheet.addPlot(plotForSheet({ width: sheet.innerWidth, ...chart(sheet.innerWidth) }));

  if (parts.caption) {
    if (caption) sheet.addText(caption, { size: 12, colour: 'var(--muted)' });
    sheet.addText(`${credit ?? ''} Made with Etascope.`, { size: 10, colour: 'var(--muted)' });
  }

  return onPaper(sheet.finish(title));
}

export function plotForSheet(options: ChartOptions): SVGSVGElement {
  const drawn = plot(options) as SVGSVGElement;
  drawn.querySelectorAll('style, [aria-label=tip]').forEach((element) => element.remove());
  return drawn;
}

/** Writes the light theme's colours into an SVG, so that it looks the same outside the page. */
export function onPaper(svg: SVGSVGElement): SVGSVGElement {
  const stage = Object.assign(document.createElement('div'), { className: 'on-paper' });
  stage.append(svg);
  document.body.append(stage);
  fixPaints(svg);
  stage.remove();
  return svg;
}
