import {
  bold,
  command,
  count,
  join,
  type Line,
  line,
  listed,
  narrateWith,
  player,
  speech,
  type Text,
  t,
} from '../../../engine/index.ts';
import type { Corrected, Correction, Digest, Event, Lapse } from '../events.ts';
import { episodeIn, type PlayerView } from '../observe.ts';
import type { CharacterId, Faction } from '../rules/character.ts';
import { characterOf } from '../state.ts';
import { CARDS } from './cards.ts';
import { debriefText, MORE_COMMANDS } from './debrief.ts';
import { deedText, reportLine } from './deeds.ts';
import { briefing } from './episodes.ts';
import { digestLine, entryText, gambleText, questionText, recordText, tollText } from './fates.ts';
import {
  aMember,
  boldName,
  CLASS_NAMES,
  FACTION_NAMES,
  MODE_NAMES,
  nameOf,
  namesOf,
  plotText,
  plural,
  STATUS_NAMES,
  titleOf,
  upTo,
} from './terms.ts';

const MOST_NAMED = 6;

const LAPSES: Readonly<Record<Lapse, string>> = {
  powerless: 'Your character had lost the power by then.',
  switched: 'One of the two was in another switch of fates, and nobody is in two.',
  'out-of-reach': 'They were out of reach by then.',
  'no-reroll': 'They had no re-roll to steal.',
};

const COUNTED = { pips: 'pips', 'next-pips': 'pips for the next event', rerolls: 're-rolls' };

const factionName = (faction?: Faction): string => (faction ? FACTION_NAMES[faction] : 'none');

function change(correction: Correction): string {
  switch (correction.what) {
    case 'class':
      return `class, from ${CLASS_NAMES[correction.from]} to ${CLASS_NAMES[correction.to]}`;
    case 'status':
      return `status, from ${STATUS_NAMES[correction.from]} to ${STATUS_NAMES[correction.to]}`;
    case 'faction':
      return `faction, from ${factionName(correction.from)} to ${factionName(correction.to)}`;
    case 'name':
      return 'name';
    default:
      return `${COUNTED[correction.what]}, from ${correction.from} to ${correction.to}`;
  }
}

export const correctionText = (seen: PlayerView, { by, who, correction, reason }: Corrected): Text =>
  t`${player(by)} corrected ${nameOf(seen, who)}’s ${change(correction)}.${reason ? t` Reason: ${reason}` : ''}`;

function cardText(seen: PlayerView, event: Event & { type: 'carded' }): Text {
  const { life, powers } = CARDS[event.class];
  const kin =
    event.after === undefined
      ? ''
      : t`A relative of ${nameOf(seen, event.after)} carries on the family’s story, though not toward the goal.\n`;
  return t`${kin}${boldName(seen, event.who)} is ${aMember(event.class)}. ${life} ${powers}`;
}

/** The toll counts those who rolled, so it names any whom a power or a battle killed first. */
function tollLine(event: Digest, seen: PlayerView): Line {
  const earlier = seen.characters.filter(({ id, died }) => died === event.round && !event.died.includes(id));
  const { title } = episodeIn(seen, event.round);
  if (earlier.length === 0)
    return line('story', tollText(title, event), event.died.length > 0 ? { highlight: true } : {});
  const killed = t`${upTo(
    MOST_NAMED,
    earlier.map(({ name }) => name),
  )} ${earlier.length > 1 ? 'were' : 'was'} killed before the dice`;
  const others =
    event.rolled > 0 ? `, and ${event.rolled - event.died.length} of ${count(event.rolled, 'other')} lived` : '';
  return line('story', t`${bold(title)}: ${killed}${others}.`, { highlight: true });
}

/** It never says whose relatives they are, which would show who shared a student. */
function relativesText(seen: PlayerView, who: readonly CharacterId[]): Text {
  const students = count(who.length, 'student has nobody left, and goes', 'students have nobody left, and go');
  const relatives = who.map((id) => t`${nameOf(seen, id)} (${CLASS_NAMES[characterOf(seen, id).class]})`);
  return t`${students} on with a relative: ${upTo(MOST_NAMED, relatives)}.`;
}

const lines = (texts: readonly Text[]): Text => join(texts, '\n');

