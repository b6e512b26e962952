import { detectorResources } from '../../src/engine/detector-resources.ts';
import { lawScore, type LawSteps } from '../../src/documents/author/law.ts';
import { loadAuthorWeights } from '../../src/documents/author/weights.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import type { Workspace } from './workspace.ts';

export interface AuthorCase {
  author: string;
  history: string[];
  human: string;
  machine: string;
}

export const readAuthorWeights = () => loadAuthorWeights(detectorResources(nodePlatform()));

export const readCases = (workspace: Workspace) =>
  workspace.rows<AuthorCase>('author-cases.parquet');

/** The θ of highest accuracy on a grid, at k = 1, as the LAW paper chooses it. */
export function searchTheta(cases: { human: LawSteps; machine: LawSteps }[]): number {
  const grid = Array.from({ length: 201 }, (_, step) => (100 - step) / 100);
  const right = grid.map(
    (theta) =>
      cases.filter(({ machine }) => lawScore(machine, 1) > theta).length -
      cases.filter(({ human }) => lawScore(human, 1) > theta).length,
  );
  return grid[right.indexOf(Math.max(...right))];
}
