/** The HTML page's own words. They go into its markup unescaped. */
export const PAGE = {
  kicker: 'A true record of',
  cast: 'The cast',
  chapters: 'Chapters',
  board: 'The board',
  emptyBoard: 'Nothing is on the board yet.',
  undone: 'undone',
  ended: 'The end',
  unfinished: 'To be continued',
  controls: 'Reading controls',
  back: 'Back',
  next: 'Next',
  place: 'Place in the story',
  step: 'Step through',
  readAll: 'Read it all',
  viewAs: 'View as',
  asTable: 'As the table',
  asSeat: 'As one seat',
  reveal: 'Reveal secrets',
  madeBy: 'Written down by Tamada.',
  artCredit: 'Icons from game-icons.net (CC BY 3.0); lettering in Alegreya and Noto Sans (OFL).',
  heldInTurn: (names: readonly string[]) => names.join(', then '),
  inHandOf: (names: string) => `In the hand of ${names}`,
};

export const dayOf = (time: string): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const secretFor = (names: string): string => `Secret, for ${names}`;

export const heldAfter = (names: readonly string[]): string => `after ${names.join(', ')}`;

const diceFrom = (nth: number): string => (nth === 0 ? 'The dice' : 'After a backup was restored, the dice');

export const seedWithHash = (nth: number, seed: string, hash: string): string =>
  `${diceFrom(nth)} came from the seed ${seed}, whose SHA-256 is ${hash}.`;

export const seedSealedWith = (nth: number, seed: string, hash: string): string =>
  `${diceFrom(nth)} came from the seed ${seed}, sealed with the SHA-256 ${hash}.`;

export const stillSealed = (nth: number, hash: string): string =>
  `${diceFrom(nth)} stay sealed with the SHA-256 ${hash} until the game ends.`;
