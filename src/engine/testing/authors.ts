import assert from 'node:assert/strict';
import type { Preset } from '../args.ts';
import { hears, passesWithSeat } from '../audience.ts';
import type { Emitted } from '../match.ts';
import { isRefusal } from '../refusal.ts';
import type { SeatId, Viewer } from '../seat.ts';
import { FORGOTTEN, mapUserText, unseal } from '../user-text.ts';
import type { InMemoryTable } from './in-memory-table.ts';

/** What `randomArgs` types. */
const isRandomText = (value: unknown): value is string => /^Words \d+$/.test(String(value));

/** Only random play's own texts, which are unique, so that a stock phrase said twice is no leak. */
export function textsIn(value: unknown): Set<string> {
  const found = new Set<string>();
  mapUserText(value, (text) => {
    const content = unseal(text);
    if (isRandomText(content)) found.add(content);
    return text;
  });
  return found;
}

export function assertNone(banned: ReadonlySet<string>, value: unknown, complaint: string): void {
  if (banned.size > 0) for (const text of textsIn(value)) assert(!banned.has(text), `${complaint} "${text}"`);
}

/** Who typed what in a game of random play and its sequel, and so what each substitute must never read. */
export class Authors {
  #count = 0;
  /** By seat, what its present player typed, and what the earlier ones kept to themselves. */
  readonly #typed = new Map<SeatId, string[]>();
  readonly #withheld = new Map<SeatId, Set<string>>();
  readonly #erased = new Set<string>();

  constructor(private readonly needs?: (state: unknown, seat: SeatId) => unknown) {}

  /** Gives back a move's arguments, with texts that nobody else has typed. */
  type(seat: SeatId, args: Preset = {}): Preset {
    const unique = (): string => {
      const text = `Words ${++this.#count}`;
      this.#typed.set(seat, [...(this.#typed.get(seat) ?? []), text]);
      return text;
    };
    return Object.fromEntries(Object.entries(args).map(([name, arg]) => [name, isRandomText(arg) ? unique() : arg]));
  }

  handOver(table: InMemoryTable, seat: SeatId): void {
    const isReserved = table.game.isReserved?.(table.seen('public'), seat);
    const passes = ({ audience }: Emitted) =>
      audience.to === 'all' || passesWithSeat(audience) || (isReserved && hears(audience, seat));
    const passed = textsIn([table.told.filter(passes), this.needs?.(table.state, seat)]);
    const written = [...(this.#withheld.get(seat) ?? []), ...(this.#typed.get(seat) ?? [])];
    const withheld = new Set(written.filter((text) => !passed.has(text)));
    this.#withheld.set(seat, withheld);
    this.#typed.delete(seat);
    table.handOver(seat);
    assertNone(withheld, [table.seen(seat), table.events(seat)], `the substitute for ${seat} reads`);
  }

  forget(table: InMemoryTable, seat: SeatId): void {
    const typed = this.#typed.get(seat) ?? [];
    for (const text of typed) this.#erased.add(text);
    table.forget(...typed);
  }

  /** `lately` is what has been told since the last check. */
  check(table: InMemoryTable, viewer: Viewer, lately: readonly Emitted[]): void {
    for (const [seat, withheld] of this.#withheld) {
      const told = lately.filter(({ audience }) => hears(audience, seat));
      assertNone(withheld, [told, seat === viewer && table.seen(seat)], `the substitute for ${seat} reads`);
    }
    assertNone(this.#erased, lately, 'the game repeats the erased');
  }

  /** Nobody is left to speak or to play with erased words. */
  checkPlayable(table: InMemoryTable): void {
    for (const seat of table.seats) {
      const voice = table.game.voice(table.seen(seat), seat);
      const needed = [!isRefusal(voice) && voice.name, this.needs?.(table.state, seat)];
      assert(!JSON.stringify(needed).includes(FORGOTTEN), `${seat} is left to play with erased words`);
    }
  }
}
