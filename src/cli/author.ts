import { InvalidArgumentError, type Command } from 'commander';
import type { AuthorRequest } from '../api/author.ts';
import { PAPERS } from '../documents/author/law.ts';
import { DEFAULT_CUT_OFF } from '../documents/author/screen.ts';
import {
  DEFAULT_K,
  DEFAULT_RATE,
  exportTable,
  type AuthorSignals,
} from '../documents/author/signals.ts';
import { checkNotAnInput, writeWhole } from '../platform/node/files.ts';
import { Problem } from '../problem.ts';
import { tableToCsv } from '../text/csv.ts';
import { inTerminal, printJson } from './terminal.ts';

interface AuthorFlags extends Omit<AuthorRequest, 'files' | 'endpoint'> {
  llmVersions?: string[];
  endpoint?: string;
  model?: string;
  csv?: string;
  json?: boolean;
}

const between = (low: number, high: number) => (text: string) => {
  const value = text.trim() ? Number(text) : NaN;
  if (value >= low && value <= high) return value;
  throw new InvalidArgumentError(`Use a number from ${low} to ${high}.`);
};

export const addAuthorFlags = (command: Command): Command =>
  command
    .option('--author <name>', 'one author, in place of all with enough history')
    .option('--apart <spellings...>', 'spellings of names that are people of their own')
    .option('--cut-off <date>', 'papers before this date are the history', DEFAULT_CUT_OFF)
    .option(
      '--papers <n>',
      'papers in the baseline',
      between(PAPERS.fewest, PAPERS.most),
      PAPERS.usual,
    )
    .option(
      '--k <n>',
      'deviations above the average change that make an anomaly',
      between(0, 10),
      DEFAULT_K,
    )
    .option('--theta <n>', "LAW's threshold on the cosine", between(-1, 1))
    .option(
      '--rate <share>',
      'false-positive rate of the calibrated score',
      between(0.005, 0.5),
      DEFAULT_RATE,
    )
    .option('--whole', 'compare whole texts, not abstracts')
    .option(
      '--encoder <name>',
      'for a neural style vector: an ONNX model on Hugging Face, or its folder',
    )
    .option('--llm-versions <files...>', 'LLM versions of the later papers, under the same titles')
    .option(
      '--endpoint <url>',
      'have this server write the versions; its key goes in ETASCOPE_API_KEY',
    )
    .option('--model <name>', 'the model at that server')
    .option('--csv <file>', 'also write a row for each later paper')
    .option('--json', 'print JSON');

function describeAuthor({ author, spellings, later, changeLimit }: AuthorSignals): string[] {
  const mark = (signal: boolean) => (signal ? ' (signal)' : '');
  return [
    `${author}: a style change above ${changeLimit.toFixed(3)} is an anomaly`,
    ...(spellings.length > 1
      ? [`  written as ${spellings.map((one) => `“${one}”`).join(', ')}; --apart splits them`]
      : []),
    ...later.flatMap((paper) => [
      `  ${paper.date}  ${paper.title}`,
      `    calibrated ${paper.score.toFixed(2)}${mark(paper.calibratedSignal)}; LAW change ${paper.change.toFixed(3)}, cosine ${paper.cosine.toFixed(2)}${mark(paper.lawSignal)}`,
      `    terms: ${paper.terms
        .slice(0, 5)
        .map(({ label, weight }) => `“${label}” ${weight.toFixed(2)}`)
        .join(', ')}`,
    ]),
  ];
}

export async function authorCommand(
  files: string[],
  { csv, json, endpoint: baseUrl, model = '', ...flags }: AuthorFlags,
) {
  if (model && !baseUrl) throw new Problem('--model needs a server; add --endpoint.');
  if (csv) await checkNotAnInput(csv, [...files, ...(flags.llmVersions ?? [])]);
  const key = process.env.ETASCOPE_API_KEY ?? '';
  const endpoint = baseUrl ? { provider: 'other' as const, baseUrl, model, key } : undefined;

  const { author } = await import('../api/author.ts');
  const result = await inTerminal(author, { ...flags, files, endpoint });
  if (json) printJson(result);
  else console.log([...result.authors.flatMap(describeAuthor), '', ...result.notes].join('\n'));
  if (csv) await writeWhole(csv, tableToCsv(exportTable(result)));
}
