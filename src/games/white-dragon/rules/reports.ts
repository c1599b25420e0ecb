import { everyone, nextSeat, type SeatId, type UserText, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Evening, Lever, Occasion, Scene, SecretId, Village } from '../state.ts';
import { seatsIn, villagerAt } from '../state.ts';
import { gainDie } from './conversation.ts';
import { openPoll } from './polls.ts';
import { openScene } from './proposals.ts';
import { headingOf, within } from './scenes.ts';
import { disclose, ownerOf, sizeOf } from './secrets.ts';
import { hasWritten, keepPart, speak } from './speech.ts';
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

/** Players take turns to speak for the Chairman, skipping those involved. */
export function nextVoice(village: Village, informer: SeatId, accused: SeatId): SeatId {
  village.chairman.lastVoice = nextSeat(seatsIn(village), village.chairman.lastVoice ?? informer, informer, accused);
  return village.chairman.lastVoice;
}

export function report(evening: Evening, informer: SeatId, secret: SecretId, words: UserText | undefined, table: Ctx) {
  const accused = ownerOf(secret);
  const voice = nextVoice(evening, informer, accused);
  const written = hasWritten(informer, words, table);
  const stakes = { kind: 'summons', secret, informer } as const;
  const summons = openScene(evening, { proposer: voice, other: accused, stakes, written });
  const ctx = within(evening, headingOf(summons), table);
  speak(evening, informer, occasionOfReport(informer, secret), words, ctx);
  ctx.emit({ type: 'informed', informer, written, ...disclose(evening, secret, informer, 'chairman') }, everyone);
  shiftFacade(evening, informer, INFORMER_GAIN, ctx);
  markTrack(evening, 'nkvd', BOXES.report[sizeOf(secret)], ctx);
  ctx.emit({ type: 'summoned', accused, voice }, everyone);
  if (evening.round.sideBySide) keepPart(evening, summons, 'proposer');
}

/** The ways that are left for the accused to gain the one die that a summons allows. */
export const leversFor = (village: Village, { levers, other }: Scene, seat: SeatId): Lever[] =>
  seat === other ? levers.filter((lever) => lever !== 'bribe' || villagerAt(village, seat).love.received > 0) : [];

export function bribe(village: Village, summons: Scene, ctx: Ctx): void {
  summons.levers = [];
  villagerAt(village, summons.other).love.received--;
  village.chairman.love++;
  ctx.emit({ type: 'bribed', seat: summons.other }, everyone);
  gainDie(summons, summons.other, ctx);
}

export function blackmail(village: Village, summons: Scene, words: UserText, ctx: Ctx): void {
  const { other: caster, proposer: voice } = summons;
  summons.levers = without(summons.levers, 'blackmail');
  speak(village, caster, 'blackmail', words, ctx);
  ctx.emit({ type: 'blackmailed', seat: caster }, everyone);
  openPoll(village, { scene: headingOf(summons), effect: 'blackmail', caster, words, waiting: [voice] });
}
