/** Made-up inputs in which one short piece is repeated, and the time and memory that they take. */
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { cleanAbstract } from '../../src/corpus/clean/clean.ts';
import { documentsOf } from '../../src/corpus/read/batch-documents.ts';
import { readBatches } from '../../src/corpus/read/batches.ts';
import { Problem } from '../../src/problem.ts';
import { pick, seeded } from '../random.ts';
import type { MemoryCase } from './memory-case.ts';

const FOLDER = new URL('../fixtures/import/', import.meta.url);
const FILES = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), 'utf8'));

/** What the readers and the cleaning rules look for. */
const PIECES = [
  ...' \n\r\t,;|"\'<>/\\{}[]()@%#&=:.-_$*©aA1é\ufeff\u00a0',
  ...[
    '  ',
    '\n\n',
    '. ',
    '\n  ',
    '""',
    '<a',
    '<p>',
    '</p>',
    '<!--',
    '&amp;',
    '\\emph{',
    '\\text',
    ' and ',
  ],
  ...[
    'Abstract',
    'Results',
    'Methods: ',
    'Copyright ',
    '2024',
    'Keywords: ',
    'O_FIG',
    'C_LI',
    'de la ',
  ],
  ...['AB  - ', 'TY  - ', 'PMID- 1', '@article{', ' = ', '<1>', '"abstract":', 'doi:10.1/'],
];
const TEXTS = [
  'Abstract: We count <i>owls</i> in barns. Methods: We used \\textit{ears} & eyes. Results: p < 0.05. © 2024 Fern Press. All rights reserved.',
  'arXiv:2401.00001 Announce Type: new Abstract: Owls hunt at night. Keywords: owls; barns. Resumen: Los búhos cazan por la noche en el campo.',
];

export interface Family {
  kind: 'file' | 'text';
  before: string;
  piece: string;
  after: string;
}

export function madeUpFamily(seed: number): Family {
  const random = seeded(seed);
  const kind = seed % 2 ? 'file' : 'text';
  const whole = pick(random, kind === 'file' ? FILES : TEXTS);
  const at = random() < 0.2 ? 0 : Math.floor(random() * whole.length);
  const pieces = Array.from({ length: random() < 0.6 ? 1 : 2 }, () => pick(random, PIECES));
  return { kind, before: whole.slice(0, at), piece: pieces.join(''), after: whole.slice(at) };
}

/** Reads a file and cleans its abstracts, or cleans a text. A refusal is a fair answer. */
export async function handle({ kind, before, piece, after }: Family, size: number): Promise<void> {
  const input = before + piece.repeat(size / piece.length) + after;
  if (kind === 'text') return void cleanAbstract(input);
  try {
    for await (const batch of readBatches(new File([input], 'made-up')))
      for (const { abstract } of documentsOf(batch).documents) cleanAbstract(abstract);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
}

async function processorMs(work: () => Promise<void>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const SIZE = 40_000;
const FACTOR = 8;
/** Below this, noise decides a ratio. Quadratic work on the full size takes several times as long. */
const NEGLIGIBLE_MS = 100;

/**
 * Whether eight times the size takes over three times the eightfold processor time, in each of three
 * tries. Quadratic work takes 64 times as long, on a machine of any speed.
 */
export async function growsFasterThanSize(work: (size: number) => Promise<void>): Promise<boolean> {
  for (let tries = 0; tries < 3; tries++) {
    const large = await processorMs(() => work(SIZE));
    if (large < NEGLIGIBLE_MS) return false;
    if (large < 3 * FACTOR * (await processorMs(() => work(SIZE / FACTOR)))) return false;
  }
  return true;
}

/**
 * A case's result, and how far it raised the memory in use. It runs in a new process, because a
 * process has only one peak, which earlier tests would have set.
 */
export async function measureMemory(
  name: MemoryCase,
): Promise<{ result: unknown; megabytes: number }> {
  const script = fileURLToPath(new URL('memory-case.ts', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', script, name]);
  return JSON.parse(stdout);
}
