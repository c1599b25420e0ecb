import { need, type SeatId } from '../../../engine/index.ts';
import type { LoveUse } from '../events.ts';
import { finishWith, heedTracks } from '../rules/ending.ts';
import { acceptLove, giveLove, LOVE_USES, mostSpentOn, NOTCHES, spendLove } from '../rules/love.ts';
import { speak } from '../rules/scenes.ts';
import { BOXES } from '../rules/tracks.ts';
import { proceed } from '../rules/turns.ts';
import { characterOn, isContest, SIDES, sideOf, type Village, villagerAt } from '../state.ts';
import { facade, LOVE_BUYS } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { warning } from '../text/warnings.ts';
import { action, choice, flag, optional, spokenWords, villagerOptions, when } from './builders.ts';
import { notNow } from './guards.ts';

export const love = action({
  command: 'dragon love',
  label: 'Give Love',
  describe: 'As an onlooker, give one Love die to either side. It marks the dragon track',
  reply: 'public',
  args: {
    to: choice({
      label: 'Give a Love die to whom?',
      describe: 'It marks one box on the dragon track',
      absent: 'Love goes to a villager in the scene.',
      options(seen) {
        const { step } = seen;
        const parties = isContest(step) ? SIDES.map((side) => characterOn(step, side)) : [];
        const villagers = parties.filter((who) => who !== 'chairman');
        return villagerOptions(seen, villagers);
      },
    }),
    words: spokenWords('How do you help?'),
  },
  refuse(seen, me) {
    const { step, interlude } = seen;
    if (interlude || !isContest(step)) return notNow(seen, me, 'give Love');
    if (sideOf(step, me)) return refusal('not-onlooker');
    if (step.givers.includes(me)) return refusal('has-given');
    return villagerAt(seen, me).love.toGive === 0 ? refusal('no-love-to-give') : undefined;
  },
  warn: (seen) => warning(seen, { dragon: BOXES.love }),
  apply(evening, me, { to, words }, ctx) {
    speak(evening, me, 'urging', words, ctx);
    giveLove(evening, me, to, ctx);
    proceed(evening, ctx);
  },
});

export const praise = action({
  command: 'dragon praise',
  label: 'Praise the giver',
  describe: 'Praise whoever gave you Love, and roll the die now or keep it',
  reply: 'public',
  args: {
    die: choice({
      label: 'What do you do with the die?',
      options: () => [
        { value: 'roll', label: 'Roll it now', hint: 'It joins this scene, then stays as Nobility or Humility' },
        { value: 'keep', label: 'Keep it', hint: 'Spend it between scenes, on Righteous, Dreaming or dice' },
      ],
    }),
    words: spokenWords('Your praise'),
  },
  refuse: (seen, me) =>
    seen.interlude?.kind === 'gift' && seen.interlude.to === me ? undefined : notNow(seen, me, 'accept Love'),
  apply(evening, _me, { die, words }, ctx) {
    const gift = need(evening.interlude?.kind === 'gift' ? evening.interlude : null, 'a gift');
    acceptLove(evening, gift, die === 'roll', words, ctx);
    proceed(evening, ctx);
  },
});

const outlay = (village: Village, me: SeatId, { on, all }: { on?: LoveUse; all?: boolean }): number =>
  on && all ? mostSpentOn(villagerAt(village, me), on) : 1;

export const spend = action({
  command: 'dragon spend',
  label: 'Spend Love',
  describe: 'Between scenes, spend a Love die that you received on your Facade or your dice',
  reply: 'public',
  anytime: true,
  args: {
    on: choice({
      label: 'Spend it on what?',
      options: () => LOVE_USES.map((value) => ({ value, ...LOVE_BUYS[value] })),
    }),
    all: when(
      (seen, me) => villagerAt(seen, me).love.received > 1,
      optional(flag({ label: 'Spend all your Love on it?' })),
    ),
  },
  refuse(seen, me, { on }) {
    const { step, interlude } = seen;
    if (interlude || (step.kind !== 'turn' && step.kind !== 'reckoning')) return notNow(seen, me, 'spend Love');
    const villager = villagerAt(seen, me);
    if (villager.love.received === 0) return refusal('no-love-received');
    return on && mostSpentOn(villager, on) === 0 ? refusal('facade-limit') : undefined;
  },
  preview: (seen, me, args) =>
    `You are at ${facade(villagerAt(seen, me))}. This costs ${outlay(seen, me, args)} Love, and does not use up a turn.`,
  warn: (seen, me, args) => warning(seen, { shifts: { [me]: (NOTCHES[args.on] ?? 0) * outlay(seen, me, args) } }),
  apply(evening, me, args, ctx) {
    spendLove(evening, me, args.on, outlay(evening, me, args), ctx);
    heedTracks(evening, ctx);
    if (villagerAt(evening, me).love.received === 0) finishWith(evening, [me], ctx);
  },
});
