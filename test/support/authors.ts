import assert from 'node:assert/strict';
import { hears, passesWithSeat } from '../../src/engine/audience.ts';
import { isRefusal } from '../../src/engine/refusal.ts';
import { FORGOTTEN, mapUserText, unseal } from '../../src/engine/user-text.ts';

const isRandomPlay = (text) => /^UserText \d+$/.test(text);

/** Only random play's own words, which are unique, so that a stock phrase said twice is no leak. */
export function wordsIn(value) {
  const found = new Set();
  mapUserText(value, (words) => isRandomPlay(unseal(words)) && found.add(unseal(words)));
  return found;
}

function assertNone(banned, value, complaint) {
  if (banned.size > 0) for (const words of wordsIn(value)) assert(!banned.has(words), `${complaint} "${words}"`);
}

/** Who typed what in a game of random play and its sequel, and so what each substitute must never read. */
export class Authors {
  #count = 0;
  /** By seat, what its present player typed, and what the earlier ones kept to themselves. */
  #typed = new Map();
  #withheld = new Map();
  #erased = new Set();

  constructor(needs = (_state, _seat) => []) {
    this.needs = needs;
  }

  /** Gives back a move's arguments, with words that nobody else has typed. */
  type(seat, args = {}) {
    const own = (value) => {
      if (!isRandomPlay(value)) return value;
      const words = `Words ${++this.#count}`;
      this.#typed.set(seat, [...(this.#typed.get(seat) ?? []), words]);
      return words;
    };
    return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, own(value)]));
  }

  handOver(table, seat) {
    const isHeir = table.game.isReserved?.(table.seen('public'), seat);
    const opens = ({ audience }) =>
      audience.to === 'all' || passesWithSeat(audience) || (isHeir && hears(audience, seat));
    const passed = wordsIn([table.told.filter(opens), this.needs(table.state, seat)]);
    const written = [...(this.#withheld.get(seat) ?? []), ...(this.#typed.get(seat) ?? [])];
    const withheld = new Set(written.filter((words) => !passed.has(words)));
    this.#withheld.set(seat, withheld);
    this.#typed.delete(seat);
    table.handOver(seat);
    assertNone(withheld, [table.seen(seat), table.events(seat)], `the substitute for ${seat} reads`);
  }

  forget(table, seat) {
    const typed = this.#typed.get(seat) ?? [];
    for (const words of typed) this.#erased.add(words);
    table.forget(...typed);
  }

  /** `lately` is what has been told since the last check. */
  check(table, viewer, lately) {
    for (const [seat, withheld] of this.#withheld) {
      const told = lately.filter(({ audience }) => hears(audience, seat));
      assertNone(withheld, [told, seat === viewer && table.seen(seat)], `the substitute for ${seat} reads`);
    }
    assertNone(this.#erased, lately, 'the game repeats the erased');
  }

  /** Nobody is left to speak or to play with erased words. */
  checkPlayable(table) {
    for (const seat of table.seats) {
      const voice = table.game.voice(table.seen(seat), seat);
      const needed = [!isRefusal(voice) && voice.name, this.needs(table.state, seat)];
      assert(!JSON.stringify(needed).includes(FORGOTTEN), `${seat} is left to play with erased words`);
    }
  }
}
