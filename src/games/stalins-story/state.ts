import { atSeat, type Duration, need, type SeatId, seatsOf, type UserText } from '../../engine/index.ts';
import { type CardNumber, type Part, WEDDING } from './rules/cards.ts';
import type { Entry, Office, Role, UsualFate } from './rules/terms.ts';

export type Fate = UsualFate | UserText;

/** Anyone in play but Stalin. */
export interface Subject {
  readonly seat: SeatId;
  role: Role;
  /** How many cards they hold. */
  cards: number;
  /** Who a courtier is at court. */
  post: UserText | null;
  part: Part | null;
  /** The parts that they had before, latest first. */
  earlier: Part[];
  /** While an appointment for a time stands in the ledger: the role that they had, and the leader whom they replaced. */
  before?: { readonly role: Role; readonly leader: SeatId | null };
}

/** Someone whose sentence was carried out. They keep their seat, since Stalin may want them back. */
interface Dead extends Subject {
  hasLastWords: boolean;
}

export interface Casting {
  readonly seat: SeatId;
  readonly part: Part;
}

/** What is played on the stage: a card of the deck, or one that Stalin made up. */
export type Staged = CardNumber | { readonly title: UserText };

export interface Offer {
  readonly seat: SeatId;
  readonly card: CardNumber;
  readonly plea?: UserText;
}

interface Play {
  readonly card: CardNumber;
  /** Whom the turn limits attach to, in the role that they then held. Nobody, for a demanded card. */
  readonly by: { readonly seat: SeatId; readonly role: Role } | null;
}

/** The latest card, for as long as Stalin can still strike it. */
interface Current {
  readonly card: CardNumber;
  readonly holder: SeatId | null;
  /** Whose Special it is. Nobody's, once that has lapsed or been vetoed. */
  owner: SeatId | null;
  /** The offers that it beat, until its scene closes. */
  rivals: Offer[];
  /** What playing it used up: a theft of its Special, and waivers for one card. */
  readonly spent: readonly Entry[];
  readonly jumped: readonly CardNumber[];
}

/** A choice that a Special is waiting for: its aim, the courtier's ban of card 2, or the card to keep of card 5. */
export type Choosing =
  | { readonly stage: 'aim' | 'ban'; readonly chooser: SeatId }
  | { readonly stage: 'take'; readonly chooser: SeatId; readonly from: SeatId };

export interface Sentence {
  readonly seat: SeatId;
  readonly fate: Fate;
  status: 'standing' | 'carried-out' | 'brought-back';
}

export interface Verdict {
  readonly enjoyed: boolean;
  readonly condemned: readonly Sentence[];
  readonly raised: readonly SeatId[];
  readonly titles: readonly { readonly seat: SeatId; readonly title: UserText }[];
}

export interface SceneStep {
  readonly kind: 'scene';
  /** Who has had a say in it. */
  readonly heard: SeatId[];
  /** An actor has spoken or a minute has passed, so others than Stalin may close it. */
  mayClose: boolean;
  readonly bowed?: true;
}

export type Step =
  | { readonly kind: 'preparations' | 'offers' | 'stalled' | 'casting' | 'verdict' }
  | SceneStep
  | { readonly kind: 'pick'; offers: Offer[] }
  | ({ readonly kind: 'special' } & Choosing)
  | { readonly kind: 'pleas'; readonly heard: SeatId[] }
  | { readonly kind: 'over'; readonly verdict: Verdict };

/** An override that leaves nothing standing, as it is announced and as the ledger records it. */
export type Override =
  | { type: 'moved-on'; from: Question }
  | { type: 'asked-again' }
  | { type: 'refused'; cards: CardNumber[] }
  | { type: 'vetoed'; card: Staged; what: 'card' | 'special' }
  | { type: 'taken-back'; card: CardNumber }
  | { type: 'preferred'; card: CardNumber }
  | { type: 'demanded'; card: CardNumber; holder: SeatId | null; player: SeatId | null }
  | { type: 'replayed' | 'invented'; card: Staged }
  | { type: 'inspected'; seats: SeatId[]; aloud: boolean }
  | { type: 'confiscated'; seats: SeatId[]; to: SeatId | null; cards: number }
  | { type: 'dealt'; seats: SeatId[]; what: 'undealt' | 'afresh' | 'passed-on' | 'named'; cards: number }
  | { type: 'appointed'; seats: SeatId[]; as: Office }
  | { type: 'deposed'; seat: SeatId | null }
  | { type: 'rewound'; card: CardNumber }
  | { type: 'retimed'; entry: Entry; longer: boolean; left: Duration }
  | { type: 'released'; entry: Entry; seats?: SeatId[] }
  | { type: 'sentenced'; seats: SeatId[]; fate: Fate; atOnce: boolean }
  | { type: 'pardoned'; seats: SeatId[] };

