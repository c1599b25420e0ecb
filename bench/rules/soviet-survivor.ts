import { DEFAULT_SHEET } from '../../src/games/soviet-survivor/text/default-sheet.ts';
import { powers } from './class-powers.ts';
import { EXPECTED, survival } from './class-survival.ts';

// Usage: npx tsx bench/rules/soviet-survivor.ts [classes]. It fails if a figure is over two points out.

const TOLERANCE = 2;

const classes = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(classes) || classes < 1) throw new Error('Give the number of classes to simulate, such as 1000.');

const { alive, bereavedByFifth, bereavedByEnd } = survival(classes);
const rows = [
  ...DEFAULT_SHEET.map(({ title }, index) => [`Alive after: ${title}`, alive[index], EXPECTED.alive[index]] as const),
  ['Both lost by the fifth event', bereavedByFifth, EXPECTED.bereavedByFifth] as const,
  ['Both lost by the end', bereavedByEnd, EXPECTED.bereavedByEnd] as const,
];
console.table(rows.map(([figure, got, expected]) => ({ figure, simulated: Number(got.toFixed(1)), expected })));
console.table({ 'With powers, a class': powers(Math.ceil(classes / 50)) });
if (rows.some(([, got, expected]) => Math.abs(got - expected) > TOLERANCE)) process.exitCode = 1;
