import { describeRange } from '../calendar/periods.ts';
import { cautionsOf, citableShare } from '../estimate/cautions.ts';
import { findingsOf, type Diagnosis } from '../report/wording/findings.ts';
import { poolingSentence } from '../report/wording/abstracts-words.ts';
import { headlineWords } from '../report/wording/headline.ts';
import { METHOD_NAMES } from '../report/wording/settings.ts';
import type { Estimate, PeriodEstimate } from '../estimate/result.ts';
import type { Settings } from '../estimate/settings.ts';
import { Problem } from '../problem.ts';
import { formatCount, formatCounted, formatList, formatShare } from '../text/format.ts';

const precise = (share: number) => formatShare(share, 1);

function alignColumns(rows: string[][]): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows.map((row) => row.map((cell, i) => cell.padStart(widths[i])).join('  '));
}

const shareCells = ({ low, high }: PeriodEstimate, share: number | null) => [
  share === null ? 'none' : precise(share),
  low === null || high === null ? 'none' : `${precise(low)} to ${precise(high)}`,
];

/** The share of abstracts comes first, and then the shares of words, where there are both. */
function tableOf(abstracts: Estimate | null, words: Estimate | null, settings: Settings): string[] {
  const { periods } = (words ?? abstracts) as Estimate;
  const abstractsIn = (label: string) => abstracts?.periods.find((own) => own.label === label);
  const header = [
    ...['period', 'documents'],
    ...(abstracts ? ['of abstracts', '95% interval'] : []),
    ...(words ? ['LLM-style', '95% interval', 'of documents', ...words.profiles] : []),
  ];
  const rows = periods.map((period) => {
    const own = abstractsIn(period.label);
    return [
      ...[period.label, formatCount(period.documents)],
      ...(abstracts
        ? own
          ? shareCells(own, citableShare(own, { ...settings, method: 'abstracts' }))
          : ['none', 'none']
        : []),
      ...(words ? shareCells(period, period.llm) : []),
      ...(words ? [period.llmDocuments, ...period.eta.slice(1)].map(precise) : []),
    ];
  });

  return alignColumns([header, ...rows]).map((line, row) => {
    if (row === 0) return line;
    const pooled = abstractsIn(periods[row - 1].label)?.pooled;
    const cautions = cautionsOf(periods[row - 1]);
    return [`${line}${pooled ? `  (${describeRange(pooled)})` : ''}`, ...cautions].join('  ! ');
  });
}

function summaryOf(estimate: Estimate, name: string, settings: Settings): string[] {
  const { method, words, headline, placebo, alike, warnings } = estimate;
  const { before, figure, after, sequel } = headlineWords(headline, name, { ...settings, method });
  const unit = method === 'abstracts' ? 'abstracts' : 'words';
  return [
    `${before}${figure}${after} ${sequel}`,
    `Shares of ${unit}, estimated from ${formatCounted(words, 'word')}. They show resemblance, not authorship.`,
    poolingSentence(estimate),
    placebo ? `Placebo (${describeRange(placebo)}, truth 0): ${precise(placebo.llm)}.` : '',
    ...alike.map(
      (models) => `This text cannot tell ${formatList(models)} apart; read their shares together.`,
    ),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].filter(Boolean);
}

/** @param abstracts The share of abstracts under the same settings, or why there is none. */
export function estimateAsText(
  { estimate, abstracts }: { estimate: Estimate; abstracts: Estimate | Problem },
  name: string,
  settings: Settings,
): string {
  const summary = (one: Estimate) => summaryOf(one, name, settings);
  if (abstracts instanceof Problem) {
    return [...tableOf(null, estimate, settings), '', ...summary(estimate), abstracts.message].join(
      '\n',
    );
  }

  const words = estimate === abstracts ? null : estimate;
  const second = words && [
    '',
    `By the ${METHOD_NAMES[words.method]}, in the columns from "LLM-style" on:`,
    ...summary(words).filter((line) => !summary(abstracts).includes(line)),
  ];
  return [
    ...tableOf(abstracts, words, settings),
    '',
    ...summary(abstracts),
    ...(second ?? []),
  ].join('\n');
}

export function diagnosticsAsText(estimate: Estimate, diagnosis: Diagnosis, settings: Settings) {
  return findingsOf(estimate, diagnosis, settings.method)
    .map(({ question, answer, detail }) => `${question} ${answer}.\n  ${detail}`)
    .join('\n');
}
