import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PARAMETERS } from '../../src/estimate/methods/calibrated/parameters.ts';

test("the manual gives each of the calibrated method's parameters with its value", () => {
  const rows = readFileSync('docs/calibrated.md', 'utf8').matchAll(
    /\| `(\w+)` +\| ([\d., ]+?) +\|$/gm,
  );
  const documented = [...rows].map(([, name, values]) => [name, values.split(',').map(Number)]);
  const actual = Object.entries(PARAMETERS).map(([name, value]) => [
    name,
    (typeof value === 'number' ? [value] : Object.values(value)).map((x) =>
      Number(x.toPrecision(3)),
    ),
  ]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(actual));
});
