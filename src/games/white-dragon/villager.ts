import { type Name, pickFresh, type Random, russianName, type SeatId } from '../../engine/index.ts';
import { secretId } from './secrets.ts';
import { EFFECTS, type Evening, type Secret, SIZES, type Villager } from './village.ts';
import { CULPRITS, NAMESAKES, SECRETS, SLANG } from './wording/folklore.ts';

export const STARTING_FACADE = { min: 2, max: 5 } as const;

const DICE = 9;
const FEWEST = 2;
const SHARES = [2, 3, 4, 5];

/** The ten legal ways to share nine dice. */
export const SPLITS = SHARES.flatMap((nobility) =>
  SHARES.map((humility) => ({ nobility, humility, soil: DICE - nobility - humility })),
).filter(({ soil }) => soil >= FEWEST);

/** Makes a whole random villager for a seat, with secrets, in place of any that it had. */
export function dealVillager(evening: Evening, seat: SeatId, feud: SeatId | null, love: number, muse: Random): void {
  const { villagers, texts } = evening;
  const names = villagers.flatMap(({ name }) => [name.first, name.family]);
  const { first, patronymic, family, meaning } = russianName(muse, names);
  const pasts = villagers.flatMap(({ past }) => [past.namedFor, past.culprit]);
  const slang = villagers.flatMap((other) => Object.values(other.slang));
  const fresh = (stock: readonly string[], taken: readonly (Name | undefined)[]): string =>
    pickFresh(muse, stock, (item) => taken.includes(item));
  const secret = (): Secret => ({ knownBy: [seat], heardBy: [], out: false });
  const villager: Villager = {
    seat,
    name: { first, patronymic, family },
    past: {
      born: muse.pick(['before', 'after'] as const),
      namedFor: fresh(NAMESAKES, pasts),
      meaning,
      culprit: fresh(CULPRITS, pasts),
    },
    feud,
    secrets: { little: secret(), big: secret() },
    love: { toGive: love, received: 0 },
    righteous: STARTING_FACADE.min - 1 + muse.roll(STARTING_FACADE.max - STARTING_FACADE.min + 1),
    ...muse.pick(SPLITS),
    powers: {
      lesser: { effect: muse.pick(EFFECTS.lesser), invented: null, spent: false },
      greater: { effect: muse.pick(EFFECTS.greater), invented: null, spent: false },
    },
    slang: {
      tipsy: fresh(SLANG.tipsy, slang),
      sloppy: fresh(SLANG.sloppy, slang),
      drunk: fresh(SLANG.drunk, slang),
    },
  };
  for (const size of SIZES) texts[secretId(seat, size)] = fresh(SECRETS[size], Object.values(texts));
  const place = villagers.findIndex((other) => other.seat === seat);
  if (place < 0) villagers.push(villager);
  else villagers[place] = villager;
}
