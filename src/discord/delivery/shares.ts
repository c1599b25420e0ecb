import type { Duration } from '../../engine/index.ts';
import { RecentCounts } from './recent-counts.ts';

/** For whom something scarce is wanted. */
export interface Claim {
  readonly guildId: string;
  readonly tableId: number;
}

/** What each server and each table has lately had of something scarce, and so who is to have it next. */
export class Shares {
  readonly #servers: RecentCounts;
  readonly #tables: RecentCounts<number>;

  constructor(period: Duration, now: () => number) {
    this.#servers = new RecentCounts(period, now);
    this.#tables = new RecentCounts(period, now);
  }

  add({ guildId, tableId }: Claim): void {
    this.#servers.add(guildId);
    this.#tables.add(tableId);
  }

  /** The first of those whose server has had least, and then whose table. A server that has had `most` is passed over. */
  next<T extends Claim>(claims: Iterable<T>, most = Number.POSITIVE_INFINITY): T | undefined {
    const [servers, tables] = [this.#servers.current(), this.#tables.current()];
    let least: { claim?: T; server: number; table: number } = { server: most, table: 0 };
    for (const claim of claims) {
      const [server, table] = [servers.get(claim.guildId) ?? 0, tables.get(claim.tableId) ?? 0];
      if (server < least.server || (server === least.server && table < least.table)) least = { claim, server, table };
      if (least.server === 0) break;
    }
    return least.claim;
  }
}
