import { atSeat, type Name, need, type SeatId, seatsOf, type UserText, without } from '../../engine/index.ts';

export const SEATS = { min: 3, best: 4, max: 8 };

export const SIZES = ['little', 'big'] as const;
export const TIERS = ['lesser', 'greater'] as const;
export const TRACKS = ['nkvd', 'dragon'] as const;
export const SIDES = ['proposer', 'other'] as const;
export const STAGES = ['sober', 'tipsy', 'sloppy', 'drunk', 'out'] as const;
export const EFFECTS = {
  lesser: ['snow', 'fingers', 'potato', 'grandpa', 'tongue'],
  greater: ['shiny', 'burn', 'feeling', 'swiftly', 'forget'],
} as const;

export type Size = (typeof SIZES)[number];
export type Tier = (typeof TIERS)[number];
export type Track = (typeof TRACKS)[number];
export type Side = (typeof SIDES)[number];
export type Stage = (typeof STAGES)[number];
export type Effect = (typeof EFFECTS)[Tier][number];
export type SecretId = `${SeatId}-${Size}`;
export type Character = SeatId | 'chairman';
export type Doom = Track | 'both';

/** What may be known of a secret without knowing it. */
export interface Secret {
  knownBy: Character[];
  /** Everyone who has ever been told it. Nobody pays for it twice. */
  heardBy: Character[];
  /** Its text has been printed in the channel, on this evening or an earlier one. */
  out: boolean;
}

export interface Power {
  effect: Effect;
  invented: UserText | null;
  spent: boolean;
}

export interface Villager {
  seat: SeatId;
  name: { first: Name; patronymic: Name; family: Name };
  past: { born: 'before' | 'after'; namedFor: Name; meaning: Name; culprit: Name };
  /** Whose relative `past.culprit` is, while that villager is still here. */
  feud: SeatId | null;
  secrets: Record<Size, Secret>;
  love: { toGive: number; received: number };
  /** Righteous Demeanour. Dragon Dreaming is the rest of the Facade. */
  righteous: number;
  nobility: number;
  humility: number;
  soil: number;
  powers: Record<Tier, Power>;
  slang: Record<Exclude<Stage, 'sober' | 'out'>, Name>;
}

export type Stakes =
  | { kind: 'tell' | 'ask'; secret: SecretId }
  | { kind: 'deal'; terms: UserText }
  | { kind: 'invitation' }
  | { kind: 'summons'; secret: SecretId; informer: SeatId };

/** In a summons, `proposer` is whoever speaks for the Chairman. */
export interface Meeting extends Record<Side, SeatId> {
  stakes: Stakes;
  /** The onlookers who have volunteered Love. */
  givers: SeatId[];
}

export interface Proposal extends Meeting {
  kind: 'proposal';
  /** Dice that the other has earned in advance, with a Silvery tongue that failed to slip an invitation. */
  bonus: number;
}

interface Dicing extends Meeting {
  hands: Record<Side, number[]>;
  leader: Side;
  /** The die that waits for an answer. */
  led: number | null;
}

export interface Conversation extends Dicing {
  kind: 'conversation';
  hinted: SecretId[];
}

export interface Match extends Dicing {
  kind: 'match';
  boxes: Record<Side, number>;
  glasses: number;
  /** Those who play plainly, unasked, until they reach their next stage. */
  drinkingOn: Side[];
  /** Those of them who do not stop there. */
  toTheEnd?: Side[];
}

export type Contest = Conversation | Match;
export type Scene = Proposal | Contest;

export type Step =
  | { kind: 'making'; waiting: SeatId[]; newcomers: SeatId[]; bereaved: SeatId[] }
  | { kind: 'turn' }
  | Scene
  /** The turn is used up, and the next begins once any interlude is over. */
  | { kind: 'aftermath' }
  | { kind: 'reckoning' | 'epilogue'; waiting: SeatId[] }
  | { kind: 'ended'; doom: Doom; victims: SeatId[] };

export interface Gift {
  kind: 'gift';
  from: SeatId;
  to: SeatId;
}

/** Who laughs at great-grandpa, admires a bad feeling, or helps with a fire. */
export interface Poll {
  kind: 'poll';
  effect: 'grandpa' | 'feeling' | 'burn';
  caster: SeatId;
  waiting: SeatId[];
  ayes: SeatId[];
}

export type Occasion =
  | 'opening'
  | 'urging'
  | 'refusing'
  | 'accusing'
  | 'pleading'
  | 'toast'
  | 'praise'
  | 'informing'
  | 'confessing'
  | Effect
  | 'epilogue';

/** All that lies open on the table. */
export interface Village {
  rules: { sealed: boolean; quick: boolean; trackLength: number };
  villagers: Villager[];
  departed: { seat: SeatId; first: Name }[];
  chairman: { love: number; lastVoice: SeatId | null };
  tracks: Record<Track, number>;
  /** Set once a full track has been acted on. */
  doom: Doom | null;
  /** `queue` starts with whoever's turn it is. */
  round: { number: number; queue: SeatId[]; marked: boolean };
  deals: { proposer: SeatId; other: SeatId; terms: UserText }[];
  step: Step;
  /** A question that holds up the step. */
  interlude: Gift | Poll | null;
  /** Counts the questions put to the table. */
  beat: number;
  /** Counts speeches from a random start, so that stock lines come round as late as they can. */
  speeches: { start: number } & Partial<Record<Occasion, number>>;
}

export type Texts = Partial<Record<SecretId, Name>>;

export interface Evening extends Village {
  texts: Texts;
}

export const villagerAt = ({ villagers }: Village, seat: SeatId): Villager =>
  need(atSeat(villagers, seat), `a villager at ${seat}`);

/** The dice that a villager brings to a drinking match. */
export const poolOf = ({ nobility, humility }: Villager): number => nobility + humility;

export const poolAt = (village: Village, seat: SeatId): number => poolOf(villagerAt(village, seat));

export const seatsIn = ({ villagers }: Village): SeatId[] => seatsOf(villagers);

export const othersThan = (village: Village, ...seats: SeatId[]): SeatId[] => without(seatsIn(village), ...seats);

/** Goes up by one with each turn, so that wordings used once a turn do not repeat. */
export const turnCount = ({ round, villagers, speeches }: Village): number =>
  speeches.start + round.number * villagers.length - round.queue.length;

export const isBeingMade = ({ step }: Village, seat: SeatId): boolean =>
  step.kind === 'making' && step.waiting.includes(seat);

export const isContest = (step: Step): step is Contest => step.kind === 'conversation' || step.kind === 'match';

export const isScene = (step: Step): step is Scene => step.kind === 'proposal' || isContest(step);

export const contestOf = ({ step }: Village): Contest => need(isContest(step) ? step : null, 'dice on the table');

export const opposite = (side: Side): Side => (side === 'proposer' ? 'other' : 'proposer');

export const sideOf = (scene: Meeting, seat: SeatId): Side | undefined => SIDES.find((side) => scene[side] === seat);

export const characterOn = (scene: Meeting, side: Side): Character =>
  side === 'proposer' && scene.stakes.kind === 'summons' ? 'chairman' : scene[side];

export const tierOf = (effect: Effect): Tier => (EFFECTS.lesser.some((each) => each === effect) ? 'lesser' : 'greater');
