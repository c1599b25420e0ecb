import type { APISelectMenuOption } from 'discord.js';
import { MENU_SIZE } from '../../engine/args.ts';
import { labels } from '../text/labels.ts';
import { chunks, menuOption } from './components.ts';

const TURN_PAGE = 'page:';

/** The options of one menu. If they are too many, it gives up one to turn the page, and opens where the choice is. */
export function pageOf(options: readonly APISelectMenuOption[], wanted?: number): APISelectMenuOption[] {
  if (options.length <= MENU_SIZE) return [...options];
  const pages = chunks(options, MENU_SIZE - 1);
  const chosen = pages.findIndex((page) => page.some((option) => option.default));
  const page = (wanted ?? Math.max(0, chosen)) % pages.length;
  return [...(pages[page] ?? []), menuOption(`${TURN_PAGE}${page + 1}`, labels.morePages(page + 1, pages.length))];
}

/** The page that a pick asks for, if that is what it does. */
export function pageAskedFor(picked: readonly string[]): number | undefined {
  const turn = picked.find((value) => value.startsWith(TURN_PAGE) && !value.includes('#'));
  return turn === undefined ? undefined : Number(turn.slice(TURN_PAGE.length));
}
