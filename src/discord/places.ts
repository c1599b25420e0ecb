import { type Client, Events, GatewayDispatchEvents as Raw, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Host } from '../host/host.ts';
import { loseChannel, loseGuild, loseMessages } from '../host/mishaps.ts';
import type { Place } from '../host/table.ts';
import { codeOf } from './transport.ts';

const OWNER_KEY = 'application-id';

/** Keeps the host abreast of what becomes of the servers, channels and messages that its tables are in. */
export class Places {
  #census = Promise.resolve();
  #isClosed = false;

  constructor(
    private readonly client: Client,
    private readonly host: Host,
    private readonly applicationId: string,
  ) {
    const { tables, retention } = host.store;
    // The library updates its cache after these listeners have run.
    const reconsider = (guildId: string): void =>
      queueMicrotask(() =>
        this.#safely(() => {
          host.outbox.reconsider((channelId) => tables.latestIn(channelId)?.guildId === guildId);
          for (const { channelId } of tables.openIn(guildId)) host.reviewReach(channelId);
        }),
      );
    for (const event of [Events.GuildUnavailable, Events.GuildAvailable] as const)
      client.on(event, ({ id }) => client.isReady() && reconsider(id));
    // The library passes on a thread's events only if it has the thread in its cache, which an archived one is not.
    this.#on(Raw.ThreadDelete, ({ id }: Named) => loseChannel(host, id));
    this.#on(Raw.MessageDelete, ({ id, channel_id }: Deletion) => loseMessages(host, channel_id, [id]));
    this.#on(Raw.MessageDeleteBulk, ({ ids, channel_id }: Deletion) => loseMessages(host, channel_id, ids));
    for (const event of [Raw.ChannelUpdate, Raw.ThreadUpdate, Raw.GuildRoleUpdate, Raw.GuildMemberUpdate])
      this.#on(event, ({ guild_id }: Named) => reconsider(guild_id));
    this.#on(Raw.ChannelDelete, ({ id, guild_id }: Named) => {
      loseChannel(host, id);
      // Its threads go with it, and Discord says nothing of them.
      this.#count(() => tables.openIn(guild_id));
    });
    client.on(Events.GuildCreate, ({ id }) => this.#safely(() => retention.readmit(id)));
    client.on(Events.GuildDelete, ({ id }) =>
      this.#safely(() => {
        loseGuild(host, id);
        retention.evict(id, host.now());
      }),
    );
    client.on(Events.MessageCreate, ({ author, channelId }) =>
      this.#safely(() => {
        const table = author.id === client.user?.id ? undefined : tables.latestIn(channelId);
        if (table?.endedAt === null) host.outbox.burial.cover(table.id);
      }),
    );
    // A new session is told nothing of what happened before it.
    client.ws.on(Raw.Ready, ({ guilds }: { guilds: Named[] }, shardId) => {
      const listed = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep((guild) => guild.shardId === shardId && !listed.has(guild.id));
    });
    // At once, so that a server which has asked the bot back is known before anything is purged.
    const takeStock = (): void =>
      this.#safely(() => {
        const open = this.#takeStock();
        this.#count(() => open);
      });
    client.once(Events.ClientReady, takeStock);
    client.on(Events.ShardReady, () => client.isReady() && takeStock());
  }

  idle(): Promise<void> {
    return this.#census;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#census;
  }

  /**
   * Notes which servers have removed the bot, or asked it back, while it was away, and gives the tables to check.
   * Started with another bot's token by mistake, it would find none of its servers, and must end or purge nothing.
   */
  #takeStock(): Place[] {
    const { tables, meta, retention } = this.host.store;
    const guilds = retention.guilds();
    const isIn = (guildId: string): boolean => this.client.guilds.cache.has(guildId);
    const owner = meta.get(OWNER_KEY);
    if (owner && owner !== this.applicationId && !guilds.every(isIn)) {
      this.host.log.warn({ owner }, 'this database was made by another bot, whose servers are left alone');
      return [];
    }
    if (owner !== this.applicationId) meta.set(OWNER_KEY, this.applicationId);
    for (const guildId of guilds.filter((id) => !isIn(id))) retention.evict(guildId, this.host.now());
    for (const guildId of retention.evicted().filter(isIn)) retention.readmit(guildId);
    return tables.openPlaces();
  }

  /** Ends the tables whose place has gone. It asks Discord only about channels that the gateway has not listed. */
  #count(list: () => Place[]): void {
    const { client, host } = this;
    const count = async (): Promise<void> => {
      await new Promise(setImmediate);
      for (const { guildId, channelId } of this.#isClosed ? [] : list()) {
        const isGone = client.guilds.cache.has(guildId) ? await this.#isDeleted(guildId, channelId) : true;
        if (this.#isClosed) return;
        if (isGone) loseChannel(host, channelId);
        else host.reviewReach(channelId);
      }
    };
    this.#census = this.#census.then(count).catch((error: unknown) => this.#report(error));
  }

  async #isDeleted(guildId: string, channelId: string): Promise<boolean> {
    const guild = this.client.guilds.cache.get(guildId);
    if (!guild?.available || guild.channels.cache.has(channelId)) return false;
    return this.client.rest.get(Routes.channel(channelId)).then(
      () => false,
      (error: unknown) => codeOf(error) === RESTJSONErrorCodes.UnknownChannel,
    );
  }

  #on<Data>(event: Raw, heed: (data: Data) => void): void {
    this.client.ws.on(event, (data) => this.#safely(() => heed(data)));
  }

  /** An error thrown into the library's event loop would end the process. */
  #safely(work: () => void): void {
    try {
      if (!this.#isClosed) work();
    } catch (error) {
      this.#report(error);
    }
  }

  #report(error: unknown): void {
    this.host.log.error({ err: error }, 'a Discord event failed');
  }
}

type Named = { id: string; guild_id: string };
type Deletion = { id: string; ids: string[]; channel_id: string };
