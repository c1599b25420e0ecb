import { need, type Refusal, replyTo, type SeatId, without } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { closePoll, consequencesOfPoll, isDecided } from '../rules/polls.ts';
import { cast, consequencesOfCasting, isJudged, memoriesOf, unspent, usable } from '../rules/powers.ts';
import { proposers } from '../rules/questions.ts';
import { askAgain, headingOf, within } from '../rules/scenes.ts';
import { type Effect, othersThan, type Poll, type Scene, type Village, villagerAt } from '../state.ts';
import { ARGS, ON_MY_TURN, TEXT, WORDS, warning } from '../text/actions.ts';
import { forecast, introduction, memoryOptions, powerOptions } from '../text/powers.ts';
import { refusal } from '../text/refusals.ts';
import { facade } from '../text/terms.ts';
import {
  choice,
  flag,
  type InScene,
  move,
  sceneOptions,
  scenesNamed,
  villagerOptions,
  when,
  whichScene,
  words,
} from './builders.ts';
import { liveScenes, notNow, unlessAny } from './guards.ts';

/** In place of a scene's id, for a power that is used on one's own turn. */
export const OWN_TURN = 'turn';

const needsMemory = (seen: PlayerView, me: SeatId, effect: unknown): boolean =>
  effect === 'forget' && memoriesOf(seen, me).length > 0;

/** What a power needs, once the argument `chosen` has named it. */
export const castingArgs = (chosen: 'power' | 'help', label: string) => ({
  scapegoat: when(
    (_seen, _me, args) => args[chosen] === 'swiftly',
    choice({
      ...ARGS.scapegoat,
      options: (seen, me) => villagerOptions(seen, othersThan(seen, me), (seat) => facade(villagerAt(seen, seat))),
    }),
  ),
  memory: when(
    (seen, me, args) => needsMemory(seen, me, args[chosen]),
    choice({ ...ARGS.memory, options: memoryOptions }),
  ),
  words: words({ label, requiredWhen: (_seen, _me, args) => isJudged(args[chosen]) }),
});

const sceneFor = (village: Village, args: InScene): Scene | undefined => scenesNamed(village, args)[0];

function unlessUsable(seen: PlayerView, scene: Scene | undefined, me: SeatId, power?: Effect): Refusal | undefined {
  const ready = unspent(seen, me);
  const [meant] = power ? [power] : ready;
  if (!meant) return refusal('powers-spent');
  if (!ready.includes(meant)) return refusal('power-spent');
  if (usable(seen, scene, me).some((effect) => effect === (power ?? effect))) return undefined;
  if (scene?.kind === 'match') return refusal('not-in-match');
  return refusal(meant === 'feeling' ? 'after-the-roll' : 'no-use-for-tongue');
}

export const power = move({
  ...TEXT.power,
  command: 'dragon power',
  reply: 'public',
  weight: 0.5,
  args: {
    scene: whichScene((seen) => [
      { value: OWN_TURN, label: ON_MY_TURN },
      ...sceneOptions(seen, seen.scenes.map(headingOf)),
    ]),
    power: choice({
      ...ARGS.power,
      alwaysAsk: true,
      options: (seen, me, args: InScene) => powerOptions(seen, sceneFor(seen, args), me),
    }),
    ...castingArgs('power', WORDS.power),
  },
  refuse(seen, me, args) {
    const isOnTurn = (args.scene ?? OWN_TURN) === OWN_TURN && proposers(seen).includes(me);
    const places = [...(isOnTurn ? [undefined] : []), ...liveScenes(seen, args)];
    return unlessAny(
      places,
      (scene) => unlessUsable(seen, scene, me, args.power),
      () => notNow(seen, me, 'power', args),
    );
  },
  preview(seen, me, args) {
    // With no preview, one form asks for the last choice and the words together.
    if (args.power === 'swiftly' || needsMemory(seen, me, args.power)) return undefined;
    const scene = sceneFor(seen, args);
    return args.power ? forecast(seen, scene, me, args.power) : introduction(seen, scene, me);
  },
  warn: (seen, me, args) =>
    warning(seen, consequencesOfCasting(me, { effect: args.power, scapegoat: args.scapegoat }, sceneFor(seen, args))),
  apply(evening, me, { scene: id, power, ...casting }, ctx) {
    const scene = sceneFor(evening, { scene: id });
    cast(evening, scene, me, { effect: power, ...casting }, ctx);
    if (scene) askAgain(evening, scene.id);
  },
});

const pollsFor = ({ polls }: Village, me: SeatId, { scene }: InScene): Poll[] =>
  polls.filter((poll) => poll.scene.id === (scene ?? poll.scene.id) && poll.waiting.includes(me));

export const vote = move({
  ...TEXT.vote,
  command: 'dragon vote',
  reply: 'private',
  args: {
    scene: whichScene((seen) =>
      sceneOptions(
        seen,
        seen.polls.map(({ scene }) => scene),
      ),
    ),
    yes: flag(ARGS.vote),
  },
  refuse: (seen, me, args) => (pollsFor(seen, me, args).length > 0 ? undefined : notNow(seen, me, 'vote', args)),
  warn(seen, me, args) {
    const poll = need(pollsFor(seen, me, args)[0], 'a poll');
    const ayes = poll.effect === 'burn' ? [me] : [...poll.ayes, me];
    return args.yes ? warning(seen, consequencesOfPoll(seen, { ...poll, ayes })) : undefined;
  },
  apply(evening, me, args, ctx) {
    const poll = need(pollsFor(evening, me, args)[0], 'a poll');
    poll.waiting = without(poll.waiting, me);
    if (args.yes) poll.ayes.push(me);
    ctx.emit({ type: 'voted' }, replyTo(me, 'end'));
    if (isDecided(evening, poll)) closePoll(evening, poll, within(evening, poll.scene, ctx));
  },
});
