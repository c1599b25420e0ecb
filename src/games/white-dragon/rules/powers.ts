import { everyone, type Random, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Casting, Effect, Heading, Memory, Scene, Size, Village } from '../state.ts';
import { isContest, othersThan, SIZES, seatsIn, TIERS, tierOf, villagerAt } from '../state.ts';
import { gainDie } from './conversation.ts';
import { endMatch } from './drinking.ts';
import { openPoll } from './polls.ts';
import { diceFor, diceIn, endScene, headingOf, newKey, villagersIn, within } from './scenes.ts';
import { knows, secretAt, secretId, sendDossier, sizeOf } from './secrets.ts';
import { hasWritten, speak } from './speech.ts';
import { BOXES, type Consequences, dreamingOf, markTrack, shiftFacade } from './tracks.ts';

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

/** The others vote on what its caster says. */
export const isJudged = (effect: unknown): effect is 'grandpa' | 'feeling' =>
  effect === 'grandpa' || effect === 'feeling';

/** Whether a power ends a scene: surely, on a dream roll, or not at all. */
export function breaksOff(scene: Scene, seat: SeatId, effect: Effect): 'surely' | 'dream' | 'no' {
  const { stakes, other } = scene;
  const endsAnything = effect === 'shiny' || effect === 'burn';
  if (scene.kind === 'match') return endsAnything ? 'surely' : 'no';
  if (stakes.kind === 'summons') {
    const bribes = effect === 'potato' && sizeOf(stakes.secret) === 'little';
    const escapes = (effect === 'swiftly' || effect === 'feeling') && other === seat;
    return endsAnything || bribes || escapes ? 'surely' : 'no';
  }
  const isInvitation = stakes.kind === 'invitation';
  if (effect === 'tongue') return scene.kind === 'proposal' && isInvitation && other === seat ? 'dream' : 'no';
  const mayFail = effect === 'snow' || (isInvitation && (tierOf(effect) === 'lesser' || effect === 'burn'));
  return mayFail ? 'dream' : 'surely';
}

/** Whether a power has a use for this seat in a scene or, with none, on their turn. */
function suits(scene: Scene | undefined, seat: SeatId, effect: Effect): boolean {
  if (!scene) return effect !== 'tongue';
  if (effect === 'feeling') return !isContest(scene);
  if (effect === 'tongue' && scene.kind === 'conversation') return villagersIn(scene).includes(seat);
  return (scene.kind !== 'match' && effect !== 'tongue') || breaksOff(scene, seat, effect) !== 'no';
}

export const usable = (village: Village, scene: Scene | undefined, seat: SeatId): Effect[] =>
  unspent(village, seat).filter((effect) => suits(scene, seat, effect));

/** Whether a usable power would add a die, or might end the scene. */
export const couldSave = (scene: Scene, seat: SeatId, effect: Effect): boolean =>
  effect === 'tongue' || breaksOff(scene, seat, effect) !== 'no';

export const hasSavingPower = (village: Village, scene: Scene, seat: SeatId): boolean =>
  usable(village, scene, seat).some((effect) => couldSave(scene, seat, effect));

export const consequencesOfCasting = (seat: SeatId, { effect, scapegoat }: Casting, scene?: Scene): Consequences => ({
  scene: scene?.id,
  dragon: BOXES.power[tierOf(effect)],
  nkvd: effect === 'burn' ? BOXES.fire : 0,
  shifts: { [seat]: SHIFTS[effect] ?? 0, ...(scapegoat && { [scapegoat]: SHIFTS.swiftly }) },
});

function dreamRoll(village: Village, seat: SeatId, to: 'slip' | 'forget', dice: Random, ctx: Ctx): boolean {
  const die = dice.roll();
  const dreaming = dreamingOf(villagerAt(village, seat));
  ctx.emit({ type: 'dreamt', seat, to, die, dreaming, success: die <= dreaming }, everyone);
  return die <= dreaming;
}

function takeEffect(
  village: Village,
  scene: Scene | undefined,
  heading: Heading,
  seat: SeatId,
  casting: Casting,
  ctx: Ctx,
) {
  const { effect, memory, words } = casting;
  const dice = scene ? diceIn(scene, seat, 'extra', ctx) : diceFor(village.round.number, seat, seat, 'extra', ctx);
  if (scene) {
    const chance = breaksOff(scene, seat, effect);
    const ends = chance === 'dream' ? dreamRoll(village, seat, 'slip', dice, ctx) : chance === 'surely';
    if (ends) breakOff(village, scene, ctx);
    else if (effect === 'tongue') gainDie(scene, seat, ctx);
  }
  const remembered = memoriesOf(village, seat).find((each) => each === memory);
  if (remembered && dreamRoll(village, seat, 'forget', dice, ctx)) forget(village, seat, remembered, ctx);

  const { dragon = 0, nkvd = 0, shifts = {} } = consequencesOfCasting(seat, casting);
  for (const each of seatsIn(village)) shiftFacade(village, each, shifts[each] ?? 0, ctx);
  markTrack(village, 'dragon', dragon, ctx);
  if (nkvd > 0) markTrack(village, 'nkvd', nkvd, ctx);

  if (effect === 'burn') openPoll(village, { scene: heading, effect, caster: seat, waiting: seatsIn(village) });
  if (isJudged(effect))
    openPoll(village, { scene: heading, effect, caster: seat, words, waiting: othersThan(village, seat) });
}

/** With no scene, it is cast on the seat's own turn, and is a scene of its own. */
export function cast(village: Village, scene: Scene | undefined, seat: SeatId, casting: Casting, table: Ctx): void {
  const { effect, scapegoat, words } = casting;
  const heading = scene
    ? headingOf(scene)
    : { id: newKey(village), about: 'power' as const, proposer: seat, other: seat };
  const ctx = within(village, heading, table);
  const power = villagerAt(village, seat).powers[tierOf(effect)];
  power.spent = true;
  speak(village, seat, effect, words, ctx);
  const written = casting.written || hasWritten(seat, words, ctx);
  ctx.emit({ type: 'cast', seat, effect, invented: power.invented, scapegoat, written }, everyone);
  takeEffect(village, scene, heading, seat, casting, ctx);
}

function breakOff(village: Village, scene: Scene, ctx: Ctx): void {
  const { kind } = scene.stakes;
  const talk = kind === 'invitation' || kind === 'summons' ? kind : 'conversation';
  ctx.emit({ type: 'broke-off', what: scene.kind === 'match' ? 'match' : talk }, everyone);
  if (scene.kind === 'match') endMatch(village, scene, ctx);
  else endScene(village, scene);
}

function forget(village: Village, caster: SeatId, memory: Memory, ctx: Ctx): void {
  const [seat, size] = parseMemory(memory);
  const id = secretId(caster, size);
  const secret = secretAt(village, id);
  secret.knownBy = without(secret.knownBy, seat);
  ctx.emit({ type: 'forgot', seat, secret: id }, everyone);
  sendDossier(seat, ctx);
}
