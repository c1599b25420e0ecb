import { compact, labelled, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { breaksOff, consequencesOfCasting, memoriesOf, parseMemory, SHIFTS, unspent, usable } from '../rules/powers.ts';
import { headingOf } from '../rules/scenes.ts';
import { BOXES, doomBroughtBy, dreamingOf, shifted, trackExposedBy } from '../rules/tracks.ts';
import { type Effect, type Power, type Scene, tierOf, villagerAt } from '../state.ts';
import { nameOf, titleOf } from './names.ts';
import { DEFENCE_NAMES, facade, POWERS, powerName, TRACK_WORDS } from './terms.ts';

export function forecast(seen: PlayerView, scene: Scene | undefined, me: SeatId, effect: Effect): Phrase {
  const outlook = {
    surely: 'It ends this scene.',
    dream: `It ends this scene on a roll of ${dreamingOf(villagerAt(seen, me))} or less.`,
    no: 'The scene goes on.',
  };
  const turn = doomBroughtBy(seen, consequencesOfCasting(me, { effect }))
    ? 'It fills a track, which ends your turn.'
    : 'You keep your turn.';
  const here = scene ? outlook[breaksOff(scene, me, effect)] : turn;
  return `${POWERS[effect].does}. ${here}${seen.doom ? '' : ` Dragon track +${BOXES.power[tierOf(effect)]}.`}`;
}

/** Whether a power could take a side of the Facade to 0, counting what a vote might add. */
function riskOf(seen: PlayerView, me: SeatId, effect: Effect): string | undefined {
  const { righteous } = villagerAt(seen, me);
  const shift = SHIFTS[effect] ?? 0;
  const isVoted = effect === 'grandpa' || effect === 'feeling';
  const sure = trackExposedBy(shifted(righteous, shift));
  const track = sure ?? (isVoted ? trackExposedBy(shifted(righteous, 2 * shift)) : undefined);
  if (!track || shift === 0) return undefined;
  return `${sure ? '' : 'If the vote is won, '}“${POWERS[effect].title}” leaves you no ${DEFENCE_NAMES[track]}, which fills the ${TRACK_WORDS[track]} track at once.`;
}

/** It accounts for any unspent power that the menu leaves out. */
export function introduction(seen: PlayerView, scene: Scene | undefined, me: SeatId): string {
  const occasion = (effect: Effect): string => {
    if (scene?.kind === 'match') return 'does not work in a match';
    return effect === 'feeling' ? 'works only before the roll' : 'works once dice are rolled in your own argument';
  };
  const missing = unspent(seen, me).filter((effect) => !usable(seen, scene, me).includes(effect));
  return [
    'Each works once, and uses up no turn.',
    seen.doom
      ? 'The tracks no longer move.'
      : `The dragon track is at ${seen.tracks.dragon} of ${seen.rules.trackLength}.`,
    `You have ${facade(villagerAt(seen, me))}.`,
    ...(seen.doom ? [] : unspent(seen, me).flatMap((effect) => riskOf(seen, me, effect) ?? [])),
    ...missing.map((effect) => `“${POWERS[effect].title}” ${occasion(effect)}.`),
  ].join(' ');
}

const ESCAPES = { surely: 'stops the scene', dream: 'may stop the scene', no: 'will not stop the scene' };

/** A power's name, and what it would do to this scene and to the track. */
function powerLabel(seen: PlayerView, scene: Scene | undefined, me: SeatId, own: Power): Phrase {
  const { doom } = seen;
  const effects = compact([
    scene && ESCAPES[breaksOff(scene, me, own.effect)],
    own.effect === 'forget' && memoriesOf(seen, me).length === 0 && 'nothing to forget',
    !doom && `dragon +${BOXES.power[tierOf(own.effect)]}`,
  ]);
  return effects.length > 0 ? t`${powerName(own)}: ${effects.join(', ')}` : powerName(own);
}

export const powerOptions = (seen: PlayerView, scene: Scene | undefined, me: SeatId) =>
  Object.values(villagerAt(seen, me).powers).map((own) => ({
    value: own.effect,
    label: powerLabel(seen, scene, me, own),
    hint: POWERS[own.effect].does,
  }));

export const memoryOptions = (seen: PlayerView, me: SeatId) =>
  labelled(memoriesOf(seen, me), (memory) => {
    const [seat, size] = parseMemory(memory);
    return t`${nameOf(seen, seat)}: your ${size} secret`;
  });

export const backingOption = (seen: PlayerView, scene: Scene, seat: SeatId) => ({
  label: nameOf(seen, seat),
  hint: titleOf(seen, headingOf(scene)),
});

export const pledgeOptions = (seen: PlayerView, me: SeatId) => [
  { value: 'love' as const, label: 'A Love die', hint: `One more die for them. Dragon track +${BOXES.love}` },
  ...powerOptions(seen, undefined, me),
  { value: 'nothing' as const, label: 'Nothing', hint: 'Take back your pledge' },
];
