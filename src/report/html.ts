import { cellText, type TableData } from '../text/table.ts';
import { REPORT_STYLES } from './styles.ts';

/** Markup that is safe as it is. Any plain string in an `html` template is escaped. */
export class Html {
  constructor(readonly text: string) {}
}

type Part = Html | string | false | null | undefined | Part[];

function render(part: Part): string {
  if (part instanceof Html) return part.text;
  if (Array.isArray(part)) return part.map(render).join('');
  return (part || '').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export const html = (strings: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(strings.reduce((text, string, i) => text + render(parts[i - 1]) + string));

export function tableHtml({ columns, rows }: TableData): Html {
  const kind = (c: number) => (columns[c].format ? 'number' : 'text');
  const header = columns.map(({ label }, c) => html`<th class="${kind(c)}">${label}</th>`);
  const cellsOf = (row: TableData['rows'][number]) =>
    row.map((cell, c) => html`<td class="${kind(c)}">${cellText(cell, columns[c])}</td>`);
  return html`<table>
    <thead>
      <tr>
        ${header}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            ${cellsOf(row)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** A report's whole file. It runs no script and fetches nothing, whatever text it holds. */
export const reportPage = (title: string, body: Html): string =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>${title}</title>
        ${new Html(`<style>${REPORT_STYLES}</style>`)}
      </head>
      <body>
        ${body}
      </body>
    </html>`.text;
