import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const linter = new ESLint();

test.each([
  ['src/math/vectors.ts', "export { count } from '../api/count.ts';", 'no-restricted-imports'],
  ['src/math/vectors.ts', "await import('../api/count.ts');", 'no-restricted-syntax'],
  ['src/engine/pairs.ts', "export { count } from '../api/count.ts';", 'no-restricted-imports'],
  ['src/api/count.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['src/engine/library.ts', "export type * from './estimates.ts';", 'etascope/no-import-cycles'],
])('the linter refuses in %s: %s', async (filePath, code, rule) => {
  const [{ messages }] = await linter.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
