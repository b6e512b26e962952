import { proseOf, type Paper } from '../../corpus/paper.ts';
import { fitsAnAbstract, structuredAbstract } from './structured-abstract.ts';

export const PARTS = {
  paragraphs: 'Each paragraph',
  abstract: 'Abstract only',
  whole: 'Whole text',
};
export type ScoredPart = keyof typeof PARTS;

export interface NamedText {
  name: string;
  /** As the user's table gives it. */
  id?: string;
  text: string;
}

/** The texts to score in a paper. A lone paragraph is its abstract; a missing one is an empty text. */
export function textsOf(paper: Paper, part: ScoredPart): NamedText[] {
  const { title: name, id } = paper;
  const structured = paper.paragraphs.length > 0 && structuredAbstract(proseOf(paper));
  if (structured) return [{ name, id, text: structured }];
  if (part === 'abstract') {
    const [first, second] = paper.paragraphs;
    const isAlone = first && !second && fitsAnAbstract(first);
    return [{ name, id, text: paper.abstract || (isAlone ? first : '') }];
  }
  const parts = [
    ...(paper.abstract ? [{ name: `${name}, abstract`, id, text: paper.abstract }] : []),
    ...paper.paragraphs.map((text, at) => ({ name: `${name}, paragraph ${at + 1}`, id, text })),
  ];
  return part === 'whole' || parts.length < 2 ? [{ name, id, text: proseOf(paper) }] : parts;
}
