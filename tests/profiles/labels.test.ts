import { expect, test } from 'vitest';
import { withOneSpelling } from '../../src/profiles/labels.ts';

test('labels that differ only in case or spacing take their first spelling', () => {
  const ids = ['My LLM/Polish', 'my  llm/polish', 'MY LLM/short', 'Other/polish'];
  const pairs = ids.map((id) => id.split('/')).map(([model, prompt]) => ({ model, prompt }));
  expect(withOneSpelling(pairs).map(({ model, prompt }) => `${model}/${prompt}`)).toEqual([
    'My LLM/Polish',
    'My LLM/Polish',
    'My LLM/short',
    'Other/polish',
  ]);
});
