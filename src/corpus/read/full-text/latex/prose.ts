import { convertAccents } from '../../../clean/latex.ts';
import { markCitedWorks, withoutEmptyBrackets } from './citations.ts';
import { command, OPTIONS, wholeCommand } from './syntax.ts';

const NOT_READ = command(
  '[a-zA-Z]*cite[a-zA-Z]*|[a-zA-Z]*ref|label|footnote(?:text)?|thanks|caption|todo|marginpar|index|keywords|url|[vh]space|includegraphics|bibliography(?:style)?|end|inst|orcidID|(?:text)?color|(?:this)?pagestyle',
);
const BEGIN = new RegExp(wholeCommand('begin').source + OPTIONS, 'g');

/** A piece of LaTeX as plain text. */
export function prose(source: string): string {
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
