// All names and texts here are made up.
import { expect, test } from 'vitest';
import { markCitedWorks } from '../../src/corpus/read/full-text/latex/citations.ts';
import { identify } from '../../src/documents/author/people.ts';
import { detect } from '../../src/index.ts';

test('two authors of one paper are two people, and so are a father and his son', () => {
  const people = (...mentions) => new Set(mentions.map(identify(mentions))).size;
  expect(people({ spelling: 'H. Wu', paper: 0 }, { spelling: 'Hai Wu', paper: 1 })).toBe(1);
  expect(people({ spelling: 'H. Wu', paper: 0 }, { spelling: 'Hai Wu', paper: 0 })).toBe(2);
  expect(people({ spelling: 'John Smith Jr.' }, { spelling: 'John Smith Sr.' })).toBe(2);
});

test('a citation or a cross-reference that is a subject or an object keeps its place', () => {
  const source = String.raw`However, \cite{a} showed it, and \cite{b} agreed with \cite{c}. \Cref{f} shows it.`;
  expect(markCitedWorks(source)).toBe(
    'However, [Ref] showed it, and [Ref] agreed with [Ref]. [Ref] shows it.',
  );
});

test('a structured abstract in a text file is scored whole', async () => {
  const text = [
    'Background: We study the growth of cells in the walls of old harbour buildings near the sea.',
    'Methods: We gave the drug to forty rats for ten days.',
    'Results: The cells grew faster in all of them.',
    'Conclusions: The drug works.',
  ].join('\n\n');
  const [ofFile, pasted] = await Promise.all(
    [new File([text], 'abstract.txt'), { pasted: text }].map((file) =>
      detect({ files: [file], part: 'abstract' }),
    ),
  );
  expect(JSON.stringify(ofFile).replaceAll('abstract.txt', 'Pasted text')).toBe(
    JSON.stringify(pasted),
  );
});
