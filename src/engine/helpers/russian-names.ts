import type { Random } from '../random.ts';
import type { Name } from '../text.ts';
import { pickFresh } from './pick-fresh.ts';

export type Sex = 'male' | 'female';

// biome-ignore format: a table of names reads best packed
const FIRST_NAMES = {
  male: [
    'Aleksei', 'Andrei', 'Anton', 'Arkady', 'Boris', 'Danil', 'Dmitry', 'Fyodor', 'Gleb', 'Grigory', 'Ilya', 'Ivan',
    'Konstantin', 'Kuzma', 'Lev', 'Makar', 'Matvei', 'Mikhail', 'Nikita', 'Nikolai', 'Osip', 'Pavel', 'Prokhor',
    'Pyotr', 'Semyon', 'Sergei', 'Stepan', 'Tikhon', 'Timofei', 'Vasily', 'Yakov', 'Yefim', 'Yegor', 'Zakhar',
  ],
  female: [
    'Agafya', 'Akulina', 'Anna', 'Antonina', 'Darya', 'Fyokla', 'Galina', 'Glafira', 'Irina', 'Klavdia', 'Ksenia',
    'Lidia', 'Lukerya', 'Lyubov', 'Marfa', 'Maria', 'Matryona', 'Nadezhda', 'Natalya', 'Nina', 'Olga', 'Pelageya',
    'Polina', 'Praskovya', 'Raisa', 'Sofya', 'Tamara', 'Tatyana', 'Ulyana', 'Varvara', 'Vera', 'Yelena', 'Zinaida',
    'Zoya',
  ],
} as const;

// biome-ignore format: a table of names reads best packed
/** Each family name in its masculine form, with the word that it comes from. */
const FAMILY_NAMES: Readonly<Record<string, string>> = {
  Baranov: 'ram', Bondarev: 'cooper', Bykov: 'bull', Dubrovsky: 'oak wood', Goncharov: 'potter', Gribov: 'mushroom',
  Gusev: 'goose', Kapustin: 'cabbage', Komarov: 'mosquito', Konovalov: 'horse doctor', Korovin: 'cow',
  Kozlov: 'goat', Kuznetsov: 'smith', Lebedev: 'swan', Lisitsyn: 'fox', Medvedev: 'bear', Melnikov: 'miller',
  Morozov: 'frost', Ovsyannikov: 'oat seller', Ozersky: 'lake', Pastukhov: 'herdsman', Pchelin: 'bee',
  Petukhov: 'cockerel', Pirogov: 'pie', Pisarev: 'clerk', Plotnikov: 'carpenter', Popov: 'priest', Repin: 'turnip',
  Rybakov: 'fisherman', Sapozhnikov: 'bootmaker', Smetanin: 'sour cream', Sokolov: 'falcon', Sorokin: 'magpie',
  Telegin: 'cart', Tkachev: 'weaver', Volkov: 'wolf', Voronin: 'crow', Zaitsev: 'hare', Zaretsky: 'far riverbank',
  Zvonarev: 'bell-ringer',
};

const IRREGULAR_PATRONYMICS: Readonly<Record<string, Record<Sex, string>>> = {
  Dmitry: { male: 'Dmitriyevich', female: 'Dmitriyevna' },
  Ilya: { male: 'Ilyich', female: 'Ilyinichna' },
  Kuzma: { male: 'Kuzmich', female: 'Kuzminichna' },
  Lev: { male: 'Lvovich', female: 'Lvovna' },
  Nikita: { male: 'Nikitich', female: 'Nikitichna' },
  Pavel: { male: 'Pavlovich', female: 'Pavlovna' },
  Pyotr: { male: 'Petrovich', female: 'Petrovna' },
  Yakov: { male: 'Yakovlevich', female: 'Yakovlevna' },
};

/** From the name of a father or, ending in -a, of a mother: Ivan gives Ivanovich, and Marfa gives Marfinichna. */
export function patronymic(parent: string, sex: Sex): string {
  const irregular = Object.hasOwn(IRREGULAR_PATRONYMICS, parent) ? IRREGULAR_PATRONYMICS[parent] : undefined;
  if (irregular) return irregular[sex];
  if (parent.endsWith('a')) return `${parent.replace(/i?a$/, '')}in${sex === 'male' ? 'ich' : 'ichna'}`;
  const stem = /[iy]$/.test(parent) ? `${parent.slice(0, -1)}yev` : `${parent}ov`;
  return stem + (sex === 'male' ? 'ich' : 'na');
}

export function familyName(masculine: string, sex: Sex): string {
  if (sex === 'male') return masculine;
  return masculine.endsWith('sky') ? `${masculine.slice(0, -1)}aya` : `${masculine}a`;
}

/** What a name suggests, if it is one of these or ends as Russian names do. */
export function sexOf(name: string): Sex | undefined {
  const words = name.split(/\s+/);
  const known = (['male', 'female'] as const).find((sex) => FIRST_NAMES[sex].some((first) => words.includes(first)));
  if (known || words.length < 2) return known;
  if (/(?:ova|eva|ina|skaya|vna)$/.test(name)) return 'female';
  return /(?:ov|ev|sky|vich)$/.test(name) ? 'male' : undefined;
}

interface RussianName {
  readonly sex: Sex;
  readonly first: string;
  readonly patronymic: string;
  readonly family: string;
  /** The word that the family name comes from. */
  readonly meaning: string;
}

/**
 * An ordinary name of the early Soviet years. It shares no first or family name with `taken` while others remain,
 * except with those that players typed or go by, which rules cannot read: `isTyped` says which to pass over for those.
 */
export function russianName(
  random: Random,
  taken: readonly Name[] = [],
  sex?: Sex,
  isTyped = (_first: string, _family: string) => false,
): RussianName {
  const chosenSex = sex ?? random.pick<Sex>(['male', 'female']);
  const used = new Set(taken.flatMap((name) => (typeof name === 'string' ? name.split(' ') : [])));
  const isFamilyUsed = (name: string): boolean => used.has(name) || used.has(familyName(name, 'female'));
  const family = pickFresh(random, Object.keys(FAMILY_NAMES), isFamilyUsed);
  const untyped = FIRST_NAMES[chosenSex].filter((name) => !isTyped(name, familyName(family, chosenSex)));
  return {
    sex: chosenSex,
    first: pickFresh(random, untyped.length > 0 ? untyped : FIRST_NAMES[chosenSex], (name) => used.has(name)),
    patronymic: patronymic(random.pick(FIRST_NAMES.male), chosenSex),
    family: familyName(family, chosenSex),
    meaning: FAMILY_NAMES[family] ?? '',
  };
}
