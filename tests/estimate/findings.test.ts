import { expect, test } from 'vitest';
import { rangeFinding } from '../../src/report/wording/findings.ts';

const agreeingOn = (share) =>
  rangeFinding(
    {
      headline: { low: share, high: share },
      choices: ['a', 'b'],
      readings: [share, share],
    },
    { rangeOnly: false },
  );

test('choices that agree only because they are at the bound do not reassure', () => {
  expect(agreeingOn(0.4)).toMatchObject({ answer: '40% every time', caution: false });
  expect(agreeingOn(1)).toMatchObject({
    detail: expect.stringContaining('says little'),
    caution: true,
  });
});
