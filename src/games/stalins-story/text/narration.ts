import {
  bold,
  command,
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
import { powerOf } from '../rules/specials.ts';
import { type Entry, natureOf, type Term } from '../rules/terms.ts';
import type { Question } from '../state.ts';
import { cardText, specialText } from './cards.ts';
import { clockText, entryText, entryWithClock } from './ledger.ts';
import {
  cardName,
  cardNames,
  castText,
  FATE_NAMES,
  named,
  offerName,
  players,
  quoted,
  ROLE_NAMES,
  speakerName,
} from './names.ts';
import { verdictText } from './verdict.ts';

const story = (text: Phrase): Line => line('story', text);
const note = (text: Phrase): Line => line('note', text);
const decree = (text: Phrase): Line => line('decree', text);
const turningPoint = (text: Phrase, weight = 2): Line => line('decree', text, { highlight: true, weight });

/** The tale in four cards: the villainy, the dragon's death, the false hero's exposure and the wedding. */
const KEY_SCENES: readonly CardNumber[] = [8, VICTORY, 28, WEDDING];

function jumpedText(cards: readonly CardNumber[]): Phrase {
  const beats = cards.map((card) => (card === VICTORY ? bold(cardText(card).beat) : cardText(card).beat));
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

const LAPSES: Readonly<Record<Lapse, string>> = {
  'no-holder': 'Nobody held the card, so nobody gets its Special.',
  'no-target': 'As things stand it has nothing to work on, so it lapses.',
  unanswered: 'No choice was made, so the Special lapses.',
  'chooser-gone': 'Nobody is left to make that choice, so the Special lapses.',
};

/** What a held power leaves in the ledger. Its card may be many scenes back, so the line names the cause. */
const FROM_POWERS: readonly Term[] = ['absence', 'defence', 'admission', 'quarrel'];

function heading(entry: Entry, turn: number): Phrase {
  const { kind } = natureOf(entry);
  if (FROM_POWERS.includes(entry.term)) return t`${player(entry.by)} uses a saved Special.`;
  if (kind === 'decree') return 'By decree.';
  if (kind === 'fact') return vary(turn, ['It has come to light.', 'For the file.', 'I regret to record it.']);
  return vary(turn, ['Into the ledger.', 'Duly noted.', 'So minuted.']);
}

function howToAct(entry: Entry): Phrase {
  if (powerOf(entry)) return t` ${bold('Use a power')} is under My seat.`;
  return natureOf(entry).deed || entry.term === 'quarrel' ? t` Act it out with ${bold('Speak')}.` : '';
}

function expiry(entry: Entry): string {
  const { kind, deed } = natureOf(entry);
  if (entry.term === 'decree') return 'A decree has run its course.';
  if (deed) return 'Time is up, Comrade Stalin, and I must report that this was not done:';
  return kind === 'power' ? 'Time is up, and this power is lost unused:' : 'Time is up, and this no longer holds:';
}

const RELEASES: Partial<Record<Entry['term'], string>> = {
  decree: 'Stalin repeals his decree.',
  waiver: 'Stalin restores the rule, so this no longer holds:',
  quarrel: 'Stalin has heard enough, so this no longer holds:',
};

/** The weight of what the verdict tells anyway. Retold without its pardon, a sentence would mislead. */
const IN_THE_VERDICT = 0;

const IMPATIENCE: Partial<Record<Question, string>> = {
  election: 'Stalin sees no need for further voting.',
  offers: 'Stalin will wait for no more offers.',
  casting: 'Stalin finds the cast adequate.',
  scene: 'Stalin has seen enough of this scene.',
  pleas: 'Stalin has heard enough pleading.',
};

export const narrate = narrateWith<Event, PlayerView>({
  // The tale
  'evening-began': () => line('chapter', 'Moscow, 1928: Stalin would like a story'),
  gathered: ({ stalin, actors, courtiers }) =>
    story(t`Come in, quietly. Comrade Stalin wants a fairy tale: a poor boy slays a dragon, unmasks a false hero and marries the princess.
${bold('Stalin')}, who may overrule anything: ${player(stalin)}
${bold('Actors')}, who play it for their lives: ${players(actors)}
${bold('Courtiers')}, hoping that it fails: ${players(courtiers)}
${bold('My seat')} shows your role and any cards. Anyone may leave for good with ${command('story step-out')}, whatever Stalin says.`),
  introduced: ({ seat, post }) => story(t`I have the honour to announce ${named(seat)}, ${post}.`),
  voted: ({ seat, candidate }) =>
    story(t`${player(seat)} ${seat === candidate ? 'volunteers' : t`votes for ${player(candidate)}`}.`),
  elected: ({ leader, how }) => story(t`${named(leader)} ${ELECTED[how]}`),
  'stood-in': ({ seat }) => story(t`The lot falls on ${named(seat)} to lead until the leader is let back in.`),
  sealed({ card }, { step }) {
    // The last answer opens the offers, so the step has already moved on.
    const isSealed = ['preparations', 'scene', 'offers'].includes(step.kind);
    const answer = card ? `You offer ${cardName(card)}.` : 'You pass.';
    return note(isSealed ? `${answer} You can change your mind until the offers are opened.` : answer);
  },
  'plea-sealed': ({ plea }) => note(t`Your plea goes with it: ${quoted(plea)}`),
  'held-back': ({ lowest }) =>
    note(
      lowest
        ? `You pass, since your lowest card, ${cardName(lowest)}, would skip much of the tale.`
        : 'You pass, since none of your cards fits now. Nobody is told why.',
    ),
  withdrawn: ({ card }) =>
    note(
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
    story(vary(turn, ['Nobody offers a card. Oh dear.', 'No card is offered. One can hear the clock.'])),
  reopened: ({ byStalin }) =>
    byStalin
      ? decree('Stalin will ask once more. For this card, anyone may offer, whoever played last.')
      : story('I venture to ask again. For this card, anyone may offer, whoever played last.'),
  chosen({ card, holder, how }, _seen, turn) {
    const name = cardName(card);
    const offer = holder ? t`${name}, from ${player(holder)}` : name;
    const source = holder ? t`${player(holder)} hurries to produce it.` : 'It is in nobody’s hand, but one is found.';
    const gesture = vary(turn, ['points his pipe at', 'taps a finger on', 'nods, very slightly, at']);
    const lines = {
      alone: story(t`${offer}, ${vary(turn, ['has no rival, so it is played', 'is played unopposed'])}.`),
      picked: story(t`Stalin ${gesture} ${offer}.`),
      overruled: decree(t`Stalin ${gesture} ${offer}.`),
      lowest: story(t`Stalin names no card, so I take the lowest: ${offer}.`),
      demanded: decree(t`Stalin demands ${name}. ${source}`),
      'last-resort': story(t`There is nothing for it but ${name}. ${source}`),
    };
    return { ...lines[how], reveals: true };
  },
  titled: ({ card }) => line('chapter', cardName(card)),
  played: ({ card }) =>
    line('story', italic(cardText(card).scene), { highlight: true, weight: KEY_SCENES.includes(card) ? 3 : 1 }),
  jumped: ({ cards }) => note(jumpedText(cards)),
  cast: (casting) => story(t`A change of cast: ${castText([casting])}.`),
  'curtain-rose': () => story('The curtain rises.'),
  bowed: ({ seat }, { played }) =>
    story(t`${player(seat)} ${vary(played.length, ['looks to Stalin', 'bows to Stalin', 'bows very low'])}.`),
  'scene-closed'({ by, called, bowed }, seen, turn) {
    if (by === seen.stalin && !bowed) return story('Stalin has seen enough of this scene.');
    if (by === seen.stalin) {
      return story(
        `Stalin ${vary(seen.played.length, ['claps, once', 'grunts', 'waves his pipe'])}. The scene is over.`,
      );
    }
    const closing = vary(turn, ['closes the scene', 'ends the scene while it is safe']);
    return story(t`${player(by)} ${called ? 'calls for cards, and the actors freeze' : closing}.`);
  },
  'sat-out'({ seats, asCourtiers }) {
    const rule = asCourtiers ? 'No courtier plays straight after a courtier' : 'Nobody plays twice running';
    return note(t`${rule}, so ${players(seats)} cannot offer the next card.`);
  },
  'curtain-fell': () => line('chapter', 'The curtain falls, and nobody claps first'),
  'kept-silent': ({ seat }, _seen, turn) =>
    story(t`${player(seat)} ${vary(turn, ['says nothing', 'studies the carpet', 'thinks it best to bow'])}.`),
  'verdict-awaited': () => line('chapter', 'The verdict'),
  judged: ({ verdict }) => decree(verdictText(verdict)),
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

  // Specials and the ledger
  'special-shown'({ card, owner, stolenFrom, minute }) {
    const theft = stolenFrom ? t`, who takes it from ${player(stolenFrom)}` : '';
    return line('dice', t`${bold('Special')} for ${player(owner)}${theft}: ${specialText(card, minute)}`);
  },
  lapsed: ({ why }) => line('dice', LAPSES[why]),
  'censor-named': ({ by, courtier }) =>
    story(t`It falls to ${named(courtier)} to write the ban${by === courtier ? '' : t`, says ${player(by)}`}.`),
  looked: ({ by, at }) => story(t`${player(by)} leans over, and reads every card that ${player(at)} holds.`),
  'hand-seen': ({ seat, cards }) => story(t`${player(seat)} holds ${cardNames(cards)}.`),
  took: ({ by, from }) => story(t`${player(by)} pockets a card belonging to ${player(from)}.`),
  'card-moved': ({ card, from, to }) =>
    story(t`${cardName(card)} passes from ${player(from)} ${to ? t`to ${player(to)}` : 'out of play'}.`),
  swapped: ({ by, other }) => story(t`${player(by)} and ${player(other)} exchange hands.`),
  transfigured: ({ by, seat, role }) =>
    line('story', t`At a word from ${player(by)}, ${named(seat)} is now ${ROLE_NAMES[role]}.`, { highlight: true }),
  entered({ entry }, seen, turn) {
    const { kind } = natureOf(entry);
    // The line before has just read this power out from its card.
    if (powerOf(entry) && entry.term !== 'second-aim') {
      return story(
        t`${player(entry.by)} keeps this power for later, and has its button under My seat.${clockText(entry)}`,
      );
    }
    const text = t`${bold(heading(entry, turn))} ${entryWithClock(entry, seen)}${howToAct(entry)}`;
    return line(kind === 'decree' ? 'decree' : 'story', text);
  },
  freed: ({ entry, seat }, seen) =>
    story(t`${named(seat)} is let off, and no longer bound by this. ${entryText(entry, seen)}`),
  lifted({ entry, why }, seen) {
    const text = entryText(entry, seen);
    switch (why) {
      case 'done':
        return story(t`${player(entry.by)} marks this as done: ${text}`);
      case 'expired':
        return line(natureOf(entry).kind === 'decree' ? 'decree' : 'story', t`${expiry(entry)} ${text}`);
      case 'released':
        return decree(t`${RELEASES[entry.term] ?? 'Stalin strikes this from the ledger:'} ${text}`);
      case 'recalled':
        return story(t`The stage is empty, so this no longer holds: ${text}`);
      case 'erased':
        return note(t`Its words have been erased, so this no longer holds: ${text}`);
      case 'mislaid':
        return story(`Forgive me, I have blotted the entry for ${cardName(entry.card ?? 0)}. It never was.`);
    }
  },
  'running-out': ({ entry }, seen) => note(t`Not long now. ${entryWithClock(entry, seen)}`),
  hurried({ entry }, seen) {
    const way = natureOf(entry).deed ? t` Ask him, then have ${player(entry.by)} mark it as done.` : howToAct(entry);
    return note(t`Your time is nearly up. ${entryWithClock(entry, seen)}${way}`);
  },
  reported: ({ entry }, seen) =>
    note(t`For your attention, Comrade Stalin. This was not done in time: ${entryText(entry, seen)}`),
  'asked-elsewhere': ({ seat, card }) =>
    note(
      t`Out of character: ${player(seat)} would rather not be named by ${cardName(card)}. Please aim it elsewhere with ${command('story power')}, and ask no questions.`,
    ),

  // Stalin’s overrides
  'moved-on': ({ from }) =>
    from === 'preparations'
      ? story('Stalin settles into his chair and lights his pipe. The tale may begin.')
      : decree(IMPATIENCE[from] ?? 'Stalin looks at his watch. We move on.'),
  refused: ({ cards }) => decree(t`Stalin refuses ${cardNames(cards)}. Other cards, comrades, quickly.`),
  vetoed: ({ card, what }) =>
    what === 'card'
      ? turningPoint(`Stalin vetoes ${cardName(card)}. It is discarded, and none of us ever saw it.`)
      : decree(`Stalin vetoes the Special of ${cardName(card)}. Whatever it did is undone.`),
  'taken-back': ({ card }) => decree(`Stalin sends ${cardName(card)} back to its hand, Special and all.`),
  inspected: ({ seat }) => decree(t`Stalin holds out his hand, and ${named(seat)} shows him every card.`),
  confiscated({ from, to, found }) {
    if (!found) return decree(t`Stalin has ${named(from)} searched for a certain card. It is not found.`);
    const fate = to ? t`presents it to ${named(to)}` : 'lights his pipe with it';
    return decree(t`Stalin confiscates a card from ${named(from)}, and ${fate}.`);
  },
  appointed: ({ seat, as }) => turningPoint(t`Stalin makes ${named(seat)} ${ROLE_NAMES[as]}.`),
  retimed: ({ entry, longer }, seen) =>
    decree(t`Stalin ${longer ? 'lengthens' : 'shortens'} a timer. ${entryWithClock(entry, seen)}`),
  sentenced: ({ seat, fate, atOnce }) =>
    turningPoint(
      t`Stalin sentences ${named(seat)} to ${FATE_NAMES[fate]}, ${atOnce ? 'at once' : 'when the evening ends'}.`,
      IN_THE_VERDICT,
    ),
  pardoned: ({ seat, tooLate }) =>
    turningPoint(
      t`Stalin pardons ${named(seat)}.${tooLate ? t` It comes a little late for ${player(seat)}.` : ''}`,
      IN_THE_VERDICT,
    ),
  'showed-mercy': () => turningPoint('Stalin is inclined to mercy: tonight, nobody need be condemned.'),
  pronounced: ({ words }) => speech('Stalin', words),
});
