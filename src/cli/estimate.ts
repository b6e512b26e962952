import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import type { Context } from '../engine/context.ts';
import { runRequest } from '../api/estimate/outcome.ts';
import { estimate, writeReport } from '../api/estimate/estimate.ts';
import { isComparison, type EstimateRequest } from '../api/estimate/request.ts';
import { checkNotAnInput, readJson, writeWhole } from '../platform/node/files.ts';
import { Problem } from '../problem.ts';
import { outcomeAsText } from './estimate-output.ts';
import { repeatable } from './repeatable.ts';
import { inTerminal } from './terminal.ts';

type EstimateFlags = Omit<
  EstimateRequest,
  'corpus' | 'only' | 'minCount' | 'settings' | 'shift' | 'report' | 'rename' | 'keep'
> & {
  only?: string;
  minCount?: string;
  settings?: string;
  shift?: string[];
  rename?: string[];
  keep?: string[];
  report?: string;
  differences?: boolean;
  json?: boolean;
};

export const addStudyFlags = (command: Command): Command =>
  command
    .option('--by-group', "compare the corpus's groups")
    .option('--by-column <name>', 'compare the values of a column that the import kept')
    .option('--by-corpus', 'compare the corpora with each other')
    .option(
      '--compare <name>',
      'a group or value to compare, in place of all (repeatable)',
      repeatable,
    )
    .option('--hold <column>', 'hold the mix of this column, or of "group", fixed')
    .option('--against <what>', '"rest" for each against all the others, or "pairs"')
    .option(
      '--rename <old=new>',
      'rename a value; those with one name are merged (repeatable)',
      repeatable,
    )
    .option('--period <label>', 'what a comparison is about: a period, or years such as 2024:2026')
    .option('--years <range>', 'read only the texts of these years, such as 2018:2026')
    .option(
      '--keep <column=value>',
      'read only these abstracts, such as type=article (repeatable)',
      repeatable,
    )
    .option(
      '--shift <months>',
      'add months to all dates, or NAME=MONTHS to some (repeatable)',
      repeatable,
    )
    .option('--opinions', 'add the estimators of Kobak et al. and Liang et al.')
    .option('--report <file>', 'also write an HTML report')
    .addOption(
      new Option('--csv', 'print the shares as CSV').conflicts(['json', 'opinions', 'diagnostics']),
    )
    .option('--differences', 'with --csv, print the differences in their place');

/** The API checks every value, so one that is not a number goes on as it was typed. */
const numberOf = (text?: string) =>
  text?.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;

function shiftsOf(given: string[] = []) {
  const named = given.filter((text) => text.includes('='));
  const split = (text: string, at = text.lastIndexOf('=')) => [
    text.slice(0, at),
    numberOf(text.slice(at + 1)),
  ];
  return {
    shift: numberOf(given.findLast((text) => !named.includes(text))),
    shifts: Object.fromEntries(named.map((text) => split(text))),
  };
}

/** JSON itself, or the name of a file of it. */
async function readSettings(given = '{}'): Promise<unknown> {
  if (existsSync(given) || !given.trimStart().startsWith('{')) return readJson(given);
  try {
    return JSON.parse(given);
  } catch (error) {
    throw new Problem(
      `--settings is not valid JSON (${(error as Error).message}); mend it, or name a file.`,
    );
  }
}

/** Splits each item of a flag at the first or the last "=". */
function pairsOf(flag: string, items: string[] = [], at: 'indexOf' | 'lastIndexOf') {
  return items.map((item) => {
    const place = item[at]('=');
    if (place < 0) throw new Problem(`${flag} has "${item}"; write it as NAME=VALUE.`);
    return [item.slice(0, place), item.slice(place + 1)];
  });
}

function keptValues({ keep }: EstimateFlags) {
  const pairs = pairsOf('--keep', keep, 'indexOf');
  const valuesOf = (name: string) =>
    pairs.filter(([column]) => column === name).map(([, value]) => value);
  return keep && Object.fromEntries(pairs.map(([column]) => [column, valuesOf(column)]));
}

async function requestOf(corpus: string[], flags: EstimateFlags): Promise<EstimateRequest> {
  const { only, minCount, settings } = flags;
  return {
    ...flags,
    corpus,
    only: only?.split(',').map((id) => id.trim()),
    minCount: numberOf(minCount),
    ...shiftsOf(flags.shift),
    rename: Object.fromEntries(pairsOf('--rename', flags.rename, 'lastIndexOf')),
    keep: keptValues(flags),
    report: flags.report !== undefined,
    settings: await readSettings(settings),
  } as EstimateRequest;
}

/** What to print, and the report if one was asked for. */
async function outputOf(request: EstimateRequest, flags: EstimateFlags, context: Context) {
  if (flags.json || flags.csv) {
    const { report, csv, ...result } = await estimate(request, context);
    if (flags.json) return { report, text: `${JSON.stringify(result, null, 2)}\n` };
    const cautions = [
      ...result.warnings,
      ...Object.entries('refused' in result ? result.refused : {}).map(
        ([name, reason]) => `No estimate for ${name}. ${reason}`,
      ),
    ];
    for (const caution of cautions) context.onNotice?.(`Warning: ${caution}`);
    return { report, text: flags.differences && 'groups' in result ? result.differencesCsv : csv };
  }
  const outcome = await runRequest(request, context);
  return {
    report: request.report ? await writeReport(request, outcome, context) : undefined,
    text: `${outcomeAsText(outcome)}\n`,
  };
}

export async function estimateCommand(files: string[], flags: EstimateFlags) {
  const request = await requestOf(files, flags);
  if (flags.differences && !(flags.csv && isComparison(request))) {
    throw new Problem(
      '--differences chooses the table of --csv in a comparison; add --by-group --csv.',
    );
  }
  if (flags.report !== undefined && !/\.html?$/i.test(flags.report)) {
    // Otherwise a forgotten name would have the report replace the first corpus file.
    throw new Problem(`The report is an HTML file; give --report a name that ends in .html.`);
  }
  if (flags.report) await checkNotAnInput(flags.report, files);

  const { text, report } = await inTerminal(
    (_, context) => outputOf(request, flags, context),
    null,
  );
  if (flags.report && report) await writeWhole(flags.report, report);
  process.stdout.write(text ?? '');
}
