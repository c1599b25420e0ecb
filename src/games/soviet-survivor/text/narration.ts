import {
  bold,
  command,
  count,
  join,
  type Line,
  line,
  listed,
  player,
  speech,
  type Text,
  t,
} from '../../../engine/index.ts';
import type { Correction, Event, Lapse } from '../events.ts';
import { episodeIn, type PlayerView } from '../observe.ts';
import { CARDS } from './cards.ts';
import { debriefText } from './debrief.ts';
import { deedText, reportText } from './deeds.ts';
import { briefing } from './episodes.ts';
import { digestText, entryText, gambleText, questionText, recordText, tollText } from './fates.ts';
import { aMember, boldName, CLASS_NAMES, MODE_NAMES, nameOf, plotText, STATUS_NAMES, titleOf } from './terms.ts';

const LAPSES: Readonly<Record<Lapse, string>> = {
  powerless: 'Your character had lost the power by then.',
  targeted: 'Someone else moved against them first, and nobody is a target twice in one event.',
  'out-of-reach': 'They were out of reach by then.',
  'no-reroll': 'They had no re-roll to steal.',
};

const COUNTED = { pips: 'pips', 'next-pips': 'pips for the next event', rerolls: 're-rolls' };

function change(correction: Correction): string {
  switch (correction.what) {
    case 'class':
      return `class, from ${CLASS_NAMES[correction.from]} to ${CLASS_NAMES[correction.to]}`;
    case 'status':
      return `status, from ${STATUS_NAMES[correction.from]} to ${STATUS_NAMES[correction.to]}`;
    case 'name':
      return 'name';
    default:
      return `${COUNTED[correction.what]}, from ${correction.from} to ${correction.to}`;
  }
}

export const correctionText = (
  seen: PlayerView,
  { by, who, correction, reason }: Event & { type: 'corrected' },
): Text =>
  t`${player(by)} corrected ${nameOf(seen, who)}’s ${change(correction)}.${reason ? t` Reason: ${reason}` : ''}`;

function cardText(seen: PlayerView, event: Event & { type: 'carded' }): Text {
  const { life, powers } = CARDS[event.class];
  const kin =
    event.after === undefined
      ? ''
      : t`A relative of ${nameOf(seen, event.after)} carries on the family’s story, though not toward the goal.\n`;
  return t`${kin}${boldName(seen, event.who)} is ${aMember(event.class)}. ${life} ${powers}`;
}

/** The toll counts those who rolled, so it adds any whom a power or a battle killed first. */
function tollLine(seen: PlayerView, event: Event & { type: 'closed' }): Line {
  const earlier = seen.characters.filter(({ id, died }) => died === event.round && !event.died.includes(id));
  const before = earlier.length > 0 ? ` ${count(earlier.length, 'other')} had died before the dice.` : '';
  const text = t`${tollText(episodeIn(seen, event.round).title, event)}${before}`;
  return line('story', text, event.died.length + earlier.length > 0 ? { highlight: true } : {});
}

