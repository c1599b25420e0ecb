import {
  command,
  count,
  type Duration,
  filled,
  formatDuration,
  isUserText,
  listed,
  need,
  type Phrase,
  player,
  type SeatId,
  type Section,
  type Text,
  t,
  until,
} from '../../../engine/index.ts';
import { type Entry, natureOf, type Term } from '../rules/terms.ts';
import type { Room } from '../state.ts';
import { asPart, cardName, GROUP_LABELS, officeName, players, quoted, RULE_TEXT, toFate } from './names.ts';

interface Names {
  readonly by: Text;
  /** All of its targets, then each by itself. */
  readonly them: Phrase;
  readonly first: Phrase;
  readonly second: Phrase;
  readonly entry: Entry;
  readonly room: Room;
}

const thingOf = ({ words, about }: Entry): string => (words ? 'this' : about ? cardName(about) : 'cards');

/** Each is followed by the entry's words, or by a full stop. */
const SENTENCES: Readonly<Record<Term, (names: Names) => Phrase>> = {
  dismissal: ({ by }) => t`${by} may, once, send a player out of the room`,
  absence: ({ by, them }) => t`${them} must wait outside the room, on the word of ${by}`,
  ban: ({ by }) => t`The actors are under a ban from ${by}`,
  advocate: ({ by }) => t`${by} may, once, make anyone but the accuser come to their defence`,
  defence: ({ by, them }) => t`${them} must speak up in defence of ${by}`,
  theft: ({ by, them }) => t`${by} gets the Special of the next card that ${them} plays`,
  arrest: ({ them }) => t`Yesterday the secret police took a relative of ${them}`,
  illness: ({ them }) => t`A relative of ${them} is gravely ill, and needs Stalin’s leave for a Western hospital`,
  petition: ({ by, them }) => t`${them} must plead with Stalin on behalf of ${by}`,
  suspension: ({ them }) => t`${them} must ask Stalin to suspend a rule for a while`,
  accusation: ({ by }) => t`${by} may make one accusation that cannot be denied`,
  admission: ({ by, them }) => t`${them} may not deny what ${by} alleges`,
  immunity: ({ by }) => t`Nobody may call ${by} disloyal`,
  anarchist: ({ them }) => t`${them} was an anarchist when young`,
  truce: ({ by, them }) => t`${by} and ${them} may not scheme against each other`,
  provocation: ({ by }) => t`${by} may set two players quarrelling`,
  quarrel: ({ them }) => t`${them} must quarrel until Stalin stops them`,
  banker: ({ them }) => t`${them} is the child of a rich capitalist banker`,
  argument: ({ by, them }) => t`${them} must lose an argument with ${by}`,
  namesake: ({ room }) => t`The actors must call the false hero ${quoted(player(room.stalin))}`,
  scapegoat: ({ them }) => t`${them} must own that the false hero’s name was their idea`,
  bodyguard: ({ by, them }) => t`${them} must defend ${by} against all comers`,
  agent: ({ them }) => t`${them} is in the secret police`,
  denunciation: ({ first, second }) => t`${first} must at once accuse ${second} of absurd crimes`,
  innocence: ({ first, second }) => t`${second} is innocent of the crimes that ${first} has dreamt up`,
  order: ({ by, them }) => t`${them} must obey an order from ${by}`,
  praise: ({ by, them }) => t`${them} must sincerely praise ${by} for loyalty to the revolution`,
  guilt: ({ by, them }) => t`${by} accuses ${them}, and it is true`,
  kneeling: ({ them }) => t`${them} must kneel and beg Stalin for mercy`,
  love: ({ them }) => t`${them} are in love, and will try to save each other from execution`,
  'second-aim': ({ by, entry }) => t`${by} may aim the Special of ${entry.card ? cardName(entry.card) : ''} afresh`,
  decree: ({ them }) => t`Stalin’s decree binds ${them}`,
  silence: ({ them }) => t`Stalin forbids ${them} to speak`,
  bar: ({ them }) => t`Stalin forbids ${them} to offer a card`,
  banishment: ({ them }) => t`Stalin will not have ${them} in the room`,
  casting: ({ them, entry: { part } }) => t`Stalin casts ${them}${part ? t` as ${asPart(part)}` : ' in this part'}`,
  title: ({ them }) => t`Stalin confers a title on ${them}`,
  appointment: ({ them, entry: { office = 'actor', bound } }) => t`Stalin makes ${them} ${officeName(office, bound)}`,
  sentence: ({ them, entry: { fate } }) => t`Stalin sentences ${them} ${fate ? toFate(fate) : 'thus'}`,
  waiver: ({ entry: { waives } }) =>
    waives
      ? `Stalin waives the rule “${RULE_TEXT[waives.rule].label}”${waives.forOneCard ? ' for one card' : ''}`
      : 'Stalin waives a rule',
  mercy: () => 'Stalin shows mercy: tonight, nobody need be condemned',
  recall: ({ them }) => t`Stalin will have ${them} back, if they care to come`,
  limit: () => 'Stalin puts the scene on the clock',
  prohibition: ({ them }) => t`Stalin forbids this to ${them}`,
  search: ({ them }) => t`Stalin has ${them} searched`,
  confiscation({ them, entry, entry: { recipient } }) {
    const to = isUserText(recipient) ? quoted(recipient) : recipient && player(recipient);
    return t`Stalin confiscates ${thingOf(entry)} from ${them}${to ? t`, for ${to}` : ''}`;
  },
  gift: ({ them, entry }) => t`Stalin gives ${thingOf(entry)} to ${them}`,
  pardon: ({ them }) => t`Stalin pardons ${them}`,
  'sentence-time': ({ them }) => t`Stalin sets a time for the sentence on ${them}`,
  swap: ({ them }) => t`Stalin has ${them} change roles`,
  abolition: () => 'Stalin abolishes this',
  restoration: () => 'Stalin restores this',
  timing: () => 'Stalin puts this on the clock',
};

