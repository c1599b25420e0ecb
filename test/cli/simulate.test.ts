import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { simulate } from '../../src/cli/simulate.ts';

function printed(game, options) {
  const out = vi.spyOn(console, 'log').mockImplementation(() => {});
  const progress = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  onTestFinished(() => vi.restoreAllMocks());
  out.mockClear();
  simulate(game, options);
  return { out: out.mock.calls.join('\n'), progress: progress.mock.calls.join('') };
}

test.each(GAMES)('a seed repeats one transcript of $title', ({ id }) => {
  const { out } = printed(id, { seed: 'a' });
  expect(out).toContain('\n## ');
  expect(printed(id, { seed: 'a' }).out).toBe(out);
  expect(printed(id, { seed: 'b' }).out.replace('--seed b', '--seed a')).not.toBe(out);
});

test('many games give statistics, with their progress kept apart', () => {
  const { out, progress } = printed('stalins-story', { games: 10, players: 4, seed: 'a' });
  const endings = /Endings:([\s\S]*)Who loses:/.exec(out)[1].match(/[\d.]+(?=%)/g);
  expect(endings.reduce((total, share) => total + Number(share), 0)).toBe(100);
  expect(out).toMatch(/Games: 10\nLength in moves: median \d+[\s\S]*Player 4/);
  expect(progress).toContain('10/10');
});

test('a wrong game or size names the right ones', () => {
  expect(() => simulate('chess', {})).toThrow(/choose white-dragon, /);
  expect(() => simulate('white-dragon', { players: 2 })).toThrow(/seats 3 to 8/);
});
