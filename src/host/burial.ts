import { SECOND } from '../engine/time.ts';
import type { Host } from './host.ts';
import type { Table } from './table.ts';

/** The placard is posted again once this many messages cover it, and it has stood for this long. */
const BURYING_MESSAGES = 6;
const SHORTEST_STAND = 30 * SECOND;
/** The most that Discord deletes at once. */
const DELETIONS_KEPT = 100;

/** Notes what has become of each table's latest message. It is only in memory: a restart merely delays a repost. */
export class Burial {
  readonly #covering = new Map<number, number>();
  /** The prompt that someone was last shown in private, below the table's latest message. */
  readonly #shaded = new Map<number, number>();
  #deleted: readonly string[] = [];

  constructor(private readonly host: Host) {}

  isBuried(tableId: number): boolean {
    return this.#covering.has(tableId) || this.#shaded.has(tableId);
  }

  /** Whether someone's private message asks an older question, and would hide an edit that asked the new one. */
  isOutdatedBelow({ id, record }: Table): boolean {
    return (this.#shaded.get(id) ?? record.prompt) !== record.prompt;
  }

  /** Someone has deleted these at a table. One may be a message whose arrival is not yet written down. */
  noteDeleted(messageIds: readonly string[]): void {
    this.#deleted = [...this.#deleted, ...messageIds].slice(-DELETIONS_KEPT);
  }

  wasDeleted(messageId: string): boolean {
    return this.#deleted.includes(messageId);
  }

  uncover(tableId: number): void {
    this.#covering.delete(tableId);
    this.#shaded.delete(tableId);
  }

  /** Someone has been shown their prompt in private, in this channel. */
  shade(tableId: number, channelId: string | null): void {
    const table = this.host.store.tables.get(tableId);
    if (table?.endedAt === null && table.channelId === channelId) this.#shaded.set(tableId, table.prompt);
  }

  /** A message without the placard has appeared in the table's channel. */
  cover(tableId: number): void {
    const covering = (this.#covering.get(tableId) ?? 0) + 1;
    this.#covering.set(tableId, covering);
    if (covering < BURYING_MESSAGES) return;
    const { store, outbox, now } = this.host;
    const table = store.tables.get(tableId);
    if (!table || table.endedAt !== null || now() - (store.outbox.placardOf(tableId)?.at ?? 0) < SHORTEST_STAND) return;
    this.#covering.set(tableId, 0);
    const { destination } = store.outbox.add(tableId, `channel:${table.channelId}`, { type: 'post', lines: [] });
    outbox.expect([destination]);
  }
}
