import { everyone, nextSeat, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Evening, type Occasion, type SecretId, seatsIn, type Village } from '../state.ts';
import { beginConversation } from './conversation.ts';
import { ownerOf, passSecret, sizeOf } from './secrets.ts';
import { speak } from './speech.ts';
import { BOXES, type Consequences, markTrack, shiftFacade } from './tracks.ts';

/** What informing gains in Righteous Demeanour. */
export const INFORMER_GAIN = 1;

export const consequencesOfInforming = (informer: SeatId, secret: SecretId): Consequences => ({
  nkvd: BOXES.report[sizeOf(secret)],
  shifts: { [informer]: INFORMER_GAIN },
});

/** Once the NKVD is on its way, the Chairman sees nobody. */
export const isOfficeOpen = ({ doom }: Village): boolean => !doom || doom === 'dragon';

export const occasionOfReport = (informer: SeatId, secret: SecretId): Occasion =>
  ownerOf(secret) === informer ? 'confessing' : 'informing';

export function report(evening: Evening, informer: SeatId, secret: SecretId, words: UserText | undefined, ctx: Ctx) {
  ctx.emit({ type: 'informed', informer, secret }, everyone);
  speak(evening, informer, occasionOfReport(informer, secret), words, ctx);
  passSecret(evening, secret, informer, 'chairman', ctx);
  shiftFacade(evening, informer, INFORMER_GAIN, ctx);
  markTrack(evening, 'nkvd', BOXES.report[sizeOf(secret)], ctx);

  const accused = ownerOf(secret);
  const stakes = { kind: 'summons', secret, informer } as const;
  const voice = assignChairman(evening, informer, accused, ctx);
  beginConversation(evening, { proposer: voice, other: accused, stakes, givers: [] }, ctx);
}

/** Players take turns to speak for the Chairman, skipping those involved. */
export function assignChairman(village: Village, informer: SeatId, accused: SeatId, ctx: Ctx): SeatId {
  const voice = nextSeat(seatsIn(village), village.chairman.lastVoice ?? informer, informer, accused);
  village.chairman.lastVoice = voice;
  ctx.emit({ type: 'summoned', accused, voice }, everyone);
  return voice;
}
