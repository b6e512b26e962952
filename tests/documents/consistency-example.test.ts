import { expect, test } from 'vitest';
import { ENSEMBLE_FILE } from '../../src/documents/consistency/ensemble.ts';
import { EXAMPLE_FILE, EXAMPLE_PAPER } from '../../src/documents/consistency/example.ts';
import { originsOf } from '../../src/engine/consistency/origins.ts';
import { loadFullTexts } from '../../src/engine/consistency/score.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { readBundled } from '../../tools/training/bundled-data.ts';

test('the bundled scores are of the example as it is read now, with the present encoder and detector', async () => {
  const context = { platform: nodePlatform() };
  const { papers, encoder, origins } = await readBundled(EXAMPLE_FILE);
  const [read] = (await loadFullTexts({ files: [{ pasted: EXAMPLE_PAPER }] }, context)).papers;
  expect(papers[0].abstract).toBe(read.abstract);
  expect(papers[0].paragraphs.map(({ sentences }) => sentences.join(' '))).toEqual(read.paragraphs);
  expect(encoder).toBe((await readBundled(ENSEMBLE_FILE)).encoder);
  expect(origins).toEqual([...(await originsOf(papers, context)).of]);
});
