import type { Game } from '../engine/index.ts';

/** Stands in for a game that this bot does not have, so that its tables can be listed, read and ended. */
export function missingGame(id: string): Game {
  const fail = (): never => {
    throw new Error(`The game ${id} is not loaded`);
  };
  const about = { id, title: id, pitch: '', credit: '', premise: '', contentNote: '', help: {} };
  const declared = { format: 0, seats: { min: 0, best: 0, max: 0 }, settings: {}, commands: {}, actions: {} };
  const rules = { setup: fail, outcome: fail, prompts: fail, onDeadline: fail, refuseLeave: fail, onLeave: fail };
  const views = { observe: fail, view: fail, narrate: fail, voice: fail };
  return { ...about, ...declared, ...rules, ...views, understudy: { move: fail } };
}
