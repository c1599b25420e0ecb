import type { Draw } from '../../engine/random.ts';

export const FAULTS = {
  notJson: 'This is not JSON. Export the game with --format json, and check that file.',
  notALog: (format: string, field: string) =>
    `This is not a log in the format ${format}: its "${field}" is missing or wrong.`,
  notEnded: 'This game had not ended, so its seed is still sealed. Export it again when it has.',
  publicOnly: 'A public export has no seed, which would give secrets away. Check a full export instead.',
  wrongSeed: 'A seed does not match the hash that was shown when the dice were sealed.',
  wrongDraw: ({ index, sides, value }: Draw, due: number) =>
    `Draw ${index} is recorded as ${value}, but the seed gives ${due} on a d${sides}.`,
  missingDraw: (index: number) => `Draw ${index} is missing.`,
  diceChanged: 'A die shown in the entries, or the number of draws, has been changed.',
  numbersChanged: 'A die or another number has been changed on the board, in an entry or in the summary.',
};
