import { bold, capital, command, count, join, type Section, type Text, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { type Character, isAlive } from '../rules/character.ts';
import { type Cohort, cohortsOf, counted } from '../rules/survival.ts';
import { byClass } from './fates.ts';
import { plural, upTo } from './terms.ts';

const MOST_EVENTS_POSTED = 15;
const MOST_NAMED = 8;

const CAVEAT =
  'These are a game’s odds, not death rates. Nobody here lived by merit, or died for want of it. Ask instead who was most exposed, when, and why.';

export const MORE_COMMANDS = t`More: ${command('survivor debrief')} for each event, ${command('survivor sheet')} for your characters, ${command('teacher workbook')} for the teacher.`;

export const survivors = ({ size, deaths }: Cohort): string => `${size - deaths.length} of ${size}`;

function classLines(seen: PlayerView): string[] {
  const lines = cohortsOf(seen).map((cohort) => `${capital(plural(cohort.rank))}: ${survivors(cohort)}`);
  return seen.characters.some(({ relative }) => relative) ? [...lines, 'Relatives are not counted.'] : lines;
}

const tolls = ({ characters, episodes }: PlayerView) =>
  episodes.map(({ title }, index) => {
    const round = index + 1;
    const present = counted(characters).filter(({ joined, died = round }) => joined <= round && died >= round);
    const lost = present.filter(({ died }) => died === round).map(({ born }) => born);
    return { title, lost, left: present.length - lost.length };
  });

const eventLines = (seen: PlayerView): Text[] =>
  tolls(seen).map(
    ({ title, lost, left }) => t`${title}: ${left} left${lost.length > 0 ? `; lost ${byClass(lost)}` : ''}.`,
  );

const BY_CLASS = 'Alive, by the class they began in';

export const debriefSections = (seen: PlayerView): Section[] => [
  { title: BY_CLASS, lines: classLines(seen) },
  ...(seen.round > 0 ? [{ title: 'Event by event', lines: eventLines(seen) }] : []),
  { title: 'Bear in mind', lines: [CAVEAT] },
];

/** The channel's version, which fits a phone's screen beside the chart. */
export function debriefText(seen: PlayerView): Text {
  const left = tolls(seen).map(({ left }) => left);
  const byEvent = seen.round > MOST_EVENTS_POSTED ? [] : [t`${bold('Alive after each event')}: ${left.join(', ')}.`];
  const byRank = join([bold(BY_CLASS), ...classLines(seen)], '\n');
  const names = counted(seen.characters).flatMap((character) => (isAlive(character) ? [t`${character.name}`] : []));
  const goal =
    names.length > 0
      ? [t`${bold('Alive at the end')}: ${upTo(MOST_NAMED, names)}. Whoever played one met the goal.`]
      : [];
  return join([byRank, ...byEvent, CAVEAT, ...goal], '\n\n');
}

export function summary(characters: readonly Character[], rounds: number): string {
  const all = counted(characters);
  const relatives = characters.filter((character) => character.relative && isAlive(character)).length;
  const besides = relatives > 0 ? ` ${count(relatives, 'relative')} also saw the end.` : '';
  return `${all.filter(isAlive).length} of ${count(all.length, 'character')} lived through ${count(rounds, 'event')}.${besides}`;
}
