import { type Client, ComponentType, type Interaction, PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import type { LRUCache } from 'lru-cache';
import type { Name, Phrase, Refusal } from '../../engine/index.ts';
import type { LogService } from '../../logs/service.ts';
import type { PngRenderer } from '../../pictures/png-renderer.ts';
import { notice } from '../../screens/notice.ts';
import type { Screen } from '../../screens/screen.ts';
import { seatScreen } from '../../screens/seat-screen.ts';
import type { Actor, Result } from '../../tables/guards.ts';
import type { TableService } from '../../tables/service.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import type { Change } from '../../tables/transaction.ts';
import type { Outbox } from '../delivery/outbox.ts';
import type { ThreadNames } from '../delivery/thread-names.ts';
import type { DiscordTransport } from '../delivery/transport.ts';
import type { PictureFetcher } from '../events/picture-fetcher.ts';
import { namesIn } from '../mentions.ts';
import { KINDS } from '../render/control-id.ts';
import type { PictureAttachments } from '../render/pictures.ts';
import type { Layout, Renderer } from '../render/renderer.ts';
import { mayWriteHere, unlessMayWrite } from './permissions.ts';
import type { Limited, PersonLimits } from './person-limits.ts';
import { type Responder, ResponseError, type Where } from './responder.ts';
import { type CanSee, type Sight, sightOf } from './sight.ts';

export interface TypedSubject {
  readonly typed: string;
  readonly how: string | null;
}

/** What every handler works with. */
export interface Services {
  readonly service: TableService;
  readonly logs: LogService;
  readonly outbox: Outbox;
  readonly transport: DiscordTransport;
  readonly client: Client;
  readonly threadNames: ThreadNames;
  readonly renderer: Renderer;
  readonly pngRenderer: PngRenderer;
  readonly attachments: PictureAttachments;
  readonly pictureFetcher: PictureFetcher;
  readonly sight: Sight;
  readonly limits: PersonLimits;
  /** The servers where Discord has lately refused files. */
  readonly withoutUploads: LRUCache<string, true>;
  /** Tells a double click from a second decision, for buttons that stay valid after they are pressed. */
  readonly recentPresses: LRUCache<string, true>;
  /** The tables whose books are being made for their channels. */
  readonly postingBooks: Set<number>;
  /** By table, who has paused it. It is never written down. */
  readonly pausers: LRUCache<number, string>;
  /** By interaction, the subjects to avoid that have yet to leave a DM. They are never written down either. */
  readonly unsentSubjects: LRUCache<string, TypedSubject>;
}

interface ShowOptions extends Layout {
  /** The change that it answers. */
  readonly change?: Change;
  readonly where?: Where;
  /** Discord has taken all of it but its pictures. */
  onShown?(): void;
}

/** One interaction: who is asking, from where, and how to answer them. */
export class InteractionContext<Kind extends Interaction = Interaction> {
  readonly service: TableService;
  readonly renderer: Renderer;
  readonly #latestHere: () => Table | undefined;

  constructor(
    readonly services: Services,
    readonly interaction: Kind,
    readonly responder: Responder,
    /** What they wrote in the form or the command, which Discord does not keep for them. */
    readonly written: readonly string[] = [],
  ) {
    this.service = services.service;
    this.renderer = services.renderer;
    this.#latestHere = services.service.readerOf(interaction.channelId ?? '');
  }

  /**
   * A manager's powers reach only the tables of the server that they are calling from. A display name can say
   * anything, so it is used only where they are known to be free to write.
   */
  actorAt(table?: Table): Actor {
    const typed: Interaction = this.interaction;
    const { interaction } = this.responder;
    const { user, member, guild, guildId, memberPermissions } = interaction;
    const mentioned = namesIn(guild, typed.isChatInputCommand() ? typed.options.resolved : undefined);
    const nickname = member && ('nickname' in member ? member.nickname : member.nick);
    const isFree = guildId ? mayWriteHere(interaction) : !table;
    const isManager = table?.record.guildId === guildId && memberPermissions?.has(PermissionFlagsBits.ManageGuild);
    const name = isFree ? (nickname ?? user.displayName) : user.username;
    return { id: user.id, name, isManager: isManager ?? false, interactionId: typed.id, mentioned };
  }

  get userId(): string {
    return this.interaction.user.id;
  }

  /** The values that were picked, if a menu was used. */
  get picked(): string[] {
    const interaction: Interaction = this.interaction;
    return interaction.isStringSelectMenu() ? interaction.values : [];
  }

  /** The words on the game's button, or in its menu of moves, that this interaction came from. */
  get labelPressed(): string | undefined {
    const interaction: Interaction = this.interaction;
    if (!interaction.isMessageComponent()) return undefined;
    if (this.renderer.ids.parse(interaction.customId)?.kind === KINDS.draft) return undefined;
    const control = interaction.message.resolveComponent(interaction.customId);
    if (control?.type === ComponentType.Button) return control.label ?? undefined;
    const options = control?.type === ComponentType.StringSelect ? control.options : [];
    return options.find(({ value }) => value === this.picked[0])?.label;
  }

  /** The table that a slash command means: this channel's, or in a DM the only one that the caller is playing at. */
  tableHere(game?: string): Table | Refusal {
    if (this.interaction.guildId) return this.#latestHere() ?? refused('no-table');
    const own = this.service.openTablesOf(this.userId);
    const [only, another] = own.filter(({ record }) => (game ?? record.game) === record.game);
    return only && !another ? only : refused('which-table');
  }

  /** Whether the caller is known, without asking Discord, to see a channel of this server. */
  canSee(channelId: string): boolean {
    return sightOf(this.responder.interaction, channelId) ?? false;
  }

  /** Reads something that depends on which channels and threads the caller can see. */
  withSight<T>(read: (canSee: CanSee) => T): Promise<T> {
    return this.responder.withDeferral(this.services.sight.use(this.responder.interaction, read));
  }

  /** Whether the caller is known, without asking Discord, to be free to write at a table. */
  isFreeToWrite({ record }: Table): boolean {
    const { interaction } = this.responder;
    return interaction.channelId === record.channelId && mayWriteHere(interaction);
  }

  /** Why the caller's words may not be posted at a table. It may take time, so load the table again after it. */
  unlessMayWrite({ record }: Table): Promise<Result> {
    return this.responder.withDeferral(unlessMayWrite(this.responder.interaction, record));
  }

  /** Counts this against one of the caller's limits, or says why not. */
  spend(what: Limited): Result {
    return this.services.limits.spend(this.userId, what);
  }

  /** Answers in private. A picture follows once it is rendered, so it never delays the answer. */
  async show(screen: Screen, { where, onShown, change, ...layout }: ShowOptions = {}): Promise<void> {
    const parts = this.renderer.render(screen, layout);
    const table = screen.prompt || change?.post ? (change?.table ?? this.service.table(screen.tableId)) : undefined;
    if (table?.isOpen && table.record.channelId === this.interaction.channelId) {
      const { activity, queued } = this.services.outbox;
      if (screen.prompt) activity.onPrivatePrompt(table);
      // A move has been made or is likely to follow, after which the live message must be trimmed.
      if (this.responder.source?.id === queued.liveMessageOf(table.id)?.messageId)
        await this.responder.keepHoldOfSource();
    }
    const messageId = await this.responder.privately(parts, where);
    onShown?.();
    const wanted = parts.flatMap((part) => part.pictures ?? []);
    const pictures = await this.services.attachments.draw(screen.game, wanted);
    const [{ withoutUploads }, place] = [this.services, this.interaction.guildId ?? this.userId];
    if (pictures.length === 0 || screen.files || withoutUploads.has(place)) return;
    await this.responder.attach(messageId, pictures).catch((error: unknown) => {
      const { AccessToFileUploadsHasBeenLimitedForThisGuild: limited } = RESTJSONErrorCodes;
      if (!(error instanceof ResponseError) || error.code !== limited) throw error;
      withoutUploads.set(place, true);
    });
  }

  tell(text: Phrase): Promise<void> {
    return this.show(notice(text));
  }

  /** Says why not and, to a player, what they can do now. */
  refuse({ code, text }: Refusal, table?: Table, written: readonly Name[] = this.written): Promise<void> {
    this.service.log.debug({ interaction: this.interaction.id, table: table?.id, code }, 'refused');
    const now = table?.isUnderWay ? this.service.table(table.id) : undefined;
    const seat = now?.seatOf(this.userId)?.seat;
    if (!now || !seat) return this.show(notice(text, table, written));
    const { lines } = notice(text, now, written);
    return this.show({ ...seatScreen(now, seat, 'controls'), lines });
  }
}
