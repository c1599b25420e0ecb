import { compact, need, type Phrase, replyTo, type SeatId, t, without } from '../../../engine/index.ts';
import {
  breaksOff,
  cast,
  closePoll,
  consequencesOfCasting,
  consequencesOfPoll,
  memoriesOf,
  parseMemory,
  SHIFTS,
  suits,
  unspent,
} from '../rules/powers.ts';
import { BOXES, doomBroughtBy, dreamingOf, shifted, trackExposedBy } from '../rules/tracks.ts';
import { proceed } from '../rules/turns.ts';
import type { Effect, PlayerView, Poll, Power, Village } from '../state.ts';
import { isScene, seatsIn, tierOf, villagerAt } from '../state.ts';
import { facade, nameOf, POWERS, powerName, SHIELD_NAMES } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { warning } from '../text/warnings.ts';
import { action, choice, flag, spokenWords, villagerOptions, when } from './builders.ts';
import { isAskedIn, notNow } from './guards.ts';

function forecast(seen: PlayerView, me: SeatId, effect: Effect): Phrase {
  const outlook = {
    surely: 'It ends this scene.',
    dream: `It slips the invitation on a roll of ${dreamingOf(villagerAt(seen, me))} or less.`,
    no: 'The scene goes on.',
  };
  const turn = doomBroughtBy(seen, consequencesOfCasting(me, { effect }))
    ? 'It fills a track, which ends your turn.'
    : 'You keep your turn.';
  const here = isScene(seen.step) ? outlook[breaksOff(seen.step, me, effect)] : turn;
  return `${POWERS[effect].does}. ${here}${seen.doom ? '' : ` Dragon track +${BOXES.power[tierOf(effect)]}.`}`;
}

/** Whether a power could wear the Facade through, counting what a vote might add. */
function riskOf(seen: PlayerView, me: SeatId, effect: Effect): string | undefined {
  const { righteous } = villagerAt(seen, me);
  const shift = SHIFTS[effect] ?? 0;
  const isVoted = effect === 'grandpa' || effect === 'feeling';
  const sure = trackExposedBy(shifted(righteous, shift));
  const track = sure ?? (isVoted ? trackExposedBy(shifted(righteous, 2 * shift)) : undefined);
  if (!track || shift === 0) return undefined;
  return `${sure ? '' : 'If the vote is won, '}“${POWERS[effect].title}” leaves you no ${SHIELD_NAMES[track]}, which fills the ${track === 'nkvd' ? 'NKVD' : 'dragon'} track at once.`;
}

/** It accounts for any unspent power that the menu leaves out. */
function introduction(seen: PlayerView, me: SeatId): string {
  const occasion =
    seen.step.kind === 'match' ? 'does not work in a match' : 'works once dice are rolled in your own argument';
  const missing = unspent(seen, me).filter((effect) => !suits(seen, me, effect));
  return [
    'Each works once, and uses up no turn.',
    seen.doom
      ? 'The tracks no longer move.'
      : `The dragon track is at ${seen.tracks.dragon} of ${seen.rules.trackLength}.`,
    `You have ${facade(villagerAt(seen, me))}.`,
    ...(seen.doom ? [] : unspent(seen, me).flatMap((effect) => riskOf(seen, me, effect) ?? [])),
    ...missing.map((effect) => `“${POWERS[effect].title}” ${occasion}.`),
  ].join(' ');
}

const ESCAPES = { surely: 'stops the scene', dream: 'may stop the scene', no: 'will not stop the scene' };

/** A power's name, and what it would do to this scene and to the track. */
function powerLabel(seen: PlayerView, me: SeatId, own: Power): Phrase {
  const { step, doom } = seen;
  const effects = compact([
    isScene(step) && ESCAPES[breaksOff(step, me, own.effect)],
    own.effect === 'forget' && memoriesOf(seen, me).length === 0 && 'nothing to forget',
    !doom && `dragon +${BOXES.power[tierOf(own.effect)]}`,
  ]);
  return effects.length > 0 ? t`${powerName(own)}: ${effects.join(', ')}` : powerName(own);
}

export const power = action({
  command: 'dragon power',
  label: 'Use a power',
  describe: 'Use a Dragon Power, on your turn or in anyone’s scene. It marks the dragon track',
  reply: 'public',
  weight: 0.5,
  args: {
    power: choice({
      label: 'Which power?',
      alwaysAsk: true,
      absent: 'That is not one of your powers.',
      options: (seen, me) =>
        Object.values(villagerAt(seen, me).powers).map((own) => ({
          value: own.effect,
          label: powerLabel(seen, me, own),
          hint: POWERS[own.effect].does,
        })),
    }),
    scapegoat: when(
      (_seen, _me, { power }) => power === 'swiftly',
      choice({
        label: 'Point the Chairman at whom?',
        describe: 'They gain 1 Dreaming: further from the dragon, and nearer to the NKVD',
        options: (seen, me) =>
          villagerOptions(seen, without(seatsIn(seen), me)).map((option) => ({
            ...option,
            hint: facade(villagerAt(seen, option.value)),
          })),
      }),
    ),
    memory: when(
      (seen, me, { power }) => power === 'forget' && memoriesOf(seen, me).length > 0,
      choice({
        label: 'Who is to forget what?',
        options: (seen, me) =>
          memoriesOf(seen, me).map((value) => {
            const [seat, size] = parseMemory(value);
            return { value, label: t`${nameOf(seen, seat)}: your ${size} secret` };
          }),
      }),
    ),
    words: spokenWords('What do you say as you do it?'),
  },
  refuse(seen, me, { power }) {
    const isOpen = !seen.interlude && (isScene(seen.step) || isAskedIn(seen, me, 'turn'));
    if (!isOpen) return notNow(seen, me, 'use a power');
    const ready = unspent(seen, me);
    if (ready.length === 0) return refusal('powers-spent');
    if (power && !ready.includes(power)) return refusal('power-spent');
    if ((power ? [power] : ready).some((effect) => suits(seen, me, effect))) return undefined;
    return refusal(seen.step.kind === 'match' ? 'not-in-match' : 'no-use-for-tongue');
  },
  preview: (seen, me, { power }) => (power ? forecast(seen, me, power) : introduction(seen, me)),
  warn: (seen, me, { power, scapegoat }) => warning(seen, consequencesOfCasting(me, { effect: power, scapegoat })),
  apply(evening, me, { power, ...casting }, ctx) {
    cast(evening, me, { effect: power, ...casting }, ctx);
    proceed(evening, ctx);
  },
});

const pollOf = ({ interlude }: Village): Poll => need(interlude?.kind === 'poll' ? interlude : null, 'a poll');

export const vote = action({
  command: 'dragon vote',
  label: 'Say yes or no',
  describe: 'Say whether you laughed, found an excuse inventive, or will help put out a fire',
  reply: 'private',
  args: { yes: flag({ label: 'Do you?' }) },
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
