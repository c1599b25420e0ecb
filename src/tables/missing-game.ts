import type { Game } from '../engine/game.ts';

/** Stands in for a game that this bot does not have, so that its tables can be listed, read and ended. */
export function missingGame(id: string): Game {
  const fail = (): never => {
    throw new Error(`The game ${id} is not loaded`);
  };
  return {
    ...{ id, title: id, pitch: '', credit: '', premise: '', contentNote: '', format: 0 },
    ...{ seats: { min: 0, best: 0, max: 0 }, settings: {}, commands: {}, actions: {}, help: {} },
    ...{ setup: fail, outcome: fail, prompts: fail, observe: fail, view: fail, narrate: fail, voice: fail },
    ...{ onDeadline: fail, refuseLeave: fail, onLeave: fail, understudy: { move: fail } },
  };
}
