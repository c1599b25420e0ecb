import {
  bold,
  command,
  italic,
  join,
  line,
  type Narrator,
  type Phrase,
  player,
  speech,
  t,
  vary,
} from '../../../engine/index.ts';
import { type CardNumber, cardOf, VICTORY, WEDDING } from '../cards.ts';
import type { PlayerView } from '../court.ts';
import type { Exit, TaleEvent } from '../events.ts';
import { cardName, castText, named, offerName, players, quoted, speakerName } from './names.ts';
import { verdictText } from './verdict.ts';

/** The tale in four cards: the villainy, the dragon's death, the false hero's exposure and the wedding. */
const PILLARS: readonly CardNumber[] = [8, VICTORY, 28, WEDDING];

function jumpedText(cards: readonly CardNumber[]): Phrase {
  const beats = cards.map((card) => (card === VICTORY ? bold(cardOf(card).beat) : cardOf(card).beat));
  return t`Skipped, so work it in briefly: ${join(beats, '; ')}.`;
}

const ELECTED = {
  votes: 'is elected to lead the actors, and to answer for them.',
  lots: 'leads the actors. The vote was tied, so I drew a name from a hat.',
  alone: 'leads the actors, being all the actors that there are.',
};

const EXITS: Readonly<Record<Exit, string>> = {
  'stepped-out': 'is quietly removed by the OGPU, and plays no further part. We shall not speak of it.',
  left: 'gives up that place, and its cards are discarded unseen. I have amended the list.',
  'taken-away': 'is led from the room. The cards go into the stove, unread.',
};

