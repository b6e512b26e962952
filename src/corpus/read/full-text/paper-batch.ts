import { explain, Problem } from '../../../problem.ts';
import type { Paper } from '../../paper.ts';
import { asLatin1, contentOf, headOf, seekable, type Content } from '../content.ts';
import { MEGABYTE } from '../limits.ts';
import type { Source } from '../source.ts';
import {
  folderOf,
  isMainFile,
  LatexProject,
  type OpenBeside,
  type PaperFile,
} from './latex/project.ts';
import { LATEX } from './latex/syntax.ts';
import { papersFromText, readPapers, type OnSkip } from './read-papers.ts';
import { wholeText } from './whole-text.ts';

const FULL_TEXT = /\.(?:tex|ltx|pdf|docx|n?xml|md|markdown|txt)$/i;
const TABLE = /\.(?:[ct]sv|ris|nbib|bib|jsonl?|parquet|xlsx?)$/i;
const MAX_MEMBER_BYTES = 200 * MEGABYTE;

interface BatchOptions {
  onSkip: OnSkip;
  openBeside?: OpenBeside;
  signal?: AbortSignal;
}

/** Files that were given together, so that a LaTeX paper finds its parts among them. */
export class PaperBatch {
  private constructor(
    private readonly latex: LatexProject,
    private readonly options: BatchOptions,
  ) {}

  static async of(files: PaperFile[], options: BatchOptions): Promise<PaperBatch> {
    return new PaperBatch(await LatexProject.of(files, options.openBeside), options);
  }

  /** The papers of one of the files. One that cannot be read is reported, and has none. */
  async read(file: PaperFile): Promise<Paper[]> {
    const { name } = file.source;
    this.options.signal?.throwIfAborted();
    if (this.latex.parts.has(file)) return [];
    try {
      return await this.papersOf(file);
    } catch (error) {
      this.options.signal?.throwIfAborted();
      this.options.onSkip(error instanceof Problem ? error.message : `${name}: ${explain(error)}`);
      return [];
    }
  }

  private async papersOf(file: PaperFile): Promise<Paper[]> {
    const { source } = file;
    const { onSkip } = this.options;
    const latex = this.latex.papers.get(file);
    if (latex?.missing.length) onSkip(describeMissing(source.name, latex.missing));
    if (latex) return papersFromText(latex.text, source.name);
    if (file.isPasted) return papersFromText(await wholeText(source), source.name, onSkip);

    const members = await membersOf(source);
    const inArchive = members && (await this.fullTextsIn(members));
    if (inArchive) return inArchive;

    const papers = await readPapers(source, onSkip);
    if (papers.length === 0)
      throw new Problem(`${source.name} holds no texts; choose another file.`);
    return papers.map((paper, at) => ({
      ...paper,
      title: paper.title || (papers.length > 1 ? `${source.name}, text ${at + 1}` : source.name),
    }));
  }

  /** Null for an archive of exports, which the importer reads as one table. */
  private async fullTextsIn(members: Map<string, Content>): Promise<Paper[] | null> {
    const has = (kind: RegExp) => [...members.keys()].some((path) => kind.test(path));
    if (!has(FULL_TEXT) || (has(TABLE) && !has(/\.(?:tex|ltx)$/i))) return null;

    const files: PaperFile[] = [];
    for (const [path, member] of members) {
      if (!FULL_TEXT.test(path)) continue;
      const source = await seekable(member, MAX_MEMBER_BYTES).catch(() => null);
      if (source) files.push({ path, source });
      else this.options.onSkip(`${member.name} is damaged or too large; unpack it first.`);
    }

    const batch = await PaperBatch.of(files, { ...this.options, openBeside: undefined });
    const mains = [...batch.latex.papers]
      .filter(([, { text }]) => isMainFile(text))
      .map(([file]) => file);
    // A LaTeX paper's folder also holds its figures, its drafts and its own PDF.
    const isClutter = (file: PaperFile) =>
      !mains.includes(file) && mains.some(({ path }) => file.path.startsWith(folderOf(path)));
    const papers: Paper[] = [];
    for (const file of files) if (!isClutter(file)) papers.push(...(await batch.read(file)));
    return papers;
  }
}

/** The files in an archive. arXiv gives a gzipped tar, or one gzipped LaTeX file, often with no ending. */
async function membersOf(source: Source): Promise<Map<string, Content> | null> {
  const packed = contentOf(source);
  if (/\.zip$/i.test(source.name)) return (await import('../formats/zip.ts')).zipMembers(packed);

  const isGzip = asLatin1((await headOf(packed)).subarray(0, 2)) === '\x1f\x8b';
  const content = isGzip ? (await import('../formats/gzip.ts')).gunzip(packed) : packed;
  const { isTar, tarMembers } = await import('../formats/tar.ts');
  if (await isTar(content)) return tarMembers(content);
  const start = isGzip ? new TextDecoder().decode(await headOf(content)) : '';
  const isLatex = /^\s*[%\\]/.test(start) && LATEX.test(start);
  return isLatex ? new Map([['main.tex', content]]) : null;
}

function describeMissing(name: string, missing: string[]): string {
  const [is, it] = missing.length > 1 ? ['are', 'them'] : ['is', 'it'];
  return `${name} includes ${missing.join(', ')}, which ${is} missing and ${is} left out; give ${it} together with ${name}, or give a zip of the paper's folder.`;
}
