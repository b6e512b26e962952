import { convertAccents } from '../../../clean/latex.ts';
import { namesOf } from '../../cells.ts';
import type { Block } from '../block-patterns.ts';
import { markCitedWorks, withoutEmptyBrackets } from './citations.ts';
import { expandMacros } from './macros.ts';
import {
  argumentsOf,
  command,
  documentBody,
  OPTIONS,
  wholeCommand,
  withoutComments,
} from './syntax.ts';

/** It takes one line end along, so that the paragraph around a formula stays whole. */
const NOT_PROSE =
  /\n?[ \t]*\\begin\{((?:(?:wrap|sideways|teaser|SC)?figure|(?:wrap|sideways|long|deluxe)?table|tabularx?|(?:sub)?equations?|(?:fl)?align(?:at)?|gather|multline|(?:IEEE)?eqnarray|displaymath|algorithm(?:ic)?|lstlisting|minted|[vV]erbatim|tikzpicture|thebibliography|(?:IEEE)?keywords?|CCSXML|highlights|graphicalabstract|acks?|acknowledge?ments?|credits|IEEEbiography(?:nophoto)?)\*?)\}[^]*?\\end\{\1\}/g;
const ABSTRACT = /\\begin\{abstract\}([^]*?)\\end\{abstract\}/;
const FRONT_MATTER = wholeCommand(
  'title|author|date|abstract|affiliation|address|email|institute|keywords|pacs|ccsdesc|markboth|(?:re)?newcommand|newtheorem|set(?:length|counter)|addcontentsline',
);
const NOT_READ = command(
  '[a-zA-Z]*cite[a-zA-Z]*|[a-zA-Z]*ref|label|footnote(?:text)?|thanks|caption|todo|marginpar|index|keywords|url|[vh]space|includegraphics|bibliography(?:style)?|end|inst|orcidID|(?:text)?color|(?:this)?pagestyle',
);
const BEGIN = new RegExp(wholeCommand('begin').source + OPTIONS, 'g');
/** Affiliation marks, whose commas part no names. */
const SUPERSCRIPT = /\$\s*(?:\{\})?\^[^$]*\$|\\textsuperscript\{[^{}]*\}/g;
const AUTHOR_NOTE = command(
  'thanks(?:ref)?|footnote|IEEE(?:membership|authorrefmark|compsocitemizethanks)|[a-z]*(?:ref|mark)|orcid[a-zA-Z]*|(?:author|title)note|affil(?:iation)?|email|inst',
);
const NOTE_MARK =
  /\\(?:footnotemark|samethanks)\s*(?:\[[^\]]*\])?|\\(?:d?dag(?:ger)?|ast|star)\b|[*∗†‡§¶]/g;
const AFFILIATION =
  /@|\d|\b(?:univ|institut|depart|dept|school|college|facult|laborator|labs?\b|cent(?:er|re)\b|research|academy|hospital|inc\b|ltd\b|corp|google|microsoft|equal|correspond)/i;
