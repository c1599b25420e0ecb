import {
  everyone,
  labelled,
  type Name,
  need,
  type Refusal,
  replyTo,
  type SeatId,
  without,
} from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { finishMaking } from '../rules/evening.ts';
import { dealAnother } from '../rules/redeal.ts';
import { secretId } from '../rules/secrets.ts';
import { firstNamesBut, SPLITS } from '../rules/villager.ts';
import type { Effect, PlayerView, Size, Tier, Villager } from '../state.ts';
import { EFFECTS, isBeingMade, seatsIn, TIERS, tierOf, villagerAt } from '../state.ts';
import { facade, nameOf, POWERS, threeStats } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, optional, text, villagerOptions, when } from './builders.ts';

const unlessMaking = (seen: PlayerView, me: SeatId): Refusal | undefined =>
  isBeingMade(seen, me) ? undefined : refusal('made');

/** What every change to a villager has in common. Whatever is left out stays as it was. */
const editing = { reply: 'private', oneForm: true, weight: 0.3, refuse: unlessMaking } as const;

const writing = { ...editing, survivesUndo: true } as const;

const noted = (me: SeatId, ctx: Ctx, dealt = false): void =>
  ctx.emit({ type: 'drafted', dealt }, replyTo(me, 'last-sequel'));

const field = (label: string, max: number, current: (villager: Villager) => Name, describe?: string) =>
  optional(text({ label, max, describe, prefill: (seen, me) => current(villagerAt(seen, me)) }));

/** A form sends back every box. What was dealt and comes back unchanged has not been written, and can be dealt again. */
function rewrite<Part extends string>(
  parts: Partial<Record<NoInfer<Part>, Name>>,
  typed: Record<Part, Name | undefined>,
  ctx: Ctx,
): void {
  for (const part of Object.keys(typed) as Part[]) {
    const [old, words] = [need<Name>(parts[part], part), typed[part]];
    if (words && !ctx.isSameText(old, words)) parts[part] = words;
  }
}

const effectOptions = (effects: readonly Effect[]) =>
  effects.map((value) => ({ value, label: POWERS[value].title, hint: POWERS[value].does }));

export const random = action({
  ...editing,
  command: 'dragon villager random',
  label: 'Deal me another',
  describe: 'Deal your villager again, keeping whatever you have written',
  args: {},
  apply(evening, me, _args, ctx) {
    dealAnother(evening, me, ctx);
    noted(me, ctx, true);
  },
});

export const name = action({
  ...writing,
  command: 'dragon villager name',
  label: 'Name',
  describe: 'Rename your villager',
  args: {
    first: { ...field('First name', 24, ({ name }) => name.first), taken: firstNamesBut },
    patronymic: field('Patronymic or matronymic', 24, ({ name }) => name.patronymic, 'Ivan gives Ivanovich, Ivanovna'),
    family: field('Family name', 24, ({ name }) => name.family, 'Kozlov for a man, Kozlova for a woman'),
  },
  apply(evening, me, parts, ctx) {
    rewrite(villagerAt(evening, me).name, parts, ctx);
    noted(me, ctx);
  },
});

export const past = action({
  ...writing,
  command: 'dragon villager past',
  label: 'Past',
  describe: 'Answer the four questions about your villager',
  args: {
    born: optional(
      choice({
        label: 'Born before or after the Revolution?',
        options: () => [
          { value: 'before' as const, label: 'Before' },
          { value: 'after' as const, label: 'After', hint: 'Aged 15 to 25' },
        ],
      }),
    ),
    namesake: field('Named for whom?', 80, ({ past }) => past.namedFor),
    meaning: field('What does the family name mean?', 40, ({ past }) => past.meaning, 'It may suggest a village job'),
    culprit: field(
      'Who caused your father’s death?',
      80,
      ({ past }) => past.culprit,
      'A living relative of the villager on your sheet, such as: aunt, with a ladle',
    ),
  },
  apply(evening, me, { born, namesake, ...answers }, ctx) {
    const { past } = villagerAt(evening, me);
    past.born = born ?? past.born;
    rewrite(past, { namedFor: namesake, ...answers }, ctx);
    noted(me, ctx);
  },
});

const secretField = (size: Size, describe: string) =>
  optional(
    text({
      label: `Your ${size} secret`,
      describe,
      max: 100,
      prefill: (seen, me) => seen.readable[secretId(me, size)],
    }),
  );

export const secrets = action({
  ...writing,
  command: 'dragon villager secrets',
  label: 'Secrets',
  describe: 'Write your villager’s secrets',
  args: {
    little: secretField('little', 'Enough for a scolding: hoarded grain, a still, bedtime prayers'),
    big: secretField('big', 'Enough for Siberia: a hidden shrine, Tsarist jewels, Romanov blood'),
  },
  apply({ texts }, me, { little, big }, ctx) {
    rewrite(texts, { [secretId(me, 'little')]: little, [secretId(me, 'big')]: big }, ctx);
    noted(me, ctx);
  },
});

const splitKey = ({ nobility, humility, soil }: (typeof SPLITS)[number]): string => `${nobility}-${humility}-${soil}`;

