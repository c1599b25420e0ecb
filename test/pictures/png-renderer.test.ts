import { afterEach, describe, expect, test } from 'vitest';
import { PngRenderer } from '../../src/pictures/png-renderer.ts';
import { readPng } from './read-png.ts';

const renderers: PngRenderer[] = [];

function openRenderer(options = {}) {
  const renderer = new PngRenderer(options);
  renderers.push(renderer);
  return renderer;
}

/** Each picture is two bytes, and begins with the count of those drawn so far. */
function withCounter(options = {}) {
  let jobs = 0;
  return openRenderer({ rasterise: async () => Uint8Array.of(++jobs, 0), ...options });
}

const jobOf = async (png) => (await png)[0];

afterEach(async () => {
  await Promise.all(renderers.splice(0).map((renderer) => renderer.close()));
});

describe('with the real renderer', () => {
  const flag = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20">
    <rect width="30" height="20" fill="#c0281c"/><rect x="10" width="20" height="10" fill="#c42a1e"/></svg>`;

  test('inks come out exactly, however alike, and broken SVG costs only its own picture', async () => {
    const renderer = openRenderer();
    const broken = renderer.png('<svg');
    const whole = renderer.png(flag);
    await expect(broken).rejects.toThrow(/unsupported image format/);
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
    const renderer = withCounter();
    expect(await Promise.all(['a', 'a', 'b'].map((svg) => jobOf(renderer.png(svg))))).toEqual([1, 1, 2]);
    expect(await jobOf(renderer.png('a'))).toBe(1);
  });

  test('forgets the least recently used picture when it is full', async () => {
    const renderer = withCounter({ cacheBytes: 4 });
    const jobs = [];
    for (const svg of 'abacab') jobs.push(await jobOf(renderer.png(svg)));
    expect(jobs).toEqual([1, 2, 1, 3, 1, 4]);
  });

  test('gives a picture that it had no room to keep', async () => {
    const renderer = withCounter({ cacheBytes: 1 });
    expect(await Promise.all([...'abc'].map((svg) => jobOf(renderer.png(svg))))).toEqual([1, 2, 3]);
  });
});

test('a full queue refuses new pictures until it has room', async () => {
  const renderer = withCounter({ queueLength: 2 });
  const queued = [renderer.png('a'), renderer.png('b'), renderer.png('a')];
  await expect(renderer.png('c')).rejects.toThrow('busy');
  await Promise.all(queued);
  expect(await jobOf(renderer.png('c'))).toBe(3);
});

test('closing finishes the picture that has been begun, and rejects all that follow', async () => {
  let finish;
  const renderer = openRenderer({ rasterise: () => new Promise((resolve) => (finish = resolve)) });
  const unfinished = Promise.allSettled([renderer.png('a'), renderer.png('b')]);
  await new Promise(setImmediate);
  const closing = renderer.close();
  finish(Uint8Array.of(1));
  await closing;
  expect((await unfinished).map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  await expect(renderer.png('a')).rejects.toThrow('closed');
});
