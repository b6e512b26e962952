import { ROLES, type ImportChoices } from '../corpus/read/choices.ts';
import { withSmallOnesInMemory } from '../corpus/read/small-sources.ts';
import type { Input, NamedBytes, Platform } from '../platform/platform.ts';
import { Problem } from '../problem.ts';

/** A file to import, alone or with choices of columns that hold for it only. */
export type ImportFile = Input | { file: Input; choices: ImportChoices };

export interface ImportRequest extends ImportChoices {
  files: ImportFile | ImportFile[];
  /** Take the texts as they are, without cleaning or de-duplication. */
  raw?: boolean;
  /** If false, records that screening would set aside are kept, and so are recurring passages. */
  screen?: boolean;
  /** Add files even if they conflict with the corpus, as raw counts do with cleaned ones. */
  force?: boolean;
  /** Openings and endings to remove from the abstracts, such as those that `inspect` finds recurring. */
  drop?: string[];
}

/** The choices of columns in a request, in which "none" stands for no column. */
function choicesOf(request: ImportChoices): ImportChoices {
  const choices: ImportChoices = request.dayOrder ? { dayOrder: request.dayOrder } : {};
  if (request.covariates) choices.covariates = request.covariates;
  for (const role of ROLES) {
    const column = request[role];
    if (column !== undefined) choices[role] = column?.toLowerCase() === 'none' ? null : column;
  }
  return choices;
}

/** The files of a request, and the choices that hold for each. */
export async function openImport(request: ImportRequest, platform: Platform) {
  const files = [request.files ?? []]
    .flat()
    .map((file) => (typeof file === 'object' && 'file' in file ? file : { file, choices: {} }));
  if (files.length === 0) throw new Problem('No file was given; name at least one.');
  const sources = await Promise.all(files.map(({ file }) => platform.open(file)));
  return {
    sources: await withSmallOnesInMemory(sources),
    choices: files.map(({ choices }) => ({ ...choicesOf(request), ...choices })),
  };
}

/** The same as `openImport`, with each file beside its choices. */
export async function openTextFiles(request: ImportRequest, platform: Platform) {
  const { sources, choices } = await openImport(request, platform);
  return sources.map((file, f) => ({ file, choices: choices[f] }));
}

export async function readBytes(input: Input, platform: Platform): Promise<NamedBytes> {
  const source = await platform.open(input);
  return { name: source.name, bytes: new Uint8Array(await source.slice(0).arrayBuffer()) };
}

export async function readText(input: Input, platform: Platform) {
  const { name, bytes } = await readBytes(input, platform);
  return { name, text: new TextDecoder().decode(bytes) };
}
