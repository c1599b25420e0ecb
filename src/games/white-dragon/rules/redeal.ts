import { compact, type Name, need, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Evening, SIZES, TIERS, type Villager, villagerAt } from '../state.ts';
import { secretId, secretsOf } from './secrets.ts';
import { dealSecret, randomVillager } from './villager.ts';

export const isWritten = (part: Name): boolean => typeof part !== 'string';

/** Whether a part stays. The three parts of a name stay or go together, since they agree in gender. */
type Keeps = (parts: Name[]) => boolean;

/** Deals afresh those of a villager's words that are not kept, and gives the random villager that they came from. */
export function redealWords(evening: Evening, seat: SeatId, keeps: Keeps, ctx: Ctx): Villager {
  const villager = villagerAt(evening, seat);
  const { past, slang } = villager;
  const dealt = randomVillager(evening, seat, villager.feud, villager.love.toGive, ctx);
  const keepsName = keeps(Object.values(villager.name));
  if (!keepsName) villager.name = dealt.name;
  if (!(isWritten(past.meaning) ? keeps([past.meaning]) : keepsName)) past.meaning = dealt.past.meaning;
  for (const part of ['namedFor', 'culprit'] as const) if (!keeps([past[part]])) past[part] = dealt.past[part];
  for (const part of ['tipsy', 'sloppy', 'drunk'] as const) if (!keeps([slang[part]])) slang[part] = dealt.slang[part];
  for (const power of Object.values(villager.powers))
    if (power.invented && !keeps([power.invented])) power.invented = null;
  for (const size of SIZES) {
    if (keeps([need(evening.texts[secretId(seat, size)], 'a secret')])) continue;
    dealSecret(evening, seat, size, ctx);
    villager.secrets[size].out = false;
  }
  return dealt;
}

/** Deals again all that the player has not written. */
export function dealAnother(evening: Evening, seat: SeatId, ctx: Ctx): void {
  const villager = villagerAt(evening, seat);
  const dealt = redealWords(evening, seat, (parts) => parts.some(isWritten), ctx);
  const { righteous, nobility, humility, soil, past, powers } = dealt;
  Object.assign(villager, { righteous, nobility, humility, soil });
  villager.past.born = past.born;
  for (const tier of TIERS) if (!villager.powers[tier].invented) villager.powers[tier] = powers[tier];
}

export function wordsOf(evening: Evening, seat: SeatId): Name[] {
  const { name, past, slang, powers } = villagerAt(evening, seat);
  return compact([
    ...[name, past, slang].flatMap((parts) => Object.values<Name>(parts)),
    ...TIERS.map((tier) => powers[tier].invented),
    ...secretsOf(seat).map((id) => evening.texts[id]),
  ]);
}
