import { compact, join, labelled, type Option, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { LoveUse, Score } from '../events.ts';
import { disgraceFor } from '../rules/stakes.ts';
import {
  type Consequences,
  doomBroughtBy,
  endangered,
  shiftedBy,
  trackExposedBy,
  withShifts,
} from '../rules/tracks.ts';
import { EFFECTS, type Effect, ORDERS, type Scene, SIZES, type Village, type Villager } from '../state.ts';
import { argumentOdds, namesOf } from './names.ts';
import {
  DEFENCE_NAMES,
  facade,
  HINT_GAINS,
  LOVE_BUYS,
  ORDER_NAMES,
  POWERS,
  SCORE_NAMES,
  TRACK_WORDS,
} from './terms.ts';

export interface Wording {
  readonly label: string;
  readonly describe?: string;
  readonly absent?: string;
}

const described = (label: string, describe: string) => ({ label, describe });

export const TEXT = {
  random: described('Deal me another', 'Deal your villager again, keeping whatever you have written'),
  name: described('Name', 'Rename your villager'),
  past: described('Past', 'Answer the four questions about your villager'),
  secrets: described('Secrets', 'Write your villager’s secrets'),
  stats: described('Scores and dice', 'Set your Facade, and share out your nine dice'),
  powers: described('Powers', 'Choose your two Dragon Powers'),
  invent: described('Invent a power', 'Invent one power of your own. Any other player may veto it'),
  veto: described('Veto a power', 'Veto an invented power. Its owner keeps the listed one that it works like'),
  slang: described('Drinking words', 'Choose your own words for being Tipsy, Sloppy and Drunk'),
  feud: described('Feud', 'Blame another player’s family for your father’s death, if they agree'),
  ready: described('Ready', 'Bring your villager on stage'),
  tell: described('Tell a secret', 'Propose to tell a secret that you know. The listener pays you a Love die'),
  ask: described('Ask for a secret', 'Press someone for a third party’s secret. If they tell, you pay them a Love die'),
  deal: described('Offer a deal', 'Propose a deal in your own words. If it is struck, it binds and stays on the board'),
  invite: described('Invite to drink', 'Propose a drinking match, the only way to force out a villager’s own secrets'),
  inform: described(
    'Call on the Chairman',
    'Report a secret to the Chairman: +1 Righteous and a Love die, and its owner is summoned',
  ),
  pass: described('Pass', 'Let your turn go by, or keep the Love that you have left'),
  resist: described('Resist', 'Resist the proposed scene: your Humility against their Nobility'),
  giveIn: described('Give in', 'Let the proposer have what they came for'),
  epilogue: described('Tell the dragon’s end', 'After the village is razed, add your part of the dragon’s end'),
  lead: described('Lead a die', 'In a conversation, lead one die and make your point'),
  answer: described('Answer', 'In a conversation, answer the die that was led, then lead one of your own'),
  hint: described('Hint at a secret', 'In a conversation, hint at a secret of your opponent’s for extra dice'),
  concede: described('Give up', 'Lose this conversation, or a match that you have no dice for'),
  pour: described('Pour a die', 'In a drinking match, put out one die'),
  toast: described('Match the pour', 'In a drinking match, match the die that was poured and make a toast'),
  drinkOn: described(
    'Drink on',
    'Pour your highest die and match as cheaply as you can, until you reach your next stage',
  ),
  love: described('Give Love', 'As an onlooker, give one Love die to either side. It marks the dragon track'),
  praise: described('Praise the giver', 'Praise whoever gave you Love, and roll the die now or keep it'),
  spend: described('Spend Love', 'Spend a Love die that you received on your Facade or your dice'),
  power: described('Use a power', 'Use a Dragon Power, on your turn or in anyone’s scene. It marks the dragon track'),
  vote: described('Say yes or no', 'Answer a question that is put to you, such as whether you laughed'),
  bribe: described('Bribe him', 'When summoned, pay the Chairman 1 Love that you received, for one more die'),
  blackmail: described(
    'Blackmail him',
    'When summoned, tell some dirt on the Chairman. If his speaker accepts it, gain a die',
  ),
  orders: described('Orders for my dice', 'In private: have your dice played for you, or play each yourself'),
  pledge: described('Pledge help', 'As an onlooker, promise Love or a power to a villager who may run short of dice'),
  write: described('Write your side', 'Add your side of a scene that went on without you'),
  correct: described('Correct a score', 'For the host: set a score, a track or a spent power. Everyone is told'),
  sheet: described('See a villager', 'Read your villager’s sheet, and the secrets that you know'),
} satisfies Record<ActionKey, Wording>;

/** How a move asks for the words that go with it. */
export const WORDS = {
  any: 'What do you say?',
  opening: 'How do you begin?',
  report: 'What do you tell the Chairman?',
  gesture: 'Any grand gesture?',
  toast: 'Your toast',
  help: 'How do you help?',
  praise: 'Your praise',
  power: 'What happens, in your words?',
  entrance: 'How do we first see you?',
  pass: 'What do you do instead?',
  bribe: 'How do you slip it to him?',
  side: 'What did you say and do?',
};

const menu = <Value extends string>(label: string, all: Option<Value>[]) => ({ label, options: () => all });

const effectOptions = (effects: readonly Effect[]) =>
  effects.map((value) => ({ value, label: POWERS[value].title, hint: POWERS[value].does }));

const USES: readonly LoveUse[] = ['righteous', 'dreaming', 'nobility', 'humility', 'soil', 'giving'];

const NEIGHBOUR = { absent: 'A scene takes two villagers.' };
const SECRET = { describe: 'Either size earns its teller 1 Love. A big one hurts its owner more if it is reported' };
const DIE = { absent: 'You hold no such die.' };
const DICE = { ...DIE, describe: 'Together they must make at least the die that is out' };

export const ARGS = {
  first: { label: 'First name' },
  patronymic: described('Patronymic or matronymic', 'Ivan gives Ivanovich, Ivanovna'),
  family: described('Family name', 'Kozlov for a man, Kozlova for a woman'),
  born: menu('Born before or after the Revolution?', [
    { value: 'before', label: 'Before' },
    { value: 'after', label: 'After', hint: 'Aged 15 to 25' },
  ]),
  namesake: { label: 'Named for whom?' },
  meaning: described('What does the family name mean?', 'It may suggest a village job'),
  culprit: described(
    'Who caused your father’s death?',
    'A living relative of the villager on your sheet, such as: aunt, with a ladle',
  ),
  little: described('Your little secret', 'Enough for a scolding: hoarded grain, a still, bedtime prayers'),
  big: described('Your big secret', 'Enough for Siberia: a hidden shrine, Tsarist jewels, Romanov blood'),
  facade: {
    ...described(
      'Your Facade, which adds up to 7',
      'The NKVD takes the least Righteous. The dragon eats whoever is Dreaming least',
    ),
    options: () => labelled([2, 3, 4, 5], (righteous) => facade({ righteous })),
  },
  split: described(
    'Your nine dice',
    'Nobility pries, Humility stonewalls. More Soil keeps you sober, with fewer dice to win by',
  ),
  lesser: menu('Your lesser power', effectOptions(EFFECTS.lesser)),
  greater: menu('Your greater power', effectOptions(EFFECTS.greater)),
  likeness: menu('It works like', effectOptions([...EFFECTS.lesser, ...EFFECTS.greater])),
  invention: { label: 'What is your power?' },
  inventor: { label: 'Whose invention?' },
  tipsy: { label: 'When Tipsy, you are…' },
  sloppy: { label: 'When Sloppy, you are…' },
  drunk: { label: 'When Drunk, you are…' },
  blame: described(
    'Who was most to blame for last time?',
    'Your last villager is gone. Everyone hears whom you blame, and no score changes',
  ),
  about: { label: 'Whose powers and past?' },

  feud: described('Whose family do you blame?', 'They must agree, and two villagers cannot blame each other'),

  scene: { label: 'In which scene?', absent: 'That scene is over.' },
  listener: { label: 'Tell whom?', ...NEIGHBOUR },
  teller: { label: 'Ask whom?', ...NEIGHBOUR },
  partner: { label: 'With whom?', ...NEIGHBOUR },
  guest: { label: 'Drink with whom?', ...NEIGHBOUR },
  told: { label: 'Which secret?', ...SECRET },
  asked: { label: 'For which secret?', ...SECRET },
  reported: described(
    'Report which secret?',
    'A big one marks the NKVD track twice, and costs its owner 2 Righteous, not 1, if the summons is lost',
  ),
  terms: { label: 'What are the terms?' },
  place: described('Where?', 'Such as: behind the tractor shed'),
  epilogue: { label: 'What becomes of the dragon?' },

  lead: { label: 'Lead which die?', ...DIE },
  nextLead: { label: 'Then lead which die?', ...DIE },
  pour: { label: 'Pour which die?', ...DIE },
  answer: { label: 'Answer with which dice?', ...DICE },
  match: { label: 'Match with which dice?', ...DICE },
  hint: {
    label: 'Hint at which of their secrets?',
    options: () => SIZES.map((size) => ({ value: size, label: `The ${size} one`, hint: HINT_GAINS[size] })),
  },
  vodka: { label: 'Where did the vodka come from?' },
  until: menu('Until when?', [
    { value: 'stage', label: 'My next stage' },
    { value: 'end', label: 'The end of the match' },
  ]),

  loved: {
    ...described('Give a Love die to whom?', 'It marks one box on the dragon track'),
    absent: 'Love goes to a villager in the scene.',
  },
  gift: menu('What do you do with the die?', [
    { value: 'roll', label: 'Roll it now', hint: 'It joins this scene, then stays as Nobility or Humility' },
    { value: 'keep', label: 'Keep it', hint: 'Spend it between scenes, on Righteous, Dreaming or dice' },
  ]),
  purchase: { label: 'Spend it on what?', options: () => USES.map((value) => ({ value, ...LOVE_BUYS[value] })) },
  all: { label: 'Spend all your Love on it?' },
  power: { label: 'Which power?', absent: 'That is not one of your powers.' },
  scapegoat: described(
    'Point the Chairman at whom?',
    'They gain 1 Dreaming: further from the dragon, and nearer to the NKVD',
  ),
  memory: { label: 'Who is to forget what?' },
  vote: { label: 'Do you?' },
  dirt: { label: 'What do you have on the Chairman?' },
  orders: menu(
    'Who plays your dice?',
    ORDERS.map((value) => ({ value, ...ORDER_NAMES[value] })),
  ),
  backed: {
    ...described('Help whom?', 'It is given only if they run short of dice'),
    absent: 'Help goes to a villager in a scene.',
  },
  help: { label: 'With what?' },
  score: menu(
    'Correct what?',
    labelled(Object.keys(SCORE_NAMES) as Score[], (score) => SCORE_NAMES[score]),
  ),
  whose: { label: 'Whose?' },
  value: described('What should it be?', 'For a power, 1 is ready and 0 is spent'),
};

export const neighbourHint = (village: Village, me: SeatId, other: SeatId): Phrase =>
  t`${player(other)}. If they resist, you argue with ${argumentOdds(village, me, other)}`;

export const spendingPreview = (villager: Villager, cost: number): Phrase =>
  `You are at ${facade(villager)}. This costs ${cost} Love, and does not use up a turn.`;

export const NO_QUITTING = 'Nobody leaves a match with dice to play. The bot will drink on for you, to the end.';

export const ON_MY_TURN = 'On my own turn';

/** The one way to fill a track that its count does not foretell. */
function exposure({ name, righteous }: Villager): Phrase | undefined {
  const track = trackExposedBy(righteous);
  if (!track) return undefined;
  return t`${name.first} would be left with no ${DEFENCE_NAMES[track]}, and a score of 0 fills its track at once. `;
}

/** For a move that would fill a track. */
export function warning(village: Village, move: Consequences): Phrase | undefined {
  const doom = doomBroughtBy(village, move);
  if (!doom) return undefined;
  const after = withShifts(village, move.shifts);
  const causes = join(compact(shiftedBy(village, move).map(exposure)), '');
  if (doom === 'both') return t`${causes}This leaves both tracks full. The village will be razed, and everybody loses.`;
  const names = namesOf(village, endangered(after, doom), 'or');
  const fate = doom === 'dragon' ? 'eaten' : 'arrested';
  return t`${causes}This fills the ${TRACK_WORDS[doom]} track, and the last scenes come next. As things would stand, ${names} would be ${fate}, but any summons and the last turns can still change that.`;
}

/** For the accused, before they give in to a summons. */
export const disgraceWarning = (village: Village, { id, stakes, other }: Scene, me: SeatId): Phrase | undefined =>
  stakes.kind === 'summons' && other === me
    ? warning(village, { scene: id, shifts: { [me]: -disgraceFor(stakes.secret) } })
    : undefined;
