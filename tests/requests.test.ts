import { setTimeout as delay } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Problem } from '../src/problem.ts';
import { Failure, inPool, Pace } from '../src/requests.ts';

const options = { firstWait: 1, onWait: () => {} };
const failing = (attempts, wait?) =>
  vi.fn(() => Promise.reject(new Failure('Busy', new Problem('Try later.'), attempts, wait)));

test('requests leave in their order, and no closer than the spacing', async () => {
  const pace = new Pace(30);
  const order = [];
  const start = Date.now();
  const send = (i) =>
    pace.retry(async () => order.push([i, Date.now() - start >= 30 * i]), options);
  await Promise.all([0, 1, 2, 3].map(send));
  expect(order).toEqual([0, 1, 2, 3].map((i) => [i, true]));
});

test('waits double until the attempts are used up', async () => {
  const onWait = vi.fn();
  await expect(new Pace().retry(failing(4), { firstWait: 2, onWait })).rejects.toThrow(
    'Try later.',
  );
  expect(onWait.mock.calls).toEqual([2, 4, 8].map((wait) => ['Busy', wait]));
});

test('a stop ends a long wait with its own reason', async () => {
  const stop = new AbortController();
  const attempt = failing(2, 3_600_000);
  const onWait = () => setTimeout(() => stop.abort('Cancelled'), 5);
  const sent = new Pace().retry(attempt, { ...options, stop: stop.signal, onWait });
  await expect(sent).rejects.toBe('Cancelled');
  expect(attempt).toHaveBeenCalledOnce();
});

test('after an error, a pool finishes what it has begun and begins no more', async () => {
  const finished = [];
  const work = async (item) => {
    await delay(item === 1 ? 0 : 20);
    if (item === 1) throw new Error('Broken');
    finished.push(item);
  };
  await expect(inPool([0, 1, 2, 3, 4], { concurrency: 3 }, work)).rejects.toThrow('Broken');
  expect(finished).toEqual([0, 2]);
});
