import { type Control, capital, need, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import type { CardNumber } from '../rules/cards.ts';
import type { Entry, Term } from '../rules/terms.ts';
import type { Staged } from '../state.ts';
import { TEXT } from './actions.ts';
import { cardText } from './cards.ts';
import { cardName, players, stagedName } from './names.ts';

/** Each comes before the name of a player or a card. */
const VERBS = { special: 'Name', keep: 'Keep', vote: 'Vote for', pick: 'Pick', appoint: 'Draft', offer: 'Offer' };

export type NamingAction = keyof typeof VERBS;

export const seatLabel = (action: NamingAction, seat: SeatId): Phrase => t`${VERBS[action]} ${player(seat)}`;

export const cardLabel = (action: NamingAction, card: CardNumber): Phrase => `${VERBS[action]} ${cardName(card)}`;

const DEEDS_DONE: Partial<Record<Term, string>> = {
  defence: 'has defended me',
  petition: 'has pleaded for me',
  suspension: 'has asked Stalin',
  argument: 'has lost our argument',
  scapegoat: 'has owned up',
  denunciation: 'has made the accusation',
  order: 'has obeyed my order',
  praise: 'has praised me',
  kneeling: 'has begged for mercy',
};

export const LABELS = {
  writeBan: 'Write the ban',
  keepCast: 'Keep this cast',
  vetoSpecial: 'Veto its Special',
  begin: 'Begin the tale',
  again: 'Play it again',
  dealUndealt: 'Deal out the undealt cards',
  heckle: 'Heckle',
  lastWords: 'Say my last words',
  offerAhead: 'Offer a card for the next scene',
  wedding: 'On to the Wedding',
  sayNothing: 'Say nothing',
  stopQuarrel: 'Stop the quarrel',
  offerAnother: 'Another card, or a plea',
  changeOffer: 'Change my offer',
  offerWithPlea: 'Offer with a plea',
  nextScene: (card?: CardNumber) => `Next scene: ${card ? `offer ${cardName(card)}` : 'pass'}`,
  veto: (card: Staged) => t`Veto ${stagedName(card)}`,
  aim: (card: CardNumber) => `If played: ${cardText(card).perk}`,
  power: ({ card }: Entry) => capital(cardText(need(card, 'its card')).perk),
  /** The deed may be many scenes back, so its button says what it was. */
  done: ({ term, targets }: Entry) => t`Done: ${players(targets.slice(0, 1))} ${DEEDS_DONE[term] ?? 'has done it'}`,
};

/** The channel's menu is everyone's, so his orders say whose they are. */
export const stalinsLabel = ({ action, label }: Control<keyof typeof TEXT>): Phrase =>
  t`Stalin: ${label ?? TEXT[action].label}`;
