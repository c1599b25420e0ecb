import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ChannelType, DefaultRestOptions, Events } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Duration, MINUTE } from '../engine/index.ts';
import { makeSeed } from '../engine/random.ts';
import type { LogService } from '../logs/service.ts';
import { PngRenderer } from '../pictures/png-renderer.ts';
import type { TableService } from '../tables/service.ts';
import {
  ConnectionError,
  type Credentials,
  fetchApplication,
  makeClient,
  makeInteractionRest,
  makeRest,
  makeWebhookRest,
  USUAL_REQUESTS_PER_SECOND,
} from './client.ts';
import { allFeatures } from './commands/all.ts';
import type { Services, TypedSubject } from './commands/context.ts';
import type { Policy } from './commands/logs/privacy.ts';
import { PersonLimits } from './commands/person-limits.ts';
import { Replays } from './commands/replays.ts';
import { Router } from './commands/router.ts';
import { Sight } from './commands/sight.ts';
import { FaceEmojis } from './delivery/face-emojis.ts';
import { FollowUps, homeOf } from './delivery/follow-ups.ts';
import { MessageTokens } from './delivery/message-tokens.ts';
import { Outbox } from './delivery/outbox.ts';
import { Refusals } from './delivery/refusals.ts';
import { RequestTurns } from './delivery/request-turns.ts';
import { ThreadNames } from './delivery/thread-names.ts';
import { DiscordTransport } from './delivery/transport.ts';
import { UnreadNotices } from './delivery/unread-notices.ts';
import { Webhooks } from './delivery/webhooks.ts';
import { ChannelWatch } from './events/channels.ts';
import { recordOrdinaryChat } from './events/chat.ts';
import { GatewayWatch, Heartbeats } from './events/gateway.ts';
import { greetNewServers } from './events/greeting.ts';
import { MissedEdits } from './events/missed-edits.ts';
import { PictureFetcher } from './events/picture-fetcher.ts';
import { backOff } from './logins.ts';
import { definitionsOf, isNotInServer, type Registry, register } from './registration.ts';
import { ControlIds } from './render/control-id.ts';
import { Markup } from './render/markup.ts';
import { PictureAttachments } from './render/pictures.ts';
import { Renderer } from './render/renderer.ts';

/** How long a bot that is stopping goes on sending what is queued. The rest waits for its next start. */
const LAST_POST_MS = 5000;

const DOUBLE_CLICK_MS = 1500;

export interface BotOptions extends Credentials, Policy {
  readonly logs: LogService;
  /** Remembers facts about the installation, across restarts. */
  readonly memory: Registry['memory'];
  /** Registers the commands in this server alone. */
  readonly guildId?: string;
  /** The time between new DM channels, past the first few. A stand-in for Discord needs none. */
  readonly dmOpeningGap?: Duration;
  /** For a stand-in for Discord that waits longer than three seconds for an answer. */
  readonly answerWindow?: Duration;
  /** One that outlives the bot, and that its owner closes. */
  readonly pngRenderer?: PngRenderer;
  /** Gives up a wait before logging in. */
  readonly signal?: AbortSignal;
}

export interface Connection {
  readonly services: Services;
  /** Resolves if Discord turns the bot away for good, to a sentence for the operator. */
  readonly lost: Promise<ConnectionError>;
  /** Whether people can reach the bot. */
  isUp(): boolean;
  /** Resolves when everything pending has been answered and sent. */
  idle(): Promise<void>;
  /** Finishes what is pending, then disconnects. */
  close(): Promise<void>;
}

