import { vary } from '../../../engine/index.ts';
import { type Occasion, turnCount, type Village } from '../state.ts';
import { RETORTS } from '../understudy/retorts.ts';
import { TOASTS } from '../understudy/toasts.ts';

const LINES: Record<Occasion, readonly string[]> = {
  opening: [
    'Comrade! What a coincidence. I have been waiting an hour.',
    'Walk with me. Look as if we are discussing beets.',
    'Is that goat listening?',
    'You look pale. I have just the thing.',
    'A moment, neighbour. It concerns your future.',
    'Put down the rake. We are all friends here.',
    'I said to myself, who is the one person I can trust? They were out.',
    'Smile. The Chairman is at his window.',
    'Our mothers shared a cow. Does that mean nothing?',
    'Do not run. It looks bad.',
    'I dreamed about you. You were fine, mostly.',
    'This will take a minute, and nobody need know.',
    'Such weather! And speaking of secrets.',
    'I come as a friend, for now.',
    'You have an honest face. May I borrow it?',
    'There you are. Your hiding places are getting worse.',
    'Sit. The Plan can spare us both.',
  ],
  ...RETORTS,
  toast: TOASTS,
  praise: [
    'There is a heart you could winter cattle in!',
    'I shall name my next calf after you.',
    'Everything I said about you, I withdraw.',
    'They should put your face on a biscuit tin.',
    'You are the sour cream on the soup of life.',
    'A hero of labour, and so clean!',
    'May your roof leak only over the bucket.',
  ],
  informing: [
    'It breaks my heart, Comrade Chairman. Have you a pen?',
    'I am not one to gossip, so I have written it down.',
    'I only mention it for their own good.',
    'You did not hear this from me. But do remember that you did.',
    'I could not sleep for loyalty.',
    'It is probably nothing. It is probably ten years.',
    'As a friend of the family, I know where they keep things.',
  ],
  confessing: [
    'I have caught a wrecker, Comrade Chairman. It took a mirror.',
    'I wish to get in ahead of my neighbours.',
    'I have examined my conscience, and here is the receipt.',
    'Is there a discount for coming in person?',
    'I denounce myself. It saves everyone a walk.',
  ],
  snow: ['What a glare! Who am I talking to?', 'Seasonable, for July.', 'I would stay, but I cannot see you.'],
  fingers: ['This? It followed me home.', 'Property is theft, so I am only tidying.', 'I was warming it for you.'],
  potato: ['Chairman, you look thin.', 'It is not a bribe. It has dill on it.', 'Eat, eat. Justice can wait.'],
  grandpa: [
    'Great-grandpa says: never lend a goose to a bishop.',
    'The ancestors advise me to marry well, and to trust the Tsar.',
    'Great-grandpa says: if the wolf is at the door, use the window. He was eaten at the window.',
    'They say to put everything into serfs.',
    'Great-grandpa says to wrap up warm. He has said nothing else since 1812.',
  ],
  tongue: [
    'Let me put it as Pushkin would.',
    'And another thing, but beautifully.',
    'Hear me out. You cannot help it.',
  ],
  shiny: ['Is that a kopek?', 'Look, a whole new bucket!', 'Has that samovar always gleamed so?'],
  burn: ['Does anyone else smell toast?', 'It was like that when I lit it.', 'Well, we did ask for heating.'],
  feeling: [
    'My left knee says no, and it was right about the Tsar.',
    'A hare crossed my path, came back, and shook its head.',
    'I cannot today. I am being haunted at four.',
    'My bread fell butter side down, and we have no butter.',
  ],
  swiftly: [
    'But enough about me.',
    'Speaking of which, who has new curtains?',
    'I am small fry. Now there goes a pike.',
  ],
  forget: [
    'You were saying? No, you were not.',
    'Watch the snow fall. There. All gone.',
    'It was a dream, and a dull one.',
  ],
  epilogue: [
    'They sent aeroplanes. He ate two, and the third had a cannon.',
    'He lay down on the ashes, and it snowed for forty days.',
    'His bones are in a museum in Omsk, labelled as a tractor.',
    'With nobody left to dream of him, he thinned, and by spring he was meltwater.',
    'The report says that he confessed.',
    'They made him into eleven thousand pairs of boots, all left.',
    'The officer disagreed with him, one last time.',
    'Wheat still grows there, white as salt. Nobody cuts it.',
  ],
};

const DEALS = [
  'If either of us is taken, the other feeds the hens.',
  'We were both mending the fence, whenever anyone asks.',
  'You laugh at my jokes, and I forget about the ladder.',
  'The survivor gets the good boots.',
  'Neither of us has ever seen the other near the hills.',
  'You take my night watch, and I stop singing.',
  'Whoever is summoned first praises the other’s turnips.',
];

const HECKLES = [
  'My grandmother pours faster, and she is buried.',
  'Two eggs on the one who is still upright.',
  'Mind the table. It belongs to everyone.',
  'Louder, please. I am taking notes.',
  'Is that a toast or a confession?',
  'I have seen calves drink with more conviction.',
  'Whoever falls first, I am having the hat.',
  'Leave a drop for the tractor.',
  'Ask about the cellar! Go on, ask!',
  'Such comradeship. Somebody fetch a bucket.',
  'Lose now, and I will carry you home. Most of the way.',
];

/** The next line for an occasion. None comes round again until the table has used all the others. */
export const lineFor = ({ speeches }: Village, occasion: Occasion): string =>
  vary(speeches.start + (speeches[occasion] ?? 0), LINES[occasion]);

export const termsFor = (village: Village): string => vary(turnCount(village), DEALS);

export const heckleFor = (village: Village): string => vary(turnCount(village), HECKLES);
