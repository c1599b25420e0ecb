import { everyone, need, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { consequencesOfPledge, makePledge, pledgeable, withdrawPledge } from '../rules/pledges.ts';
import { isJudged } from '../rules/powers.ts';
import { headingOf, villagersIn, within } from '../rules/scenes.ts';
import { hasWritten, speak } from '../rules/speech.ts';
import { type Effect, type Scene, sideOf, type Village } from '../state.ts';
import { ARGS, TEXT, WORDS, warning } from '../text/actions.ts';
import { backingOption, pledgeOptions } from '../text/powers.ts';
import { refusal } from '../text/refusals.ts';
import { choice, move } from './builders.ts';
import { notNow, unlessAny } from './guards.ts';
import { unlessGiver } from './love.ts';
import { castingArgs } from './powers.ts';

type Help = Effect | 'love' | 'nothing';

/** Names one villager in one scene. */
export const backing = ({ id }: Scene, seat: SeatId): string => `${id}:${seat}`;

const backings = ({ scenes }: Village, to?: string) =>
  scenes
    .flatMap((scene) => villagersIn(scene).map((seat) => ({ scene, seat, value: backing(scene, seat) })))
    .filter(({ value }) => value === (to ?? value));

function unlessAble(seen: PlayerView, scene: Scene, me: SeatId, help: Help | undefined) {
  if (sideOf(scene, me)) return refusal('not-onlooker');
  const [powers, hasPledged] = [pledgeable(seen, scene, me), scene.pledges.some(({ by }) => by === me)];
  if (help === 'nothing') return hasPledged ? undefined : refusal('no-pledge');
  if (help && help !== 'love') return powers.includes(help) ? undefined : refusal('not-pledgeable');
  return !help && (hasPledged || powers.length > 0) ? undefined : unlessGiver(seen, scene, me);
}

export const pledge = move({
  ...TEXT.pledge,
  command: 'village pledge',
  reply: 'public',
  anytime: true,
  oneForm: true,
  weight: 0.5,
  args: {
    to: choice({
      ...ARGS.backed,
      alwaysAsk: true,
      options: (seen) =>
        backings(seen).map(({ scene, seat, value }) => ({ value, ...backingOption(seen, scene, seat) })),
    }),
    help: choice<Help>({ ...ARGS.help, alwaysAsk: true, options: pledgeOptions }),
    ...castingArgs('help', WORDS.help),
  },
  refuse: (seen, me, { to, help }) =>
    unlessAny(
      backings(seen, to),
      ({ scene }) => unlessAble(seen, scene, me, help),
      () => notNow(seen, me, 'pledge'),
    ),
  warn(seen, by, { to, help: effect, scapegoat }) {
    if (effect === 'nothing') return undefined;
    const { scene } = need(backings(seen, to)[0], 'a villager in a scene');
    return warning(
      seen,
      consequencesOfPledge(scene, { by, power: effect === 'love' ? undefined : { effect, scapegoat } }),
    );
  },
  apply(evening, by, { to: backed, help: effect, words, ...targets }, table) {
    const { scene, seat: to } = need(backings(evening, backed)[0], 'a villager in a scene');
    const ctx = within(evening, headingOf(scene), table);
    // What a vote will judge is held back until the power is used.
    const held = isJudged(effect) ? words : undefined;
    if (!held) speak(evening, by, 'urging', words, ctx);
    if (effect === 'nothing') {
      withdrawPledge(scene, by);
      ctx.emit({ type: 'pledged', by, to, help: effect }, everyone);
    } else {
      const power =
        effect === 'love' ? undefined : { effect, ...targets, words: held, written: hasWritten(by, words, ctx) };
      makePledge(evening, scene, { by, to, power }, ctx);
    }
  },
});