const NAME = /^(?:\p{Lu}[\p{L}.'’-]* )(?:[\p{L}.'’-]+ ){0,3}\p{Lu}[\p{L}.'’-]+$/u;
const BETWEEN_AUTHORS = /\\(?:and|q?quad|hfill)\b|\\hspace\*?\{[^{}]*\}/i;
const RUN_IN_HEADING =
  /(?<=\n[ \t]*\n\s*)(?:\\(?:noindent|(?:small|med)skip)\s*)*(?:\\textbf\{|\{\\bf )([^{}]{3,80})(?:[.:]\}|\}[.:])/g;
/** Where classes take the year of publication, and how front matter would print it. */
const YEAR_COMMANDS = {
  'acmYear|copyrightyear|pubyear|publishedonline|published': 'Published',
  accepted: 'Accepted',
  'received|revised': 'Received',
  'markboth|journal|acmBooktitle|thanks': '',
};
const HEADING = '\u0001';

function prose(source: string): string {
  const text = convertAccents(markCitedWorks(source))
    .replace(NOT_READ, '')
    .replace(BEGIN, '')
    .replace(/(?<!\\)\$\$[^]*?\$\$|(?<!\\)\\\[[^]*?\\\]/g, ' ')
    .replace(/\\\\(?:\[[^\]]*\])?/g, ' ')
    .replace(/\\l?dots\b/g, '…')
    .replace(/\\((?:La)?TeX)\b/g, '$1')
    .replace(/\\[a-zA-Z]+\*?|\\[-/@!()]|(?<!\\)[{}$]/g, '')
    .replace(/\\([%&_#${}])/g, '$1')
    .replace(/``|''/g, '"')
    .replace(/`/g, "'")
    .replace(/---?/g, (dash) => (dash === '--' ? '–' : '—'))
    .replace(/~|\\[\s,;]/g, ' ');
  return withoutEmptyBrackets(text).replace(/\s+([.,;])(?!\d)/g, '$1');
}

const namesInRow = (row: string) =>
  row
    .replace(SUPERSCRIPT, '')
    .split(BETWEEN_AUTHORS)
    .flatMap((names) =>
      namesOf(
        prose(names)
          .replace(/\s+/g, ' ')
          .replace(/^[\s,]+(?:and )?|[\s,]+$|,(?= ?,)/g, ''),
      ),
    );

const MARKED = /\\(?:text)?bf|\p{L}\}?\s*(?:\$|\\textsuper)/u;

/** Names fill the first row, and go on in the next rows until the affiliations start. */
function namesInEntry(entry: string): string[] {
  const [first = '', ...rest] = entry
    .split(/\\\\(?:\[[^\]]*\])?/)
    .filter((row) => prose(row).trim());
  const names = namesInRow(first);
  let above = first;
  for (const row of rest) {
    const more = namesInRow(row);
    const isCarriedOn = /(?:,|\band)\s*$/.test(prose(above.replace(SUPERSCRIPT, '')));
    // Where names carry marks, a row without any is an address.
    const isList =
      names.length > 1 && (MARKED.test(row) || (more.length > 1 && !MARKED.test(first)));
    const areNames = more.every((name) => NAME.test(name) && !AFFILIATION.test(name));
    if (!areNames || /^[\s{]*(?:\$|\\textsuperscript)/.test(row) || !(isCarriedOn || isList)) break;
    names.push(...more);
    above = row;
  }
  return names;
}

function authorsOf(source: string): string[] {
  const marked = argumentsOf(source, 'IEEEauthorblockN|icmlauthor');
  return (marked.length > 0 ? marked : argumentsOf(source, 'author'))
    .map((list) => list.replace(AUTHOR_NOTE, '').replace(NOTE_MARK, ''))
    .flatMap((list) => list.split(/\\and\b/i))
    .flatMap(namesInEntry);
}

/** The prose of a LaTeX paper, into which the files that it includes have been put. */
export function latexBlocks(file: string): Block[] {
  const source = expandMacros(withoutComments(file));
  const as = (role: Block['role'], texts: string[]) =>
    texts.map((text): Block => ({ role, text: prose(text) }));

  const body = documentBody(source)
    .replace(/^(?:(?!\\section)[^])*?(?:\\maketitle|\\end\{frontmatter\})/, '')
    .replace(ABSTRACT, '')
    .replace(NOT_PROSE, '')
    .replace(FRONT_MATTER, '')
    .replace(/\\acknowledge?ments?\b/g, '\\section{Acknowledgments}')
    .replace(command('footnote(?:text)?'), '')
    .replace(command('chapter|(?:sub)*section|(?:sub)?paragraph'), `\n\n${HEADING}$1\n\n`)
    .replace(new RegExp(String.raw`\\item\b\s*${OPTIONS}|\\par\b`, 'g'), '\n\n')
    .replace(/\\end\{(?:itemize|enumerate|description)\}/g, '\n\n')
    .replace(RUN_IN_HEADING, `${HEADING}$1\n\n`);

  const notes = Object.entries(YEAR_COMMANDS).flatMap(([names, label]) =>
    argumentsOf(source, names).map((text) => `${label} ${text}`),
  );
  const abstract = ABSTRACT.exec(source)?.[1] ?? argumentsOf(source, 'abstract')[0] ?? '';
  return [
    ...as('title', argumentsOf(source, 'title|icmltitle')),
    ...authorsOf(source).map((text): Block => ({ role: 'author', text })),
    ...as('date', argumentsOf(source, 'date')),
    ...as('note', notes),
    ...as('abstract', [abstract.replace(NOT_PROSE, '')]),
    ...body.split(/\n\s*\n/).map((part): Block => {
      const role = part.trimStart().startsWith(HEADING) ? 'heading' : 'paragraph';
      return { role, text: prose(part.replace(HEADING, '')) };
    }),
  ];
}
