import {
  type AnySelectMenuInteraction,
  type APIApplicationCommandBasicOption,
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type MessageContextMenuCommandInteraction,
  type ModalSubmitInteraction,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import type { Table } from '../../tables/table.ts';
import { COMMANDS } from '../text/commands.ts';
import type { InteractionContext } from './context.ts';
import type { Suggestions } from './suggestions.ts';

export type SlashContext = InteractionContext<ChatInputCommandInteraction>;
export type AutocompleteContext = InteractionContext<AutocompleteInteraction>;
export type ControlContext = InteractionContext<ButtonInteraction | AnySelectMenuInteraction | ModalSubmitInteraction>;
/** A command that is being typed, or has been sent. */
export type TypedContext = SlashContext | AutocompleteContext;

/** A slash command that can be run, such as `game new`. */
export interface SlashCommand {
  readonly path: string;
  readonly describe: string;
  readonly options?: readonly APIApplicationCommandBasicOption[];
  /** The options that hold a player's own words, which are given back if the command is refused. */
  readonly writing?: readonly string[];
  /** Discord offers it only in servers, and by default only to those with Manage Server. */
  readonly isForManagers?: boolean;
  run(context: SlashContext): Promise<void>;
  /** The usual answers to options that take any words. They are offered, and never put in place of what is sent. */
  readonly usualWords?: Readonly<Record<string, readonly string[] | undefined>>;
  /** All that each other autocompleted option may name. One that depends on another comes after it. */
  readonly suggest?: Readonly<Record<string, (context: TypedContext) => Suggestions | Promise<Suggestions>>>;
}

/** An entry in a message's Apps menu. */
export interface MessageCommand {
  readonly name: string;
  run(context: InteractionContext<MessageContextMenuCommandInteraction>): Promise<void>;
}

/** What a control's id carries after its kind and its table. */
export type Fields = readonly string[];

/** `table` is the one that the control's id names, and is missing if it names none or the table has been deleted. */
export type ControlHandler = (context: ControlContext, table: Table | undefined, fields: Fields) => Promise<void>;

/** Some of the bot's commands and controls. A list of these makes the router, and what Discord registers. */
export interface Feature {
  /** The description of each command and group that has subcommands. */
  readonly groups?: Readonly<Record<string, string>>;
  readonly commands?: readonly SlashCommand[];
  readonly messageCommands?: readonly MessageCommand[];
  /** By the kind in a control's id. */
  readonly controls?: Readonly<Record<string, ControlHandler>>;
}

type Path = keyof typeof COMMANDS;

interface OptionSpec {
  readonly type: Type;
  readonly required?: boolean;
  readonly autocomplete?: true;
  readonly max_length?: number;
  readonly choices?: { name: string; value: string }[];
}

interface Declaration<Option extends PropertyKey>
  extends Pick<SlashCommand, 'run' | 'suggest' | 'usualWords' | 'writing' | 'isForManagers'> {
  readonly options?: Record<Exclude<Option, 'about'>, OptionSpec>;
}

/** Declares a slash command, with its descriptions from `text/commands.ts`. */
export function slash<P extends Path>(path: P, declared: Declaration<keyof (typeof COMMANDS)[P]>): SlashCommand {
  const text: Record<string, string> & { about: string } = COMMANDS[path];
  const options = Object.entries<OptionSpec>(declared.options ?? {}).map(
    ([name, { type, ...rest }]) =>
      ({ type, name, description: text[name], ...rest }) as APIApplicationCommandBasicOption,
  );
  return { ...declared, path, describe: text.about, options };
}

export const stringOption = (extras: Omit<OptionSpec, 'type'>): OptionSpec => ({ type: Type.String, ...extras });

export const AUTOCOMPLETED = stringOption({ autocomplete: true });
export const FLAG: OptionSpec = { type: Type.Boolean };
export const USER: OptionSpec = { type: Type.User };
