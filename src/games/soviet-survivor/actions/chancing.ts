import { type Refusal, t } from '../../../engine/index.ts';
import { type Character, characterOf, has, isFree, rollOf, studentAt } from '../classroom.ts';
import { gamble, owesFortune } from '../rules/aftermath.ts';
import { befall } from '../rules/fortunes.ts';
import { FATAL_BOOKS } from '../rules/odds.ts';
import { episodeIn, type Seen } from '../seen.ts';
import { refuse } from '../wording/refusals.ts';
import { action, anyOfMine, mine, satchelIn, unlessStudent } from './kit.ts';

function unlessAftermath(seen: Seen): Refusal | undefined {
  if (!seen.satchel) return unlessStudent(seen);
  if (seen.phase !== 'aftermath') return refuse('not-aftermath');
  return seen.satchel.student.gamble ? refuse('offer-waiting') : undefined;
}

const isUntried = ({ id }: Character, seen: Seen): boolean => !satchelIn(seen).student.tried.includes(id);

const mayFlee = (character: Character, seen: Seen): boolean => isFree(character) && isUntried(character, seen);

export const flee = action({
  command: 'survivor flee',
  label: 'Flee abroad',
  describe: 'Try for exile on two dice: 7 succeeds, and 3 or 11 kills',
  reply: 'private',
  args: { character: mine('Who flees?', mayFlee) },
  refuse(seen) {
    const barred = unlessAftermath(seen);
    if (barred) return barred;
    if (!has(episodeIn(seen), 'escape')) return refuse('border-closed');
    return anyOfMine(seen, mayFlee) ? undefined : refuse('cannot-flee');
  },
  warn: (seen, _me, { character }) =>
    t`${characterOf(seen, character).name} escapes on 7 (one chance in 6), and is killed on 3 or 11 (one in 9).`,
  apply: (room, me, { character }, ctx) => gamble(room, studentAt(room, me), 'flight', character, ctx),
});

const mayBreakOut = (character: Character, seen: Seen): boolean =>
  character.status === 'gulag' && isUntried(character, seen);

export const breakout = action({
  command: 'survivor breakout',
  label: 'Escape the gulag',
  describe: 'Try a D20: 17 to 20 is free, and 1 to 4 adds an event to the term',
  reply: 'private',
  args: { character: mine('Who tries?', mayBreakOut) },
  refuse: (seen) => unlessAftermath(seen) ?? (anyOfMine(seen, mayBreakOut) ? undefined : refuse('cannot-break-out')),
  apply: (room, me, { character }, ctx) => gamble(room, studentAt(room, me), 'breakout', character, ctx),
});

export const d20 = action({
  command: 'survivor d20',
  label: 'Roll the D20',
  describe: 'See what the years bring to one free character',
  reply: 'private',
  weight: 4,
  args: { character: mine('For whom?', isFree) },
  refuse: (seen) =>
    unlessAftermath(seen) ?? (owesFortune(seen, satchelIn(seen).student) ? undefined : refuse('no-d20')),
  apply: (room, me, { character }, ctx) => gamble(room, studentAt(room, me), 'fortune', character, ctx),
});

const mayPublish = ({ id, status, books = 0, inPrint }: Character, seen: Seen): boolean =>
  status === 'exile' &&
  books < FATAL_BOOKS.length &&
  !inPrint &&
  !rollOf(satchelIn(seen).student, id) &&
  !(seen.phase === 'aftermath' && seen.round === seen.rounds);

export const book = action({
  command: 'survivor book',
  label: 'Publish a book',
  describe: 'In exile, write on Stalin: one more total is fatal, but surviving earns a re-roll',
  reply: 'private',
  args: { character: mine('Who writes it?', mayPublish) },
  refuse: (seen) => unlessStudent(seen) ?? (anyOfMine(seen, mayPublish) ? undefined : refuse('cannot-publish')),
  warn(seen, _me, { character }) {
    const { name, books = 0 } = characterOf(seen, character);
    return t`From now on, ${FATAL_BOOKS[books] ?? ''} also kills ${name}. Surviving the next roll earns a re-roll.`;
  },
  apply(room, me, { character: who }, ctx) {
    const author = characterOf(room, who);
    author.books = (author.books ?? 0) + 1;
    author.inPrint = true;
    befall(room, studentAt(room, me), { type: 'book', who }, ctx);
  },
});
