import { everyone, need, only, type SeatId } from '../../../engine/index.ts';
import type { Ctx, Disclosure } from '../events.ts';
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

const loveToGive = (village: Village, who: Character): number =>
  who === 'chairman' ? village.chairman.love : villagerAt(village, who).love.toGive;

/** Whether telling this listener this secret would earn a Love die. */
export const wouldPay = (village: Village, listener: Character, id: SecretId): boolean =>
  loveToGive(village, listener) > 0 && !knows(village, listener, id);

/** The listener learns a secret and pays for it, unless they know it already. */
export function disclose(evening: Evening, id: SecretId, teller: SeatId, listener: Character): Disclosure {
  const secret = secretAt(evening, id);
  const [news, paid] = [!knows(evening, listener, id), wouldPay(evening, listener, id)];
  const comesOut = !evening.rules.sealed && !secret.out;
  if (comesOut) secret.out = true;
  if (news) secret.knownBy.push(listener);
  if (paid) {
    if (listener === 'chairman') evening.chairman.love--;
    else villagerAt(evening, listener).love.toGive--;
    villagerAt(evening, teller).love.received++;
  }
  return { secret: id, news, paid, ...(comesOut && { text: evening.texts[id] }) };
}

/** It goes by what is true now, which another scene may have changed. */
export function passSecret(evening: Evening, secret: SecretId, teller: SeatId, listener: SeatId, ctx: Ctx): void {
  if (!knows(evening, teller, secret)) {
    ctx.emit({ type: 'lapsed', teller, secret }, everyone);
    return;
  }
  const told = disclose(evening, secret, teller, listener);
  ctx.emit({ type: 'learned', teller, listener, ...told }, everyone);
  // An open secret is in the dossier that they have, and the channel has just said who learned it.
  if (!told.news || !evening.rules.sealed) return;
  const text = need(evening.texts[secret], `the text of ${secret}`);
  ctx.emit({ type: 'whispered', secret, text }, only([listener], 'last-sequel'));
  sendDossier(listener, ctx);
}

/** How many of a villager's own secrets this seat has yet to learn. */
export const secretsLeft = (village: Village, seat: SeatId, owner: SeatId): number =>
  secretsOf(owner).filter((id) => !knows(village, seat, id)).length;
