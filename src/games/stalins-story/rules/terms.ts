import { type Duration, type GameTime, MINUTE, type SeatId, type UserText } from '../../../engine/index.ts';
import type { CardNumber, StockPart } from './cards.ts';

/** The rules that Stalin can waive by name. */
export const RULES = [
  'succession',
  'follows',
  'blocked-by',
  'twice-running',
  'courtier-after-courtier',
  'five-higher',
  'specials',
] as const;

export type Rule = (typeof RULES)[number];

/** Whom an order can name at once. It binds whoever belongs to them at the time. */
export const GROUPS = ['everyone', 'actors', 'courtiers'] as const;

export type Group = (typeof GROUPS)[number];

export type Role = 'actor' | 'courtier';

export type Office = Role | 'leader';

export const FATES = ['death', 'gulag'] as const;

export type UsualFate = (typeof FATES)[number];

/** How many scenes must close, or cards be played, before an order ends. */
export interface Countdown {
  readonly unit: 'scene' | 'card';
  left: number;
}

interface Nature {
  readonly kind: 'obligation' | 'fact' | 'power' | 'protection' | 'decree';
  /** As printed on its card. */
  readonly lasts?: Duration;
  /** It is something to do, so its beneficiary can call it done. */
  readonly deed?: true;
  /** It stays in force when its beneficiary has gone. */
  readonly outlives?: true;
  /** It binds whoever is an actor. */
  readonly bindsActors?: true;
  /** Its words are said aloud, as a line of their own. */
  readonly spoken?: true;
  /** It is an order of Stalin's that card 26 lifts. */
  readonly order?: true;
}

const NATURES = {
  dismissal: { kind: 'power' },
  absence: { kind: 'obligation', lasts: 5 * MINUTE, outlives: true },
  ban: { kind: 'obligation', spoken: true, outlives: true, bindsActors: true },
  advocate: { kind: 'power' },
  defence: { kind: 'obligation', deed: true },
  theft: { kind: 'power' },
  arrest: { kind: 'fact' },
  illness: { kind: 'fact' },
  petition: { kind: 'obligation', spoken: true, deed: true },
  suspension: { kind: 'obligation', lasts: 10 * MINUTE, deed: true },
  accusation: { kind: 'power', lasts: 10 * MINUTE },
  admission: { kind: 'obligation', spoken: true },
  immunity: { kind: 'protection', lasts: 10 * MINUTE },
  anarchist: { kind: 'fact' },
  truce: { kind: 'obligation', lasts: 10 * MINUTE },
  provocation: { kind: 'power', lasts: 5 * MINUTE },
  quarrel: { kind: 'obligation', outlives: true },
  banker: { kind: 'fact' },
  argument: { kind: 'obligation', deed: true },
  namesake: { kind: 'obligation', outlives: true, bindsActors: true },
  scapegoat: { kind: 'obligation', deed: true, outlives: true },
  bodyguard: { kind: 'obligation', lasts: 10 * MINUTE },
  agent: { kind: 'fact' },
  denunciation: { kind: 'obligation', deed: true },
  innocence: { kind: 'fact' },
  order: { kind: 'obligation', spoken: true, deed: true },
  praise: { kind: 'obligation', deed: true },
  guilt: { kind: 'fact', spoken: true },
  kneeling: { kind: 'obligation', deed: true },
  love: { kind: 'fact' },
  'second-aim': { kind: 'power' },
  decree: { kind: 'decree', spoken: true, order: true },
  silence: { kind: 'decree', order: true },
  bar: { kind: 'decree', order: true },
  banishment: { kind: 'decree', order: true },
  casting: { kind: 'decree', order: true },
  title: { kind: 'decree' },
  appointment: { kind: 'decree' },
  sentence: { kind: 'decree' },
  waiver: { kind: 'decree' },
  mercy: { kind: 'decree' },
  recall: { kind: 'decree' },
  limit: { kind: 'decree' },
  // Orders that name something which the rules do not know. The table sees to them.
  prohibition: { kind: 'decree', order: true },
  search: { kind: 'decree' },
  confiscation: { kind: 'decree' },
  gift: { kind: 'decree' },
  pardon: { kind: 'decree' },
  'sentence-time': { kind: 'decree' },
  swap: { kind: 'decree' },
  abolition: { kind: 'decree' },
  restoration: { kind: 'decree' },
  timing: { kind: 'decree' },
} satisfies Record<string, Nature>;

/** Each sort of thing that the ledger can hold, in the order of the cards. */
export type Term = keyof typeof NATURES;

export const natureOf = ({ term }: { readonly term: Term }): Nature => NATURES[term];

export interface Entry {
  readonly id: number;
  readonly term: Term;
  /** The card whose Special made it. Stalin's own entries have none. */
  readonly card?: CardNumber;
  /** Its beneficiary, or Stalin. */
  readonly by: SeatId;
  /** Whom it names. */
  readonly targets: readonly SeatId[];
  readonly groups?: readonly Group[];
  /** Whom it names, in words that fit nobody whom the rules know. The table sees to it. */
  readonly whoever?: UserText;
  /** Whom an obligation or an order still binds, and whom it no longer does. */
  bound: SeatId[];
  freed: SeatId[];
  readonly words?: UserText;
  /** As much of its words as is quoted wherever it is mentioned. */
  readonly quote?: UserText;
  /** The card that an order is about, and who gets what it confiscates. */
  readonly about?: CardNumber;
  readonly recipient?: SeatId | UserText;
  readonly office?: Office;
  readonly fate?: UsualFate;
  readonly part?: StockPart | 'extra';
  readonly waives?: { readonly rule: Rule; readonly forOneCard: boolean };
  clock?: { readonly began: GameTime; readonly ends: GameTime };
  readonly countdown?: Countdown;
  /** How long it lasts, in words that no clock can keep. It stands until Stalin lifts it. */
  readonly proviso?: UserText;
}

export const groupsOf = (entry: Entry): readonly Group[] =>
  natureOf(entry).bindsActors ? ['actors'] : (entry.groups ?? []);
