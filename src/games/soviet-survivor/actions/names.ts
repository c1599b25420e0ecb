import { compact, type Name } from '../../../engine/index.ts';
import { myCharacters, type PlayerView } from '../observe.ts';
import { reply } from '../rules/notices.ts';
import { isNameable } from '../rules/record.ts';
import { type Character, type CharacterId, charactersOf, studentAt } from '../state.ts';
import { refuse } from '../text/refusals.ts';
import { action, optional, studentIn, text, unlessStudent, when } from './builders.ts';

export const LONGEST_NAME = 30;

/** The dead keep their names, since the chronicle and the debrief still use them. */
export const namesBut = ({ characters }: PlayerView, ids: readonly (CharacterId | undefined)[]): Name[] =>
  characters.flatMap(({ id, name }) => (ids.includes(id) ? [] : [name]));

const unnamed = (seen: PlayerView): Character[] =>
  myCharacters(seen).filter((character) => isNameable(seen, studentIn(seen).student, character));

const nameField = (label: string, index: number) =>
  text({
    label,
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
  command: 'survivor name',
  label: 'Name my characters',
  describe: 'Keep the suggested names, or give your own',
  reply: 'private',
  anytime: true,
  survivesUndo: true,
  oneForm: true,
  weight: 0.2,
  args: {
    first: nameField('Your first character', 0),
    second: when((seen) => unnamed(seen).length > 1, optional(nameField('Your second character', 1))),
  },
  refuse: (seen) => unlessStudent(seen) ?? (unnamed(seen).length > 0 ? undefined : refuse('names-fixed')),
  apply(room, me, { first, second }, ctx) {
    const student = studentAt(room, me);
    const cast = charactersOf(room, student).filter((character) => isNameable(room, student, character));
    cast.forEach((character, index) => {
      character.name = [first, second][index] ?? character.name;
    });
    reply(me, { type: 'named', who: cast.map(({ id }) => id) }, ctx);
  },
});
