declare module 'bibtex-parse' {
  export interface Value {
    datatype: string;
    value: string | null | Value[];
  }

  export type Item =
    | ({ itemtype: 'string'; name: string } & Value)
    | { itemtype: 'entry'; type: string; fields: ({ name: string } & Value)[] }
    | { itemtype: 'comment' | 'preamble' };

  const bibtex: { parse(text: string, options: { number: 'string' }): Item[] };
  export default bibtex;
}
