import type { SeatId } from '../../../engine/index.ts';
import type { LoveUse } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { finishWith } from '../rules/ending.ts';
import { acceptLove, giveLove, isBarred, isSpendingTime, mostSpentOn, NOTCHES, spendLove } from '../rules/love.ts';
import { villagersIn } from '../rules/scenes.ts';
import { speak } from '../rules/speech.ts';
import { BOXES } from '../rules/tracks.ts';
import { isContest, type Scene, sideOf, type Village, villagerAt } from '../state.ts';
import { ARGS, spendingPreview, TEXT, WORDS, warning } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import {
  choice,
  contestIn,
  flag,
  type InScene,
  move,
  optional,
  sceneMove,
  scenesNamed,
  spokenWords,
  villagerOptions,
  when,
  whichScene,
} from './builders.ts';
import { liveScenes, notNow, unlessAny } from './guards.ts';

export function unlessGiver(seen: PlayerView, scene: Scene, me: SeatId) {
  if (sideOf(scene, me)) return refusal('not-onlooker');
  if (scene.givers.includes(me)) return refusal('has-given');
  return villagerAt(seen, me).love.toGive === 0 ? refusal('no-love-to-give') : undefined;
}

const villagersInContest = (seen: PlayerView, _me: SeatId, args: InScene) =>
  villagerOptions(seen, scenesNamed(seen, args).filter(isContest).flatMap(villagersIn));

export const love = sceneMove({
  ...TEXT.love,
  command: 'dragon love',
  reply: 'public',
  args: {
    scene: whichScene(),
    to: choice({ ...ARGS.loved, options: villagersInContest }),
    words: spokenWords(WORDS.help),
  },
  refuse: (seen, me, args) =>
    unlessAny(
      liveScenes(seen, args).filter(isContest),
      (contest) => unlessGiver(seen, contest, me),
      () => notNow(seen, me, 'love', args),
    ),
  warn: (seen, _me, args) => warning(seen, { scene: contestIn(seen, args).id, dragon: BOXES.love }),
  apply(evening, me, args, ctx) {
    speak(evening, me, 'urging', args.words, ctx);
    giveLove(evening, contestIn(evening, args), { from: me, to: args.to }, ctx);
  },
});

export const praise = sceneMove({
  ...TEXT.praise,
  command: 'dragon praise',
  reply: 'public',
  args: { scene: whichScene(), die: choice(ARGS.gift), words: spokenWords(WORDS.praise) },
  refuse: (seen, me, args) =>
    scenesNamed(seen, args).some((it) => isContest(it) && it.gift?.to === me)
      ? undefined
      : notNow(seen, me, 'praise', args),
  apply: (evening, _me, args, ctx) =>
    acceptLove(evening, contestIn(evening, args), args.die === 'roll', args.words, ctx),
});

const costOf = (village: Village, me: SeatId, { on, all }: { on?: LoveUse; all?: boolean }): number =>
  on && all ? mostSpentOn(villagerAt(village, me), on) : 1;

export const spend = move({
  ...TEXT.spend,
  command: 'dragon spend',
  reply: 'public',
  anytime: true,
  args: {
    on: choice(ARGS.purchase),
    all: when((seen, me) => villagerAt(seen, me).love.received > 1, optional(flag(ARGS.all))),
  },
  refuse(seen, me, { on }) {
    if (!isSpendingTime(seen)) return notNow(seen, me, 'spend');
    const villager = villagerAt(seen, me);
    if (villager.love.received === 0) return refusal('no-love-received');
    if (on && isBarred(seen, me, on)) return refusal('in-a-scene');
    return on && mostSpentOn(villager, on) === 0 ? refusal('facade-limit') : undefined;
  },
  preview: (seen, me, args) => spendingPreview(villagerAt(seen, me), costOf(seen, me, args)),
  warn: (seen, me, args) => warning(seen, { shifts: { [me]: (NOTCHES[args.on] ?? 0) * costOf(seen, me, args) } }),
  apply(evening, me, args, ctx) {
    spendLove(evening, me, args.on, costOf(evening, me, args), ctx);
    if (villagerAt(evening, me).love.received === 0) finishWith(evening, [me], ctx);
  },
});
