import { ascending, atSeat, everyone, need, only, quietly, sum } from '../../../engine/index.ts';
import type { Ctx, Entry } from '../events.ts';
import {
  type Classroom,
  characterOf,
  charactersOf,
  episodeOf,
  everEnrolled,
  type Fate,
  type PublicState,
  type Roll,
  rollOf,
  type Student,
} from '../state.ts';
import { type Character, type CharacterId, type Faction, isAlive, isPrisoner } from './character.ts';
import { diceFor } from './dice.ts';
import { type Episode, has } from './episode.ts';
import { noteThrow, reply, teachersLog } from './notices.ts';
import { isNearMiss, isRequisitioned, safeTotals } from './odds.ts';
import { imprison, kill, release } from './standing.ts';

export const unrolled = (board: PublicState, student: Student): Character[] =>
  charactersOf(board, student).filter((character) => isAlive(character) && !rollOf(student, character.id));

/** A correction may have killed a character since it rolled. */
export const liveRolls = (board: PublicState, student: Student): Roll[] =>
  student.rolls.filter(({ who }) => isAlive(characterOf(board, who)));

export const isSwapped = ({ switches }: PublicState, who: CharacterId): boolean =>
  switches.some(({ won, by, target }) => won && [by, target].includes(who));

/** What the dice alone say. */
function verdict(character: Character, episode: Episode, total: number, safe: readonly number[]): Fate {
  if (safe.includes(total)) return 'lives';
  return has(episode, 'gulag') && character.status !== 'exile' && isNearMiss(total, safe) ? 'gulag' : 'dies';
}

/** A failed switch spares its target, and leaves the officer the gulag at best. */
function afterFailedSwitches({ switches }: PublicState, who: CharacterId, fate: Fate): Fate {
  const spared = switches.some(({ won, target }) => !won && target === who) ? 'lives' : fate;
  return spared === 'lives' && switches.some(({ won, by }) => !won && by === who) ? 'gulag' : spared;
}

function rawEntry(board: PublicState, episode: Episode, { seat }: Student, roll: Roll): Entry {
  const { who, dice, levy, first, absent } = roll;
  const character = roll.rolledAs ?? characterOf(board, who);
  const safe = safeTotals(character, episode, levy);
  const fate = verdict(character, episode, sum(dice), safe);
  return { seat, who, class: character.class, safe, dice, fate, levy, first, absent };
}

const overruled = (entry: Entry, fate: Fate): Entry =>
  fate === entry.fate ? entry : { ...entry, fate, switched: true };

/** A roll's result, as far as its student can know it before the event closes. */
export function entryFor(board: PublicState, episode: Episode, student: Student, roll: Roll): Entry {
  const entry = rawEntry(board, episode, student, roll);
  return overruled(entry, afterFailedSwitches(board, roll.who, entry.fate));
}

/** The bad rolls that a re-roll could still mend. */
export function offers(board: PublicState, episode: Episode, student: Student): Roll[] {
  if (student.rerolls === 0) return [];
  return liveRolls(board, student).filter(
    (roll) =>
      !roll.stands && entryFor(board, episode, student, roll).fate !== afterFailedSwitches(board, roll.who, 'lives'),
  );
}

function rollFor(room: Classroom, student: Student, ctx: Ctx, mark?: { absent: true }): Roll[] {
  const rolls = unrolled(room, student).map((character) => ({
    who: character.id,
    ...(isRequisitioned(character, episodeOf(room)) && { levy: diceFor(character.id, 'requisition', ctx).roll() }),
    dice: diceFor(character.id, 'fate', ctx).rollMany(2),
    ...mark,
  }));
  student.rolls.push(...rolls);
  return rolls;
}

function replace(student: Student, roll: Roll, ctx: Ctx): void {
  student.rerolls--;
  roll.first = sum(roll.dice);
  roll.dice = diceFor(roll.who, 're-roll', ctx).rollMany(2);
  roll.stands = true;
}

function show(room: Classroom, student: Student, rolls: readonly Roll[], ctx: Ctx): void {
  const entries = rolls.map((roll) => entryFor(room, episodeOf(room), student, roll));
  const rolled = rolls.map(({ who }) => who);
  reply(student.seat, { type: 'rolled', entries }, ctx);
  noteThrow(room, student, 'fate', rolled, ctx);
}

export function rollFate(room: Classroom, student: Student, ctx: Ctx): void {
  show(room, student, rollFor(room, student, ctx), ctx);
}

export function rerollFate(room: Classroom, student: Student, roll: Roll, ctx: Ctx): void {
  replace(student, roll, ctx);
  show(room, student, [roll], ctx);
}

/** Rolls and decides for a student. A re-roll is spent only against death, so not on a roll that will be someone else's. */
export function rollForAbsent(room: Classroom, student: Student, ctx: Ctx): void {
  rollFor(room, student, ctx, { absent: true });
  for (const roll of liveRolls(room, student).filter(({ stands }) => !stands)) {
    const dies = entryFor(room, episodeOf(room), student, roll).fate === 'dies';
    if (dies && student.rerolls > 0 && !isSwapped(room, roll.who)) {
      replace(student, roll, ctx);
      roll.absent = true;
    }
    roll.stands = true;
  }
}

