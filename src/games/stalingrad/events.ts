import { type Context, everyone, type Name, type SeatId } from '../../engine/index.ts';
import type { Die } from './rules/dice.ts';
import type { Strand, Theme } from './rules/themes.ts';
import { characterOf, type Exemption, type Table, type Terms } from './state.ts';

/** A character as they were named at the time, for a seat may have several in a campaign. */
interface Who {
  readonly seat: SeatId;
  readonly name: Name;
}

export const who = ({ seat, name }: Who): Who => ({ seat, name });

export const whoAt = (table: Table, seat: SeatId): Who => who(characterOf(table, seat));

export interface Modifier {
  readonly source: 'strength' | 'help' | 'fear';
  readonly amount: number;
  /** The helper, where it is not the character's own. */
  readonly helper: Name | null;
  readonly trait: Name | null;
}

/** Where a die can lie. The box is outside the game. */
export type Place = 'bowl' | 'spent' | 'box' | Who;

export type SheetField = 'name' | 'personality' | 'background' | 'goal' | 'notes' | `${'strength' | 'fear'}${number}`;

type CharacterEvent =
  | { type: 'drafted'; complete: boolean }
  | {
      type: 'introduced';
      who: Who;
      exemption: Exemption;
      personality: Name;
      background: Name;
      strengths: Name[];
      fears: Name[];
      /** The die that a newcomer brings to a Scenario under way. */
      brings: Die | null;
    }
  | { type: 'redealt'; who: Who }
  | { type: 'noted'; who: Who; notes: Name | null }
  | { type: 'goal-reached'; who: Who; goal: Name }
  | { type: 'joined'; seat: SeatId }
  | { type: 'departed'; who: Who; dice: Die[] }
  | { type: 'called'; who: Who; against: Who; voices: number; needed: number }
  | { type: 'relented'; who: Who; against: Who }
  | { type: 'cast-out'; who: Who; dice: Die[] }
  | { type: 'die-corrected'; die: Die; from: Place; to: Place }
  | { type: 'charms-corrected'; who: Who; from: number; to: number }
  | { type: 'sheet-corrected'; who: Who; field: SheetField; words: Name | null };

type ScenarioEvent =
  | { type: 'scenario-began'; scenario: number }
  | { type: 'scene-set'; scenario: number }
  | { type: 'referee-seated'; referee: SeatId; elsewhere: Name | null }
  | { type: 'opened'; scenario: number; theme: Theme; strand: Strand; written?: boolean }
  | { type: 'pools-filled'; bowl: Die[] }
  | { type: 'epilogues-called' }
  | { type: 'epilogue-told'; who: Who; words: Name }
  | { type: 'closed'; scenario: number; theme: Theme; strand: Strand; written?: boolean }
  | { type: 'voted'; voter: SeatId; choice: Who }
  | { type: 'balloted' }
  /** Only an open vote has `voters`. */
  | { type: 'vote-called'; theme: Theme }
  | { type: 'counted'; totals: { who: Who; votes: number; voters?: SeatId[] }[] }
  | { type: 'honoured'; who: Who; theme: Theme; charm: boolean; by: 'vote' | 'alone' | 'referee' | 'lots' }
  | { type: 'nobody-honoured' }
  /** By a character, or else by the Referee. */
  | { type: 'spoke'; who: Who | null; words: Name };

type ChallengeEvent =
  | ({ type: 'posed'; party: Who[]; isEveryone?: boolean } & Terms)
  | { type: 'withdrawn' }
  | { type: 'dread-ruled'; who: Who; fear: Name | null; penalty: number; facing: boolean }
  | { type: 'dread-lifted'; who: Who }
  | { type: 'helped'; who: Who; helped: Who; die: Die | null; strong: boolean }
  | { type: 'help-vetoed'; who: Who; die: Die | null }
  | { type: 'strength-refused'; who: Who; fails: boolean }
  | { type: 'declined'; who: Who; silent: boolean }
  | { type: 'took'; who: Who; bowl: Die[]; own: Die[]; pocketed: Die | null }
  | { type: 'emptied' }
  | {
      type: 'rolled';
      who: Who;
      dice: Die[];
      faces: number[];
      modifiers: Modifier[];
      total: number;
      difficulty: number;
      succeeded: boolean;
      /** It made a trait public. */
      reveals: boolean;
      /** It follows the character's own words. */
      written?: boolean;
    }
  | { type: 'came-through'; situation: string }
  | { type: 'refilled'; who: Who; dice: Die[] }
  | { type: 'miracle'; who: Who; how: Name }
  | { type: 'pleaded'; who: Who }
  | { type: 'plea-refused'; who: Who }
  | { type: 'accepted'; who: Who }
  | { type: 'spared'; who: Who; silent: boolean }
  | { type: 'died'; who: Who; scenario: number; charms: number };

/** What a seat can give ahead. */
export type Plan = 'roll' | 'help' | 'vote' | 'danger';

export type Event = CharacterEvent | ScenarioEvent | ChallengeEvent | { type: 'planned' | 'unplanned'; plan: Plan };

export type Ctx = Context<Event>;

/** Words that came with a move: a character's, or with no speaker the Referee's. */
export function speak(ctx: Ctx, words: Name | undefined, speaker: Who | null = null): void {
  if (words) ctx.emit({ type: 'spoke', who: speaker, words }, everyone);
}
