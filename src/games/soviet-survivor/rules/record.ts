import {
  compact,
  type Holder,
  mapInSlices,
  type PastEvent,
  type Phrase,
  type Reader,
  type Remark,
  type SeatId,
  type UserText,
} from '../../../engine/index.ts';
import type { Corrected, Entry, Event, Subject } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { type Deed, type PublicState, rollOf, type Student } from '../state.ts';
import { type Character, type CharacterId, isAlive } from './character.ts';

/** The last round in which a character's student knows what became of them. */
export function latestResult({ phase, round }: PublicState, student: Student, character: Character): number {
  if (!isAlive(character)) return Math.min(character.died ?? round, round);
  return phase === 'aftermath' || phase === 'over' || rollOf(student, character.id) ? round : round - 1;
}

/** Whether a line is about the character, and the event, that were chosen. */
export const isAmong = (chosen: Partial<Subject>, { who, round }: Subject): boolean =>
  who === (chosen.who ?? who) && round === (chosen.round ?? round);

export const isNameable = (board: PublicState, student: Student, character: Character): boolean =>
  isAlive(character) && latestResult(board, student, character) < character.joined;

export interface Written {
  readonly words: UserText;
  readonly shared: boolean;
}

/** What one event was for one character, in one person's hands. */
export interface Row {
  readonly round: number;
  readonly who: CharacterId;
  /** Whose work it is, if the reader may know. */
  readonly student: Holder | undefined;
  entry?: Entry;
  /** The entry came to the reader with their seat: someone else rolled it. */
  inherited?: boolean;
  readonly lines: Written[];
  /** What their student said or rolled in the channel. It has a speaker only if that was someone else. */
  readonly remarks: { readonly text: Phrase; readonly speaker?: Phrase; readonly isRoll: boolean }[];
  readonly deeds: Deed[];
  readonly corrections: Corrected[];
}

/** Every character whose sheet a deed belongs on. */
function partiesTo(deed: Deed): CharacterId[] {
  if (deed.type === 'contest') return deed.contest.contenders.map(({ who }) => who);
  if (deed.type === 'spoils') return [...new Set([deed.who, ...deed.from, ...deed.to])];
  return deed.type === 'backstab' ? [deed.by, deed.who] : [deed.who];
}

/** The seat of each character, as far as the reader knows. The events cover students who have left. */
function seatsIn(events: readonly Event[], { teacher, student }: PlayerView): Map<CharacterId, SeatId> {
  const students = teacher?.students ?? compact([student]);
  return new Map([
    ...events.flatMap((event) =>
      event.type === 'registered' ? event.entries.map(({ who, seat }) => [who, seat] as const) : [],
    ),
    ...students.flatMap(({ seat, characters }) => characters.map((who) => [who, seat] as const)),
  ]);
}

export type History = readonly (PastEvent<Event> | Remark)[];

export const eventsIn = (history: History): Event[] =>
  history.filter((past) => 'event' in past).map(({ event }) => event);

type HolderOf = (seat: SeatId) => Holder;

/** The rows that a reader's events can fill, in order of event. */
export async function rowsOf(reader: Reader<Event>, history: History, seen: PlayerView): Promise<Row[]> {
  const seats = seatsIn(eventsIn(history), seen);
  const rows = new Map<string, Row>();
  const rowOf = (round: number, who: CharacterId, student: Holder | undefined): Row => {
    const key = `${round} ${who} ${student?.id}`;
    const row = rows.get(key) ?? { round, who, student, lines: [], remarks: [], deeds: [], corrections: [] };
    rows.set(key, row);
    return row;
  };
  const playing = (who: CharacterId, holder: HolderOf, seat = seats.get(who)) => seat && holder(seat);

  // A result is entered later than it is rolled, and the seat may have changed hands in between.
  const rollers = new Map<string, Holder>();
  const enterDeeds = (round: number, deeds: readonly Deed[], holder: HolderOf): void => {
    for (const deed of deeds) {
      for (const who of partiesTo(deed))
        rowOf(round, who, rollers.get(`${round} ${who} ${deed.type}`) ?? playing(who, holder)).deeds.push(deed);
    }
  };

  let round = 0;
  const enterRemark = ({ seat, author, speaker, text }: Remark): void => {
    const own = [...seats].flatMap(([who, owner]) => (owner === seat && seen.characters[who]) || []);
    const named = speaker && own.find(({ name }) => reader.plain(name) === reader.plain(speaker));
    const who = (named || own[0])?.id;
    if (who === undefined) return;
    const isOwn = named || (speaker && reader.plain(speaker) === reader.plain(author.name));
    rowOf(Math.max(1, round), who, author).remarks.push({ text, isRoll: !speaker, ...(!isOwn && { speaker }) });
  };

  await mapInSlices(history, (past) => {
    if (!('event' in past)) return enterRemark(past);
    const { event, holder } = past;
    switch (event.type) {
      case 'revealed':
        round = event.round;
        break;
      case 'rolled':
        for (const { who, seat } of event.entries) rollers.set(`${round} ${who} fate`, holder(seat));
        break;
      case 'threw':
        for (const who of event.who) rollers.set(`${round} ${who} ${event.kind}`, holder(event.seat));
        break;
      case 'recorded':
      case 'registered':
        for (const entry of event.entries) {
          const roller = rollers.get(`${event.round} ${entry.who} fate`);
          const row = rowOf(event.round, entry.who, roller ?? holder(entry.seat));
          row.entry = entry;
          row.inherited = event.type === 'recorded' && !entry.absent && !roller;
        }
        break;
      case 'reported':
        enterDeeds(event.round, event.deeds, holder);
        break;
      case 'corrected':
        rowOf(event.round, event.who, playing(event.who, holder)).corrections.push(event);
        break;
      case 'wrote': {
        const { who, seat, words } = event;
        rowOf(event.round, who, playing(who, holder, seat)).lines.push({ words, shared: past.isPublic });
      }
    }
  });
  enterDeeds(seen.round, seen.news, reader.holder);
  return [...rows.values()].sort((a, b) => a.round - b.round);
}
