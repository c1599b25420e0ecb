import { bold, compact, count, listed, player, type Section, type Text, t } from '../../../engine/index.ts';
import { type PlayerView, rosterIn } from '../observe.ts';
import type { Character } from '../rules/character.ts';
import type { Episode } from '../rules/episode.ts';
import { charactersOf } from '../state.ts';
import { standing } from './terms.ts';

export const PAGES = {
  choice: 'Your choice',
  event: (round: number) => `Event ${round}`,
  coming: 'Still to come',
  dead: 'Dead',
  imprisoned: 'Sent to the gulag',
  released: 'Released',
  deeds: 'Powers and turns of fortune',
  lines: 'In their own words',
  character: (character: Character, index: number) =>
    character.relative ? `Relative ${index - 1}` : `Character ${index + 1}`,
  preview: (draft: readonly Episode[]) => `As it was read: ${count(draft.length, 'event')}`,
};

export const TEMPLATE_NOTE: Section = {
  title: 'The events sheet',
  lines: ['Edit either file, one event to a row, and upload it. You see a preview first.'],
};

export const standingLine = (character: Character): Text => t`${bold(character.name)}: ${standing(character)}.`;

export const rosterSection = (seen: PlayerView): Section => ({
  title: count(seen.students, 'student'),
  lines: rosterIn(seen).map((student) => {
    const characters = charactersOf(seen, student).map((character) => t`${character.name} (${standing(character)})`);
    return t`${bold(player(student.seat))}, ${count(student.rerolls, 're-roll')}: ${listed(characters)}`;
  }),
});

export const workbookNote = (rows: number, isLate: boolean): Section => ({
  title: 'The class workbook',
  lines: compact([
    `${count(rows, 'row')}: one for each character in each event, and one for each further line. Rolls are entered when an event closes.`,
    isLate && 'Yours begins when you became a co-teacher.',
  ]),
});
