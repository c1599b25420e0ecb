import { bold, compact, type Holder, italic, join, type Phrase, sum, type Text, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import type { Row } from '../rules/record.ts';
import type { Cell } from '../sheet/workbook.ts';
import { deedText } from './deeds.ts';
import { entryNotes, FATE_NAMES } from './fates.ts';
import { correctionText } from './narration.ts';
import { CLASS_NAMES, spans } from './terms.ts';

const actionsIn = (seen: PlayerView, { entry, deeds, corrections, remarks }: Row): Phrase[] => [
  ...(entry ? entryNotes(entry) : []),
  ...deeds.map((deed) => deedText(seen, deed)),
  ...corrections.map((correction) => correctionText(seen, correction)),
  ...remarks.flatMap(({ text, isRoll }) => (isRoll ? [text] : [])),
];

interface OwnLine {
  readonly words: Phrase;
  readonly shared: boolean;
}

/** What a student wrote, and then what they said in the channel. */
const linesIn = ({ lines, remarks }: Row): OwnLine[] => [
  ...lines,
  ...remarks
    .filter(({ isRoll }) => !isRoll)
    .map(({ speaker, text }) => ({ words: speaker ? t`As ${speaker}: ${text}` : text, shared: true })),
];

/** A correction may be made before the first event, and a line outlasts the undoing of its event. */
const eventIn = ({ episodes }: PlayerView, { round }: Row): Phrase =>
  episodes[round - 1]?.title ?? (round === 1 ? 'Before the first event' : 'Not yet read out');

/** A row of a character's sheet, which names whose work it is unless it is the `present` student's. */
export function rowText(seen: PlayerView, row: Row, present: Holder): Text {
  const { entry, student, inherited } = row;
  return join(
    compact([
      bold(t`${row.round}. ${eventIn(seen, row)}.`),
      student && student.id !== present.id && t`Played by ${student.name}.`,
      entry && `Needed ${spans(entry.safe)}, rolled ${sum(entry.dice)}. ${FATE_NAMES[entry.fate]}.`,
      inherited && 'Rolled before you took the seat.',
      ...actionsIn(seen, row),
      ...linesIn(row).map(({ words }) => italic(t`“${words}”`)),
    ]),
    ' ',
  );
}

// biome-ignore format: a table's headings read best packed
export const HEADINGS = [
  'Student', 'Character', 'Relative', 'Event number', 'Event', 'Class', 'Odds', 'Total', 'Outcome', 'Line', 'Shared',
  'Actions',
];

/**
 * A row of the workbook, then one for each further line. Odds are written with "to", which no spreadsheet takes for a
 * date. An undo may have removed the character of a line.
 */
export function rowCells(seen: PlayerView, row: Row, plain: (phrase: Phrase) => string): Cell[][] {
  const { entry, student, round } = row;
  const character = seen.characters[row.who];
  const rank = entry?.class ?? character?.class;
  const subject = [
    student && plain(student.name),
    character && plain(character.name),
    character?.relative && 'yes',
    round,
    plain(eventIn(seen, row)),
    rank && CLASS_NAMES[rank],
  ];
  const outcome = character?.died === round ? FATE_NAMES.dies : entry && FATE_NAMES[entry.fate];
  const roll = [entry && spans(entry.safe, ' to '), entry && sum(entry.dice), outcome];
  const written = (line?: OwnLine): Cell[] => [line && plain(line.words), line && (line.shared ? 'yes' : 'no')];
  const [first, ...further] = linesIn(row);
  return [
    [...subject, ...roll, ...written(first), plain(join(actionsIn(seen, row), ' '))],
    ...further.map((line) => [...subject, ...roll.map(() => undefined), ...written(line), undefined]),
  ];
}
