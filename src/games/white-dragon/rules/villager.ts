import { compact, type Name, pickFresh, russianName, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { EFFECTS, type Evening, type Secret, SIZES, type Size, type Village, type Villager } from '../state.ts';
import { nameOf } from '../text/names.ts';
import { CULPRITS, NAMESAKES, SECRETS, SLANG } from '../text/villagers.ts';
import { secretId } from './secrets.ts';

export const STARTING_FACADE = { min: 2, max: 5 } as const;

const DICE = 9;
const FEWEST = 2;
const SHARES = [2, 3, 4, 5];

/** The ten legal ways to share nine dice. */
export const SPLITS = SHARES.flatMap((nobility) =>
  SHARES.map((humility) => ({ nobility, humility, soil: DICE - nobility - humility })),
).filter(({ soil }) => soil >= FEWEST);

/** Everyone goes by their first name alone, so no two may share one. */
export const firstNamesBut = (village: Village, seat: SeatId): Name[] => [
  nameOf(village, 'chairman'),
  ...village.departed.map(({ first }) => first),
  ...village.villagers.flatMap((other) => (other.seat === seat ? [] : [other.name.first])),
];

/** A stock phrase that nobody has yet, whether they were dealt it or typed it. */
const fresh = (stock: readonly string[], taken: readonly Name[], ctx: Ctx): string =>
  pickFresh(ctx.privateRandom, stock, (item) => taken.some((other) => ctx.isSameText(item, other)));

/** A villager who is unlike those in the village, and not yet one of them. */
export function randomVillager(village: Village, seat: SeatId, feud: SeatId | null, love: number, ctx: Ctx): Villager {
  const { villagers } = village;
  const { privateRandom } = ctx;
  const names = villagers.flatMap(({ name }) => [name.first, name.family]);
  const isTaken = (name: string): boolean =>
    ctx.isPlayerName(name) || firstNamesBut(village, seat).some((other) => ctx.isSameName(name, other));
  const { first, patronymic, family, meaning } = russianName(privateRandom, names, undefined, isTaken);
  const pasts = villagers.flatMap(({ past }) => [past.namedFor, past.culprit]);
  const slang = villagers.flatMap((other) => Object.values(other.slang));
  const secret = (): Secret => ({ knownBy: [seat], out: false });
  return {
    seat,
    name: { first, patronymic, family },
    past: {
      born: privateRandom.pick(['before', 'after'] as const),
      namedFor: fresh(NAMESAKES, pasts, ctx),
      meaning,
      culprit: fresh(CULPRITS, pasts, ctx),
    },
    feud,
    secrets: { little: secret(), big: secret() },
    love: { toGive: love, received: 0 },
    righteous: STARTING_FACADE.min - 1 + privateRandom.roll(STARTING_FACADE.max - STARTING_FACADE.min + 1),
    ...privateRandom.pick(SPLITS),
    powers: {
      lesser: { effect: privateRandom.pick(EFFECTS.lesser), invented: null, spent: false },
      greater: { effect: privateRandom.pick(EFFECTS.greater), invented: null, spent: false },
    },
    slang: {
      tipsy: fresh(SLANG.tipsy, slang, ctx),
      sloppy: fresh(SLANG.sloppy, slang, ctx),
      drunk: fresh(SLANG.drunk, slang, ctx),
    },
  };
}

export function dealSecret({ texts }: Evening, seat: SeatId, size: Size, ctx: Ctx): void {
  texts[secretId(seat, size)] = fresh(SECRETS[size], compact(Object.values(texts)), ctx);
}

export function dealVillager(evening: Evening, seat: SeatId, feud: SeatId, love: number, ctx: Ctx): void {
  evening.villagers.push(randomVillager(evening, seat, feud, love, ctx));
  for (const size of SIZES) dealSecret(evening, seat, size, ctx);
}
