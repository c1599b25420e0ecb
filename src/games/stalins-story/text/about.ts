import { type Setting, seatOptions } from '../../../engine/index.ts';

const BY_LOT = { value: 'lots', label: 'Drawn by lot' };

const settings: Readonly<Record<string, Setting>> = {
  stalin: {
    label: 'Stalin',
    describe: 'Who plays Stalin. It suits someone who enjoys interrupting',
    choices: ({ seats }) => [BY_LOT, ...seatOptions(seats)],
    fallback: () => BY_LOT.value,
  },
  role: {
    label: 'The host’s role',
    describe: 'Try the role that you want. Naming Stalin outranks this',
    choices: () => [
      BY_LOT,
      { value: 'stalin', label: 'Stalin' },
      { value: 'actor', label: 'An actor' },
      { value: 'courtier', label: 'A courtier' },
    ],
    fallback: () => BY_LOT.value,
  },
};

export const about = {
  title: 'Stalin’s Story',
  pitch: 'improvise a fairy tale for a listener who can have you shot',
  credit: 'By Victor Gijsbers (2005), after Vladimir Propp',
  premise:
    'Moscow, 1928. One of you is Stalin, who wants a fairy tale and may overrule any rule. Actors improvise it for their lives, and courtiers try to spoil it. Secret cards say what happens next. There are no points, only his favour.',
  readersKey:
    'Actors improvise a fairy tale, while courtiers hope that it fails. Everyone but Stalin holds secret cards, each a step of the tale, numbered in order from 1 to 31. Players offer cards, Stalin picks one, and the actors play it as the next scene. A card also has a Special: an effect on the people in the room, such as a duty, a power or an awkward fact. Stalin may overrule anything. After the Wedding he says whether he enjoyed the tale, and condemns whom he likes.',
  contentNote:
    'Black comedy about tyranny: denunciation, humiliation, arrest and illness in the family, execution. Anyone may step out at any moment.',
  commands: {
    story: 'Play Stalin’s Story',
    'story ahead': 'Answer before you are asked, so that nobody waits for you',
    stalin: 'Overrule anything, if you are Stalin',
  },
  settings,
};
