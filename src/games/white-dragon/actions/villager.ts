import { everyone, type Name, need, type Refusal, replyTo, type SeatId, seatOptions } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { introduce, seekFeud } from '../rules/evening.ts';
import { wouldBeMutual } from '../rules/polls.ts';
import { dealAnother } from '../rules/redeal.ts';
import { secretId } from '../rules/secrets.ts';
import { firstNamesBut, SPLITS } from '../rules/villager.ts';
import type { Size, Village, Villager } from '../state.ts';
import { isBeingMade, othersThan, TIERS, tierOf, villagerAt } from '../state.ts';
import { ARGS, TEXT, WORDS, type Wording } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { threeStats } from '../text/terms.ts';
import { action, choice, move, optional, spokenWords, text, villagerOptions, when } from './builders.ts';

const unlessMaking = (seen: PlayerView, me: SeatId): Refusal | undefined =>
  isBeingMade(seen, me) ? undefined : refusal('made');

/** What every change to a villager has in common. Whatever is left out stays as it was. */
const editing = { reply: 'private', oneForm: true, weight: 0.3, refuse: unlessMaking } as const;

const writing = { ...editing, survivesUndo: true } as const;

const confirmEdit = (me: SeatId, ctx: Ctx, dealt = false): void =>
  ctx.emit({ type: 'drafted', dealt }, replyTo(me, 'last-sequel'));

const field = (wording: Wording, max: number, current: (villager: Villager) => Name) =>
  optional(text({ ...wording, max, prefill: (seen, me) => current(villagerAt(seen, me)) }));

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

export const random = action({
  ...TEXT.random,
  ...editing,
  command: 'dragon villager random',
  apply(evening, me, _args, ctx) {
    dealAnother(evening, me, ctx);
    confirmEdit(me, ctx, true);
  },
});

export const name = action({
  ...TEXT.name,
  ...writing,
  command: 'dragon villager name',
  args: {
    first: { ...field(ARGS.first, 24, ({ name }) => name.first), taken: firstNamesBut },
    patronymic: field(ARGS.patronymic, 24, ({ name }) => name.patronymic),
    family: field(ARGS.family, 24, ({ name }) => name.family),
  },
  apply(evening, me, parts, ctx) {
    rewrite(villagerAt(evening, me).name, parts, ctx);
    confirmEdit(me, ctx);
  },
});

export const past = action({
  ...TEXT.past,
  ...writing,
  command: 'dragon villager past',
  args: {
    born: optional(choice(ARGS.born)),
    namesake: field(ARGS.namesake, 80, ({ past }) => past.namedFor),
    meaning: field(ARGS.meaning, 40, ({ past }) => past.meaning),
    culprit: field(ARGS.culprit, 80, ({ past }) => past.culprit),
  },
  apply(evening, me, { born, namesake, ...answers }, ctx) {
    const { past } = villagerAt(evening, me);
    past.born = born ?? past.born;
    rewrite(past, { namedFor: namesake, ...answers }, ctx);
    confirmEdit(me, ctx);
  },
});

const secretField = (size: Size) =>
  optional(text({ ...ARGS[size], max: 100, prefill: (seen, me) => seen.readable[secretId(me, size)] }));

export const secrets = action({
  ...TEXT.secrets,
  ...writing,
  command: 'dragon villager secrets',
  args: { little: secretField('little'), big: secretField('big') },
  apply({ texts }, me, { little, big }, ctx) {
    rewrite(texts, { [secretId(me, 'little')]: little, [secretId(me, 'big')]: big }, ctx);
    confirmEdit(me, ctx);
  },
});

const splitKey = ({ nobility, humility, soil }: (typeof SPLITS)[number]): string => `${nobility}-${humility}-${soil}`;

const splitOptions = () => SPLITS.map((split) => ({ value: splitKey(split), label: threeStats(split) }));

export const stats = action({
  ...TEXT.stats,
  ...editing,
  command: 'dragon villager stats',
  args: { facade: optional(choice(ARGS.facade)), dice: optional(choice({ ...ARGS.split, options: splitOptions })) },
  apply(evening, me, { facade: righteous, dice }, ctx) {
    const split = SPLITS.find((each) => splitKey(each) === dice);
    Object.assign(villagerAt(evening, me), righteous && { righteous }, split);
    confirmEdit(me, ctx);
  },
});

