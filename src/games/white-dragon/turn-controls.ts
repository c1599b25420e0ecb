import { type Control, canDo, type SeatId, t } from '../../engine/index.ts';
import { spend } from './actions/love.ts';
import { power } from './actions/powers.ts';
import { ask, inform, tell } from './actions/scenes.ts';
import { type Advice, adviceFor, guestsFor, type Purchase, reportsFor } from './advice.ts';
import { ownerOf, sizeOf } from './secrets.ts';
import type { Seen } from './village.ts';
import { nameOf, POWERS, PURCHASE_NAMES, secretName } from './wording/names.ts';

/** How many of each get a button of their own. The rest are in a menu behind one more. */
const MOST_GUESTS = 3;
const MOST_REPORTS = 2;

export const spendingControl = (on: Purchase): Control => ({
  action: 'spend',
  label: `Spend Love: +1 ${PURCHASE_NAMES[on]}`,
  args: { on },
  atOnce: true,
});

/** A move as one press. */
function offer(seen: Seen, seat: SeatId, advice: Advice): Control {
  const press = (label: Control['label'], args: Control['args']): Control => ({
    action: advice.move,
    label,
    args,
    atOnce: true,
  });
  switch (advice.move) {
    case 'invite':
      return press(t`Drink with ${nameOf(seen, advice.guest)}`, { guest: advice.guest });
    case 'inform':
      return press(t`Report ${secretName(seen, advice.secret)}`, { secret: advice.secret });
    case 'tell': {
      const { to, secret } = advice;
      const what = ownerOf(secret) === seat ? `your ${sizeOf(secret)} secret` : secretName(seen, secret);
      return press(t`Tell ${nameOf(seen, to)} ${what}`, { to, secret });
    }
    case 'spend':
      return spendingControl(advice.on);
    case 'power':
      return press(`Use “${POWERS[advice.effect].title}”`, { power: advice.effect });
    case 'pass':
      return { action: 'pass' };
  }
}

/** The advised move first, then the usual ones in one press each, then those that ask questions. */
export function turnControls(seen: Seen, seat: SeatId): Control[] {
  const [guests, reports] = [guestsFor(seen, seat), reportsFor(seen, seat)];
  const isCrowded = guests.length > MOST_GUESTS;
  const spender = seen.viewer === 'public' ? seat : seen.viewer;
  const advised = offer(seen, seat, adviceFor(seen, seat));
  const usual: (Control | false)[] = [
    ...guests
      .slice(0, isCrowded ? MOST_GUESTS - 1 : MOST_GUESTS)
      .map((guest) => offer(seen, seat, { move: 'invite', guest })),
    isCrowded && { action: 'invite', label: 'Drink with another' },
    ...reports.slice(0, MOST_REPORTS).map((secret) => offer(seen, seat, { move: 'inform', secret })),
    reports.length > MOST_REPORTS && { action: 'inform', label: 'Report another secret' },
    reports.length === 0 && canDo(inform, seen, seat) && { action: 'inform', label: 'Confess to the Chairman' },
    canDo(tell, seen, seat) && { action: 'tell', label: 'Tell a secret for Love' },
    canDo(ask, seen, seat) && { action: 'ask' },
    { action: 'deal', label: 'Offer a deal (story only)' },
    !power.refuse(seen, seat, {}) && { action: 'power' },
    canDo(spend, seen, spender) && {
      action: 'spend',
      label: advised.action === 'spend' ? 'Buy something else' : undefined,
    },
    { action: 'pass' },
  ];
  const isOther = (control: Control | false): control is Control =>
    control !== false && JSON.stringify(control) !== JSON.stringify(advised);
  return [{ ...advised, style: 'primary' }, ...usual.filter(isOther)];
}
