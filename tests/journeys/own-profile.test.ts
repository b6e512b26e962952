import { expect } from 'vitest';
import { madeUpPairs } from '../made-up.ts';
import { button, follow, jsonLines } from '../browser/actions.ts';
import { headline, test } from '../browser/visit.ts';

test('uploaded pairs become a profile that the estimate uses, also after a reload', async ({
  visit,
}) => {
  const page = await visit('#view=models&section=own');
  const wide = madeUpPairs({ size: 100 }).map(({ human, machine }) => ({
    human,
    'Wide model/brief': machine,
  }));
  const upload = (name, rows) =>
    page.getByLabel('Choose a file of pairs').setInputFiles(jsonLines(name, rows));
  await upload('wide.jsonl', wide);
  await page.getByText('100 pairs of Wide model/brief').waitFor();
  await button(page, 'Make the profile').click();
  await page.getByRole('link', { name: 'Use in the estimate' }).waitFor();

  const [{ human, machine }] = madeUpPairs({ size: 1 });
  await upload('one.jsonl', [{ before: human, llm: 'GPT-5', after: machine }]);
  await page.getByText('has no column human').waitFor();
  await page.getByLabel('Original column').selectOption('before');
  await page.getByText('1 pair of GPT-5/default').waitFor();
  await page.getByLabel("Model's name").fill('Wide model');
  await page.getByLabel("Prompt's name").fill('brief');
  await page.getByText('Wide model/brief has only 1 pair').waitFor();
  await button(page, 'Make the profile').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await button(page, 'Make the profile').click();
  await button(page, 'Keep both').click();
  const saved = page.getByRole('region', { name: 'Saved profiles' });
  await saved.getByText('Wide model/brief 2 (1 abstract)').waitFor();

  await upload('wide.jsonl', wide.slice(10));
  await button(page, 'Make the profile').click();
  await button(page, 'Replace').click();
  await saved.getByText('Wide model/brief (90 abstracts)').waitFor();
  expect(await saved.innerText()).not.toContain('100 abstracts');
  await button(saved, 'Delete').first().click();
  await button(saved, 'Delete for good').click();
  await saved.getByText('brief 2').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Use in the estimate' }).click();
  await page.reload();
  await headline(page);

  await expect
    .poll(() => page.locator('figure', { hasText: 'Which models?' }).textContent())
    .toContain('Wide model');
  await page.getByText('7 of 24').waitFor();

  await follow(page, 'Models');
  await page.getByRole('link', { name: 'Your own profile' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect.poll(() => page.url()).not.toContain('Wide');
});

test('a replaced profile is listed once, and a deleted one comes back without the question', async ({
  visit,
}) => {
  const page = await visit('#view=models&section=own');
  const saved = page.getByRole('region', { name: 'Saved profiles' });
  const pairsOf = (models) =>
    madeUpPairs({ size: models.length }).map(({ human, machine }, at) => ({
      human,
      machine,
      model: models[at],
    }));
  async function make(...models) {
    await page
      .getByLabel('Choose a file of pairs')
      .setInputFiles(jsonLines('pairs.jsonl', pairsOf(models)));
    await button(page, 'Make the profile').click();
  }

  await make('Alpha', 'ALPHA');
  await saved.getByText('Alpha/default (2 abstracts)').waitFor();
  await button(saved, 'Delete').click();
  await button(saved, 'Delete for good').click();
  await saved.waitFor({ state: 'detached' });
  await make('Alpha', 'ALPHA');
  await button(saved, 'Download').waitFor();

  await make('Alpha', 'Beta');
  await button(page, 'Replace').click();
  await saved.getByText('Beta/default').waitFor();
  await make('alpha', 'alpha', 'alpha');
  await button(page, 'Replace').click();
  await saved.getByText('Alpha/default (3 abstracts)').waitFor();
  expect((await saved.innerText()).match(/alpha/gi)).toHaveLength(1);
});
