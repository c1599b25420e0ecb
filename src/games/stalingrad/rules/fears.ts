import { type Audience, atSeat, everyone, need, only, quietly, type SeatId } from '../../../engine/index.ts';
import { type Ctx, who } from '../events.ts';
import { type Campaign, characterOf, type Danger, type FearRuling, present, readable, type Table } from '../state.ts';
import { FEARS } from '../text/civilians.ts';
import { isFacing } from './danger.ts';
import type { Situation } from './situations.ts';

const LESSER_PENALTY = 2;

export const PENALTIES = [LESSER_PENALTY, 3];

export const rulingOn = (danger: Danger, seat: SeatId | null): FearRuling | undefined => atSeat(danger.dreads, seat);

/** One fear of one character, by its place on the sheet counted from 1. */
export type FearId = `${SeatId}-${number}`;

export const fearId = (seat: SeatId, place: number): FearId => `${seat}-${place + 1}`;

export function parseFear(id: FearId, penalty: number): FearRuling {
  const [seat, place] = id.split('-') as [SeatId, string];
  return { seat, fear: Number(place) - 1, penalty };
}

/** Only one fear of each character counts. */
export function rulingsFor(marked: readonly FearId[] = [], penalty = LESSER_PENALTY): FearRuling[] {
  const touched = marked.map((id) => parseFear(id, penalty));
  return touched.filter((ruling) => ruling === atSeat(touched, ruling.seat));
}

/** The fears that a situation names. Only a ready-made character's are recognised. */
export const fearsTouched = (table: Table, { hazard }: Situation): FearId[] =>
  present(table).flatMap(({ seat, fears }) => {
    const place = hazard ? readable(fears).indexOf(FEARS[hazard]) : -1;
    return place < 0 ? [] : [fearId(seat, place)];
  });

export function announceRuling(
  campaign: Campaign,
  danger: Danger,
  { seat, fear, penalty }: FearRuling,
  ctx: Ctx,
  ifFacing: Audience = everyone,
): void {
  const character = characterOf(campaign, seat);
  const { words, known } = need(character.fears[fear], 'a fear');
  const facing = isFacing(danger, seat);
  const ruled = { type: 'dread-ruled', who: who(character), penalty, facing } as const;
  if (facing) ctx.emit({ ...ruled, fear: known ? words : null }, ifFacing);
  else ctx.emit({ ...ruled, fear: words }, quietly(only([campaign.referee, seat], 'end')));
}
