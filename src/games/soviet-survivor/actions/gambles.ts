import type { Refusal, SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { episodeIn, type PlayerView, studentIn } from '../observe.ts';
import { owesFortune } from '../rules/aftermath.ts';
import { type Character, type CharacterId, isFree } from '../rules/character.ts';
import { has } from '../rules/episode.ts';
import { gamble } from '../rules/gambles.ts';
import { recordDeed } from '../rules/notices.ts';
import { FATAL_BOOKS } from '../rules/odds.ts';
import { type Classroom, characterOf, type Gamble, rollOf, studentAt } from '../state.ts';
import { ARGS, type ArgText, PREVIEWS, TEXT, WARNINGS } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { action, mine } from './builders.ts';
import { myMatching, type Test, unlessAnyOfMine, unlessFreeToAct, unlessStudent, unlessStudentIn } from './guards.ts';

/** What the three rolls between events share: one of the student's characters takes the risk, in private. */
const gambleSpec = (kind: Gamble['kind'], question: ArgText, isAble: Test) => ({
  reply: 'private' as const,
  args: { character: mine(question, isAble) },
  apply: (room: Classroom, me: SeatId, { character }: { character: CharacterId }, ctx: Ctx) =>
    gamble(room, studentAt(room, me), kind, character, ctx),
});

const unlessAftermath = (seen: PlayerView): Refusal | undefined =>
  unlessStudentIn(seen, 'aftermath', refuse('not-aftermath')) ?? unlessFreeToAct(seen);

const untried =
  (status: Character['status']): Test =>
  (character, seen) =>
    character.status === status && !studentIn(seen).tried.includes(character.id);

/** The odds are read once: with the choice of who tries or, where there is no choice, as a warning. */
const withOdds = (risk: 'flee' | 'breakout', isAble: Test) => ({
  preview: (_seen: PlayerView, _me: SeatId, { character }: { character?: CharacterId }) =>
    character === undefined ? PREVIEWS[risk] : undefined,
  warn: (seen: PlayerView, _me: SeatId, { character }: { character: CharacterId }) =>
    myMatching(seen, isAble).length > 1 ? undefined : WARNINGS[risk](characterOf(seen, character)),
});

export const flee = action({
  ...TEXT.flee,
  command: 'survivor flee',
  ...gambleSpec('flight', ARGS.whoFlees, untried('free')),
  refuse: (seen) =>
    unlessAftermath(seen) ??
    (has(episodeIn(seen), 'escape') ? undefined : refuse('border-closed')) ??
    unlessAnyOfMine(seen, untried('free'), refuse('cannot-flee')),
  ...withOdds('flee', untried('free')),
});

export const breakout = action({
  ...TEXT.breakout,
  command: 'survivor breakout',
  ...gambleSpec('breakout', ARGS.whoTries, untried('gulag')),
  refuse: (seen) => unlessAftermath(seen) ?? unlessAnyOfMine(seen, untried('gulag'), refuse('cannot-break-out')),
  ...withOdds('breakout', untried('gulag')),
});

export const d20 = action({
  ...TEXT.d20,
  command: 'survivor d20',
  ...gambleSpec('fortune', ARGS.forWhom, isFree),
  weight: 4,
  refuse: (seen) => unlessAftermath(seen) ?? (owesFortune(seen, studentIn(seen)) ? undefined : refuse('no-d20')),
});

const mayPublish = ({ id, status, books = 0, inPrint }: Character, seen: PlayerView): boolean =>
  status === 'exile' &&
  books < FATAL_BOOKS.length &&
  !inPrint &&
  !rollOf(studentIn(seen), id) &&
  !(seen.phase === 'aftermath' && seen.round === seen.rounds);

export const book = action({
  ...TEXT.book,
  command: 'survivor book',
  reply: 'private',
  args: { character: mine(ARGS.author, mayPublish) },
  refuse: (seen) => unlessStudent(seen) ?? unlessAnyOfMine(seen, mayPublish, refuse('cannot-publish')),
  warn: (seen, _me, { character }) => WARNINGS.book(characterOf(seen, character)),
  apply(room, me, { character: who }, ctx) {
    const author = characterOf(room, who);
    author.books = (author.books ?? 0) + 1;
    author.inPrint = true;
    recordDeed(room, studentAt(room, me), { type: 'book', who }, ctx);
  },
});
