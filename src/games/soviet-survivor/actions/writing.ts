import { everyone, only, quietly } from '../../../engine/index.ts';
import { type Character, castOf, characterOf, studentAt } from '../classroom.ts';
import { reply } from '../rules/notices.ts';
import { isNameable, latestResult } from '../rules/record.ts';
import { myCast, type Seen } from '../seen.ts';
import { refuse } from '../wording/refusals.ts';
import { action, anyOfMine, eventNumber, flag, mine, optional, satchelIn, text, unlessStudent, when } from './kit.ts';

export const LONGEST_NAME = 30;
const LONGEST_LINE = 200;

/** The channel hears this many with each digest. The chronicle has them all. */
const MOST_TESTIMONIES = 3;

const unnamed = (seen: Seen): Character[] =>
  myCast(seen).filter((character) => isNameable(seen, satchelIn(seen).student, character));

const nameField = (label: string, index: number) =>
  text({ label, max: LONGEST_NAME, prefill: (seen) => unnamed(seen)[index]?.name });

export const name = action({
  command: 'survivor name',
  label: 'Name my characters',
  describe: 'Keep the suggested names, or give your own',
  reply: 'private',
  anytime: true,
  oneForm: true,
  weight: 0.2,
  args: {
    first: nameField('Your first character', 0),
    second: when((seen) => unnamed(seen).length > 1, optional(nameField('Your second character', 1))),
  },
  refuse: (seen) => unlessStudent(seen) ?? (unnamed(seen).length > 0 ? undefined : refuse('names-fixed')),
  apply(room, me, { first, second }, ctx) {
    const student = studentAt(room, me);
    const cast = castOf(room, student).filter((character) => isNameable(room, student, character));
    cast.forEach((character, index) => {
      character.name = [first, second][index] ?? character.name;
    });
    reply(me, { type: 'named', who: cast.map(({ id }) => id) }, ctx);
  },
});

const hasResult = (character: Character, seen: Seen): boolean =>
  latestResult(seen, satchelIn(seen).student, character) >= character.joined;

export const write = action({
  command: 'survivor write',
  label: 'Write a line',
  describe: 'Say what happened to one of your characters',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  oneForm: true,
  weight: 0.5,
  args: {
    character: mine('Whose story?', hasResult),
    share: optional(flag({ label: 'Share it with the class?', describe: 'Otherwise only the teacher reads it' })),
    line: text({ label: 'What happened?', describe: 'A sentence or two, true to the roll', max: LONGEST_LINE }),
    event: eventNumber('latest'),
  },
  refuse(seen, _me, { character: who, event }) {
    if (!seen.satchel) return unlessStudent(seen);
    if (!anyOfMine(seen, hasResult)) return refuse('nothing-to-tell');
    if (who === undefined || event === undefined) return undefined;
    const character = characterOf(seen, who);
    const isTheirs = event >= character.joined && event <= latestResult(seen, satchelIn(seen).student, character);
    return isTheirs ? undefined : refuse('not-in-event', character.name, event);
  },
  apply(room, me, { character: who, share = false, line: words, event }, ctx) {
    const student = studentAt(room, me);
    const round = event ?? latestResult(room, student, characterOf(room, who));
    const audience = share ? everyone : only([me, ...room.teachers], 'never');
    ctx.emit({ type: 'wrote', round, who, words, shared: share }, quietly(audience));
    if (round !== room.round) return;
    room.testimonies = room.testimonies.filter((testimony) => testimony.who !== who);
    if (share && room.testimonies.length < MOST_TESTIMONIES) room.testimonies.push({ who, words });
  },
});
