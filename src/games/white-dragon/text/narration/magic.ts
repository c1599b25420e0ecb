import { bold, capital, dice, italic, line, type Narrator, type Phrase, t, vary } from '../../../../engine/index.ts';
import type { LoveUse, MagicEvent } from '../../events.ts';
import { type Effect, tierOf, type Village } from '../../state.ts';
import { nameOf, namesOf, secretName } from '../names.ts';
import { extraDice, facade, powerName } from '../terms.ts';
import { highlight, story } from './lines.ts';
import { PRAISES } from './stock-phrases.ts';

const POWER_LINES: Record<Effect, readonly string[]> = {
  snow: ['The sun strikes the snow like a gong.', 'For a moment the whole world is white.'],
  fingers: ['Somewhere, a pocket is lighter.', 'The Chairman will be looking for his spectacles.'],
  potato: ['A hot potato appears, and the Chairman’s heart softens.', 'The Chairman smells butter, and follows it.'],
  grandpa: ['The ancestors clear their throats.', 'A cold draught arrives, with opinions.'],
  tongue: ['The words come out polished.', 'Even the hens stop to listen.'],
  shiny: ['A spoon has never been so beautiful.', 'There is a button on the ground, and nothing else matters.'],
  burn: ['The hay barn goes up like a sunrise.', 'The office of fire prevention is alight.'],
  feeling: ['A crow lands on the wrong fence.', 'The milk turns, all at once, in every pail.'],
  swiftly: ['The Chairman’s gaze slides off', 'The Chairman turns the page, and comes'],
  forget: ['A thought flickers like a candle.', 'Snow gathers over somebody’s memory.'],
};

const BROKEN = {
  conversation: 'The conversation is over, and nothing comes of it.',
  invitation: 'The bottle stays corked.',
  summons: 'The Chairman forgets why he sent for anyone.',
  match: 'The match is abandoned, and nobody loses.',
};

const PURCHASES: Record<LoveUse, (value: number, turn: number) => string> = {
  righteous: (righteous, turn) =>
    `${vary(turn, ['being seen to work', 'the front row at a lecture', 'a larger portrait'])}: now ${facade({ righteous })}`,
  dreaming: (righteous, turn) =>
    `${vary(turn, ['a long look at the hills', 'a nap in the hay', 'one of the old songs'])}: now ${facade({ righteous })}`,
  nobility: (value) => `Nobility, now ${value}`,
  humility: (value) => `Humility, now ${value}`,
  soil: (value) => `Soil, now ${value}`,
  giving: (value) => `generosity, and has ${value} to give`,
};

function verdict({ effect, ayes, carried }: MagicEvent & { type: 'polled' }, village: Village): Phrase {
  const tally = `${ayes.length} of ${village.villagers.length - 1}`;
  if (effect === 'grandpa')
    return carried ? 'Everybody laughs.' : `Not everybody laughs (${tally}). The ancestors withdraw, hurt.`;
  if (effect === 'feeling')
    return `The village ${carried ? 'admires the excuse' : 'has heard better excuses'} (${tally} in favour).`;
  if (!carried) return 'Nobody fetches a bucket. It is, at least, warm.';
  return t`The fire is put out by ${namesOf(village, ayes)}, where the Chairman can see.`;
}

export const magic: Narrator<MagicEvent, Village> = {
  loved({ from, to }, village) {
    const stir = village.doom ? '' : ', which stirs the dragon';
    return story(t`${nameOf(village, from)} steps in, and gives ${nameOf(village, to)} a Love die${stir}.`);
  },
  praised: (event, village, turn) =>
    story(t`${nameOf(village, event.to)} calls ${nameOf(village, event.from)} ${vary(turn, PRAISES)}.`),
  'rolled-love': ({ seat, die, stat, value }, village) =>
    line('dice', t`${nameOf(village, seat)} rolls it: ${dice([die])}. ${capital(stat)} rises to ${value}.`),
  'kept-love': (event, village) => line('dice', t`${nameOf(village, event.seat)} keeps the die for later.`),
  'spent-love': ({ seat, on, dice: love, value }, village, turn) =>
    story(t`${nameOf(village, seat)} spends ${love} Love on ${PURCHASES[on](value, turn)}.`),
  cast(event, village, turn) {
    const onto = event.scapegoat ? t` to ${nameOf(village, event.scapegoat)}.` : '';
    const wonder = event.invented && !event.scapegoat ? '' : t` ${vary(turn, POWER_LINES[event.effect])}${onto}`;
    const text = t`${bold(nameOf(village, event.seat))} uses the power “${italic(powerName(event))}”.${wonder}`;
    return tierOf(event.effect) === 'greater' ? highlight(text, 2) : story(text);
  },
  dreamt(event) {
    const aim = event.to === 'slip' ? 'to slip the invitation' : 'to be forgotten';
    const result = event.success ? 'it works' : 'that part fails';
    return line('dice', t`Dream roll ${aim}: ${dice([event.die])}, needing ${event.dreaming} or less, and ${result}.`);
  },
  silvered(event, village) {
    const gain = event.dice.length > 0 ? t`gains ${extraDice(event.dice)}` : 'will have one more die to resist with';
    return line('dice', t`${nameOf(village, event.seat)} ${gain}.`);
  },
  forgot: (event, village) =>
    highlight(t`${nameOf(village, event.seat)} forgets ${secretName(village, event.secret)}.`),
  'broke-off': (event) => story(BROKEN[event.scene]),
  voted: () => line('note', 'Your answer is noted.'),
  polled: (event, village) => story(verdict(event, village)),
};
