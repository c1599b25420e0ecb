import { natureOf } from './rules/terms.ts';
import { type Court, isInPlay, type Room, subjects } from './state.ts';

/** Format 1 lacks the fields that are filled in here, and keeps mercy out of the ledger. */
export function upgrade(stored: unknown): Court {
  const court = stored as Court;
  const { mercy, ...old } = court.room as Room & { mercy: boolean };
  const room: Room = {
    ...old,
    subjects: old.subjects.map((subject) => ({ ...subject, earlier: [] })),
    dead: [],
    steppedOut: [],
    isByPost: false,
    staged: old.played.at(-1)?.card ?? null,
    interlude: null,
    nextCast: [],
    shown: [],
    ledger: old.ledger.map((entry) => {
      if (!natureOf(entry).order) return entry;
      if (entry.targets.length > 0) return { ...entry, bound: [...entry.targets] };
      return { ...entry, groups: ['everyone'], bound: subjects(old) };
    }),
    sentences: old.sentences.map((each) => ({
      ...each,
      status: isInPlay(old, each.seat) ? 'standing' : 'carried-out',
    })),
    overrides: [],
  };
  if (mercy)
    room.ledger.push({ id: ++room.entries, term: 'mercy', by: room.stalin, targets: [], bound: [], freed: [] });
  if (old.step.kind === 'scene') room.step = { ...old.step, heard: [], mayClose: true };
  if (old.step.kind === 'over')
    room.step = {
      ...old.step,
      verdict: { ...old.step.verdict, condemned: structuredClone(room.sentences), titles: [] },
    };
  return { ...court, room, aims: {}, lastPleas: {}, preference: null };
}
