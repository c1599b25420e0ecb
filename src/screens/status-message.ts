import { isDeepStrictEqual } from 'node:util';
import { ascending } from '../engine/helpers/lists.ts';
import { resolvePicture } from '../engine/line.ts';
import { bold, command, count, italic, join, type Phrase, player, t, until } from '../engine/text.ts';
import { type Section, wholePrompt } from '../engine/view.ts';
import { awaitsSequel } from '../tables/opening.ts';
import { chosenIn, optionsAt } from '../tables/options.ts';
import { VACANCY_TIMER } from '../tables/prompts.ts';
import type { Table } from '../tables/table.ts';
import { understudyMovesAt } from '../tables/understudies/delay.ts';
import { buttonFor, catchUp, layOut, MORE_CHOICES, onward, tableButtons } from './buttons.ts';
import { roster } from './roster.ts';
import { type Button, type Screen, verb, type Waiting } from './screen.ts';
import { sharedControls } from './shared-controls.ts';

// The status message is the foot of the bot's latest message: how things stand, whose turn it is, and the buttons to act.

export const blankScreen = ({ id, game }: Table): Screen => ({ tableId: id, game: game.id });

export const titleOf = ({ game, record }: Table): Phrase =>
  record.title ? t`${game.title}: ${record.title}` : game.title;

export function statusMessage(table: Table, canReadChat: boolean, board: 'glance' | 'whole' = 'glance'): Screen {
  if (!table.isOpen) return ended(table);
  return table.hasBegun ? underWay(table, board) : lobby(table, canReadChat);
}

/** The whole board, with who sits where. */
export function status(table: Table, canReadChat: boolean): Screen {
  const screen = statusMessage(table, canReadChat, 'whole');
  if (!table.isUnderWay) return screen;
  const picture = table.game.pictures?.ofBoard?.(table.seen('public'));
  const sections = [...(screen.sections ?? []), table.showSection(roster(table, 'At the table'))];
  return { ...screen, sections, picture: picture && resolvePicture(picture, table.textContext) };
}

function lobby(table: Table, canReadChat: boolean): Screen {
  const { game, record, seats } = table;
  const { min, best, max } = game.seats;
  const options = optionsAt(table, canReadChat).map((option) => t`${option.label}: ${chosenIn(option)}`);
  const chat =
    canReadChat && record.recordsChat
      ? ', and their ordinary messages here, except ((asides)) and lines that begin with //'
      : '';
  const sections: Section[] = [
    { title: game.title, lines: [...(record.title ? [bold(record.title)] : []), game.premise, italic(game.credit)] },
    {
      title: 'Content note',
      lines: [t`${game.contentNote} Any player can stop the game, unnamed, with ${command('game pause')}.`],
    },
    {
      title: 'What is recorded',
      lines: [t`Players' names, moves and ${command('say')} lines${chat}. See ${command('privacy policy')}.`],
    },
    { title: 'Options', lines: [join(options, ' · ')] },
    roster(table, `Seated: ${seats.length} (${min} to ${max}, best with ${best})`),
  ];
  const missing = min - seats.length;
  const prompt =
    missing > 0
      ? `Anyone who has no seat can press Join. It needs ${count(missing, 'more player')}, and the host can add understudies to play empty seats.`
      : 'Anyone who has no seat can press Join. The host presses Start when everyone is here.';
  return {
    ...blankScreen(table),
    sections: sections.map(table.showSection),
    prompt: [[prompt]],
    buttons: [
      verb('join', 'Join', missing > 0 ? { style: 'primary' } : {}),
      verb('start', 'Start', missing > 0 ? {} : { style: 'primary' }),
    ],
    tableButtons: [
      ...offerButtons(table),
      ...(seats.length < best ? [verb('fill', 'Add understudies')] : []),
      ...[verb('options', 'Options'), verb('help', 'How to play'), verb('leave', 'Leave')],
    ],
  };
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
  const onWall = (time: number | undefined) => (time === undefined ? undefined : time + table.record.clockOffset);
  return {
    on,
    isCall: isSecret && on.length > 1,
    deadline: onWall(ascending(deadlines)[0]),
    goesOn: onWall(understudyMovesAt(table)),
  };
}

