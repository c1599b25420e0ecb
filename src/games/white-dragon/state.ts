import { atSeat, type Name, need, type SeatId, seatsOf, type UserText, without } from '../../engine/index.ts';

export const SEATS = { min: 3, best: 4, max: 8 };
export const TRACK_LENGTHS = { min: 3, max: 30 };

export const SIZES = ['little', 'big'] as const;
export const TIERS = ['lesser', 'greater'] as const;
export const TRACKS = ['nkvd', 'dragon'] as const;
export const SIDES = ['proposer', 'other'] as const;
export const STAGES = ['sober', 'tipsy', 'sloppy', 'drunk', 'out'] as const;
/** Who plays a villager's dice: the player, or the bot until the villager is losing, is spilling, or is done. */
export const ORDERS = ['hand', 'losing', 'spilling', 'never'] as const;
export const LEVERS = ['bribe', 'blackmail'] as const;
export const EFFECTS = {
  lesser: ['snow', 'fingers', 'potato', 'grandpa', 'tongue'],
  greater: ['shiny', 'burn', 'feeling', 'swiftly', 'forget'],
} as const;

export type Size = (typeof SIZES)[number];
export type Tier = (typeof TIERS)[number];
export type Track = (typeof TRACKS)[number];
export type Side = (typeof SIDES)[number];
export type Stage = (typeof STAGES)[number];
export type Orders = (typeof ORDERS)[number];
export type Lever = (typeof LEVERS)[number];
export type Effect = (typeof EFFECTS)[Tier][number];
export type SecretId = `${SeatId}-${Size}`;
export type Character = SeatId | 'chairman';
export type Answer = 'resist' | 'giveIn';
export type Doom = Track | 'both';

/** What may be known of a secret without knowing it. */
export interface Secret {
  knownBy: Character[];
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

/** Someone who knows a secret of the caster's, and which one. */
export type Memory = `${SeatId}:${Size}`;

export interface Casting {
  readonly effect: Effect;
  readonly scapegoat?: SeatId;
  readonly memory?: Memory;
  readonly words?: UserText;
  /** Its words were posted when it was pledged. */
  readonly written?: boolean;
}

/** An onlooker's help, for when a villager runs short of dice. Without a `power`, it is a Love die. */
export interface Pledge {
  by: SeatId;
  to: SeatId;
  power?: Casting;
  /** Its giver was warned that it would fill a track. */
  mayFill: boolean;
}

/** Enough to name a scene, even once it is over. */
export interface Heading {
  id: string;
  about: Stakes['kind'] | 'power' | 'feud';
  proposer: SeatId;
  other: SeatId;
}

/** In a summons, `proposer` is whoever speaks for the Chairman. */
export interface Meeting extends Record<Side, SeatId> {
  id: string;
  /** The day on which it was proposed. */
  day: number;
  /** The key of its prompt. */
  question: string;
  stakes: Stakes;
  /** The proposer has set it in their own words. */
  written: boolean;
  /** The onlookers who have volunteered Love. */
  givers: SeatId[];
  pledges: Pledge[];
  /** What the accused may still try on the Chairman. */
  levers: Lever[];
}

export interface Proposal extends Meeting {
  kind: 'proposal';
  /** Dice that the other has earned before the roll. */
  bonus: number;
  /** It is acted on once neither villager is in another contest. */
  answer: Answer | null;
}

export interface Gift {
  from: SeatId;
  to: SeatId;
}

interface Dicing extends Meeting {
  hands: Record<Side, number[]>;
  leader: Side;
  /** The die that waits for an answer. */
  led: number | null;
  /** A Love die that has yet to be rolled or kept. */
  gift: Gift | null;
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
  | { kind: 'day' }
  /** `unasked` hold Love that can do them no good, unless another's purchase changes that. */
  | { kind: 'reckoning'; waiting: SeatId[]; unasked?: SeatId[] }
  | { kind: 'epilogue'; waiting: SeatId[] }
  | { kind: 'ended'; doom: Doom; victims: SeatId[] };

/** A question of yes or no. It holds up its scene, if that is still open. */
export interface Poll {
  kind: 'poll';
  scene: Heading;
  question: string;
  effect: 'grandpa' | 'feeling' | 'burn' | 'blackmail' | 'feud';
  caster: SeatId;
  words?: UserText;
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
  | 'blackmail'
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
  /** The id of the scene that filled a track. Only that scene can still mark the other. */
  filledIn: string | null;
  /** Set once a full track has been acted on. */
  doom: Doom | null;
  /** `queue` is those yet to propose today: in that order, unless scenes run side by side. */
  round: { number: number; queue: SeatId[]; marked: boolean; sideBySide: boolean };
  deals: { proposer: SeatId; other: SeatId; terms: UserText }[];
  step: Step;
  /** The key of the step's prompt. */
  question: string;
  /** Those that are open, oldest first. */
  scenes: Scene[];
  polls: Poll[];
  /** Counts the questions put to the table. */
  beat: number;
  scenesProposed: number;
  /** Counts speeches from a random start, so that stock lines come round as late as they can. */
  speeches: { start: number } & Partial<Record<Occasion, number>>;
}

export type Texts = Partial<Record<SecretId, Name>>;

/** A player's side of a scene, which they have yet to write. */
export interface Part {
  scene: Heading;
  as: Character;
}

/** What is a player's own, and does not pass with the seat. */
export interface Notes {
  orders?: Orders;
  unwritten?: Part[];
}

export interface Evening extends Village {
  texts: Texts;
  notes: Partial<Record<SeatId, Notes>>;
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

export const isContest = (scene: Scene): scene is Contest => scene.kind !== 'proposal';

export const opposite = (side: Side): Side => (side === 'proposer' ? 'other' : 'proposer');

export const sideOf = (scene: Meeting, seat: SeatId): Side | undefined => SIDES.find((side) => scene[side] === seat);

export const characterOn = (scene: Meeting, side: Side): Character =>
  side === 'proposer' && scene.stakes.kind === 'summons' ? 'chairman' : scene[side];

export const tierOf = (effect: Effect): Tier => (EFFECTS.lesser.some((each) => each === effect) ? 'lesser' : 'greater');