function whomText(entry: Entry): Phrase {
  const { groups = [], whoever, targets, bound } = entry;
  if (whoever) return quoted(whoever);
  if (groups.includes('everyone')) return 'everyone';
  if (groups.length > 0) return listed([...groups.map((it) => GROUP_LABELS[it].toLowerCase()), ...targets.map(player)]);
  return players(natureOf(entry).kind === 'decree' ? bound : targets);
}

const namesIn = (entry: Entry, room: Room): Names => ({
  by: player(entry.by),
  them: whomText(entry),
  first: players(entry.targets.slice(0, 1)),
  second: players(entry.targets.slice(1)),
  entry,
  room,
});

/** The obligations that can be marked as done. */
const DEEDS: Partial<Record<Term, (names: Names) => Phrase>> = {
  defence: ({ by, them }) => t`${them} has spoken up in defence of ${by}`,
  petition: ({ by, them }) => t`${them} has pleaded with Stalin on behalf of ${by}`,
  suspension: ({ them }) => t`${them} has asked Stalin to suspend a rule`,
  argument: ({ by, them }) => t`${them} has lost an argument with ${by}`,
  scapegoat: ({ them }) => t`${them} has owned that the false hero’s name was their idea`,
  denunciation: ({ first, second }) => t`${first} has accused ${second} of absurd crimes`,
  order: ({ by, them }) => t`${them} has obeyed the order from ${by}`,
  praise: ({ by, them }) => t`${them} has praised ${by} for loyalty to the revolution`,
  kneeling: ({ them }) => t`${them} has knelt and begged Stalin for mercy`,
};

export const doneText = (entry: Entry, room: Room): Phrase =>
  t`${need(DEEDS[entry.term], `words for a ${entry.term} that is done`)(namesIn(entry, room))}, as required.`;

/** An entry as one sentence, which makes sense wherever it is repeated. Long words are cut short, except in the `whole` of it. */
export function entryText(entry: Entry, room: Room, extent?: 'whole' | 'without-words'): Phrase {
  const { freed, words, quote = words, groups = [] } = entry;
  const sentence = SENTENCES[entry.term](namesIn(entry, room));
  const isQuoted = words && extent !== 'without-words';
  const ended = isQuoted ? t`${sentence}: ${quoted(extent === 'whole' ? words : quote)}` : t`${sentence}.`;
  const namesTheFreed = natureOf(entry).kind !== 'decree' || groups.length > 0;
  return namesTheFreed && freed.length > 0 ? t`${ended} It does not bind ${players(freed)}.` : ended;
}

/** An entry that is ending. A decree is known by its words. */
export const endingText = (entry: Entry, room: Room): Phrase =>
  entry.term === 'decree' ? quoted(entry.quote ?? entry.words) : entryText(entry, room);

const ORDER_NAMES: Partial<Record<Term, (entry: Entry) => Phrase>> = {
  silence: () => 'the silencing of',
  bar: () => 'the ban on offers from',
  banishment: () => 'the banishment of',
  casting: () => 'the casting of',
  appointment: () => 'the appointment of',
  title: ({ words }) => t`the title ${quoted(words)} of`,
};

/** What to call an order that is ending, for these players or for all whom it binds. */
export function orderName(entry: Entry, seats?: readonly SeatId[]): Phrase | undefined {
  const name = ORDER_NAMES[entry.term]?.(entry);
  return name && t`${name} ${seats ? players(seats) : whomText(entry)}`;
}

/** How long an entry lasts. A line of the story gives the time `left`, since its countdown would run on through a pause. */
export function spanText({ countdown, proviso }: Entry, left?: Duration): Phrase {
  if (left) return ` (For ${formatDuration(left)}.)`;
  if (proviso) return t` (For how long: ${quoted(proviso)})`;
  if (!countdown) return '';
  const { unit, left: amount } = countdown;
  return unit === 'card' && amount === 1 ? ' (Until the next card.)' : ` (For ${count(amount, unit)}.)`;
}

export const entryWithClock = (entry: Entry, room: Room, extent?: 'whole'): Phrase =>
  t`${entryText(entry, room, extent)}${entry.clock ? t` Ends ${until(entry.clock.ends)}.` : spanText(entry)}`;

/** The latest of these lines, and where to find the rest. With no lines there is no section. */
export function ledgerExcerpt(title: string, lines: readonly Phrase[], most: number): Section[] {
  const rest = lines.length > most ? [t`And ${lines.length - most} more in ${command('story ledger')}.`] : [];
  return filled([{ title, lines: [...lines.slice(-most), ...rest] }]);
}

export const LEDGER_TITLES = {
  sentences: 'Sentences',
  timed: 'On the clock',
  decree: 'Decrees',
  obligation: 'Obligations',
  protection: 'Powers',
  power: 'Powers',
  fact: 'Facts',
  overrides: 'Stalin’s other overrides',
};

export const EMPTY_LEDGER: Section = { title: 'The ledger', lines: ['Nothing is written here yet.'] };
