import { test } from 'vitest';
import { conformance } from '../../src/engine/testing/index.ts';

/** Runs a game's conformance checks as tests. CONFORMANCE_GAMES multiplies the games played, for a longer run. */
export function testConformance(game, { games = 4, ...options }) {
  const factor = Number(process.env.CONFORMANCE_GAMES ?? 1);
  for (const { name, run } of conformance(game, { ...options, games: games * factor })) test(name, run);
}
