import { Reader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { Problem } from '../../../problem.ts';
import { inLargeChunks, seekable, type Content } from '../content.ts';
import { damagedArchive } from '../damage.ts';
import { MAX_WORKBOOK_BYTES } from '../limits.ts';
import type { Source } from '../source.ts';

const WORKBOOK_PART = /^(xl\/workbook\.(xml|bin)|META-INF\/manifest\.xml)$/;
const DOCUMENT_PART = /^(word\/document|ppt\/presentation)\.xml$/;
/** What file managers add to an archive unasked. */
const HIDDEN = /(^|\/)(__MACOSX\/|\.[^/.][^/]*$|Thumbs\.db$)/;

class SourceReader extends Reader<Source> {
  constructor(private readonly source: Source) {
    super(source);
    this.size = source.size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return new Uint8Array(await this.source.slice(start, start + length).arrayBuffer());
  }
}

async function* inflate(entry: FileEntry, name: string): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  const succeeded = entry.getData(writable).then(
    () => true,
    () => false,
  );
  // A failure before the first byte leaves the stream open.
  void succeeded.then((ok) => (ok ? undefined : reader.cancel().catch(() => {})));
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw damagedArchive(name);
  } finally {
    await reader.cancel().catch(() => {});
  }
  if (!(await succeeded)) throw damagedArchive(name);
}

/** The files in a zip archive, by their paths in it. Office's documents are such archives too. */
export async function zipMembers(content: Content): Promise<Map<string, Content>> {
  const { name } = content;
  const source = await seekable(content, MAX_WORKBOOK_BYTES);
  if (!source) throw new Problem(`${name} is a large archive inside another; unpack it first.`);

  const archive = new ZipReader(new SourceReader(source), {
    useWebWorkers: false,
    checkSignature: true,
    // Streaming writers differ in their two headers of a file. The checksum still finds damage.
    checkLocalDirectory: false,
  });
  const entries = await archive.getEntries().catch(() => Promise.reject(damagedArchive(name)));
  if (entries.some(({ encrypted }) => encrypted)) {
    throw new Problem(`${name} is locked with a password; unpack it first.`);
  }

  const members = new Map<string, Content>();
  for (const entry of entries) {
    if (entry.directory || HIDDEN.test(entry.filename)) continue;
    const path = `${name}/${entry.filename}`;
    members.set(entry.filename, { name: path, chunks: () => inLargeChunks(inflate(entry, path)) });
  }
  return members;
}

/** The files of records in a zip archive, unless it is a workbook. */
export async function unzip(content: Content): Promise<Content[] | 'workbook'> {
  const { name } = content;
  const members = await zipMembers(content);
  const paths = [...members.keys()];
  if (paths.some((path) => WORKBOOK_PART.test(path))) return 'workbook';
  if (paths.some((path) => DOCUMENT_PART.test(path))) {
    throw new Problem(`${name} is an Office document; export the records as CSV, RIS or BibTeX.`);
  }
  if (members.size === 0) throw new Problem(`${name} holds no files; export it again.`);
  return [...members.values()];
}