export const powers = action({
  ...TEXT.powers,
  ...editing,
  command: 'dragon villager powers',
  args: { lesser: optional(choice(ARGS.lesser)), greater: optional(choice(ARGS.greater)) },
  apply(evening, me, chosen, ctx) {
    const { powers } = villagerAt(evening, me);
    for (const tier of TIERS) {
      const effect = chosen[tier];
      if (effect && effect !== powers[tier].effect) powers[tier] = { effect, invented: null, spent: false };
    }
    confirmEdit(me, ctx);
  },
});

export const invent = action({
  ...TEXT.invent,
  ...writing,
  command: 'dragon villager invent',
  args: { effect: choice(ARGS.likeness), name: text({ ...ARGS.invention, max: 60 }) },
  apply(evening, me, { effect, name }, ctx) {
    const { powers } = villagerAt(evening, me);
    for (const tier of TIERS) powers[tier].invented = null;
    powers[tierOf(effect)] = { effect, invented: name, spent: false };
    ctx.emit({ type: 'invented', seat: me, effect, name }, everyone);
  },
});

const inventionOf = (village: Village, seat: SeatId) =>
  Object.values(villagerAt(village, seat).powers).find(({ invented }) => invented);

const inventors = (seen: PlayerView, me: SeatId) => othersThan(seen, me).filter((seat) => inventionOf(seen, seat));

export const veto = action({
  ...TEXT.veto,
  command: 'dragon veto',
  reply: 'public',
  anytime: true,
  weight: 0.1,
  args: {
    inventor: choice({
      ...ARGS.inventor,
      alwaysAsk: true,
      options: (seen, me) =>
        villagerOptions(seen, inventors(seen, me), (seat) => inventionOf(seen, seat)?.invented ?? undefined),
    }),
  },
  refuse: (seen, me) => (inventors(seen, me).length === 0 ? refusal('nothing-invented') : undefined),
  apply(evening, me, { inventor }, ctx) {
    const power = need(inventionOf(evening, inventor), 'an invention');
    power.invented = null;
    ctx.emit({ type: 'vetoed', by: me, seat: inventor, effect: power.effect }, everyone);
  },
});

export const slang = action({
  ...TEXT.slang,
  ...writing,
  command: 'dragon villager words',
  args: {
    tipsy: field(ARGS.tipsy, 40, ({ slang }) => slang.tipsy),
    sloppy: field(ARGS.sloppy, 40, ({ slang }) => slang.sloppy),
    drunk: field(ARGS.drunk, 40, ({ slang }) => slang.drunk),
  },
  apply(evening, me, words, ctx) {
    rewrite(villagerAt(evening, me).slang, words, ctx);
    confirmEdit(me, ctx);
  },
});

export const feud = action({
  ...TEXT.feud,
  command: 'dragon villager feud',
  reply: 'public',
  weight: 0.3,
  args: { with: choice({ ...ARGS.feud, alwaysAsk: true, options: (seen, me) => seatOptions(othersThan(seen, me)) }) },
  refuse(seen, me, { with: blamed }) {
    if (!isBeingMade(seen, me)) return refusal('made');
    if (seen.polls.some(({ caster }) => caster === me)) return refusal('feud-pending');
    if (blamed && blamed === villagerAt(seen, me).feud) return refusal('same-feud');
    return blamed && wouldBeMutual(seen, me, blamed) ? refusal('mutual-feud') : undefined;
  },
  apply: (evening, me, args, ctx) => seekFeud(evening, me, args.with, ctx),
});

export const ready = move({
  ...TEXT.ready,
  command: 'dragon ready',
  reply: 'public',
  args: {
    blame: when(
      ({ step }, me) => step.kind === 'making' && step.bereaved.includes(me),
      choice({ ...ARGS.blame, options: (seen, me) => villagerOptions(seen, othersThan(seen, me)) }),
    ),
    words: spokenWords(WORDS.entrance),
  },
  refuse: unlessMaking,
  apply(evening, me, { blame, words }, ctx) {
    if (blame) ctx.emit({ type: 'blamed', seat: me, culprit: blame }, everyone);
    introduce(evening, me, words, ctx);
  },
});