export function narrate(event: Event, seen: PlayerView): Line {
  const lines = (texts: readonly Text[]): Text => join(texts, '\n');
  switch (event.type) {
    case 'opened':
      return line('story', `${event.characters} lives, two to each student, are about to pass through history.`);
    case 'carded':
      return line('story', cardText(seen, event));
    case 'named':
      return line('note', t`Entered in the register: ${listed(event.who.map((id) => boldName(seen, id)))}.`);
    case 'revealed':
      return line('chapter', t`Event ${event.round} of ${seen.rounds}: ${titleOf(episodeIn(seen, event.round))}`);
    case 'briefed': {
      const { synopsis } = event.episode;
      return line('story', briefing(event.episode, seen), synopsis ? { gist: t`${synopsis}` } : {});
    }
    case 'plotted': {
      const when = seen.powers === 'approval' ? 'if the teacher approves it' : 'when the teacher calls for the dice';
      return line('note', t`Declared in secret: ${plotText(seen, event.plot)}. It happens ${when}.`);
    }
    case 'approved':
      return line('decree', t`Approved: ${plotText(seen, event.plot)}.`);
    case 'vetoed':
      return line('decree', t`Not approved, and not spent: ${plotText(seen, event.plot)}.`);
    case 'lapsed':
      return line('note', t`Lapsed, and not spent: ${plotText(seen, event.plot)}. ${LAPSES[event.why]}`);
    case 'enlisted':
      return line(
        'note',
        t`${nameOf(seen, event.who)} enlists in secret${event.volunteers ? ', and offers to lead' : ''}.`,
      );
    case 'withdrew':
      return line('note', 'Your powers and your enlistment are withdrawn.');
    case 'asked':
      return line('dice', questionText(seen, event.question));
    case 'answered':
      return line('note', 'Noted.');
    case 'sentenced':
      return line(
        'story',
        t`${boldName(seen, event.who)} is sentenced to the gulag. Stalin’s favour can cancel it, until you next roll.`,
      );
    case 'reported':
      return line('story', reportText(seen, event.round, event.deeds));
    case 'calm':
      return line('story', 'No power takes effect, so it is left to the dice.');
    case 'unled':
      return line('story', 'There is no battle, as nobody offered to lead the Cossacks.');
    case 'rolled':
      return line('dice', lines(event.entries.map((entry) => entryText(seen, entry))));
    case 'threw':
      return line('note', t`${player(event.seat)} rolls for ${listed(event.who.map((id) => nameOf(seen, id)))}.`);
    case 'covered':
      return line('note', `Done for ${count(event.students, 'student')}.`);
    case 'gambled':
      return line('dice', gambleText(seen, event.gamble));
    case 'befell':
      return line('story', deedText(seen, event.deed));
    case 'wrote':
      return speech(t`${nameOf(seen, event.who)} (${event.shared ? 'shared' : 'for the teacher'})`, event.words);
    case 'unshared': {
      const about = event.who === undefined ? '' : t` about ${nameOf(seen, event.who)}`;
      const when = event.round === undefined ? '' : ` in event ${event.round}`;
      return line(
        'note',
        t`Lines by ${player(event.seat)}${about}${when} are now for the teacher only. They have left the class’s log and chronicle, but a message already posted in the channel stays.`,
      );
    }
    case 'testified':
      return speech(nameOf(seen, event.who), event.words);
    case 'recorded':
      return line('story', lines(event.entries.map((entry) => recordText(seen, entry))));
    case 'registered':
      return line('note', t`${count(event.entries.length, 'roll')} entered in ${command('teacher workbook')}.`);
    case 'closed':
      return tollLine(seen, event);
    case 'listed':
      return line('story', digestText(seen, event));
    case 'discussed':
      return line('story', t`${bold('To discuss:')} ${episodeIn(seen, event.round).question ?? ''}`);
    case 'bereaved':
      return line(
        'story',
        `${count(event.relatives, 'student has nobody left, and goes', 'students have nobody left, and go')} on with a relative, who does not count toward the goal. Their card has gone by DM.`,
      );
    case 'knocked':
      return line('table', t`${player(event.seat)} waits at the door, until the teacher lets them in.`);
    case 'admitted':
      return line('table', t`${player(event.seat)} joins the class.`);
    case 'appointed':
      return line('table', t`${player(event.seat)} is now a co-teacher.`);
    case 'corrected':
      return line('decree', correctionText(seen, event));
    case 'ruled':
      return line('decree', `Powers: ${MODE_NAMES[event.powers].toLowerCase()}.`);
    case 'drafted':
      return line(
        'note',
        `The sheet reads cleanly: ${count(event.events, 'event')}. It is not in use until you confirm it.`,
      );
    case 'adopted':
      return line('note', `Your sheet is in use: ${count(event.events, 'event')} in all.`);
    case 'discarded':
      return line('note', 'The upload is discarded. The sheet in use is unchanged.');
    case 'ended':
      return line('chapter', 'The debrief');
    case 'debriefed':
      return line('story', debriefText(seen));
  }
}
