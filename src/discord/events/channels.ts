import { type Client, Events, GatewayDispatchEvents as Raw, RESTJSONErrorCodes, Routes } from 'discord.js';
import { onChannelDeleted, onGuildJoined, onGuildLeft, onNewSession } from '../../tables/channel-events.ts';
import type { TableService } from '../../tables/service.ts';
import type { Place } from '../../tables/table.ts';
import { codeOf } from '../delivery/errors.ts';
import type { Outbox } from '../delivery/outbox.ts';
import type { Refusals } from '../delivery/refusals.ts';

/** Follows what becomes of the servers, channels and messages that tables are in. */
export class ChannelWatch {
  #checking = Promise.resolve();
  #isClosed = false;

  constructor(
    private readonly client: Client,
    private readonly service: TableService,
    outbox: Outbox,
    refusals: Refusals,
    applicationId: string,
  ) {
    const placesIn = (guildId: string): Place[] => service.openTablesIn(guildId).map(({ record }) => record);
    const onMessagesDeleted = (channelId: string, ids: readonly string[]): void => {
      const table = service.latestIn(channelId);
      if (table) outbox.activity.onDeleted(table, ids);
    };
    // The library updates its cache after these listeners have run.
    const recheck = (isAffected: (channelId: string) => boolean, places: () => Pick<Place, 'channelId'>[]): void =>
      queueMicrotask(() =>
        this.#safely(() => {
          refusals.forget(isAffected);
          outbox.retryForbidden(isAffected);
          for (const { channelId } of places()) service.recheckChannel(channelId);
        }),
      );
    const recheckGuild = (guildId: string): void =>
      recheck(
        (channelId) => service.latestIn(channelId)?.record.guildId === guildId,
        () => placesIn(guildId),
      );
    for (const event of [Events.GuildUnavailable, Events.GuildAvailable] as const)
      client.on(event, ({ id }) => client.isReady() && recheckGuild(id));
    // The library passes on a thread's events only if it has the thread in its cache, which an archived one is not.
    this.#on(Raw.ThreadDelete, ({ id }: Named) => onChannelDeleted(service, id));
    this.#on(Raw.MessageDelete, ({ id, channel_id }: Deletion) => onMessagesDeleted(channel_id, [id]));
    this.#on(Raw.MessageDeleteBulk, ({ ids, channel_id }: Deletion) => onMessagesDeleted(channel_id, ids));
    for (const event of [Raw.ChannelUpdate, Raw.GuildRoleUpdate, Raw.GuildMemberUpdate])
      this.#on(event, ({ guild_id }: Named) => recheckGuild(guild_id));
    // Any member can change a thread of their own, which says nothing of the others. Being added to one creates it.
    for (const event of [Raw.ThreadUpdate, Raw.ThreadCreate])
      this.#on(event, ({ id }: Named) =>
        recheck(
          (channelId) => channelId === id,
          () => [{ channelId: id }],
        ),
      );
    this.#on(Raw.ChannelDelete, ({ id, guild_id }: Named) => {
      onChannelDeleted(service, id);
      // Its threads go with it, and Discord says nothing of them.
      this.#checkPlaces(() => placesIn(guild_id));
    });
    client.on(Events.GuildCreate, ({ id }) => this.#safely(() => onGuildJoined(service, id)));
    client.on(Events.GuildDelete, ({ id }) => this.#safely(() => onGuildLeft(service, id)));
    client.on(Events.MessageCreate, ({ author, channelId, applicationId: sender }) =>
      this.#safely(() => {
        const table =
          author.id === client.user?.id || sender === applicationId ? undefined : service.latestIn(channelId);
        if (table) outbox.activity.onMessage(table);
      }),
    );
    // A new session is told nothing of what happened before it.
    client.ws.on(Raw.Ready, ({ guilds }: { guilds: Named[] }, shardId) => {
      const listed = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep((guild) => guild.shardId === shardId && !listed.has(guild.id));
    });
    // At once, so that a server which has asked the bot back is known before anything is purged.
    const onSession = (): void =>
      this.#safely(() => {
        const open = onNewSession(service, applicationId, (guildId) => client.guilds.cache.has(guildId));
        this.#checkPlaces(() => open);
      });
    client.once(Events.ClientReady, onSession);
    client.on(Events.ShardReady, () => client.isReady() && onSession());
  }

  idle(): Promise<void> {
    return this.#checking;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#checking;
  }

  /** Ends the tables whose place has gone. It asks Discord only about channels that the gateway has not listed. */
  #checkPlaces(list: () => Place[]): void {
    const { client, service } = this;
    const check = async (): Promise<void> => {
      await new Promise(setImmediate);
      for (const { guildId, channelId } of this.#isClosed ? [] : list()) {
        const isGone = client.guilds.cache.has(guildId) ? await this.#isDeleted(guildId, channelId) : true;
        if (this.#isClosed) return;
        if (isGone) onChannelDeleted(service, channelId);
        else service.recheckChannel(channelId);
      }
    };
    this.#checking = this.#checking.then(check).catch((error: unknown) => this.#report(error));
  }

  async #isDeleted(guildId: string, channelId: string): Promise<boolean> {
    const guild = this.client.guilds.cache.get(guildId);
    if (!guild?.available || guild.channels.cache.has(channelId)) return false;
    return this.client.rest.get(Routes.channel(channelId)).then(
      () => false,
      (error: unknown) => codeOf(error) === RESTJSONErrorCodes.UnknownChannel,
    );
  }

  #on<Data>(event: Raw, listener: (data: Data) => void): void {
    this.client.ws.on(event, (data) => this.#safely(() => listener(data)));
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
    this.service.log.error({ err: error }, 'a Discord event failed');
  }
}

type Named = { id: string; guild_id: string };
type Deletion = { id: string; ids: string[]; channel_id: string };
