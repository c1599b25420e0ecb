import type { Context, SeatId, UserText } from '../../engine/index.ts';
import type { CharacterId, Faction, Status } from './rules/character.ts';
import type { Class, Episode } from './rules/episode.ts';
import type { Deed, Fate, Gamble, Plot, PowersMode, Question, Testimony } from './state.ts';

/** Why a declared power came to nothing. */
export type Lapse = 'powerless' | 'switched' | 'out-of-reach' | 'no-reroll';

/** One row of a character's sheet. */
export interface Entry {
  readonly seat: SeatId;
  readonly who: CharacterId;
  readonly class: Class;
  /** The totals that survive. */
  readonly safe: readonly number[];
  readonly dice: readonly number[];
  readonly fate: Fate;
  readonly levy?: number;
  readonly first?: number;
  readonly absent?: true;
  /** A switch of fates overruled the dice. */
  readonly switched?: true;
  readonly released?: true;
  /** A book earned a re-roll. */
  readonly royalties?: true;
  readonly faction?: Faction;
}

export type Correction =
  | { readonly what: 'class'; readonly from: Class; readonly to: Class }
  | { readonly what: 'status'; readonly from: Status; readonly to: Status }
  | { readonly what: 'pips' | 'next-pips' | 'rerolls'; readonly from: number; readonly to: number }
  | { readonly what: 'faction'; readonly from?: Faction; readonly to?: Faction }
  | { readonly what: 'name' };

export interface Corrected {
  readonly type: 'corrected';
  readonly round: number;
  readonly by: SeatId;
  readonly who: CharacterId;
  readonly correction: Correction;
  readonly reason?: UserText;
}

export interface Digest {
  readonly round: number;
  readonly rolled: number;
  readonly died: readonly CharacterId[];
  readonly imprisoned: readonly CharacterId[];
  /** Those of the imprisoned who were inside already. */
  readonly resentenced?: readonly CharacterId[];
  readonly released: readonly CharacterId[];
  readonly factions?: Readonly<Record<Faction, number>>;
}

/** What a line is about. */
export interface Subject {
  readonly who: CharacterId;
  readonly round: number;
}

/** A teacher's words as they move on. They replace the synopsis or the question that was due. */
export interface Teaching {
  readonly by: SeatId;
  readonly words: UserText;
}

export type RollKind = 'fate' | Gamble['kind'];

export type Event =
  | { readonly type: 'opened'; readonly characters: number }
  | { readonly type: 'carded'; readonly who: CharacterId; readonly class: Class; readonly after?: CharacterId }
  | { readonly type: 'named'; readonly who: readonly CharacterId[] }
  | { readonly type: 'revealed' | 'discussed'; readonly round: number }
  /** If `retold`, a teacher's own words have taken the place of its synopsis. */
  | { readonly type: 'briefed'; readonly round: number; readonly episode: Episode; readonly retold?: boolean }
  | ({ readonly type: 'taught' } & Teaching)
  | { readonly type: 'plotted' | 'approved' | 'vetoed'; readonly plot: Plot }
  | { readonly type: 'lapsed'; readonly plot: Plot; readonly why: Lapse }
  | { readonly type: 'enlisted'; readonly who: CharacterId; readonly volunteers: boolean }
  | { readonly type: 'asked'; readonly question: Question }
  | { readonly type: 'sentenced'; readonly who: CharacterId }
  | { readonly type: 'reported'; readonly round: number; readonly deeds: readonly Deed[] }
  | { readonly type: 'rolled'; readonly entries: readonly Entry[] }
  | { readonly type: 'threw'; readonly seat: SeatId; readonly kind: RollKind; readonly who: readonly CharacterId[] }
  | { readonly type: 'covered'; readonly students: number }
  | { readonly type: 'gambled'; readonly gamble: Gamble }
  | { readonly type: 'befell' | 'covered-flight'; readonly deed: Deed }
  | ({ readonly type: 'wrote'; readonly seat?: SeatId; readonly shared: boolean } & Subject & Testimony)
  | ({ readonly type: 'unshared'; readonly seat: SeatId } & Partial<Subject>)
  | ({ readonly type: 'testified' } & Testimony)
  | { readonly type: 'unheard'; readonly lines: number }
  | { readonly type: 'assigned'; readonly who: readonly CharacterId[]; readonly class: Class }
  | { readonly type: 'recorded' | 'registered'; readonly round: number; readonly entries: readonly Entry[] }
  | ({ readonly type: 'closed' } & Digest)
  | ({ readonly type: 'listed' } & Digest)
  | { readonly type: 'bereaved'; readonly who: readonly CharacterId[] }
  | { readonly type: 'knocked' | 'admitted' | 'appointed'; readonly seat: SeatId }
  | Corrected
  | { readonly type: 'ruled'; readonly powers: PowersMode }
  | { readonly type: 'drafted' | 'adopted'; readonly events: number }
  | { readonly type: 'withdrew' | 'answered' | 'calm' | 'unled' | 'discarded' | 'ended' | 'debriefed' };

export type Ctx = Context<Event>;
