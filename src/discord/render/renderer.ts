import { MENU_SIZE } from '../../engine/args.ts';
import { compact, type Download, type Picture, type Section } from '../../engine/index.ts';
import type { ShownLine } from '../../engine/line.ts';
import { type Shown, unmarked } from '../../engine/text.ts';
import type { Button, Screen, Waiting } from '../../screens/screen.ts';
import { footers, labels } from '../text/labels.ts';
import { button, chunks, MAX_ROWS, menu, menuOption, ROW_SIZE, type Row, row } from './components.ts';
import { type ControlIds, KINDS } from './control-id.ts';
import { breakInvites, type Markup, quoted } from './markup.ts';
import { split } from './split.ts';

/** One message, within every limit of Discord's. It has no embeds, which people who turn link previews off never see. */
export interface Part {
  readonly content: string;
  readonly components: Row[];
  /** The only users that it may ping. */
  readonly pings?: readonly string[];
  readonly isSilent?: boolean;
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
/** Enough to call a class of forty. A longer prompt is cut short to leave it. */
const ROOM_FOR_FOOTER = 1100;
const MAX_NAMED = 8;
const MAX_PICTURES = 4;

export const textPart = (content: string): Part => ({ content, components: [] });

/** How many buttons to a row, so that six are three and three rather than five and one. */
const evenly = (buttons: number): number => Math.ceil(buttons / Math.ceil(buttons / ROW_SIZE)) || 1;

const asParagraphs = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

const withFooter = (text: string, footer: string): string => [text, footer].filter(Boolean).join('\n');

/** Goes on in the last message where there is room, and otherwise in new ones. */
function followedBy(contents: readonly string[], text: string): string[] {
  const joined = asParagraphs(contents.at(-1) ?? '', text);
  if (joined.length <= CONTENT_SIZE) return [...contents.slice(0, -1), joined];
  return [...contents.filter(Boolean), ...split(text, CONTENT_SIZE)];
}

function cutShort(text: string, room: number): string {
  if (text.length <= room) return text;
  const left = room - footers.cutShort.length;
  return left < footers.cutShort.length ? '' : split(text, left)[0] + footers.cutShort;
}

/** The one place where a screen becomes messages: it owns escaping, mentions, and splitting at Discord's limits. */
export class Renderer {
  constructor(
    readonly markup: Markup,
    readonly ids: ControlIds,
  ) {}

  readonly plain = (shown: Shown): string => breakInvites(unmarked(shown, this.markup.readUserText));

  /** How many messages these lines take. */
  partsFor(lines: readonly ShownLine[]): number {
    return this.#contents(lines).length;
  }

  /** Whether they are short enough to be read at one look, above the buttons. */
  fits(lines: readonly ShownLine[]): boolean {
    return this.#contents(lines).join('\n').length <= PHONE_SCREEN;
  }

  /** Whether the status message needs a message of its own: there is no room after the lines, or they have been sent. */
  isStatusApart(screen: Screen, partsSent = 0): boolean {
    const contents = this.#contents(screen.lines ?? []);
    if (contents.length === 0 || !screen.prompt) return false;
    const whole = asParagraphs(contents.at(-1) ?? '', this.#board(screen), this.#prompt(screen));
    return partsSent >= contents.length || withFooter(whole, this.#footer(screen)).length > CONTENT_SIZE;
  }

  /** At least one part. The last has the buttons, and is empty only if the screen is. */
  render(screen: Screen, { rows, isStatusMessage }: Layout = {}): Part[] {
    const { lines = [], files, picture, pings } = screen;
    const illustrations = lines.flatMap((line) => line.picture ?? []);
    const pictures = [...illustrations, ...(picture ? [picture] : [])].slice(-MAX_PICTURES);
    const story = followedBy(this.#contents(lines), '');
    const above = screen.isStatusApart ? [...story, ''] : story;
    const contents =
      isStatusMessage && screen.prompt
        ? [...above.slice(0, -1), this.#withStatus(above.at(-1) ?? '', screen)]
        : [this.#board(screen), withFooter(this.#prompt(screen), this.#footer(screen))].reduce(followedBy, above);
    return contents.map((content, index) => ({
      content,
      components: [],
      ...(screen.isSilent && { isSilent: true }),
      ...(index === story.length - 1 && pictures.length > 0 && { pictures }),
      ...(index === contents.length - 1 && { components: rows ?? this.#rows(screen), pings, files }),
    }));
  }

  #contents(lines: readonly ShownLine[]): string[] {
    return split(this.markup.paragraphs(lines), ROOM_FOR_LINES);
  }

  #sections(sections: readonly Section<Shown>[]): string[] {
    return sections
      .filter(({ lines }) => lines.length > 0)
      .map(({ title, lines }) => [[{ bold: [title] }], ...lines].map(this.markup.text).join('\n'));
  }

  /** Above a prompt, each section is set apart as a quotation. */
  #board({ sections = [], prompt }: Screen): string {
    const written = this.#sections(sections);
    return asParagraphs(...(prompt ? written.map(quoted) : written));
  }

  #prompt({ prompt = [] }: Screen): string {
    const text = asParagraphs(...prompt.map(this.markup.text));
    return text && footers.prompt(text);
  }

  /** The board gives way to the prompt, and to those whom it calls. */
  #withStatus(story: string, screen: Screen): string {
    const roomAfter = (...texts: string[]): number => CONTENT_SIZE - asParagraphs(...texts, ' ').length - 1;
    const footer = this.#footer(screen, Math.min(ROOM_FOR_FOOTER, roomAfter(story)));
    const asked = withFooter(cutShort(this.#prompt(screen), roomAfter(story, footer)), footer);
    return asParagraphs(story, cutShort(this.#board(screen), roomAfter(story, asked)), asked);
  }

  /** Who is awaited, or which table a DM is from. */
  #footer({ tableId, waiting, origin, pings = [] }: Screen, room = ROOM_FOR_FOOTER): string {
    const { text } = this.markup;
    // The number also tells this DM from the same words in an earlier game, when the outbox looks for it.
    if (origin) return `-# ${footers.origin(text(origin.title), tableId, origin.channelId)}`;
    if (!waiting) return '';
    // Discord's app can put a name to a mention only if the message pings that person.
    const isPinged = ({ userId }: Waiting['on'][number]): boolean => userId !== null && pings.includes(userId);
    const names = waiting.on.map((each) => (isPinged(each) ? `<@${each.userId}>` : text(each.name)));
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
