import { type CardNumber, cardOf, type Part } from '../rules/cards.ts';
import type { Term } from '../rules/terms.ts';

/** A line for each of a card's `parts`, in the same order. */
const SCENE_LINES: Readonly<Record<CardNumber, readonly string[]>> = {
  1: ['Keep the soup warm, Mother. I shall be back before it notices.'],
  2: ['Not the black wood? But I had no wish to go there until now.', 'And his mother wagged her finger three times.'],
  3: ['One step inside can do no harm. Nor can a second.'],
  4: ['Good evening, grandmother. Has a boy passed this way? About so high, and tender?'],
  5: ['The last cottage, with the blue shutters. How kind. You shall be eaten last.'],
  6: ['I am a poor old traveller with a cough. Lend me your door key.', 'What a lot of smoke that traveller breathes.'],
  7: ['Here is the key, uncle. Mind the step.', 'Such a well-brought-up child.'],
  8: ['I will take the sister, and the samovar too!'],
  9: ['And his sister would eat nothing until she had a feather of the firebird.'],
  10: ['Dry your eyes. I have two hands and no plans for Thursday.'],
  11: ['Farewell, stove! Farewell, goat! I go to certain death.'],
  12: ['Spare a crust for an old woman, young man?', 'My only crust, and she is looking at it.'],
  13: ['Take the whole crust, grandmother. I ate last week.', 'A good heart! I shall not forget it.'],
  14: ['Find your own crust, old woman.', 'Some people never learn. I shall be writing this down.'],
  15: ['Take this sword. It does the thinking, so you need not.', 'It is humming the Internationale!'],
  16: ['Stand still, worm, and be liquidated!', 'I have three heads, boy, and none of them is tired.'],
  17: ['It is only a scratch. But look, it has five points, like a star.'],
  18: ['This is for the village! And this is for the goat!', 'I die, a relic of the old order.'],
  19: ['There. Everything is as it was, only more so.'],
  20: ['Home! I can smell the cabbage from here.'],
  21: ['Stop, friend! I only want to carry that dragon’s head for you.', 'Faster, legs!'],
  22: ['I am lost! Unless somebody happens by.', 'Into my basket, quick, and think like a mushroom.'],
  23: ['Is there work here for a nobody?', 'Who let this in? Give it a broom.'],
  24: ['I slew it with one hand. With the other I was helping the poor.', 'Liar! Ask him what colour it was!'],
  25: ['Whoever lifts the dragon’s tail shall have my daughter.', 'I had hoped that the dragon was the hard part.'],
  26: ['Done, your majesty, and I am hardly warm.', 'Astonishing! Somebody put it all back.'],
  27: ['That scar! Father, it is he!', 'It was only a smallish dragon, your highness.'],
  28: ['I can explain. I was misled by foreign elements.', 'His sword still has the price on it.'],
  29: ['Boots! A left one and a right one!'],
  30: ['Tie him to a horse, and point the horse at Siberia.', 'I welcome this just criticism.'],
  31: ['I do, and I thank Comrade Stalin for our happiness.', 'We shall live happily ever after, within the plan.'],
};

export const lineFor = (card: CardNumber, part: Part | undefined): string | undefined =>
  SCENE_LINES[card]?.find((_line, index) => cardOf(card).parts[index] === part);

/** What is said to meet an obligation. */
export const DUTIES: Partial<Record<Term, string>> = {
  petition: 'Grant it, Comrade Stalin, I beg you. It is for a friend.',
  suspension: 'Might one small rule be suspended, Comrade Stalin?',
  argument: 'I disagree! That is, I did. I now see that I was wrong.',
  scapegoat: 'The false hero’s name was my idea. I meant it as a tribute.',
  bodyguard: 'Not a word against my dear friend, for ten minutes.',
  denunciation: 'I accuse that comrade of selling our weather to the British!',
  order: 'I obey, and I had been hoping to be asked.',
  praise: 'There sits a comrade who was loyal before it was compulsory.',
  kneeling: 'Mercy, Comrade Stalin! And what a fine carpet, from close to.',
};

