import type { Host, Work } from './host.ts';
import { apply } from './moves.ts';
import { leave } from './seating.ts';

/** Takes a person out of every open game, erases them, and lets those games deal afresh what they need. */
function erase(host: Host, userId: string): boolean {
  const { store } = host;
  const person = { id: userId, name: '' };
  const series = new Set(store.erasure.wordsBy(person.id).map(({ seriesId }) => seriesId));
  const open = [...series].flatMap((id) => store.tables.openInSeries(id) ?? []);
  const atEachTable = (work: Work): void => {
    // A broken table must not stand in the way of anyone's being forgotten.
    for (const { id } of open) host.changeOrSetAside(id, work);
  };

  atEachTable((sitting) => {
    if (sitting.seatOf(person.id)) leave(sitting, person);
    const held = sitting.departures.filter(({ userId }) => userId === person.id);
    if (held.length > 0 && sitting.isOpen)
      store.admissions.exclude(sitting.record, person.id, held.some(({ isFinal }) => isFinal) ? 'out' : 'forgotten');
  });
  if (!store.erasure.erase(userId)) return false;
  store.search.clear();
  store.remnants.owe();
  atEachTable((sitting) => {
    if (!sitting.isUnderWay || !sitting.game.onErasure) return;
    apply(sitting, { kind: 'erasure' });
    sitting.forbidUndo();
  });
  return true;
}

/** It says whether anything was kept about them. */
export const forget = (host: Host, userId: string): boolean =>
  host.store.transaction(() => {
    const wasKnown = erase(host, userId);
    if (wasKnown) host.store.forgotten.add(userId);
    return wasKnown;
  });

/** Erases whoever a restored backup has brought back. */
export function forgetAgain(host: Host): void {
  host.store.transaction(() => {
    for (const userId of host.store.forgotten.unerased()) erase(host, userId);
    host.store.forgotten.markErased();
  });
}
