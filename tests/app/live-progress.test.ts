import { expect, test } from 'vitest';
import { describeLiveProgress } from '../../src/app/layout/live-progress.ts';

const requests = (done) => ({ label: 'Asking', done, total: 100, unit: 'requests' });

test.each([
  [90, 18, 1, '90 of 100 requests, about 2 s left'],
  [90, 18, 6, '90 of 100 requests, no progress for 6 s'],
  [90, 18, 360, '90 of 100 requests, no progress for 6 min'],
  [10, 200, 20, '10 of 100 requests, about 30 min left'],
  [10, 200, 45, '10 of 100 requests, no progress for 45 s'],
  [0, 0, 45, '0 of 100 requests, no progress for 45 s'],
])('%i done in %i s, and then a pause of %i s', (done, worked, idle, text) => {
  expect(describeLiveProgress(requests(done), worked, idle)).toBe(text);
});
