import type { LegendEntry } from '../../report/figures/palette.ts';

/** Fonts that a reader of the file has, and that journals accept. */
const FONT = 'Helvetica, Arial, sans-serif';
const MARGIN = 12;
const LINE_HEIGHT = 1.4;
const LEGEND = { size: 12, swatch: 24, gap: 16 };

interface TextStyle {
  size: number;
  weight?: 'normal' | 'bold';
  colour: string;
}

function element(name: string, attributes: Record<string, string | number>, text = '') {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

function swatch({ colour, dashed, dotted }: LegendEntry, left: number, middle: number) {
  if (!dashed && !dotted) {
    return element('rect', { x: left + 7, y: middle - 5.5, width: 11, height: 11, fill: colour });
  }
  return element('path', {
    d: `M${left},${middle}h18`,
    stroke: colour,
    'stroke-width': 1.6,
    'stroke-dasharray': dashed ? '4 3' : '1.6 2.4',
  });
}

/** An SVG page that is filled from the top down. SVG wraps no text, so this does. */
export class Sheet {
  readonly innerWidth: number;
  private parts: Element[] = [];
  private readonly ruler = document.createElement('canvas').getContext('2d');
  private top: number;
  private left: number;

  constructor(
    private readonly width: number,
    margin = MARGIN,
  ) {
    this.innerWidth = width - 2 * margin;
    this.top = this.left = margin;
  }

  /** A column of this sheet, which starts below what has been drawn so far. */
  column(offset: number, width: number): Sheet {
    const column = new Sheet(width, 0);
    [column.parts, column.left, column.top] = [this.parts, this.left + offset, this.top + 10];
    return column;
  }

  /** The height that is left for a plot between what has been drawn and `bottom`. */
  roomAbove(bottom: number): number {
    return bottom - this.top - 16;
  }

  /** Writes a text whose last line ends at `bottom`, and returns the position of its top. */
  addFooter(text: string, style: TextStyle, bottom: number): number {
    const footer = this.column(0, this.innerWidth);
    const top = bottom - LINE_HEIGHT * style.size * this.wrap(text, style, this.innerWidth).length;
    footer.top = top;
    footer.addText(text, style);
    return top;
  }

  addText(text: string, style: TextStyle): void {
    const lines = this.wrap(text, style, this.innerWidth);
    for (const line of lines) {
      this.write(line, this.left, style);
      this.top += LINE_HEIGHT * style.size;
    }
    this.top += 4;
  }

  addLegend(entries: LegendEntry[]): void {
    if (entries.length === 0) return;
    const style = { size: LEGEND.size, colour: 'var(--ink)' };
    const rowHeight = LINE_HEIGHT * LEGEND.size + 2;
    let { left } = this;

    this.top += 4;
    for (const entry of entries) {
      const width = LEGEND.swatch + this.measure(entry.label, style);
      if (left > this.left && left + width > this.left + this.innerWidth) {
        left = this.left;
        this.top += rowHeight;
      }
      this.parts.push(swatch(entry, left, this.top + 0.65 * LEGEND.size));
      this.wrap(entry.label, style, this.innerWidth - LEGEND.swatch).forEach((line, i) => {
        if (i > 0) this.top += rowHeight;
        this.write(line, left + LEGEND.swatch, style);
      });
      left += width + LEGEND.gap;
    }
    this.top += rowHeight;
  }

  /** As a group, since some drawing programs clip or drop a nested SVG. */
  addPlot(plot: SVGSVGElement, scale = 1): void {
    const group = element('g', {
      transform: `translate(${this.left},${this.top + 8})${scale === 1 ? '' : ` scale(${scale})`}`,
      fill: 'var(--ink)',
      'font-size': 12,
      'text-anchor': 'middle',
    });
    group.append(...plot.children);
    this.parts.push(group);
    this.top += scale * Number(plot.getAttribute('height')) + 16;
  }

  finish(title: string, height = Math.ceil(this.top + MARGIN / 2)): SVGSVGElement {
    const { width } = this;

    const viewBox = `0 0 ${width} ${height}`;
    const svg = element('svg', { width, height, viewBox, role: 'img', 'font-family': FONT });
    svg.append(
      element('title', {}, title),
      element('rect', { width, height, fill: 'var(--paper)' }),
      ...this.parts,
    );
    return svg as SVGSVGElement;
  }

  private wrap(text: string, style: TextStyle, width: number): string[] {
    const lines: string[] = [];
    for (const word of text.trim().split(/\s+/)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.measure(longer, style) <= width)
        lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  private measure(text: string, { size, weight = 'normal' }: TextStyle): number {
    const ruler = this.ruler as CanvasRenderingContext2D;
    ruler.font = `${weight} ${size}px ${FONT}`;
    return ruler.measureText(text).width;
  }

  private write(text: string, x: number, { size, weight = 'normal', colour }: TextStyle): void {
    const y = this.top + size;
    this.parts.push(
      element('text', { x, y, 'font-size': size, 'font-weight': weight, fill: colour }, text),
    );
  }
}
