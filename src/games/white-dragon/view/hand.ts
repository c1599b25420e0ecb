import { bold, filled, italic, type Phrase, player, type SeatId, type Section, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { ordersIn } from '../rules/orders.ts';
import { allSecrets, knows, ownerOf } from '../rules/secrets.ts';
import { type Village, villagerAt } from '../state.ts';
import {
  draftLines,
  HAND_TITLES,
  type Length,
  numberLines,
  ownSecretLines,
  pledgeLines,
  powerLines,
} from '../text/hand.ts';
import { backstory, fullName, secretName } from '../text/names.ts';
import { ORDER_NAMES } from '../text/terms.ts';

/** All that anyone may know of a villager. */
export function publicSheetOf(village: Village, seat: SeatId): Section[] {
  const villager = villagerAt(village, seat);
  const name = t`${bold(fullName(villager))} (${player(seat)})`;
  return [
    { title: HAND_TITLES.villager, lines: [name, backstory(village, villager), ...numberLines(villager)] },
    { title: HAND_TITLES.powers, lines: powerLines(villager) },
  ];
}

/** A seat's sheet and dossier. */
export function dossierOf(seen: PlayerView, me: SeatId, length: Length = 'full'): Section[] {
  const villager = villagerAt(seen, me);
  const sheet = seen.step.kind === 'making' ? draftLines(seen, villager, length) : numberLines(villager);
  const orders = ordersIn(seen, seen.own);
  const theirs = (known: boolean): Phrase[] =>
    allSecrets(seen)
      .filter((id) => ownerOf(id) !== me && seen.readable[id] && knows(seen, me, id) === known)
      .map((id) => t`${secretName(seen, id)}: ${italic(seen.readable[id] ?? '')}`);
  return filled([
    { title: HAND_TITLES.ownVillager, lines: [bold(fullName(villager)), ...sheet] },
    { title: HAND_TITLES.ownPowers, lines: powerLines(villager) },
    {
      title: HAND_TITLES.orders,
      lines: seen.step.kind === 'day' && orders !== 'hand' ? [ORDER_NAMES[orders].label] : [],
      personal: true,
    },
    { title: HAND_TITLES.pledges, lines: pledgeLines(seen, me), personal: true },
    { title: HAND_TITLES.ownSecrets, lines: ownSecretLines(seen, me) },
    { title: HAND_TITLES.known, lines: theirs(true) },
    { title: HAND_TITLES.unknown, lines: theirs(false) },
  ]);
}
