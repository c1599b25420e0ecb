import { everyone, need, only, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Character, Evening, Secret, SecretId, Size, Village } from '../state.ts';
import { SIZES, seatsIn, villagerAt } from '../state.ts';

export const secretId = (owner: SeatId, size: Size): SecretId => `${owner}-${size}`;

export const ownerOf = (id: SecretId): SeatId => id.slice(0, id.indexOf('-')) as SeatId;

export const sizeOf = (id: SecretId): Size => (id.endsWith('big') ? 'big' : 'little');

export const secretAt = (village: Village, id: SecretId): Secret =>
  villagerAt(village, ownerOf(id)).secrets[sizeOf(id)];

export const secretsOf = (owner: SeatId): SecretId[] => SIZES.map((size) => secretId(owner, size));

export const allSecrets = (village: Village): SecretId[] => seatsIn(village).flatMap(secretsOf);

export const knows = (village: Village, who: Character, id: SecretId): boolean =>
  secretAt(village, id).knownBy.includes(who);

export const secretsKnownTo = (village: Village, who: Character): SecretId[] =>
  allSecrets(village).filter((id) => knows(village, who, id));

export const tellable = (village: Village, me: SeatId, other: SeatId): SecretId[] =>
  secretsKnownTo(village, me).filter((id) => !knows(village, other, id));

export const askable = (village: Village, me: SeatId, other: SeatId): SecretId[] =>
  tellable(village, other, me).filter((id) => ownerOf(id) !== other);

export const reportable = (village: Village, me: SeatId): SecretId[] =>
  secretsKnownTo(village, me).filter((id) => !knows(village, 'chairman', id));

export const sendDossier = (seat: SeatId, ctx: Ctx): void => ctx.sendHand(seat, 'last-sequel');

export function passSecret(evening: Evening, id: SecretId, teller: SeatId, listener: Character, ctx: Ctx): void {
  const secret = secretAt(evening, id);
  const text = need(evening.texts[id], `the text of ${id}`);
  const news = !secret.knownBy.includes(listener);
  if (listener !== 'chairman') ctx.emit({ type: 'learned', teller, listener, secret: id, news }, everyone);
  if (!evening.rules.sealed && !secret.out) {
    secret.out = true;
    ctx.emit({ type: 'came-out', secret: id, text }, everyone);
  }
  if (!news) return;
  secret.knownBy.push(listener);
  if (listener !== 'chairman') {
    if (evening.rules.sealed) ctx.emit({ type: 'whispered', secret: id, text }, only([listener], 'last-sequel'));
    sendDossier(listener, ctx);
  }
  if (secret.heardBy.includes(listener)) return;
  secret.heardBy.push(listener);
  payForSecret(evening, listener, teller, ctx);
}

const loveToGive = (village: Village, who: Character): number =>
  who === 'chairman' ? village.chairman.love : villagerAt(village, who).love.toGive;

/** Whether telling this listener this secret would earn a Love die. */
export const wouldPay = (village: Village, listener: Character, id: SecretId): boolean =>
  loveToGive(village, listener) > 0 && !secretAt(village, id).heardBy.includes(listener);

function payForSecret(village: Village, listener: Character, teller: SeatId, ctx: Ctx): void {
  const broke = loveToGive(village, listener) === 0;
  ctx.emit({ type: 'paid', from: listener, to: teller, broke }, everyone);
  if (broke) return;
  if (listener === 'chairman') village.chairman.love--;
  else villagerAt(village, listener).love.toGive--;
  villagerAt(village, teller).love.received++;
}

/** How many of a villager's own secrets this seat has yet to learn. */
export const secretsLeft = (village: Village, seat: SeatId, owner: SeatId): number =>
  secretsOf(owner).filter((id) => !knows(village, seat, id)).length;
