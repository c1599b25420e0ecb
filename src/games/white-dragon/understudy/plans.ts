import { type Choice, highest, need, type Random, type SeatId } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import { OWN_TURN } from '../actions/powers.ts';
import type { PlayerView } from '../observe.ts';
import { canGetAway } from '../rules/advice.ts';
import { DEFENCES, isBarred } from '../rules/love.ts';
import { consequencesOfCasting, memoriesOf, usable } from '../rules/powers.ts';
import { consequencesOfInforming, isOfficeOpen, occasionOfReport } from '../rules/reports.ts';
import { scenesOf } from '../rules/scenes.ts';
import { askable, ownerOf, reportable, secretsLeft, tellable, wouldPay } from '../rules/secrets.ts';
import { disgraceFor } from '../rules/stakes.ts';
import { pursuer } from '../rules/tracks.ts';
import { consequencesOfPassing } from '../rules/turns.ts';
import {
  type Casting,
  type Effect,
  othersThan,
  poolAt,
  type Scene,
  type SecretId,
  SIZES,
  tierOf,
  villagerAt,
} from '../state.ts';
import { lineFor, termsFor } from '../text/understudy.ts';
import { safetyGain } from './danger.ts';

export type Move = Choice<ActionKey>;

/** A move, and by how much it should lower the chance of being the victim. */
interface Plan {
  readonly choice: Move;
  readonly worth: number;
}

/** Rough values, as chances of being the victim, for what `danger` does not see. */
const WORTH = {
  match: 0.03,
  rumour: 0.035,
  deal: 0.015,
  power: { lesser: 0.05, greater: 0.16 },
  lastPower: 0.01,
  exposure: 0.02,
  freshReport: 0.05,
  confession: 0.15,
  wait: 0.005,
  noise: 0.04,
};

const EARLY_DAYS = 4;

/** About how often the Chairman wins a summons, and a proposer a scene. */
const ODDS = { summons: 0.6, scene: 0.6 };

export const best = (plans: readonly Plan[]): Plan | undefined => highest(plans, ({ worth }) => worth)[0];

/** A power is dearest on the first days, when two of them could end the evening before anyone had drunk. */
const costOf = ({ doom, round }: PlayerView, effect: Effect): number =>
  doom ? WORTH.lastPower : WORTH.power[tierOf(effect)] * Math.max(1, EARLY_DAYS / round.number);

/** Every way to use a power now, valued by its listed effect alone. */
export function castings(seen: PlayerView, scene: Scene | undefined, me: SeatId): (Plan & Casting)[] {
  return usable(seen, scene, me)
    .flatMap((effect): Casting[] => {
      if (effect === 'swiftly') return othersThan(seen, me).map((scapegoat) => ({ effect, scapegoat }));
      return [{ effect, memory: effect === 'forget' ? memoriesOf(seen, me).at(-1) : undefined }];
    })
    .map((casting) => {
      const { effect: power, scapegoat, memory } = casting;
      return {
        ...casting,
        choice: {
          action: 'power',
          args: { scene: scene?.id ?? OWN_TURN, power, scapegoat, memory, words: lineFor(seen, power) },
        },
        worth: safetyGain(seen, me, consequencesOfCasting(me, casting, scene)) - costOf(seen, power),
      };
    });
}

/** Love is held back until it is known who is coming, and then spent on getting away from them. */
export function spending(seen: PlayerView, me: SeatId): Move | undefined {
  const track = pursuer(seen);
  if (villagerAt(seen, me).love.received === 0 || !track) return undefined;
  if (canGetAway(seen, me, track)) return { action: 'spend', args: { on: DEFENCES[track], all: true } };
  // In a tie, the NKVD spares the most dice, and the dragon the most Soil.
  const on = track === 'nkvd' ? 'humility' : 'soil';
  return isBarred(seen, me, on) ? undefined : { action: 'spend', args: { on, all: true } };
}

