import { DiscordError, parseBody } from '../errors.ts';
import type { Gateway } from '../gateway/gateway.ts';
import { bitsOf } from '../permissions.ts';
import { CommandType } from '../protocol.ts';
import { commands } from '../schemas/commands.ts';
import type { Services } from '../services.ts';
import { BOT } from '../state.ts';
import { guildFor } from './access.ts';
import type { Handlers, RouteRequest } from './route.ts';

const DAILY_CREATES = 200;

export function applicationRoutes({ state, payloads }: Services, gateway: Gateway) {
  const creates = new Map<string | undefined, number>();

  function scopeOf({ params: { application, guild } }: RouteRequest): string | undefined {
    if (application !== BOT.id || (guild && !state.member(guild, BOT.id))) throw new DiscordError('missingAccess');
    return guild || undefined;
  }

  const getCommands = (request: RouteRequest) =>
    (state.commands.get(scopeOf(request)) ?? []).map((it) => payloads.command(it));

  function putCommands(request: RouteRequest) {
    const guildId = scopeOf(request);
    const definitions = parseBody(commands, request.body);
    for (const type of Object.values(CommandType)) {
      const limit = type === CommandType.Slash ? 100 : 15;
      if (definitions.filter((it) => it.type === type).length > limit) throw new DiscordError('tooManyCommands');
    }
    const isEntryPoint = ({ type }: { type: number }) => type === CommandType.EntryPoint;
    if (state.commands.get(guildId)?.some(isEntryPoint) && !definitions.some(isEntryPoint))
      throw new DiscordError('entryPointOmitted');
    const known = new Map(state.commands.get(guildId)?.map(({ type, name, id }) => [`${type} ${name}`, id]));
    const ids = definitions.map(({ type, name }) => known.get(`${type} ${name}`));
    const created = (creates.get(guildId) ?? 0) + ids.filter((id) => !id).length;
    if (created > DAILY_CREATES) throw new DiscordError('tooManyCreates');
    creates.set(guildId, created);
    const registered = definitions.map((it, index) => ({
      ...it,
      id: ids[index] ?? state.ids.next(),
      guild_id: guildId,
      integration_types: guildId ? undefined : (it.integration_types ?? state.application.installContexts),
    }));
    state.apply({ type: 'commands', guildId, commands: registered });
    return getCommands(request);
  }

  return {
    getGateway: () => gateway.describe(),
    getApplication: () => payloads.application(),
    getOAuthApplication: () => payloads.application(),
    getCommands,
    putCommands,
    getGuildCommands: getCommands,
    putGuildCommands: putCommands,
    getUser({ params }) {
      const id = params.user === '@me' ? BOT.id : params.user;
      if (!state.users.has(id)) throw new DiscordError('unknownUser');
      return payloads.user(id);
    },
    getGuilds: ({ query }) =>
      state
        .guildsOf(BOT.id)
        .filter(({ id }) => id > (query.after ?? ''))
        .slice(0, Number(query.limit ?? 200))
        .map(({ id, name, permissions }) => {
          return { id, name, icon: null, owner: false, features: [], permissions: String(bitsOf(permissions)) };
        }),
    getGuild: ({ params }) => payloads.guild(guildFor(state, params.guild)),
    getGuildChannels: ({ params }) => payloads.wholeGuild(guildFor(state, params.guild)).channels,
    getMember({ params }) {
      if (!state.member(guildFor(state, params.guild).id, params.user)) throw new DiscordError('unknownMember');
      return payloads.member(params.user, undefined, params.guild);
    },
  } satisfies Handlers;
}
