import { type Refusal, type SeatId, sum } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { hasSpareDie, isStuck } from '../rules/contest.ts';
import { awaitedAt, proposers } from '../rules/questions.ts';
import { pollIn } from '../rules/scenes.ts';
import { type Contest, isContest, type Scene } from '../state.ts';
import { refusal } from '../text/refusals.ts';
import { type InScene, scenesNamed } from './builders.ts';
import type { ActionKey } from './keys.ts';

export const notNow = (seen: PlayerView, me: SeatId, attempt: ActionKey, { scene }: InScene = {}): Refusal =>
  seen.step.kind === 'making' ? refusal('still-making') : refusal('not-now', seen, me, attempt, scene);

export const unlessMyTurn = (seen: PlayerView, me: SeatId, attempt: ActionKey) =>
  proposers(seen).includes(me) ? undefined : notNow(seen, me, attempt);

/** A move is allowed if any of the places that it could be meant for allows it. */
export const unlessAny = <Place>(
  places: readonly Place[],
  refuse: (place: Place) => Refusal | undefined,
  ifNone: () => Refusal,
): Refusal | undefined => {
  const refusals = places.map(refuse);
  return refusals.includes(undefined) ? undefined : (refusals[0] ?? ifNone());
};

/** The scenes that a move could be meant for, less any that a gift or a vote holds up. */
export const liveScenes = (seen: PlayerView, args: InScene): Scene[] =>
  scenesNamed(seen, args).filter((scene) => !pollIn(seen, scene.id) && !(isContest(scene) && scene.gift));

export const askedIn = (seen: PlayerView, me: SeatId, args: InScene): Scene[] =>
  liveScenes(seen, args).filter((scene) => awaitedAt(seen, scene).includes(me));

export const unlessAsked = (
  seen: PlayerView,
  me: SeatId,
  attempt: ActionKey,
  args: InScene,
  ...kinds: Scene['kind'][]
) => (askedIn(seen, me, args).some(({ kind }) => kinds.includes(kind)) ? undefined : notNow(seen, me, attempt, args));

const PLAYS = {
  lead: { kind: 'conversation', answering: false },
  answer: { kind: 'conversation', answering: true },
  pour: { kind: 'match', answering: false },
  toast: { kind: 'match', answering: true },
} as const;

export function unlessPlayable(
  seen: PlayerView,
  me: SeatId,
  play: keyof typeof PLAYS,
  args: InScene & { dice?: number[] },
) {
  const { kind, answering } = PLAYS[play];
  const { dice } = args;
  const refuse = (contest: Contest): Refusal | undefined => {
    const { led } = contest;
    if (isStuck(contest)) return refusal('short-of-dice');
    if ((led !== null) !== answering) return notNow(seen, me, play, args);
    if (!dice || led === null) return undefined;
    if (sum(dice) < led) return refusal('too-low', sum(dice), led);
    return kind === 'match' && hasSpareDie(dice, led) ? refusal('spare-die', led) : undefined;
  };
  const contests = askedIn(seen, me, args).filter((scene): scene is Contest => scene.kind === kind);
  return unlessAny(contests, refuse, () => notNow(seen, me, play, args));
}
