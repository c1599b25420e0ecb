import { need, type SeatId } from '../../../engine/index.ts';
import type { LoveUse } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { checkTracks, finishWith } from '../rules/ending.ts';
import { acceptLove, giveLove, mostSpentOn, NOTCHES, spendLove } from '../rules/love.ts';
import { speak } from '../rules/speech.ts';
import { BOXES } from '../rules/tracks.ts';
import { characterOn, isContest, SIDES, sideOf, type Village, villagerAt } from '../state.ts';
import { ARGS, spendingPreview, TEXT, WORDS, warning } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, flag, move, optional, spokenWords, villagerOptions, when } from './builders.ts';
import { notNow } from './guards.ts';

function villagersInScene(seen: PlayerView) {
  const { step } = seen;
  const parties = isContest(step) ? SIDES.map((side) => characterOn(step, side)) : [];
  const villagers = parties.filter((who) => who !== 'chairman');
  return villagerOptions(seen, villagers);
}

export const love = move({
  ...TEXT.love,
  command: 'dragon love',
  reply: 'public',
  args: { to: choice({ ...ARGS.loved, options: villagersInScene }), words: spokenWords(WORDS.help) },
  refuse(seen, me) {
    const { step, interlude } = seen;
    if (interlude || !isContest(step)) return notNow(seen, me, 'love');
    if (sideOf(step, me)) return refusal('not-onlooker');
    if (step.givers.includes(me)) return refusal('has-given');
    return villagerAt(seen, me).love.toGive === 0 ? refusal('no-love-to-give') : undefined;
  },
  warn: (seen) => warning(seen, { dragon: BOXES.love }),
  apply(evening, me, { to, words }, ctx) {
    speak(evening, me, 'urging', words, ctx);
    giveLove(evening, me, to, ctx);
  },
});

export const praise = move({
  ...TEXT.praise,
  command: 'dragon praise',
  reply: 'public',
  args: { die: choice(ARGS.gift), words: spokenWords(WORDS.praise) },
  refuse: (seen, me) =>
    seen.interlude?.kind === 'gift' && seen.interlude.to === me ? undefined : notNow(seen, me, 'praise'),
  apply(evening, _me, { die, words }, ctx) {
    const gift = need(evening.interlude?.kind === 'gift' ? evening.interlude : null, 'a gift');
    acceptLove(evening, gift, die === 'roll', words, ctx);
  },
});

const costOf = (village: Village, me: SeatId, { on, all }: { on?: LoveUse; all?: boolean }): number =>
  on && all ? mostSpentOn(villagerAt(village, me), on) : 1;

export const spend = action({
  ...TEXT.spend,
  command: 'dragon spend',
  reply: 'public',
  anytime: true,
  args: {
    on: choice(ARGS.purchase),
    all: when((seen, me) => villagerAt(seen, me).love.received > 1, optional(flag(ARGS.all))),
  },
  refuse(seen, me, { on }) {
    const { step, interlude } = seen;
    if (interlude || (step.kind !== 'turn' && step.kind !== 'reckoning')) return notNow(seen, me, 'spend');
    const villager = villagerAt(seen, me);
    if (villager.love.received === 0) return refusal('no-love-received');
    return on && mostSpentOn(villager, on) === 0 ? refusal('facade-limit') : undefined;
  },
  preview: (seen, me, args) => spendingPreview(villagerAt(seen, me), costOf(seen, me, args)),
  warn: (seen, me, args) => warning(seen, { shifts: { [me]: (NOTCHES[args.on] ?? 0) * costOf(seen, me, args) } }),
  apply(evening, me, args, ctx) {
    spendLove(evening, me, args.on, costOf(evening, me, args), ctx);
    checkTracks(evening, ctx);
    if (villagerAt(evening, me).love.received === 0) finishWith(evening, [me], ctx);
  },
});
