import { labelled, type Name, type SeatId } from '../../../engine/index.ts';
import { DIFFICULTIES } from '../rules/difficulty.ts';
import { fearsTouched, rulingsFor } from '../rules/fears.ts';
import { poseOrLineUp, poseWaiting as release } from '../rules/posing.ts';
import { nextInLine, type Situation, situationById, unplayed } from '../rules/situations.ts';
import { during } from '../rules/step.ts';
import { present, type Terms } from '../state.ts';
import { ASK, PENALTY_OPTIONS, partyOption, TEXT } from '../text/actions.ts';
import { difficultyName, LETHAL_LABELS } from '../text/phrases.ts';
import { refereeAdvice, toRetell } from '../text/prompter.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, list, oneOf, optional, prose, text, when, words } from './builders.ts';
import { unlessAt, unlessFreeToPose, unlessReferee } from './guards.ts';
import { fearOptions } from './rulings.ts';

/** A roll that is made while the Referee is writing does not make the form stale. */
const POSING = { reply: 'private', anytime: true, refuse: unlessFreeToPose } as const;

const party = list({ ...ASK.party, options: (seen) => present(seen).map(partyOption) });

const fears = optional(list({ ...ASK.fears, options: fearOptions }));

const penalty = optional(choice({ ...ASK.penalty, options: () => PENALTY_OPTIONS }));

export const challenge = action({
  command: 'charmed referee challenge',
  ...TEXT.challenge,
  ...POSING,
  oneForm: true,
  args: {
    who: party,
    difficulty: choice({ ...ASK.challengeDifficulty, options: () => labelled(DIFFICULTIES, difficultyName) }),
    lethal: optional(oneOf(ASK.challengeLethal, LETHAL_LABELS)),
    fears,
    penalty: when((_seen, _me, earlier: { fears?: unknown }) => earlier.fears !== undefined, penalty),
    task: prose(ASK.challengeTask),
    stakes: text({ ...ASK.challengeStakes, max: 400 }),
  },
  // With the difficulty known and nothing to show, the rest fits one form.
  preview: (seen, _me, { difficulty }) => (difficulty === undefined ? refereeAdvice(seen) : undefined),
  apply(campaign, _me, { lethal = null, fears, penalty, ...terms }, ctx) {
    const dreads = rulingsFor(fears, penalty);
    poseOrLineUp(campaign, { ...terms, lethal, situation: null, written: true, dreads }, ctx);
  },
});

const situation = choice({
  ...ASK.situation,
  options: (seen) =>
    unplayed(seen).map(({ id, title, difficulty }) => ({ value: id, label: title, hint: difficultyName(difficulty) })),
});

const termsOf = ({ id, task, stakes, difficulty, lethal }: Situation, retold?: Name): Terms => ({
  difficulty,
  lethal: lethal ?? null,
  situation: id,
  ...(retold ? { task: retold, stakes: null, written: true } : { task, stakes }),
});

export const pose = action({
  command: 'charmed referee suggestion',
  ...TEXT.pose,
  ...POSING,
  oneForm: true,
  args: {
    situation,
    who: party,
    fears,
    penalty,
    words: {
      ...words(ASK.poseWords),
      prefill: (_seen: unknown, _me: SeatId, { situation: id }: { situation?: string }) =>
        id && toRetell(situationById(id)),
    },
  },
  apply(campaign, _me, { situation, who, fears, penalty, words }, ctx) {
    const dreads = rulingsFor(fears, penalty);
    poseOrLineUp(campaign, { ...termsOf(situationById(situation), words), who, dreads }, ctx);
  },
});

export const poseNext = action({
  command: 'charmed referee ready-made',
  ...TEXT.poseNext,
  ...POSING,
  args: { situation },
  apply(campaign, _me, { situation: id }, ctx) {
    const chosen = situationById(id);
    const dreads = rulingsFor(fearsTouched(campaign, chosen));
    poseOrLineUp(campaign, { ...termsOf(chosen), who: nextInLine(campaign, chosen), dreads }, ctx);
  },
});

export const poseWaiting = action({
  command: 'charmed referee next',
  ...TEXT.poseWaiting,
  reply: 'private',
  refuse: (seen, me) =>
    unlessReferee(seen, me) ?? unlessAt(seen, 'story') ?? (seen.isDangerHeld ? undefined : refusal('none-waiting')),
  apply: (campaign, _me, _args, ctx) => release(campaign, during(campaign, 'story'), ctx),
});
