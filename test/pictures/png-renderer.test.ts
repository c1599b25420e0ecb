import { afterEach, describe, expect, test, vi } from 'vitest';
import { PngRenderer } from '../../src/pictures/png-renderer.ts';
import { readPng } from './read-png.ts';

const renderers: PngRenderer[] = [];

function openRenderer(options = {}) {
  const renderer = new PngRenderer(options);
  renderers.push(renderer);
  return renderer;
}

const withFakeWorker = (options = {}) =>
  openRenderer({ worker: new URL('./fake-worker.js', import.meta.url), ...options });
const threadOf = async (png) => (await png)[0];
const jobOf = async (png) => (await png)[1];

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await Promise.all(renderers.splice(0).map((renderer) => renderer.close()));
});

describe('with the real renderer', () => {
  const flag = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20">
    <rect width="30" height="20" fill="#c0281c"/><rect x="10" width="20" height="10" fill="#c42a1e"/></svg>`;

  test('inks come out exactly, however alike, and broken SVG costs only its own picture', async () => {
    const renderer = openRenderer();
    const broken = renderer.png('<svg');
    const whole = renderer.png(flag);
    await expect(broken).rejects.toThrow(/SVG/);
    const { width, height, colourAt } = readPng(await whole);
    expect([width, height]).toEqual([30, 20]);
    expect([colourAt(9, 0), colourAt(10, 0), colourAt(29, 9), colourAt(29, 19)]).toEqual([
      '#c0281c',
      '#c42a1e',
      '#c42a1e',
      '#c0281c',
    ]);
  });
});

describe('the cache', () => {
  test('renders a picture once, whether it is asked for together or later', async () => {
    const renderer = withFakeWorker();
    expect(await Promise.all(['a', 'a', 'b'].map((svg) => jobOf(renderer.png(svg))))).toEqual([1, 1, 2]);
    expect(await jobOf(renderer.png('a'))).toBe(1);
  });

  test('forgets the least recently used picture when it is full', async () => {
    const renderer = withFakeWorker({ cacheBytes: 4 });
    const jobs = [];
    for (const svg of 'abacab') jobs.push(await jobOf(renderer.png(svg)));
    expect(jobs).toEqual([1, 2, 1, 3, 1, 4]);
  });

  test('gives a picture that it had no room to keep', async () => {
    const renderer = withFakeWorker({ cacheBytes: 1 });
    expect(await Promise.all([...'abc'].map((svg) => jobOf(renderer.png(svg))))).toEqual([1, 2, 3]);
  });
});

describe('a failure', () => {
  test.each([
    ['throw', 'Out of ink'],
    ['exit', 'exited with code: 3'],
  ])('by %s rejects one picture, and the next in the queue is rendered', async (order, message) => {
    const renderer = withFakeWorker();
    const [failed, next] = [renderer.png(order), renderer.png('a')];
    await expect(failed).rejects.toThrow(message);
    expect(await jobOf(next)).toBe(1);
  });

  test('by hanging is given up on', async () => {
    const timeout = vi.spyOn(AbortSignal, 'timeout');
    const renderer = withFakeWorker();
    const first = await threadOf(renderer.png('a'));
    timeout.mockImplementationOnce(() => AbortSignal.timeout(1));
    const [hung, next] = [renderer.png('hang'), renderer.png('b')];
    await expect(hung).rejects.toMatchObject({ cause: { name: 'TimeoutError' } });
    expect(timeout.mock.calls[1]).toEqual([20_000]);
    expect(await threadOf(next)).not.toBe(first);
  });

  test('to find the worker is a rejection, each time', async () => {
    const renderer = openRenderer({ worker: new URL('./absent.js', import.meta.url) });
    await expect(renderer.png('a')).rejects.toThrow('absent.js');
    await expect(renderer.png('a')).rejects.toThrow('absent.js');
  });
});

test('a full queue refuses new pictures until it has room', async () => {
  const renderer = withFakeWorker({ queueLength: 2 });
  const queued = [renderer.png('a'), renderer.png('b'), renderer.png('a')];
  await expect(renderer.png('c')).rejects.toThrow('busy');
  await Promise.all(queued);
  expect(await jobOf(renderer.png('c'))).toBe(3);
});

test('the worker is kept while there is work, and ended when idle', async () => {
  vi.useFakeTimers();
  const renderer = withFakeWorker({ idleMs: 1000 });
  const first = await threadOf(renderer.png('a'));
  for (const svg of 'bc') {
    await vi.advanceTimersByTimeAsync(999);
    expect(await threadOf(renderer.png(svg))).toBe(first);
  }
  await vi.advanceTimersByTimeAsync(1000);
  expect(await threadOf(renderer.png('d'))).not.toBe(first);
});

test('closing rejects what is unfinished, and all that follows', async () => {
  const renderer = withFakeWorker();
  await renderer.png('a');
  const unfinished = Promise.allSettled([renderer.png('hang'), renderer.png('b')]);
  await new Promise(setImmediate);
  await renderer.close();
  expect((await unfinished).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await expect(renderer.png('a')).rejects.toThrow('closed');
});
