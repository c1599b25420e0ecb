import type { Name, SeatId } from '../../engine/index.ts';
import type { Die } from './dice.ts';
import type { Strand, Telling, Theme } from './themes.ts';

export const EXEMPTIONS = ['young', 'old', 'disabled', 'nursing', 'other'] as const;

/** Why the army did not take them. */
export type Exemption = (typeof EXEMPTIONS)[number];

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
  alive: boolean;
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

export const ROUTINE = 0;
export const COMPLICATION = 1;
export const DIFFICULT = 5;
export const DANGEROUS = 8;
export const CRAZY = 11;
export const HARDEST = 30;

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
}

/** The Referee's ruling that a danger touches a fear. It weighs on that character's roll, and bars their help. */
export interface Dread {
  seat: SeatId;
  /** By its place on the sheet. */
  fear: number;
  penalty: number;
}

export interface Terms {
  task: Name;
  stakes: Name;
  difficulty: number;
  lethal: Lethal | null;
  /** The prompter's situation, if it was one. */
  situation: string | null;
}

/** It stays after its last challenge ends, within a Miracle's reach, until the next is posed. */
export interface Danger extends Terms {
  /** In the order that they are faced. */
  challenges: Challenge[];
  dreads: Dread[];
}

export interface Story {
  name: 'story';
  posed: number;
  /** The prompter's situations that have been played. */
  played: string[];
  danger: Danger | null;
  /** A Miracle that reaches further back, and waits for the Referee's consent. */
  plea: { seat: SeatId; how: Name } | null;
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
  bowl: Die[];
  spent: Die[];
}

/** A campaign or a view of one. Whatever can be asked of both takes this. */
export type Table = Campaign<null>;

export type Sheet = Character<null>;

export interface PlayerView extends Table {
  me: SeatId | null;
  /** The names of the characters that others are writing, which are shown nowhere but must not be taken. */
  draftNames: Name[];
}
