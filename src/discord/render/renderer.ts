import type { APIEmbed } from 'discord.js';
import { MENU_SIZE } from '../../engine/args.ts';
import { compact, type Download, type Picture, type Section } from '../../engine/index.ts';
import type { ShownLine } from '../../engine/line.ts';
import { plain, type Shown } from '../../engine/text.ts';
import type { Button, Screen } from '../../screens/screen.ts';
import { footers, labels } from '../text/labels.ts';
import { button, chunks, MAX_ROWS, menu, menuOption, ROW_SIZE, type Row, row } from './components.ts';
import { type ControlIds, KINDS } from './control-id.ts';
import { type Markup, split } from './markup.ts';

/** One message, within every limit of Discord's. */
export interface Part {
  readonly content: string;
  readonly embeds: APIEmbed[];
  readonly components: Row[];
  /** The only users that it may ping. */
  readonly pings?: readonly string[];
  readonly pictures?: readonly Picture<unknown, Shown>[];
  readonly files?: readonly Download[];
}

export interface Layout {
  /** Rows of the caller's own, in place of the screen's buttons. */
  readonly rows?: Row[];
  /** Cuts the board short rather than let the status message spill into a second message, since only one is ever edited. */
  readonly isStatusMessage?: boolean;
}

/** Lines are split the same way with or without a status message, so a retry or an edit finds the same last message. */
const ROOM_FOR_LINES = 1700;
/** About what a phone shows above a status message. */
const PHONE_SCREEN = 900;
export const CONTENT_SIZE = 2000;
export const EMBED_SIZE = 4096;
const EMBEDS_SIZE = 6000;
const PROMPT_SIZE = 3000;
const MAX_NAMED = 8;
const MAX_PICTURES = 4;
export const COLOURS = { board: 0xc9973a, prompt: 0xb3261e };

export const textPart = (content: string): Part => ({ content, embeds: [], components: [] });

/** How many buttons to a row, so that six are three and three rather than five and one. */
const evenly = (buttons: number): number => Math.ceil(buttons / Math.ceil(buttons / ROW_SIZE)) || 1;

const sizeOf = (embeds: readonly APIEmbed[]): number =>
  embeds.reduce((size, { description = '' }) => size + description.length, 0);

/** The one place where a screen becomes messages: it owns escaping, mentions, and splitting at Discord's limits. */
export class Renderer {
  constructor(
    readonly markup: Markup,
    readonly ids: ControlIds,
    private readonly recapOf: (tableId: number) => Section<Shown> | undefined,
  ) {}

  readonly plain = (shown: Shown): string => plain(shown, this.markup.readUserText);

  fits(lines: readonly ShownLine[]): boolean {
    return this.#contents(lines).join('\n').length <= PHONE_SCREEN;
  }