/** All that everyone in Stalin's sitting room knows. */
export interface Room {
  readonly stalin: SeatId;
  subjects: Subject[];
  dead: Dead[];
  /** No order may name them. */
  steppedOut: SeatId[];
  /** As of the last move. Players then look in about once a day. */
  isByPost: boolean;
  leader: SeatId | null;
  /** Leads while the leader is out of the room. */
  standIn: SeatId | null;
  votes: Partial<Record<SeatId, SeatId>>;
  step: Step;
  /** Counts the steps taken, so that no two are mistaken for each other. */
  steps: number;
  played: Play[];
  current: Current | null;
  /** What is on the stage, or last was. */
  staged: Staged | null;
  /** Stalin has put on a scene out of turn. The step that it interrupted is taken up afterwards. */
  interlude: { resume: Step | null } | null;
  /** The leader's parts for the next scene. */
  nextCast: Casting[];
  /** The offers that have been made in the open window. */
  shown: Offer[];
  /** The cards that Stalin has sent back this round. */
  refused: CardNumber[];
  /** This round has stalled once, and goes on without the turn limits. */
  reopened: boolean;
  ledger: Entry[];
  /** Counts the entries ever made, to number the next. */
  entries: number;
  sentences: Sentence[];
  overrides: Override[];
}

/** Something that the current Special did, which a veto must put back. */
export type Trace =
  | { readonly did: 'move'; readonly card: CardNumber; readonly from: SeatId; readonly to: SeatId }
  | { readonly did: 'recast'; readonly seat: SeatId; readonly was: Role }
  | { readonly did: 'free'; readonly seat: SeatId; readonly entry: Entry };

export type Answer = Offer | 'pass';

/** The choices for a card's Special, made before the card is played. */
export interface Aim {
  readonly card: CardNumber;
  readonly targets: readonly SeatId[];
  /** What the Special asks to have written. */
  readonly words?: UserText;
  /** What its owner says with it. */
  readonly said?: UserText;
  /** An obligation's id, or the card to keep. */
  readonly picked?: number;
}

export const PREFERENCES = ['lowest', 'highest', 'actors', 'courtiers', 'lots'] as const;

/** Stalin's standing order for picking. A seat is his favourite. */
export type Preference = (typeof PREFERENCES)[number] | SeatId;

export interface Court {
  readonly room: Room;
  hands: Partial<Record<SeatId, CardNumber[]>>;
  undealt: CardNumber[];
  /** A pass is never shown, and an offer only once the window is open. */
  answers: Partial<Record<SeatId, Answer>>;
  aims: Partial<Record<SeatId, Aim>>;
  /** Written before they are called for. */
  lastPleas: Partial<Record<SeatId, { readonly words?: UserText }>>;
  preference: Preference | null;
  traces: Trace[];
  /** Who asked for a Special to be aimed elsewhere. Only its owner is told. */
  spared: { readonly card: CardNumber; readonly owner: SeatId; readonly seat: SeatId }[];
}

/** What the table is being asked. Having no actor or no leader interrupts the step. */
export type Question = Step['kind'] | 'draft' | 'election';

export function questionOf(room: Room): Question {
  const { kind } = room.step;
  if (kind === 'pleas' || kind === 'verdict' || kind === 'over') return kind;
  if (actors(room).length === 0)
    return room.ledger.some(({ term, bound }) => term === 'casting' && bound.length > 0) ? kind : 'draft';
  return room.leader ? kind : 'election';
}

/** The leader has left the scene open for Stalin to react to. */
export const hasBowed = ({ step }: Room): boolean => step.kind === 'scene' && step.bowed === true;

export function stepTo(room: Room, step: Step): void {
  room.step = step;
  room.steps++;
}

export const findSubject = (room: Room, seat: SeatId): Subject | undefined => atSeat(room.subjects, seat);

export const subjectAt = (room: Room, seat: SeatId): Subject => need(findSubject(room, seat), `${seat} in play`);

export const isInPlay = (room: Room, seat: SeatId): boolean => findSubject(room, seat) !== undefined;

export const isPresent = (room: Room, seat: SeatId): boolean => seat === room.stalin || isInPlay(room, seat);

export const isDead = (room: Room, seat: SeatId): boolean => atSeat(room.dead, seat) !== undefined;

const seatsWhere = (room: Room, test: (subject: Subject) => boolean): SeatId[] => seatsOf(room.subjects.filter(test));

export const subjects = (room: Room): SeatId[] => seatsWhere(room, () => true);

export const others = (room: Room, me: SeatId): SeatId[] => seatsWhere(room, ({ seat }) => seat !== me);

export const actors = (room: Room): SeatId[] => seatsWhere(room, ({ role }) => role === 'actor');

export const courtiers = (room: Room): SeatId[] => seatsWhere(room, ({ role }) => role === 'courtier');

export const holders = (room: Room): SeatId[] => seatsWhere(room, ({ cards }) => cards > 0);

export const playedCards = (room: Room): CardNumber[] => room.played.map(({ card }) => card);

export const isPlayed = (room: Room, card: CardNumber): boolean => playedCards(room).includes(card);

/** Whether the tale has reached its Wedding. */
export const isTold = (room: Room): boolean => isPlayed(room, WEDDING);

export const fateOf = (room: Room, seat: SeatId): Fate | undefined =>
  room.sentences.findLast((sentence) => sentence.seat === seat && sentence.status !== 'brought-back')?.fate;

export const hasShownMercy = (room: Room): boolean => room.ledger.some(({ term }) => term === 'mercy');

/** The rule of death. */
export const mayGiveVerdict = (room: Room): boolean => hasShownMercy(room) || room.sentences.length > 0;

export const scenesPlayed = ({ played, overrides }: Room): number =>
  played.length + overrides.filter(({ type }) => ['replayed', 'rewound', 'invented'].includes(type)).length;

export const currentOf = (room: Room): Current => need(room.current, 'a current card');
