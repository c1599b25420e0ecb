import { need } from '../../../engine/index.ts';
import { episodeIn, owedBy, type PlayerView, studentIn } from '../observe.ts';
import { type Character, isAlive } from '../rules/character.ts';
import { entryFor, liveRolls, offers, rerollFate, rollFate, unrolled } from '../rules/fate.ts';
import { settleGamble } from '../rules/gambles.ts';
import { recordDeed, reply } from '../rules/notices.ts';
import { answer, decide } from '../rules/reckoning.ts';
import { clearSentence, mayBePardoned, spendFavour } from '../rules/standing.ts';
import { characterOf, episodeOf, rollOf, studentAt } from '../state.ts';
import { ARGS, TEXT, WARNINGS } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { action, mine } from './builders.ts';
import { myMatching, unlessAnyOfMine, unlessFreeToAct, unlessStudent, unlessStudentIn } from './guards.ts';

const isPardonable = (character: Character, seen: PlayerView): boolean => mayBePardoned(studentIn(seen), character);

export const roll = action({
  ...TEXT.roll,
  command: 'survivor roll',
  reply: 'private',
  weight: 8,
  refuse: (seen) =>
    unlessStudentIn(seen, 'fate', refuse('not-fate')) ??
    unlessAnyOfMine(seen, isAlive, refuse('nobody-left')) ??
    (unrolled(seen, studentIn(seen)).length > 0 ? undefined : refuse('has-rolled')),
  warn(seen) {
    const [prisoner] = myMatching(seen, isPardonable);
    return prisoner && WARNINGS.roll(prisoner);
  },
  apply: (room, me, _args, ctx) => rollFate(room, studentAt(room, me), ctx),
});

function hasThrown({ id }: Character, seen: PlayerView): boolean {
  const student = studentIn(seen);
  if (student.question) return student.question.kind === 'reroll' && student.question.who === id;
  return student.gamble?.who === id || liveRolls(seen, student).some(({ who }) => who === id);
}

export const reroll = action({
  ...TEXT.reroll,
  command: 'survivor reroll',
  reply: 'private',
  args: { character: mine(ARGS.whoseRoll, hasThrown) },
  refuse(seen, _me, { character }) {
    if (!seen.student) return unlessStudent(seen);
    if (seen.student.rerolls === 0) return refuse('no-reroll');
    if (myMatching(seen, hasThrown).length === 0) return refuse('nothing-to-reroll');
    return character !== undefined && rollOf(seen.student, character)?.stands ? refuse('roll-stands') : undefined;
  },
  warn(seen, _me, { character }) {
    const student = studentIn(seen);
    const made = rollOf(student, character);
    if (!made || entryFor(seen, episodeIn(seen), student, made).fate !== 'lives') return undefined;
    return WARNINGS.reroll(characterOf(seen, character));
  },
  apply(room, me, { character }, ctx) {
    const student = studentAt(room, me);
    if (room.phase === 'reckoning') decide(room, me, { reroll: true }, ctx);
    else if (student.gamble) settleGamble(room, student, true, ctx);
    else rerollFate(room, student, need(rollOf(student, character), 'a roll'), ctx);
  },
});

export const accept = action({
  ...TEXT.accept,
  command: 'survivor accept',
  reply: 'private',
  refuse(seen) {
    if (!seen.student) return unlessStudent(seen);
    const isOffered = owedBy(seen, seen.student) === 'decision' && seen.student.question?.kind !== 'forfeit';
    return isOffered ? undefined : refuse('nothing-offered');
  },
  apply(room, me, _args, ctx) {
    const student = studentAt(room, me);
    if (student.gamble) {
      settleGamble(room, student, false, ctx);
      return;
    }
    reply(me, { type: 'answered' }, ctx);
    if (room.phase === 'reckoning') answer(room, { favour: false }, ctx);
    else for (const offer of offers(room, episodeOf(room), student)) offer.stands = true;
  },
});

function mayUseFavour(character: Character, seen: PlayerView): boolean {
  const { question } = studentIn(seen);
  return question ? question.kind === 'favour' && question.who === character.id : isPardonable(character, seen);
}

export const favour = action({
  ...TEXT.favour,
  command: 'survivor favour',
  reply: 'private',
  anytime: true,
  args: { character: mine(ARGS.forWhom, mayUseFavour) },
  refuse: (seen) => unlessFreeToAct(seen) ?? unlessAnyOfMine(seen, mayUseFavour, refuse('no-favour')),
  apply(room, me, { character: who }, ctx) {
    if (room.question?.who === who) return decide(room, me, { favour: true }, ctx);
    const character = characterOf(room, who);
    spendFavour(character);
    clearSentence(character);
    character.status = 'free';
    recordDeed(room, studentAt(room, me), { type: 'pardon', who, from: 'gulag' }, ctx);
  },
});