export const stats = action({
  ...editing,
  command: 'dragon villager stats',
  label: 'Scores and dice',
  describe: 'Set your Facade, and share out your nine dice',
  args: {
    facade: optional(
      choice({
        label: 'Your Facade, which adds up to 7',
        describe: 'The NKVD takes the least Righteous. The dragon eats whoever is Dreaming least',
        options: () => labelled([2, 3, 4, 5], (righteous) => facade({ righteous })),
      }),
    ),
    dice: optional(
      choice({
        label: 'Your nine dice',
        describe: 'Nobility pries, Humility stonewalls. More Soil keeps you sober, with fewer dice to win by',
        options: () => SPLITS.map((split) => ({ value: splitKey(split), label: threeStats(split) })),
      }),
    ),
  },
  apply(evening, me, { facade: righteous, dice }, ctx) {
    const split = SPLITS.find((each) => splitKey(each) === dice);
    Object.assign(villagerAt(evening, me), righteous && { righteous }, split);
    noted(me, ctx);
  },
});

const powerField = (tier: Tier) =>
  optional(choice({ label: `Your ${tier} power`, options: () => effectOptions(EFFECTS[tier]) }));

export const powers = action({
  ...editing,
  command: 'dragon villager powers',
  label: 'Powers',
  describe: 'Choose your two Dragon Powers',
  args: { lesser: powerField('lesser'), greater: powerField('greater') },
  apply(evening, me, chosen, ctx) {
    const { powers } = villagerAt(evening, me);
    for (const tier of TIERS) {
      const effect = chosen[tier];
      if (effect && effect !== powers[tier].effect) powers[tier] = { effect, invented: null, spent: false };
    }
    noted(me, ctx);
  },
});

export const invent = action({
  ...writing,
  command: 'dragon villager invent',
  label: 'Invent a power',
  describe: 'Invent one power of your own. Any other player may veto it',
  args: {
    effect: choice({ label: 'It works like', options: () => effectOptions([...EFFECTS.lesser, ...EFFECTS.greater]) }),
    name: text({ label: 'What is your power?', max: 60 }),
  },
  apply(evening, me, { effect, name }, ctx) {
    const { powers } = villagerAt(evening, me);
    for (const tier of TIERS) powers[tier].invented = null;
    powers[tierOf(effect)] = { effect, invented: name, spent: false };
    ctx.emit({ type: 'invented', seat: me, effect, name }, everyone);
  },
});

const inventionOf = ({ powers }: Villager) => Object.values(powers).find(({ invented }) => invented);

const inventors = (seen: PlayerView, me: SeatId): Villager[] =>
  seen.villagers.filter((villager) => villager.seat !== me && inventionOf(villager));

export const veto = action({
  command: 'dragon veto',
  label: 'Veto a power',
  describe: 'Veto an invented power. Its owner keeps the listed one that it works like',
  reply: 'public',
  anytime: true,
  weight: 0.1,
  args: {
    inventor: choice({
      label: 'Whose invention?',
      alwaysAsk: true,
      options: (seen, me) =>
        inventors(seen, me).map((villager) => ({
          value: villager.seat,
          label: nameOf(seen, villager.seat),
          hint: inventionOf(villager)?.invented ?? undefined,
        })),
    }),
  },
  refuse: (seen, me) => (inventors(seen, me).length === 0 ? refusal('nothing-invented') : undefined),
  apply(evening, me, { inventor }, ctx) {
    const power = need(inventionOf(villagerAt(evening, inventor)), 'an invention');
    power.invented = null;
    ctx.emit({ type: 'vetoed', by: me, seat: inventor, effect: power.effect }, everyone);
  },
});

export const slang = action({
  ...writing,
  command: 'dragon villager words',
  label: 'Drinking words',
  describe: 'Choose your own words for being Tipsy, Sloppy and Drunk',
  args: {
    tipsy: field('When Tipsy, you are…', 40, ({ slang }) => slang.tipsy),
    sloppy: field('When Sloppy, you are…', 40, ({ slang }) => slang.sloppy),
    drunk: field('When Drunk, you are…', 40, ({ slang }) => slang.drunk),
  },
  apply(evening, me, words, ctx) {
    rewrite(villagerAt(evening, me).slang, words, ctx);
    noted(me, ctx);
  },
});

export const ready = action({
  command: 'dragon ready',
  label: 'Ready',
  describe: 'Bring your villager on stage',
  reply: 'public',
  args: {
    blame: when(
      ({ step }, me) => step.kind === 'making' && step.bereaved.includes(me),
      choice({
        label: 'Who was most to blame for last time?',
        describe: 'Your last villager is gone. Everyone hears whom you blame, and no score changes',
        options: (seen, me) => villagerOptions(seen, without(seatsIn(seen), me)),
      }),
    ),
  },
  refuse: unlessMaking,
  apply(evening, me, { blame }, ctx) {
    if (blame) ctx.emit({ type: 'blamed', seat: me, culprit: blame }, everyone);
    finishMaking(evening, [me], ctx);
  },
});
