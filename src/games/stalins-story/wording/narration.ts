import {
  bold,
  command,
  count,
  italic,
  join,
  type Line,
  line,
  listed,
  type Phrase,
  player,
  speech,
  t,
  vary,
} from '../../../engine/index.ts';
import { type CardNumber, cardOf, VICTORY } from '../cards.ts';
import { FATES, type Seen, type Verdict } from '../court.ts';
import type { Casting, Event, Exit, TaleEvent } from '../events.ts';
import { asPart, cardName, cardNames, FATE_NAMES, named, offerName, players, speakerName } from './names.ts';
import { OVERRIDE_LINES } from './override-lines.ts';
import { SPECIAL_LINES } from './special-lines.ts';
import type { Tellers } from './teller.ts';

export const castText = (cast: readonly Casting[]): Phrase =>
  listed(cast.map(({ seat, part }) => t`${player(seat)} as ${asPart(part)}`));

export function jumpedText(cards: readonly CardNumber[]): Phrase {
  const beats = cards.map((card) => (card === VICTORY ? bold(cardOf(card).beat) : cardOf(card).beat));
  return t`First hurry through what was skipped: ${join(beats, '; ')}.`;
}

export function verdictText({ enjoyed, condemned, raised }: Verdict): Phrase {
  const fates = FATES.flatMap((fate) => {
    const seats = condemned.filter((sentence) => sentence.fate === fate).map(({ seat }) => named(seat));
    return seats.length > 0 ? [t`${listed(seats)} to ${FATE_NAMES[fate]}`] : [];
  });
  return join(
    [
      enjoyed ? 'Stalin enjoyed the tale.' : 'Stalin did not enjoy the tale.',
      fates.length > 0
        ? t`He condemns ${join(fates, ', and ')}.`
        : 'Everybody goes home, and nobody can quite believe it.',
      ...(raised.length > 0 ? [t`He raises ${listed(raised.map(named))} from the stage to the court.`] : []),
    ],
    ' ',
  );
}

export function summary({ enjoyed, condemned }: Verdict, scenes: number): Phrase {
  const cost =
    condemned.length > 0 ? t`It was the end of ${players(condemned.map(({ seat }) => seat))}.` : 'All were spared.';
  return t`A tale in ${count(scenes, 'scene')}, which ${enjoyed ? 'pleased' : 'did not please'} Stalin. ${cost}`;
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

const TALE_LINES: Tellers<TaleEvent> = {
  'evening-began': () => line('chapter', 'Moscow, 1928: Stalin would like a story'),
  gathered: ({ stalin, actors, courtiers }) =>
    line(
      'story',
      t`Come in, quietly, please. Comrade Stalin wants a plain fairy tale: a poor boy slays a dragon, unmasks a false hero and marries the princess. I only take the minutes.
${bold('Stalin')}, who may overrule anything: ${player(stalin)}
${bold('Actors')}, who play it for their lives: ${players(actors)}
${bold('At court')}, hoping that it fails: ${players(courtiers)}
Your cards are in your DMs, and under My seat. Anyone may leave for good at any moment, with ${command('story step-out')}. Not even Stalin can refuse that.`,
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
  withdrawn: ({ card }) =>
    line('note', `Your offer of ${cardName(card)} is withdrawn, as you can no longer play it. Offer again, or pass.`),
  unsealed({ standing, dropped }, _seen, turn) {
    const opening = vary(turn, ['I open the envelopes:', 'The offers, if I may:', 'The following are submitted:']);
    const offers = [
      ...standing.map((offer) => t`• ${offerName(offer)}`),
      ...dropped.map((offer) => t`• ${offerName(offer)}: goes back, being five or more above the lowest`),
    ];
    return line('story', join([opening, ...offers], '\n'), { reveals: true });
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
      alone: line('story', t`${offer}, ${vary(turn, ['goes unopposed', 'has no rival', 'stands alone'])}.`),
      picked: line('decree', t`Stalin ${gesture} ${offer}.`),
      lowest: line('story', t`Stalin names no card, so I take the lowest: ${offer}.`),
      demanded: line('decree', t`Stalin demands ${name}. ${source}`),
      'last-resort': line('story', t`There is nothing for it but ${name}. ${source}`),
    };
    return { ...lines[how], reveals: true };
  },
  titled: ({ card }) => line('chapter', cardName(card)),
  played: ({ card }) => line('story', italic(cardOf(card).scene), { highlight: true }),
  jumped: ({ cards }) => line('note', jumpedText(cards)),
  cast: (casting) => line('story', t`A change of cast: ${castText([casting])}.`),
  'curtain-rose': ({ cast }, _seen, turn) =>
    line('story', t`${vary(turn, ['The curtain rises on', 'Places, please:', 'On the carpet:'])} ${castText(cast)}.`),
  'scene-closed'({ by, called }, seen, turn) {
    if (by === seen.stalin) return line('decree', 'Stalin has seen enough of this scene.');
    const closing = vary(turn, ['closes the scene', 'bows, and the scene is over', 'ends the scene while it is safe']);
    return line('story', t`${player(by)} ${called ? 'calls for cards, and the actors freeze' : closing}.`);
  },
  'curtain-fell': () => line('chapter', 'The curtain falls, and nobody claps first'),
  'kept-silent': ({ seat }, _seen, turn) =>
    line('story', t`${player(seat)} ${vary(turn, ['says nothing', 'studies the carpet', 'thinks it best to bow'])}.`),
  'verdict-awaited': () => line('chapter', 'The verdict'),
  judged: ({ verdict }) => line('decree', verdictText(verdict)),
  'hands-shown'({ hands, undealt }) {
    const rows = [
      ...hands.map(({ seat, cards }) => t`${player(seat)}: ${cards.length > 0 ? cardNames(cards) : 'nothing'}`),
      ...(undealt.length > 0 ? [t`Never dealt: ${cardNames(undealt)}`] : []),
    ];
    return line('dice', join(['For the file, the cards that were left:', ...rows], '\n'), { reveals: true });
  },
  exited: ({ seat, how }) => line('story', t`${named(seat)} ${EXITS[how]}`, { highlight: true }),
  'chair-emptied': ({ steppedOut }) =>
    line(
      'story',
      `${steppedOut ? 'Stalin has left the room for good.' : 'No verdict has come, and I dare not guess at one.'} The host must name a successor, or end the game without a verdict.`,
      { highlight: true },
    ),
};

const TELLERS: Tellers<Event> = { ...TALE_LINES, ...SPECIAL_LINES, ...OVERRIDE_LINES };

export function narrate(event: Event, seen: Seen, turn: number): Line {
  const tell = TELLERS[event.type] as (event: Event, seen: Seen, turn: number) => Line;
  return tell(event, seen, turn);
}
