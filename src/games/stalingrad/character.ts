import {
  everyone,
  labelled,
  type Name,
  need,
  only,
  quietly,
  type Refusal,
  replyTo,
  type SeatId,
  withoutSeat,
} from '../../engine/index.ts';
import { type Campaign, type Character, type Draft, EXEMPTIONS, type PlayerView, type Table } from './campaign.ts';
import { PERSONAL_DIE } from './dice.ts';
import { who } from './events.ts';
import {
  action,
  byPlace,
  type Ctx,
  choice,
  flag,
  legible,
  list,
  optional,
  sendSheets,
  speak,
  text,
  unlessLiving,
  when,
} from './kit.ts';
import { characterOf, draftOf, findCharacter, playsCharacter, uncast } from './party.ts';
import { readyMade } from './ready-made.ts';
import { storyOf } from './step.ts';
import { CONSCRIPTION_WARNING, EXEMPTION_LABELS, THE_REFEREE } from './wording/phrases.ts';
import { refusal } from './wording/refusals.ts';

export const LONGEST = { name: 40, trait: 60, goal: 150, personality: 150, background: 300, notes: 400 };

function unlessUncast(table: Table, me: SeatId): Refusal | undefined {
  if (!playsCharacter(table, me)) return refusal('referee-only');
  return findCharacter(table, me)?.alive ? refusal('has-character') : undefined;
}

const unlessDrafted = (table: Table, me: SeatId): Refusal | undefined =>
  unlessUncast(table, me) ?? (draftOf(table, me) ? undefined : refusal('no-draft'));

export const namesTaken = ({ characters, draftNames }: PlayerView): Name[] => [
  THE_REFEREE,
  ...characters.map(({ name }) => name),
  ...draftNames,
];

const drafted = (field: keyof typeof LONGEST & keyof Draft, label: string, describe: string) =>
  text({ label, describe, max: LONGEST[field], prefill: (seen, me) => draftOf(seen, me)?.[field] });

export const write = action({
  command: 'charmed character write',
  label: 'Write a character',
  describe: 'Begin a character of your own: who they are, and what they hope for',
  reply: 'private',
  anytime: true,
  survivesUndo: true,
  oneForm: true,
  args: {
    exemption: choice({
      label: 'Why has the army not taken them?',
      options: () => labelled(EXEMPTIONS, (value) => EXEMPTION_LABELS[value]),
    }),
    name: { ...drafted('name', 'Name', 'A Russian name, such as Darya Kozlova or Osip Repin'), taken: namesTaken },
    personality: drafted('personality', 'What are they like?', 'A few words. Everyone will read them.'),
    background: drafted('background', 'Who were they before the battle?', 'A line or two. Everyone will read them.'),
    goal: drafted('goal', 'Their Goal, besides staying alive', 'Known only to you and the Referee'),
  },
  refuse: unlessUncast,
  warn: (_seen, _me, { exemption }) => (exemption === 'other' ? CONSCRIPTION_WARNING : undefined),
  apply(campaign, me, identity, ctx) {
    const { strengths = [], fears = [] } = draftOf(campaign, me) ?? {};
    campaign.drafts = [...withoutSeat(campaign.drafts, me), { ...identity, seat: me, strengths, fears }];
    ctx.emit({ type: 'drafted', complete: fears.length > 0 }, replyTo(me, 'never'));
  },
});

const trait = (kind: 'strengths' | 'fears', place: number, label: string, describe: string) =>
  text({ label, describe, max: LONGEST.trait, prefill: (seen, me) => draftOf(seen, me)?.[kind][place] });

export const traits = action({
  command: 'charmed character traits',
  label: 'Strengths and fears',
  describe: 'Give the character that you are writing three strengths and two fears',
  reply: 'private',
  anytime: true,
  survivesUndo: true,
  weight: 3,
  args: {
    strength1: trait('strengths', 0, 'First strength', 'Never strong, fast or tough. A skill, such as hiding'),
    strength2: trait('strengths', 1, 'Second strength', 'Something that they know, such as the back streets'),
    strength3: trait('strengths', 2, 'Third strength', 'A way with people, such as an honest face'),
    fear1: trait('fears', 0, 'First fear', 'Such as fire, or deep water'),
    fear2: trait('fears', 1, 'Second fear', 'Such as uniforms, or being left alone'),
  },
  refuse: unlessDrafted,
  apply(campaign, me, { strength1, strength2, strength3, fear1, fear2 }, ctx) {
    const draft = need(draftOf(campaign, me), 'a draft');
    draft.strengths = [strength1, strength2, strength3];
    draft.fears = [fear1, fear2];
    ctx.emit({ type: 'drafted', complete: true }, replyTo(me, 'never'));
  },
});

