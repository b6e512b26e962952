import { Option, type Command } from 'commander';
import type { Context } from '../engine/context.ts';
import { fetchCorpus } from '../api/fetch/fetch.ts';
import { planFetch, type PlannedFetch } from '../api/fetch/plan.ts';
import type { FetchRequest } from '../api/fetch/request.ts';
import { PUBMED_ADVICE } from '../corpus/fetch/coverage.ts';
import {
  describeFetch,
  describeReplaced,
  describeSample,
  yearTable,
} from '../corpus/fetch/describe-fetch.ts';
import { SERVICE_NAMES } from '../corpus/fetch/service.ts';
import { SERVICES } from '../corpus/fetch/services.ts';
import { describeTarget, TARGET_KINDS } from '../corpus/fetch/target.ts';
import { fileFetchStore } from '../platform/node/fetch-store.ts';
import { writeWhole } from '../platform/node/files.ts';
import { Problem } from '../problem.ts';
import { aligned } from './aligned.ts';
import { inTerminal, printJson } from './terminal.ts';
import { wholeNumber } from './whole-number.ts';

interface Flags extends Omit<FetchRequest, 'query'> {
  out?: string;
  dryRun?: boolean;
  json?: boolean;
}

function describePlan({ plan, warnings, suggestsPubMed }: PlannedFetch): string {
  const tables = plan.targets.map(
    (target, index) => `${describeTarget(target)}\n${aligned(yearTable(plan, index))}\n`,
  );
  const { notice } = SERVICES[plan.service];
  return [
    ...tables,
    `A fetch would take ${describeSample(plan)}.`,
    ...(plan.replaced ? [`It would replace ${describeReplaced(plan.replaced)}.`] : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...(suggestsPubMed ? [PUBMED_ADVICE] : []),
    `${notice.text} See ${notice.url}`,
  ].join('\n');
}

/** A key from the environment goes only to the service that it is for, and never to a mirror. */
function keyOf({ key, service, serviceUrl, update }: Flags): string | undefined {
  if (key !== undefined || serviceUrl !== undefined || (update && !service)) return key;
  return process.env[SERVICES[service ?? 'openalex'].key.variable];
}

async function fetchCommand(query: string[], { out, dryRun, json, ...flags }: Flags) {
  const request = { ...flags, query, key: keyOf(flags) };
  if (dryRun) {
    const planned = await inTerminal(planFetch, request);
    return json ? printJson(planned) : console.log(describePlan(planned));
  }
  if (!out) throw new Problem('Name the frequency file to write with --out, or add --dry-run.');

  const store = fileFetchStore(() => `${out}.unfinished`);
  // What was fetched stays beside the output until the output is written.
  let finished: string | undefined;
  const fetchStore = { ...store, remove: async (id: string) => void (finished = id) };
  const forget = () => (finished === undefined ? undefined : store.remove(finished));
  const fetchBeside = (request: FetchRequest, context: Context) =>
    fetchCorpus(request, { ...context, platform: { ...context.platform, fetchStore } });

  const { bytes, ...result } = await inTerminal(fetchBeside, request).catch(async (error) => {
    await forget();
    throw error;
  });
  await writeWhole(out, bytes);
  await forget();
  if (json) printJson(result);
  else console.error(result.fetched ? describeFetch(result.fetched) : 'There is nothing new.');
}

export function addFetchCommand(program: Command): void {
  program
    .command('fetch')
    .description('fetch abstracts from OpenAlex or PubMed, and count them into a frequency file')
    .argument('[query...]', "journals' ISSNs or names, which become groups; or see --kind")
    .option('--out <file>', 'the frequency file to write')
    .addOption(new Option('--service <name>', 'by default openalex').choices(SERVICE_NAMES))
    .addOption(
      new Option('--kind <kind>', 'what the query is; by default journal').choices(TARGET_KINDS),
    )
    .option('--from <date>', 'the first year, month or day; by default 2015')
    .option('--until <date>', 'the last; by default today')
    .option('--per-year <n>', 'sample a year that has more abstracts than this', wholeNumber)
    .option('--seed <n>', 'which sample to draw; by default 1', wholeNumber)
    .option('--update <file>', 'add what is new to a fetched frequency file')
    .option('--early-years <file>', 'add the years before its first to a frequency file')
    .option(
      '--field-of <file>',
      "sample other journals of a frequency file's subfield, to compare with",
    )
    .option('--name <name>', "the corpus's name")
    .option('--raw', 'count the texts as they are, without cleaning or de-duplication')
    .option('--key <key>', 'your own key; or set OPENALEX_API_KEY or NCBI_API_KEY')
    .option('--email <address>', 'where NCBI can reach you')
    .option('--service-url <url>', 'a mirror or a test server, in place of the service')
    .option('--dry-run', "only show each year's numbers")
    .option('--json', 'print JSON')
    .action(fetchCommand);
}
