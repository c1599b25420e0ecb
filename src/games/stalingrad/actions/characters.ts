import { need, only, quietly, replyTo, withoutSeat } from '../../../engine/index.ts';
import { speak, who } from '../events.ts';
import { castReadyMade, type Disclosure, finishCasting, introduceCharacter } from '../rules/characters.ts';
import { LONGEST } from '../rules/sheet.ts';
import { characterOf, type Draft, draftOf, findCharacter } from '../state.ts';
import { ASK, CONSCRIPTION_WARNING, type Question, TEXT } from '../text/actions.ts';
import { EXEMPTION_LABELS } from '../text/phrases.ts';
import { refusal } from '../text/refusals.ts';
import { action, byPlace, flag, list, namesTaken, oneOf, optional, text, when, words } from './builders.ts';
import { unlessDrafted, unlessLiving, unlessUncast } from './guards.ts';

const drafted = (field: keyof typeof LONGEST & keyof Draft, question: Question) =>
  text({ ...question, max: LONGEST[field], prefill: (seen, me) => draftOf(seen, me)?.[field] });

export const write = action({
  command: 'charmed character write',
  ...TEXT.write,
  reply: 'private',
  anytime: true,
  survivesUndo: true,
  oneForm: true,
  args: {
    exemption: oneOf(ASK.writeExemption, EXEMPTION_LABELS),
    name: { ...drafted('name', ASK.writeName), taken: namesTaken },
    personality: drafted('personality', ASK.writePersonality),
    background: drafted('background', ASK.writeBackground),
    goal: drafted('goal', ASK.writeGoal),
  },
  refuse: unlessUncast,
  warn: (_seen, _me, { exemption }) => (exemption === 'other' ? CONSCRIPTION_WARNING : undefined),
  apply(campaign, me, identity, ctx) {
    const { strengths = [], fears = [] } = draftOf(campaign, me) ?? {};
    campaign.drafts = [...withoutSeat(campaign.drafts, me), { ...identity, seat: me, strengths, fears }];
    ctx.emit({ type: 'drafted', complete: fears.length > 0 }, replyTo(me, 'never'));
  },
});

const trait = (kind: 'strengths' | 'fears', place: number, question: Question) =>
  text({ ...question, max: LONGEST.trait, prefill: (seen, me) => draftOf(seen, me)?.[kind][place] });

export const traits = action({
  command: 'charmed character traits',
  ...TEXT.traits,
  reply: 'private',
  anytime: true,
  survivesUndo: true,
  weight: 3,
  args: {
    strength1: trait('strengths', 0, ASK.strength1),
    strength2: trait('strengths', 1, ASK.strength2),
    strength3: trait('strengths', 2, ASK.strength3),
    fear1: trait('fears', 0, ASK.fear1),
    fear2: trait('fears', 1, ASK.fear2),
  },
  refuse: unlessDrafted,
  apply(campaign, me, { strength1, strength2, strength3, fear1, fear2 }, ctx) {
    const draft = need(draftOf(campaign, me), 'a draft');
    draft.strengths = [strength1, strength2, strength3];
    draft.fears = [fear1, fear2];
    ctx.emit({ type: 'drafted', complete: true }, replyTo(me, 'never'));
  },
});

const disclosure = (kind: keyof Disclosure, question: Question) =>
  list({ ...question, options: (seen, me) => byPlace(draftOf(seen, me)?.[kind] ?? []) });

export const introduce = action({
  command: 'charmed character introduce',
  ...TEXT.introduce,
  reply: 'public',
  anytime: true,
  oneForm: true,
  weight: 3,
  args: {
    strengths: disclosure('strengths', ASK.introduceStrengths),
    fears: disclosure('fears', ASK.introduceFears),
    words: words(ASK.introduceWords),
  },
  refuse: (seen, me) => unlessDrafted(seen, me) ?? (draftOf(seen, me)?.fears.length ? undefined : refusal('no-traits')),
  apply(campaign, me, { words, ...disclosed }, ctx) {
    const draft = need(draftOf(campaign, me), 'a draft');
    speak(ctx, words, who(draft));
    introduceCharacter(campaign, draft, disclosed, ctx);
    finishCasting(campaign, ctx);
  },
});

export const ready = action({
  command: 'charmed character ready-made',
  ...TEXT.ready,
  reply: 'public',
  anytime: true,
  refuse: unlessUncast,
  apply(campaign, me, _args, ctx) {
    castReadyMade(campaign, me, ctx);
    finishCasting(campaign, ctx);
  },
});

export const notes = action({
  command: 'charmed character notes',
  ...TEXT.notes,
  reply: 'private',
  anytime: true,
  survivesUndo: true,
  oneForm: true,
  weight: 0.1,
  args: {
    clear: when((seen, me) => Boolean(findCharacter(seen, me)?.notes), optional(flag(ASK.notesClear))),
    notes: when(
      (_seen, _me, { clear }) => !clear,
      text({ ...ASK.notes, max: LONGEST.notes, prefill: (seen, me) => findCharacter(seen, me)?.notes ?? undefined }),
    ),
  },
  refuse: unlessLiving,
  staysPrivate: () => true,
  apply(campaign, me, { notes = null }, ctx) {
    const character = characterOf(campaign, me);
    character.notes = notes;
    ctx.emit({ type: 'noted', who: who(character), notes }, quietly(only([me, campaign.referee], 'end')));
  },
});
