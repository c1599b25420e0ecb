import type { Name, Phrase, Scene, SeatId, Text } from '../../../engine/index.ts';
import { atSeat, count, listed, need, player, t, without } from '../../../engine/index.ts';
import { ownerOf, secretAt, sizeOf } from '../rules/secrets.ts';
import {
  type Character,
  type Heading,
  poolAt,
  type SecretId,
  type Village,
  type Villager,
  villagerAt,
} from '../state.ts';

export const THE_CHAIRMAN = 'The Chairman';

export function nameOf({ villagers, departed }: Village, who: Character): Name {
  if (who === 'chairman') return THE_CHAIRMAN;
  return need(atSeat(villagers, who)?.name.first ?? atSeat(departed, who)?.first, `a name for ${who}`);
}

export function namesOf(village: Village, seats: readonly SeatId[], conjunction?: 'or'): Text {
  const names = seats.map((seat) => nameOf(village, seat));
  return listed(names, conjunction);
}

/** For the middle of a sentence. */
export const mention = (village: Village, who: Character): Name =>
  who === 'chairman' ? 'the Chairman' : nameOf(village, who);

const APPROACHES = { tell: 'confides in', ask: 'questions', deal: 'bargains with', invitation: 'invites' };

export function titleOf(village: Village, { about, proposer, other }: Heading): Text {
  // Feuds are settled while names are still drafts.
  if (about === 'feud') return t`${player(proposer)}’s feud`;
  if (about === 'power') return t`${nameOf(village, proposer)}’s magic`;
  if (about === 'summons') return t`${nameOf(village, other)}’s summons`;
  return t`${nameOf(village, proposer)} ${APPROACHES[about]} ${nameOf(village, other)}`;
}

export const sceneOf = (village: Village, heading: Heading): Scene => ({
  id: heading.id,
  title: titleOf(village, heading),
});

export const fullName = ({ name }: Villager): Text => t`${name.first} ${name.patronymic} ${name.family}`;

export const secretName = (village: Village, id: SecretId): Text =>
  t`${nameOf(village, ownerOf(id))}’s ${sizeOf(id)} secret`;

export const knowersOf = (village: Village, id: SecretId): Phrase[] =>
  without(secretAt(village, id).knownBy, ownerOf(id)).map((who) => mention(village, who));

export const culpritOf = (village: Village, { past, feud }: Villager): Text =>
  t`${feud ? nameOf(village, feud) : 'a vanished neighbour'}’s ${past.culprit}`;

export function backstory(village: Village, villager: Villager): Text {
  const { born, namedFor, meaning } = villager.past;
  return t`Born ${born} the Revolution, and named for ${namedFor}. The family name means “${meaning}”. Father’s death was the work of ${culpritOf(village, villager)}.`;
}

export const drinkingOdds = (village: Village, seat: SeatId, rival: SeatId): Text =>
  t`${nameOf(village, seat)} would drink with ${poolAt(village, seat)} dice against ${poolAt(village, rival)}`;

export const argumentOdds = (village: Village, proposer: SeatId, other: SeatId): string =>
  `${count(villagerAt(village, proposer).nobility, 'die', 'dice')} against ${villagerAt(village, other).humility}`;
