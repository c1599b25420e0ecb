import { everyone, type SeatId, type UserText, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Effect, Scene, Size, Village } from '../state.ts';
import { characterOn, isScene, othersThan, SIZES, seatsIn, sideOf, TIERS, tierOf, villagerAt } from '../state.ts';
import { addDice, ownDice, rollHand } from './contest.ts';
import { endMatch } from './drinking.ts';
import { knows, secretAt, secretId, sendDossier, sizeOf } from './secrets.ts';
import { speak } from './speech.ts';
import { BOXES, type Consequences, dreamingOf, markTrack, shiftFacade } from './tracks.ts';

/** Someone who knows a secret of the caster's, and which one. */
type Memory = `${SeatId}:${Size}`;

export interface Casting {
  readonly effect: Effect;
  readonly scapegoat?: SeatId;
  readonly memory?: Memory;
  readonly words?: UserText;
}

/** Each power's gain in Righteous Demeanour. A loss is a gain in Dragon Dreaming. */
export const SHIFTS: Partial<Record<Effect, number>> = {
  fingers: 1,
  potato: 1,
  grandpa: -1,
  burn: -1,
  feeling: -1,
  swiftly: -1,
};

export const unspent = (village: Village, seat: SeatId): Effect[] =>
  TIERS.map((tier) => villagerAt(village, seat).powers[tier]).flatMap(({ effect, spent }) => (spent ? [] : [effect]));

export const memoriesOf = (village: Village, caster: SeatId): Memory[] =>
  SIZES.flatMap((size) =>
    othersThan(village, caster)
      .filter((seat) => knows(village, seat, secretId(caster, size)))
      .map((seat): Memory => `${seat}:${size}`),
  );

export const parseMemory = (memory: Memory) => memory.split(':') as [SeatId, Size];

const isInvited = (scene: Scene, seat: SeatId): boolean => scene.stakes.kind === 'invitation' && scene.other === seat;

/** Whether a power ends the scene in progress: surely, on a dream roll, or not at all. */
export function breaksOff(scene: Scene, seat: SeatId, effect: Effect): 'surely' | 'dream' | 'no' {
  const endsAnything = effect === 'shiny' || effect === 'burn';
  if (scene.kind === 'match') return endsAnything ? 'surely' : 'no';
  if (scene.stakes.kind === 'summons') {
    const bribes = effect === 'potato' && sizeOf(scene.stakes.secret) === 'little';
    const escapes = (effect === 'swiftly' || effect === 'feeling') && scene.other === seat;
    return endsAnything || bribes || escapes ? 'surely' : 'no';
  }
  if (effect === 'tongue') return scene.kind === 'proposal' && isInvited(scene, seat) ? 'dream' : 'no';
  return isInvited(scene, seat) && (tierOf(effect) === 'lesser' || effect === 'burn') ? 'dream' : 'surely';
}

/** Whether this power has a use for this seat in the present step, given that some power might. */
function suits({ step }: Village, seat: SeatId, effect: Effect): boolean {
  if (step.kind === 'match') return breaksOff(step, seat, effect) !== 'no';
  if (effect !== 'tongue') return true;
  if (step.kind !== 'conversation') return step.kind === 'proposal' && isInvited(step, seat);
  const side = sideOf(step, seat);
  return side !== undefined && characterOn(step, side) === seat;
}

export const usable = (village: Village, seat: SeatId): Effect[] =>
  unspent(village, seat).filter((effect) => suits(village, seat, effect));

/** Whether a usable power would add a die, or might end the scene. */
export const couldSave = (scene: Scene, seat: SeatId, effect: Effect): boolean =>
  effect === 'tongue' || breaksOff(scene, seat, effect) !== 'no';

export const hasSavingPower = (village: Village, scene: Scene, seat: SeatId): boolean =>
  usable(village, seat).some((effect) => couldSave(scene, seat, effect));

export const consequencesOfCasting = (seat: SeatId, { effect, scapegoat }: Casting): Consequences => ({
  dragon: BOXES.power[tierOf(effect)],
  nkvd: effect === 'burn' ? BOXES.fire : 0,
  shifts: { [seat]: SHIFTS[effect] ?? 0, ...(scapegoat && { [scapegoat]: SHIFTS.swiftly }) },
});

function dreamRoll(village: Village, seat: SeatId, to: 'slip' | 'forget', ctx: Ctx): boolean {
  const die = ownDice(seat, ctx).roll();
  const dreaming = dreamingOf(villagerAt(village, seat));
  ctx.emit({ type: 'dreamt', seat, to, die, dreaming, success: die <= dreaming }, everyone);
  return die <= dreaming;
}

export function cast(village: Village, seat: SeatId, casting: Casting, ctx: Ctx): void {
  const { effect, scapegoat, memory, words } = casting;
  const power = villagerAt(village, seat).powers[tierOf(effect)];
  power.spent = true;
  ctx.emit({ type: 'cast', seat, effect, invented: power.invented, scapegoat }, everyone);
  speak(village, seat, effect, words, ctx);

  const { step } = village;
  if (isScene(step)) {
    const chance = breaksOff(step, seat, effect);
    const ends = chance === 'dream' ? dreamRoll(village, seat, 'slip', ctx) : chance === 'surely';
    if (ends) breakOff(village, step, ctx);
    else if (effect === 'tongue') addTongueDie(step, seat, ctx);
  }
  if (memory && dreamRoll(village, seat, 'forget', ctx)) forget(village, seat, memory, ctx);

  const { dragon = 0, nkvd = 0, shifts = {} } = consequencesOfCasting(seat, casting);
  for (const each of seatsIn(village)) shiftFacade(village, each, shifts[each] ?? 0, ctx);
  markTrack(village, 'dragon', dragon, ctx);
  if (nkvd > 0) markTrack(village, 'nkvd', nkvd, ctx);

  if (effect !== 'grandpa' && effect !== 'feeling' && effect !== 'burn') return;
  const waiting = effect === 'burn' ? seatsIn(village) : othersThan(village, seat);
  village.interlude = { kind: 'poll', effect, caster: seat, waiting, ayes: [] };
}

function breakOff(village: Village, scene: Scene, ctx: Ctx): void {
  const { kind } = scene.stakes;
  const talk = kind === 'invitation' || kind === 'summons' ? kind : 'conversation';
  ctx.emit({ type: 'broke-off', scene: scene.kind === 'match' ? 'match' : talk }, everyone);
  if (scene.kind === 'match') endMatch(village, scene, ctx);
  else village.step = { kind: 'aftermath' };
}

function addTongueDie(scene: Scene, seat: SeatId, ctx: Ctx): void {
  const dice = scene.kind === 'proposal' ? [] : rollHand(1, ownDice(seat, ctx));
  if (scene.kind === 'proposal') scene.bonus++;
  else addDice(scene, sideOf(scene, seat) ?? 'other', dice);
  ctx.emit({ type: 'silvered', seat, dice }, everyone);
}

function forget(village: Village, caster: SeatId, memory: Memory, ctx: Ctx): void {
  const [seat, size] = parseMemory(memory);
  const id = secretId(caster, size);
  const secret = secretAt(village, id);
  secret.knownBy = without(secret.knownBy, seat);
  ctx.emit({ type: 'forgot', seat, secret: id }, everyone);
  sendDossier(seat, ctx);
}
