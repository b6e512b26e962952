import { isCount } from '../../counts/formats/frequency-file.ts';
import type { Dictionary } from '../../counts/packed/dictionary.ts';
import { addUpCells, type PackedCell } from '../../counts/packed/packed-corpus.ts';
import { WordSums } from '../../counts/packed/packed-words.ts';
import { NO_CLEANING, type CorpusProvenance } from '../../counts/provenance.ts';
import { Problem } from '../../problem.ts';
import type { Content } from '../read/content.ts';
import { checkRecordSize } from '../read/limits.ts';
import { checkWordCount } from './limits.ts';

const FIXED_KEYS = ['YYMM', 'num_abstracts', 'num_word'];

const CAVEATS = [
  'The authors counted the abstracts as they are, without cleaning or de-duplication.',
  'The files list only the commoner words, and do not say how many abstracts contain a word.',
];

/** Whether a file that starts so is one of the Beyond Via authors': JSON Lines, one month a line. */
export function isMonthlyCounts(start: string): boolean {
  const hasKey = (key: string) => new RegExp(`"${key}"\\s*:`).test(start);
  return /^(\xef\xbb\xbf)?\s*\{/.test(start) && FIXED_KEYS.every(hasKey);
}

/** The category that a file is named after. Browsers save a second download as "cs.CL (1).json". */
export const categoryOf = (name: string): string =>
  name.replace(/^.*\//, '').replace(/( ?\(\d+\))?(\.(jsonl?|txt|gz))*$/i, '');

export function monthlyProvenance(category: string): CorpusProvenance {
  return {
    name: `arXiv ${category}`,
    description: 'Monthly word counts of arXiv abstracts.',
    credit: 'Counts published by the authors of Beyond Via (llm-impact.github.io)',
    caveats: CAVEATS.join('\n'),
    cleaning: NO_CLEANING,
  };
}

/** arXiv's spelling of a month, in which 704 is April 2007 and 9108 its first month. */
function periodOfYymm(yymm: number): string | null {
  const [year, month] = [Math.floor(yymm / 100), yymm % 100];
  if (year > 99 || month < 1 || month > 12) return null;
  return `${year + (year > 90 ? 1900 : 2000)}-${String(month).padStart(2, '0')}`;
}

async function* linesOf({ name, chunks }: Content): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of chunks()) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    checkRecordSize(name, rest.length);
    yield* lines;
  }
  yield rest;
}

function parseMonth(line: string, place: string, vocabulary: Dictionary) {
  const fault = (what: string) => new Problem(`${place} ${what}; download the file again.`);
  let month: Record<string, number | null>;
  try {
    month = Object(JSON.parse(line));
  } catch {
    throw fault('is cut short or not valid JSON');
  }

  const [documents, tokens] = [month.num_abstracts ?? NaN, month.num_word ?? NaN];
  const yymm = Number(month.YYMM);
  const period = isCount(yymm) && periodOfYymm(yymm);
  if (!period) throw fault('has no month in YYMM');
  if (!isCount(documents) || !isCount(tokens)) throw fault('lacks num_abstracts or num_word');

  const [ids, counts]: number[][] = [[], []];
  let listed = 0;
  for (const word in month) {
    const count = month[word];
    if (count === null || count === 0 || FIXED_KEYS.includes(word)) continue;
    if (!isCount(count)) throw fault(`has no whole number for "${word}"`);
    ids.push(vocabulary.add(word));
    counts.push(count);
    listed += count;
  }
  // An abstract that used "num_word" as a word would have overwritten the total.
  if (listed > tokens) throw fault('lists more words than its num_word');
  if (tokens > 0 && (documents === 0 || documents > tokens)) {
    throw fault('has a num_abstracts that cannot go with its num_word');
  }
  return { period, documents, tokens, ids, counts };
}

/** The monthly counts of one category, with the category as their group. */
export async function readMonthlyCounts(
  content: Content,
  vocabulary: Dictionary,
): Promise<PackedCell[]> {
  const { name } = content;
  const group = categoryOf(name);
  const cells: PackedCell[] = [];
  let sums = new WordSums(0);
  let lineNumber = 0;

  for await (const line of linesOf(content)) {
    lineNumber++;
    if (!line.trim()) continue;
    const { ids, counts, ...totals } = parseMonth(
      line,
      `Line ${lineNumber} of ${name}`,
      vocabulary,
    );
    checkWordCount(vocabulary.values.length);
    if (totals.tokens === 0) continue;
    if (sums.capacity < vocabulary.values.length) sums = new WordSums(2 * vocabulary.values.length);
    ids.forEach((id, i) => sums.add(id, counts[i], NaN));
    cells.push({ field: 'abstract', group, ...totals, words: sums.take(), marked: [] });
  }
  if (cells.length === 0) throw new Problem(`${name} holds no counts; choose another category.`);
  return addUpCells(cells, vocabulary.values.length);
}
