import { compact, everyone, need, replyTo, withoutSeat } from '../../../engine/index.ts';
import { observe } from '../observe.ts';
import { specialToAim, takesPleasAhead } from '../rules/ahead.ts';
import { ownOffer } from '../rules/offers.ts';
import { isTold, PREFERENCES, type Preference, questionOf, subjects } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { preferenceName } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { action, anytimeOverride, choice, words } from './builders.ts';
import { unlessHeard, unlessSubject } from './guards.ts';
import { questions, unlessSound, useOf } from './specials.ts';
import { castingArgs, unlessMayCast } from './stage.ts';

// Answers that are given before the table asks for them, so that it need not wait.

const { accuser: _accuser, ban: _ban, ...aimArgs } = questions(specialToAim);

export const aimAhead = action({
  ...TEXT.aimAhead,
  command: 'story ahead aim',
  reply: 'private',
  anytime: true,
  weight: 2,
  args: aimArgs,
  refuse: (seen, me, aim) => (specialToAim(seen, me) ? unlessSound(seen, me, aim) : refusal('nothing-to-aim')),
  apply(court, me, answers, ctx) {
    const aim = { card: need(ownOffer(observe(court, me)), 'an offer'), ...useOf(answers) };
    court.aims[me] = aim;
    ctx.emit({ type: 'aimed-ahead', card: aim.card }, replyTo(me, 'never'));
    for (const kept of compact([aim.said, aim.words]))
      ctx.emit({ type: 'words-kept', words: kept }, replyTo(me, 'never'));
  },
});

export const castAhead = action({
  ...TEXT.castAhead,
  command: 'story ahead cast',
  reply: 'public',
  anytime: true,
  oneForm: true,
  weight: 0.3,
  args: castingArgs,
  refuse: (seen, me, { actor }) =>
    unlessSubject(seen, me) ?? unlessMayCast(seen, me, actor) ?? (isTold(seen) ? refusal('tale-told') : undefined),
  apply({ room }, _me, { actor, part, name }, ctx) {
    const casting = { seat: actor, part: name ?? part };
    room.nextCast = [...withoutSeat(room.nextCast, actor), casting];
    ctx.emit({ type: 'cast-ahead', cast: [casting] }, everyone);
  },
});

export const pleadAhead = action({
  ...TEXT.pleadAhead,
  command: 'story ahead plea',
  reply: 'private',
  anytime: true,
  args: { text: words(ARGS.lastPlea) },
  refuse: (seen, me) =>
    unlessSubject(seen, me) ?? (takesPleasAhead(seen) ? unlessHeard(seen, me) : refusal('not-now', questionOf(seen))),
  apply(court, me, { text }, ctx) {
    court.lastPleas[me] = { words: text };
    ctx.emit({ type: 'pleaded-ahead' }, replyTo(me, 'never'));
    if (text) ctx.emit({ type: 'words-kept', words: text }, replyTo(me, 'never'));
  },
});

export const pickAhead = anytimeOverride({
  ...TEXT.pickAhead,
  command: 'story ahead pick',
  reply: 'private',
  args: {
    prefer: choice<Preference | 'ask'>({
      ...ARGS.preference,
      options: (seen) => [
        { value: 'ask', label: preferenceName(null) },
        ...[...PREFERENCES, ...subjects(seen)].map((value) => ({ value, label: preferenceName(value) })),
      ],
    }),
  },
  apply(court, me, { prefer }, ctx) {
    court.preference = prefer === 'ask' ? null : prefer;
    ctx.emit({ type: 'preference-set', preference: court.preference }, { ...replyTo(me, 'end'), personal: true });
  },
});
