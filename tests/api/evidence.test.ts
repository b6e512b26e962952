// Every record here is made up.
import { expect, test } from 'vitest';
import { count, evidence } from '../../src/index.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';

const ORNATE =
  'This study delves into the intricate interplay, highlighting crucial insights and underscoring its pivotal role. Additionally, these findings offer a comprehensive framework, enhancing robust strategies across diverse settings. '
    .repeat(3)
    .trim();
const records = [
  ...madeUpCorpus({ perMonth: 15, share: () => 0 }),
  { abstract: ORNATE, date: '2025-03-09', title: 'Ornate' },
].map((record, i) => ({ ...record, id: `W${i}`, funder: i % 2 ? 'Trust' : 'Council' }));
const fileOf = (some) => new File([asJsonLines(some)], 'made-up.jsonl');
const rowsOf = ({ scores: { columns, rows } }) =>
  rows.map((row) => Object.fromEntries(columns.map(({ label }, c) => [label, row[c]])));

const files = fileOf(records);
const all = await evidence({ files, covariates: ['funder'] });

test('scores every abstract, with its id and columns, on the scale of the baseline', () => {
  const rows = rowsOf(all);
  expect(rows.map(({ id, funder }) => ({ id, funder }))).toEqual(
    records.map(({ id, funder }) => ({ id, funder })),
  );
  const early = rows.filter(({ period }) => period >= '2015' && period < '2022');
  const mean = (value) => early.reduce((sum, row) => sum + value(row), 0) / early.length;
  expect(mean(({ score }) => score)).toBeCloseTo(0, 1);
  // The scale is drawn a little towards the reference's.
  expect(mean(({ score }) => score ** 2)).toBeCloseTo(1, 1);
  expect(mean((row) => row.share_below)).toBeCloseTo(0.5, 2);
});

test('the examples are the extremes, and name their telling words', () => {
  const later = rowsOf(all).filter(({ period }) => period >= '2022');
  expect(all.lowest[0].score).toBe(Math.min(...later.map(({ score }) => score)));
  expect(all.highest[0]).toMatchObject({ title: 'Ornate', text: ORNATE, shareBelow: 1 });
  expect(all.highest[0].raising).toContain('highlighting');
  expect(all.highestInBaseline[0].period < '2022').toBe(true);
});

test('some of the files of a saved corpus get the same scores, and strangers none', async () => {
  const corpus = new File([(await count({ files, covariates: ['funder'] })).bytes], 'saved');
  const stranger = { abstract: 'We counted the owls in the barn.', date: '2024' };
  const some = await evidence({ corpus, files: fileOf([stranger, ...records.slice(-20)]) });
  expect(rowsOf(some)).toEqual(rowsOf(all).slice(-20));
  await expect(evidence({ corpus, files: fileOf([stranger]) })).rejects.toThrow(/none of the/);
});

test('without early years the abstracts are ranked among themselves', async () => {
  const result = await evidence({ files: fileOf(records.slice(-300)) });
  expect(result).toMatchObject({ baseline: null, highestInBaseline: [] });
  expect(result.highest[0].title).toBe('Ornate');
});

test('only the abstracts within the limits of the settings are scored', async () => {
  const settings = { years: '2018:2024', keep: { funder: ['Trust'] } };
  const result = await evidence({ files, covariates: ['funder'], settings });
  const rows = rowsOf(result);
  expect(rows).toHaveLength(result.abstracts);
  expect(new Set(rows.map(({ funder }) => funder))).toEqual(new Set(['Trust']));
  expect(rows.every(({ period }) => period >= '2018' && period < '2025')).toBe(true);
});
