import { type Refusal, type SeatId, t } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { episodeIn, myCharacters, type PlayerView } from '../observe.ts';
import { owesFortune } from '../rules/aftermath.ts';
import { gamble } from '../rules/gambles.ts';
import {
  type Character,
  type CharacterId,
  type Classroom,
  characterOf,
  type Gamble,
  has,
  isFree,
  studentAt,
} from '../state.ts';
import { refuse } from '../text/refusals.ts';
import { action, mine, studentIn, type Test, unlessAnyOfMine, unlessFreeToAct, unlessStudentIn } from './builders.ts';

/** What the three rolls between events share: one of the student's characters takes the risk, in private. */
const gambling = (kind: Gamble['kind'], question: string, isAble: Test) => ({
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
    character.status === status && !studentIn(seen).student.tried.includes(character.id);

const FLIGHT_ODDS = 'escapes on 7 (one chance in 6), and is killed on 3 or 11 (one in 9)';

export const flee = action({
  command: 'survivor flee',
  label: 'Flee abroad',
  describe: 'Try for exile on two dice: 7 succeeds, and 3 or 11 kills',
  ...gambling('flight', 'Who flees?', untried('free')),
  refuse: (seen) =>
    unlessAftermath(seen) ??
    (has(episodeIn(seen), 'escape') ? undefined : refuse('border-closed')) ??
    unlessAnyOfMine(seen, untried('free'), refuse('cannot-flee')),
  preview: (_seen, _me, { character }) => (character === undefined ? `Whoever you pick ${FLIGHT_ODDS}.` : undefined),
  // A student with a choice has read the odds while making it.
  warn: (seen, _me, { character }) =>
    myCharacters(seen).filter((each) => untried('free')(each, seen)).length > 1
      ? undefined
      : t`${characterOf(seen, character).name} ${FLIGHT_ODDS}.`,
});

export const breakout = action({
  command: 'survivor breakout',
  label: 'Escape the gulag',
  describe: 'Try a D20: 17 to 20 is free, and 1 to 4 adds an event to the term',
  ...gambling('breakout', 'Who tries?', untried('gulag')),
  refuse: (seen) => unlessAftermath(seen) ?? unlessAnyOfMine(seen, untried('gulag'), refuse('cannot-break-out')),
});

export const d20 = action({
  command: 'survivor d20',
  label: 'Roll the D20',
  describe: 'See what the years bring to one free character',
  ...gambling('fortune', 'For whom?', isFree),
  weight: 4,
  refuse: (seen) =>
    unlessAftermath(seen) ?? (owesFortune(seen, studentIn(seen).student) ? undefined : refuse('no-d20')),
});
