import { command, count, listed, type Phrase, player, t } from '../../engine/text.ts';
import type { SeatRecord, Table } from '../table.ts';

/** What the table itself tells its channel. */
export const announcements = {
  fault: (reference: string) =>
    t`I hit a fault (${reference}), so this table is paused. The host can try ${command('game undo')} and ${command('game resume')}, or ${command('game end')} it.`,
  cannotPost: (remedy: string) =>
    `I cannot post at your table. ${remedy} Nothing is lost: what I could not post follows when I can.`,
  closedDms: (name: Phrase) =>
    t`${name}, your DMs are closed to me. No matter: “My seat” below, or ${command('game me')}, shows your secrets to you alone.`,
};

/** "Anna, Boris and 2 understudies (automatic players): Magpie and Lantern". */
export function company(table: Table): Phrase {
  const namesOf = (occupancy: SeatRecord['occupancy']) => table.seatsWith(occupancy).map(({ seat }) => player(seat));
  const [people, understudies] = [namesOf('person'), namesOf('understudy')];
  if (understudies.length === 0) return listed(people);
  const troupe = count(understudies.length, 'understudy (an automatic player)', 'understudies (automatic players)');
  return t`${listed([...people, troupe])}: ${listed(understudies)}`;
}

/** The subject of a sentence that seats someone. */
export const newcomer = ({ seat, occupancy }: SeatRecord): Phrase =>
  occupancy === 'understudy' ? t`${player(seat)}, an understudy,` : player(seat);
