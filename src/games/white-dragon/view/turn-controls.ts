import { type Control, canDo, compact, type SeatId } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import { spend } from '../actions/love.ts';
import { OWN_TURN, power } from '../actions/powers.ts';
import { ask, inform, tell } from '../actions/scenes.ts';
import type { PlayerView } from '../observe.ts';
import { type Advice, adviceFor, guestsFor, type Purchase, reportsFor } from '../rules/advice.ts';
import { DEFENCES, mostSpentOn } from '../rules/love.ts';
import { secretsOf } from '../rules/secrets.ts';
import { villagerAt } from '../state.ts';
import { LABELS, MENU_ITEMS, moveWording, purchaseWording } from '../text/controls.ts';

export type Button = Control<ActionKey>;

const ownTurn = ({ round }: PlayerView) => (round.sideBySide ? { scene: OWN_TURN } : undefined);

/** Once it is known who is coming, there is no reason to hold any Love back. */
export function spendingControl(seen: PlayerView, buyers: readonly SeatId[], on: Purchase): Button {
  const amounts = buyers.map((seat) => (seen.doom ? mostSpentOn(villagerAt(seen, seat), on) : 1));
  const [amount = 1, another] = new Set(amounts);
  const all = amount > 1 || another !== undefined;
  const wording = purchaseWording(on, another === undefined ? amount : undefined);
  return { action: 'spend', ...wording, args: all ? { on, all } : { on }, atOnce: true };
}

/** A move that asks only for its words. */
function offer(seen: PlayerView, seat: SeatId, advice: Advice): Button {
  if (advice.move === 'pass') return { action: 'pass' };
  if (advice.move === 'spend') return spendingControl(seen, [seat], advice.on);
  const press = moveWording(seen, seat, advice);
  if (advice.move === 'invite') return { action: 'invite', ...press, args: { guest: advice.guest } };
  if (advice.move === 'power') return { action: 'power', ...press, args: { ...ownTurn(seen), power: advice.effect } };
  const { secret } = advice;
  if (advice.move === 'ask') return { action: 'ask', ...press, args: { of: advice.of, secret } };
  if (advice.move === 'tell') return { action: 'tell', ...press, args: { to: advice.to, secret } };
  return { action: 'inform', ...press, args: { secret } };
}

/** The advised move has a button, as do the best drink and report, and passing. The rest are folded away. */
export function turnControls(seen: PlayerView, seat: SeatId): Button[] {
  const advised = offer(seen, seat, adviceFor(seen, seat));
  const drinks = guestsFor(seen, seat).map((guest) => offer(seen, seat, { move: 'invite', guest }));
  const reports = reportsFor(seen, seat).map((secret) => offer(seen, seat, { move: 'inform', secret }));
  const purchases = Object.values(DEFENCES).filter((on) => canDo(spend, seen, seat, { on }));
  const confessions = secretsOf(seat).filter((secret) => canDo(inform, seen, seat, { secret }));
  const usual = compact<Button>([drinks[0], reports[0], { action: 'pass' }]);
  const rare = compact<Button>([
    ...drinks.slice(1),
    ...reports.slice(1),
    canDo(tell, seen, seat) && { action: 'tell', ...MENU_ITEMS.tell },
    canDo(ask, seen, seat) && { action: 'ask', ...MENU_ITEMS.ask },
    ...purchases.map((on) => spendingControl(seen, [seat], on)),
    purchases.length > 0 && { action: 'spend', ...MENU_ITEMS.spend },
    canDo(power, seen, seat, ownTurn(seen)) && {
      action: 'power',
      label: ownTurn(seen) && LABELS.powerOnTurn,
      args: ownTurn(seen),
    },
    ...confessions.map((secret) => offer(seen, seat, { move: 'confess', secret })),
    { action: 'deal', ...MENU_ITEMS.deal },
  ]);
  const isOther = (control: Button): boolean => JSON.stringify(control) !== JSON.stringify(advised);
  return [
    { ...advised, style: 'primary' },
    ...usual.filter(isOther),
    ...rare.filter(isOther).map((control) => ({ ...control, folded: true })),
  ];
}

/** Side by side, several may propose at once, so the channel's buttons ask each of them for the particulars. */
export function sharedTurnControls(seen: PlayerView, seats: readonly SeatId[]): Button[] {
  const isOpen = (move: typeof tell | typeof ask | typeof inform): boolean =>
    seats.some((seat) => canDo(move, seen, seat));
  return compact<Button>([
    { action: 'invite' },
    isOpen(tell) && { action: 'tell' },
    isOpen(inform) && { action: 'inform' },
    { action: 'pass' },
    isOpen(ask) && { action: 'ask', folded: true },
    { action: 'deal', folded: true },
    { action: 'power', label: LABELS.powerOnTurn, args: ownTurn(seen), folded: true },
  ]);
}
