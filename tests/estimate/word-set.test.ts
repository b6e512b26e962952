import { expect, test } from 'vitest';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { chooseWords } from '../../src/estimate/word-set.ts';
import { buildWordLists } from '../../src/text/word-lists.ts';

const lists = buildWordLists('the\nand\n');
const vocabulary = ['the', 'of', 'and', 'qubitization', 'delve'];
const profiles = [
  { id: 'large', human: [50, 40, 30, 5, 0] },
  { id: 'small', human: [9, 8, 2, 3, 0] },
];
const choose = (settings) =>
  chooseWords(vocabulary, profiles, resolveSettings({ method: 'paper', ...settings }), lists);

test.each([
  [{ words: 'all', minCount: 1 }, 'the of and qubitization'],
  [{ words: 'all', minCount: 3 }, 'the of qubitization'],
  [{ words: 'books:2', minCount: 1 }, 'the of'],
  [{ words: 'books:10000', minCount: 1 }, 'the of and'],
  [{ words: 'stopwords', minCount: 1 }, 'the and'],
  [{ words: 'list', list: ['OF, delve', 'unseen'], minCount: 1 }, 'of'],
  [{ words: 'all', exclude: ['The'], minCount: 3 }, 'of qubitization'],
])('%j selects %s', (settings, expected) => {
  expect(choose(settings).words.map((w) => vocabulary[w])).toEqual(expected.split(' '));
});

test('a profile costs the words that it alone lacks', () => {
  expect(choose({ words: 'all', minCount: 4 }).cost).toEqual({ large: 0, small: 2 });
});

test('the calibrated method counts a word in all profiles together, on both sides', () => {
  const own = [
    { id: 'a', human: [1, 0, 0], machine: [0, 3, 1] },
    { id: 'b', human: [1, 0, 0], machine: [1, 0, 1] },
  ];
  const settings = resolveSettings({ words: 'all', minCount: 3 });
  expect(chooseWords(['the', 'delve', 'rare'], own, settings, lists).words).toEqual([0, 1]);
});
