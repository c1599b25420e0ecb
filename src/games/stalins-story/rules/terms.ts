import { type Duration, type GameTime, MINUTE, type SeatId, type UserText } from '../../../engine/index.ts';
import type { CardNumber } from './cards.ts';

/** The rules of offering that Stalin can waive by name. */
export const RULES = [
  'succession',
  'follows',
  'blocked-by',
  'twice-running',
  'courtier-after-courtier',
  'five-higher',
] as const;

export type Rule = (typeof RULES)[number];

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
}

const NATURES = {
  dismissal: { kind: 'power' },
  absence: { kind: 'obligation', lasts: 5 * MINUTE, outlives: true },
  ban: { kind: 'obligation', outlives: true, bindsActors: true },
  advocate: { kind: 'power' },
  defence: { kind: 'obligation', deed: true },
  theft: { kind: 'power' },
  arrest: { kind: 'fact' },
  illness: { kind: 'fact' },
  petition: { kind: 'obligation', deed: true },
  suspension: { kind: 'obligation', lasts: 10 * MINUTE, deed: true },
  accusation: { kind: 'power', lasts: 10 * MINUTE },
  admission: { kind: 'obligation' },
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
  order: { kind: 'obligation', deed: true },
  praise: { kind: 'obligation', deed: true },
  guilt: { kind: 'fact' },
  kneeling: { kind: 'obligation', deed: true },
  love: { kind: 'fact' },
  'second-aim': { kind: 'power' },
  decree: { kind: 'decree' },
  silence: { kind: 'decree' },
  banishment: { kind: 'decree' },
  waiver: { kind: 'decree' },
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
  /** Whom an obligation still binds, and whom it no longer does. */
  bound: SeatId[];
  freed: SeatId[];
  readonly words?: UserText;
  readonly waives?: { readonly rule: Rule; readonly forOneCard: boolean };
  clock?: { readonly began: GameTime; readonly ends: GameTime };
}
