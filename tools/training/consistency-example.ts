import { EXAMPLE_PAPER, type ScoredExample } from '../../src/documents/consistency/example.ts';
import type { Embed } from '../../src/documents/consistency/passage.ts';
import { scoreConsistency } from '../../src/engine/consistency/score.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';

/** Scores the made-up paper as the page would, with the default encoder and the bundled weights. */
export async function scoreExample(embed?: Embed): Promise<ScoredExample> {
  const { papers, encoder, origins } = await scoreConsistency(
    { files: [{ pasted: EXAMPLE_PAPER }] },
    { platform: nodePlatform(), embed },
  );
  return { papers, encoder, origins: [...origins.of] };
}
