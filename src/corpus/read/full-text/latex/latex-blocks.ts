import type { Block } from '../block-patterns.ts';
import { authorsOf } from './authors.ts';
import { expandMacros } from './macros.ts';
import { prose } from './prose.ts';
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
