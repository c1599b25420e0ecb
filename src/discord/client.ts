import {
  type APIApplication,
  ApplicationFlags,
  ApplicationIntegrationType,
  Client,
  DefaultRestOptions,
  DiscordAPIError,
  GatewayIntentBits,
  Options,
  Partials,
  type RateLimitData,
  REST,
  type RESTOptions,
  Routes,
  type WebSocketOptions,
} from 'discord.js';
import { Agent } from 'undici';
import { compact, MINUTE } from '../engine/index.ts';

// Every connection to Discord is made here, so that all of them honour the API address.

export interface Credentials {
  readonly token: string;
  readonly apiUrl: string | undefined;
  /** The global limit, where it is not the usual one. */
  readonly requestsPerSecond?: number;
}

export const USUAL_REQUESTS_PER_SECOND = 50;

/** The bot cannot connect, with a sentence for the operator. */
export class ConnectionError extends Error {}

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN: reset it on the Bot page of the developer portal, and copy the new one.';

/** A longer wait is the outbox's to schedule, so that shutting down never hangs on it. A channel's is five seconds. */
const LONGEST_WAIT_MS = 6000;

const isLongerThan =
  (wait: number) =>
  ({ timeToReset, retryAfter }: RateLimitData): boolean =>
    Math.max(timeToReset, retryAfter) > wait;

/** By default a connection closes after four idle seconds, and a quiet bot's next answer would wait for a new one. */
const agent = new Agent({ keepAliveTimeout: 3 * MINUTE });

const restOptions = ({ apiUrl, requestsPerSecond }: Credentials): Partial<RESTOptions> => ({
  agent,
  // The library keeps a queue for each channel and each interaction's token, by default for an hour after its last use.
  handlerSweepInterval: 30_000,
  ...(apiUrl && { api: apiUrl.replace(/\/+$/, '') }),
  ...(requestsPerSecond && { globalRequestsPerSecond: requestsPerSecond }),
});

export const makeRest = (credentials: Credentials): REST =>
  new REST(restOptions(credentials)).setToken(credentials.token);

/** For interactions' own routes, which need no token and do not count against the global limit. */
export const makeInteractionRest = (credentials: Credentials): REST =>
  new REST({ ...restOptions(credentials), globalRequestsPerSecond: Number.POSITIVE_INFINITY });

/** A webhook takes no nonce, so a retry could double a line. Rather than wait long, the bot posts the line itself. */
export const makeWebhookRest = (credentials: Credentials): REST =>
  new REST({ ...restOptions(credentials), retries: 0, rejectOnRateLimit: isLongerThan(2500) });

export interface Application {
  readonly id: string;
  readonly name: string;
  /** The operator has switched on the Message Content intent. */
  readonly canReadChat: boolean;
  /** Settings in the developer portal with which nobody could use the bot, each with its remedy. */
  readonly faults: readonly string[];
  /** The invite link fails while this is on. */
  readonly requiresCodeGrant: boolean;
}

function faultsIn({
  interactions_endpoint_url: endpoint,
  integration_types_config: installs,
}: APIApplication): string[] {
  return compact([
    Boolean(endpoint) &&
      'An Interactions Endpoint URL is set, so Discord sends every command there and none to the bot: clear it in the developer portal, on the General Information page.',
    installs?.[ApplicationIntegrationType.UserInstall] &&
      !installs[ApplicationIntegrationType.GuildInstall] &&
      'The application cannot be added to a server: tick Guild Install in the developer portal, on the Installation page.',
  ]);
}

export async function fetchApplication(rest: REST): Promise<Application> {
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const { id, name, flags, bot_require_code_grant: requiresCodeGrant } = application;
    const intent = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
    return { id, name, canReadChat: (flags & intent) !== 0, faults: faultsIn(application), requiresCodeGrant };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new ConnectionError(BAD_TOKEN);
    throw new ConnectionError(
      `Discord cannot be reached at ${rest.options.api}: check the network, and DISCORD_API_URL if it is set.`,
      { cause: error },
    );
  }
}

/** It asks for a privileged intent only if the operator has switched that on, and caches nothing that grows with play. */
export const makeClient = (
  credentials: Credentials,
  { canReadChat }: Application,
  ws: WebSocketOptions,
  makeRequest = DefaultRestOptions.makeRequest,
): Client =>
  new Client({
    ws,
    shards: 'auto',
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      ...(canReadChat ? [GatewayIntentBits.MessageContent] : []),
    ],
    partials: [Partials.Channel, Partials.Message],
    allowedMentions: { parse: [] },
    rest: {
      ...restOptions(credentials),
      makeRequest,
      rejectOnRateLimit: isLongerThan(LONGEST_WAIT_MS),
    },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: { maxSize: 50, keepOverLimit: (member) => member.id === member.client.user.id },
      UserManager: { maxSize: 50, keepOverLimit: (user) => user.id === user.client.user.id },
    }),
  });