/** The rule behind the present prompt, if this is the first time that it has come up. */
export function lessonAt({ game, match }: Table): Phrase[] {
  const topic = match.lesson === null ? undefined : game.help[match.lesson];
  return topic ? [italic(topic.gist)] : [];
}

export const PAUSED =
  'The game is paused, and its clocks have stopped. Any player can resume it when everyone is ready.';

function underWay(table: Table, extent: 'glance' | 'whole'): Screen {
  const view = table.view('public');
  const vacancy = vacancyAt(table);
  const shared = {
    ...blankScreen(table),
    sections: view.board.filter(({ glance }) => glance || extent === 'whole').map(table.showSection),
    tableButtons: [...offerButtons(table), ...vacancy.buttons, ...catchUp(table), ...tableButtons()],
  };
  if (table.record.status === 'paused') {
    const buttons = [verb('resume', 'Resume', { style: 'primary' })];
    return { ...shared, prompt: [PAUSED, ...vacancy.text].map(table.show), buttons };
  }
  const waiting = waitingAt(table);
  const { inTurn, outOfTurn } = sharedControls(table);
  const { buttons, menu } = layOut(table, inTurn);
  const isPersonAsked = waiting.on.some(({ userId }) => userId !== null);
  const isCueWanted = view.cue?.by.some((seat) => table.seat(seat).occupancy !== 'understudy');
  const asked = wholePrompt({
    ...view,
    tip: isPersonAsked ? view.tip : undefined,
    cue: isCueWanted ? view.cue : undefined,
  });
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
    menuTitle: menu.length > 0 ? MORE_CHOICES : 'Not your turn? You can still…',
  };
}

const offerButtons = ({ store, record }: Table): Button[] =>
  store.admissions.hasOffers(record) ? [verb('accept', 'Accept the seat'), verb('decline', 'Decline')] : [];

/** The offer for the first vacant seat: a substitute, an understudy, or going on without it. */
function vacancyAt(table: Table): { text: Phrase[]; buttons: Button[] } {
  const [vacant] = table.seatsWith('vacant');
  if (!vacant) return { text: [], buttons: [] };
  const { seat } = vacant;
  const isNeeded = table.game.refuseLeave(table.seen('public'), seat) !== undefined;
  const timer = table.timers.find(({ key }) => key === VACANCY_TIMER);
  const lastResort = isNeeded ? 'or end the game' : 'or go on without them';
  const byDefault = timer && !isNeeded ? t` Otherwise it goes on ${until(timer.due)}.` : '';
  const isReserved = table.isReserved(seat);
  return {
    text: [
      t`${bold(t`${player(seat)} has gone.`)} ${isReserved ? '' : 'Anyone may take the seat. '}The host can offer the seat with ${command('game replace')}, seat an understudy, ${lastResort}.${byDefault}`,
    ],
    buttons: [
      ...(isReserved ? [] : [verb('join', 'Take the seat')]),
      verb('understudy', 'Seat an understudy', { target: seat }),
      isNeeded
        ? verb('end', 'End the game', { style: 'danger' })
        : verb('drop', 'Go on without them', { target: seat }),
    ],
  };
}

function ended(table: Table): Screen {
  const { record, game } = table;
  const sequel = game.sequel !== undefined && awaitsSequel(table) ? game.sequel : undefined;
  const next = sequel
    ? 'Go on with the same people, or close the story and open its last secrets.'
    : t`${command('game new')} opens another table.`;
  return {
    ...blankScreen(table),
    prompt: [...(record.summary ? [[{ bold: record.summary }]] : []), table.show(next)],
    buttons: [
      ...(sequel ? [verb('sequel', sequel, { style: 'primary' }), verb('done', 'Close the story')] : []),
      ...catchUp(table),
      ...(table.hasBegun ? [verb('log', 'Read the log'), verb('me', 'My seat')] : []),
    ],
  };
}
