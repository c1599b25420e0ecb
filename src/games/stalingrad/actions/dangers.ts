import { everyone, labelled, type SeatId } from '../../../engine/index.ts';
import { type Ctx, whoAt } from '../events.ts';
import { DIFFICULTIES, ROUTINE } from '../rules/difficulty.ts';
import { announceRuling, type FearId, fearsTouched, rulingsFor } from '../rules/fears.ts';
import { nextInLine, type Situation, situationById, unplayed } from '../rules/situations.ts';
import { during } from '../rules/step.ts';
import { type Campaign, type Challenge, present, type Terms } from '../state.ts';
import { ASK, PENALTY_OPTIONS, partyOption, TEXT } from '../text/actions.ts';
import { difficultyName, LETHAL_LABELS } from '../text/phrases.ts';
import { refereeAdvice } from '../text/prompter.ts';
import { action, choice, list, oneOf, optional, text, when } from './builders.ts';
import { unlessFreeToPose } from './guards.ts';
import { fearOptions } from './rulings.ts';

const party = list({ ...ASK.party, options: (seen) => present(seen).map(partyOption) });

const fears = optional(list({ ...ASK.fears, options: fearOptions }));

const penalty = optional(choice({ ...ASK.penalty, options: () => PENALTY_OPTIONS }));

interface Targets {
  readonly who: readonly SeatId[];
  readonly fears: readonly FearId[] | undefined;
  readonly penalty?: number;
}

function poseDanger(campaign: Campaign, terms: Terms, targets: Targets, ctx: Ctx): void {
  const story = during(campaign, 'story');
  story.posed++;
  ctx.emit({ type: 'posed', party: targets.who.map((seat) => whoAt(campaign, seat)), ...terms }, everyone);
  if (terms.difficulty === ROUTINE) return;

  const challenges = targets.who.map(
    (seat): Challenge => ({ seat, helps: [], vetoed: [], result: null, margin: null, strong: false, peril: null }),
  );
  const dreads = rulingsFor(targets.fears, targets.penalty);
  story.danger = { ...terms, challenges, dreads };
  for (const ruling of dreads) announceRuling(campaign, story.danger, ruling, ctx);
}

export const challenge = action({
  command: 'charmed referee challenge',
  ...TEXT.challenge,
  reply: 'private',
  oneForm: true,
  args: {
    who: party,
    difficulty: choice({ ...ASK.challengeDifficulty, options: () => labelled(DIFFICULTIES, difficultyName) }),
    lethal: optional(oneOf(ASK.challengeLethal, LETHAL_LABELS)),
    fears,
    penalty: when((_seen, _me, earlier: { fears?: FearId[] }) => earlier.fears !== undefined, penalty),
    task: text({ ...ASK.challengeTask, max: 800 }),
    stakes: text({ ...ASK.challengeStakes, max: 200 }),
  },
  refuse: unlessFreeToPose,
  preview: refereeAdvice,
  apply(campaign, _me, { task, stakes, difficulty, lethal = null, ...targets }, ctx) {
    poseDanger(campaign, { task, stakes, difficulty, lethal, situation: null }, targets, ctx);
  },
});

const situation = choice({
  ...ASK.situation,
  options: (seen) =>
    unplayed(seen).map(({ id, title, difficulty }) => ({ value: id, label: title, hint: difficultyName(difficulty) })),
});

function poseSituation(campaign: Campaign, situation: Situation, targets: Targets, ctx: Ctx): void {
  const { id, task, stakes, difficulty, lethal = null } = situation;
  during(campaign, 'story').played.push(id);
  poseDanger(campaign, { task, stakes, difficulty, lethal, situation: id }, targets, ctx);
}

export const pose = action({
  command: 'charmed referee suggestion',
  ...TEXT.pose,
  reply: 'private',
  oneForm: true,
  args: { situation, who: party, fears, penalty },
  refuse: unlessFreeToPose,
  apply: (campaign, _me, { situation, ...targets }, ctx) =>
    poseSituation(campaign, situationById(situation), targets, ctx),
});

export const poseNext = action({
  command: 'charmed referee ready-made',
  ...TEXT.poseNext,
  reply: 'private',
  args: { situation },
  refuse: unlessFreeToPose,
  apply(campaign, _me, { situation: id }, ctx) {
    const chosen = situationById(id);
    poseSituation(campaign, chosen, { who: nextInLine(campaign, chosen), fears: fearsTouched(campaign, chosen) }, ctx);
  },
});
