import { readdir } from 'node:fs/promises';
import { readDocuments } from '../../src/corpus/read/batches.ts';
import { mentionsOf } from '../../src/documents/author/authors.ts';
import { parseName } from '../../src/documents/author/names.ts';
import { identify, type Mention } from '../../src/documents/author/people.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { Problem } from '../../src/problem.ts';
import type { Check, Figure } from './check.ts';

/** An export without abstracts is refused, and so has no authors. */
async function mentionsIn(path: string): Promise<Mention[]> {
  const mentions: Mention[] = [];
  try {
    for await (const one of readDocuments(await nodePlatform().open(path)))
      mentions.push(...mentionsOf(one));
  } catch (error) {
    if (!(error instanceof Problem && /no abstracts/.test(error.message))) throw error;
  }
  return mentions;
}

/** "Xiao Ming", "Xiao-Ming" and "Xiaoming" are one first name. */
function holdsTwoFirstNames(spellings: string[]): boolean {
  const full = spellings
    .map((one) => parseName(one).given)
    .filter(([first = '']) => first.length > 1);
  return full.some((a) => full.some((b) => a[0] !== b[0] && a.join('') !== b.join('')));
}

function clustersOf(mentions: Mention[]): string[][] {
  const personOf = identify(mentions);
  const clusters = new Map<string, Set<string>>();
  for (const one of mentions) {
    const name = personOf(one);
    clusters.set(name, (clusters.get(name) ?? new Set<string>()).add(one.spelling));
  }
  return [...clusters.values()].map((spellings) => [...spellings]);
}

/** No author of a corpus or a real export has two first names. */
export const authorNames: Check = {
  name: 'author-names',
  needsData: true,
  async run(workspace) {
    const exports = (await readdir(workspace.data('exports')))
      .filter((name) => name !== 'expected.tsv')
      .map((name) => `exports/${name}`);
    const sets = [...(await workspace.list('corpora')).map((path) => [path]), exports];
    const figures: Figure[] = [];
    for (const paths of sets) {
      const files: Mention[][] = [];
      for (const path of paths) files.push(await mentionsIn(workspace.data(path)));
      const clusters = files.flatMap(clustersOf);
      figures.push(
        {
          label: `${paths.length > 1 ? 'real exports' : paths[0]}: authors`,
          value: clusters.length,
          atLeast: 1,
        },
        {
          label: '  with several spellings',
          value: clusters.filter(({ length }) => length > 1).length,
        },
        {
          label: '  with two first names',
          value: clusters.filter(holdsTwoFirstNames).length,
          atMost: 0,
        },
      );
      if (paths !== exports) continue;
      const withIds = files.filter((mentions) => mentions.some(({ ids }) => ids)).length;
      figures.push({ label: '  exports with author ids', value: withIds, atLeast: 1 });
    }
    return figures;
  },
};
