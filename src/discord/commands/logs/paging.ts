import { button, type Row, row } from '../../render/components.ts';
import { split } from '../../render/markup.ts';
import type { InteractionContext } from '../context.ts';
import type { ControlContext } from '../feature.ts';

const EMBED_SIZE = 4096;
const OCHRE = 0xc9973a;
const ITEMS_ON_A_PAGE = 6;

export const clamp = (page: number, pages: number): number => Math.max(0, Math.min(page, pages - 1));

export function pageOf<Item>(items: readonly Item[], wanted: number) {
  const pages = Math.ceil(items.length / ITEMS_ON_A_PAGE);
  const page = clamp(wanted, pages);
  const shown = items.slice(page * ITEMS_ON_A_PAGE, (page + 1) * ITEMS_ON_A_PAGE);
  return { page, pages, shown, place: `page ${page + 1} of ${pages}` };
}

export const dateMarkup = (time: number): string => `<t:${Math.floor(time / 1000)}:D>`;

export const picked = ({ interaction }: ControlContext): string | undefined =>
  interaction.isStringSelectMenu() ? interaction.values[0] : undefined;

/** `idOf` is given a mark as well as the page, since no two controls of a message may share an id. */
export function pageTurner(page: number, pages: number, idOf: (page: number, mark: string) => string): Row[] {
  const turns = { First: 0, Previous: page - 1, Next: page + 1, Last: pages - 1 };
  const buttons = Object.entries(turns).map(([label, to]) => ({
    ...button(idOf(clamp(to, pages), label.slice(0, 1)), label, label === 'Next' ? 'primary' : undefined),
    disabled: clamp(to, pages) === page,
  }));
  return pages > 1 ? [row(...buttons)] : [];
}

/** Shows finished markup in private, in place of the page before. */
export async function showInPlace(
  { responder }: InteractionContext,
  markup: string,
  footer: string,
  rows: Row[],
): Promise<void> {
  const parts = split(markup, EMBED_SIZE).map((description, index, { length }) => {
    const isLast = index === length - 1;
    const embed = { description, color: OCHRE, ...(isLast && { footer: { text: footer } }) };
    return { content: '', embeds: [embed], components: isLast ? rows : [] };
  });
  await responder.privately(parts, 'in-place');
}
