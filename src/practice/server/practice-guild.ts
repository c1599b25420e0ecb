import type { Person } from '../fake-discord/client/person.ts';
import { ClientError } from '../fake-discord/errors.ts';
import type { FakeDiscord } from '../fake-discord/index.ts';
import { DEFAULT_PERMISSIONS } from '../fake-discord/permissions.ts';
import type { Channel, Guild, Ref, User } from '../fake-discord/records.ts';
import type { Player, Screen } from './protocol.ts';

const MAX_PLAYERS = 50;

/** The one guild that the practice page shows. It always has a player, and its first channel. */
export class PracticeGuild {
  readonly #guild: Guild;
  readonly #firstChannel: Channel;
  readonly #firstPlayer: Person;

  constructor(readonly discord: FakeDiscord) {
    const [guild = discord.addGuild('Practice')] = discord.state.guilds.values();
    this.#guild = guild;
    this.#firstChannel = this.#channels()[0] ?? discord.addChannel(guild, 'general');
    // The invite link asks for it.
    discord.state.apply({
      type: 'guild',
      guild: { ...guild, permissions: [...DEFAULT_PERMISSIONS, 'ManageWebhooks'] },
    });
    this.#firstPlayer =
      discord.person(this.#users()[0]?.id ?? '') ?? discord.addPerson(guild, 'Comrade', ['ManageGuild']);
  }

  person(id = ''): Person {
    return this.discord.person(id) ?? this.#firstPlayer;
  }

  addPerson(name: string): Person {
    if (this.#users().length >= MAX_PLAYERS) throw new ClientError(`There is room for ${MAX_PLAYERS} players.`);
    this.#requireFreeName(name);
    return this.discord.addPerson(this.#guild, name);
  }

  rename(person: Person, name: string): void {
    if (name !== person.name) this.#requireFreeName(name);
    person.rename(name);
  }

  /** A name that is taken gets a number. */
  addChannel(wanted: string): Channel {
    const taken = new Set(this.#channels().map((channel) => 'name' in channel && channel.name));
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
    return this.discord.addChannel(this.#guild, name);
  }

  deleteChannel(channel: Ref): void {
    if (channel.id === this.#firstChannel.id) throw new ClientError('The first channel always stays.');
    if (!this.#channels().some(({ id }) => id === channel.id)) throw new ClientError('There is no such channel.');
    this.discord.deleteChannel(channel);
  }

  screen(person: Person, channelId: string | undefined, limit: number): Screen {
    const { state, bot } = this.discord;
    const channels = [...this.#channels().filter((it) => state.canSee(it, person.id)), person.dm];
    const channel = channels.find(({ id }) => id === channelId);
    const messages = channel ? person.sees(channel, { limit: limit + 1 }) : [];
    return {
      me: this.#player(state.users.get(person.id) ?? person),
      bot,
      players: this.#users().map((user) => this.#player(user)),
      rooms: channels.map((it) => ({ channel: it, latestId: person.sees(it, { limit: 1 })[0]?.id })),
      channel,
      messages: messages.slice(-limit),
      hasEarlier: messages.length > limit,
      commands: person.commandsIn(channel ?? this.#firstChannel),
    };
  }

  #player(user: User): Player {
    const { state, bot } = this.discord;
    const dmId = state.openDm(user.id).id;
    const [latest] = state.history(dmId, { limit: 1 }, ({ authorId }) => authorId === bot.id);
    return { ...user, dmId, latestDmId: latest?.id };
  }

  #requireFreeName(name: string): void {
    if (this.#users().some((user) => user.name === name)) throw new ClientError(`There is already a ${name} here.`);
  }

  #users(): User[] {
    return [...this.discord.state.users.values()].filter(({ isBot }) => !isBot);
  }

  #channels(): Channel[] {
    return [...this.discord.state.channels.values()].filter(({ guildId }) => guildId === this.#guild.id);
  }
}