/** Puts the tables on Discord. Resolves once people can reach them. */
export async function connect(service: TableService, options: BotOptions): Promise<Connection> {
  const { logs, memory, requestsPerSecond = USUAL_REQUESTS_PER_SECOND } = options;
  const rest = makeRest(options);
  const application = await fetchApplication(rest);
  if (application.faults.length > 0) throw new ConnectionError(application.faults.join('\n'));
  await backOff(rest, service.log, options.signal);
  service.canReadChat = application.canReadChat;
  const features = allFeatures([...service.games.values()], options);
  const registry = { rest, applicationId: application.id, guildId: options.guildId, memory };
  const commandIds = await register(registry, definitionsOf(features)).catch((error: unknown) => {
    if (!isNotInServer(error)) throw error;
    throw new ConnectionError('The bot is not in the server that DISCORD_GUILD_ID names: invite it there first.');
  });

  const heartbeats = new Heartbeats();
  const turns = new RequestTurns(requestsPerSecond);
  const refusals = new Refusals(service.now, (channelId): string | undefined => {
    const channel = client.channels.cache.get(channelId);
    return channel?.type === ChannelType.PrivateThread ? channel.guildId : undefined;
  });
  const makeRequest = refusals.guard(turns.counting(DefaultRestOptions.makeRequest));
  const client = makeClient(options, application, heartbeats.options, makeRequest);
  const interactionRest = makeInteractionRest(options);
  const tokens = new MessageTokens(interactionRest, service.now);
  const followUps = new FollowUps(service.now);
  const markup = new Markup(logs.readUserText, commandIds);
  const renderer = new Renderer(markup, new ControlIds(signingKey(memory)));
  const pngRenderer = options.pngRenderer ?? new PngRenderer();
  const attachments = new PictureAttachments(service, renderer, pngRenderer);
  const emojis = new FaceEmojis(client.rest, application.id, pngRenderer, service.log);
  const webhooks = new Webhooks(client, makeWebhookRest(options), emojis, service.now);
  const transport = new DiscordTransport(client, renderer, attachments, webhooks, tokens, () => gateway.check());
  const outbox = new Outbox(service, transport, turns, options.dmOpeningGap);
  const recentPresses = new LRUCache<string, true>({ ttl: DOUBLE_CLICK_MS, max: 1000 });
  const threadNames = new ThreadNames(client, service);
  const pictureFetcher = new PictureFetcher(client, service);
  const services = {
    service,
    logs,
    outbox,
    transport,
    client,
    threadNames,
    renderer,
    pngRenderer,
    attachments,
    pictureFetcher,
    recentPresses,
    postingBooks: new Set<number>(),
    pausers: new LRUCache<number, string>({ max: 10_000 }),
    unsentSubjects: new LRUCache<string, TypedSubject>({ ttl: 15 * MINUTE, max: 1000 }),
    sight: new Sight(),
    limits: new PersonLimits(requestsPerSecond / USUAL_REQUESTS_PER_SECOND, service.now),
    withoutUploads: new LRUCache<string, true>({ ttl: 10 * MINUTE, max: 10_000 }),
  };
  const notices = new UnreadNotices(service, renderer, outbox.dms, interactionRest, followUps);
  const replays = new Replays(client, options.answerWindow);
  const router = new Router(services, { rest: interactionRest, tokens, followUps }, features, replays);

  client.on(Events.InteractionCreate, (interaction) =>
    router.handle(interaction).then(() => notices.onAnswered(interaction)),
  );
  client.on(Events.MessageCreate, (message) => {
    if (message.webhookId && !message.interactionMetadata) followUps.onWebhookMessage(homeOf(message));
  });
  client.on(Events.Error, (error) => service.log.error({ err: error }, 'a Discord event failed'));
  const channels = new ChannelWatch(client, service, outbox, refusals, application.id);
  recordOrdinaryChat(client, service, pictureFetcher);
  greetNewServers(client, renderer, service.log);
  const missedEdits = new MissedEdits(client, service, turns);
  const gateway: GatewayWatch = new GatewayWatch(client, heartbeats, {
    comeUp() {
      outbox.start();
      service.comeUp(outbox);
      pictureFetcher.wake();
    },
    goDown: () => service.goDown(),
  });

  const close = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    gateway.end();
    await Promise.all([router.idle(), channels.close(), missedEdits.close(), pictureFetcher.close()]);
    await Promise.race([outbox.idle(), sleep(LAST_POST_MS, undefined, { ref: false })]);
    await Promise.all([outbox.stop(), threadNames.close()]);
    await Promise.all([client.destroy(), options.pngRenderer ? undefined : pngRenderer.close()]);
  };
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
  } catch (error) {
    await close();
    const reason = error instanceof Error ? error.message : error;
    throw new ConnectionError(`Discord's gateway refused the bot (${reason}): start it again.`, { cause: error });
  }
  const idle = async (): Promise<void> => {
    await Promise.all([router.idle(), channels.idle(), missedEdits.idle()]);
    await threadNames.idle();
    await pictureFetcher.idle();
    await outbox.idle();
    await notices.idle();
  };
  return { services, lost: gateway.lost, isUp: () => gateway.isUp, close, idle };
}

/** It lives in the database, so old buttons still work after a restart. */
function signingKey(meta: Registry['memory']): string {
  const known = meta.get('control-key');
  if (known) return known;
  const key = makeSeed();
  meta.set('control-key', key);
  return key;
}
