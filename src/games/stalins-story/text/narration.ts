import {
  bold,
  command,
  formatDuration,
  italic,
  join,
  type Line,
  line,
  narrateWith,
  type Phrase,
  player,
  speech,
  t,
  vary,
} from '../../../engine/index.ts';
import type { Event, Exit, Lapse } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { type CardNumber, VICTORY, WEDDING } from '../rules/cards.ts';
import { type Entry, natureOf } from '../rules/terms.ts';
import { cardText } from './cards.ts';
import { doneText, endingText, entryText, orderName, spanText } from './ledger.ts';
import {
  cardName,
  cardNames,
  castText,
  named,
  players,
  preferenceName,
  quoted,
  ROLE_NAMES,
  speakerName,
  stagedName,
} from './names.ts';
import { overrides } from './overrides.ts';
import { verdictText } from './verdict.ts';

const story = (text: Phrase): Line => line('story', text);
const note = (text: Phrase): Line => line('note', text);
const turningPoint = (text: Phrase): Line => line('story', text, { highlight: true });

/** The tale in four cards: the villainy, the dragon's death, the false hero's exposure and the wedding. */
const KEY_SCENES: readonly CardNumber[] = [8, VICTORY, 28, WEDDING];

const ELECTED = {
  votes: 'leads the actors.',
  lots: 'leads the actors, by lot after a tie.',
  alone: 'leads the actors, being all the actors that there are.',
};

const EXITS: Readonly<Record<Exit, string>> = {
  'stepped-out': 'is quietly removed by the OGPU, and plays no further part. We shall not speak of it.',
  left: 'gives up that place, and its cards are discarded unseen. I have amended the list.',
  succeeded: 'is Stalin now, and always was. The cards from that old seat are discarded unseen.',
  'taken-away': 'is led from the room.',
};

const LAPSES: Readonly<Record<Lapse, string>> = {
  'no-holder': 'Nobody held it, so it has no Special.',
  'no-target': 'Its Special has nothing to work on.',
  unanswered: 'No choice was made, so the Special lapses.',
  'chooser-gone': 'Nobody is left to make that choice, so the Special lapses.',
  silenced: 'The Special needs words from someone who may not speak, so it lapses.',
  waived: 'By Stalin’s order, it has no Special.',
};

function expiry(entry: Entry): string {
  const { kind, deed } = natureOf(entry);
  if (entry.term === 'decree') return 'A decree has run its course:';
  if (deed) return 'Not done in time:';
  return kind === 'power' ? 'Lost unused:' : 'This has run its course:';
}

