import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { need } from '../engine/index.ts';
import { sha256 } from '../engine/random.ts';
import type { Feature, SlashCommand } from './commands/feature.ts';
import { codeOf } from './delivery/errors.ts';

export interface Definition {
  readonly type: number;
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly object[];
  readonly contexts?: readonly InteractionContextType[];
}

const FOR_MANAGERS = {
  contexts: [InteractionContextType.Guild],
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
};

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
        ...(parent.length === 0 && below.every(({ isForManagers }) => isForManagers) && FOR_MANAGERS),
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

const STAMP_KEY = 'registered-commands';

/** A server's id, or this for everywhere. */
export const GLOBAL = 'global';

const scopeKey = ({ applicationId }: Registry): string => `command-scope ${applicationId}`;

export const lastScopeOf = (registry: Registry): string | undefined => registry.memory.get(scopeKey(registry));

const routeOf = ({ applicationId }: Registry, scope: string) =>
  scope === GLOBAL ? Routes.applicationCommands(applicationId) : Routes.applicationGuildCommands(applicationId, scope);

/** The portal makes one when Activities are switched on, and Discord refuses any list that leaves it out. */
const isEntryPoint = ({ type }: APIApplicationCommand): boolean => type === ApplicationCommandType.PrimaryEntryPoint;

async function read(registry: Registry, scope: string): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await registry.rest.get(routeOf(registry, scope), { query })) as APIApplicationCommand[];
}

const ownAmong = (commands: APIApplicationCommand[]) => commands.filter((command) => !isEntryPoint(command));

export const commandsIn = (registry: Registry, scope: string) => read(registry, scope).then(ownAmong);

async function replace(registry: Registry, scope: string, definitions: readonly Definition[]) {
  const body = [...definitions, ...(await read(registry, scope)).filter(isEntryPoint)];
  return ownAmong((await registry.rest.put(routeOf(registry, scope), { body })) as APIApplicationCommand[]);
}

export const isNotInServer = (error: unknown): boolean =>
  codeOf(error) === RESTJSONErrorCodes.MissingAccess || codeOf(error) === RESTJSONErrorCodes.UnknownGuild;

/** Left to itself, Discord would also offer global commands in servers that the bot is not in. */
const GLOBAL_FIELDS = {
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

const asSent = ({ guildId }: Registry, definitions: readonly Definition[]): Definition[] =>
  definitions.map((definition) =>
    guildId ? { ...definition, contexts: undefined } : { ...GLOBAL_FIELDS, ...definition },
  );

/** Discord rewrites a definition as it stores it, so this compares what was sent and the versions that came back. */
const stampOf = (sent: readonly Definition[], registered: readonly APIApplicationCommand[]): string =>
  sha256(JSON.stringify([sent, registered.map(({ id, version }) => `${id} ${version}`).sort()]));

/** What Discord has now, and whether it is these definitions. */
export async function readRegistered(registry: Registry, definitions: readonly Definition[]) {
  const registered = await commandsIn(registry, registry.guildId ?? GLOBAL);
  const stamp = stampOf(asSent(registry, definitions), registered);
  return { registered, isCurrent: registry.memory.get(STAMP_KEY) === stamp };
}

/** Registers the commands if they have changed, takes them from where they were before, and gives their ids by name. */
export async function register(registry: Registry, definitions: readonly Definition[]): Promise<Map<string, string>> {
  const [scope, lastScope] = [registry.guildId ?? GLOBAL, lastScopeOf(registry)];
  let { registered, isCurrent } = await readRegistered(registry, definitions);
  if (!isCurrent) {
    const sent = asSent(registry, definitions);
    registered = await replace(registry, scope, sent);
    registry.memory.set(STAMP_KEY, stampOf(sent, registered));
  }
  if (lastScope && lastScope !== scope)
    await replace(registry, lastScope, []).catch((error: unknown) => isNotInServer(error) || Promise.reject(error));
  if (lastScope !== scope) registry.memory.set(scopeKey(registry), scope);
  return new Map(registered.map(({ name, id }) => [name, id]));
}
