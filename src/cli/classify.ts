import { Option, type Command } from 'commander';
import { classify, type ClassifyRequest } from '../api/classify.ts';
import { loadPairs } from '../engine/pairs.ts';
import type { TextPair } from '../corpus/read/pairs.ts';
import { DEFAULT_ENCODER } from '../inference/onnx/model-source.ts';
import { checkNotAnInput, writeWhole } from '../platform/node/files.ts';
import { packagePath } from '../platform/node/platform.ts';
import { Problem } from '../problem.ts';
import { classifySides } from '../profiles/classifiers/bundled.ts';
import { GROUPINGS } from '../profiles/classifiers/examples.ts';
import { readPlan } from './bundle-plan.ts';
import { describeClassification } from './classify-output.ts';
import { inTerminal, printJson } from './terminal.ts';

interface ClassifyFlags extends Omit<ClassifyRequest, 'pairs' | 'only' | 'testOnly' | 'labels'> {
  only?: string;
  testOnly?: string;
  labels?: string;
  json?: boolean;
  bundle?: string;
}

const choice = (flags: string, description: string, values: readonly string[]) =>
  new Option(flags, description).choices(values);

export const addClassifyFlags = (command: Command): Command =>
  command
    .option('--only <ids>', 'the profiles to tell apart, as "MODEL/PROMPT,…"')
    .addOption(
      choice('--by <class>', 'what makes a class; origin is human or machine', GROUPINGS).default(
        'source',
      ),
    )
    .option('--no-human', 'leave the human texts out')
    .addOption(choice('--field <name>', 'the kind of text', ['abstract', 'title']))
    .addOption(choice('--learner <name>', 'what to train', ['ngrams', 'encoder']).default('ngrams'))
    .addOption(
      new Option('--encoder <name>', `a model or folder, in place of ${DEFAULT_ENCODER}`).implies({
        learner: 'encoder',
      }),
    )
    .addOption(
      new Option('--classifier <folder>', 'evaluate this ONNX classifier instead').conflicts([
        'learner',
        'encoder',
      ]),
    )
    .option('--labels <map>', 'what its labels mean, as "LABEL_0=human,LABEL_1=machine"')
    .option('--test <file>', 'also test on these pairs')
    .option('--test-only <ids>', 'also test on these profiles, of --test or else of the pairs')
    .option('--json', 'print JSON')
    .addOption(
      new Option(
        '--bundle <file>',
        "write the app's results for every shared human side",
      ).conflicts([
        'only',
        'by',
        'human',
        'field',
        'learner',
        'classifier',
        'test',
        'testOnly',
        'seed',
      ]),
    );

const itemsOf = (list?: string) => list?.split(',').flatMap((item) => item.trim() || []);

function readLabel(item: string): [string, string] {
  const [label, meaning] = item.split('=').map((part) => part.trim());
  if (!meaning) throw new Problem(`--labels has "${item}"; write each as LABEL=CLASS.`);
  return [label, meaning];
}

async function writeBundle(path: string, out: string, raw?: boolean): Promise<void> {
  await checkNotAnInput(out, [path]);
  const { domains, sources } = await readPlan(packagePath('bundle.json'));
  const describe = ({ domain = '', source = '' }: TextPair) => ({
    ...domains[domain],
    ...sources[source],
  });
  const { pairs } = await inTerminal(loadPairs, { pairs: path, raw });
  const results = await classifySides(pairs, describe, (profiles) =>
    console.error(`Classifying ${profiles.join(', ')}…`),
  );
  const round = (_: string, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(5)) : value;
  await writeWhole(out, `${JSON.stringify(results, round)}\n`);
}

export async function classifyCommand(path: string, flags: ClassifyFlags): Promise<void> {
  if (flags.bundle) return writeBundle(path, flags.bundle, flags.raw);

  const labels = itemsOf(flags.labels)?.map(readLabel);
  const request = {
    ...flags,
    pairs: path,
    only: itemsOf(flags.only),
    testOnly: itemsOf(flags.testOnly),
    labels: labels && Object.fromEntries(labels),
  };
  const result = await inTerminal(classify, request);
  if (flags.json) return printJson(result);
  console.log(describeClassification(result));
  for (const warning of result.warnings) console.error(`Warning: ${warning}`);
}