export const withAside = (line: string, duty: string): string => `${line} (Aside: ${duty})`;

/** For an actor whom the scene does not need. */
export const FROM_THE_WINGS = [
  'I am not in this scene, so I shall be a birch tree. A loyal one.',
  'Whooo. That was the wind, Comrade Stalin. From the east.',
  'Psst! Get on with it. He has stopped smoking.',
  'I wish it minuted that this part was not my idea.',
  'Clip, clop. Clip, clop. I am also the horse.',
  'Shall I be the crowd? Hurrah, and so on.',
  'Psst! Face the armchair when you say it.',
];

/** For a scene or a part that Stalin made up. */
export const IMPROVISED = [
  'We have rehearsed this one for years, Comrade Stalin.',
  'And so it came to pass, exactly as you said.',
  'I enter, from the left. Always from the left.',
];

export const LAST_WORDS = 'Long live Comrade Stalin! I expect that it is for the best.';

export const POSTS = [
  'Commissar for Railways',
  'Editor of the Evening Truth',
  'Keeper of the Gramophone',
  'Deputy Commissar for Enthusiasm',
  'Marshal of the Reserve Cavalry',
  'Chief Inspector of Inspectors',
];

export const HECKLES = [
  'I only ask who approved this scene.',
  'The dragon is rather sympathetic. Is that deliberate?',
  'They did this better in Tiflis, Comrade Stalin.',
  'I believe that I heard somebody say “harvest”.',
  'A princess. In 1928. I merely observe it.',
  'I am not yawning, Comrade Stalin. I am gasping at the errors.',
  'Does the hero not have a look of Trotsky about him?',
];

export const INTERRUPTIONS = [
  'Louder. Or are you hiding something?',
  'I knew a dragon once. Go on.',
  'Who laughed?',
  'Again, but with more optimism.',
  'Do not mind me. I am only writing down a name.',
];

export const DECREES = [
  'Everyone will speak in a whisper.',
  'The dragon is to have a Georgian accent. A respectful one.',
  'Nobody is to mention turnips.',
  'Every sentence will end with the word comrade.',
  'All will applaud whenever I cough.',
];

export const ARGUMENTS = [
  'The masses have been crying out for this scene.',
  'It is what Lenin would have wanted next.',
  'Mine is shorter, Comrade Stalin.',
  'I had the idea from one of your own speeches.',
  'Only a wrecker could prefer another card.',
];

export const WRITINGS = {
  relative: ['old uncle Fyodor', 'little sister Dunya', 'grandmother Agafya'],
  request: ['A flat with a window.', 'A week in Sochi.', 'A telephone that only I can hear.'],
  order: ['Play the next scene on one leg.', 'Weep whenever the king is mentioned.'],
  accusation: ['You keep an icon behind your Lenin.', 'You own a second pair of trousers, from Paris.'],
  ban: ['No actor may use the word no.', 'No actor may turn their back on Stalin.'],
};

export const LAST_PLEAS = {
  actor: [
    'Whatever pleased you was my idea. The rest was in the cards.',
    'I have a mother, Comrade Stalin. She also admires you.',
    'I was sabotaged from the sofa, and I can give names.',
    'I ask nothing for myself, except everything to go on as before.',
  ],
  courtier: [
    'I warned everyone about these actors. It is in my diary.',
    'If you enjoyed it, so did I. If not, I saw it coming.',
    'I clapped only when you did, Comrade Stalin, and stopped later.',
    'I have taken the liberty of drawing up a list.',
  ],
};

export const CLOSING_WORDS = {
  enjoyed: ['Not bad. We shall have it again tomorrow, with whoever is left.', 'I laughed once. Let it be recorded.'],
  bored: ['In my childhood the dragon was bigger.', 'I have had more amusing grain reports.'],
};
