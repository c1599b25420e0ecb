import { compact, primaryIf } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { Own, PlayerView } from '../observe.ts';
import { isAwaited } from '../prompt.ts';
import { leading } from '../rules/actors.ts';
import { expiringPower, nextTask, type Task } from '../rules/ahead.ts';
import type { CardNumber } from '../rules/cards.ts';
import { partOf } from '../rules/cast.ts';
import { deedsOwedTo } from '../rules/ledger.ts';
import { offerable, ownOffer, takesOffers, usualOffer } from '../rules/offers.ts';
import { PERSONAL } from '../rules/specials.ts';
import type { Entry } from '../rules/terms.ts';
import { hasBowed, questionOf } from '../state.ts';
import { LABELS } from '../text/controls.ts';
import { type Button, forCard, quarrels, STEPS, vetoes } from './channel-controls.ts';

/** Past these, My seat has one button that opens a menu. */
const MOST_CARD_BUTTONS = 3;

/** A seat's own ways to answer the call for cards, of which the usual one stands out. */
export function cardControls(seen: PlayerView, most = Number.POSITIVE_INFINITY): Button[] {
  if (!takesOffers(seen)) return [];
  const cards = offerable(seen);
  const usual = !seen.own?.answer && (usualOffer(seen) ?? 'pass');
  const isAhead = questionOf(seen) !== 'offers' && seen.played.length > 0;
  const ahead = (card?: CardNumber) => isAhead && { label: LABELS.nextScene(card) };
  return compact<Button>([
    ...cards
      .slice(0, most)
      .map((card) => ({ ...forCard('offer', card), ...ahead(card), style: primaryIf(card === usual) })),
    { action: 'offer', label: cards.length > most ? LABELS.offerAnother : LABELS.offerWithPlea },
    seen.own?.answer !== 'pass' && { action: 'pass', ...ahead(), style: primaryIf(usual === 'pass') },
  ]);
}

function taskControl(seen: PlayerView, { seat }: Own, task: Task): Button | undefined {
  const [card, power] = [ownOffer(seen), expiringPower(seen, seat)];
  if (task === 'offer') return cardControls(seen).find(({ style }) => style);
  if (task === 'aimAhead' && card) return { action: task, label: LABELS.aim(card) };
  if (task === 'power' && power) return { action: task, label: LABELS.power(power), args: { power: power.id } };
  if (task === 'plead') return { action: task, label: LABELS.lastWords };
  return { action: task, label: task === 'act' && !partOf(seen, seat) ? LABELS.heckle : undefined };
}

/** The answer to the table's question, or else whatever can usefully be done ahead. */
function nextStep(seen: PlayerView, own: Own): Button | undefined {
  const question = questionOf(seen);
  if (isAwaited(seen)) return question === 'offers' ? taskControl(seen, own, 'offer') : STEPS[question](seen)[0];
  const task = nextTask(seen, own.seat);
  return task && taskControl(seen, own, task);
}

const markDone = (entry: Entry): Button => ({
  action: 'done',
  label: LABELS.done(entry),
  args: { obligation: entry.id },
});

const plain = (action: ActionKey): Button => ({ action });

const stalinsControls = (seen: PlayerView): Button[] => [
  ...quarrels(seen),
  ...(['decree', 'silence', 'sentence'] as const).map(plain),
  ...vetoes(seen),
];

/** Cards get buttons of their own only when offering one is the next step. */
function subjectsControls(seen: PlayerView, own: Own, next: Button | undefined): Button[] {
  const isOffering = next?.action === 'offer' || next?.action === 'pass';
  const offer: Button = { action: 'offer', label: ownOffer(seen) ? LABELS.changeOffer : undefined };
  const mustCall = !seen.isByPost && !hasBowed(seen) && own.seat !== leading(seen);
  return [...(isOffering ? cardControls(seen, MOST_CARD_BUTTONS) : [offer]), ...(mustCall ? [plain('call')] : [])];
}

/** Those that this seat would be refused are left out later. */
export function seatControls(seen: PlayerView, own: Own): Button[] {
  const question = questionOf(seen);
  const isStalin = own.seat === seen.stalin;
  const isFor = ({ action, by }: Button): boolean => {
    // By post, closing early would cost others their line and Stalin his say, so it is left to the menu.
    if (action === 'close' && seen.isByPost) return isStalin;
    return by ? 'but' in by || by.includes(own.seat) : isAwaited(seen);
  };
  const next = nextStep(seen, own);
  const all = compact<Button>([
    next,
    ...(question === 'offers' ? [] : STEPS[question](seen).filter(isFor)),
    isStalin && question === 'scene' && plain('close'),
    ...(isStalin ? stalinsControls(seen) : subjectsControls(seen, own, next)),
    plain('power'),
    PERSONAL.includes(seen.current?.card ?? 0) && plain('elsewhere'),
    ...deedsOwedTo(seen, own.seat).map(markDone),
  ]);
  const pressOf = ({ action, args, atOnce = false }: Button): string => JSON.stringify([action, args, atOnce]);
  return all
    .filter((control, place) => all.findIndex((other) => pressOf(other) === pressOf(control)) === place)
    .map((control) => ({ ...control, style: primaryIf(control === next) }));
}
