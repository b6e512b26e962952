import { Problem } from '../../problem.ts';
import { FIGURE_SIZES, type FigureLayout } from './figure-layout.svelte.ts';
import { standaloneFigure, type FigureContent } from './standalone-figure.ts';

/** 2,700 pixels across a wide figure: over 300 dots an inch on a whole page. */
const PNG_SCALE = 3;
/** What journals ask of figures that have both lines and shading. */
const JOURNAL_DPI = 600;
const MM_PER_INCH = 25.4;
/** PNG's signature and IHDR chunk. */
const HEADER_BYTES = 33;
/** A pHYs chunk that says 23,622 pixels a metre, with its length and checksum. */
const AT_600_DPI = Uint8Array.from(atob('AAAACXBIWXMAAFxGAABcRgEUlENB'), (byte) =>
  byte.charCodeAt(0),
);

/** A user's text may hold control characters, which would make the whole file unreadable as XML. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const markupOf = (svg: SVGSVGElement) =>
  new XMLSerializer().serializeToString(svg).replace(NOT_XML, '\ufffd');

export const svgFile = (svg: SVGSVGElement): Blob =>
  new Blob([markupOf(svg)], { type: 'image/svg+xml' });

export function figureAsSvg(figure: FigureContent, layout: FigureLayout): Blob {
  const { pixels, millimetres } = FIGURE_SIZES[layout.size];
  const svg = standaloneFigure(figure, pixels, layout);
  if (millimetres) {
    const height = (Number(svg.getAttribute('height')) * millimetres) / pixels;
    svg.setAttribute('width', `${millimetres}mm`);
    svg.setAttribute('height', `${height.toFixed(2)}mm`);
  }
  return svgFile(svg);
}

export async function pngOf(svg: SVGSVGElement, scale: number): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markupOf(svg))}`;
  await image.decode();

  const canvas = document.createElement('canvas');
  canvas.width = Math.round(scale * image.width);
  canvas.height = Math.round(scale * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Problem('This chart is too large for a PNG; download it as SVG.');
  return png;
}

export async function figureAsPng(figure: FigureContent, layout: FigureLayout): Promise<Blob> {
  const { pixels, millimetres } = FIGURE_SIZES[layout.size];
  const scale = millimetres ? (JOURNAL_DPI * millimetres) / MM_PER_INCH / pixels : PNG_SCALE;
  const png = await pngOf(standaloneFigure(figure, pixels, layout), scale);
  // A canvas states no resolution, and journals check it.
  return millimetres
    ? new Blob([png.slice(0, HEADER_BYTES), AT_600_DPI, png.slice(HEADER_BYTES)], png)
    : png;
}
