// Writes public/data/consistency-example.json: npx tsx tools/training/score-consistency-example.ts
import { EXAMPLE_FILE } from '../../src/documents/consistency/example.ts';
import { writeBundled } from './bundled-data.ts';
import { scoreExample } from './consistency-example.ts';

await writeBundled(EXAMPLE_FILE, await scoreExample());
