import {
  bold,
  compact,
  filled,
  italic,
  join,
  listed,
  type Phrase,
  player,
  type SeatId,
  type Section,
  t,
} from '../../../engine/index.ts';
import { allSecrets, knows, ownerOf, secretId } from '../rules/secrets.ts';
import { dreamingOf } from '../rules/tracks.ts';
import { type PlayerView, type SecretId, SIZES, type Village, type Villager, villagerAt } from '../state.ts';
import { backstory, facade, fullName, knowersOf, POWERS, powerName, secretName, threeStats } from './names.ts';

/** A short sheet fits a phone's screen, with its buttons. */
type Length = 'short' | 'full';

function leaning(villager: Villager): string {
  const lead = villager.righteous - dreamingOf(villager);
  if (Math.abs(lead) === 1) return 'about as safe from the NKVD as from the dragon';
  return lead > 0 ? 'safe from the NKVD, but tempting to the dragon' : 'safe from the dragon, but suspect to the NKVD';
}

/** For someone who is meeting these numbers for the first time. */
const draftLines = (village: Village, villager: Villager, length: Length): Phrase[] =>
  compact([
    length === 'full' && backstory(village, villager),
    `${facade(villager)}: ${leaning(villager)}. Both will change, so any villager can survive`,
    `Dice: Nobility ${villager.nobility} to pry, Humility ${villager.humility} to resist, both to drink. Soil ${villager.soil} keeps you sober`,
    length === 'full' && t`In drink: ${join(Object.values(villager.slang).map(italic), ', then ')}`,
  ]);

const numberLines = (villager: Villager): Phrase[] => [
  `${facade(villager)}. ${threeStats(villager)}`,
  `Love: ${villager.love.received} to spend, ${villager.love.toGive} to give to others`,
];

function ownSheet(seen: PlayerView, me: SeatId, length: Length): Section {
  const villager = villagerAt(seen, me);
  const lines = seen.step.kind === 'making' ? draftLines(seen, villager, length) : numberLines(villager);
  return { title: 'Your villager', lines: [bold(fullName(villager)), ...lines] };
}

const powerLines = ({ powers }: Villager): Phrase[] =>
  Object.values(powers).map(
    (power) => t`${italic(powerName(power))} · ${power.spent ? 'spent' : POWERS[power.effect].does}`,
  );

/** All that anyone may know of a villager. */
export function portraitOf(village: Village, seat: SeatId): Section[] {
  const villager = villagerAt(village, seat);
  const name = t`${bold(fullName(villager))} (${player(seat)})`;
  return [
    { title: 'Villager', lines: [name, backstory(village, villager), ...numberLines(villager)] },
    { title: 'Powers', lines: powerLines(villager) },
  ];
}

/** A seat's sheet and dossier. */
export function dossierOf(seen: PlayerView, me: SeatId, length: Length = 'full'): Section[] {
  const entry = (title: Phrase, id: SecretId): Phrase => {
    const knowers = knowersOf(seen, id);
    const mine = ownerOf(id) === me && knowers.length > 0 ? t` (known to ${listed(knowers)})` : '';
    return t`${title}: ${italic(seen.readable[id] ?? '')}${mine}`;
  };
  const theirs = allSecrets(seen).filter((id) => ownerOf(id) !== me && seen.readable[id]);
  const dossier = (known: boolean): Phrase[] =>
    theirs.filter((id) => knows(seen, me, id) === known).map((id) => entry(secretName(seen, id), id));
  return filled([
    ownSheet(seen, me, length),
    { title: 'Your powers: once each, and they stir the dragon', lines: powerLines(villagerAt(seen, me)) },
    { title: 'Your secrets', lines: SIZES.map((size) => entry(size === 'big' ? 'Big' : 'Little', secretId(me, size))) },
    { title: 'Found out: yours to tell or report', lines: dossier(true) },
    { title: 'Not found out yet: you may read these, but not use them', lines: dossier(false) },
  ]);
}