function finalEntries(room: Classroom): Entry[] {
  const entries = everEnrolled(room).flatMap((student) =>
    liveRolls(room, student).map((roll) => rawEntry(room, episodeOf(room), student, roll)),
  );
  const fates = new Map(entries.map(({ who, fate }) => [who, fate]));
  for (const { won, by, target } of room.switches) {
    const [own, theirs] = [fates.get(by), fates.get(target)];
    if (won && own && theirs) fates.set(by, theirs).set(target, own);
  }
  return entries.map((entry) =>
    overruled(entry, afterFailedSwitches(room, entry.who, fates.get(entry.who) ?? entry.fate)),
  );
}

function applyFate(room: Classroom, student: Student, entry: Entry, ctx: Ctx): Entry {
  const character = characterOf(room, entry.who);
  const { nextPips = 0, rolledAs = character } = need(rollOf(student, entry.who), 'a roll');
  const { inPrint } = character;
  character.pips = nextPips;
  delete character.inPrint;
  if (isPrisoner(rolledAs)) delete character.newlySentenced;
  if (entry.fate === 'dies') kill(room, character);
  else if (entry.fate === 'gulag') imprison(room, character, ctx);
  else if (isPrisoner(character) && !isPrisoner(rolledAs)) return entry;
  else if (character.term === 1) {
    release(room, character, ctx);
    return { ...entry, released: true };
  } else if (character.term) character.term--;
  else if (inPrint) {
    student.rerolls++;
    return { ...entry, royalties: true };
  }
  return entry;
}

function dealFactions(room: Classroom, ctx: Ctx): Record<Faction, number> {
  const living = room.characters.filter(isAlive);
  const fewest = Math.ceil(living.length / 2);
  const most = Math.max(fewest, Math.floor((living.length * 3) / 4));
  const supporters = fewest + ctx.dice.roll(most - fewest + 1) - 1;
  const [odd, even] = ctx.dice.chance(1, 2) ? (['stalin', 'trotsky'] as const) : (['trotsky', 'stalin'] as const);
  const sizes = { stalin: 0, trotsky: 0 };
  ctx.dice.shuffle(living).forEach((character, index) => {
    delete character.faction;
    if (index >= supporters) return;
    character.faction = index % 2 === 0 ? odd : even;
    sizes[character.faction]++;
  });
  return sizes;
}

/** A result that matters, and that its student has not seen. */
const isNews = (board: PublicState, { who, absent, fate, first }: Entry): boolean =>
  isSwapped(board, who) || (absent === true && (fate !== 'lives' || first !== undefined));

/** Rolls for whoever has not, applies every fate, and tells the class. */
export function closeFate(room: Classroom, ctx: Ctx): void {
  const rolledBefore = everEnrolled(room).flatMap(({ rolls }) => rolls.map(({ who }) => who));
  for (const student of everEnrolled(room)) rollForAbsent(room, student, ctx);
  const decided = finalEntries(room);
  const inside = room.characters.filter(isPrisoner).map(({ id }) => id);
  const met = everEnrolled(room).flatMap((student) =>
    decided.filter(({ seat }) => seat === student.seat).map((entry) => applyFate(room, student, entry, ctx)),
  );
  const factions = has(episodeOf(room), 'factions') ? dealFactions(room, ctx) : undefined;
  const entries = factions ? met.map((entry) => ({ ...entry, faction: characterOf(room, entry.who).faction })) : met;

  const { round } = room;
  for (const student of room.students) {
    const own = entries.filter(({ seat }) => seat === student.seat);
    const to = only([student.seat], 'never');
    const isUnseen = own.some((entry) => isNews(room, entry));
    if (own.length > 0) ctx.emit({ type: 'recorded', round, entries: own }, isUnseen ? to : quietly(to));
  }
  for (const student of everEnrolled(room)) student.rolls = [];
  // A student who has left is credited only with what was rolled while they were in the class.
  const credited = entries.filter(({ seat, who }) => atSeat(room.students, seat) || rolledBefore.includes(who));
  ctx.emit({ type: 'registered', round, entries: credited }, teachersLog(room));

  // In the order of their places: in the order of the students, neighbours would be seen to share one.
  const those = (test: (entry: Entry) => boolean | undefined): CharacterId[] =>
    ascending(entries.filter(test).map(({ who }) => who));
  const died = those(({ fate }) => fate === 'dies');
  const imprisoned = those(({ fate }) => fate === 'gulag');
  const released = those(({ released }) => released);
  const resentenced = imprisoned.filter((who) => inside.includes(who));
  const digest = { round, rolled: entries.length, died, imprisoned, resentenced, released, factions };
  ctx.emit({ type: 'closed', ...digest }, everyone);
  if (factions || [...died, ...imprisoned, ...released].length > 0) ctx.emit({ type: 'listed', ...digest }, everyone);
  room.switches = [];
}
