import type { Person } from './actor.ts';
import type { Host, Work } from './host.ts';
import { apply } from './moves.ts';
import { leave } from './seating.ts';

/** Takes a person out of every open game, has `erase` erase them, and lets those games deal afresh what they need. */
export function forgetAtTables(host: Host, person: Person, erase: () => boolean): boolean {
  const { store } = host;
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
  const wasKnown = erase();
  atEachTable((sitting) => {
    if (!sitting.isUnderWay || !sitting.game.onErasure) return;
    apply(sitting, { kind: 'erasure' });
    sitting.forbidUndo();
  });
  return wasKnown;
}
