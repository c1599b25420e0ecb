import { atSeat, type Name, need, type SeatId, withoutSeat } from '../../engine/index.ts';
import type { Die } from './rules/dice.ts';
import type { Strand, Telling, Theme } from './rules/themes.ts';

export const FEWEST_SEATS = 2;

/** Why the army did not take them. */
export type Exemption = 'young' | 'old' | 'disabled' | 'nursing' | 'other';

/** `Hidden` is `null` in what a viewer is shown, where it stands for anything that they may not know. */
export interface Trait<Hidden = never> {
  words: Name | Hidden;
  /** The whole table knows it. */
  known: boolean;
}

interface Identity {
  seat: SeatId;
  name: Name;
  exemption: Exemption;
  personality: Name;
  background: Name;
}

/** A character whom the others have not met. Its traits are empty until the second form is filled in. */
export interface Draft extends Identity {
  strengths: Name[];
  fears: Name[];
  goal: Name;
}

export interface Character<Hidden = never> extends Identity {
  /** An outcast is out of the story, as the dead are. */
  alive: boolean;
  /** The Scenario in which the others cast them out. */
  outcast?: number;
  strengths: Trait<Hidden>[];
  fears: Trait<Hidden>[];
  /** It becomes known by being reached. */
  goal: Trait<Hidden>;
  notes: Name | null;
  charms: number;
  pool: Die[];
  /** Out of the bowl, in this Scenario. */
  took: Die[];
  challenged: boolean;
  /** Challenges attempted in this Scenario. It is kept for the vote, as `helped` is. */
  faced?: number;
  helped?: number;
}

/** What kills. */
export type Lethal = 'failing' | 'declining' | 'both';

export interface Help {
  seat: SeatId;
  /** Out of the helper's pool until it is rolled or goes back. Without one, the help is +1. */
  die: Die | null;
  /** By its place on the helper's sheet. */
  strength: number | null;
}

export type Result = 'succeeded' | 'failed' | 'declined' | 'miracle';

/** The chance to take dice for. `anyway` takes all that is left, however poor the odds. */
export type Aim = 'even' | 'likely' | 'safe' | 'anyway' | 'decline';

/** How a character will meet their challenge, once it is their turn. */
export interface Order {
  aim: Aim;
  strength: number | null;
  words?: Name;
}

/** Help that is promised for a challenge still to come. */
export interface Pledge {
  seat: SeatId;
  to: SeatId | 'anyone';
  words?: Name;
}

/** One character's part in a danger. */
export interface Challenge {
  seat: SeatId;
  helps: Help[];
  vetoed: SeatId[];
  result: Result | null;
  /** How far the roll passed the difficulty, or fell short of it. */
  margin: number | null;
  /** The character claimed a strength for the roll. */
  strong: boolean;
  /** What stands between the character and death: their chance of a Miracle, then the Referee's word. */
  peril: 'last-chance' | 'verdict' | null;
  order?: Order;
}

/** The Referee's ruling that a danger touches a fear. It weighs on that character's roll, and bars their help. */
export interface FearRuling {
  seat: SeatId;
  /** By its place on the sheet. */
  fear: number;
  penalty: number;
}

export interface Terms {
  task: Name;
  /** None, where the Referee has retold a situation, stakes and all. */
  stakes: Name | null;
  difficulty: number;
  lethal: Lethal | null;
  /** The prompter's situation, if it was one. */
  situation: string | null;
  /** A player has written of it, so the bot adds no words of its own. */
  written?: boolean;
}

/** A danger that is yet to be posed. */
export interface Posing extends Terms {
  who: SeatId[];
  dreads: FearRuling[];
}

/** It stays after its last challenge ends, within a Miracle's reach, until the next is posed. */
export interface Danger extends Terms {
  /** In the order that they are faced. */
  challenges: Challenge[];
  dreads: FearRuling[];
}

export interface Story {
  name: 'story';
  posed: number;
  /** The prompter's situations that have been played. */
  played: string[];
  danger: Danger | null;
  /** A Miracle that reaches further back, and waits for the Referee's consent. */
  plea: { seat: SeatId; how: Name } | null;
  /** The Referee's next danger. Once it is held, only the Referee poses it. */
  waiting?: { posing: Posing; held: boolean };
  pledges?: Pledge[];
  /** Who has called for whom to be cast out. */
  calls?: { seat: SeatId; against: SeatId }[];
}

export interface Vote {
  name: 'vote';
  secret: boolean;
  candidates: SeatId[];
  awaited: SeatId[];
  ballots: { voter: SeatId; choice: SeatId }[];
}

export type Phase =
  | { name: 'casting'; gathered: boolean }
  | { name: 'opening' }
  | Story
  | { name: 'epilogues'; awaited: SeatId[] }
  | { name: 'closing' }
  | Vote
  | { name: 'tie'; candidates: SeatId[] }
  | { name: 'over' };

export interface Campaign<Hidden = never> {
  seats: SeatId[];
  referee: SeatId;
  rotating: boolean;
  secretBallots: boolean;
  scenario: number;
  phase: Phase;
  themesUsed: Theme[];
  telling: (Omit<Telling, 'closing'> & { closing: Strand | Hidden }) | null;
  /** Each seat's latest character, living or dead. */
  characters: Character<Hidden>[];
  drafts: Draft[];
  deaths: number;
  /** How many have been posed in all. */
  dangers?: number;
  /** Given before the vote is called. `secret` is the kind of vote that the voter expected. */
  earlyBallots?: { voter: SeatId; choice: SeatId; secret: boolean }[];
  bowl: Die[];
  spent: Die[];
}

/** A campaign or a view of one. Whatever can be asked of both takes this. */
export type Table = Campaign<null>;

export type Sheet = Character<null>;

interface Party<Member extends Sheet> {
  readonly referee: SeatId;
  readonly characters: readonly Member[];
}

export const findCharacter = <Member extends Sheet>(party: Party<Member>, seat: SeatId | null): Member | undefined =>
  atSeat(party.characters, seat);

export const characterOf = <Member extends Sheet>(party: Party<Member>, seat: SeatId): Member =>
  need(findCharacter(party, seat), `a character for ${seat}`);

export const nameOf = (table: Table, seat: SeatId): Name => characterOf(table, seat).name;

export const living = <Member extends Sheet>(party: Party<Member>): Member[] =>
  party.characters.filter(({ alive }) => alive);

/** A rotating Referee's character is elsewhere. */
export const present = <Member extends Sheet>(party: Party<Member>): Member[] =>
  withoutSeat(living(party), party.referee);

export const playsCharacter = (table: Table, seat: SeatId): boolean => table.rotating || seat !== table.referee;

/** The seats that should have a living character, and have none. */
export const uncast = (table: Table): SeatId[] =>
  table.seats.filter((seat) => playsCharacter(table, seat) && !findCharacter(table, seat)?.alive);

export const draftOf = (table: Table, seat: SeatId | null): Draft | undefined => atSeat(table.drafts, seat);

export const readable = (traits: readonly Trait<null>[] = []): Name[] => traits.flatMap(({ words }) => words ?? []);
