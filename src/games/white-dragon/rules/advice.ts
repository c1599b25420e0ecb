import type { SeatId } from '../../../engine/index.ts';
import type { Contest, Effect, Poll, Proposal, Scene, SecretId, Track, Village } from '../state.ts';
import { othersThan, poolAt, SIZES, seatsIn, villagerAt } from '../state.ts';
import { plainPlay, sideToPlay } from './contest.ts';
import { DEFENCES, isBarred, isSpendingTime, NOTCHES } from './love.ts';
import { escapesOf, gainByConfessing, outlookFor, threatTo } from './outlook.ts';
import { consequencesOfInforming, INFORMER_GAIN, isOfficeOpen } from './reports.ts';
import { scenesOf } from './scenes.ts';
import { askable, knows, ownerOf, reportable, secretId, secretsLeft, sizeOf, tellable, wouldPay } from './secrets.ts';
import { waysOut } from './settling.ts';
import {
  deciderOf,
  doomBroughtBy,
  doomOf,
  dreamingOf,
  endangered,
  exposedTo,
  fullTracks,
  pursuer,
  shifted,
  withShifts,
} from './tracks.ts';

// A sensible move for someone who does not know the game. It is shown to all, so it rests on what is public.

/** What Love can buy that keeps a danger off. */
export type Purchase = (typeof DEFENCES)[Track] | 'humility' | 'soil';

export interface Sale {
  readonly move: 'tell';
  /** A danger that its Love would keep off, a report that would be rash, or a match that would be lost. */
  readonly reason: Track | 'rash' | 'outmatched';
  readonly to: SeatId;
  readonly secret: SecretId;
}

export type Advice =
  | { readonly move: 'invite'; readonly guest: SeatId }
  | { readonly move: 'inform' | 'confess'; readonly secret: SecretId }
  | { readonly move: 'ask'; readonly of: SeatId; readonly secret: SecretId }
  | Sale
  | { readonly move: 'spend'; readonly on: Purchase }
  | { readonly move: 'power'; readonly against: Track; readonly effect: Effect }
  | { readonly move: 'pass' };

const PASS: Advice = { move: 'pass' };

/** From here, informing only brings a villager nearer to the dragon. */
const RIGHTEOUS_ENOUGH = 5;

/** A guest who is further behind than this tends to run out of dice while still too sober to talk. */
const BEST_LEAD = 2;

/** The others: those who are free first, then those with most left to spill, any who cannot out-argue this seat, then the best to drink with. */
export function guestsFor(village: Village, seat: SeatId): SeatId[] {
  const left = (guest: SeatId): number => secretsLeft(village, seat, guest);
  const pool = (guest: SeatId): number => poolAt(village, guest);
  const gapFromBest = (guest: SeatId): number => Math.abs(pool(seat) - BEST_LEAD - pool(guest));
  const isMet = (guest: SeatId): number => Number(scenesOf(village, guest).length > 0);
  const isStubborn = (guest: SeatId): number =>
    Number(villagerAt(village, guest).humility > villagerAt(village, seat).nobility);
  return othersThan(village, seat).sort(
    (a, b) =>
      isMet(a) - isMet(b) ||
      left(b) - left(a) ||
      isStubborn(a) - isStubborn(b) ||
      gapFromBest(a) - gapFromBest(b) ||
      pool(a) - pool(b),
  );
}

/** The neighbours' secrets that this seat could take to the Chairman now. */
export const reportsFor = (village: Village, seat: SeatId): SecretId[] =>
  isOfficeOpen(village) ? reportable(village, seat).filter((secret) => ownerOf(secret) !== seat) : [];

/** A neighbour's secret if it will sell, and one's own big secret last, to whoever can least resist hearing it. */
function saleFor(village: Village, seat: SeatId, reason: Sale['reason']): Sale | undefined {
  const risk = (secret: SecretId): number => (ownerOf(secret) === seat ? 1 + SIZES.indexOf(sizeOf(secret)) : 0);
  const humility = (listener: SeatId): number => villagerAt(village, listener).humility;
  // A power that gains Dreaming is the one that a listener is glad to break the scene off with.
  const ways = (listener: SeatId): number => escapesOf(village, listener, 'dragon').length;
  return seatsIn(village)
    .flatMap((to) => tellable(village, seat, to).map((secret) => ({ move: 'tell' as const, reason, to, secret })))
    .filter(({ to, secret }) => wouldPay(village, to, secret))
    .sort((a, b) => risk(a.secret) - risk(b.secret) || ways(a.to) - ways(b.to) || humility(a.to) - humility(b.to))[0];
}

function safeReport(village: Village, seat: SeatId): Advice | undefined {
  const secret = reportsFor(village, seat).find((id) => !doomBroughtBy(village, consequencesOfInforming(seat, id)));
  return secret && { move: 'inform', secret };
}

/** Unlike a sale it cannot be resisted, but it is safe only once the NKVD is out of the running. */
function confession(village: Village, seat: SeatId): Advice | undefined {
  const secret = [secretId(seat, 'big'), secretId(seat, 'little')].find((id) => gainByConfessing(village, id) > 0);
  return pursuer(village) === 'dragon' && secret ? { move: 'confess', secret } : undefined;
}

/** Whether this seat's Facade could lean any further from a danger. */
export function canGetAway(village: Village, seat: SeatId, track: Track): boolean {
  const { righteous } = villagerAt(village, seat);
  return shifted(righteous, NOTCHES[DEFENCES[track]] ?? 0) !== righteous;
}

