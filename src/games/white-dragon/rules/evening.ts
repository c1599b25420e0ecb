import { everyone, nextSeat, type SeatId, type Setup, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Evening, othersThan, seatsIn, type Villager, villagerAt } from '../state.ts';
import { LOVE_PER_PLAYER } from './love.ts';
import { secretsOf, sendDossier } from './secrets.ts';
import { beginRound } from './turns.ts';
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
    doom: null,
    round: { number: 0, queue: [], marked: false },
    deals: [],
    step: { kind: 'making', waiting: [...newcomers], newcomers, bereaved },
    interlude: null,
    beat: 0,
    speeches: { start: ctx.privateRandom.roll(SPEECH_STARTS) },
    texts: {},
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
    secret.heardBy = secret.heardBy.filter((who) => who === 'chairman' || remaining.includes(who));
  }
}

/** Introduces these seats' villagers, and begins the first day once all are ready. */
export function finishMaking(evening: Evening, seats: readonly SeatId[], ctx: Ctx): void {
  const { step } = evening;
  if (step.kind !== 'making') return;
  for (const seat of seats) ctx.emit({ type: 'introduced', villager: villagerAt(evening, seat) }, everyone);
  step.waiting = without(step.waiting, ...seats);
  if (step.waiting.length > 0) return;
  const feuding = seatsIn(evening).filter((seat) => step.newcomers.includes(seat));
  if (feuding.length > 0) ctx.emit({ type: 'feuded', seats: feuding }, everyone);
  beginRound(evening, ctx);
  for (const seat of seatsIn(evening)) sendDossier(seat, ctx);
}
