import { Option, type Command } from 'commander';
import type { ConsistencyRequest } from '../api/consistency.ts';
import { MODES } from '../documents/consistency/heads.ts';
import { paragraphTable, trainingTable } from '../documents/consistency/report.ts';
import { checkEndpoint, type Endpoint } from '../inference/llm/endpoint.ts';
import { DEFAULT_ENCODER } from '../inference/onnx/model-source.ts';
import { checkNotAnInput, writeWhole } from '../platform/node/files.ts';
import { Problem } from '../problem.ts';
import { tableToCsv } from '../text/csv.ts';
import { describeScreening } from './consistency-output.ts';
import { repeatable } from './repeatable.ts';
import { inTerminal, printJson } from './terminal.ts';

interface ConsistencyFlags extends Omit<
  ConsistencyRequest,
  'files' | 'judge' | 'writer' | 'trainingSet'
> {
  judge?: string[];
  writer?: string;
  trainingSet?: string;
  csv?: string;
  json?: boolean;
}

/** The key is named, not given, so that it stays out of the shell's history. */
function endpointOf(flag: string): Endpoint {
  const [model, baseUrl, variable] = flag.split(',').map((part) => part.trim());
  if (!baseUrl) throw new Problem('Name a model as MODEL,ADDRESS or MODEL,ADDRESS,KEY_VARIABLE.');
  const key = variable ? process.env[variable] : '';
  if (key === undefined) {
    throw new Problem(`The key’s variable for ${model} is not set; give its name, not the key.`);
  }
  const endpoint: Endpoint = { provider: 'other', baseUrl, model, key };
  checkEndpoint(endpoint);
  return endpoint;
}

async function run(files: string[], { csv, json, ...flags }: ConsistencyFlags): Promise<void> {
  for (const out of [csv, flags.trainingSet]) if (out) await checkNotAnInput(out, files);
  const { consistency } = await import('../api/consistency.ts');
  const { trainingSet, ...result } = await inTerminal(consistency, {
    ...flags,
    files,
    judge: flags.judge?.map(endpointOf),
    writer: flags.writer ? endpointOf(flags.writer) : undefined,
    trainingSet: Boolean(flags.trainingSet),
  });

  if (flags.trainingSet && trainingSet) {
    await writeWhole(flags.trainingSet, tableToCsv(trainingTable(trainingSet)));
  }
  const origins = {
    basis: result.originBasis,
    of: new Map(result.origins.map((origin) => [origin.text, origin])),
  };
  if (csv)
    await writeWhole(csv, tableToCsv(paragraphTable(result, origins, result.notes.join(' '))));
  if (json) printJson(result);
  else
    console.log([describeScreening(result, origins, result.years), ...result.notes].join('\n\n'));
}

export function addConsistencyCommand(program: Command): void {
  program
    .command('consistency')
    .description("check papers' paragraphs against their abstracts and for coherence")
    .argument('<files...>', 'full texts, or tables with the columns abstract and paragraphs')
    .option('--encoder <name>', 'an ONNX model on Hugging Face, or its folder', DEFAULT_ENCODER)
    .option('--classifier <name>', 'a fine-tuned ONNX classifier, as a further voter')
    .addOption(
      new Option('--thresholds <kind>', 'how readily to flag').choices(MODES).default('cautious'),
    )
    .option(
      '--judge <model,address,key-variable>',
      'send flagged paragraphs to this LLM judge (up to three times)',
      repeatable,
    )
    .option('--training-set <file>', 'write a training set as CSV')
    .option('--percentile <n>', 'where pre-screening divides the paragraphs', Number, 60)
    .option('--writer <model,address,key-variable>', 'have this LLM write the off-topic sentences')
    .option('--train', 'vote with heads trained on that set')
    .option('--csv <file>', 'write a row for each paragraph')
    .option('--json', 'print JSON')
    .action(run);
}
