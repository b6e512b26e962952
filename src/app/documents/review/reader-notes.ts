import type { Paper } from '../../../corpus/paper.ts';

/** The reader's sentences on what it set aside. */
export const notesOf = ({ notes = [] }: Paper & { notes?: string[] }): string[] => notes;
