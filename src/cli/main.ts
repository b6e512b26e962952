import { Option, program } from 'commander';
import { version } from '../../package.json';
import { explain } from '../problem.ts';
import { addAuthorFlags, authorCommand } from './author.ts';
import { bundleCommand } from './bundle.ts';
import { addClassifyFlags, classifyCommand } from './classify.ts';
import { addCompareFlags, compareCommand } from './compare.ts';
import { addConsistencyCommand } from './consistency.ts';
import { addImportFlags, countCommand } from './count.ts';
import { addDetectCommand } from './detect.ts';
import { addStudyFlags, estimateCommand } from './estimate.ts';
import { addEvidenceCommand } from './evidence.ts';
import { addFetchCommand } from './fetch.ts';
import { inspectCommand } from './inspect.ts';
import { profileCommand } from './profile.ts';
import { repeatable } from './repeatable.ts';
import { serveCommand } from './serve.ts';
import { similarityCommand } from './similarity.ts';
import { guardStandardStreams } from './standard-streams.ts';
import { wholeNumber } from './whole-number.ts';

const RAW = ['--raw', 'count the texts as they are, without cleaning or de-duplication'] as const;

program
  .name('etascope')
  .description('Estimate the LLM-style share of scientific writing.')
  .version(version);

program
  .command('serve', { isDefault: /^(-|$)/.test(process.argv[2] ?? '') })
  .description('serve the app on localhost (the default)')
  .option('--port <n>', 'the port', wholeNumber, 4173)
  .action(serveCommand);

addImportFlags(program.command('inspect'))
  .description('report what an import would read, count and skip')
  .argument('<files...>')
  .option(...RAW)
  .option('--json', 'print JSON')
  .action(inspectCommand);

addImportFlags(program.command('count'))
  .description('count a corpus into a frequency file')
  .argument('<files...>')
  .requiredOption('--out <file>', 'the frequency file to write')
  .option('--skipped <file>', 'also list the skipped records, with file and row, as CSV')
  .option(...RAW)
  .option('--prune-below <n>', 'leave out words that occur fewer times', wholeNumber)
  .option('--max-groups <n>', 'keep the largest groups, and pool the rest as "other"', wholeNumber)
  .option(
    '--markers <file>',
    'also count documents with any word of this list (repeatable)',
    repeatable,
  )
  .action(countCommand);

addFetchCommand(program);

program
  .command('profile')
  .description('count human texts and their machine versions into a profile file')
  .argument('[pairs]', 'a file with the columns human, machine and model')
  .requiredOption('--out <file>', 'the profile file to write')
  .option('--human <file>', 'human texts, for an unpaired profile')
  .option('--machine <file>', 'machine texts, for an unpaired profile')
  .option('--text <column>', 'the column of texts in those two files, in place of the guess')
  .option('--columns <map>', 'the columns of the pairs, as "human=before,machine=after"')
  .option('--model <name>', 'the model that wrote them')
  .option('--prompt <name>', 'the name of its prompt', 'default')
  .option(...RAW)
  .action(profileCommand);

const estimate = addImportFlags(program.command('estimate'))
  .description('estimate the LLM-style share in each period')
  .argument('<corpus...>', 'a frequency file, any files that count reads, or a bundled corpus')
  .option(
    '--profiles <file>',
    'a profile file, in place of the one named "bundled" (repeatable)',
    repeatable,
  )
  .option('--only <ids>', 'the profiles to use, as "MODEL/PROMPT,…"')
  .option('--method <name>', 'abstracts (the default where there are records), calibrated or paper')
  .option('--words <set>', 'books:N, stopwords, all, or a file of words')
  .option('--min-count <n>', 'how often a word must occur in the profiles')
  .option('--baseline <range>', 'FROM:TO, such as 2015-01:2021-12, or reference')
  .option('--baseline-corpus <corpus>', "another corpus, whose trend stands in for this one's")
  .option('--by <size>', 'month, quarter or year (default: the shortest that the corpus can carry)')
  .option('--auto-view', 'has no effect: the defaults always suit the corpus')
  .option('--settings <file>', "any of the app's settings: a JSON file, or the JSON itself")
  .option(...RAW)
  .option('--diagnostics', 'add checks of the headline share')
  .option('--json', 'print JSON');
addStudyFlags(estimate).action(estimateCommand);

program
  .command('similarity')
  .description('score how close rewrites are to their originals, and to each other')
  .argument('<pairs>', 'a file with the columns human, machine and model')
  .option('--encoder <name>', 'for BERTScore: an ONNX model on Hugging Face, or its folder')
  .option('--sample <n>', 'limit BERTScore to this many pairs a comparison', wholeNumber)
  .option('--model <name>', 'the model of rows that name none')
  .option('--raw', 'score the texts as they are, without cleaning or de-duplication')
  .option('--each', 'add the scores of every pair to the JSON')
  .option('--json', 'print JSON')
  .option('--out <file>', 'also write the JSON to a file')
  .action(similarityCommand);

addClassifyFlags(program.command('classify'))
  .description('train and test a classifier that tells the sources of pairs apart')
  .argument('<pairs>', 'a file with the columns human, machine and model')
  .option('--seed <n>', 'which split to draw', wholeNumber, 1)
  .option(...RAW)
  .action(classifyCommand);

addAuthorFlags(program.command('author'))
  .description("compare later papers with their author's earlier style")
  .argument('<files...>', 'papers with authors and dates')
  .action(authorCommand);

addCompareFlags(program.command('compare'))
  .description('measure and compare detectors on a labelled set')
  .argument('<set>', 'a file with the columns text and label, or human and machine')
  .option('--seed <n>', 'which split to draw', wholeNumber, 1)
  .action(compareCommand);

addConsistencyCommand(program);
addEvidenceCommand(program);

program
  .command('bundle')
  .description("count a folder of exports into the app's bundled data")
  .argument('<folder>')
  .option('--plan <file>', "what to count, in place of the folder's bundle.json or else Etascope's")
  .option('--site <folder>', 'build a whole site around the data, in this new folder')
  .addOption(new Option('--out <folder>', 'write here, in place of public/data').conflicts('site'))
  .action(bundleCommand);

addDetectCommand(program);

guardStandardStreams();
await program.parseAsync().catch((error: unknown) => {
  console.error(process.env.DEBUG ? error : explain(error));
  process.exitCode = 1;
});
