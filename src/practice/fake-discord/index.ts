import { randomUUID } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Person } from './client/person.ts';
import { Faults } from './faults.ts';
import { relayEvents } from './gateway/events.ts';
import { Gateway } from './gateway/gateway.ts';
import { Interactions } from './interactions.ts';
import { LOOPBACK_HOST, listen, stopListening } from './listen.ts';
import { MessageWriter, type PostedFile, withUploads } from './message-writer.ts';
import { Payloads } from './payloads.ts';
import { DEFAULT_PERMISSIONS, type Permission } from './permissions.ts';
import { ChannelType, CommandType, Intent } from './protocol.ts';
import type { Answer, Channel, Guild, Message, Ref, Role, TextChannel, Thread, Webhook } from './records.ts';
import { makeApi } from './rest/api.ts';
import { RateLimits } from './rest/rate-limits.ts';
import { RequestLog } from './rest/request-log.ts';
import type { Services } from './services.ts';
import { BOT, DiscordState, isThread, type Listener } from './state.ts';

export type { Person } from './client/person.ts';
export { controlsOf, nameOf, textOf } from './client/read-message.ts';
export { ClientError } from './errors.ts';
export type { Fault } from './faults.ts';
export type { Answer, Change, Channel, Form, Guild, Message, Upload } from './records.ts';

export interface FakeDiscordOptions {
  /** Any free port by default. */
  port?: number;
  token?: string;
  /** Whether the Message Content intent is switched on for the application. Off by default. */
  messageContent?: boolean;
  /** Whether to enforce realistic rate limits. Off by default. */
  rateLimits?: boolean;
  /** The number of shards to recommend. */
  shards?: number;
  answerWindowMs?: number;
  tokenLifeMs?: number;
  nonceLifeMs?: number;
  /** A state to go on with. */
  state?: DiscordState;
}

export async function startFakeDiscord(options: FakeDiscordOptions = {}): Promise<FakeDiscord> {
  // With a timeout, Node would tell clients how long to keep a connection, which Discord does not.
  const server = createServer({ keepAliveTimeout: 0 });
  return new FakeDiscord(server, await listen(server, options.port ?? 0), options);
}

/** A Discord on this machine: its API for the bot, and its servers and people for whoever drives it. */
export class FakeDiscord {
  readonly bot = BOT;
  readonly apiUrl: string;
  readonly token: string;
  readonly state: DiscordState;
  readonly faults: Faults;
  readonly rateLimits: RateLimits;
  readonly #gateway: Gateway;
  readonly #services: Services;
  readonly #requestLog = new RequestLog();
  /** Requests that were invalid in themselves. A correct bot leaves this empty, whatever else goes wrong. */
  readonly rejections = this.#requestLog.rejections;
  /** Valid requests that circumstances refused: closed DMs, a missing permission, a late answer. */
  readonly refusals = this.#requestLog.refusals;
  readonly requests = this.#requestLog.requests;
  /** TCP connections so far. On Discord, each costs a TLS handshake. */
  connections = 0;

