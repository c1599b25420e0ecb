import { MAX_WORDS, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { leversFor, bribe as payBribe, blackmail as tellDirt } from '../rules/reports.ts';
import { speak } from '../rules/speech.ts';
import type { Lever, Scene } from '../state.ts';
import { ARGS, TEXT, WORDS } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { type InScene, sceneIn, sceneMove, spokenWords, text, whichScene } from './builders.ts';
import { liveScenes, unlessAny } from './guards.ts';

function unlessOpen(seen: PlayerView, me: SeatId, lever: Lever, args: InScene) {
  const refuse = (summons: Scene) => {
    if (!summons.levers.includes(lever)) return refusal('lever-used');
    return leversFor(seen, summons, me).includes(lever) ? undefined : refusal('no-love-received');
  };
  const own = liveScenes(seen, args).filter(({ stakes, other }) => stakes.kind === 'summons' && other === me);
  return unlessAny(own, refuse, () => refusal('not-summoned'));
}

export const bribe = sceneMove({
  ...TEXT.bribe,
  command: 'village bribe',
  reply: 'public',
  args: { scene: whichScene(), words: spokenWords(WORDS.bribe) },
  refuse: (seen, me, args) => unlessOpen(seen, me, 'bribe', args),
  apply(evening, me, args, ctx) {
    speak(evening, me, 'pleading', args.words, ctx);
    payBribe(evening, sceneIn(evening, args), ctx);
  },
});

export const blackmail = sceneMove({
  ...TEXT.blackmail,
  command: 'village blackmail',
  reply: 'public',
  args: { scene: whichScene(), words: text({ ...ARGS.dirt, max: MAX_WORDS }) },
  refuse: (seen, me, args) => unlessOpen(seen, me, 'blackmail', args),
  apply: (evening, _me, args, ctx) => tellDirt(evening, sceneIn(evening, args), args.words, ctx),
});
