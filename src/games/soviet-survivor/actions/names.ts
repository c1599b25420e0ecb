import { compact, type Name } from '../../../engine/index.ts';
import { myCharacters, type PlayerView, studentIn } from '../observe.ts';
import type { Character, CharacterId } from '../rules/character.ts';
import { reply } from '../rules/notices.ts';
import { isNameable } from '../rules/record.ts';
import { charactersOf, studentAt } from '../state.ts';
import { ARGS, type ArgText, TEXT } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { action, optional, text, when } from './builders.ts';
import { unlessStudent } from './guards.ts';

export const LONGEST_NAME = 30;

/** The dead keep their names, since the chronicle and the debrief still use them. */
export const namesBut = ({ characters }: PlayerView, ids: readonly (CharacterId | undefined)[]): Name[] =>
  characters.flatMap(({ id, name }) => (ids.includes(id) ? [] : [name]));

const unnamed = (seen: PlayerView): Character[] =>
  myCharacters(seen).filter((character) => isNameable(seen, studentIn(seen), character));

const nameField = (asked: ArgText, index: number) =>
  text({
    ...asked,
    max: LONGEST_NAME,
    prefill: (seen) => unnamed(seen)[index]?.name,
    taken(seen, _me, { first }: { first?: Name }) {
      const renamed = unnamed(seen)
        .slice(0, index + 1)
        .map(({ id }) => id);
      return compact([...namesBut(seen, renamed), first]);
    },
  });

export const name = action({
  ...TEXT.name,
  command: 'survivor name',
  reply: 'private',
  anytime: true,
  survivesUndo: true,
  oneForm: true,
  weight: 0.2,
  args: {
    first: nameField(ARGS.firstName, 0),
    second: when((seen) => unnamed(seen).length > 1, optional(nameField(ARGS.secondName, 1))),
  },
  refuse: (seen) => unlessStudent(seen) ?? (unnamed(seen).length > 0 ? undefined : refuse('names-fixed')),
  apply(room, me, { first, second }, ctx) {
    const student = studentAt(room, me);
    const characters = charactersOf(room, student).filter((character) => isNameable(room, student, character));
    characters.forEach((character, index) => {
      character.name = [first, second][index] ?? character.name;
    });
    reply(me, { type: 'named', who: characters.map(({ id }) => id) }, ctx);
  },
});
