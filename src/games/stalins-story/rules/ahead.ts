import { atSeat, compact, type SeatId, type UserText } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { type Court, findSubject, isTold, questionOf } from '../state.ts';
import { isRecalled } from './judgement.ts';
import { gagOf } from './ledger.ts';
import { offersMade, ownOffer, takesOffers, turnBar } from './offers.ts';
import { isUnheard } from './scene.ts';
import { hasChoice, isPossible, needsWords, powerOf, powersHeldBy, type Special, specialOf } from './specials.ts';
import type { Entry } from './terms.ts';

// What a player can usefully do before the table asks it of them.

/** The Special of the card that a player has offered, if it leaves them a choice that they can make now. */
export function specialToAim(seen: PlayerView, me: SeatId): Special | undefined {
  const card = ownOffer(seen);
  const special = card ? specialOf(card) : undefined;
  return special && hasChoice(seen, me, special) && !(needsWords(special) && gagOf(seen, me)) ? special : undefined;
}

export const takesPleasAhead = (seen: PlayerView): boolean =>
  isTold(seen) && ['special', 'casting', 'scene'].includes(seen.step.kind);

/** Pleas and aims that wait to be posted. After the verdict, none does. */
export function wordsAhead(court: Court): UserText[] {
  if (court.room.step.kind === 'over') return [];
  return compact([
    ...offersMade(court).map(({ plea }) => plea),
    ...Object.values(court.aims).flatMap((aim) => [aim?.said, aim?.words]),
    ...Object.values(court.lastPleas).map((plea) => plea?.words),
  ]);
}

/** A power that will be lost unless it is used. */
export const expiringPower = (seen: PlayerView, me: SeatId): Entry | undefined =>
  powersHeldBy(seen, me).find((entry) => {
    const power = powerOf(entry);
    return entry.clock && power && isPossible(seen, me, power);
  });

export type Task = 'comeBack' | 'plead' | 'introduce' | 'act' | 'power' | 'offer' | 'aimAhead' | 'pleadAhead';

export function nextTask(seen: PlayerView, me: SeatId): Task | undefined {
  const { own, step } = seen;
  if (!own || step.kind === 'over') return undefined;
  if (isRecalled(seen, me)) return 'comeBack';
  if (atSeat(seen.dead, me)?.hasLastWords) return 'plead';
  const subject = findSubject(seen, me);
  if (!subject) return undefined;
  const maySpeak = !gagOf(seen, me);
  if (maySpeak && subject.role === 'courtier' && !subject.post && seen.played.length === 0) return 'introduce';
  if (questionOf(seen) === 'scene' && isUnheard(seen, me)) return 'act';
  if (maySpeak && expiringPower(seen, me)) return 'power';
  if (takesOffers(seen) && !turnBar(seen, me) && !own.answer) return 'offer';
  if (specialToAim(seen, me) && own.aim?.card !== ownOffer(seen)) return 'aimAhead';
  return maySpeak && takesPleasAhead(seen) && !own.hasLastPlea ? 'pleadAhead' : undefined;
}
