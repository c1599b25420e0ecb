import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { leavesOf, type SlashCommand } from '../fake-discord/client/slash-commands.ts';
import type { Channel } from '../fake-discord/records.ts';
import type { Request, Result, Screen } from '../server/protocol.ts';

export interface Client {
  screen: Screen;
  /** Acts as the current player, and opens the form if that is the bot's answer. */
  act(request: Request): Promise<Result>;
  /** Shows a failure to the player. */
  report(error: unknown): void;
  openDialog(dialog: VNode): void;
  /** Closes the dialog that is open now, and never a later one. */
  closeDialog(): void;
}

export const ClientContext = createContext<Client | undefined>(undefined);

export function useClient(): Client {
  const client = useContext(ClientContext);
  if (!client) throw new Error('This component must be inside the app.');
  return client;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const slashCommandsOf = ({ commands }: Screen): SlashCommand[] => commands.flatMap((it) => leavesOf(it));

export const nameOfUser = ({ players, bot }: Screen, id: string): string =>
  [bot, ...players].find((user) => user.id === id)?.name ?? 'someone';

export const nameOfChannel = (channel: Channel): string => ('name' in channel ? channel.name : 'Direct messages');