/** The places, counted from 1, of the traits that an introduction gives away. */
interface Disclosure {
  readonly strengths: readonly number[];
  readonly fears: readonly number[];
}

function arrive(campaign: Campaign, draft: Draft, disclosed: Disclosure, ctx: Ctx): void {
  const { seat, exemption, personality, background } = draft;
  const marked = (kind: keyof Disclosure) =>
    draft[kind].map((words, place) => ({ words, known: disclosed[kind].includes(place + 1) }));
  const brings = storyOf(campaign) && seat !== campaign.referee ? PERSONAL_DIE : null;
  const character: Character = {
    ...draft,
    alive: true,
    strengths: marked('strengths'),
    fears: marked('fears'),
    goal: { words: draft.goal, known: false },
    notes: null,
    charms: 0,
    pool: brings ? [brings] : [],
    took: [],
    challenged: false,
  };
  campaign.drafts = withoutSeat(campaign.drafts, seat);
  const others = withoutSeat(campaign.characters, seat);
  campaign.characters = campaign.seats.flatMap((each) =>
    each === seat ? [character] : others.filter((other) => other.seat === each),
  );

  const told = (kind: keyof Disclosure) => legible(character[kind].filter(({ known }) => known));
  const identity = { who: who(draft), exemption, personality, background };
  ctx.emit({ type: 'introduced', ...identity, strengths: told('strengths'), fears: told('fears'), brings }, everyone);
  sendSheets(campaign, seat, ctx);
  if (campaign.phase.name !== 'casting') sendSheets(campaign, campaign.referee, ctx);
}

export function finishCasting(campaign: Campaign, ctx: Ctx): void {
  const { phase } = campaign;
  if (phase.name !== 'casting' || !phase.gathered || uncast(campaign).length > 0) return;
  campaign.phase = { name: 'opening' };
  sendSheets(campaign, campaign.referee, ctx);
}

const disclosure = (kind: keyof Disclosure, label: string) =>
  list({ label, describe: 'At least one', options: (seen, me) => byPlace(draftOf(seen, me)?.[kind] ?? []) });

export const introduce = action({
  command: 'charmed character introduce',
  label: 'Introduce',
  describe: 'Bring your character in, and disclose at least one strength and one fear',
  reply: 'public',
  anytime: true,
  oneForm: true,
  weight: 3,
  args: {
    strengths: disclosure('strengths', 'Which strengths do you tell them of?'),
    fears: disclosure('fears', 'Which fears do you admit to?'),
    words: optional(text({ label: 'What do you say to the others?', max: 600 })),
  },
  refuse: (seen, me) => unlessDrafted(seen, me) ?? (draftOf(seen, me)?.fears.length ? undefined : refusal('no-traits')),
  apply(campaign, me, { words, ...disclosed }, ctx) {
    const draft = need(draftOf(campaign, me), 'a draft');
    arrive(campaign, draft, disclosed, ctx);
    speak(ctx, words, who(draft));
    finishCasting(campaign, ctx);
  },
});

/** Whatever the player has already written is kept, and the rest is made up. */
export function castReadyMade(campaign: Campaign, seat: SeatId, ctx: Ctx): void {
  const stock = readyMade(campaign, seat, ctx);
  const own = draftOf(campaign, seat) ?? stock;
  const { strengths, fears } = own.fears.length > 0 ? own : stock;
  arrive(campaign, { ...own, strengths, fears }, { strengths: [1], fears: [1] }, ctx);
}

export const ready = action({
  command: 'charmed character ready-made',
  label: 'Take a ready-made character',
  describe: 'Be given a whole character and introduced at once. Anything that you have written is kept',
  reply: 'public',
  anytime: true,
  args: {},
  refuse: unlessUncast,
  apply(campaign, me, _args, ctx) {
    castReadyMade(campaign, me, ctx);
    finishCasting(campaign, ctx);
  },
});

export const notes = action({
  command: 'charmed character notes',
  label: 'Notes',
  describe: 'Note possessions and hiding places on your sheet, for you and the Referee',
  reply: 'private',
  anytime: true,
  survivesUndo: true,
  oneForm: true,
  weight: 0.1,
  args: {
    clear: when((seen, me) => Boolean(findCharacter(seen, me)?.notes), optional(flag({ label: 'Clear your notes?' }))),
    notes: when(
      (_seen, _me, { clear }) => !clear,
      text({
        label: 'Possessions and hiding places',
        describe: 'This replaces your notes.',
        max: LONGEST.notes,
        prefill: (seen, me) => findCharacter(seen, me)?.notes ?? undefined,
      }),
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
