import { t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { recordDeed } from '../rules/notices.ts';
import { FATAL_BOOKS } from '../rules/odds.ts';
import { type Character, characterOf, rollOf, studentAt } from '../state.ts';
import { refuse } from '../text/refusals.ts';
import { action, mine, studentIn, unlessAnyOfMine, unlessStudent } from './builders.ts';

const mayPublish = ({ id, status, books = 0, inPrint }: Character, seen: PlayerView): boolean =>
  status === 'exile' &&
  books < FATAL_BOOKS.length &&
  !inPrint &&
  !rollOf(studentIn(seen).student, id) &&
  !(seen.phase === 'aftermath' && seen.round === seen.rounds);

export const book = action({
  command: 'survivor book',
  label: 'Publish a book',
  describe: 'In exile, write on Stalin: one more total is fatal, but surviving earns a re-roll',
  reply: 'private',
  args: { character: mine('Who writes it?', mayPublish) },
  refuse: (seen) => unlessStudent(seen) ?? unlessAnyOfMine(seen, mayPublish, refuse('cannot-publish')),
  warn(seen, _me, { character }) {
    const { name, books = 0 } = characterOf(seen, character);
    return t`From now on, ${FATAL_BOOKS[books] ?? ''} also kills ${name}. Surviving the next roll earns a re-roll.`;
  },
  apply(room, me, { character: who }, ctx) {
    const author = characterOf(room, who);
    author.books = (author.books ?? 0) + 1;
    author.inPrint = true;
    recordDeed(room, studentAt(room, me), { type: 'book', who }, ctx);
  },
});
