import type { Context, Name, SeatId, UserText } from '../../engine/index.ts';
import type {
  Answer,
  Character,
  Doom,
  Effect,
  Heading,
  Orders,
  Poll,
  SecretId,
  Side,
  Stage,
  Stakes,
  Tier,
  Track,
  Villager,
} from './state.ts';

export type LoveUse = 'nobility' | 'humility' | 'soil' | 'righteous' | 'dreaming' | 'giving';

/** What the host may set. */
export type Score = Exclude<LoveUse, 'dreaming'> | 'love' | 'purse' | Track | Tier;

/** What came of telling a secret. `text` is there when it first comes out in the channel. */
export interface Disclosure {
  secret: SecretId;
  news: boolean;
  paid: boolean;
  text?: Name;
}

/** Its player wrote something with it, so the bot invents nothing. */
interface Written {
  written: boolean;
}

export type Defeat = 'conceded' | 'stuck' | 'stalemate';

/** What singles out a victim. */
export type Decider = 'facade' | 'dice' | 'soil' | 'lots';

/** How far gone one drinker is. */
export interface Glass {
  seat: SeatId;
  boxes: number;
  stage: Stage;
}

export interface Drinker extends Glass {
  roll: number | null;
  /** The boxes that were just filled. */
  drunk: number;
  /** They brought the drinker to this stage. */
  worse: boolean;
}

/** A pour and its match, when neither drinker was asked. */
export interface Trade {
  poured: number;
  matched: number[];
}

export type MakingEvent =
  | { type: 'opened'; sequel: boolean }
  | { type: 'drafted'; dealt: boolean }
  | { type: 'invented'; seat: SeatId; effect: Effect; name: UserText }
  | { type: 'vetoed'; by: SeatId; seat: SeatId; effect: Effect }
  | { type: 'blamed'; seat: SeatId; culprit: SeatId }
  | { type: 'sought-feud'; seat: SeatId; with: SeatId }
  | ({ type: 'introduced'; villager: Villager } & Written)
  | { type: 'redealt'; seat: SeatId }
  | { type: 'feuded'; seats: SeatId[] };

export type SceneEvent =
  | ({ type: 'proposed'; proposer: SeatId; other: SeatId; stakes: Stakes; place?: UserText } & Written)
  | { type: 'queued'; seat: SeatId; answer: Answer }
  | { type: 'gave-in'; seat: SeatId }
  | { type: 'resisted'; parties: Record<Side, Character>; hands: Record<Side, number[]> }
  | { type: 'led'; by: Character; die: number }
  | { type: 'answered'; by: Character; dice: number[]; lead?: number }
  | { type: 'hinted'; seat: SeatId; secret: SecretId; dice: number[] }
  | { type: 'lost'; side: Side; loser: Character; winner: Character; stakes: Stakes['kind']; cause: Defeat }
  | ({ type: 'learned'; teller: SeatId; listener: SeatId } & Disclosure)
  | { type: 'whispered'; secret: SecretId; text: Name }
  | { type: 'lapsed'; teller: SeatId; secret: SecretId }
  | { type: 'agreed'; proposer: SeatId; other: SeatId; terms?: UserText }
  | ({ type: 'informed'; informer: SeatId } & Disclosure & Written)
  | { type: 'bribed' | 'blackmailed'; seat: SeatId }
  | { type: 'ordered'; orders: Orders }
  | { type: 'left-unwritten' }
  | { type: 'summoned'; accused: SeatId; voice: SeatId }
  | { type: 'voided' };

export type DrinkingEvent =
  | { type: 'sat-down' | 'set-out'; parties: Record<Side, SeatId>; hands: Record<Side, number[]> }
  | { type: 'uncorked'; seat: SeatId }
  | { type: 'poured'; seat: SeatId; die: number }
  | { type: 'matched'; seat: SeatId; dice: number[] }
  | { type: 'drank'; glass: number; drinkers: Drinker[]; trade?: Trade }
  | { type: 'drank-on'; first: number; last: number; drinkers: Drinker[] }
  | { type: 'outdrunk'; loser: SeatId; winner: SeatId; stage: Stage; glasses: Glass[] }
  | { type: 'both-out'; seats: SeatId[] }
  | { type: 'soil'; seat: SeatId; by: number; soil: number }
  | { type: 'regained'; seat: SeatId; effects: Effect[] };

export type MagicEvent =
  | { type: 'pledged'; by: SeatId; to: SeatId; help: 'love' | 'power' | 'nothing' }
  | { type: 'loved'; from: SeatId; to: SeatId }
  | { type: 'praised'; from: SeatId; to: SeatId }
  | { type: 'rolled-love'; seat: SeatId; die: number; stat: 'nobility' | 'humility'; value: number }
  | { type: 'kept-love'; seat: SeatId }
  /** `value` is what the score bought comes to or, for either side of the Facade, what Righteous does. */
  | { type: 'spent-love'; seat: SeatId; on: LoveUse; dice: number; value: number }
  | ({ type: 'cast'; seat: SeatId; effect: Effect; invented: UserText | null; scapegoat?: SeatId } & Written)
  | { type: 'dreamt'; seat: SeatId; to: 'slip' | 'forget'; die: number; dreaming: number; success: boolean }
  | { type: 'gained-die'; seat: SeatId; dice: number[] }
  | { type: 'forgot'; seat: SeatId; secret: SecretId }
  | { type: 'broke-off'; what: 'conversation' | 'invitation' | 'summons' | 'match' }
  | { type: 'voted' }
  | { type: 'polled'; effect: Poll['effect']; caster: SeatId; ayes: SeatId[]; carried: boolean };

export type FateEvent =
  | { type: 'dawned'; day: number }
  | ({ type: 'passed'; seat: SeatId } & Written)
  | { type: 'spoke'; by: Character; words: UserText }
  | { type: 'shifted'; seat: SeatId; by: number; righteous: number; cause?: 'disgrace' }
  | { type: 'marked'; track: Track; boxes: number; filled: number; length: number }
  | { type: 'exposed'; seat: SeatId; track: Track }
  | { type: 'idled'; track: Track }
  | { type: 'doomed'; doom: Doom }
  | { type: 'last-scenes'; doom: Doom; order: SeatId[] | null }
  | { type: 'stood'; seat: SeatId }
  | { type: 'closing'; doom: Doom }
  | { type: 'taken'; track: Track; victim: SeatId; by: Decider }
  | { type: 'razed' }
  | { type: 'tallied' }
  | { type: 'corrected'; seat?: SeatId; score: Score; from: number; to: number }
  | { type: 'left'; seat: SeatId };

/** It names its scene where scenes run side by side. */
export type Event = (MakingEvent | SceneEvent | DrinkingEvent | MagicEvent | FateEvent) & { scene?: Heading };

/** `scene` is the id of the scene in which things are happening, if any. */
export type Ctx = Context<Event> & { readonly scene?: string };
