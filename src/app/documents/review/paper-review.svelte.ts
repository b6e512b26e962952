import type { Paper } from '../../../corpus/paper.ts';

/** Papers as they were read, with the user's corrections. Papers and paragraphs go by position. */
export class PaperReview {
  private details: Record<number, Partial<Pick<Paper, 'title' | 'date'>>> = $state.raw({});
  private unticked: Record<number, number[] | undefined> = $state.raw({});

  /** The ticked state as a string, for telling whether it has changed. */
  readonly selection = $derived(JSON.stringify(this.unticked));

  constructor(readonly papers: Paper[]) {}

  /** A paper with its corrected title and date, and all of its paragraphs. */
  described(paper: number): Paper {
    return { ...this.papers[paper], ...this.details[paper] };
  }

  /** The papers with every correction, and only their ticked paragraphs. */
  corrected(): Paper[] {
    return this.papers.map(({ paragraphs }, paper) => ({
      ...this.described(paper),
      paragraphs: paragraphs.filter((_, at) => this.isTicked(paper, at)),
    }));
  }

  /** An empty title brings back the one that was read. */
  setTitle(paper: number, title: string): void {
    this.correct(paper, { title: title.trim() || this.papers[paper].title });
  }

  /** Sets a paper's year. The month and day that were read are kept if the year matches them. */
  setYear(paper: number, year: string): void {
    const { date } = this.papers[paper];
    this.correct(paper, { date: year && date.startsWith(year) ? date : year });
  }

  isTicked(paper: number, paragraph: number): boolean {
    return !this.unticked[paper]?.includes(paragraph);
  }

  countTicked(paper: number): number {
    return this.papers[paper].paragraphs.length - (this.unticked[paper]?.length ?? 0);
  }

  tick(paper: number, paragraph: number, isTicked: boolean): void {
    const others = this.unticked[paper]?.filter((at) => at !== paragraph) ?? [];
    const left = isTicked ? others : [...others, paragraph].sort((a, b) => a - b);
    this.unticked = { ...this.unticked, [paper]: left.length > 0 ? left : undefined };
  }

  private correct(paper: number, change: PaperReview['details'][number]): void {
    this.details = { ...this.details, [paper]: { ...this.details[paper], ...change } };
  }
}
