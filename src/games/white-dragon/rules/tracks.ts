import { everyone, highest, type SeatId, seatsOf } from '../../../engine/index.ts';
import type { Ctx, Decider } from '../events.ts';
import { type Doom, poolOf, TRACKS, type Track, type Village, type Villager, villagerAt } from '../state.ts';

export const FACADE = 7;

export const BOXES = {
  passingOut: 1,
  fire: 2,
  report: { little: 1, big: 2 },
  power: { lesser: 1, greater: 3 },
  love: 1,
  idleRound: 1,
} as const;

/** What a move is sure to do to the tracks, and to each villager's Righteous Demeanour. */
export interface Consequences extends Partial<Record<Track, number>> {
  readonly shifts?: Partial<Record<SeatId, number>>;
  /** The id of the open scene that it is made in. */
  readonly scene?: string;
}

export const dreamingOf = ({ righteous }: Pick<Villager, 'righteous'>): number => FACADE - righteous;

export const shifted = (righteous: number, by: number): number => Math.min(FACADE, Math.max(0, righteous + by));

/** The village as it would stand once these seats had gained so much Righteous Demeanour. */
export const withShifts = (village: Village, shifts: Consequences['shifts'] = {}): Village => ({
  ...village,
  villagers: village.villagers.map((villager) => ({
    ...villager,
    righteous: shifted(villager.righteous, shifts[villager.seat] ?? 0),
  })),
});

/** Those whose Facade a move shifts, as they would then stand. */
export const shiftedBy = (village: Village, { shifts = {} }: Consequences): Villager[] =>
  withShifts(village, shifts).villagers.filter(({ seat }) => shifts[seat]);

/** The track that a Facade fills outright, if it has reached 0 on either side. */
export function trackExposedBy(righteous: number): Track | undefined {
  if (righteous === 0) return 'nkvd';
  return righteous === FACADE ? 'dragon' : undefined;
}

const isFull = (village: Village, track: Track): boolean => village.tracks[track] >= village.rules.trackLength;

export const fullTracks = (village: Village): Track[] => TRACKS.filter((track) => isFull(village, track));

export const emptierTrack = ({ tracks }: Village): Track => (tracks.nkvd < tracks.dragon ? 'nkvd' : 'dragon');

export const doomOf = (full: readonly Track[]): Doom | undefined => (full.length > 1 ? 'both' : full[0]);

/** Who is coming, if it is one that a villager can still get away from. */
export const pursuer = ({ doom }: Village): Track | undefined => TRACKS.find((track) => track === doom);

/** A track is full, and the last scenes begin once the open ones have ended. */
export const isClosing = (village: Village): boolean => !village.doom && fullTracks(village).length > 0;

/** Razing needs both tracks to fill in one scene. Otherwise the first to fill decides. */
const areStopped = (village: Village, scene: string | undefined): boolean =>
  village.doom !== null || (isClosing(village) && village.filledIn !== scene);

function setTrack(village: Village, track: Track, boxes: number, ctx: Ctx): void {
  village.tracks[track] = Math.min(village.rules.trackLength, boxes);
  if (isFull(village, track)) village.filledIn = ctx.scene ?? null;
}

export function markTrack(village: Village, track: Track, boxes: number, ctx: Ctx): void {
  if (areStopped(village, ctx.scene) || isFull(village, track)) return;
  const length = village.rules.trackLength;
  setTrack(village, track, village.tracks[track] + boxes, ctx);
  village.round.marked = true;
  ctx.emit({ type: 'marked', track, boxes, filled: village.tracks[track], length }, everyone);
}

/** `by` is the gain in Righteous Demeanour, and so the loss in Dragon Dreaming. */
export function shiftFacade(village: Village, seat: SeatId, by: number, ctx: Ctx, cause?: 'disgrace'): void {
  const villager = villagerAt(village, seat);
  const before = villager.righteous;
  villager.righteous = shifted(before, by);
  if (villager.righteous === before) return;
  ctx.emit({ type: 'shifted', seat, by: villager.righteous - before, righteous: villager.righteous, cause }, everyone);
  checkFacade(village, villager, ctx);
}

/** A Facade with either side at 0 fills a track at once. */
export function checkFacade(village: Village, { seat, righteous }: Villager, ctx: Ctx): void {
  const track = trackExposedBy(righteous);
  if (!track || areStopped(village, ctx.scene) || isFull(village, track)) return;
  setTrack(village, track, village.rules.trackLength, ctx);
  ctx.emit({ type: 'exposed', seat, track }, everyone);
}

/** The tracks as they would stand after a move. */
export function tracksAfter(village: Village, move: Consequences): Record<Track, number> {
  const length = village.rules.trackLength;
  if (areStopped(village, move.scene)) return village.tracks;
  const exposed = shiftedBy(village, move).map(({ righteous }) => trackExposedBy(righteous));
  const after = (track: Track): number =>
    exposed.includes(track) ? length : Math.min(length, village.tracks[track] + (move[track] ?? 0));
  return { nkvd: after('nkvd'), dragon: after('dragon') };
}

/** What would be coming after this move, if the move fills a track. */
export function doomBroughtBy(village: Village, move: Consequences): Doom | undefined {
  const after = tracksAfter(village, move);
  const full = TRACKS.filter((track) => after[track] >= village.rules.trackLength);
  return full.some((track) => !isFull(village, track)) ? doomOf(full) : undefined;
}

type Score = (villager: Villager) => number;

/** What draws each danger to a villager: the Facade first, then each tie-break. */
export const VICTIM_TESTS: Record<Track, readonly [Score, Score, Score]> = {
  dragon: [({ righteous }) => righteous, poolOf, ({ soil }) => -soil],
  nkvd: [({ righteous }) => -righteous, (villager) => -poolOf(villager), ({ soil }) => soil],
};

/** Who would be taken now. More than one would draw lots. */
export const endangered = ({ villagers }: Pick<Village, 'villagers'>, track: Track): SeatId[] =>
  seatsOf(highest(villagers, ...VICTIM_TESTS[track]));

/** Those whose Facade leans furthest towards a danger. Only a tie-break spares any of them. */
export const exposedTo = ({ villagers }: Village, track: Track): SeatId[] =>
  seatsOf(highest(villagers, VICTIM_TESTS[track][0]));

const DECIDERS = ['facade', 'dice', 'soil'] as const;

/** The last test that spared anyone, even if it still leaves several to draw lots. */
export function narrowedBy(village: Village, track: Track): Decider {
  const left = endangered(village, track).length;
  const leaders = (tests: number) => highest(village.villagers, ...VICTIM_TESTS[track].slice(0, tests)).length;
  return DECIDERS.find((_, index) => leaders(index + 1) === left) ?? 'lots';
}

export const deciderOf = (village: Village, track: Track): Decider =>
  endangered(village, track).length > 1 ? 'lots' : narrowedBy(village, track);

export const safestFirst = ({ villagers }: Village, track: Track): SeatId[] =>
  seatsOf(
    villagers.toSorted((a, b) => VICTIM_TESTS[track].map((score) => score(a) - score(b)).find((gap) => gap !== 0) ?? 0),
  );
