import type { Command } from 'commander';
import { evidence, type EvidenceRequest } from '../api/evidence.ts';
import type { Evidence } from '../engine/evidence/score-abstracts.ts';
import { describeScale, describeScore, listsOf } from '../engine/evidence/wording.ts';
import { printable } from '../corpus/count/report-text.ts';
import { checkNotAnInput, writeWhole } from '../platform/node/files.ts';
import { tableToCsv } from '../text/csv.ts';
import { addImportFlags } from './count.ts';
import { inTerminal, printJson } from './terminal.ts';

type Flags = Omit<EvidenceRequest, 'files'> & { out?: string; json?: boolean };

function evidenceAsText(result: Evidence): string {
  const lists = listsOf(result).flatMap(({ heading, examples }) => [
    `\n${heading}`,
    ...examples.flatMap((example) => [
      `  ${printable(`${example.period} ${example.id} ${example.title || example.text.slice(0, 80)}`)}`,
      `    ${describeScore(example, result)}`,
      `    Raised by: ${example.raising.join(', ') || 'no word'}`,
      `    Lowered by: ${example.lowering.join(', ') || 'no word'}`,
    ]),
  ]);
  return [describeScale(result), ...lists, `\n${result.caution}`].join('\n');
}

async function evidenceCommand(files: string[], { out, json, ...flags }: Flags) {
  if (out) await checkNotAnInput(out, [...files, String(flags.corpus)]);
  const result = await inTerminal(evidence, { ...flags, files });
  if (out) await writeWhole(out, tableToCsv(result.scores));
  if (json) printJson(result);
  else console.log(evidenceAsText(result));
}

export function addEvidenceCommand(program: Command): void {
  addImportFlags(program.command('evidence'))
    .description('score each abstract, and show the highest and lowest')
    .argument('<files...>', 'files of texts')
    .option('--corpus <file>', 'the frequency file that they were counted into')
    .option('--baseline <range>', 'FROM:TO, such as 2015-01:2021-12')
    .option('--raw', 'score the texts as they are, without cleaning or de-duplication')
    .option('--out <file>', "write every abstract's score, id and columns as CSV")
    .option('--json', 'print JSON')
    .action(evidenceCommand);
}