function reportPlan(seen: PlayerView, me: SeatId, secret: SecretId): Plan {
  const sure = { ...consequencesOfInforming(me, secret), love: Math.min(1, seen.chairman.love) };
  const accused = ownerOf(secret);
  const disgrace = (sure.shifts?.[accused] ?? 0) - disgraceFor(secret);
  const upheld = { ...sure, shifts: { ...sure.shifts, [accused]: disgrace } };
  // Its own secrets will keep. A neighbour's may be reported by someone else first.
  const urgency = accused === me ? -WORTH.confession / seen.round.number : WORTH.freshReport;
  const gain = ODDS.summons * safetyGain(seen, me, upheld) + (1 - ODDS.summons) * safetyGain(seen, me, sure);
  const words = lineFor(seen, occasionOfReport(me, secret));
  return { choice: { action: 'inform', args: { secret, words } }, worth: gain + (seen.doom ? 0 : urgency) };
}

/** Whether an open scene may bring a listener that secret already. */
const isOnItsWay = ({ scenes }: PlayerView, secret: SecretId, listener: SeatId): boolean =>
  scenes.some(
    ({ stakes, proposer, other }) =>
      'secret' in stakes && stakes.secret === secret && listener === (stakes.kind === 'ask' ? proposer : other),
  );

const waitFor = (seen: PlayerView, other: SeatId): number => WORTH.wait * scenesOf(seen, other).length;

function scenesWith(seen: PlayerView, me: SeatId, other: SeatId): Plan[] {
  const fee = ODDS.scene * safetyGain(seen, me, { love: 1 });
  const future = seen.doom ? 0.2 : 1;
  const telling = tellable(seen, me, other)
    .filter((secret) => !isOnItsWay(seen, secret, other))
    .map((secret): Plan => {
      const risk = ownerOf(secret) === me ? future * WORTH.exposure * disgraceFor(secret) : 0;
      const pays = wouldPay(seen, other, secret);
      return { choice: { action: 'tell', args: { to: other, secret } }, worth: (pays ? fee : 0) - risk };
    });
  const asking = askable(seen, me, other)
    .filter((secret) => !isOnItsWay(seen, secret, me))
    .map((secret): Plan => ({ choice: { action: 'ask', args: { of: other, secret } }, worth: future * WORTH.rumour }));
  const unknown = secretsLeft(seen, me, other) / SIZES.length;
  const edge = unknown * (1 + (poolAt(seen, me) - poolAt(seen, other)) / 10);
  const invite: Move = { action: 'invite', args: { guest: other, words: lineFor(seen, 'opening') } };
  return [...telling, ...asking, { choice: invite, worth: future * WORTH.match * edge }].map(({ choice, worth }) => ({
    choice,
    worth: worth - waitFor(seen, other),
  }));
}

export function takeTurn(seen: PlayerView, me: SeatId, random: Random): Move {
  const spend = spending(seen, me);
  // A power's effect will be as good in the last scenes, when it is known which way to lean.
  const power = seen.doom ? best(castings(seen, undefined, me)) : undefined;
  if (spend) return spend;
  if (power && power.worth > 0) return power.choice;

  const others = othersThan(seen, me);
  const deal = { to: random.pick(others), terms: termsFor(seen) };
  const plans: Plan[] = [
    { choice: { action: 'deal', args: deal }, worth: (seen.doom ? 0 : WORTH.deal) - waitFor(seen, deal.to) },
    { choice: { action: 'pass' }, worth: safetyGain(seen, me, consequencesOfPassing(seen)) },
    ...(isOfficeOpen(seen) ? reportable(seen, me).map((secret) => reportPlan(seen, me, secret)) : []),
    ...others.flatMap((other) => scenesWith(seen, me, other)),
  ];
  const noise = (): number => (WORTH.noise * random.roll(100)) / 100;
  return need(best(plans.map(({ choice, worth }) => ({ choice, worth: worth + noise() }))), 'a plan').choice;
}
