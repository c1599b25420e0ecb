import { button, type Row, row } from '../../render/components.ts';
import { escapeText } from '../../render/markup.ts';
import { CONTENT_SIZE } from '../../render/renderer.ts';
import { split } from '../../render/split.ts';
import { logText } from '../../text/logs.ts';
import type { InteractionContext } from '../context.ts';

const ITEMS_ON_A_PAGE = 5;

export const clamp = (page: number, pages: number): number => Math.max(0, Math.min(page, pages - 1));

export function pageOf<Item>(items: readonly Item[], wanted: number) {
  const pages = Math.ceil(items.length / ITEMS_ON_A_PAGE);
  const page = clamp(wanted, pages);
  const shown = items.slice(page * ITEMS_ON_A_PAGE, (page + 1) * ITEMS_ON_A_PAGE);
  return { page, pages, shown, place: logText.pageOf(page + 1, pages) };
}

export const dateMarkup = (time: number): string => `<t:${Math.floor(time / 1000)}:D>`;

/** `idOf` is given a mark as well as the page, since no two controls of a message may share an id. */
export function pageButtons(page: number, pages: number, idOf: (page: number, mark: string) => string): Row[] {
  const targets = { F: 0, P: page - 1, N: page + 1, L: pages - 1 };
  const buttons = (['F', 'P', 'N', 'L'] as const).map((mark) => ({
    ...button(idOf(clamp(targets[mark], pages), mark), logText.turns[mark], mark === 'N' ? 'primary' : undefined),
    disabled: clamp(targets[mark], pages) === page,
  }));
  return pages > 1 ? [row(...buttons)] : [];
}

/** Shows finished markup in private, in place of the page before. */
export async function showInPlace(context: InteractionContext, markup: string, footer: string, rows: Row[]) {
  const parts = split(`${markup}\n\n-# ${escapeText(footer)}`, CONTENT_SIZE).map((content, index, { length }) => ({
    content,
    components: index === length - 1 ? rows : [],
  }));
  await context.responder.privately(parts, 'in-place');
}
