import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events, RESTJSONErrorCodes } from 'discord.js';
import { makeSeed } from '../engine/random.ts';
import type { Host } from '../host/host.ts';
import { storySoFar } from '../logs/recap.ts';
import { PngRenderer } from '../pictures/png-renderer.ts';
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
import { GatewayWatch } from './gateway.ts';
import { Heartbeats } from './heartbeats.ts';
import { backOff } from './logins.ts';
import { listen } from './logs/listening.ts';
import { Rereading } from './logs/rereading.ts';
import { Markup } from './markup.ts';
import { Places } from './places.ts';
import { RecentPresses } from './recent-presses.ts';
import { definitionsOf, register } from './registration.ts';
import { Renderer } from './renderer.ts';
import { Router } from './router.ts';
import { surfaceOf } from './surface.ts';
import { type Allowance, Throttle } from './throttle.ts';
import { codeOf, DiscordTransport } from './transport.ts';

/** How long a bot that is stopping goes on sending what is queued. The rest waits for its next start. */
const LAST_POST_MS = 5000;

export interface BotOptions extends Credentials {
  /** Registers the commands in this server alone. */
  readonly guildId?: string;
  /** For the privacy policy to state. */
  readonly retentionDays?: number;
  /** How fast one person may use commands and buttons. */
  readonly allowance?: Allowance;
  /** Gives up a wait before logging in. */
  readonly signal?: AbortSignal;
}

export interface Connection {
  readonly services: Services;
  /** Resolves if Discord turns the bot away for good, to a sentence for the operator. */
  readonly lost: Promise<ConnectionError>;
  /** Whether people can reach the bot. */
  isUp(): boolean;
  /** Resolves when everything in hand has been answered and sent. */
  idle(): Promise<void>;
  /** Finishes what is in hand, then disconnects. */
  close(): Promise<void>;
}

/** Puts a host on Discord. Resolves once people can reach it. */
export async function connect(host: Host, options: BotOptions): Promise<Connection> {
  const rest = makeRest(options);
  const application = await fetchApplication(rest);
  await backOff(rest, host.log, options.signal);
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

  const heartbeats = new Heartbeats();
  const client = makeClient(options, application, heartbeats.options);
  const ids = new ControlIds(signingKey(host));
  const renderer = new Renderer(new Markup(host.store.words.open, commandIds), ids, (id) => storySoFar(host.store, id));
  const painter = new PngRenderer();
  const easel = new Easel(host, renderer, painter);
  const services = { host, client, renderer, painter, easel, presses: new RecentPresses() };
  const router = new Router(services, makeInteractionRest(options), features, new Throttle(options.allowance));
  const transport = new DiscordTransport(client, renderer, easel, () => gateway.check());

  client.on(Events.InteractionCreate, (interaction) => router.handle(interaction));
  client.on(Events.Error, (error) => host.log.error({ err: error }, 'a Discord event failed'));
  const places = new Places(client, host, application.id);
  listen(client, host);
  const rereading = new Rereading(client, host);
  const gateway: GatewayWatch = new GatewayWatch(client, heartbeats, {
    arrive: () => host.arrive(transport),
    depart: () => host.depart(),
  });

  const close = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    gateway.end();
    await Promise.all([router.idle(), places.close(), rereading.close()]);
    await Promise.race([host.outbox.idle(), sleep(LAST_POST_MS, undefined, { ref: false })]);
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
  const idle = (): Promise<void> =>
    Promise.all([router.idle(), places.idle(), rereading.idle()]).then(() => host.outbox.idle());
  return { services, lost: gateway.lost, isUp: () => gateway.isUp, close, idle };
}

/** It lives in the database, so old buttons still work after a restart. */
function signingKey({ store: { meta } }: Host): string {
  const known = meta.get('control-key');
  if (known) return known;
  const key = makeSeed();
  meta.set('control-key', key);
  return key;
}