/** The Facade while it can move, and after that whatever helps this seat in a tie. */
export function purchaseFor(village: Village, seat: SeatId, track: Track): Purchase | undefined {
  if (canGetAway(village, seat, track)) return DEFENCES[track];
  if (track === 'nkvd') return exposedTo(village, track).includes(seat) ? 'humility' : undefined;
  if (!endangered(village, track).includes(seat)) return undefined;
  // The dragon prefers the most dice, which Love cannot lessen, and only then the least Soil.
  return ['soil', 'lots'].includes(deciderOf(village, track)) ? 'soil' : undefined;
}

/** Each purchase that would help any of these seats, and whom it would help. */
export function purchasesFor(village: Village, seats: readonly SeatId[], track: Track) {
  return ([DEFENCES[track], 'humility', 'soil'] as const)
    .map((on) => ({ on, buyers: seats.filter((seat) => purchaseFor(village, seat, track) === on) }))
    .filter(({ buyers }) => buyers.length > 0);
}

/** Love will buy as much in the last scenes, when it is known which way to lean. From then on, it need not wait. */
export function purchaseNow(village: Village, seat: SeatId): Purchase | undefined {
  const track = pursuer(village);
  const on = track && villagerAt(village, seat).love.received > 0 ? purchaseFor(village, seat, track) : undefined;
  return on && isSpendingTime(village) && !isBarred(village, seat, on) ? on : undefined;
}

function getaway(village: Village, seat: SeatId, against: Track): Advice | undefined {
  const on = purchaseNow(village, seat);
  if (on) return { move: 'spend', on };
  if (!canGetAway(village, seat, against)) return undefined;
  // Until a track is full, a power would only bring the dragon nearer.
  const [effect] = village.doom ? escapesOf(village, seat, against) : [];
  if (effect) return { move: 'power', against, effect };
  return (
    (against === 'nkvd' ? safeReport(village, seat) : confession(village, seat)) ?? saleFor(village, seat, against)
  );
}

const isMatchFor = (village: Village, seat: SeatId, rival: SeatId): boolean =>
  poolAt(village, seat) >= poolAt(village, rival);

function invitation(village: Village, seat: SeatId): Advice | undefined {
  const guest = guestsFor(village, seat).find(
    (each) => secretsLeft(village, seat, each) > 0 && isMatchFor(village, seat, each),
  );
  return guest && { move: 'invite', guest };
}

/** Best of all, a secret that the Chairman has yet to hear. */
function enquiry(village: Village, seat: SeatId): Advice | undefined {
  const isStale = (secret: SecretId): number => Number(knows(village, 'chairman', secret));
  return seatsIn(village)
    .flatMap((of) => askable(village, seat, of).map((secret) => ({ move: 'ask' as const, of, secret })))
    .sort((a, b) => isStale(a.secret) - isStale(b.secret))[0];
}

/** What to do with a neighbour's secret. */
function profit(village: Village, seat: SeatId): Advice | undefined {
  if (reportsFor(village, seat).length === 0) return undefined;
  const after = withShifts(village, { [seat]: INFORMER_GAIN });
  const isDragonAhead = village.tracks.dragon > village.tracks.nkvd;
  const isRash = threatTo(after, seat) || (isDragonAhead && exposedTo(after, 'dragon').includes(seat));
  const isSafe = villagerAt(village, seat).righteous < RIGHTEOUS_ENOUGH && !isRash;
  return isSafe ? safeReport(village, seat) : saleFor(village, seat, 'rash');
}

/** Any but one's own big secret, which is for emergencies. */
function idleSale(village: Village, seat: SeatId): Advice | undefined {
  const sale = saleFor(village, seat, 'outmatched');
  return sale?.secret === secretId(seat, 'big') ? undefined : sale;
}

export function adviceFor(village: Village, seat: SeatId): Advice {
  // In the last scenes everyone tries to get away, as whoever is last may yet catch up.
  const threat = village.doom ? pursuer(village) : threatTo(village, seat);
  const way = threat ? getaway(village, seat, threat) : undefined;
  if (way || village.doom) return way ?? PASS;
  const gain = threat ? undefined : profit(village, seat);
  return gain ?? invitation(village, seat) ?? enquiry(village, seat) ?? idleSale(village, seat) ?? PASS;
}

/**
 * A match is worth drinking with as many dice as the host. Gossip and deals do no harm, until the last scenes, when
 * the Love paid for a secret helps its teller to get away, and neither of the two is safe.
 */
export function isWorthAccepting(village: Village, { proposer, other, stakes }: Proposal): boolean {
  if (stakes.kind === 'summons') return pursuer(village) === 'dragon';
  if (stakes.kind === 'invitation') return isMatchFor(village, other, proposer);
  const track = pursuer(village);
  if (stakes.kind !== 'tell' || !track || !wouldPay(village, other, stakes.secret)) return true;
  return [proposer, other].some((seat) => outlookFor(village, seat, track) === 'safe');
}

/** Yes is the kind answer. At a fire, it goes by which danger is the nearer. */
export function isWorthSaying(village: Village, { effect }: Poll, seat: SeatId): boolean {
  const coming = village.doom ?? doomOf(fullTracks(village));
  const villager = villagerAt(village, seat);
  return effect !== 'burn' || (coming ? coming !== 'dragon' : villager.righteous < dreamingOf(villager));
}

/** Once the dragon is coming, a lost summons only gives the accused Dreaming, so neither side wants to win it. */
export const isWorthLosing = (village: Village, { stakes }: Scene): boolean =>
  stakes.kind === 'summons' && pursuer(village) === 'dragon';

/** Whether an answer would take the last dice, and leave nothing that could win the argument. */
export function isHopeless(village: Village, contest: Contest): boolean {
  if (contest.kind === 'match' || contest.led === null || plainPlay(contest).lead !== undefined) return false;
  if (sideToPlay(contest) === 'other' && contest.hands.proposer.length === 0) return false;
  return waysOut(village, contest).length === 0;
}
