import { everyone, nextSeat, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Evening, type Occasion, type SecretId, seatsIn, type Village } from '../state.ts';
import { beginConversation } from './conversation.ts';
import { speak } from './scenes.ts';
import { ownerOf, passSecret, sizeOf } from './secrets.ts';
import { BOXES, type Consequences, markTrack, shiftFacade } from './tracks.ts';

/** What informing gains in Righteous Demeanour. */
export const ZEAL = 1;

export const consequencesOfInforming = (informer: SeatId, secret: SecretId): Consequences => ({
  nkvd: BOXES.report[sizeOf(secret)],
  shifts: { [informer]: ZEAL },
});

/** Once the NKVD is on its way, the Chairman sees nobody. */
export const isOfficeOpen = ({ doom }: Village): boolean => !doom || doom === 'dragon';

export const occasionOfReport = (informer: SeatId, secret: SecretId): Occasion =>
  ownerOf(secret) === informer ? 'confessing' : 'informing';

export function inform(
  evening: Evening,
  informer: SeatId,
  secret: SecretId,
  words: UserText | undefined,
  ctx: Ctx,
): void {
  ctx.emit({ type: 'informed', informer, secret }, everyone);
  speak(evening, informer, occasionOfReport(informer, secret), words, ctx);
  passSecret(evening, secret, informer, 'chairman', ctx);
  shiftFacade(evening, informer, ZEAL, ctx);
  markTrack(evening, 'nkvd', BOXES.report[sizeOf(secret)], ctx);

  const accused = ownerOf(secret);
  const stakes = { kind: 'summons', secret, informer } as const;
  const voice = castChairman(evening, informer, accused, ctx);
  beginConversation(evening, { proposer: voice, other: accused, stakes, givers: [] }, ctx);
}

/** Players take turns to speak for the Chairman, skipping those involved. */
export function castChairman(village: Village, informer: SeatId, accused: SeatId, ctx: Ctx): SeatId {
  const voice = nextSeat(seatsIn(village), village.chairman.lastVoice ?? informer, informer, accused);
  village.chairman.lastVoice = voice;
  ctx.emit({ type: 'summoned', accused, voice }, everyone);
  return voice;
}
