import { once } from 'node:events';
import { type Client, Events, RESTJSONErrorCodes } from 'discord.js';
import { makeSeed } from '../engine/random.ts';
import type { Host } from '../host/host.ts';
import { loseChannel, loseGuild } from '../host/mishaps.ts';
import { storySoFar } from '../logs/recap.ts';
import { Painter } from '../pictures/painter.ts';
import type { Services } from './call.ts';
import {
  ConnectionError,
  type Credentials,
  fetchApplication,
  makeClient,
  makeInteractionRest,
  makeRest,
} from './client.ts';
import { ControlIds } from './control-id.ts';
import { Easel } from './easel.ts';
import { listen } from './logs/listening.ts';
import { Markup } from './markup.ts';
import { RecentPresses } from './recent-presses.ts';
import { definitionsOf, register } from './registration.ts';
import { Renderer } from './renderer.ts';
import { Router } from './router.ts';
import { surfaceOf } from './surface.ts';
import { codeOf, DiscordTransport } from './transport.ts';

export interface BotOptions extends Credentials {
  /** Registers the commands in this server alone. */
  readonly guildId?: string;
  /** For the privacy policy to state. */
  readonly retentionDays?: number;
}

export interface Connection {
  readonly services: Services;
  /** Resolves when everything in hand has been answered and sent. */
  idle(): Promise<void>;
  /** Finishes what is in hand, then disconnects. */
  close(): Promise<void>;
}

/** Puts a host on Discord. Resolves once people can reach it. */
export async function connect(host: Host, options: BotOptions): Promise<Connection> {
  const rest = makeRest(options);
  const application = await fetchApplication(rest);
  host.canReadChat = application.canReadChat;
  const features = surfaceOf([...host.games.values()], options.retentionDays);
  const registry = { rest, applicationId: application.id, guildId: options.guildId, memory: host.store.meta };
  const commandIds = await register(registry, definitionsOf(features)).catch((error: unknown) => {
    const isOutside =
      codeOf(error) === RESTJSONErrorCodes.MissingAccess || codeOf(error) === RESTJSONErrorCodes.UnknownGuild;
    throw isOutside
      ? new ConnectionError('The bot is not in the server that DISCORD_GUILD_ID names: invite it there first.')
      : error;
  });

  const client = makeClient(options, application);
  const ids = new ControlIds(signingKey(host));
  const renderer = new Renderer(new Markup(host.store.words.open, commandIds), ids, (id) => storySoFar(host.store, id));
  const painter = new Painter();
  const easel = new Easel(host, renderer, painter);
  const services = { host, client, renderer, painter, easel, presses: new RecentPresses() };
  const router = new Router(services, makeInteractionRest(options), features);
  const transport = new DiscordTransport(client.rest, renderer, easel);

  client.on(Events.InteractionCreate, (interaction) => router.handle(interaction));
  client.on(Events.Error, (error) => host.log.error({ err: error }, 'a Discord event failed'));
  watchChannels(client, host);
  listen(client, host);
  watchGateway(client, host, () => host.arrive(transport));

  const close = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    host.depart();
    await router.idle();
    await host.stop();
    await Promise.all([client.destroy(), painter.close()]);
  };
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
  } catch (error) {
    await close();
    throw new ConnectionError(
      `Discord's gateway refused the bot (${error instanceof Error ? error.message : error}).`,
      { cause: error },
    );
  }
  return { services, close, idle: () => router.idle().then(() => host.outbox.idle()) };
}

/** It lives in the database, so old buttons still work after a restart. */
function signingKey({ store: { meta } }: Host): string {
  const key = meta.get('control-key') ?? makeSeed();
  meta.set('control-key', key);
  return key;
}

function watchChannels(client: Client, host: Host): void {
  client.on(Events.ThreadDelete, ({ id }) => loseChannel(host, id));
  client.on(Events.ChannelDelete, ({ id }) => loseChannel(host, id));
  client.on(Events.GuildDelete, ({ id }) => loseGuild(host, id));
  client.on(Events.MessageCreate, ({ author, channelId }) => {
    const table = author.id === client.user?.id ? undefined : host.store.tables.latestIn(channelId);
    if (table?.endedAt === null) host.outbox.burial.cover(table.id);
  });
}

/** The host counts as away while any shard is down, since the people on it cannot act. */
function watchGateway(client: Client, host: Host, arrive: () => void): void {
  const down = new Set<number>();
  const lost = (shard: number): void => {
    down.add(shard);
    host.depart();
  };
  const found = (shard: number): void => {
    down.delete(shard);
    if (down.size === 0) arrive();
  };
  client.on(Events.ShardReady, found).on(Events.ShardResume, found);
  client.on(Events.ShardReconnecting, lost).on(Events.ShardDisconnect, (_event, shard) => lost(shard));
}
