import { atSeat, need, type SeatId, type UserText } from '../../engine/index.ts';
import { type Character, type CharacterId, isAlive, isPrisoner, type Refuge } from './rules/character.ts';
import type { Episode } from './rules/episode.ts';
import { DEFAULT_SHEET } from './text/default-sheet.ts';

export type Fate = 'lives' | 'gulag' | 'dies';

/** A fate roll of the present round. */
export interface Roll {
  readonly who: CharacterId;
  dice: number[];
  /** The requisition's d6. */
  readonly levy?: number;
  /** The total that a re-roll replaced. */
  first?: number;
  /** A re-roll has been used or declined. */
  stands?: true;
  /** Made, or re-rolled, by the teacher. */
  absent?: true;
  /** The character as they rolled, if their class or status has been corrected since. */
  rolledAs?: Character;
  /** Pips that a correction has given since, for the next fate roll. */
  nextPips?: number;
}

/** A roll between events: to flee abroad, to break out of the gulag, or the D20. */
export interface Gamble {
  readonly kind: 'flight' | 'breakout' | 'fortune';
  readonly who: CharacterId;
  readonly dice: number[];
}

export interface Student {
  readonly seat: SeatId;
  characters: CharacterId[];
  rerolls: number;
  rolls: Roll[];
  /** Who has tried to flee or break out since the last event, or may not. */
  tried: CharacterId[];
  owesFortune?: true;
  /** The characters whom they have written about in this event. */
  written?: CharacterId[];
  /** A bad result that waits on the offer of a re-roll. */
  gamble?: Gamble;
}

export type Power = 'pips' | 'switch' | 'denounce' | 'rerolls' | 'execute' | 'imprison' | 'overthrow';
export type PowersMode = 'on' | 'approval' | 'off';

/** A power that has been declared. */
export interface Plot {
  readonly power: Power;
  readonly by: CharacterId;
  readonly target: CharacterId;
  approved?: true;
}

export type Side = 'cossacks' | 'soldiers';

export interface Recruit {
  readonly who: CharacterId;
  readonly side: Side;
  readonly volunteers: boolean;
}

export interface Contender {
  readonly who: CharacterId;
  readonly bonus: number;
  dice: number[];
  offered?: true;
  rerolled?: true;
}

/** A roll-off or a battle. The first contender uses the power, or leads the Cossacks. */
export interface Contest {
  readonly over: Power | 'battle';
  readonly contenders: [Contender, Contender];
}

/** What the reckoning waits for the student behind `who` to decide. */
export type Question = { readonly who: CharacterId } & (
  | { readonly kind: 'reroll'; readonly contest: Contest }
  | { readonly kind: 'spoils'; readonly losers: CharacterId[]; readonly winners: CharacterId[] }
  | { readonly kind: 'forfeit'; readonly thief: CharacterId }
  | { readonly kind: 'favour' }
);

/** An attempt to switch fates, which bears on this round's rolls whether it was won or lost. */
interface Switch {
  readonly by: CharacterId;
  readonly target: CharacterId;
  readonly won: boolean;
}

/** A student's line, on its way to the channel. */
export interface Testimony {
  readonly who: CharacterId;
  readonly words: UserText;
}

export const MISFORTUNES = ['gulag', 'demotion', 'lose-pips', 'lose-reroll'] as const;
type Misfortune = (typeof MISFORTUNES)[number];

/** What a D20 came to for the character who took it. */
export type Fortune =
  Misfortune | 'setback' | 'story' | 'gain-pips' | 'gain-reroll' | 'promotion' | 'praise' | 'favour';

/** Something public that befell a character, apart from fate itself. */
export type Deed = { readonly who: CharacterId } & (
  | { readonly type: 'contest'; readonly contest: Contest; readonly won: boolean; readonly tookReroll?: boolean }
  | { readonly type: 'unopposed' }
  | { readonly type: 'routed'; readonly dice?: readonly number[]; readonly fate: Fate }
  | { readonly type: 'spoils'; readonly from: readonly CharacterId[]; readonly to: readonly CharacterId[] }
  | { readonly type: 'forfeit'; readonly of: 'reroll' | 'pips' }
  | { readonly type: 'backstab'; readonly by: CharacterId; readonly sentence: 'execute' | 'imprison' }
  | { readonly type: 'pardon'; readonly from: 'execution' | 'gulag' }
  | ({ readonly type: 'flight'; readonly result: Refuge | 'failed' | 'killed' } & Thrown)
  | ({ readonly type: 'breakout'; readonly result: 'free' | 'failed' | 'caught' } & Thrown)
  | ({ readonly type: 'fortune'; readonly result: Fortune } & Thrown)
  | { readonly type: 'book' }
  | { readonly type: 'recruited' }
);

interface Thrown {
  readonly dice: readonly number[];
  readonly rerolled: boolean;
}

export type Phase = 'enrolment' | 'plotting' | 'reckoning' | 'fate' | 'aftermath' | 'over';

/** What the whole class knows. */
export interface PublicState {
  phase: Phase;
  /** How many events have been read out. */
  round: number;
  powers: PowersMode;
  teachers: SeatId[];
  /** Latecomers, until the teacher lets them in. */
  door: SeatId[];
  characters: Character[];
  switches: Switch[];
  /** What has happened since the channel was last told. */
  news: Deed[];
  /** NKVD officers that the teacher has yet to pick. */
  vacancies: number;
  /** The cards have not gone out, so only the teachers know the classes. */
  undealt?: true;
}

export interface Classroom extends PublicState {
  /** The pace when the teacher last moved on was by the day, so the class must be called to the channel. */
  daily?: boolean;
  /** The teacher's own sheet, if there is one. */
  sheet: Episode[] | null;
  /** An uploaded sheet, until the teacher confirms it. */
  draft: Episode[] | null;
  students: Student[];
  /** Those who left after the cards went out. Their characters still meet their fates, and do nothing else. */
  departed?: Student[];
  plots: Plot[];
  recruits: Recruit[];
  question: Question | null;
  /** Questions asked so far, so that no button answers two. */
  asked: number;
  testimonies: Testimony[];
}

export const sheetOf = (room: Classroom): readonly Episode[] => room.sheet ?? DEFAULT_SHEET;

export const episodeOf = (room: Classroom): Episode => need(sheetOf(room)[room.round - 1], 'an event in play');

export const characterOf = ({ characters }: Pick<PublicState, 'characters'>, id: CharacterId): Character =>
  need(characters[id], `character ${id}`);

export const studentAt = (room: Classroom, seat: SeatId): Student =>
  need(atSeat(room.students, seat), `a student at ${seat}`);

export const everEnrolled = ({ students, departed = [] }: Classroom): Student[] => [...students, ...departed];

/** Nobody, if the student has left. */
export const ownerOf = ({ students }: { readonly students: readonly Student[] }, id: CharacterId) =>
  students.find(({ characters }) => characters.includes(id));

export const hasNkvd = ({ characters }: PublicState): boolean =>
  characters.some((character) => character.class === 'nkvd' && isAlive(character));

export const hasPrisoners = ({ characters }: PublicState): boolean => characters.some(isPrisoner);

export const charactersOf = (board: PublicState, student: Student): Character[] =>
  student.characters.map((id) => characterOf(board, id));

export const rollOf = (student: Student, id: CharacterId): Roll | undefined =>
  student.rolls.find(({ who }) => who === id);

/** The round that a newcomer first rolls in. */
export const comingRound = ({ phase, round }: PublicState): number =>
  phase === 'enrolment' || phase === 'aftermath' ? round + 1 : round;
