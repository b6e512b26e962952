import { statSync } from 'node:fs';
import { DEFAULT_PROFILES } from '../../src/estimate/defaults.ts';
import { packagePath } from '../../src/platform/node/platform.ts';
import type { Check } from '../validation/check.ts';
import { realAbstracts, writeJsonLines } from './abstracts.ts';
import { dropFiles } from './dropping.ts';
import { runPython } from './python.ts';

interface Run {
  seconds: number;
  documents: number;
}

/** A JSON Lines file of real abstracts, by the clock, with cleaning on. */
export const dropToChart: Check = {
  name: 'drop-to-chart',
  needsData: true,
  async run(workspace) {
    const path = writeJsonLines(
      workspace.temporary('abstracts.jsonl'),
      await realAbstracts(workspace),
    );
    const [ours] = await dropFiles([path]);
    const python = runPython<Run>('import_file.py', {
      path,
      out: workspace.temporary('python'),
      profileFile: packagePath('public/data/profiles.parquet'),
      profiles: DEFAULT_PROFILES,
    });
    const countOnly = runPython<Run>('count_file.py', { path });

    return [
      {
        label: `${python.documents} distinct abstracts`,
        value: statSync(path).size / 1e6,
        unit: 'MB',
      },
      { label: 'Chromium, to the report', value: ours.countSeconds, unit: 's' },
      { label: 'Chromium, to the chart', value: ours.seconds, unit: 's' },
      { label: 'Python, the same job', value: python.seconds, unit: 's' },
      { label: 'times faster', value: python.seconds / ours.seconds, atLeast: 3.5 },
      { label: 'Python, counting only', value: countOnly.seconds, unit: 's' },
      { label: 'times faster than counting only', value: countOnly.seconds / ours.seconds },
    ];
  },
};
