import { abandon } from './closing.ts';
import { apply } from './moves.ts';
import { leave } from './seats/leaving.ts';
import type { TableService, Work } from './service.ts';
import type { Table } from './table.ts';
import { announcements } from './text/announcements.ts';

/** Nobody would come back to it, and with no host it would count against no one's limit of open tables. */
const isTheirsAlone = ({ record, seats, departures }: Table, id: string): boolean =>
  record.hostId === id && [...seats, ...departures].every(({ userId }) => userId === null || userId === id);

/** Takes a person out of every open game, erases them, and lets those games deal afresh what they need. */
function erase(service: TableService, userId: string): boolean {
  const { store } = service;
  const person = { id: userId, name: '' };
  const open = store.erasure.seriesWithTextsBy(userId).flatMap((id) => store.tables.openInSeries(id) ?? []);
  const atEachTable = (work: Work): void => {
    // A broken table must not stand in the way of anyone's being forgotten.
    for (const { id } of open) service.changeOrPause(id, work);
  };

  atEachTable((tx) => {
    if (tx.seatOf(person.id)) leave(tx, person);
    if (tx.isOpen && isTheirsAlone(tx, person.id)) abandon(tx, announcements.clearedAway);
    const held = tx.departures.filter(({ userId }) => userId === person.id);
    if (held.length > 0 && tx.isOpen)
      store.admissions.exclude(tx.record, person.id, held.some(({ isFinal }) => isFinal) ? 'out' : 'forgotten');
  });
  const offering = store.admissions.tablesOffering(userId);
  for (const table of offering) store.admissions.withdrawFrom(table, userId);
  if (!store.erasure.erase(userId)) return offering.length > 0;
  store.search.clear();
  store.wiping.request();
  atEachTable((tx) => {
    if (!tx.isUnderWay || !tx.game.onErasure) return;
    apply(tx, { kind: 'erasure' });
    tx.forbidUndo();
  });
  return true;
}

/** It says whether anything was kept about them. */
export const forget = (service: TableService, userId: string): boolean =>
  service.store.transaction(() => {
    const wasKnown = erase(service, userId);
    if (wasKnown) service.store.forgotten.add(userId);
    return wasKnown;
  });

/** Erases whoever a restored backup has brought back. */
export function forgetAgain(service: TableService): void {
  service.store.transaction(() => {
    for (const userId of service.store.forgotten.unerased()) erase(service, userId);
    service.store.forgotten.markErased();
  });
}
