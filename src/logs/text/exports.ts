import type { Status } from '../../store/column-types.ts';
import type { Heading } from '../heading.ts';

const listed = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

/** A book's own words. They go into its markup unescaped. */
export const BOOK = {
  kicker: 'A true record of',
  byline: (names: readonly string[]) => `Told by ${listed(names)}`,
  about: 'The game',
  contentNote: (note: string) => `Content note: ${note}`,
  cast: 'The cast',
  readersKey: 'How to read it',
  playedBy: (names: readonly string[]) => `played by ${listed(names)}`,
  writtenBy: (name: string) => `written by ${name}`,
  contents: 'Contents',
  part: (nth: number) => `Part ${nth}`,
  dice: 'The dice',
  notes: 'Notes',
  board: 'How things stood',
  undone: 'undone',
  edited: '(edited)',
  inReplyTo: 'In reply to',
  postedBy: (name: string) => `A picture from ${name}`,
  described: (words: string | null) => (words ? `A picture: ${words}` : 'A picture'),
  notKept: (words: string | null) => `A picture that was not kept${words ? `: ${words}` : ''}`,
  spoiler: 'A picture marked as a spoiler',
  continued: 'Continued in the next file',
  ending: {
    lobby: 'Yet to begin',
    playing: 'To be continued',
    paused: 'To be continued',
    finished: 'The end',
    abandoned: 'Left unfinished',
  } satisfies Record<Status, string>,
  madeBy: 'Written down by Tamada.',
  artCredit: 'Icons from game-icons.net (CC BY 3.0); lettering in Alegreya and Noto Sans (OFL).',
};

export const CONTROLS = {
  title: 'Reading controls',
  board: 'The board',
  emptyBoard: 'Nothing is on the board yet.',
  back: 'Back',
  next: 'Next',
  place: 'Place in the story',
  step: 'Step through',
  readAll: 'Read it all',
  viewAs: 'View as',
  asTable: 'As the table',
  asSeat: 'As one seat',
  reveal: 'Reveal secrets',
  heldInTurn: (names: readonly string[]) => names.join(', then '),
};

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** From the opening of the first game to the end of the last. */
export function datesOf(headings: readonly Heading[]): string {
  const times = headings.flatMap(({ createdAt, endedAt }) => [createdAt, endedAt ?? createdAt].map(Date.parse));
  const format = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  return format.formatRange(Math.min(...times), Math.max(...times));
}

export const secretFor = (names: string): string => `Secret, for ${names}`;

const diceFrom = (nth: number): string => (nth === 0 ? 'The dice' : 'After a backup was restored, the dice');

export const seedWithHash = (nth: number, seed: string, hash: string): string =>
  `${diceFrom(nth)} came from the seed ${seed}, whose SHA-256 is ${hash}.`;

export const seedSealedWith = (nth: number, seed: string, hash: string): string =>
  `${diceFrom(nth)} came from the seed ${seed}, sealed with the SHA-256 ${hash}.`;

export const stillSealed = (nth: number, hash: string): string =>
  `${diceFrom(nth)} stay sealed with the SHA-256 ${hash} until the game ends.`;
