import { once } from '../../../once.ts';
import { Problem } from '../../../problem.ts';
import { asLatin1, contentOf, headOf, type Content } from '../content.ts';
import { DamagedFile } from '../damage.ts';
import { isNamedAsNote, mayBeNamedAsNote } from '../layouts/notes.ts';
import { MAX_ARCHIVE_DEPTH } from '../limits.ts';
import type { Source } from '../source.ts';
import type { Table } from '../table.ts';
import { asText, type TextContent } from '../text-content.ts';

/** A file that gives no records: a note, a damaged file, or a PDF beside the export in an archive. */
export interface Unreadable {
  name: string;
  problem: string;
  /** It is a note or is damaged, so other files are read without it. */
  isLeftOut?: boolean;
}

const EXPORT_INSTEAD = 'export the records from your database as CSV, RIS or BibTeX';

const noteProblem = (name: string) => `${name} is a note, not a list of records.`;

/** By their first bytes. */
const REFUSED: [RegExp, string][] = [
  [/^\s*%PDF-/, `is a PDF, not a list of records; ${EXPORT_INSTEAD}`],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, `is a picture; ${EXPORT_INSTEAD}`],
  [/^\{\\rtf/, `is a formatted document; ${EXPORT_INSTEAD}`],
  [
    /^(BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!|\(\xb5\/\xfd|[^]{257}ustar[^a-z])/,
    'is an archive other than zip or gzip; unpack it first',
  ],
];

const isXmlWorkbook = (start: string) =>
  start.includes('office:spreadsheet') && !/<html/i.test(start);

const delimited = once(() => import('./delimited.ts'));
const openDelimited = async (text: TextContent) => (await delimited()).openDelimited(text);

const otherTagged = () => import('./other-tagged.ts');

/** By the start of their text. The first match wins, and delimited text is what remains. */
const TEXT_FORMATS: [RegExp, (text: TextContent) => Promise<Table>][] = [
  [
    /^\s*(\{\s*["}]|\[\s*([{\]["]|null\b))/,
    async (text) => (await import('./json.ts')).openJson(text),
  ],
  [
    /^((#|\/\/|```).*\n+)+\{".*\}\n/,
    async (text) => (await import('./json-lines.ts')).openJsonLines(text),
  ],
  [
    /^((#|\/\/|```).*\n+)+(\{\s*"|\[\s*\{)/,
    async ({ name }) => {
      throw new Problem(
        `${name} has a comment or a code fence above its JSON; delete those lines.`,
      );
    },
  ],
  [/^\s*<[?!a-z]/i, async (text) => (await import('./xml.ts')).openXml(text)],
  [
    /^(.*\n){0,40}?PMID[-–—][ \u00a0]*\d/,
    async (text) => (await import('./medline.ts')).openMedline(text),
  ],
  [/^(.*\n){0,40}? *TY\s{1,2}[-–—]\s/, async (text) => (await import('./ris.ts')).openRis(text)],
  [
    /^\s*(FN[ \u00a0].*\nVR[ \u00a0]|PT[ \u00a0][A-Z] *\n)/,
    async (text) => (await import('./wos-text.ts')).openWosText(text),
  ],
  [/^(.*\n){0,200}?<\d+\.? ?> *\n+[A-Z]/, async (text) => (await otherTagged()).openOvid(text)],
  [
    /^(.*\n){0,40}?(OWN|TI |AU |FAU|JT ) [-–—] (.*\n){1,200}?(DP|JT) {2}[-–—] /,
    async (text) => (await import('./medline.ts')).openMedline(text),
  ],
  [/^(.*\n){0,10}?%0 \S/, async (text) => (await otherTagged()).openEndNoteText(text)],
  [
    /^(.*\n){0,10}?RT [A-Z].*\n+[A-Z][A-Z\d] /,
    async (text) => (await otherTagged()).openRefWorks(text),
  ],
  [
    /^(.*\n){0,10}?Record #\d+ of \d+ *\n+[A-Z]+: /,
    async (text) => (await otherTagged()).openCochrane(text),
  ],
  [
    /^"?TITLE"?,.*\n(.*\n){0,10}?"?(AUTHOR NAMES|SOURCE( TITLE)?|PUBLICATION YEAR)"?,/m,
    async (text) => (await import('./embase-rows.ts')).openEmbaseRows(text),
  ],
  // A table may quote a BibTeX entry in a cell.
  [/^(?![%@])(.{0,2000}[,;\t|])?"?(abstract|text)"?([,;\t|]|\n)/i, openDelimited],
  [
    /^[ \t]*@[a-z]+\s*[{(][^\n]*\s*[\w-]+\s*=/im,
    async (text) => (await import('./bibtex.ts')).openBibtex(text),
  ],
  [
    /^(.*\n){0,10}?\(\d{4}\) .*\n(.*\n){0,30}?(DOCUMENT TYPE|ABSTRACT|SOURCE): |^Scopus\n+EXPORT DATE:/,
    async (text) => (await import('./scopus-text.ts')).openScopusText(text),
  ],
  [
    /^\n*(\d+[.:] |[A-Z][^\n,]{2,80}\. \d{4})(.*\n){0,200}?.*\bPMID: \d+/,
    async ({ name }) => {
      throw new Problem(
        `${name} is PubMed's text for reading, in which nothing marks the abstracts; in PubMed choose Save, then the format "PubMed".`,
      );
    },
  ],
];

async function openText(text: TextContent): Promise<Table> {
  if (!text.head.trim()) throw new DamagedFile(`${text.name} is empty; export it again.`);
  if (text.head.slice(0, 2000).split('\0').length > 3) {
    throw new Problem(`${text.name} is in no format that can be read; ${EXPORT_INSTEAD}.`);
  }
  const format = TEXT_FORMATS.find(([start]) => start.test(text.head));
  return format ? format[1](text) : openDelimited(text);
}

async function* openMembers(members: Content[], depth: number): AsyncGenerator<Table | Unreadable> {
  for (const member of members) {
    try {
      if (isNamedAsNote(member.name)) throw new Problem(noteProblem(member.name));
      for await (const table of open(member, depth + 1))
        yield members.length > 1 ? { ...table, isPart: true } : table;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      yield { name: member.name, problem: error.message };
    }
  }
}

async function* open(content: Content, depth: number): AsyncGenerator<Table | Unreadable> {
  if (depth > MAX_ARCHIVE_DEPTH) {
    throw new Problem(
      `${content.name} lies in over ${MAX_ARCHIVE_DEPTH} archives, one inside another; unpack it first.`,
    );
  }
  const head = await headOf(content);
  const magic = asLatin1(head.subarray(0, 512));
  const workbook = async () => (await import('./workbook.ts')).openWorkbook(content);

  const refusal = REFUSED.find(([start]) => start.test(magic));
  if (refusal) throw new Problem(`${content.name} ${refusal[1]}.`);

  if (magic.startsWith('\x1f\x8b')) {
    yield* open((await import('./gzip.ts')).gunzip(content), depth + 1);
  } else if (magic.startsWith('PK\x03\x04') || magic.startsWith('PK\x05\x06')) {
    const members = await (await import('./zip.ts')).unzip(content);
    yield* members === 'workbook' ? await workbook() : openMembers(members, depth);
  } else if (magic.startsWith('\xd0\xcf\x11\xe0') || isXmlWorkbook(magic)) {
    yield* await workbook();
  } else if (magic.startsWith('PAR1')) {
    yield (await import('./parquet.ts')).openParquet(content);
  } else {
    yield openText(asText(content, head));
  }
}

/** The tables in a file, recognised by content. An archive or a workbook may hold several. */
export async function* openTables(source: Source): AsyncGenerator<Table | Unreadable> {
  const { name } = source;
  try {
    yield* open(contentOf(source), 0);
  } catch (error) {
    if (error instanceof DamagedFile) yield { name, problem: error.message, isLeftOut: true };
    else if (error instanceof Problem && mayBeNamedAsNote(name))
      yield {
        name,
        problem: isNamedAsNote(name) ? noteProblem(name) : error.message,
        isLeftOut: true,
      };
    else throw error;
  }
}
