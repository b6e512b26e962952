import { expect, test } from 'vitest';
import { runStudy } from '../../src/engine/study.ts';
import { slideOf } from '../../src/report/figures/slide.ts';
import { designOf, library } from '../estimate/study/made-up-study.ts';

/** A made-up fetch of a field's sample. */
const fetches = JSON.stringify({
  ...{ service: 'openalex', purpose: 'new corpus', perYear: 200, seed: 1, strata: [] },
  ...{ from: '2015-01-01', until: '2025-12-31', date: '2026-01-01', received: 1 },
  targets: [{ kind: 'field', id: 'made-up', name: 'Made-up field' }],
});

test('a slide asks whether style is rising only of a journal against its field', async () => {
  const study = await runStudy(library, await designOf());
  const groups = study.groups.map((one) => ({
    ...one,
    provenance: { ...one.provenance, fetches },
  }));
  expect(slideOf({ ...study, groups, against: 'field' }).subtitle).toMatch(/^Is it rising in /);
  expect(slideOf({ ...study, groups }).subtitle).not.toContain('rising');
});
