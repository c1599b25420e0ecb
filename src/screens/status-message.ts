import { compact, join, type Phrase, player } from '../engine/index.ts';
import { resolvePicture } from '../engine/line.ts';
import { offersBook } from '../tables/book.ts';
import { awaitsSequel } from '../tables/opening.ts';
import { VACANCY_TIMER } from '../tables/prompts.ts';
import type { OpenPrompt, SeatRecord, Table } from '../tables/table.ts';
import { CROWD, RETURN_TIMER } from '../tables/time/absence.ts';
import { understudyMovesAt } from '../tables/understudies/delay.ts';
import {
  buttonFor,
  catchUp,
  lastWords,
  layOut,
  offerButtons,
  onward,
  sharedControls,
  tableButtons,
  verb,
} from './buttons.ts';
import { lobbyScreen, roster } from './lobby.ts';
import { pausedPrompt, resumeButton } from './pausing.ts';
import { type Button, blankScreen, type Screen, type Waiting } from './screen.ts';
import { subjectSections } from './subjects.ts';
import { buttonLabels } from './text/buttons.ts';
import { statusText } from './text/status.ts';

// The status message is the end of the bot's latest message: who is asked what, by when, and the buttons to answer.

export function statusMessage(table: Table, board?: 'with-board'): Screen {
  if (!table.isOpen) return ended(table, board);
  return table.hasBegun ? underWay(table, board) : lobbyScreen(table);
}

/** The whole board, with who sits where. */
export function boardScreen(table: Table): Screen {
  const screen = statusMessage(table, 'with-board');
  if (!table.isReadable) return screen;
  const picture = table.game.pictures?.ofBoard?.(table.seen('public'));
  const sections = [...(screen.sections ?? []), table.showSection(roster(table, statusText.roster))];
  const tableButtons = [...(screen.tableButtons ?? []), ...(table.isOpen ? [verb('avoid')] : [])];
  return { ...screen, sections, tableButtons, picture: picture && resolvePicture(picture, table.textContext) };
}

const areUnderstudies = (seats: readonly SeatRecord[]): boolean =>
  seats.length > 0 && seats.every(({ occupancy }) => occupancy === 'understudy');

/** A deadline for understudies would read as the time that they will take. */
const deadlineOf = (table: Table, prompt: OpenPrompt): number | undefined =>
  areUnderstudies(table.namedIn(prompt)) || table.record.isCutOff ? undefined : table.dueAt(prompt.deadlineTimer);

/** Someone whose ping is held back is never mentioned. A crowd waits for no one, so it is not told of them. */
function awaited(table: Table, { seat, name, userId }: SeatRecord, isInCrowd: boolean): Waiting['on'][number] {
  const back = table.dueAt(RETURN_TIMER + seat);
  if (back === undefined) return { name, userId };
  return { name: isInCrowd ? name : table.show(statusText.awayUntil(name, back)), userId: null };
}

export function waitingAt(table: Table): Waiting {
  const { prompts } = table;
  const named = [...new Set(prompts.flatMap((prompt) => table.namedIn(prompt)))];
  const isSecret = prompts.some((prompt) => prompt.named !== undefined);
  const isAutomatic = areUnderstudies(named);
  const [lone, another] = prompts;
  const due = lone && !another && !lone.scene ? deadlineOf(table, lone) : undefined;
  // Where the game does not let on who may act, naming only an understudy would tell them all that they may not.
  const on = isAutomatic && isSecret ? [] : named.map((seat) => awaited(table, seat, named.length > CROWD));
  const onWallClock = (time: number | undefined) => (time === undefined ? undefined : time + table.record.clockOffset);
  const [deadline, goesOn] = [due, understudyMovesAt(table)].map(onWallClock);
  return { on, isCall: isSecret && on.length > 1, deadline, goesOn };
}

/** The question or, where scenes run side by side, a line for each with its own deadline. */
function questionAt(table: Table): Phrase {
  const { prompt, scenes, cue } = table.view('public');
  const isCueWanted = cue?.by.some((seat) => table.seat(seat).occupancy !== 'understudy');
  const { prompts } = table;
  const questions = prompts.some(({ scene }) => scene)
    ? prompts.map((each) =>
        statusText.scene(each.scene?.title, (each.scene && scenes?.[each.scene.id]) ?? prompt, deadlineOf(table, each)),
      )
    : [prompt];
  return join(compact([...questions, isCueWanted && cue?.text]), '\n');
}

function underWay(table: Table, board?: 'with-board'): Screen {
  const view = table.view('public');
  const vacancy = vacancyAt(table);
  const shared = {
    ...blankScreen(table),
    sections: board ? [...subjectSections(table), ...view.board].map(table.showSection) : [],
    tableButtons: [...offerButtons(table), ...vacancy.buttons, ...catchUp(table), ...tableButtons()],
  };
  if (table.record.status === 'paused')
    return {
      ...shared,
      prompt: [pausedPrompt(table), ...vacancy.text].map(table.show),
      buttons: [resumeButton(table)],
    };
  const waiting = waitingAt(table);
  const { inTurn, outOfTurn } = sharedControls(table);
  const { buttons, menu } = layOut(table, inTurn);
  return {
    ...shared,
    waiting,
    prompt: [questionAt(table), ...vacancy.text].map(table.show),
    buttons: [...buttons, ...onward(table)],
    menu: [...menu, ...outOfTurn.map((control) => buttonFor(table, control))],
    menuTitle: menu.length > 0 ? buttonLabels.moreChoices : buttonLabels.outOfTurn,
  };
}

/** The offer for the first vacant seat: a substitute, an understudy, or going on without it. */
function vacancyAt(table: Table): { text: Phrase[]; buttons: Button[] } {
  const [vacant] = table.seatsWith('vacant');
  if (!vacant) return { text: [], buttons: [] };
  const { seat } = vacant;
  const isNeeded = table.game.refuseLeave(table.seen('public'), seat) !== undefined;
  const isReserved = table.isReserved(seat);
  return {
    text: [
      statusText.vacancy(player(seat), isReserved || table.record.isInviteOnly, isNeeded, table.dueAt(VACANCY_TIMER)),
    ],
    buttons: [
      ...(isReserved ? [] : [verb('join', { label: buttonLabels.takeSeat })]),
      verb('understudy', { target: seat }),
      isNeeded ? verb('end', { style: 'danger' }) : verb('drop', { target: seat }),
    ],
  };
}

const sequelButtons = (label: string): Button[] => [
  { label: [label], style: 'primary', press: { verb: 'sequel' } },
  verb('done'),
];

function ended(table: Table, board?: 'with-board'): Screen {
  const { record, game } = table;
  const sequel = game.sequel !== undefined && awaitsSequel(table) ? game.sequel : undefined;
  const next = sequel ? statusText.sequel : statusText.over;
  return {
    ...blankScreen(table),
    sections: board && table.isReadable ? table.view('public').board.map(table.showSection) : [],
    prompt: [...(record.summary ? [[{ bold: record.summary }]] : []), table.show(next)],
    buttons: [
      ...lastWords(table),
      ...(sequel ? sequelButtons(sequel) : []),
      ...catchUp(table),
      ...(table.isReadable ? [verb('board')] : []),
      ...(table.hasBegun ? [verb('log'), verb('me')] : []),
      ...(offersBook(table) ? [verb('book')] : []),
    ],
  };
}