export const narrate = narrateWith<Event, PlayerView>({
  // The tale
  'evening-began': () => line('chapter', 'Moscow, 1928: Stalin would like a story'),
  gathered: ({ stalin, actors, courtiers }) => ({
    ...story(t`Come in, quietly. Comrade Stalin wants a fairy tale: a poor boy slays a dragon, unmasks a false hero and marries the princess.
${bold('Stalin')}, who may overrule anything: ${player(stalin)}
${bold('Actors')}, who play it for their lives: ${players(actors)}
${bold('Courtiers')}, hoping that it fails: ${players(courtiers)}`),
    footnote: t`Anyone may leave for good with ${command('story step-out')}, whatever Stalin says.`,
  }),
  introduced: ({ seat, post }) => story(t`Announcing ${named(seat)}, ${post}.`),
  voted({ seat, candidate, isAhead }) {
    const vote = seat === candidate ? 'volunteers' : t`votes for ${player(candidate)}`;
    return story(t`${player(seat)} ${vote}${isAhead ? ' to lead next' : ''}.`);
  },
  elected: ({ leader, how }) => story(t`${named(leader)} ${ELECTED[how]}`),
  'stood-in': ({ seat }) => story(t`The lot falls on ${named(seat)} to lead until the leader is let back in.`),
  'tale-began': ({ written }) =>
    story(`${written ? '' : 'Stalin settles into his chair and lights his pipe. '}The tale may begin.`),
  queued: ({ card }) =>
    note(card ? `You offer ${cardName(card)}. It is shown when offers are called for.` : 'You pass.'),
  'held-back': ({ lowest }) =>
    note(
      lowest
        ? `You pass, since your lowest card, ${cardName(lowest)}, would skip much of the tale.`
        : 'You pass, since none of your cards fits now. Nobody is told why.',
    ),
  withdrawn: ({ card }) => note(`Your offer of ${cardName(card)} is withdrawn, as you can no longer play it.`),
  offered: ({ seat, card }) => line('story', t`${player(seat)} offers the card ${cardName(card)}.`, { reveals: true }),
  'offer-dropped': ({ seat, card }) => story(t`${player(seat)} no longer offers ${cardName(card)}.`),
  'too-high': ({ offers }) => story(t`${cardNames(offers.map(({ card }) => card))} would skip too far ahead.`),
  spoke: ({ seat, words, as }, seen) => speech(speakerName(seen, seat, as), words),
  stalled: (_event, _seen, turn) =>
    story(vary(turn, ['Nobody offers a card. Oh dear.', 'No card is offered. One can hear the clock.'])),
  reopened: () => story('I venture to ask again. This time anyone may offer.'),
  chosen({ card, how }, _seen, turn) {
    const name = cardName(card);
    const gesture = vary(turn, ['points his pipe at', 'taps a finger on', 'nods, very slightly, at']);
    const lines = {
      picked: `Stalin ${gesture} ${name}.`,
      'standing-order': `Stalin has left word, so it is ${name}.`,
      lowest: 'Stalin names no card, so I take the lowest.',
      'last-resort': 'There is nothing for it but the Wedding.',
    };
    return story(lines[how]);
  },
  titled: ({ card }) => line('chapter', stagedName(card)),
  played: ({ card }) =>
    line('story', italic(cardText(card).scene), { highlight: true, weight: KEY_SCENES.includes(card) ? 3 : 1 }),
  'played-again': ({ card }) => story(italic(cardText(card).scene)),
  'dragon-skipped': () => note('The dragon has yet to be killed, so work that in first.'),
  cast: ({ cast }) => story(t`With ${castText(cast)}.`),
  mimed: ({ seat }) => story(t`${player(seat)} plays it in mime.`),
  bowed: ({ seat }, { played }) =>
    story(t`${player(seat)} ${vary(played.length, ['looks to Stalin', 'bows to Stalin', 'bows very low'])}.`),
  'scene-closed'({ by, called, written }, seen) {
    if (by !== seen.stalin) return story(t`${player(by)} ${called ? 'calls for cards' : 'closes the scene'}.`);
    const gesture = vary(seen.played.length, ['claps, once', 'grunts', 'waves his pipe']);
    return story(written ? 'Curtain.' : `Stalin ${gesture}. Curtain.`);
  },
  'curtain-fell': () => line('chapter', 'The curtain falls, and nobody claps first'),
  'kept-silent': ({ seat }, _seen, turn) =>
    story(t`${player(seat)} ${vary(turn, ['says nothing', 'studies the carpet', 'thinks it best to bow'])}.`),
  'verdict-awaited': () => line('chapter', 'The verdict'),
  judged: ({ verdict }) => line('decree', verdictText(verdict)),
  'hands-shown'({ hands, undealt }) {
    const rows = [
      ...hands.map(({ seat, cards }) => t`${named(seat)}: ${cards.length > 0 ? join(cards) : 'none'}.`),
      ...(undealt.length > 0 ? [t`Never dealt: ${join(undealt)}.`] : []),
    ];
    return line('note', join(['The cards that were left.', ...rows], ' '), { reveals: true });
  },
  exited: ({ seat, how }) => turningPoint(t`${named(seat)} ${EXITS[how]}`),
  'came-back': ({ seat }) => turningPoint(t`${named(seat)} is back. It seems that there was a clerical error.`),
  'chair-emptied': ({ steppedOut }) =>
    turningPoint(
      `${steppedOut ? 'Stalin has left the room for good.' : 'No verdict has come, and I dare not guess at one.'} The host must name a successor, or end the game without a verdict.`,
    ),

  // What is given ahead
  'words-kept': ({ words }) => note(t`These words go with it: ${quoted(words)}`),
  'aimed-ahead': ({ card }) => note(`If ${cardName(card)} is played, its Special is aimed as you say.`),
  'cast-ahead': ({ cast }) => story(t`For the next scene: ${castText(cast)}.`),
  'pleaded-ahead': () => note('Your last plea will be made when the curtain falls.'),
  'preference-set': ({ preference }) => note(t`Your standing order for picking: ${preferenceName(preference)}.`),

  // Specials and the ledger
  'special-stolen': ({ owner, from }) => story(t`${player(owner)} takes its Special from ${player(from)}.`),
  lapsed: ({ why }) => line('dice', LAPSES[why]),
  'censor-named': ({ by, courtier }) =>
    story(t`It falls to ${named(courtier)} to write a ban${by === courtier ? '' : t`, says ${player(by)}`}.`),
  looked: ({ by, at }) => story(t`${player(by)} sees the cards of ${player(at)}.`),
  'hand-seen': ({ seat, cards }) =>
    story(t`${player(seat)} holds ${cards.length > 0 ? cardNames(cards) : 'no cards'}.`),
  took: ({ by, from }) => story(t`${player(by)} takes a card from ${player(from)}.`),
  'card-moved': ({ card, from, to }) =>
    story(t`${cardName(card)} passes from ${player(from)} ${to ? t`to ${player(to)}` : 'out of play'}.`),
  swapped: ({ by, other }) => story(t`${player(by)} and ${player(other)} exchange hands.`),
  transfigured: ({ by, seat, role }) =>
    turningPoint(t`At a word from ${player(by)}, ${named(seat)} is now ${ROLE_NAMES[role]}.`),
  entered({ entry, lasts }, seen) {
    const { kind, spoken } = natureOf(entry);
    const text = t`${entryText(entry, seen, spoken && 'without-words')}${spanText(entry, lasts)}`;
    const cause = entry.card ? `The card ${cardName(entry.card)}` : 'A card';
    if (kind !== 'decree') return story(t`${cause} takes effect offstage. ${text}`);
    return line('decree', text, entry.term === 'title' || entry.term === 'mercy' ? { highlight: true, weight: 2 } : {});
  },
  freed: ({ entry, seat }, seen) => story(t`${named(seat)} is let off this: ${entryText(entry, seen)}`),
  lifted({ entry, why }, seen) {
    const text = endingText(entry, seen);
    switch (why) {
      case 'done':
        return story(doneText(entry, seen));
      case 'expired': {
        if (entry.term === 'limit') return line('decree', 'The time that Stalin gave the scene is up.');
        const order = orderName(entry);
        if (order) return line('decree', t`That ends ${order}.`);
        return line(natureOf(entry).kind === 'decree' ? 'decree' : 'story', t`${expiry(entry)} ${text}`);
      }
      case 'recalled':
        return story(t`The stage is empty, so this no longer holds: ${text}`);
      case 'erased':
        return note(t`This no longer holds, since its words are gone: ${entryText(entry, seen, 'without-words')}`);
      case 'mislaid':
        return story(`Forgive me, I have blotted the entry for ${cardName(entry.card ?? 0)}. It never was.`);
    }
  },
  'running-out': ({ entry, left }, seen) => note(t`${formatDuration(left)} left: ${entryText(entry, seen)}`),
  hurried({ entry, left }, seen) {
    const way = natureOf(entry).deed ? t` Ask him, then have ${player(entry.by)} mark it as done.` : '';
    return note(t`You have ${formatDuration(left)} left. ${entryText(entry, seen)}${way}`);
  },
  reported: ({ entry }, seen) =>
    note(t`For your attention, Comrade Stalin. This was not done in time: ${entryText(entry, seen)}`),
  'asked-elsewhere': ({ seat, card }) =>
    note(
      t`Out of character: ${player(seat)} would rather not be named by ${cardName(card)}. Please aim it elsewhere with ${command('story power')}, and ask no questions.`,
    ),

  // Stalin’s overrides. His words are a decree too, so that the log's filter finds them.
  decreed: ({ words }, seen) => ({ ...speech(speakerName(seen, seen.stalin), words), kind: 'decree' }),
  ...overrides,
});
