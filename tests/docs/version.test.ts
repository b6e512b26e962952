import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the citation file and the changelog name the version that reports cite', () => {
  const read = (path) => readFileSync(path, 'utf8');
  const { version } = JSON.parse(read('package.json'));
  expect(read('CITATION.cff')).toContain(`\nversion: ${version}\n`);
  expect(read('CHANGELOG.md')).toContain(`\n## ${version}\n`);
});