  /** At least one part. The last has the buttons, and is empty only if the screen is. */
  render(screen: Screen, { rows, isStatusMessage }: Layout = {}): Part[] {
    const { lines = [], files, picture } = screen;
    const parts: Part[] = this.#contents(lines).map(textPart);
    const illustrations = lines.flatMap((line) => line.picture ?? []);
    const pictures = [...illustrations, ...(picture ? [picture] : [])].slice(-MAX_PICTURES);
    const amend = (changes: Partial<Part>) => parts.push({ ...textPart(''), ...parts.pop(), ...changes });
    if (pictures.length > 0) amend({ pictures });
    if (screen.recap) {
      const recap = this.recapOf(screen.tableId);
      if (recap) amend({ embeds: this.#embeds([recap]).slice(0, 1) });
      if (parts.length > 0) parts.push(textPart(''));
    }

    const [first = [], ...others] = this.#embedGroups(screen, isStatusMessage);
    if (first.length > 0) amend({ embeds: first });
    for (const embeds of others) parts.push({ ...textPart(''), embeds });
    const above = parts.at(-1)?.content ?? '';
    const content = [above, this.#footer(screen, CONTENT_SIZE - above.length - 1)].filter(Boolean).join('\n');
    amend({ content, components: rows ?? this.#rows(screen), pings: screen.pings, files });
    return parts;
  }

  #contents(lines: readonly ShownLine[]): string[] {
    return split(this.markup.paragraphs(lines), ROOM_FOR_LINES);
  }

  #embeds(sections: readonly Section<Shown>[]): APIEmbed[] {
    const { text } = this.markup;
    const written = sections
      .filter(({ lines }) => lines.length > 0)
      .map(({ title, lines }) => [text([{ bold: [title] }]), ...lines.map(text)].join('\n'));
    return split(written.join('\n\n'), EMBED_SIZE).map((description) => ({ description, color: COLOURS.board }));
  }

  /** The embeds of each message: the sections, then the prompt, right above the buttons. */
  #embedGroups({ sections = [], prompt = [] }: Screen, isStatusMessage = false): APIEmbed[][] {
    const texts = split(prompt.map(this.markup.text).join('\n\n'), PROMPT_SIZE);
    const asked = texts.map((description) => ({ description, color: COLOURS.prompt }));
    const board = this.#embeds(sections);
    if (isStatusMessage && sizeOf([...board, ...asked]) > EMBEDS_SIZE) {
      const room = Math.min(EMBED_SIZE, EMBEDS_SIZE - sizeOf(asked.slice(0, 1))) - footers.cutShort.length;
      const shortened = board
        .slice(0, 1)
        .map((embed) => ({ ...embed, description: split(embed.description ?? '', room)[0] + footers.cutShort }));
      return [[...shortened, ...asked.slice(0, 1)]];
    }
    const groups: APIEmbed[][] = [];
    for (const embed of [...board, ...asked]) {
      const group = groups.at(-1);
      if (group && sizeOf([...group, embed]) <= EMBEDS_SIZE) group.push(embed);
      else groups.push([embed]);
    }
    return groups;
  }

  /** Who is awaited, or which table a DM is from. It is in the content because a mention in an embed pings nobody. */
  #footer({ tableId, waiting, origin, pings = [] }: Screen, room: number): string {
    const { text } = this.markup;
    // The number also tells this DM from the same words in an earlier game, when the outbox looks for it.
    if (origin) return `-# ${footers.origin(split(text(origin.title), room - 60)[0] ?? '', tableId, origin.channelId)}`;
    if (!waiting) return '';
    const names = waiting.on.map(({ name, userId }) => (userId ? `<@${userId}>` : text(name)));
    const { deadline, goesOn } = waiting;
    const times = compact([
      deadline && footers.deadline(text([{ clock: deadline }])),
      goesOn && footers.goesOn(text([{ clock: goesOn }])),
    ]);
    // Only someone who is named is pinged, so a ping names as many as there is room for.
    for (let shown = pings.length > 0 ? names.length : Math.min(names.length, MAX_NAMED); shown > 0; shown--) {
      const who = footers.waiting(waiting.isCall ?? false, names.slice(0, shown), names.length - shown);
      const footer = ['-#', who, ...times].join(' ');
      if (footer.length <= room) return footer;
    }
    return times.map((sentence) => `-# ${sentence}`).join();
  }

  /** Buttons that do not fit join the menu. */
  #rows({ tableId, buttons = [], menu: others = [], menuTitle, tableButtons = [] }: Screen): Row[] {
    const used = new Set<string>();
    const identify = (list: readonly Button[]) =>
      list.flatMap(({ label, press, ...rest }) => {
        const id = this.ids.ofPress(tableId, press);
        return used.has(id) || !used.add(id) ? [] : [{ id, label: this.plain(label), ...rest }];
      });
    const [main, rest, own] = [identify(buttons), identify(others), identify(tableButtons)];
    const asRows = (list: typeof main): Row[] =>
      chunks(list, evenly(list.length)).map((chunk) =>
        row(...chunk.map(({ id, label, style }) => button(id, label, style))),
      );
    const asMenus = (list: typeof main): Row[] =>
      chunks(list, MENU_SIZE).map((chunk, index) => {
        const options = chunk.map(({ id, label, hint }) => menuOption(id, label, hint));
        const title = index === 0 ? (menuTitle ?? labels.otherMoves) : labels.andMore;
        return row(menu(this.ids.make(KINDS.menu, tableId, index), title, options));
      });

    for (let shown = main.length; ; shown--) {
      const rows = [...asRows(main.slice(0, shown)), ...asMenus([...main.slice(shown), ...rest]), ...asRows(own)];
      if (rows.length <= MAX_ROWS || shown === 0) return rows.slice(0, MAX_ROWS);
    }
  }
}
