import type { Download, Picture, Preset, SeatId, Section } from '../engine/index.ts';
import type { ShownLine } from '../engine/line.ts';
import { type Phrase, type Shown, t } from '../engine/text.ts';
import type { Table } from '../tables/table.ts';
import type { AnswerId } from '../tables/whispers.ts';
import type { VERB_LABELS } from './text/buttons.ts';

/** What the table's own buttons do. They travel in button ids, so a name never changes. */
export type Verb = keyof typeof VERB_LABELS | 'sequel';

/** In place of a seat, has `me` show what its player has missed. */
export const NEWS = 'news';

/** In place of a seat, has `me` show its secrets again. */
export const PAST_SECRETS = 'secrets';

/** What a verb applies to: a seat, a whisperer, the number of a prompt or a subject, or when a pause began. */
export type Target = SeatId | AnswerId | typeof NEWS | typeof PAST_SECRETS | number;

export type Press =
  | { readonly action: string; readonly prompt: number; readonly args?: Preset; readonly atOnce?: boolean }
  | { readonly verb: Verb; readonly target?: Target }
  | { readonly dms: 'on' | 'off' };

export interface Button {
  readonly label: Shown;
  readonly hint?: string;
  readonly style?: 'primary' | 'danger';
  readonly press: Press;
}

export interface Waiting {
  readonly on: readonly { readonly name: Shown; readonly userId: string | null }[];
  /** They are named whether or not they have acted, since that is a secret. */
  readonly isCall?: boolean;
  /** On the wall clock. */
  readonly deadline?: number;
  /** On the wall clock, when an understudy that is leaving people time will move. */
  readonly goesOn?: number;
}

/** The people among the awaited. */
export const awaitedUsers = ({ waiting }: Screen): string[] => waiting?.on.flatMap(({ userId }) => userId ?? []) ?? [];

/** Something to show, in reading order, with nothing of Discord in it. */
export interface Screen {
  /** The table that its buttons belong to, and the game that draws its pictures. */
  readonly tableId: number;
  readonly game: string;
  /** Names the table, where the reader might not know which it is. */
  readonly origin?: { readonly title: Shown; readonly channelId: string };
  readonly lines?: readonly ShownLine[];

  /** What follows the lines goes in a message of its own. */
  readonly isStatusApart?: boolean;
  readonly waiting?: Waiting;
  /** The users among `waiting` to ping. Nobody else ever is. */
  readonly pings?: readonly string[];
  /** It notifies nobody, even as a DM. */
  readonly isSilent?: boolean;
  readonly picture?: Picture<unknown, Shown>;
  readonly files?: readonly Download[];
  readonly sections?: readonly Section<Shown>[];
  readonly prompt?: readonly Shown[];
  /** The game's buttons, a menu of its other moves, and the table's own buttons. */
  readonly buttons?: readonly Button[];
  readonly menu?: readonly Button[];
  /** Heads the menu, where it is not everything else that its reader can do. */
  readonly menuTitle?: string;
  readonly tableButtons?: readonly Button[];
}

/** For a screen that is about no table. */
export const NO_TABLE: Screen = { tableId: 0, game: '' };

export const blankScreen = ({ id, game }: Table): Screen => ({ tableId: id, game: game.id });

export const titleOf = ({ game, record }: Table): Phrase =>
  record.title ? t`${game.title}: ${record.title}` : game.title;

export const originOf = (table: Table): Screen['origin'] => ({
  title: table.show(titleOf(table)),
  channelId: table.record.channelId,
});
