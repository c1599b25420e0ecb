import { everyone, need, only, type SeatId, type Viewer } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Character, Evening, Secret, SecretId, Size, Texts, Village } from '../state.ts';
import { SIZES, villagerAt } from '../state.ts';

export const secretId = (owner: SeatId, size: Size): SecretId => `${owner}-${size}`;

export const ownerOf = (id: SecretId): SeatId => id.slice(0, id.indexOf('-')) as SeatId;

export const sizeOf = (id: SecretId): Size => (id.endsWith('big') ? 'big' : 'little');

export const secretAt = (village: Village, id: SecretId): Secret =>
  villagerAt(village, ownerOf(id)).secrets[sizeOf(id)];

export const allSecrets = ({ villagers }: Village): SecretId[] =>
  villagers.flatMap(({ seat }) => SIZES.map((size) => secretId(seat, size)));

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

/** Players read every open secret once play begins, and the channel those that are out. Sealed ones go by who knows. */
export function readableBy(evening: Evening, viewer: Viewer): Texts {
  const readsAll = viewer !== 'public' && evening.step.kind !== 'making';
  const readable: Texts = {};
  for (const { seat, secrets } of evening.villagers) {
    for (const size of SIZES) {
      const { out, knownBy } = secrets[size];
      const id = secretId(seat, size);
      const isOpen = !evening.rules.sealed && (readsAll || out);
      if (isOpen || (viewer !== 'public' && knownBy.includes(viewer))) readable[id] = evening.texts[id];
    }
  }
  return readable;
}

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
