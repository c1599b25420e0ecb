import { ChannelType, type Client, ComponentType, type Interaction, PermissionFlagsBits } from 'discord.js';
import type { ShownLine } from '../engine/line.ts';
import type { Refusal } from '../engine/refusal.ts';
import { type Name, type Phrase, resolveText, type Shown, type TextContext } from '../engine/text.ts';
import type { Section } from '../engine/view.ts';
import type { Actor } from '../host/actor.ts';
import type { Host } from '../host/host.ts';
import { panel } from '../host/panel.ts';
import { refused } from '../host/refusals.ts';
import type { Screen } from '../host/screen.ts';
import type { Table } from '../host/table.ts';
import type { PngRenderer } from '../pictures/png-renderer.ts';
import type { Answer } from './answer.ts';
import { KINDS } from './control-id.ts';
import type { Easel } from './easel.ts';
import type { RecentPresses } from './recent-presses.ts';
import type { Layout, Renderer } from './renderer.ts';

/** What every handler works with. */
export interface Services {
  readonly host: Host;
  readonly client: Client;
  readonly renderer: Renderer;
  readonly painter: PngRenderer;
  readonly easel: Easel;
  readonly presses: RecentPresses;
}

/** For text that is shown away from any table, and so names no seat or countdown. */
export const NOWHERE: TextContext = { player: () => ['a player'], until: () => ['soon'] };

export const NO_TABLE: Screen = { tableId: 0, game: '' };

export const sentence = (text: Phrase, table?: Table): ShownLine => ({
  kind: 'story',
  text: resolveText(text, table?.textContext ?? NOWHERE),
});

export const youWrote = (written: readonly Name[]): Section<Shown>[] => [
  { title: 'You wrote', lines: written.map((text) => [text]) },
];

export interface Showing extends Layout {
  readonly where?: 'new' | 'in-place';
}

/** One interaction: who is asking, from where, and how to answer them. */
export class Call<Kind extends Interaction = Interaction> {
  readonly host: Host;
  readonly renderer: Renderer;

  constructor(
    readonly services: Services,
    readonly interaction: Kind,
    readonly answer: Answer,
    /** What they wrote in the form or the command, which Discord does not keep for them. */
    readonly written: readonly string[] = [],
  ) {
    this.host = services.host;
    this.renderer = services.renderer;
  }

  /** A manager's powers reach only the tables of the server that they are calling from. */
  actorAt(table?: Table): Actor {
    const { id, user, member, guildId, memberPermissions } = this.interaction;
    const nickname = member && ('nickname' in member ? member.nickname : member.nick);
    const isManager = table?.record.guildId === guildId && memberPermissions?.has(PermissionFlagsBits.ManageGuild);
    return { id: user.id, name: nickname ?? user.displayName, isManager: isManager ?? false, interactionId: id };
  }

  /** The words on the game's button, or in its menu of moves, that this call came from. */
  get labelPressed(): string | undefined {
    const interaction: Interaction = this.interaction;
    if (!interaction.isMessageComponent()) return undefined;
    if (this.renderer.ids.parse(interaction.customId)?.kind === KINDS.draft) return undefined;
    const control = interaction.message.resolveComponent(interaction.customId);
    if (control?.type === ComponentType.Button) return control.label ?? undefined;
    const [picked] = interaction.isStringSelectMenu() ? interaction.values : [];
    return control?.type === ComponentType.StringSelect
      ? control.options.find(({ value }) => value === picked)?.label
      : undefined;
  }

  /** The table that a slash command means: this channel's, or in a DM the only one that the caller is playing at. */
  tableHere(game?: string): Table | Refusal {
    const { guildId, channelId, user } = this.interaction;
    if (guildId) return this.host.latestIn(channelId ?? '') ?? refused('no-table');
    const [only, another] = this.host.store.tables
      .openFor(user.id)
      .filter((table) => (game ?? table.game) === table.game);
    return only && !another ? this.host.view(only) : refused('which-table');
  }

  /** Whether the caller can read a channel of this server. What is unknown, or a private thread, counts as hidden. */
  canSee(channelId: string): boolean {
    const interaction: Interaction = this.interaction;
    if (channelId === interaction.channelId) return true;
    if (!interaction.inCachedGuild()) return false;
    const channel = interaction.guild.channels.cache.get(channelId);
    if (!channel || channel.type === ChannelType.PrivateThread)
      return interaction.memberPermissions.has(PermissionFlagsBits.Administrator);
    return channel.permissionsFor(interaction.member)?.has(PermissionFlagsBits.ViewChannel) ?? false;
  }

  /** Answers in private. A picture follows once it is painted, so it never delays the answer. */
  async show(screen: Screen, { where, ...layout }: Showing = {}): Promise<void> {
    const parts = this.renderer.render(screen, layout);
    if (screen.prompt) this.host.outbox.burial.shade(screen.tableId, this.interaction.channelId);
    const messageId = await this.answer.privately(parts, where);
    const pictures = await this.services.easel.paint(
      screen.game,
      parts.flatMap((part) => part.pictures ?? []),
    );
    if (pictures.length > 0 && !screen.files) await this.answer.attach(messageId, pictures);
  }

  tell(text: Phrase, table?: Table): Promise<void> {
    return this.show({ ...NO_TABLE, lines: [sentence(text, table)] });
  }

  /** Says that something was not done, and gives back what they wrote. */
  fail(text: Phrase, table?: Table, written: readonly Name[] = this.written): Promise<void> {
    return this.show({ ...NO_TABLE, lines: [sentence(text, table)], sections: youWrote(written) });
  }

  /** Says why not and, to a player, what they can do now. */
  refuse({ code, text }: Refusal, table?: Table, written: readonly Name[] = this.written): Promise<void> {
    this.host.log.debug({ interaction: this.interaction.id, table: table?.id, code }, 'refused');
    const now = table?.isUnderWay ? this.host.table(table.id) : undefined;
    const seat = now?.seatOf(this.interaction.user.id)?.seat;
    if (!now || !seat) return this.fail(text, table, written);
    const controls = panel(now, seat, this.host.canReadChat, 'controls');
    return this.show({ ...controls, lines: [sentence(text, now)], sections: youWrote(written) });
  }
}
