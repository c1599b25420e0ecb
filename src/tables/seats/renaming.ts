import type { Person } from '../actor.ts';
import type { TableService } from '../service.ts';
import { displayName, personName } from './names.ts';

/** New lines at a channel's table use the name that a player has there now. Earlier ones stay as they were shown. */
export function followRename(service: TableService, channelId: string, person: Person): void {
  const seat = service.store.seats.inChannel(channelId, person.id);
  const [shown = ''] = seat?.name ?? [];
  if (!seat || (typeof shown !== 'string' && service.store.userText.read(shown) === displayName(person))) return;
  service.change(seat.tableId, (tx) => {
    const own = tx.seatOf(person.id);
    if (own) tx.saveSeat({ ...own, name: personName(tx, own.seat, person) });
  });
}
