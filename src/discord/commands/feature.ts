import type {
  AnySelectMenuInteraction,
  APIApplicationCommandBasicOption,
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  ButtonInteraction,
  ChatInputCommandInteraction,
  MessageContextMenuCommandInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import type { Table } from '../../tables/table.ts';
import type { InteractionContext } from './context.ts';

export type SlashContext = InteractionContext<ChatInputCommandInteraction>;
export type AutocompleteContext = InteractionContext<AutocompleteInteraction>;
export type ControlContext = InteractionContext<ButtonInteraction | AnySelectMenuInteraction | ModalSubmitInteraction>;
export type Suggestion = APIApplicationCommandOptionChoice;

/** A slash command that can be run, such as `game new`. */
export interface SlashCommand {
  readonly path: string;
  readonly describe: string;
  readonly options?: readonly APIApplicationCommandBasicOption[];
  /** The options that hold a player's own words, which are given back if the command is refused. */
  readonly writing?: readonly string[];
  run(context: SlashContext): Promise<void>;
  suggest?(context: AutocompleteContext, option: string, typed: string): Suggestion[];
}

/** An entry in a message's Apps menu. */
export interface MessageCommand {
  readonly name: string;
  run(context: InteractionContext<MessageContextMenuCommandInteraction>): Promise<void>;
}

/** `table` is the one that the control's id names, and is missing if it names none or the table has been deleted. */
export type ControlHandler = (
  context: ControlContext,
  table: Table | undefined,
  fields: readonly string[],
) => Promise<void>;

/** Some of the bot's commands and controls. The router is made from a list of these, and so is what is registered with Discord. */
export interface Feature {
  /** The description of each command and group that has subcommands. */
  readonly groups?: Readonly<Record<string, string>>;
  readonly commands?: readonly SlashCommand[];
  readonly messageCommands?: readonly MessageCommand[];
  /** By the kind in a control's id. */
  readonly controls?: Readonly<Record<string, ControlHandler>>;
}