  constructor(
    private readonly server: Server,
    port: number,
    options: FakeDiscordOptions,
  ) {
    const { state = new DiscordState(), token = randomUUID(), messageContent = false, shards = 1 } = options;
    const { answerWindowMs = 3000, tokenLifeMs = 15 * 60_000, nonceLifeMs = 3 * 60_000 } = options;
    const host = `${LOOPBACK_HOST}:${port}`;
    const accepts = (offered: string) => offered === token && !this.faults.isTokenRevoked;
    const writer = new MessageWriter(state, nonceLifeMs);
    const payloads = new Payloads(state, `http://${host}`, messageContent);
    const gateway = new Gateway(server, state, payloads, { url: `ws://${host}`, shards, accepts });
    const interactions = new Interactions(state, writer, payloads, gateway, { answerWindowMs, tokenLifeMs });

    this.apiUrl = `http://${host}/api`;
    this.token = token;
    this.state = state;
    this.faults = new Faults(gateway, writer);
    this.rateLimits = new RateLimits(options.rateLimits ?? false);
    this.#gateway = gateway;
    this.#services = { state, writer, payloads, interactions };

    const api = makeApi(this.#services, {
      gateway,
      faults: this.faults,
      requestLog: this.#requestLog,
      rateLimits: this.rateLimits,
      accepts,
    });
    server.on('request', getRequestListener(api.fetch, { overrideGlobalObjects: false }));
    server.on('connection', () => this.connections++);
    relayEvents(state, payloads, gateway);
  }

  get logins(): number {
    return this.#gateway.logins;
  }

  get isBotConnected(): boolean {
    return this.#gateway.isConnected;
  }

  /** A server with the bot in it, where everyone has the default permissions but for those named. */
  addGuild(name: string, { without = [] }: { without?: Permission[] } = {}): Guild {
    const permissions = DEFAULT_PERMISSIONS.filter((it) => !without.includes(it));
    const guild = { id: this.state.ids.nextGuild(), name, permissions };
    this.state.apply({ type: 'guild', guild });
    this.inviteBot(guild);
    return guild;
  }

  addChannel(guild: Ref, name: string): TextChannel {
    return this.#save({ id: this.state.ids.next(), type: ChannelType.Text, guildId: guild.id, name, overwrites: {} });
  }

  addThread({ id: parentId, guildId }: TextChannel, name: string): Thread {
    const fresh = { ownerId: guildId, memberIds: [], archived: false, locked: false };
    return this.#save({ id: this.state.ids.next(), type: ChannelType.PublicThread, guildId, parentId, name, ...fresh });
  }

  addPrivateThread({ id: parentId, guildId }: TextChannel, name: string, members: Ref[]): Thread {
    const fresh = { ownerId: guildId, memberIds: members.map(({ id }) => id), archived: false, locked: false };
    return this.#save({
      id: this.state.ids.next(),
      type: ChannelType.PrivateThread,
      guildId,
      parentId,
      name,
      ...fresh,
    });
  }

  addRole(where: Ref, name: string): Role {
    const role = { id: this.state.ids.next(), name };
    this.setGuild(where, { roles: [...(this.state.guilds.get(where.id)?.roles ?? []), role] });
    return role;
  }

  setGuild({ id }: Ref, changes: Pick<Guild, 'roles' | 'systemChannelId'>): void {
    const guild = this.state.guilds.get(id);
    if (!guild) throw new Error(`There is no server ${id}.`);
    this.state.apply({ type: 'guild', guild: { ...guild, ...changes } });
  }

  /** As the developer portal does, this makes a global command that cannot be left out afterwards. */
  enableActivities(): void {
    const launch = { id: this.state.ids.next(), name: 'launch', description: 'Launch an activity', handler: 2 };
    const entryPoint = { ...launch, type: CommandType.EntryPoint, default_member_permissions: null, nsfw: false };
    this.state.apply({ type: 'commands', commands: [...(this.state.commands.get(undefined) ?? []), entryPoint] });
  }

  addPerson(guild: Ref, name: string, permissions: Permission[] = []): Person {
    const id = this.state.ids.next();
    this.state.apply({ type: 'user', user: { id, name } });
    const person = new Person(this.#services, id);
    person.join(guild, permissions);
    return person;
  }

  person(id: string): Person | undefined {
    const user = this.state.users.get(id);
    return user && !user.isBot ? new Person(this.#services, id) : undefined;
  }

  /** Everything in a channel, oldest first, everyone's ephemeral messages included. */
  messages(channel: Ref, limit = Infinity): Message[] {
    return this.state.history(channel.id, { limit }, () => true);
  }

  /** A message as it is now, unless it was deleted. */
  message({ id }: Ref): Message | undefined {
    return this.state.messages.get(id);
  }

  file({ id }: Ref): Buffer {
    const data = this.state.files.get(id);
    if (!data) throw new Error(`There is no attachment ${id}.`);
    return Buffer.from(data);
  }

  onChange(listener: Listener): () => void {
    return this.state.onChange(listener);
  }

  /** Resolves to the first truthy result of `probe`, which runs now and after each change. */
  until<Found>(probe: () => Found | undefined | false, timeoutMs = 20_000): Promise<Found> {
    const timedOut = new Error(`Still waiting after ${timeoutMs} ms for ${probe}`);
    let unsubscribe: () => void;
    let timer: NodeJS.Timeout;
    return new Promise<Found>((resolve, reject) => {
      const check = () => {
        try {
          const found = probe();
          if (found) resolve(found);
        } catch (error) {
          reject(error);
        }
      };
      timer = setTimeout(() => reject(timedOut), timeoutMs);
      unsubscribe = this.onChange(check);
      check();
    }).finally(() => {
      clearTimeout(timer);
      unsubscribe();
    });
  }

  /** Sends the bot the same interaction again. */
  redeliver({ interactionId }: Pick<Answer, 'interactionId'>): Promise<Answer> {
    return this.#services.interactions.redeliver(interactionId);
  }

  /** Allows (true) or denies (false) permissions in a channel and its threads, for the bot unless told otherwise. */
  setPermissions(where: Ref, settings: Partial<Record<Permission, boolean>>, who: Ref = BOT): void {
    const channel = this.#channel(where);
    if (channel.type !== ChannelType.Text) throw new Error('Only a text channel has permissions of its own.');
    const { overwrites } = channel;
    this.#save({ ...channel, overwrites: { ...overwrites, [who.id]: { ...overwrites[who.id], ...settings } } });
  }

  /** A time of 0 lifts it. */
  timeOut(guild: Ref, who: Ref, milliseconds: number): void {
    const member = this.state.member(guild.id, who.id);
    if (!member) throw new Error(`There is no member ${who.id}.`);
    this.state.apply({
      type: 'member',
      member: { ...member, timedOutUntil: milliseconds && Date.now() + milliseconds },
    });
  }

  setThread(where: Ref, changes: Partial<Pick<Thread, 'archived' | 'locked' | 'memberIds'>>): void {
    const thread = this.#channel(where);
    if (!isThread(thread)) throw new Error('Only a thread can be archived or locked.');
    this.#save({ ...thread, ...changes });
  }

  /** Another application's, such as a proxy bot's. */
  addWebhook({ id: channelId }: Ref, name: string): Webhook {
    const webhook = {
      id: this.state.ids.next(),
      channelId,
      name,
      token: randomUUID(),
      applicationId: this.state.ids.next(),
    };
    this.state.apply({ type: 'webhook', webhook });
    return webhook;
  }

  postAs({ id, channelId, applicationId }: Webhook, name: string, content: string, files: PostedFile[] = []): Message {
    const author = { authorId: id, webhook: { name, applicationId } };
    return this.#services.writer.create(this.#channel({ id: channelId }), author, withUploads({ content }, files));
  }

  deleteMessage(target: Ref): void {
    const message = this.message(target);
    if (message) this.state.apply({ type: 'message-deleted', message });
  }

  /** A channel's threads go with it, and the bot is told of the channel alone. */
  deleteChannel(where: Ref): void {
    this.state.apply({ type: 'channel-deleted', channel: this.#channel(where) });
    for (const channel of this.state.channels.values()) {
      if (isThread(channel) && channel.parentId === where.id) this.state.apply({ type: 'channel-deleted', channel });
    }
  }

  /** Tells the bot that an outage has taken a server away, or has ended. */
  setAvailable(guild: Guild, isAvailable: boolean): void {
    this.#gateway.dispatch(isAvailable ? 'GUILD_CREATE' : 'GUILD_DELETE', guild.id, Intent.Guilds, () =>
      isAvailable ? this.#services.payloads.wholeGuild(guild) : { id: guild.id, unavailable: true },
    );
  }

  inviteBot(guild: Ref): void {
    this.state.apply({ type: 'member', member: { guildId: guild.id, userId: BOT.id, permissions: [] } });
  }

  removeBot(guild: Ref): void {
    const member = this.state.member(guild.id, BOT.id);
    if (member) this.state.apply({ type: 'member-left', member });
  }

  async close(): Promise<void> {
    this.#services.interactions.abandonAll();
    this.faults.refuseGateway();
    await stopListening(this.server);
  }

  #channel({ id }: Ref): Channel {
    const channel = this.state.channels.get(id);
    if (!channel) throw new Error(`There is no channel ${id}.`);
    return channel;
  }

  #save<Saved extends Channel>(channel: Saved): Saved {
    this.state.apply({ type: 'channel', channel });
    return channel;
  }
}
