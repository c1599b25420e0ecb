import {
  atSeat,
  everyone,
  labelled,
  need,
  type Option,
  only,
  quietly,
  type SeatId,
  t,
  withoutSeat,
} from '../../engine/index.ts';
import type { Campaign, Danger, Dread, PlayerView, Table } from './campaign.ts';
import { dreadOf, isFacing, returnHelp } from './danger.ts';
import { who } from './events.ts';
import { action, type Ctx, choice, legible, list, optional, unlessRuling } from './kit.ts';
import { characterOf, present } from './party.ts';
import { findUnplayed, type Situation } from './situations.ts';
import { during } from './step.ts';
import { FEARS } from './wording/civilians.ts';
import { refusal } from './wording/refusals.ts';

const LESSER_PENALTY = 2;
const PENALTIES = labelled([LESSER_PENALTY, 3], (value) => `−${value}`);

/** One fear of one character, by its place on the sheet counted from 1. */
export type FearId = `${SeatId}-${number}`;

const fearId = (seat: SeatId, place: number): FearId => `${seat}-${place + 1}`;

function parseFear(id: FearId, penalty: number): Dread {
  const [seat, place] = id.split('-') as [SeatId, string];
  return { seat, fear: Number(place) - 1, penalty };
}

/** Only one fear of each character counts. */
export function dreadsOf(marked: readonly FearId[] = [], penalty = LESSER_PENALTY): Dread[] {
  const touched = marked.map((id) => parseFear(id, penalty));
  return touched.filter((dread) => dread === atSeat(touched, dread.seat));
}

/** The fears that a situation names. Only a ready-made character's are recognised. */
export const fearsTouched = (table: Table, { hazard }: Situation): FearId[] =>
  present(table).flatMap(({ seat, fears }) => {
    const place = hazard ? legible(fears).indexOf(FEARS[hazard]) : -1;
    return place < 0 ? [] : [fearId(seat, place)];
  });

function fearOptions(seen: PlayerView, _me: SeatId, { situation }: { situation?: string }): Option<FearId>[] {
  const chosen = findUnplayed(seen, situation);
  const touched = chosen ? fearsTouched(seen, chosen) : [];
  return present(seen).flatMap(({ seat, name, fears }) =>
    legible(fears).map((fear, place) => {
      const value = fearId(seat, place);
      return {
        value,
        label: t`${name}: ${fear}`,
        hint: touched.includes(value) ? 'This danger touches it' : undefined,
      };
    }),
  );
}

export const fears = optional(
  list({
    label: 'Does it touch anyone’s fear?',
    describe: 'A fear counts only if you mark it. It weighs on that character’s roll, and bars their help.',
    options: fearOptions,
  }),
);

export const penalty = optional(choice({ label: 'Is the fear −2, as usual, or −3?', options: () => PENALTIES }));

export function announceDread(campaign: Campaign, danger: Danger, { seat, fear, penalty }: Dread, ctx: Ctx): void {
  const character = characterOf(campaign, seat);
  const { words, known } = need(character.fears[fear], 'a fear');
  const facing = isFacing(danger, seat);
  const ruled = { type: 'dread-ruled', who: who(character), penalty, facing } as const;
  if (facing) ctx.emit({ ...ruled, fear: known ? words : null }, everyone);
  else ctx.emit({ ...ruled, fear: words }, quietly(only([campaign.referee, seat], 'end')));
}

export const fear = action({
  command: 'charmed referee fear',
  label: 'Rule on a fear',
  describe: 'Before the roll, rule that the open challenge touches a fear, or that it does not',
  reply: 'private',
  weight: 0.4,
  args: {
    fear: choice({ label: 'Whose fear, and which?', options: fearOptions }),
    penalty: choice({
      label: 'How heavy is it?',
      options: () => [...PENALTIES, { value: 0, label: 'It does not apply' }],
    }),
  },
  refuse(seen, me, { fear, penalty }) {
    const barred = unlessRuling(seen, me);
    if (barred || !fear || penalty !== 0) return barred;
    const named = parseFear(fear, penalty);
    return dreadOf(during(seen, 'challenge').danger, named.seat)?.fear === named.fear ? undefined : refusal('no-dread');
  },
  apply(campaign, me, { fear, penalty }, ctx) {
    const { danger, challenge } = during(campaign, 'challenge');
    const dread = parseFear(fear, penalty);
    const subject = who(characterOf(campaign, dread.seat));
    danger.dreads = withoutSeat(danger.dreads, dread.seat);
    if (penalty === 0) {
      const facing = isFacing(danger, dread.seat);
      ctx.emit({ type: 'dread-lifted', who: subject }, facing ? everyone : quietly(only([me, dread.seat], 'end')));
      return;
    }
    danger.dreads.push(dread);
    announceDread(campaign, danger, dread, ctx);
    const help = atSeat(challenge.helps, dread.seat);
    if (!help) return;
    returnHelp(campaign, challenge, help);
    ctx.emit({ type: 'help-vetoed', who: subject, die: help.die }, everyone);
  },
});
