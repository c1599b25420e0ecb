import type { Result } from '../guards.ts';
import type { TableService } from '../service.ts';
import { refused } from '../text/refusals.ts';
import { awaitReturn, peopleAmong } from './absence.ts';
import { type Hours, NO_HOURS } from './hours.ts';

export const hoursOf = ({ store }: TableService, userId: string): Hours => store.people.get(userId) ?? NO_HOURS;

/** They hold at all of a person's tables, and at once. */
export function setHours(service: TableService, userId: string, changes: Partial<Omit<Hours, 'playedAt'>>): Result {
  const { timeZone, sleep } = { ...hoursOf(service, userId), ...changes };
  if (sleep && !timeZone) return refused('no-zone');
  service.store.transaction(() => {
    service.store.people.save({ userId, ...changes, touchedAt: service.now() });
    for (const { id } of service.tablesInPlay(userId)) {
      service.changeOrPause(id, (tx) => {
        const named = peopleAmong(tx.prompts.flatMap((prompt) => tx.namedIn(prompt)));
        for (const person of named) if (person.userId === userId) awaitReturn(tx, person);
      });
    }
  });
  return undefined;
}
