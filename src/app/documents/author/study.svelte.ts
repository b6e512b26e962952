import type { AuthorScreening, LlmVersions } from '../../../api/author.ts';
import type { PaperInput } from '../../../engine/papers.ts';
import type { Paper } from '../../../corpus/paper.ts';
import {
  findAuthor,
  parseCutOff,
  textOf,
  whyNotExaminable,
  type Author,
  type ComparedPart,
  type Roster,
} from '../../../documents/author/authors.ts';
import { EXAMPLE } from '../../../documents/author/example.ts';
import { PAPERS } from '../../../documents/author/law.ts';
import { DEFAULT_CUT_OFF } from '../../../documents/author/screen.ts';
import { DEFAULT_K, DEFAULT_RATE } from '../../../documents/author/signals.ts';
import { expectStyle } from '../../../documents/author/eligible.ts';
import { endpointKey, presetEndpoint } from '../../../inference/llm/endpoint.ts';
import type { ModelSource } from '../../../inference/onnx/model-source.ts';
import { Problem } from '../../../problem.ts';
import { Task } from '../../state/task.svelte.ts';
import { WorkerClient } from '../../state/worker-client.ts';

/** Returns no authors, and no error, while the name or date being typed is still invalid. */
function onceTyped(list: () => Author[]): Author[] {
  try {
    return list();
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}

/** The papers and settings of the section. Names and texts stay in memory only. */
class Study {
  papers: Paper[] = $state.raw([]);
  roster: Roster = $state.raw({ authors: [], leftOut: {} });
  /** Why files of the last batch could not be read. */
  skipped: string[] = $state.raw([]);
  isExample = $state(false);
  part: ComparedPart = $state('abstract');
  /** Empty for all authors. */
  author = $state('');
  /** The spellings that the user has split off. */
  apart: string[] = $state.raw([]);
  cutOff = $state(DEFAULT_CUT_OFF);
  history = $state(PAPERS.usual);
  vector: 'stylometric' | 'neural' = $state('stylometric');
  encoder: ModelSource | null = $state.raw(null);
  side: 'profiles' | 'supplied' | 'model' = $state('profiles');
  endpoint = $state.raw(presetEndpoint('openai'));
  supplied: LlmVersions = $state({});
  /** The thresholds, and the author on show, outlast a result. Without a θ the bundled one holds. */
  rate = $state(DEFAULT_RATE);
  k = $state(DEFAULT_K);
  theta: number | null = $state(null);
  shown = $state('');

  readonly loading = new Task<true>();
  readonly screening = new Task<AuthorScreening>(() => [
    [this.papers, this.part, this.apart],
    [this.author.trim(), this.cutOff.trim(), this.history],
    [this.vector, this.vector === 'neural' && this.encoder],
    [this.side, this.side === 'model' ? this.writer : this.versions()],
  ]);
  /** What each model has written, so that a second run pays for nothing twice. */
  private written: Record<string, LlmVersions> = {};
  private readonly worker = new WorkerClient('author');

  /** The author who is named, or all if none is. */
  readonly chosen: Author[] = $derived(
    onceTyped(() =>
      this.author.trim() ? [findAuthor(this.roster, this.author)] : this.roster.authors,
    ),
  );
  /** Those of the chosen who have enough history. */
  readonly examinable: Author[] = $derived(
    onceTyped(() => {
      const cutOff = parseCutOff(this.cutOff);
      return this.chosen.filter((one) => !whyNotExaminable(one, cutOff, this.history));
    }),
  );

  private get writer(): string {
    return endpointKey(this.endpoint);
  }

  get busy(): boolean {
    return this.loading.busy || this.screening.busy;
  }

  /** The user's own papers take the place of the example. Unreadable files change nothing. */
  add = (files: PaperInput[]) =>
    this.loading.run(async (work) => {
      const { papers: added, skipped } = await this.worker.api.loadPapers({ files }, work);
      const papers = this.isExample ? added : [...this.papers, ...added];
      const { part, apart } = this;
      const roster = await this.worker.api.listAuthors({ papers, part, apart }, work);
      if (this.isExample) this.clear();
      [this.papers, this.roster, this.skipped] = [papers, roster, skipped];
      return true;
    });

  private use(papers: Paper[], part = this.part, split = this.apart) {
    const apart = split.filter((one) => papers.some(({ authors }) => authors.includes(one)));
    return this.loading.run(async (work) => {
      this.roster = await this.worker.api.listAuthors({ papers, part, apart }, work);
      [this.papers, this.part, this.apart] = [papers, part, apart];
      return true;
    });
  }

  describe = (changes: Record<number, Partial<Paper>>) =>
    this.use(this.papers.map((paper, index) => ({ ...paper, ...changes[index] })));

  setPart = (part: ComparedPart) => this.use(this.papers, part);

  split = (spelling: string) => this.use(this.papers, this.part, [...this.apart, spelling]);

  rejoin = (spelling: string) =>
    this.use(
      this.papers,
      this.part,
      this.apart.filter((one) => one !== spelling),
    );

  supplyFile = (index: number, file: File) =>
    this.loading.run(async (work) => {
      const { papers } = await this.worker.api.loadPapers({ files: [file] }, work);
      const text = textOf(papers[0], this.part);
      expectStyle(text, file.name);
      this.supplied[index] = text;
      return true;
    });

  clear = () => {
    [this.papers, this.roster, this.skipped] = [[], { authors: [], leftOut: {} }, []];
    [this.author, this.supplied, this.written, this.isExample] = ['', {}, {}, false];
    this.apart = [];
    this.screening.clear();
  };

  async tryExample() {
    if (!(await this.use(EXAMPLE))) return;
    [this.author, this.cutOff, this.history] = ['Author A', DEFAULT_CUT_OFF, PAPERS.usual];
    [this.vector, this.side, this.isExample] = ['stylometric', 'profiles', true];
    await this.run();
  }

  private versions(): LlmVersions {
    const { part, side } = this;
    if (side === 'model') return (this.written[`${this.writer} ${part}`] ??= {});
    const supplied = Object.entries(side === 'supplied' ? this.supplied : {});
    return Object.fromEntries(supplied.filter(([, text]) => text?.trim()));
  }

  run = () =>
    this.screening.run(async (work) => {
      const encoder = this.vector === 'neural' ? this.encoder : undefined;
      if (encoder === null) {
        throw new Problem('No encoder is loaded; load one, or use the stylometric vector.');
      }
      const llmVersions = this.versions();
      const request = {
        files: this.papers,
        author: this.author,
        apart: this.apart,
        cutOff: this.cutOff,
        papers: this.history,
        whole: this.part === 'whole',
        encoder,
        llmVersions,
        endpoint: this.side === 'model' ? this.endpoint : undefined,
        onVersion: (index: number, text: string) => (llmVersions[index] = text),
      };
      return this.worker.api.screenAuthors(request, work);
    });
}

export const study = new Study();
