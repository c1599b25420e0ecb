import { command, filled, type Phrase, player, type Section, type Text, t, until } from '../../../engine/index.ts';
import { type Entry, natureOf, type Term } from '../rules/terms.ts';
import type { Room } from '../state.ts';
import { cardName, players, quoted, RULE_TEXT } from './names.ts';

interface Names {
  readonly by: Text;
  /** All of its targets, then each by itself. */
  readonly them: Text;
  readonly first: Text;
  readonly second: Text;
  readonly entry: Entry;
  readonly room: Room;
}

const SENTENCES: Readonly<Record<Term, (names: Names) => Phrase>> = {
  dismissal: ({ by }) => t`${by} may, once, send a player out of the room.`,
  absence: ({ by, them }) => t`${them} must wait outside the room, on the word of ${by}.`,
  ban: ({ by, entry }) => t`The actors are under a ban from ${by}: ${quoted(entry.words)}`,
  advocate: ({ by }) => t`${by} may, once, make anyone but the accuser come to their defence.`,
  defence: ({ by, them }) => t`${them} must speak up in defence of ${by}.`,
  theft: ({ by, them }) => t`${by} gets the Special of the next card that ${them} plays.`,
  arrest: ({ them, entry }) => t`Yesterday the secret police took a relative of ${them}: ${quoted(entry.words)}`,
  illness: ({ them, entry }) =>
    t`A relative of ${them} is gravely ill, and needs Stalin’s leave for a Western hospital: ${quoted(entry.words)}`,
  petition: ({ by, them, entry }) => t`${them} must plead with Stalin on behalf of ${by}: ${quoted(entry.words)}`,
  suspension: ({ them }) => t`${them} must ask Stalin to suspend a rule for a while.`,
  accusation: ({ by }) => t`${by} may make one accusation that cannot be denied.`,
  admission: ({ by, them, entry }) => t`${them} may not deny what ${by} alleges: ${quoted(entry.words)}`,
  immunity: ({ by }) => t`Nobody may call ${by} disloyal.`,
  anarchist: ({ them }) => t`${them} was an anarchist when young.`,
  truce: ({ by, them }) => t`${by} and ${them} may not scheme against each other.`,
  provocation: ({ by }) => t`${by} may set two players quarrelling.`,
  quarrel: ({ them }) => t`${them} must quarrel until Stalin stops them.`,
  banker: ({ them }) => t`${them} is the child of a rich capitalist banker.`,
  argument: ({ by, them }) => t`${them} must lose an argument with ${by}.`,
  namesake: ({ room }) => t`The actors must call the false hero ${quoted(player(room.stalin))}.`,
  scapegoat: ({ them }) => t`${them} must own that the false hero’s name was their idea.`,
  bodyguard: ({ by, them }) => t`${them} must defend ${by} against all comers.`,
  agent: ({ them }) => t`${them} is in the secret police.`,
  denunciation: ({ first, second }) => t`${first} must at once accuse ${second} of absurd crimes.`,
  innocence: ({ first, second }) => t`${second} is innocent of the crimes that ${first} has dreamt up.`,
  order: ({ by, them, entry }) => t`${them} must obey an order from ${by}: ${quoted(entry.words)}`,
  praise: ({ by, them }) => t`${them} must sincerely praise ${by} for loyalty to the revolution.`,
  guilt: ({ by, them, entry }) => t`${by} accuses ${them}, and it is true: ${quoted(entry.words)}`,
  kneeling: ({ them }) => t`${them} must kneel and beg Stalin for mercy.`,
  love: ({ them }) => t`${them} are in love, and will try to save each other from execution.`,
  'second-aim': ({ by, entry }) => t`${by} may aim the Special of ${entry.card ? cardName(entry.card) : ''} afresh.`,
  decree: ({ them, entry }) => t`Stalin to ${entry.targets.length > 0 ? them : 'everyone'}: ${quoted(entry.words)}`,
  silence: ({ them }) => t`Stalin forbids ${them} to speak.`,
  banishment: ({ them }) => t`Stalin will not have ${them} in the room.`,
  waiver: ({ entry: { waives } }) =>
    `Stalin waives the rule “${waives ? RULE_TEXT[waives.rule].label : ''}”${waives?.forOneCard ? ' for one card' : ''}.`,
};

/** An entry as one sentence, which makes sense wherever it is repeated. */
export function entryText(entry: Entry, room: Room): Phrase {
  const { by, targets, freed } = entry;
  const sentence = SENTENCES[entry.term]({
    by: player(by),
    them: players(targets),
    first: players(targets.slice(0, 1)),
    second: players(targets.slice(1)),
    entry,
    room,
  });
  return freed.length > 0 ? t`${sentence} It no longer binds ${players(freed)}.` : sentence;
}

export const clockText = ({ clock }: Entry): Phrase => (clock ? t` Ends ${until(clock.ends)}.` : '');

export const entryWithClock = (entry: Entry, room: Room): Phrase => t`${entryText(entry, room)}${clockText(entry)}`;

const HEADINGS = { decree: 'Decrees', obligation: 'Obligations', protection: 'Powers', power: 'Powers', fact: 'Facts' };
const TIMED = 'On the clock';

export function wholeLedger(room: Room): Section[] {
  if (room.ledger.length === 0) return [{ title: 'The ledger', lines: ['Nothing is written here yet.'] }];
  const headingOf = (entry: Entry): string => (entry.clock ? TIMED : HEADINGS[natureOf(entry).kind]);
  const under = (title: string): Entry[] => room.ledger.filter((entry) => headingOf(entry) === title);
  return [...new Set([TIMED, ...Object.values(HEADINGS)])].flatMap((title) => ledgerExcerpt(room, title, under(title)));
}

/** The latest of these entries, and where to find the rest. With no entries there is no section. */
export function ledgerExcerpt(room: Room, title: string, entries: readonly Entry[], most = entries.length): Section[] {
  const lines = entries.slice(-most).map((entry) => entryWithClock(entry, room));
  const rest = entries.length > most ? [t`And ${entries.length - most} more in ${command('story ledger')}.`] : [];
  return filled([{ title, lines: [...lines, ...rest] }]);
}
