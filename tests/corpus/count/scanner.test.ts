import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  HASH_HIGH,
  HASH_LOW,
  MARKERS,
  Scanner,
  SUMMARY_SIZE,
  TOKENS,
} from '../../../src/corpus/count/kernel/scanner.ts';
import { includesClue, matchesClue } from '../../../src/corpus/clean/clues.ts';
import { tokenize } from '../../../src/text/tokenize.ts';

/** Returns a function that scans texts with one scanner, and spells out what it found. */
function reader(markerSets = []) {
  const scanner = new Scanner(markerSets);
  const words = [];
  return (text) => {
    const summary = new Int32Array(SUMMARY_SIZE);
    scanner.scan(text, summary, 0);
    const { tokens, newWords } = scanner.take();
    for (const word of new TextDecoder().decode(newWords).split(' ').slice(0, -1)) words.push(word);
    const spell = (some) => [...some].map((token) => words[token >> 1]);
    return {
      summary,
      words,
      tokens: spell(tokens),
      firsts: spell(tokens.filter((token) => token & 1)),
    };
  };
}

function expectAgreement(read, text) {
  const { tokens, firsts, summary } = read(text);
  const expected = tokenize(text);
  expect(tokens.join(' ')).toBe(expected.join(' '));
  expect(firsts.join(' ')).toBe([...new Set(expected)].join(' '));
  expect(summary[TOKENS]).toBe(expected.length);
}

// Final sigma, letters that change length or become ASCII when lower-cased, lone surrogates, astral
// letters, combining marks, the neighbours of ASCII ranges, and words around the 16-byte key.
const AWKWARD = [
  ..."ΣσςΑİıẞßȺ\u212aǅ𐐀𝒜😀\u0301\u0307\u00ad\ufeff\ufffd\0²Ⅷ中é _.'@[`{/:aZ9",
  '\ud801',
  '\udc00',
  'ΟΔΟΣ',
  'abcdefghijklmno',
  'abcdefghijklmnop',
  ' '.repeat(61),
];

test('the kernel agrees with the tokeniser on any string', () => {
  const read = reader();
  const unit = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...AWKWARD) },
    fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)),
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.string({ unit: 'binary-ascii' }),
  );
  const texts = fc.oneof(
    fc.string({ unit, maxLength: 80, size: 'max' }),
    fc.string({ unit: 'binary-ascii', maxLength: 200, size: 'max' }),
  );
  fc.assert(
    fc.property(texts, (text) => expectAgreement(read, text)),
    { seed: 1, numRuns: 3000 },
  );
});

test('and on every code point, while its tables grow', () => {
  const read = reader();
  for (let first = 0; first < 0x110000; first += 0x10000) {
    const characters = Array.from({ length: 0x10000 }, (_, i) => String.fromCodePoint(first + i));
    expectAgreement(read, characters.join(' '));
  }
  const { words } = read('a é 中');
  expect(new Set(words).size).toBe(words.length);
});

test('the hash follows the sequence of tokens and nothing else', () => {
  const read = reader();
  const hash = (text) =>
    read(text)
      .summary.slice(HASH_LOW, HASH_HIGH + 1)
      .join();
  expect(hash('We  study – Über-things.')).toBe(hash('we study über things'));
  const different = [
    'a b',
    'b a',
    'ab',
    'a b b',
    'a',
    'a a',
    `${'x'.repeat(20)}a`,
    `${'x'.repeat(20)}b`,
  ];
  expect(new Set(different.map(hash)).size).toBe(different.length);
});

test('a text is marked with each set of which it has a word', () => {
  const read = reader([
    ['delve', 'crucial'],
    ['crucial', 'naïve'],
  ]);
  const marks = ['Delve!', 'NAÏVE', 'crucial', 'delves'].map((text) => read(text).summary[MARKERS]);
  expect(marks).toEqual([1, 2, 3, 0]);
});

test('after a restart, words seen before are new again', () => {
  const scanner = new Scanner();
  const read = (text) => {
    scanner.scan(text, new Int32Array(SUMMARY_SIZE), 0);
    const { tokens, newWords } = scanner.take();
    return [new TextDecoder().decode(newWords), ...tokens];
  };
  read('one two three');
  scanner.restart();
  expect(read('three one three')).toEqual(['three one ', 1, 3, 0]);
});

test('the kernel finds exactly the clues that a text includes, and then scans that text', () => {
  const piece = fc.constantFrom(...'aAb .©ⓒ\\', 'Copy', 'ithdraw');
  const textOf = (minLength, maxLength) =>
    fc.array(piece, { minLength, maxLength }).map((pieces) => pieces.join(''));
  const lists = fc.array(fc.array(textOf(1, 4), { maxLength: 4 }), { maxLength: 6 });
  fc.assert(
    fc.property(lists, fc.array(textOf(0, 40), { maxLength: 8 }), (clueLists, texts) => {
      const scanner = new Scanner();
      const summary = new Int32Array(SUMMARY_SIZE);
      // The second round searches each text after the scan has lower-cased its bytes.
      for (const text of texts.flatMap((text) => [text, text])) {
        for (const clues of clueLists) {
          expect(scanner.hasClue(text, clues)).toBe(includesClue(text, clues));
          expect(matchesClue(text, clues)).toBe(includesClue(text, clues));
        }
        scanner.scan(text, summary, 0);
        expect(summary[TOKENS]).toBe(tokenize(text).length);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
