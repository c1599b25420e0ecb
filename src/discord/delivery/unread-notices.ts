import { type Interaction, MessageFlags, type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../engine/index.ts';
import { unreadNotice } from '../../screens/dms.ts';
import { unreadDms } from '../../tables/dms.ts';
import type { TableService } from '../../tables/service.ts';
import { bodyOf } from '../render/body.ts';
import type { Renderer } from '../render/renderer.ts';
import type { DirectMessages } from './direct-messages.ts';
import { codeOf } from './errors.ts';
import { type FollowUps, homeOf } from './follow-ups.ts';
import { TOKEN_LIFE } from './message-tokens.ts';
import { RecentCounts } from './recent-counts.ts';

const BETWEEN_REMINDERS = 5 * MINUTE;
/** Follow-ups count against a channel's 30 webhook messages a minute, and a class could ask for more. */
const MOST_A_MINUTE = 12;
const MAX_PEOPLE = 10_000;

/** A person's latest interaction in a channel. */
interface Visit {
  readonly route: `/${string}`;
  readonly home: string;
  readonly at: number;
  /** The oldest unread DM when they were last told, and when that was. */
  told?: { readonly nonce: string; readonly at: number };
}

/**
 * Tells a player that something waits under My seat. Any public sign would show who has been told a secret, so it is a
 * private follow-up to their latest interaction in the channel or, if that is too old, to their next.
 */
export class UnreadNotices {
  /** By person, and then by channel. */
  readonly #visits = new LRUCache<string, Map<string, Visit>>({ max: MAX_PEOPLE });
  readonly #pending = new Set<Promise<void>>();
  readonly #sent: RecentCounts;

  constructor(
    private readonly service: TableService,
    private readonly renderer: Renderer,
    private readonly dms: DirectMessages,
    private readonly rest: REST,
    private readonly followUps: FollowUps,
  ) {
    this.#sent = new RecentCounts(MINUTE, service.now);
    dms.onUnread = (userId) => this.#tellAll(userId);
  }

  onAnswered(interaction: Interaction): void {
    if (!interaction.inGuild() || !interaction.channelId || interaction.isAutocomplete()) return;
    const { user, channelId, applicationId, token } = interaction;
    const visits = this.#visits.get(user.id) ?? new Map<string, Visit>();
    const told = visits.get(channelId)?.told;
    visits.set(channelId, {
      route: Routes.webhook(applicationId, token),
      home: homeOf(interaction),
      at: this.service.now(),
      told,
    });
    this.#visits.set(user.id, visits);
    this.#tellAll(user.id);
  }

  async idle(): Promise<void> {
    await Promise.all(this.#pending);
  }

  #tellAll(userId: string): void {
    const visits = this.#visits.get(userId) ?? new Map<string, Visit>();
    for (const [channelId, visit] of visits) {
      if (this.service.now() - visit.at >= TOKEN_LIFE) {
        visits.delete(channelId);
        continue;
      }
      const telling = this.#tell(userId, channelId, visit)
        .catch((error: unknown) => {
          visit.told = undefined;
          // The error itself holds the interaction's token.
          this.service.log.warn({ code: codeOf(error) }, 'a notice of unread secrets did not arrive');
        })
        .finally(() => this.#pending.delete(telling));
      this.#pending.add(telling);
    }
  }

  async #tell(userId: string, channelId: string, visit: Visit): Promise<void> {
    const table = this.service.latestIn(channelId);
    const isLate = this.dms.openings.isDelayed(userId);
    const oldest = table && unreadDms(table, userId).find(({ isKept }) => isKept || isLate);
    if (!oldest) return;
    const isTold = visit.told?.nonce === oldest.nonce && table.now - visit.told.at < BETWEEN_REMINDERS;
    if (isTold || !this.#sent.admits(visit.home, MOST_A_MINUTE)) return;
    visit.told = { nonce: oldest.nonce, at: table.now };
    for (const part of this.renderer.render(unreadNotice(table, userId)))
      await this.followUps.send(visit.home, () =>
        this.rest.post(visit.route, { body: { ...bodyOf(part), flags: MessageFlags.Ephemeral }, auth: false }),
      );
  }
}
