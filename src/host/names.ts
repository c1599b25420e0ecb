import { foldName } from '../engine/names.ts';
import { type SeatId, seatNumber } from '../engine/seat.ts';
import type { Name } from '../engine/text.ts';
import { userText } from '../engine/user-text.ts';
import { tidy } from '../engine/value.ts';
import type { Person } from './actor.ts';
import type { Host } from './host.ts';
import type { Sitting } from './sitting.ts';
import type { SeatRecord } from './table.ts';

// biome-ignore format: a table of names reads best packed
const UNDERSTUDY_NAMES = [
  'Birch', 'Samovar', 'Magpie', 'Lantern', 'Thistle', 'Kettle', 'Sparrow', 'Barley', 'Ember', 'Juniper', 'Pebble',
  'Rowan', 'Walnut', 'Heron', 'Clover', 'Anvil', 'Poppy', 'Badger', 'Quince', 'Tallow',
];

const displayName = ({ name }: Person): string => tidy(name, 'one') || 'Nameless';

/** Numbers a name that someone else has, or has had, at this table: "Anna (2)". */
function distinct(sitting: Sitting, seat: SeatId, name: Name, userId: string | null): SeatRecord['name'] {
  const present = [...sitting.seatsWith('person'), ...sitting.seatsWith('understudy')];
  const others = [
    ...present.filter((other) => other.seat !== seat),
    ...sitting.departures.filter((left) => left.userId !== userId),
  ];
  const taken = new Set(others.map((other) => foldName(sitting.plain(other.name))));
  let numbered: SeatRecord['name'] = [name];
  for (let nth = 2; taken.has(foldName(sitting.plain(numbered))); nth++) numbered = [name, ` (${nth})`];
  return numbered;
}

export function understudyName(sitting: Sitting, seat: SeatId): SeatRecord['name'] {
  const index = seatNumber(seat) - 1;
  const lap = Math.floor(index / UNDERSTUDY_NAMES.length);
  const name = `${UNDERSTUDY_NAMES[index % UNDERSTUDY_NAMES.length]}${lap > 0 ? ` ${lap + 1}` : ''}`;
  return distinct(sitting, seat, name, null);
}

export const personName = (sitting: Sitting, seat: SeatId, person: Person): SeatRecord['name'] =>
  distinct(sitting, seat, sitting.keep(userText(displayName(person)), person.id), person.id);

/** New lines at a channel's table use the name that a player has there now. Earlier ones stay as they were shown. */
export function followRename(host: Host, channelId: string, person: Person): void {
  const seat = host.store.seats.inChannel(channelId, person.id);
  const [shown = ''] = seat?.name ?? [];
  if (!seat || (typeof shown !== 'string' && host.store.words.open(shown) === displayName(person))) return;
  host.change(seat.tableId, (sitting) => {
    const own = sitting.seatOf(person.id);
    if (own) sitting.saveSeat({ ...own, name: personName(sitting, own.seat, person) });
  });
}
