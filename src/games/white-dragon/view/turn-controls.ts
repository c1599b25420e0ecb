import { type Control, canDo, compact, type SeatId, t } from '../../../engine/index.ts';
import { spend } from '../actions/love.ts';
import { power } from '../actions/powers.ts';
import { ask, inform, tell } from '../actions/scenes.ts';
import { type Advice, adviceFor, guestsFor, type Purchase, reportsFor } from '../rules/advice.ts';
import { mostSpentOn, SHIELDS } from '../rules/love.ts';
import { DISGRACE } from '../rules/scenes.ts';
import { ownerOf, secretId, sizeOf } from '../rules/secrets.ts';
import { BOXES } from '../rules/tracks.ts';
import { type PlayerView, poolOf, type SecretId, SIZES, villagerAt } from '../state.ts';
import { LOVE_BUYS, nameOf, POWERS, PURCHASE_NAMES, secretName } from '../text/names.ts';
import { ofReporting } from '../text/stakes.ts';

const FREE = 'It does not use up the turn';

function confession(seen: PlayerView, secret: SecretId): Control {
  const size = sizeOf(secret);
  const track = seen.doom ? '' : `, NKVD track +${BOXES.report[size]}`;
  return {
    action: 'inform',
    label: `Confess your ${size} secret`,
    hint: `+1 Righteous, 1 Love${track}. Then out-argue the Chairman’s 4 dice, or lose ${DISGRACE[size]} Righteous`,
    args: { secret },
    atOnce: true,
  };
}

/** Once it is known who is coming, there is no reason to hold any Love back. */
export function spendingControl(seen: PlayerView, buyers: readonly SeatId[], on: Purchase): Control {
  const [amount = 1, another] = new Set(
    buyers.map((seat) => (seen.doom ? mostSpentOn(villagerAt(seen, seat), on) : 1)),
  );
  const all = amount > 1 || another !== undefined;
  const label =
    another === undefined
      ? `Spend ${amount} Love: +${amount} ${PURCHASE_NAMES[on]}`
      : `Spend all Love on ${PURCHASE_NAMES[on]}`;
  return {
    action: 'spend',
    label,
    hint: `${LOVE_BUYS[on].hint}. ${FREE}`,
    args: all ? { on, all } : { on },
    atOnce: true,
  };
}

/** A move as one press. */
function offer(seen: PlayerView, seat: SeatId, advice: Advice): Control {
  const press = (label: Control['label'], args: Control['args']): Control => ({
    action: advice.move,
    label,
    args,
    atOnce: true,
  });
  switch (advice.move) {
    case 'invite':
      return {
        ...press(t`Drink with ${nameOf(seen, advice.guest)}`, { guest: advice.guest }),
        hint: `You have ${poolOf(villagerAt(seen, seat))} dice, and they have ${poolOf(villagerAt(seen, advice.guest))}. The loser may spill a secret`,
      };
    case 'inform':
      return {
        ...press(t`Report ${secretName(seen, advice.secret)}`, { secret: advice.secret }),
        hint: `It brings ${ofReporting(seen, advice.secret)}`,
      };
    case 'confess':
      return confession(seen, advice.secret);
    case 'ask': {
      const { of, secret } = advice;
      return press(t`Ask ${nameOf(seen, of)} for ${secretName(seen, secret)}`, { of, secret });
    }
    case 'tell': {
      const { to, secret } = advice;
      const what = ownerOf(secret) === seat ? `your ${sizeOf(secret)} secret` : secretName(seen, secret);
      return press(t`Tell ${nameOf(seen, to)} ${what}`, { to, secret });
    }
    case 'spend':
      return spendingControl(seen, [seat], advice.on);
    case 'power':
      return press(`Use “${POWERS[advice.effect].title}”`, { power: advice.effect });
    case 'pass':
      return { action: 'pass' };
  }
}

/** The advised move has a button, as do the best drink and report, and passing. The rest are folded away. */
export function turnControls(seen: PlayerView, seat: SeatId): Control[] {
  const spender = seen.viewer === 'public' ? seat : seen.viewer;
  const advised = offer(seen, seat, adviceFor(seen, seat));
  const drinks = guestsFor(seen, seat).map((guest) => offer(seen, seat, { move: 'invite', guest }));
  const reports = reportsFor(seen, seat).map((secret) => offer(seen, seat, { move: 'inform', secret }));
  const purchases = Object.values(SHIELDS).filter((on) => canDo(spend, seen, spender, { on }));
  const usual = compact<Control>([drinks[0], reports[0], { action: 'pass' }]);
  const rare = compact<Control>([
    ...drinks.slice(1),
    ...reports.slice(1),
    canDo(tell, seen, seat) && {
      action: 'tell',
      label: 'Tell a secret for Love',
      hint: 'You earn 1 Love if they listen. They could then report it',
    },
    canDo(ask, seen, seat) && {
      action: 'ask',
      hint: 'Learn a third party’s secret. The teller earns 1 Love, at no cost to you',
    },
    ...purchases.map((on) => spendingControl(seen, [spender], on)),
    purchases.length > 0 && { action: 'spend', label: 'Spend Love on dice', hint: FREE },
    !power.refuse(seen, seat, {}) && { action: 'power' },
    ...SIZES.map((size) => secretId(seat, size)).map(
      (secret) => canDo(inform, seen, seat, { secret }) && confession(seen, secret),
    ),
    { action: 'deal', hint: 'In your own words. It binds in the story, and changes no score' },
  ]);
  const isOther = (control: Control): boolean => JSON.stringify(control) !== JSON.stringify(advised);
  return [
    { ...advised, style: 'primary' },
    ...usual.filter(isOther),
    ...rare.filter(isOther).map((control) => ({ ...control, folded: true })),
  ];
}
