import type { AuthorIds } from './read/documents.ts';

export interface Paper {
  /** As a table gives it, so that results can be joined to that table. */
  id?: string;
  title: string;
  /** Empty where none was found. */
  abstract: string;
  /** The prose of the body, without headings, tables, captions or references. */
  paragraphs: string[];
  authors: string[];
  authorIds?: AuthorIds[];
  /** "2024-03-09", "2024-03", "2024" or empty. */
  date: string;
}

/** All of a paper's prose. */
export const proseOf = ({ abstract, paragraphs }: Paper): string =>
  [abstract, ...paragraphs].filter(Boolean).join('\n\n');
