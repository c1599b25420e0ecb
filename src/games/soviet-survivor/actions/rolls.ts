import { need, t } from '../../../engine/index.ts';
import { episodeIn, myCharacters, owedBy, type PlayerView } from '../observe.ts';
import { entryFor, liveRolls, offers, rerollFate, rollFate, unrolled } from '../rules/fate.ts';
import { settleGamble } from '../rules/gambles.ts';
import { recordDeed, reply } from '../rules/notices.ts';
import { answer } from '../rules/reckoning.ts';
import { clearSentence, mayBePardoned, spendFavour } from '../rules/standing.ts';
import { type Character, characterOf, episodeOf, isAlive, rollOf, studentAt } from '../state.ts';
import { refuse } from '../text/refusals.ts';
import {
  action,
  mine,
  studentIn,
  unlessAnyOfMine,
  unlessFreeToAct,
  unlessStudent,
  unlessStudentIn,
} from './builders.ts';

const isPardonable = (character: Character, seen: PlayerView): boolean =>
  mayBePardoned(studentIn(seen).student, character);

export const roll = action({
  command: 'survivor roll',
  label: 'Roll',
  describe: 'Roll two dice for each of your characters',
  reply: 'private',
  weight: 8,
  args: {},
  refuse: (seen) =>
    unlessStudentIn(seen, 'fate', refuse('not-fate')) ??
    unlessAnyOfMine(seen, isAlive, refuse('nobody-left')) ??
    (unrolled(seen, studentIn(seen).student).length > 0 ? undefined : refuse('has-rolled')),
  warn(seen) {
    const prisoner = myCharacters(seen).find((character) => isPardonable(character, seen));
    return prisoner && t`Once you roll, Stalin’s favour can no longer free ${prisoner.name}.`;
  },
  apply: (room, me, _args, ctx) => rollFate(room, studentAt(room, me), ctx),
});

function hasThrown({ id }: Character, seen: PlayerView): boolean {
  const { student, question } = studentIn(seen);
  if (question) return question.kind === 'reroll' && question.who === id;
  return student.gamble?.who === id || liveRolls(seen, student).some(({ who }) => who === id);
}

export const reroll = action({
  command: 'survivor reroll',
  label: 'Re-roll',
  describe: 'Spend a re-roll on the roll that you have just made',
  reply: 'private',
  args: { character: mine('Whose roll?', hasThrown) },
  refuse(seen, _me, { character }) {
    if (!seen.satchel) return unlessStudent(seen);
    const { student } = seen.satchel;
    if (student.rerolls === 0) return refuse('no-reroll');
    const stands = character !== undefined && rollOf(student, character)?.stands;
    return (
      unlessAnyOfMine(seen, hasThrown, refuse('nothing-to-reroll')) ?? (stands ? refuse('roll-stands') : undefined)
    );
  },
  warn(seen, _me, { character }) {
    const { student } = studentIn(seen);
    const made = rollOf(student, character);
    if (!made || entryFor(seen, episodeIn(seen), student, made).fate !== 'lives') return undefined;
    return t`${characterOf(seen, character).name} survives as it is. The new total stands, even if it is fatal.`;
  },
  apply(room, me, { character }, ctx) {
    const student = studentAt(room, me);
    if (room.phase === 'reckoning') {
      reply(me, { type: 'answered' }, ctx);
      answer(room, { reroll: true }, ctx);
    } else if (student.gamble) settleGamble(room, student, true, ctx);
    else rerollFate(room, student, need(rollOf(student, character), 'a roll'), ctx);
  },
});

export const accept = action({
  command: 'survivor accept',
  label: 'Let it stand',
  describe: 'Turn down what you are offered, and let the result stand',
  reply: 'private',
  args: {},
  refuse(seen) {
    if (!seen.satchel) return unlessStudent(seen);
    const isOffered = owedBy(seen, seen.satchel.student) === 'decision' && seen.satchel.question?.kind !== 'forfeit';
    return isOffered ? undefined : refuse('nothing-offered');
  },
  apply(room, me, _args, ctx) {
    const student = studentAt(room, me);
    if (student.gamble) return settleGamble(room, student, false, ctx);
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
  command: 'survivor favour',
  label: 'Use Stalin’s favour',
  describe: 'Cancel a new gulag term, or turn an execution into one',
  reply: 'private',
  anytime: true,
  args: { character: mine('For whom?', mayUseFavour) },
  refuse: (seen) => unlessFreeToAct(seen) ?? unlessAnyOfMine(seen, mayUseFavour, refuse('no-favour')),
  apply(room, me, { character: who }, ctx) {
    if (room.question?.who === who) {
      reply(me, { type: 'answered' }, ctx);
      return answer(room, { favour: true }, ctx);
    }
    const character = characterOf(room, who);
    spendFavour(character);
    clearSentence(character);
    character.status = 'free';
    recordDeed(room, studentAt(room, me), { type: 'pardon', who, from: 'gulag' }, ctx);
  },
});
