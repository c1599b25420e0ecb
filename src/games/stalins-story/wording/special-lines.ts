import { bold, command, line, type Narrator, type Phrase, player, t, vary } from '../../../engine/index.ts';
import type { PlayerView } from '../court.ts';
import type { Lapse, SpecialEvent } from '../events.ts';
import { powerOf } from '../powers.ts';
import { type Entry, natureOf, type Term } from '../terms.ts';
import { clockText, entryText, entryWithClock } from './entries.ts';
import { cardName, cardNames, named, ROLE_NAMES, specialText } from './names.ts';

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

export const SPECIAL_LINES: Narrator<SpecialEvent, PlayerView> = {
  'special-shown'({ card, owner, stolenFrom, minute }) {
    const theft = stolenFrom ? t`, who takes it from ${player(stolenFrom)}` : '';
    return line('dice', t`${bold('Special')} for ${player(owner)}${theft}: ${specialText(card, minute)}`);
  },
  lapsed: ({ why }) => line('dice', LAPSES[why]),
  'censor-named': ({ by, courtier }) =>
    line('story', t`It falls to ${named(courtier)} to write the ban${by === courtier ? '' : t`, says ${player(by)}`}.`),
  looked: ({ by, at }) => line('story', t`${player(by)} leans over, and reads every card that ${player(at)} holds.`),
  'hand-seen': ({ seat, cards }) => line('story', t`${player(seat)} holds ${cardNames(cards)}.`),
  took: ({ by, from }) => line('story', t`${player(by)} pockets a card belonging to ${player(from)}.`),
  'card-moved': ({ card, from, to }) =>
    line('story', t`${cardName(card)} passes from ${player(from)} ${to ? t`to ${player(to)}` : 'out of play'}.`),
  swapped: ({ by, other }) => line('story', t`${player(by)} and ${player(other)} exchange hands.`),
  transfigured: ({ by, seat, role }) =>
    line('story', t`At a word from ${player(by)}, ${named(seat)} is now ${ROLE_NAMES[role]}.`, { highlight: true }),
  entered({ entry }, seen, turn) {
    const { kind } = natureOf(entry);
    // The line before has just read this power out from its card.
    if (powerOf(entry) && entry.term !== 'second-aim') {
      return line(
        'story',
        t`${player(entry.by)} keeps this power for later, and has its button under My seat.${clockText(entry)}`,
      );
    }
    const text = t`${bold(heading(entry, turn))} ${entryWithClock(entry, seen)}${howToAct(entry)}`;
    return line(kind === 'decree' ? 'decree' : 'story', text);
  },
  freed: ({ entry, seat }, seen) =>
    line('story', t`${named(seat)} is let off, and no longer bound by this. ${entryText(entry, seen)}`),
  lifted({ entry, why }, seen) {
    const text = entryText(entry, seen);
    switch (why) {
      case 'done':
        return line('story', t`${player(entry.by)} marks this as done: ${text}`);
      case 'expired':
        return line(natureOf(entry).kind === 'decree' ? 'decree' : 'story', t`${expiry(entry)} ${text}`);
      case 'released':
        return line('decree', t`${RELEASES[entry.term] ?? 'Stalin strikes this from the ledger:'} ${text}`);
      case 'recalled':
        return line('story', t`The stage is empty, so this no longer holds: ${text}`);
      case 'erased':
        return line('note', t`Its words have been erased, so this no longer holds: ${text}`);
      case 'mislaid':
        return line('story', `Forgive me, I have blotted the entry for ${cardName(entry.card ?? 0)}. It never was.`);
    }
  },
  'running-out': ({ entry }, seen) => line('note', t`Not long now. ${entryWithClock(entry, seen)}`),
  hurried({ entry }, seen) {
    const way = natureOf(entry).deed ? t` Ask him, then have ${player(entry.by)} mark it as done.` : howToAct(entry);
    return line('note', t`Your time is nearly up. ${entryWithClock(entry, seen)}${way}`);
  },
  reported: ({ entry }, seen) =>
    line('note', t`For your attention, Comrade Stalin. This was not done in time: ${entryText(entry, seen)}`),
  'asked-elsewhere': ({ seat, card }) =>
    line(
      'note',
      t`Out of character: ${player(seat)} would rather not be named by ${cardName(card)}. Please aim it elsewhere with ${command('story power')}, and ask no questions.`,
    ),
};
