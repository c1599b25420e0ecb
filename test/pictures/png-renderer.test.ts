import { afterEach, describe, expect, test, vi } from 'vitest';
import { PngRenderer } from '../../src/pictures/png-renderer.ts';
import { readPng } from './png.ts';

const painters: PngRenderer[] = [];

function hire(options = {}) {
  const painter = new PngRenderer(options);
  painters.push(painter);
  return painter;
}

const moody = (options = {}) => hire({ worker: new URL('./fake-worker.js', import.meta.url), ...options });
const threadOf = async (png) => (await png)[0];
const jobOf = async (png) => (await png)[1];

afterEach(async () => {
  vi.useRealTimers();
  await Promise.all(painters.splice(0).map((painter) => painter.close()));
});

describe('with the real renderer', () => {
  const flag = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20">
    <rect width="30" height="20" fill="#c0281c"/><rect x="10" width="20" height="10" fill="#c42a1e"/></svg>`;

  test('inks come out exactly, however alike, and broken SVG costs only its own picture', async () => {
    const painter = hire();
    const broken = painter.png('<svg');
    const whole = painter.png(flag);
    await expect(broken).rejects.toThrow(/SVG/);
    const { width, height, colourAt } = readPng(await whole);
    expect([width, height]).toEqual([30, 20]);
    expect([colourAt(9, 0), colourAt(10, 0), colourAt(29, 9), colourAt(29, 19)]).toEqual([
      '#c0281c',
      '#c42a1e',
      '#c42a1e',
      '#c0281c',
    ]);

    const embedded = await fetch(await painter.dataUrl(flag));
    expect(embedded.headers.get('content-type')).toBe('image/png');
    expect(new Uint8Array(await embedded.arrayBuffer())).toEqual(await whole);
  });
});

describe('the cache', () => {
  test('paints a picture once, whether it is asked for together or later', async () => {
    const painter = moody();
    expect(await Promise.all(['a', 'a', 'b'].map((svg) => jobOf(painter.png(svg))))).toEqual([1, 1, 2]);
    expect(await jobOf(painter.png('a'))).toBe(1);
  });

  test('forgets the least recently used picture when it is full', async () => {
    const painter = moody({ cacheBytes: 4 });
    const jobs = [];
    for (const svg of 'abacab') jobs.push(await jobOf(painter.png(svg)));
    expect(jobs).toEqual([1, 2, 1, 3, 1, 4]);
  });
});

describe('a failure', () => {
  test.each([
    ['throw', 'Out of ink'],
    ['exit', 'ended with code 3'],
  ])('by %s rejects one picture, and the next in the queue is painted', async (order, message) => {
    const painter = moody();
    const [failed, next] = [painter.png(order), painter.png('a')];
    await expect(failed).rejects.toThrow(message);
    expect(await jobOf(next)).toBe(1);
  });

  test('by hanging is given up on', async () => {
    vi.useFakeTimers();
    const painter = moody({ patienceMs: 500 });
    const first = await threadOf(painter.png('a'));
    const hung = expect(painter.png('hang')).rejects.toThrow('more than 500 ms');
    await vi.advanceTimersByTimeAsync(500);
    await hung;
    expect(await threadOf(painter.png('b'))).not.toBe(first);
  });

  test('to find the worker is a rejection, each time', async () => {
    const painter = hire({ worker: new URL('./absent.js', import.meta.url) });
    await expect(painter.png('a')).rejects.toThrow('absent.js');
    await expect(painter.png('a')).rejects.toThrow('absent.js');
  });
});

test('a full queue refuses new pictures until it has room', async () => {
  const painter = moody({ queueLength: 2 });
  const queued = [painter.png('a'), painter.png('b'), painter.png('a')];
  await expect(painter.png('c')).rejects.toThrow('busy');
  await Promise.all(queued);
  expect(await jobOf(painter.png('c'))).toBe(3);
});

test('the worker is kept while there is work, and ended when idle', async () => {
  vi.useFakeTimers();
  const painter = moody({ idleMs: 1000 });
  const first = await threadOf(painter.png('a'));
  for (const svg of 'bc') {
    await vi.advanceTimersByTimeAsync(999);
    expect(await threadOf(painter.png(svg))).toBe(first);
  }
  await vi.advanceTimersByTimeAsync(1000);
  expect(await threadOf(painter.png('d'))).not.toBe(first);
});

test('closing rejects what is unfinished, and all that follows', async () => {
  const painter = moody();
  await painter.png('a');
  const unfinished = Promise.allSettled([painter.png('hang'), painter.png('b')]);
  await new Promise(setImmediate);
  await painter.close();
  expect((await unfinished).map(({ reason }) => reason.message)).toEqual(Array(2).fill('The painter is closed'));
  await expect(painter.png('a')).rejects.toThrow('closed');
});
