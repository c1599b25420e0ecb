import { isAction, type Lookup } from '../engine/action.ts';
import { compact, type SeatId } from '../engine/index.ts';
import { legalControls, otherControls } from '../engine/legal.ts';
import { resolvePicture } from '../engine/line.ts';
import type { Control } from '../engine/view.ts';
import type { CheckedMove } from '../tables/moves.ts';
import { readerFor } from '../tables/secrets.ts';
import type { Table } from '../tables/table.ts';
import type { Change } from '../tables/transaction.ts';
import { adviceFor } from './advice.ts';
import { catchUp, dmSwitch, lastWords, layOut, moreTime, onward, tableButtons, verb } from './buttons.ts';
import { pausedPrompt, resumeButton } from './pausing.ts';
import { blankScreen, originOf, type Screen } from './screen.ts';
import { statusMessage, waitingAt } from './status-message.ts';
import { buttonLabels } from './text/buttons.ts';
import { statusText } from './text/status.ts';

// What one seat is shown in private. All of it is built from that seat's view, or from lines that it was told.

/** Those of the `wanted` controls that a seat may use now, and with `everything` the rest of its moves. */
function usable(table: Table, seat: SeatId, wanted: readonly Control[], extent?: 'everything'): Control[] {
  const seen = table.seen(seat);
  const featured = legalControls(table.game, seen, seat, wanted);
  const others = extent ? otherControls(table.game, seen, seat, featured) : [];
  const rest = others.map((control) => ({ folded: true, ...control }));
  const isAllowed = ({ action }: Control): boolean => {
    const declared = table.game.actions[action];
    if (!declared || !isAction(declared)) return true;
    if (declared.hostOnly && table.seat(seat).userId !== table.record.hostId) return false;
    if (table.record.status === 'playing') return true;
    return (table.isOpen ? declared.evenWhenPaused : declared.evenWhenFinished) === true;
  };
  return [...featured, ...rest].filter(isAllowed);
}

const controlsAt = (table: Table, seat: SeatId, wanted: readonly Control[]) =>
  layOut(table, usable(table, seat, wanted), seat);

/** The first control that the game highlights, or an awaited player's only button. Among equals, none is favoured. */
function nextStep(table: Table, seat: SeatId, controls: readonly Control[]): Control | undefined {
  if (table.record.status !== 'playing') return undefined;
  const [only, another] = controls.filter(({ folded, style }) => !folded && style !== 'danger');
  const isOnlyWay = !another && table.promptsAwaiting(seat).length > 0;
  return controls.find(({ style }) => style === 'primary') ?? (isOnlyWay ? only : undefined);
}

export const hasNextStep = (table: Table, seat: SeatId): boolean =>
  table.isUnderWay && nextStep(table, seat, usable(table, seat, table.view(seat).controls)) !== undefined;

/** A seat's controls, with the next step as the one highlighted button. */
function leadingControls(table: Table, seat: SeatId, extent?: 'everything') {
  const controls = usable(table, seat, table.view(seat).controls, extent);
  const next = nextStep(table, seat, controls);
  const styled = controls.map((control): Control => {
    if (control === next) return { ...control, style: 'primary', folded: false };
    return control.style === 'primary' ? { ...control, style: undefined } : control;
  });
  return { ...layOut(table, styled, seat), next };
}

const glanceAt = (table: Table) =>
  table
    .view('public')
    .board.filter(({ glance }) => glance)
    .map(table.showSection);

/** A seat's prompt, and a control for everything that it may do now. `whole` adds its hand. */
export function seatScreen(table: Table, seat: SeatId, extent: 'controls' | 'hand' | 'whole'): Screen {
  if (!table.isReadable) return statusMessage(table);
  const view = table.view(seat);
  const { buttons, menu, next } = leadingControls(table, seat, 'everything');
  const picture = extent === 'whole' ? table.game.pictures?.ofHand?.(table.seen(seat)) : undefined;
  const own = {
    ...blankScreen(table),
    sections: extent === 'controls' ? [] : (view.hand ?? []).map(table.showSection),
    picture: picture && resolvePicture(picture, table.textContext),
    menu,
  };
  if (!table.isOpen) return { ...statusMessage(table), ...own, menu: [...buttons, ...menu] };

  const open = { ...own, tableButtons: tableButtons(buttonLabels.refresh) };
  if (table.record.status === 'paused')
    return { ...open, prompt: [table.show(pausedPrompt(table))], buttons: [resumeButton(table), ...buttons] };
  const awaiting = table.promptsAwaiting(seat);
  const isAwaited = awaiting.length > 0;
  const prompt = compact([
    view.prompt,
    isAwaited && view.cue?.text,
    ...adviceFor(table, seat),
    !isAwaited && !next && statusText.done,
  ]);
  const sections = [...(isAwaited && extent === 'whole' ? glanceAt(table) : []), ...own.sections];
  const { goesOn } = waitingAt(table);
  const waiting = goesOn === undefined ? undefined : { on: [], isCall: false, goesOn };
  return {
    ...open,
    sections,
    waiting,
    prompt: prompt.map(table.show),
    buttons: [...buttons, ...moreTime(table, awaiting), ...onward(table)],
  };
}

/**
 * After a move that the channel hears of, the news is there, and a hand would only push it out of sight. So would the
 * prompt, for someone who is in the channel and is not being led on, and a private copy of it could not be kept true.
 */
export function screenAfterMove({ table, post }: Change, seat: SeatId, isChannelEnough: boolean): Screen {
  if (isChannelEnough) return { ...blankScreen(table), tableButtons: [verb('me')] };
  return seatScreen(table, seat, post ? 'controls' : 'hand');
}

/** All that a seat's next move needs, for a player who has not been watching the channel. */
export function catchUpScreen(table: Table, seat: SeatId): Screen {
  const { waiting } = statusMessage(table);
  const sections = table.isUnderWay ? glanceAt(table) : [];
  const own = (table.view(seat).hand ?? []).filter(({ glance }) => glance).map(table.showSection);
  const screen = { ...seatScreen(table, seat, 'controls'), waiting, sections: [...sections, ...own] };
  return table.isOpen ? { ...screen, tableButtons: tableButtons() } : screen;
}

/** The footer of a DM: which table it is from, and what its reader can do there. */
export function dmFooter(table: Table, seat: SeatId | undefined): Screen {
  const origin = originOf(table);
  if (seat === undefined) return { ...blankScreen(table), origin };
  if (!table.isUnderWay)
    return { ...blankScreen(table), origin, tableButtons: [...lastWords(table), ...catchUp(table), dmSwitch('off')] };
  const { buttons } = leadingControls(table, seat);
  return { ...blankScreen(table), origin, buttons, tableButtons: [...catchUp(table), verb('me'), dmSwitch('off')] };
}

export async function lookUp(lookup: Lookup, { table, seat, seen, args }: CheckedMove): Promise<Screen> {
  const { sections, controls = [], files } = await lookup.show(seen, seat, args, readerFor(table, seat));
  return {
    ...blankScreen(table),
    ...controlsAt(table, seat, controls),
    menuTitle: buttonLabels.moreChoices,
    sections: sections.map(table.showSection),
    files,
    tableButtons: [verb('me')],
  };
}
