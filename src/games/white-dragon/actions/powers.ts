import { need, replyTo, without } from '../../../engine/index.ts';
import { closePoll, consequencesOfPoll } from '../rules/polls.ts';
import { cast, consequencesOfCasting, memoriesOf, unspent, usable } from '../rules/powers.ts';
import { proceed } from '../rules/turns.ts';
import { isScene, othersThan, type Poll, type Village, villagerAt } from '../state.ts';
import { ARGS, TEXT, WORDS, warning } from '../text/actions.ts';
import { forecast, introduction, memoryOptions, powerOptions } from '../text/powers.ts';
import { refusal } from '../text/refusals.ts';
import { facade } from '../text/terms.ts';
import { action, choice, flag, move, spokenWords, villagerOptions, when } from './builders.ts';
import { isAskedIn, notNow } from './guards.ts';

export const power = move({
  ...TEXT.power,
  command: 'dragon power',
  reply: 'public',
  weight: 0.5,
  args: {
    power: choice({ ...ARGS.power, alwaysAsk: true, options: powerOptions }),
    scapegoat: when(
      (_seen, _me, { power }) => power === 'swiftly',
      choice({
        ...ARGS.scapegoat,
        options: (seen, me) => villagerOptions(seen, othersThan(seen, me), (seat) => facade(villagerAt(seen, seat))),
      }),
    ),
    memory: when(
      (seen, me, { power }) => power === 'forget' && memoriesOf(seen, me).length > 0,
      choice({ ...ARGS.memory, options: memoryOptions }),
    ),
    words: spokenWords(WORDS.power),
  },
  refuse(seen, me, { power }) {
    const isOpen = !seen.interlude && (isScene(seen.step) || isAskedIn(seen, me, 'turn'));
    if (!isOpen) return notNow(seen, me, 'power');
    const ready = unspent(seen, me);
    if (ready.length === 0) return refusal('powers-spent');
    if (power && !ready.includes(power)) return refusal('power-spent');
    if (power ? usable(seen, me).includes(power) : usable(seen, me).length > 0) return undefined;
    return refusal(seen.step.kind === 'match' ? 'not-in-match' : 'no-use-for-tongue');
  },
  preview: (seen, me, { power }) => (power ? forecast(seen, me, power) : introduction(seen, me)),
  warn: (seen, me, { power, scapegoat }) => warning(seen, consequencesOfCasting(me, { effect: power, scapegoat })),
  apply: (evening, me, { power, ...casting }, ctx) => cast(evening, me, { effect: power, ...casting }, ctx),
});

const pollOf = ({ interlude }: Village): Poll => need(interlude?.kind === 'poll' ? interlude : null, 'a poll');

export const vote = action({
  ...TEXT.vote,
  command: 'dragon vote',
  reply: 'private',
  args: { yes: flag(ARGS.vote) },
  refuse: (seen, me) =>
    seen.interlude?.kind === 'poll' && seen.interlude.waiting.includes(me) ? undefined : notNow(seen, me, 'vote'),
  warn(seen, me, { yes }) {
    const poll = pollOf(seen);
    const ayes = poll.effect === 'burn' ? [me] : [...poll.ayes, me];
    return yes ? warning(seen, consequencesOfPoll(seen, { ...poll, ayes })) : undefined;
  },
  apply(evening, me, { yes }, ctx) {
    const poll = pollOf(evening);
    poll.waiting = without(poll.waiting, me);
    if (yes) poll.ayes.push(me);
    ctx.emit({ type: 'voted' }, replyTo(me, 'end'));
    if (poll.waiting.length > 0) return;
    closePoll(evening, poll, ctx);
    proceed(evening, ctx);
  },
});