export const TALE_LINES: Narrator<TaleEvent, PlayerView> = {
  'evening-began': () => line('chapter', 'Moscow, 1928: Stalin would like a story'),
  gathered: ({ stalin, actors, courtiers }) =>
    line(
      'story',
      t`Come in, quietly. Comrade Stalin wants a fairy tale: a poor boy slays a dragon, unmasks a false hero and marries the princess.
${bold('Stalin')}, who may overrule anything: ${player(stalin)}
${bold('Actors')}, who play it for their lives: ${players(actors)}
${bold('Courtiers')}, hoping that it fails: ${players(courtiers)}
${bold('My seat')} shows your role and any cards. Anyone may leave for good with ${command('story step-out')}, whatever Stalin says.`,
    ),
  introduced: ({ seat, post }) => line('story', t`I have the honour to announce ${named(seat)}, ${post}.`),
  voted: ({ seat, candidate }) =>
    line('story', t`${player(seat)} ${seat === candidate ? 'volunteers' : t`votes for ${player(candidate)}`}.`),
  elected: ({ leader, how }) => line('story', t`${named(leader)} ${ELECTED[how]}`),
  'stood-in': ({ seat }) => line('story', t`The lot falls on ${named(seat)} to lead until the leader is let back in.`),
  sealed({ card }, { step }) {
    // The last answer opens the offers, so the step has already moved on.
    const isSealed = ['preparations', 'scene', 'offers'].includes(step.kind);
    const answer = card ? `You offer ${cardName(card)}.` : 'You pass.';
    return line('note', isSealed ? `${answer} You can change your mind until the offers are opened.` : answer);
  },
  'plea-sealed': ({ plea }) => line('note', t`Your plea goes with it: ${quoted(plea)}`),
  'held-back': ({ lowest }) =>
    line(
      'note',
      lowest
        ? `You pass, since your lowest card, ${cardName(lowest)}, would skip much of the tale.`
        : 'You pass, since none of your cards fits now. Nobody is told why.',
    ),
  withdrawn: ({ card }) =>
    line(
      'note',
      `Your offer of ${cardName(card)} is withdrawn, as you can no longer play it. My seat shows what you can do instead.`,
    ),
  unsealed({ standing, dropped }, _seen, turn) {
    const opening = vary(turn, ['I open the envelopes:', 'The offers, if I may:', 'Submitted:']);
    const sentBack = t`\nToo far ahead (five or more above the lowest), so kept for later: ${join(dropped.map(offerName), '; ')}.`;
    const text = t`${opening} ${join(standing.map(offerName), '; ')}.${dropped.length > 0 ? sentBack : ''}`;
    return line('story', text, { reveals: true });
  },
  spoke: ({ seat, words }, seen) => speech(speakerName(seen, seat), words),
  stalled: (_event, _seen, turn) =>
    line('story', vary(turn, ['Nobody offers a card. Oh dear.', 'No card is offered. One can hear the clock.'])),
  reopened: ({ byStalin }) =>
    byStalin
      ? line('decree', 'Stalin will ask once more. For this card, anyone may offer, whoever played last.')
      : line('story', 'I venture to ask again. For this card, anyone may offer, whoever played last.'),
  chosen({ card, holder, how }, _seen, turn) {
    const name = cardName(card);
    const offer = holder ? t`${name}, from ${player(holder)}` : name;
    const source = holder ? t`${player(holder)} hurries to produce it.` : 'It is in nobody’s hand, but one is found.';
    const gesture = vary(turn, ['points his pipe at', 'taps a finger on', 'nods, very slightly, at']);
    const lines = {
      alone: line('story', t`${offer}, ${vary(turn, ['has no rival, so it is played', 'is played unopposed'])}.`),
      picked: line('story', t`Stalin ${gesture} ${offer}.`),
      overruled: line('decree', t`Stalin ${gesture} ${offer}.`),
      lowest: line('story', t`Stalin names no card, so I take the lowest: ${offer}.`),
      demanded: line('decree', t`Stalin demands ${name}. ${source}`),
      'last-resort': line('story', t`There is nothing for it but ${name}. ${source}`),
    };
    return { ...lines[how], reveals: true };
  },
  titled: ({ card }) => line('chapter', cardName(card)),
  played: ({ card }) =>
    line('story', italic(cardOf(card).scene), { highlight: true, weight: PILLARS.includes(card) ? 3 : 1 }),
  jumped: ({ cards }) => line('note', jumpedText(cards)),
  cast: (casting) => line('story', t`A change of cast: ${castText([casting])}.`),
  'curtain-rose': () => line('story', 'The curtain rises.'),
  bowed: ({ seat }, { played }) =>
    line('story', t`${player(seat)} ${vary(played.length, ['looks to Stalin', 'bows to Stalin', 'bows very low'])}.`),
  'scene-closed'({ by, called, bowed }, seen, turn) {
    if (by === seen.stalin && !bowed) return line('story', 'Stalin has seen enough of this scene.');
    if (by === seen.stalin) {
      return line(
        'story',
        `Stalin ${vary(seen.played.length, ['claps, once', 'grunts', 'waves his pipe'])}. The scene is over.`,
      );
    }
    const closing = vary(turn, ['closes the scene', 'ends the scene while it is safe']);
    return line('story', t`${player(by)} ${called ? 'calls for cards, and the actors freeze' : closing}.`);
  },
  'sat-out'({ seats, asCourtiers }) {
    const rule = asCourtiers ? 'No courtier plays straight after a courtier' : 'Nobody plays twice running';
    return line('note', t`${rule}, so ${players(seats)} cannot offer the next card.`);
  },
  'curtain-fell': () => line('chapter', 'The curtain falls, and nobody claps first'),
  'kept-silent': ({ seat }, _seen, turn) =>
    line('story', t`${player(seat)} ${vary(turn, ['says nothing', 'studies the carpet', 'thinks it best to bow'])}.`),
  'verdict-awaited': () => line('chapter', 'The verdict'),
  judged: ({ verdict }) => line('decree', verdictText(verdict)),
  'hands-shown'({ hands, undealt }) {
    const rows = [
      ...hands.map(({ seat, cards }) => t`${named(seat)}: ${cards.length > 0 ? join(cards) : 'none'}.`),
      ...(undealt.length > 0 ? [t`Never dealt: ${join(undealt)}.`] : []),
    ];
    return line('dice', join(['The cards that were left.', ...rows], ' '), { reveals: true });
  },
  exited: ({ seat, how }) => line('story', t`${named(seat)} ${EXITS[how]}`, { highlight: true }),
  'chair-emptied': ({ steppedOut }) =>
    line(
      'story',
      `${steppedOut ? 'Stalin has left the room for good.' : 'No verdict has come, and I dare not guess at one.'} The host must name a successor, or end the game without a verdict.`,
      { highlight: true },
    ),
};
