import { isDeepStrictEqual } from 'node:util';
import { ascending, italic, type Phrase, player } from '../engine/index.ts';
import { resolvePicture } from '../engine/line.ts';
import { wholePrompt } from '../engine/view.ts';
import { awaitsSequel } from '../tables/opening.ts';
import { VACANCY_TIMER } from '../tables/prompts.ts';
import type { Table } from '../tables/table.ts';
import { understudyMovesAt } from '../tables/understudies/delay.ts';
import { buttonFor, catchUp, layOut, offerButtons, onward, sharedControls, tableButtons, verb } from './buttons.ts';
import { lobbyScreen, roster } from './lobby.ts';
import { type Button, blankScreen, type Screen, type Waiting } from './screen.ts';
import { buttonLabels } from './text/buttons.ts';
import { statusText } from './text/status.ts';

// The status message is the end of the bot's latest message: how things stand, whose turn it is, and the buttons to act.

export function statusMessage(table: Table, board: 'glance' | 'whole' = 'glance'): Screen {
  if (!table.isOpen) return ended(table);
  return table.hasBegun ? underWay(table, board) : lobbyScreen(table);
}

/** The whole board, with who sits where. */
export function boardScreen(table: Table): Screen {
  const screen = statusMessage(table, 'whole');
  if (!table.isUnderWay) return screen;
  const picture = table.game.pictures?.ofBoard?.(table.seen('public'));
  const sections = [...(screen.sections ?? []), table.showSection(roster(table, statusText.roster))];
  return { ...screen, sections, picture: picture && resolvePicture(picture, table.textContext) };
}

export function waitingAt(table: Table): Waiting {
  const { prompts } = table;
  const named = prompts.flatMap((prompt) => table.namedIn(prompt));
  const isSecret = prompts.some((prompt) => prompt.named !== undefined);
  // A deadline for understudies would read as the time that they will take.
  const isAutomatic = named.length > 0 && named.every(({ occupancy }) => occupancy === 'understudy');
  const deadlines =
    isAutomatic || table.record.isCutOff ? [] : prompts.flatMap((it) => table.dueAt(it.deadlineTimer) ?? []);
  // Where the game does not let on who may act, naming only an understudy would tell them all that they may not.
  const on = isAutomatic && isSecret ? [] : named.map(({ name, userId }) => ({ name, userId }));
  const onWallClock = (time: number | undefined) => (time === undefined ? undefined : time + table.record.clockOffset);
  const [deadline, goesOn] = [ascending(deadlines)[0], understudyMovesAt(table)].map(onWallClock);
  return { on, isCall: isSecret && on.length > 1, deadline, goesOn };
}

/** The rule behind the present prompt, if this is the first time that it has come up. */
export function lessonAt({ game, match }: Table): Phrase[] {
  const topic = match.lesson === null ? undefined : game.help[match.lesson];
  return topic ? [italic(topic.gist)] : [];
}

function underWay(table: Table, extent: 'glance' | 'whole'): Screen {
  const view = table.view('public');
  const vacancy = vacancyAt(table);
  const shared = {
    ...blankScreen(table),
    sections: view.board.filter(({ glance }) => glance || extent === 'whole').map(table.showSection),
    tableButtons: [...offerButtons(table), ...vacancy.buttons, ...catchUp(table), ...tableButtons()],
  };
  if (table.record.status === 'paused') {
    const buttons = [verb('resume', { style: 'primary' })];
    return { ...shared, prompt: [statusText.paused, ...vacancy.text].map(table.show), buttons };
  }
  const waiting = waitingAt(table);
  const { inTurn, outOfTurn } = sharedControls(table);
  const { buttons, menu } = layOut(table, inTurn);
  const isPersonAsked = waiting.on.some(({ userId }) => userId !== null);
  const isCueWanted = view.cue?.by.some((seat) => table.seat(seat).occupancy !== 'understudy');
  const tip = isPersonAsked ? view.tip : undefined;
  const asked = wholePrompt({ ...view, tip, cue: isCueWanted ? view.cue : undefined });
  // A phone has room for the story's last lines, the board and the buttons, but not for the board twice.
  const isCrowded = shared.sections.length > 0 && isPersonAsked;
  return {
    ...shared,
    waiting,
    repeats: ({ subject }) =>
      isCrowded && isDeepStrictEqual(subject, table.game.pictures?.ofBoard?.(table.seen('public'))?.subject),
    prompt: [asked, ...lessonAt(table), ...vacancy.text].map(table.show),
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
    text: [statusText.vacancy(player(seat), isReserved, isNeeded, table.dueAt(VACANCY_TIMER))],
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

function ended(table: Table): Screen {
  const { record, game } = table;
  const sequel = game.sequel !== undefined && awaitsSequel(table) ? game.sequel : undefined;
  const next = sequel ? statusText.sequel : statusText.over;
  return {
    ...blankScreen(table),
    prompt: [...(record.summary ? [[{ bold: record.summary }]] : []), table.show(next)],
    buttons: [
      ...(sequel ? sequelButtons(sequel) : []),
      ...catchUp(table),
      ...(table.hasBegun ? [verb('log'), verb('me')] : []),
    ],
  };
}
