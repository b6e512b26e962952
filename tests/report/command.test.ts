import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { studyCommand } from '../../src/report/command.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';

/** The arguments that a real shell makes of a command. */
const argumentsOf = (line) =>
  execFileSync('sh', ['-c', `etascope() { printf '%s\\0' "$@"; }; ${line}`], { encoding: 'utf8' })
    .split('\0')
    .slice(0, -1);
const reproducingCommand = (settings, inputs) =>
  studyCommand({ members: [{ settings }] }, '', inputs);
const valueOf = (flag, given) => given[given.indexOf(flag) + 1];

test.skipIf(process.platform === 'win32')('a shell passes odd names on as they are', () => {
  const odd = `It's "$HOME" \`echo x\` \\ * ; é`;
  const settings = resolveSettings({ groups: [odd], profiles: [`${odd}, a/short`] });
  const given = argumentsOf(
    reproducingCommand(settings, { corpus: odd, profileFiles: ['my profile.parquet'] }).line,
  );

  expect(given.slice(0, 2)).toEqual(['estimate', odd]);
  expect(given).toContain('my profile.parquet');
  expect(given).not.toContain('--only');
  expect(JSON.parse(valueOf('--settings', given))).toEqual({
    groups: [odd],
    profiles: settings.profiles,
  });
});

test('a long word list goes in a file that the command names', () => {
  const list = Array.from(
    { length: 2000 },
    (_, i) => `${'a'.repeat(i % 50)}b${'c'.repeat(i / 50)}`,
  );
  const settings = resolveSettings({ words: 'list', list });
  const { line, settingsFile } = reproducingCommand(settings, { corpus: 'a', profileFiles: [] });
  expect(line).toContain(`--settings ${settingsFile.name}`);
  expect(JSON.parse(settingsFile.content)).toEqual({ words: 'list', list: settings.list });
});
