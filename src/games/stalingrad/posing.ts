import { everyone, labelled, need, type Refusal, type SeatId } from '../../engine/index.ts';
import type { Campaign, Challenge, Lethal, Table, Terms } from './campaign.ts';
import { COMPLICATION, CRAZY, DANGEROUS, DIFFICULT, HARDEST, ROUTINE } from './campaign.ts';
import { returnHelp } from './danger.ts';
import { who } from './events.ts';
import { announceDread, dreadsOf, type FearId, fears, fearsTouched, penalty } from './fears.ts';
import { action, byName, type Ctx, choice, list, optional, text, unlessReferee, unlessRuling, when } from './kit.ts';
import { characterOf, present } from './party.ts';
import { findUnplayed, type Situation, unplayed } from './situations.ts';
import { at, during } from './step.ts';
import { nextInLine } from './turns.ts';
import { deskAdvice } from './wording/desk.ts';
import { difficultyName, LETHAL_LABELS } from './wording/phrases.ts';
import { notNow, refusal } from './wording/refusals.ts';

const DIFFICULTIES = [
  ROUTINE,
  COMPLICATION,
  DIFFICULT,
  DANGEROUS,
  ...Array.from({ length: HARDEST - CRAZY + 1 }, (_, step) => CRAZY + step),
];
const LETHALS: readonly Lethal[] = ['failing', 'declining', 'both'];
const party = list({
  label: 'Who must face it?',
  describe: 'Several characters face it one after another.',
  options: (seen) =>
    byName(present(seen)).map((option) =>
      characterOf(seen, option.value).challenged ? option : { ...option, hint: 'Has had no challenge yet' },
    ),
});

function unlessFreeToPose(table: Table, me: SeatId): Refusal | undefined {
  const nobody = present(table).length === 0 ? refusal('nobody-present') : undefined;
  return unlessReferee(table, me) ?? (at(table, 'story') ? nobody : notNow(table));
}

interface Cast {
  readonly who: readonly SeatId[];
  readonly fears: readonly FearId[] | undefined;
  readonly penalty?: number;
}

function poseDanger(campaign: Campaign, terms: Terms, cast: Cast, ctx: Ctx): void {
  const story = during(campaign, 'story');
  story.posed++;
  ctx.emit({ type: 'posed', party: cast.who.map((seat) => who(characterOf(campaign, seat))), ...terms }, everyone);
  if (terms.difficulty === ROUTINE) return;

  const challenges = cast.who.map(
    (seat): Challenge => ({ seat, helps: [], vetoed: [], result: null, margin: null, strong: false, peril: null }),
  );
  const dreads = dreadsOf(cast.fears, cast.penalty);
  story.danger = { ...terms, challenges, dreads };
  for (const dread of dreads) announceDread(campaign, story.danger, dread, ctx);
}

export const challenge = action({
  command: 'charmed referee challenge',
  label: 'Write a danger',
  describe: 'Name who acts, the difficulty and the stakes',
  reply: 'private',
  oneForm: true,
  args: {
    who: party,
    difficulty: choice({
      label: 'How hard is it?',
      options: () => labelled(DIFFICULTIES, difficultyName),
    }),
    lethal: optional(
      choice({
        label: 'Can it kill?',
        options: () => labelled(LETHALS, (value) => LETHAL_LABELS[value]),
      }),
    ),
    fears,
    penalty: when((_seen, _me, earlier: { fears?: FearId[] }) => earlier.fears !== undefined, penalty),
    task: text({ label: 'What is happening, and what must be done?', max: 800 }),
    stakes: text({ label: 'What does failing or declining cost?', max: 200 }),
  },
  refuse: unlessFreeToPose,
  preview: deskAdvice,
  apply(campaign, _me, { task, stakes, difficulty, lethal = null, ...cast }, ctx) {
    poseDanger(campaign, { task, stakes, difficulty, lethal, situation: null }, cast, ctx);
  },
});

const situation = choice({
  label: 'Which situation?',
  options: (seen) =>
    unplayed(seen).map(({ id, title, difficulty }) => ({ value: id, label: title, hint: difficultyName(difficulty) })),
});

const situationAt = (table: Table, id: string): Situation => need(findUnplayed(table, id), 'a situation');

function poseSituation(campaign: Campaign, situation: Situation, cast: Cast, ctx: Ctx): void {
  const { id, task, stakes, difficulty, lethal = null } = situation;
  during(campaign, 'story').played.push(id);
  poseDanger(campaign, { task, stakes, difficulty, lethal, situation: id }, cast, ctx);
}

export const pose = action({
  command: 'charmed referee suggestion',
  label: 'Pose a ready-made danger, your way',
  describe: 'Pose one of the prompter’s situations, and say who faces it and whose fear it touches',
  reply: 'private',
  oneForm: true,
  args: { situation, who: party, fears, penalty },
  refuse: unlessFreeToPose,
  apply: (campaign, _me, { situation, ...cast }, ctx) =>
    poseSituation(campaign, situationAt(campaign, situation), cast, ctx),
});

export const poseNext = action({
  command: 'charmed referee ready-made',
  label: 'Pose a ready-made danger',
  describe: 'Pose one of the prompter’s situations to whoever has had least to do, with the fear that it names',
  reply: 'private',
  args: { situation },
  refuse: unlessFreeToPose,
  apply(campaign, _me, { situation: id }, ctx) {
    const chosen = situationAt(campaign, id);
    poseSituation(campaign, chosen, { who: nextInLine(campaign, chosen), fears: fearsTouched(campaign, chosen) }, ctx);
  },
});

export const withdraw = action({
  command: 'charmed referee withdraw',
  label: 'Withdraw the challenge',
  describe: 'Call off the open challenge, and any that wait behind it',
  reply: 'public',
  weight: 0.1,
  args: {},
  refuse: unlessRuling,
  apply(campaign, _me, _args, ctx) {
    const { danger, challenge } = during(campaign, 'challenge');
    for (const help of challenge.helps) returnHelp(campaign, challenge, help);
    danger.challenges = danger.challenges.filter(({ result }) => result);
    ctx.emit({ type: 'withdrawn' }, everyone);
  },
});
