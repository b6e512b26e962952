import { authorChance } from './author-chance.ts';
import { authorNames } from './author-names.ts';
import { authorCases, authorCasesNeural } from './author.ts';
import { classifiers } from './classifiers.ts';
import { comparisonStatistics } from './comparison.ts';
import { consistency, consistencyFull } from './consistency.ts';
import { counts } from './counts.ts';
import { detectorRates, detectorWriters } from './detectors.ts';
import { confounder, knownGaps, randomSplits } from './differences.ts';
import { realExports } from './exports.ts';
import { againstTheRest, risingOrNot } from './editors-questions.ts';
import { cleanFields, fieldMixtures, joiningJournal } from './left-out-fields.ts';
import { heldOutPairs } from './held-out-pairs.ts';
import { freshMixtures, knownMixtures } from './known-mixtures.ts';
import { paperMethod } from './paper-method.ts';
import { pdfParagraphs } from './papers/pdf-paragraphs.ts';
import { addedProfile, cleanYears, placebo } from './real-corpora.ts';
import { realPdfs } from './real-pdfs.ts';
import { runChecks } from './runner.ts';
import { screening } from './screening.ts';
import { recordedReplies } from './services.ts';
import { abstractsCleanYears, abstractsCommas, abstractsTrend } from './share-of-abstracts.ts';
import { rouge } from './similarity.ts';
import { calibratedSplits, reportCommand } from './study-report.ts';
import { otherWriters, unseenRewrites } from './unseen-rewrites.ts';

const CHECKS = [
  counts,
  realExports,
  screening,
  recordedReplies,
  paperMethod,
  unseenRewrites,
  otherWriters,
  cleanFields,
  fieldMixtures,
  joiningJournal,
  risingOrNot,
  againstTheRest,
  abstractsCleanYears,
  abstractsTrend,
  abstractsCommas,
  randomSplits,
  knownGaps,
  confounder,
  calibratedSplits,
  reportCommand,
  knownMixtures,
  freshMixtures,
  heldOutPairs,
  placebo,
  cleanYears,
  addedProfile,
  classifiers,
  rouge,
  pdfParagraphs,
  realPdfs,
  consistency,
  consistencyFull,
  detectorRates,
  detectorWriters,
  authorNames,
  authorChance,
  authorCases,
  authorCasesNeural,
  comparisonStatistics,
];

process.exitCode = await runChecks(CHECKS, process.argv.slice(2));
