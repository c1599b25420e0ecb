import { channelOf, type Destination, type LiveMessage, type QueuedMessages } from '../../tables/outbox.ts';
import type { Table } from '../../tables/table.ts';
import { type Channel, type Occasion, planLiveMessage, type Step } from './live-message.ts';

/** The most that Discord deletes at once. */
const DELETIONS_KEPT = 100;

/** Notes what has happened around each table's live message. It is only in memory: a restart costs one request at most. */
export class ChannelActivity {
  readonly #covering = new Map<number, number>();
  readonly #privatePrompts = new Map<number, number>();
  /** For a live message that has been refreshed, when it last had something new to tell. */
  readonly #refreshed = new Map<number, number>();
  readonly #trimmed = new Set<string>();
  #deleted: readonly string[] = [];

  constructor(
    private readonly queued: QueuedMessages,
    private readonly wake: (destinations: Destination[]) => void,
  ) {}

  plan(table: Table, occasion: Occasion): Step[] {
    return planLiveMessage(this.#channelOf(table), occasion);
  }

  /** A message without the buttons has appeared in a table's channel. */
  onMessage(table: Table): void {
    if (!table.isOpen) return;
    this.#covering.set(table.id, (this.#covering.get(table.id) ?? 0) + 1);
    const steps = this.plan(table, { type: 'covered' });
    if (steps.includes('queue-repost')) this.#covering.set(table.id, 0);
    this.record(table, steps);
  }

  /** One of them may be a message whose arrival is not yet recorded. */
  onDeleted(table: Table, ids: readonly string[]): void {
    if (table.isOpen) this.#deleted = [...this.#deleted, ...ids].slice(-DELETIONS_KEPT);
    this.record(table, this.plan(table, { type: 'deleted', ids }));
  }

  onPrivatePrompt({ id, record }: Table): void {
    this.#privatePrompts.set(id, record.prompt);
  }

  /** An interaction's answer has taken the buttons off this message. */
  onTrimmed(messageId: string): void {
    this.#trimmed.add(messageId);
  }

  /** The table's own post is now the last thing in its channel. */
  onPosted(tableId: number): void {
    this.#covering.delete(tableId);
    this.#privatePrompts.delete(tableId);
  }

  /** A message has been given the buttons, by a post or an edit. */
  onSent(table: Table, sent: LiveMessage, isRefresh: boolean): void {
    const { messageId: id, hash } = sent;
    const { messageId: oldId, at } = this.queued.liveMessageOf(table.id) ?? sent;
    const isOldTrimmed = oldId !== id && this.#trimmed.delete(oldId);
    const steps = this.plan(table, { type: 'sent', id, hash, isOldTrimmed, isDeleted: this.wasDeleted(id) });
    this.record(table, steps, sent);
    if (isRefresh && table.isOpen) this.#refreshed.set(table.id, this.#refreshed.get(table.id) ?? at);
    else this.#refreshed.delete(table.id);
  }

  wasDeleted(messageId: string): boolean {
    return this.#deleted.includes(messageId);
  }

  /** Carries out the steps that change what is stored and queued. */
  record(table: Table, steps: readonly Step[], sent?: LiveMessage): void {
    if (steps.length === 0) return;
    const { queued } = this;
    const [old, channel] = [queued.liveMessageOf(table.id), channelOf(table)];
    queued.atomically(() => {
      for (const step of steps) {
        if (step === 'queue-trim' && old)
          queued.add(table.id, channel, { type: 'trim', messageId: old.messageId, lines: old.lines });
        if (step === 'queue-refresh') queued.add(table.id, channel, { type: 'refresh' });
        if (step === 'queue-repost') queued.add(table.id, channel, { type: 'post', lines: [] });
        if (step === 'forget-live') queued.dropLiveMessage(table.id);
        if (step === 'save-live' && sent) queued.saveLiveMessage(sent);
      }
    });
    this.wake([channel]);
  }

  #channelOf(table: Table): Channel {
    const live = this.queued.liveMessageOf(table.id);
    const shown = this.#privatePrompts.get(table.id);
    return {
      isTableOpen: table.isOpen,
      covering: this.#covering.get(table.id),
      privatePrompt: shown === undefined ? undefined : shown === table.record.prompt ? 'current' : 'old',
      live: live && {
        id: live.messageId,
        hash: live.hash,
        age: table.now - live.at,
        sincePosted: table.now - (this.#refreshed.get(table.id) ?? live.at),
        hasLines: live.lines.length > 0,
        wasRefreshed: this.#refreshed.has(table.id),
      },
    };
  }
}
