import { describe, expect, test, vi } from 'vitest';
import { Query, queryKey } from '../../src/app/state/query.svelte.ts';
import { Task } from '../../src/app/state/task.svelte.ts';
import { Problem } from '../../src/problem.ts';

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** Work that ends when the test says so. */
function manualWork() {
  const calls = [];
  const ask = (request, work) =>
    new Promise((resolve, reject) => calls.push({ request, ...work, resolve, reject }));
  return { calls, ask };
}

describe('a query', () => {
  function setUp({ revision, ...options } = {}) {
    const { calls, ask } = manualWork();
    let request = null;
    const query = new Query(() => queryKey(request, revision?.()), ask, options);
    const set = (next, mayStart) => ((request = next), query.update(mayStart));
    return { calls, query, set };
  }

  test('aborts what is running, skips what piled up, and answers the newest request', async () => {
    const { calls, query, set } = setUp();
    [1, 2, 3].forEach((n) => set(n));
    expect(calls[0].signal.aborted).toBe(true);
    calls[0].resolve('one');
    await settled();
    expect([query.value, query.busy]).toEqual([null, true]);

    calls[1].resolve('three');
    await settled();
    expect(calls.map(({ request }) => request)).toEqual([1, 3]);
    expect([query.current, query.answered, query.busy]).toEqual(['three', 3, false]);

    set(4);
    expect([query.current, query.value, query.answered]).toEqual([null, 'three', 3]);
  });

  test('asks again for a request that it gave up a moment ago', async () => {
    const { calls, query, set } = setUp();
    [1, 2, 1].forEach((n) => set(n));
    calls[0].reject(calls[0].signal.reason);
    await settled();
    calls[1].resolve('one');
    await settled();
    expect([query.current, query.problem]).toEqual(['one', null]);
  });

  test('shows a problem only under its own request, and retries on a new revision', async () => {
    let revision = 0;
    const { calls, query, set } = setUp({ revision: () => revision });
    set(1);
    calls[0].reject(new Problem('Too small.'));
    await settled();
    expect(query.problem).toBe('Too small.');
    revision++;
    set(1);
    expect([query.problem, calls.length]).toEqual([null, 2]);
  });

  test('in a hidden view finishes what it began, and starts nothing', async () => {
    const { calls, query, set } = setUp();
    set(1);
    set(1, false);
    calls[0].resolve('one');
    await settled();
    set(2, false);
    set(1);
    expect([query.current, calls.length]).toEqual(['one', 1]);
  });

  test('does not ask again when only the order of keys changes', () => {
    const { calls, set } = setUp();
    set({ words: 'all', minCount: 1 });
    set({ minCount: 1, words: 'all' });
    expect([calls.length, calls[0].signal.aborted]).toEqual([1, false]);
  });

  test('with a delay waits until the request is still', () => {
    vi.useFakeTimers();
    const { calls, set } = setUp({ delayMs: 100 });
    for (const n of [1, 2, 3]) {
      set(n);
      vi.advanceTimersByTime(60);
    }
    vi.advanceTimersByTime(60);
    vi.useRealTimers();
    expect(calls.map(({ request }) => request)).toEqual([3]);
  });
});

describe('a task', () => {
  test('reports progress, and Cancel acts at once and keeps the last result', async () => {
    const { calls, ask } = manualWork();
    const task = new Task();
    await task.run(async () => 'first');
    const run = task.run((work) => ask(null, work));
    calls[0].onProgress({ label: 'Counting', done: 1, total: 2 });
    expect([task.busy, task.progress.done]).toEqual([true, 1]);

    task.cancel();
    expect([task.busy, task.progress, calls[0].signal.aborted]).toEqual([false, null, true]);
    calls[0].resolve('too late');
    expect([await run, task.result, task.problem]).toEqual([null, 'first', null]);
  });

  test('that is started again ignores the end of its earlier run', async () => {
    const { calls, ask } = manualWork();
    const task = new Task();
    const runs = [1, 2].map((n) => task.run((work) => ask(n, work)));
    calls[0].reject(new Problem('Stale.'));
    await runs[0];
    expect([task.busy, task.problem]).toEqual([true, null]);
    calls[1].reject(new Problem('No text.'));
    await runs[1];
    expect([task.busy, task.problem]).toEqual([false, 'No text.']);
  });

  test('withholds a result while the inputs are not those it was made from', async () => {
    const file = new File(['text'], 'a.txt');
    let inputs = { files: [file], rate: 5 };
    const task = new Task(() => inputs);
    await task.run(async () => 'scores');

    inputs = { files: [new File(['other'], 'a.txt')], rate: 5 };
    expect([task.result, task.outdated]).toEqual([null, true]);
    inputs = { files: [file], rate: 5 };
    expect([task.result, task.outdated]).toEqual(['scores', false]);
  });
});
