import { everyone, nextSeat, type SeatId, type Setup, type UserText, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Evening, othersThan, type Villager, villagerAt } from '../state.ts';
import { LOVE_PER_PLAYER } from './love.ts';
import { openPoll } from './polls.ts';
import { newKey, within } from './scenes.ts';
import { secretsOf } from './secrets.ts';
import { hasWritten, speak } from './speech.ts';
import { dealVillager, STARTING_FACADE } from './villager.ts';

const SPEECH_STARTS = 1000;

export function newEvening({ seats, options, previous }: Setup<Evening>, ctx: Ctx): Evening {
  const love = LOVE_PER_PLAYER * seats.length;
  const victims = previous?.step.kind === 'ended' ? previous.step.victims : [];
  const survivors = previous ? othersThan(previous, ...victims).filter((seat) => seats.includes(seat)) : [];
  const newcomers = without(seats, ...survivors);
  const bereaved = newcomers.filter((seat) => victims.includes(seat));
  const trackLength = Number(options.tracks);
  const evening: Evening = {
    rules: { sealed: options.secrets === 'sealed', quick: options.matches === 'quick', trackLength },
    villagers: [],
    departed: [],
    chairman: { love, lastVoice: null },
    tracks: { nkvd: 0, dragon: 0 },
    filledIn: null,
    doom: null,
    round: { number: 0, queue: [], marked: false, sideBySide: true },
    deals: [],
    step: { kind: 'making', waiting: [...newcomers], newcomers, bereaved },
    question: 'making',
    scenes: [],
    polls: [],
    beat: 0,
    scenesProposed: 0,
    speeches: { start: ctx.privateRandom.roll(SPEECH_STARTS) },
    texts: {},
    notes: {},
  };

  if (previous) for (const seat of survivors) carryOver(evening, previous, seat, survivors, love);
  const cycle = ctx.privateRandom.shuffle(seats);
  for (const seat of newcomers) dealVillager(evening, seat, nextSeat(cycle, seat), love, ctx);
  evening.villagers = seats.map((seat) => villagerAt(evening, seat));
  return evening;
}

/** Stats, knowledge and spent powers stay. What tied a survivor to those who have gone does not. */
function carryOver(evening: Evening, previous: Evening, seat: SeatId, survivors: SeatId[], love: number): void {
  const villager: Villager = JSON.parse(JSON.stringify(villagerAt(previous, seat)));
  villager.love = { toGive: love, received: 0 };
  villager.righteous = Math.min(STARTING_FACADE.max, Math.max(STARTING_FACADE.min, villager.righteous));
  dropDeparted(villager, survivors);
  for (const id of secretsOf(seat)) evening.texts[id] = previous.texts[id];
  evening.villagers.push(villager);
}

export function dropDeparted(villager: Villager, remaining: readonly SeatId[]): void {
  if (villager.feud && !remaining.includes(villager.feud)) villager.feud = null;
  for (const secret of Object.values(villager.secrets)) {
    secret.knownBy = secret.knownBy.filter((who) => who === 'chairman' || remaining.includes(who));
  }
}

/** A dealt feud is changed only if the player whose family would be blamed agrees. */
export function seekFeud(evening: Evening, seat: SeatId, blamed: SeatId, ctx: Ctx): void {
  const scene = { id: newKey(evening), about: 'feud' as const, proposer: seat, other: blamed };
  within(evening, scene, ctx).emit({ type: 'sought-feud', seat, with: blamed }, everyone);
  openPoll(evening, { scene, effect: 'feud', caster: seat, waiting: [blamed] });
}

export function introduce(evening: Evening, seat: SeatId, words: UserText | undefined, ctx: Ctx): void {
  const { step } = evening;
  if (step.kind === 'making') step.waiting = without(step.waiting, seat);
  speak(evening, seat, 'opening', words, ctx);
  const written = hasWritten(seat, words, ctx);
  ctx.emit({ type: 'introduced', villager: villagerAt(evening, seat), written }, everyone);
}
