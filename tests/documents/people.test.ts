import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocuments } from '../../src/corpus/read/batches.ts';
import { findAuthor, mentionsOf, rosterOf } from '../../src/documents/author/authors.ts';
import { mostByChance } from '../../src/documents/author/chance.ts';
import { EXAMPLE } from '../../src/documents/author/example.ts';
import { identify } from '../../src/documents/author/people.ts';

// Every name and id here is made up.
const [ONE, TWO] = ['0000-0001-0000-0011', '0000-0002-0000-002X'];
const count = (mentions, apart) => new Set(mentions.map(identify(mentions, apart))).size;

const person = fc.record({
  first: fc.constantFrom('H', 'Hai', 'He', 'Han', 'Hana', 'Hai-Yan', 'V', 'Vera'),
  middle: fc.constantFrom('', '', 'V', 'Vera', 'Y', 'K'),
  style: fc.constantFrom('plain', 'inverted', 'capitals'),
  ids: fc.subarray(['ORCID 1', 'ORCID 2', 'id 1'], { maxLength: 1 }),
});

function mentionOf({ first, middle, style, ids }) {
  const given = [first, middle]
    .flatMap((part) => (part.length === 1 ? `${part}.` : part || []))
    .join(' ');
  const spelling = style === 'plain' ? `${given} Author` : `Author, ${given}`;
  return { spelling: style === 'capitals' ? spelling.toUpperCase() : spelling, ids, first };
}

test('nobody has two first names or two ORCIDs, whatever the spellings and their order', () => {
  const property = fc.property(fc.array(person, { maxLength: 14, size: 'max' }), (people) => {
    const mentions = people.map(mentionOf);
    const personOf = identify(mentions);
    for (const name of new Set(mentions.map(personOf))) {
      const own = mentions.filter((one) => personOf(one) === name);
      const firsts = own.map(({ first }) => first).filter(({ length }) => length > 1);
      const orcids = own.flatMap(({ ids }) => ids).filter((id) => id.startsWith('ORCID'));
      expect(new Set(firsts).size).toBeLessThan(2);
      expect(new Set(orcids).size).toBeLessThan(2);
    }
  });
  fc.assert(property, { seed: 23, numRuns: 1000 });
});

test('an id parts namesakes and joins a changed name, but not two first names', () => {
  const as = (spelling, ...ids) => ({ spelling, ids });
  expect(count([as('Hai Author', 'id 1'), as('Hai Author', 'id 2'), as('Hai Author')])).toBe(3);
  expect(count([as('Hai Author', 'id 1'), as('Hai Author')])).toBe(1);
  expect(count([as('Hai Author', 'id 1'), as('Hai Writer', 'id 1')])).toBe(1);
  expect(count([as('Hai Author', 'id 1'), as('He Author'), as('H. Author', 'id 1')])).toBe(2);
  expect(count([as('Hai Author', 'id 1'), as('He Author', 'id 1')])).toBe(2);
  expect(count([as('Hai K. Author'), as('Hai Author', 'id 1'), as('Hai Author', 'id 2')])).toBe(3);
});

test('a spelling can be split off, and namesakes are offered by their ids', () => {
  const papers = ['Hai Author', 'H. Author', 'Vera Writer', 'Vera Writer'].map((name, at) => ({
    ...EXAMPLE[at],
    authors: [name],
    authorIds: at > 1 ? [{ name, ids: [`id ${at}`] }] : [],
  }));
  const roster = rosterOf(papers);
  expect(findAuthor(roster, 'author, hai').works).toHaveLength(2);
  expect(() => findAuthor(roster, 'Han Author')).toThrow('No single author');
  expect(() => findAuthor(roster, 'Vera Writer')).toThrow('“Vera Writer (id 2)”');
  expect(findAuthor(roster, 'Vera Writer (id 3)').works).toHaveLength(1);
  expect(findAuthor(rosterOf(papers, 'abstract', ['H. Author']), 'Hai Author').works).toHaveLength(
    1,
  );
});

const TEXT = EXAMPLE[0].abstract;
test.each([
  [
    'scopus.csv',
    `Title,Year,Abstract,Authors,Author(s) ID\nT,2020,"${TEXT}","Author H., Writer V.",11111;22222;`,
    [['id 11111'], ['id 22222']],
  ],
  [
    'short-list.csv',
    `Title,Year,Abstract,Authors,ORCID\nT,2020,"${TEXT}",Author H.; Writer V.,${ONE}`,
    [undefined, undefined],
  ],
  [
    'brackets.csv',
    `Title,Year,Abstract,Authors\nT,2020,"${TEXT}","Author, Hai (11111); Writer, Vera"`,
    [['id 11111'], undefined],
  ],
  [
    'wos.txt',
    `FN Web of Science\nVR 1.0\nPT J\nAF Author, H\n   Writer, V\nTI T\nAB ${TEXT}\nOI Writer,\n   Vera/${TWO}; Other, Al/${ONE}\nPY 2020\nER\n`,
    [undefined, [`ORCID ${TWO}`]],
  ],
  [
    'pubmed.txt',
    `PMID- 1\nDP  - 2020\nTI  - T\nAB  - ${TEXT}\nFAU - Author, Hai\nAU  - Author H\nFAU - Writer, Vera\nAU  - Writer V\nAUID- ORCID: ${TWO}\nSO  - J\n`,
    [undefined, [`ORCID ${TWO}`]],
  ],
  [
    'pubmed.xml',
    `<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article><Abstract><AbstractText>${TEXT}</AbstractText></Abstract><AuthorList><Author><LastName>Author</LastName><ForeName>Hai</ForeName><Identifier Source="ORCID">https://orcid.org/${ONE}</Identifier></Author></AuthorList><ArticleDate><Year>2020</Year></ArticleDate></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>`,
    [[`ORCID ${ONE}`]],
  ],
  [
    'records.jsonl',
    JSON.stringify({
      title: 'T',
      year: 2020,
      abstract: TEXT,
      authors: [
        { name: 'Hai Author', ORCID: `http://orcid.org/${ONE}` },
        { name: 'Vera Writer', authorId: '7' },
      ],
    }),
    [[`ORCID ${ONE}`], ['id 7']],
  ],
])('the ids of %s go to their owners', async (name, text, expected) => {
  const found = [];
  for await (const one of readDocuments(new File([text], name))) found.push(...mentionsOf(one));
  expect(found.map(({ ids }) => ids)).toEqual(expected);
});

test('the limit of chance is binomial for lone papers, and higher for papers of one author', () => {
  // The 97.5% quantiles of the binomial (100, 0.1), and of the uniform beta-binomial (100, 1, 1).
  expect(mostByChance(Array(100).fill(1), { high: 0.1 }, 0.2)).toBe(16);
  expect(mostByChance([100], { high: 0.5 }, 1 / 3)).toBe(98);
  expect(mostByChance(Array(20_000).fill(1), { high: 0.1 }, 0.2)).toBeCloseTo(2084, -1);
});
