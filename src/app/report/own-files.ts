import type { CorpusEntry } from '../../counts/catalogue.ts';
import { BUNDLED_PROFILES, type Inputs } from '../../report/command.ts';
import { fileStem } from '../../text/file-name.ts';
import { fileOfCorpus } from '../data/own-corpora.ts';
import { storage } from '../state/storage.svelte.ts';

/** A file that only this browser has, and that the report's command reads. */
export interface OwnFile {
  name: string;
  holds: string;
  read(): Promise<Blob | Uint8Array>;
}

/** Part of the id, which comes from the content, keeps files of the same name apart. */
const nameOf = (title: string, id: string) => `${fileStem(title)}-${id.slice(-6)}.parquet`;

function corpusFile({ id, name }: CorpusEntry): OwnFile | null {
  const own = storage.find(id);
  if (!own) return null;
  return {
    name: nameOf(name, id),
    holds: `the word counts of ${name}`,
    read: () => fileOfCorpus(own),
  };
}

/** What the command calls each input. Every own profile counts, in the range over other choices. */
export async function commandInputs(
  corpora: CorpusEntry[],
  baselineCorpus?: CorpusEntry,
): Promise<{ inputs: Inputs; files: OwnFile[] }> {
  await storage.allWritten();
  const own = corpora.map(corpusFile);
  const borrowed = baselineCorpus && corpusFile(baselineCorpus);
  const profiles = storage.profiles.map(({ id, profiles: [{ model }], file }) => ({
    name: nameOf(`${model} profile`, id),
    holds: `the profile of ${model}`,
    read: async () => file,
  }));
  return {
    inputs: {
      corpus: corpora.map(({ id }, c) => own[c]?.name ?? id),
      baselineCorpus: borrowed?.name ?? baselineCorpus?.id,
      profileFiles:
        profiles.length > 0 ? [BUNDLED_PROFILES, ...profiles.map(({ name }) => name)] : [],
    },
    files: [...own.filter((file) => file !== null), ...(borrowed ? [borrowed] : []), ...profiles],
  };
}
