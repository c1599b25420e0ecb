import type { Name, Outcome, Phrase, Prompt, Refusal, SeatId, Setup, Voice } from '../../engine/index.ts';
import { everyone, need } from '../../engine/index.ts';
import type { Ctx } from './events.ts';
import type { PlayerView } from './observe.ts';
import { continueWithout, playByDefault, removeVillager } from './rules/absence.ts';
import { newEvening } from './rules/evening.ts';
import { headingAt, questionsIn } from './rules/questions.ts';
import { isWritten, redealWords, wordsOf } from './rules/redeal.ts';
import { headingOf, scenesOf } from './rules/scenes.ts';
import { sendDossier } from './rules/secrets.ts';
import { proceed } from './rules/turns.ts';
import { type Evening, isBeingMade, isContest, SEATS, seatsIn, type Village } from './state.ts';
import { nameOf, sceneOf } from './text/names.ts';
import { summaryOf } from './text/narration/index.ts';
import { refusal } from './text/refusals.ts';

export function setup(given: Setup<Evening>, ctx: Ctx): Evening {
  const evening = newEvening(given, ctx);
  ctx.emit({ type: 'opened', sequel: given.previous !== undefined }, everyone);
  onErasure(evening, ctx);
  proceed(evening, ctx);
  return evening;
}

const ENDINGS = { dragon: 'eaten', nkvd: 'arrested', both: 'razed' };

export function outcome(village: Village): Outcome | undefined {
  if (village.step.kind !== 'ended') return undefined;
  const { doom, victims } = village.step;
  return {
    ending: ENDINGS[doom],
    losers: victims,
    summary: summaryOf(village, doom, victims),
    scenes: village.scenesProposed,
  };
}

const inUniform = ({ scenes }: Village): SeatId[] =>
  scenes.flatMap(({ stakes, proposer }) => (stakes.kind === 'summons' ? [proposer] : []));

/** While a summons is the table's one scene, its speaker is the Chairman unless they say otherwise. */
const isChairman = (village: Village, seat: SeatId): boolean =>
  !village.round.sideBySide && inUniform(village).includes(seat);

/** Side by side, it belongs to the speaker's contest, or to their scene if they have only one. */
export function voice(seen: PlayerView, me: SeatId): Voice {
  const own = seen.round.sideBySide ? scenesOf(seen, me) : [];
  const scene = own.length === 1 ? own[0] : own.find(isContest);
  const name = nameOf(seen, isChairman(seen, me) ? 'chairman' : me);
  return { name, to: everyone, ...(scene && { scene: sceneOf(seen, headingOf(scene)) }) };
}

export const parts = (seen: PlayerView, me: SeatId): Phrase[] =>
  inUniform(seen).includes(me) ? [nameOf(seen, isChairman(seen, me) ? me : 'chairman')] : [];

export const characters = (village: Village): { name: Phrase; seat?: SeatId }[] => [
  ...seatsIn(village).map((seat) => ({ name: nameOf(village, seat), seat })),
  { name: nameOf(village, 'chairman'), seat: inUniform(village)[0] },
  ...village.departed.map(({ first }) => ({ name: first })),
];

export const wordsAhead = ({ scenes }: Village): Name[] =>
  scenes.flatMap(({ pledges }) => pledges.flatMap(({ power }) => power?.words ?? []));

export function onDeadline(evening: Evening, ctx: Ctx, { scene }: Prompt): void {
  const question = questionsIn(evening).find((each) => headingAt(evening, each)?.id === scene?.id);
  playByDefault(evening, need(question, 'an open question'), ctx);
  proceed(evening, ctx);
}

export const refuseLeave = ({ villagers }: PlayerView): Refusal | undefined =>
  villagers.length > SEATS.min ? undefined : refusal('too-few', SEATS.min);

export function onLeave(evening: Evening, seat: SeatId, ctx: Ctx): void {
  removeVillager(evening, seat);
  ctx.emit({ type: 'left', seat }, everyone);
  continueWithout(evening, seat, ctx);
  proceed(evening, ctx);
}

/** Until a villager is introduced, whatever was written for them is a draft, and its author's own. */
export function onHandover(evening: Evening, seat: SeatId, ctx: Ctx): void {
  delete evening.notes[seat];
  if (isBeingMade(evening, seat)) redealWords(evening, seat, (parts) => !parts.some(isWritten), ctx);
}

export function onErasure(evening: Evening, ctx: Ctx): void {
  const erased = seatsIn(evening).filter((seat) => wordsOf(evening, seat).some(ctx.isErased));
  for (const seat of erased) {
    redealWords(evening, seat, (parts) => !parts.some(ctx.isErased), ctx);
    if (!isBeingMade(evening, seat)) ctx.emit({ type: 'redealt', seat }, everyone);
  }
  if (erased.length > 0 && evening.step.kind !== 'making') for (const seat of seatsIn(evening)) sendDossier(seat, ctx);
}
