// What a game is tested with. The package exports it as `tamada/testing`.

export { seededRandom } from '../random.ts';
export { type Check, type ConformanceOptions, conformance } from './conformance.ts';
export { InMemoryTable, type TableSetup } from './in-memory-table.ts';
export { playByPost, postalFigures } from './play-by-post.ts';
export { playthrough } from './playthrough.ts';
export { scriptedDice } from './scripted-dice.ts';
export { playOut, randomPlayer } from './simulation.ts';
