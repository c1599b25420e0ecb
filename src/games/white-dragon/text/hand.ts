import { capital, compact, italic, join, listed, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { secretsOf, sizeOf } from '../rules/secrets.ts';
import { dreamingOf } from '../rules/tracks.ts';
import type { Village, Villager } from '../state.ts';
import { backstory, knowersOf } from './names.ts';
import { facade, POWERS, powerName, threeStats } from './terms.ts';

/** A short sheet fits a phone's screen, with its buttons. */
export type Length = 'short' | 'full';

export const HAND_TITLES = {
  villager: 'Villager',
  powers: 'Powers',
  ownVillager: 'Your villager',
  ownPowers: 'Your powers: once each, and they stir the dragon',
  orders: 'Your dice',
  pledges: 'Written ahead, for a pledge',
  ownSecrets: 'Your secrets',
  known: 'Found out: yours to tell or report',
  unknown: 'Not found out yet: you may read these, but not use them',
};

function leaning(villager: Villager): string {
  const lead = villager.righteous - dreamingOf(villager);
  if (Math.abs(lead) === 1) return 'about as safe from the NKVD as from the dragon';
  return lead > 0 ? 'safe from the NKVD, but tempting to the dragon' : 'safe from the dragon, but suspect to the NKVD';
}

/** For someone who is meeting these numbers for the first time. */
export const draftLines = (village: Village, villager: Villager, length: Length): Phrase[] =>
  compact([
    length === 'full' && backstory(village, villager),
    `${facade(villager)}: ${leaning(villager)}. Both will change, so any villager can survive`,
    `Dice: Nobility ${villager.nobility} to pry, Humility ${villager.humility} to resist, both to drink. Soil ${villager.soil} keeps you sober`,
    length === 'full' && t`In drink: ${join(Object.values(villager.slang).map(italic), ', then ')}`,
  ]);

export const numberLines = (villager: Villager): Phrase[] => [
  `${facade(villager)}. ${threeStats(villager)}`,
  `Love: ${villager.love.received} to spend, ${villager.love.toGive} to give to others`,
];

export const powerLines = ({ powers }: Villager): Phrase[] =>
  Object.values(powers).map(
    (power) => t`${italic(powerName(power))} · ${power.spent ? 'spent' : POWERS[power.effect].does}`,
  );

/** Words that are posted only if the power is used. */
export const pledgeLines = ({ scenes }: Village, me: SeatId): Phrase[] =>
  scenes.flatMap(({ pledges }) => pledges.flatMap(({ by, power }) => (by === me && power?.words ? [power.words] : [])));

export const ownSecretLines = (seen: PlayerView, me: SeatId): Phrase[] =>
  secretsOf(me).map((id) => {
    const knowers = knowersOf(seen, id);
    const known = knowers.length > 0 ? t` (known to ${listed(knowers)})` : '';
    return t`${capital(sizeOf(id))}: ${italic(seen.readable[id] ?? '')}${known}`;
  });
