import { bold, capital, dice, italic, line, type Narrator, type Phrase, t, vary } from '../../../../engine/index.ts';
import type { MagicEvent } from '../../events.ts';
import { dreamingOf } from '../../rules/tracks.ts';
import { type Effect, tierOf, type Village } from '../../state.ts';
import { pledgeLine } from '../board.ts';
import { nameOf, namesOf, secretName } from '../names.ts';
import { powerName } from '../terms.ts';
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
  swiftly: ['The Chairman’s gaze slides off.', 'The Chairman turns the page.'],
  forget: ['A thought flickers like a candle.', 'Snow gathers over somebody’s memory.'],
};

const BROKEN = {
  conversation: 'The scene ends.',
  invitation: 'The bottle stays corked.',
  summons: 'The summons is dropped.',
  match: 'The match is abandoned, and nobody loses.',
};

function purchase({ on, dice: love, value }: MagicEvent & { type: 'spent-love' }): string {
  if (on === 'giving') return `${value} to give`;
  const now = on === 'dreaming' ? dreamingOf({ righteous: value }) : value;
  return `${capital(on)} rises from ${now - love} to ${now}`;
}

const VERDICTS = {
  grandpa: ['Everybody laughs.', 'Not everybody laughs.'],
  feeling: ['The village admires the excuse.', 'The village has heard better excuses.'],
  blackmail: ['The dirt sticks.', 'The dirt does not stick.'],
  feud: ['The feud is agreed.', 'The feud stays as it was.'],
} as const;

function verdict({ effect, ayes, carried }: MagicEvent & { type: 'polled' }, village: Village): Phrase {
  if (effect !== 'burn') return VERDICTS[effect][carried ? 0 : 1];
  return carried
    ? t`The fire is put out by ${namesOf(village, ayes)}.`
    : 'Nobody fetches a bucket. It is, at least, warm.';
}

export const magic: Narrator<MagicEvent, Village> = {
  pledged: ({ by, to, help }, village) =>
    story(help === 'nothing' ? t`${nameOf(village, by)} takes back a pledge.` : pledgeLine(village, by, to, help)),
  loved: ({ from, to }, village) => story(t`${nameOf(village, from)} gives ${nameOf(village, to)} a Love die.`),
  praised: (event, village, turn) =>
    story(t`${nameOf(village, event.to)} calls ${nameOf(village, event.from)} ${vary(turn, PRAISES)}.`),
  'rolled-love': ({ seat, die, stat, value }, village) =>
    line('dice', t`${nameOf(village, seat)} rolls it: ${dice([die])}. ${capital(stat)} rises to ${value}.`),
  'kept-love': (event, village) => line('dice', t`${nameOf(village, event.seat)} keeps the die for later.`),
  'spent-love': (event, village) =>
    story(t`${nameOf(village, event.seat)} spends ${event.dice} Love: ${purchase(event)}.`),
  cast(event, village, turn) {
    const onto = event.scapegoat ? t`, and points at ${nameOf(village, event.scapegoat)}` : '';
    const wonder = event.written || event.invented ? '' : ` ${vary(turn, POWER_LINES[event.effect])}`;
    const text = t`${bold(nameOf(village, event.seat))} uses “${italic(powerName(event))}”${onto}.${wonder}`;
    return tierOf(event.effect) === 'greater' ? highlight(text, 2) : story(text);
  },
  dreamt: ({ die, dreaming, success }) =>
    line('dice', t`Dream roll ${dice([die])}, needing ${dreaming} or less: it ${success ? 'works' : 'fails'}.`),
  'gained-die': (event, village) =>
    line('dice', t`${nameOf(village, event.seat)} gains ${event.dice.length > 0 ? dice(event.dice) : 'a die'}.`),
  forgot: (event, village) =>
    highlight(t`${nameOf(village, event.seat)} forgets ${secretName(village, event.secret)}.`),
  'broke-off': (event) => story(BROKEN[event.what]),
  voted: () => line('note', 'Your answer is noted.'),
  polled: (event, village) => story(verdict(event, village)),
};
