import { type Random, type SeatId, seatNumber } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Character, Heading, Meeting, Poll, Scene, Village } from '../state.ts';
import { characterOn, isContest, SIDES } from '../state.ts';

// The scenes that are open. At the daily pace there may be several, and otherwise one at most.

export const newKey = (village: Village): string => String(++village.beat);

export const findScene = ({ scenes }: Village, id: string): Scene | undefined => scenes.find((it) => it.id === id);

export const pollIn = ({ polls }: Village, id: string): Poll | undefined => polls.find(({ scene }) => scene.id === id);

export const isQuiet = ({ scenes, polls }: Village): boolean => scenes.length + polls.length === 0;

/** Whose proposal it used: in a summons, the informer's. */
export const authorOf = ({ proposer, stakes }: Meeting): SeatId =>
  stakes.kind === 'summons' ? stakes.informer : proposer;

export const headingOf = (scene: Meeting): Heading => ({
  id: scene.id,
  about: scene.stakes.kind,
  proposer: authorOf(scene),
  other: scene.other,
});

/** Speaking for the Chairman does not put a player's own villager in the scene. */
export const villagersIn = (scene: Meeting): SeatId[] =>
  SIDES.map((side) => characterOn(scene, side)).filter((who) => who !== 'chairman');

export const scenesOf = ({ scenes }: Village, seat: SeatId): Scene[] =>
  scenes.filter((scene) => villagersIn(scene).includes(seat));

/** A villager is in one contest at a time. */
export const isHeldUp = (village: Village, scene: Meeting): boolean =>
  villagersIn(scene).some((seat) => scenesOf(village, seat).some(isContest));

/** What a scene keeps as it goes from a proposal to an argument, and on to a match. */
export function meetingOf(scene: Meeting): Meeting {
  const { id, day, question, proposer, other, stakes, written, givers, pledges, levers } = scene;
  return { id, day, question, proposer, other, stakes, written, givers, pledges, levers };
}

export function replaceScene(village: Village, next: Scene): void {
  village.scenes = village.scenes.map((scene) => (scene.id === next.id ? next : scene));
}

export function endScene(village: Village, { id }: Meeting): void {
  village.scenes = village.scenes.filter((scene) => scene.id !== id);
}

/** Something has happened in a scene, so if it is still open, it has a new question. */
export function askAgain(village: Village, id: string): void {
  const scene = findScene(village, id);
  if (scene) scene.question = newKey(village);
}

/** Whatever is done with this context happens in that scene. */
export const within = (village: Village, scene: Heading, ctx: Ctx): Ctx => ({
  ...ctx,
  scene: scene.id,
  emit: (event, to) => ctx.emit(village.round.sideBySide ? { ...event, scene } : event, to),
});

const ROLLS = { conversation: 0, match: 1, extra: 2 };

/**
 * Each character has dice of their own for each kind of roll in each proposal. So no roll depends on the order of
 * moves, in this scene or another, and an undo cannot change one.
 */
export function diceFor(day: number, author: SeatId, who: Character, roll: keyof typeof ROLLS, ctx: Ctx): Random {
  const parts = [day, seatNumber(author), who === 'chairman' ? 0 : seatNumber(who)];
  return ctx.diceOf(parts.reduce((roller, part) => roller * 100 + part) * 10 + ROLLS[roll]);
}

export const diceIn = (scene: Meeting, who: Character, roll: keyof typeof ROLLS, ctx: Ctx): Random =>
  diceFor(scene.day, authorOf(scene), who, roll, ctx);
