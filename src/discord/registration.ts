import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import { need } from '../engine/index.ts';
import { sha256 } from '../engine/random.ts';
import type { Feature, SlashCommand } from './commands/feature.ts';

export interface Definition {
  readonly type: number;
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly object[];
  readonly contexts?: readonly InteractionContextType[];
}

/** The features' commands, as the trees that Discord registers. */
export function definitionsOf(features: readonly Feature[]): Definition[] {
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const groups: Record<string, string> = Object.assign({}, ...features.map((feature) => feature.groups));

  const branches = (parent: readonly string[], within: readonly SlashCommand[]): Definition[] => {
    const nameOf = ({ path }: SlashCommand): string =>
      need(path.split(' ')[parent.length], `a subcommand after ${path}`);
    return [...new Set(within.map(nameOf))].map((name) => {
      const path = [...parent, name];
      const below = within.filter((command) => nameOf(command) === name);
      const leaf = below.find((command) => command.path === path.join(' '));
      const nested = leaf ? ApplicationCommandOptionType.Subcommand : ApplicationCommandOptionType.SubcommandGroup;
      return {
        type: parent.length === 0 ? ApplicationCommandType.ChatInput : nested,
        name,
        description: leaf?.describe ?? need(groups[path.join(' ')], `a description of /${path.join(' ')}`),
        options: leaf ? (leaf.options ?? []) : branches(path, below),
      };
    });
  };
  const messageCommands = features.flatMap((feature) => feature.messageCommands ?? []);
  return [
    ...branches([], commands),
    ...messageCommands.map(({ name }) => ({ type: ApplicationCommandType.Message, name })),
  ];
}

export interface Registry {
  readonly rest: REST;
  readonly applicationId: string;
  /** Registers in this server alone. */
  readonly guildId: string | undefined;
  /** Remembers what was last registered. */
  readonly memory: { get(key: string): string | undefined; set(key: string, value: string): void };
}

const MEMORY_KEY = 'registered-commands';

/** Discord rewrites a definition as it stores it, so this compares what was sent and the versions that came back. */
const stampOf = (definitions: readonly Definition[], registered: readonly APIApplicationCommand[]): string =>
  sha256(JSON.stringify([definitions, registered.map(({ id, version }) => `${id} ${version}`).sort()]));

const routeOf = ({ applicationId, guildId }: Registry) =>
  guildId ? Routes.applicationGuildCommands(applicationId, guildId) : Routes.applicationCommands(applicationId);

/** What Discord has now, and whether it is these definitions. */
export async function readRegistered(registry: Registry, definitions: readonly Definition[]) {
  const registered = (await registry.rest.get(routeOf(registry))) as APIApplicationCommand[];
  return { registered, isCurrent: registry.memory.get(MEMORY_KEY) === stampOf(definitions, registered) };
}

/** Registers the commands if they have changed, and gives each one's id by its name. */
export async function register(registry: Registry, definitions: readonly Definition[]): Promise<Map<string, string>> {
  let { registered, isCurrent } = await readRegistered(registry, definitions);
  if (!isCurrent) {
    const contexts = registry.guildId ? undefined : [InteractionContextType.Guild, InteractionContextType.BotDM];
    const body = definitions.map((definition) => ({ ...definition, contexts }));
    registered = (await registry.rest.put(routeOf(registry), { body })) as APIApplicationCommand[];
    registry.memory.set(MEMORY_KEY, stampOf(definitions, registered));
  }
  return new Map(registered.map(({ name, id }) => [name, id]));
}
