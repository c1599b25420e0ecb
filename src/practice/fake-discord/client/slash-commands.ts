import { bitsOf } from '../permissions.ts';
import { CommandType, InteractionContext, isBranch } from '../protocol.ts';
import type { Channel, Command } from '../records.ts';
import type { Branch, Parameter } from '../schemas/commands.ts';
import type { DiscordState } from '../state.ts';

/** One runnable leaf of a command's tree, such as `game new`. */
export interface SlashCommand {
  path: string;
  description: string;
  parameters: Parameter[];
  root: Command;
  branches: Branch[];
}

/** The registered commands that Discord's app would offer this person here. */
export function commandsOffered(state: DiscordState, channel: Channel, userId: string): Command[] {
  const permissions = state.permissionsIn(channel, userId);
  if (!permissions.includes('UseApplicationCommands')) return [];
  const { guildId } = channel;
  const context = guildId ? InteractionContext.Guild : InteractionContext.BotDm;
  const global = (state.commands.get(undefined) ?? []).filter(({ contexts }) => contexts?.includes(context) ?? true);
  if (!guildId) return global;

  const held = bitsOf(permissions);
  const isPermitted = ({ default_member_permissions: needed }: Command) =>
    needed === null ||
    permissions.includes('Administrator') ||
    (needed !== '0' && (held & BigInt(needed)) === BigInt(needed));
  return [...(state.commands.get(guildId) ?? []), ...global].filter(isPermitted);
}

export function leavesOf(root: Command, branches: Branch[] = []): SlashCommand[] {
  if (root.type !== CommandType.Slash) return [];
  const node = branches.at(-1) ?? root;
  const options: (Branch | Parameter)[] = node.options ?? [];
  if (options.some(isBranch)) return options.filter(isBranch).flatMap((next) => leavesOf(root, [...branches, next]));
  const path = [root, ...branches].map(({ name }) => name).join(' ');
  const parameters = options.filter((option): option is Parameter => !isBranch(option));
  return [{ path, description: node.description, parameters, root, branches }];
}