export const narrate = narrateWith<Event, PlayerView>({
  opened: ({ characters }) =>
    line(
      'story',
      `${characters} lives, two to each student, are about to pass through history. Each student’s goal is to have one alive at the end.`,
    ),
  carded: (event, seen) => line('story', cardText(seen, event)),
  named: ({ who }, seen) => line('note', t`Entered in the register: ${listed(who.map((id) => boldName(seen, id)))}.`),
  revealed: ({ round }, seen) =>
    line('chapter', t`Event ${round} of ${seen.rounds}: ${titleOf(episodeIn(seen, round))}`),
  taught: ({ by, words }) => speech(player(by), words),
  briefed({ episode, retold }, seen) {
    const synopsis = retold ? undefined : episode.synopsis;
    return line('story', briefing({ ...episode, synopsis }, seen), synopsis ? { gist: t`${synopsis}` } : {});
  },
  plotted({ plot }, seen) {
    const when = seen.powers === 'approval' ? 'if the teacher approves it' : 'when the teacher calls for the dice';
    return line('note', t`Declared in secret: ${plotText(seen, plot)}. It happens ${when}.`);
  },
  approved: ({ plot }, seen) => line('decree', t`Approved: ${plotText(seen, plot)}.`),
  vetoed: ({ plot }, seen) => line('decree', t`Not approved, and not spent: ${plotText(seen, plot)}.`),
  lapsed: ({ plot, why }, seen) => line('note', t`Lapsed, and not spent: ${plotText(seen, plot)}. ${LAPSES[why]}`),
  enlisted: ({ who, volunteers }, seen) =>
    line('note', t`${nameOf(seen, who)} enlists in secret${volunteers ? ', and offers to lead' : ''}.`),
  withdrew: () => line('note', 'Your powers and your enlistment are withdrawn.'),
  asked: ({ question }, seen) => line('dice', questionText(seen, question)),
  answered: () => line('note', 'Noted.'),
  sentenced: ({ who }, seen) =>
    line(
      'story',
      t`${boldName(seen, who)} is sentenced to the gulag. Stalin’s favour can cancel it, until you next roll.`,
    ),
  reported: ({ round, deeds }, seen) => reportLine(seen, round, deeds),
  calm: () => line('story', 'No power takes effect.'),
  unled: () => line('story', 'No battle: nobody led the Cossacks.'),
  rolled: ({ entries }, seen) => line('dice', lines(entries.map((entry) => entryText(seen, entry)))),
  threw: ({ seat, who }, seen) => line('note', t`${player(seat)} rolls for ${listed(namesOf(seen, who))}.`),
  covered: ({ students }) => line('note', `Done for ${count(students, 'student')}.`),
  gambled: ({ gamble }, seen) => line('dice', gambleText(seen, gamble)),
  befell: ({ deed }, seen) => line('story', deedText(seen, deed)),
  'covered-flight': ({ deed }, seen) =>
    line('story', t`The class moved on, so your re-roll was spent against death. ${deedText(seen, deed)}`),
  assigned: ({ who, class: rank }, seen) =>
    line('note', t`To be dealt as ${plural(rank)}: ${listed(namesOf(seen, who))}.`),
  wrote: ({ who, shared, words }, seen) =>
    speech(t`${nameOf(seen, who)} (${shared ? 'shared' : 'for the teacher'})`, words),
  unshared({ who, round, seat }, seen) {
    const about = who === undefined ? '' : t` about ${nameOf(seen, who)}`;
    const when = round === undefined ? '' : ` in event ${round}`;
    return line(
      'note',
      t`Lines by ${player(seat)}${about}${when} are now for the teacher only. They have left the channel, and the class’s log and chronicle.`,
    );
  },
  testified: ({ who, words }, seen) => speech(nameOf(seen, who), words),
  unheard: ({ lines }) => line('note', t`${command('survivor chronicle')} has ${count(lines, 'more shared line')}.`),
  recorded: ({ entries }, seen) => line('story', lines(entries.map((entry) => recordText(seen, entry)))),
  registered: ({ entries }) =>
    line('note', t`${count(entries.length, 'roll')} entered in ${command('teacher workbook')}.`),
  closed: tollLine,
  listed: (event, seen) => digestLine(seen, event),
  discussed: ({ round }, seen) => line('story', t`${bold('To discuss:')} ${episodeIn(seen, round).question ?? ''}`),
  bereaved: ({ who }, seen) => line('story', relativesText(seen, who)),
  knocked: ({ seat }) => line('table', t`${player(seat)} waits at the door, until the teacher lets them in.`),
  admitted: ({ seat }) => line('table', t`${player(seat)} joins the class.`),
  appointed: ({ seat }) => line('table', t`${player(seat)} is now a co-teacher.`),
  corrected: (event, seen) => line('decree', correctionText(seen, event)),
  ruled: ({ powers }) => line('decree', `Powers: ${MODE_NAMES[powers].toLowerCase()}.`),
  drafted: ({ events }) =>
    line('note', `The sheet reads cleanly: ${count(events, 'event')}. It is not in use until you confirm it.`),
  adopted: ({ events }) => line('note', `Your sheet is in use: ${count(events, 'event')} in all.`),
  discarded: () => line('note', 'The upload is discarded. The sheet in use is unchanged.'),
  ended: () => line('chapter', 'The debrief'),
  debriefed: (_event, seen) => ({ ...line('story', debriefText(seen)), footnote: MORE_COMMANDS }),
});
