import { DECK } from '../cards.ts';
import { cardControls } from '../wording/controls.ts';
import { cardSection, cardsInHand } from '../wording/hand.ts';
import { wholeLedger } from '../wording/ledger.ts';
import { cardOption, choice, lookup, unlessSubject } from './declaration.ts';

export const ledger = lookup({
  command: 'story ledger',
  label: 'Ledger',
  describe: 'Read every obligation, fact, power and decree in force',
  args: {},
  refuse: () => undefined,
  show: (seen) => ({
    sections: wholeLedger(seen),
    controls: ['power', 'done', 'release'].map((action) => ({ action })),
  }),
});

export const hand = lookup({
  command: 'story hand',
  label: 'See my cards',
  describe: 'Read your hand, with a button for each card that you can offer',
  args: {},
  refuse: unlessSubject,
  show: (seen) => ({ sections: cardsInHand(seen), controls: cardControls(seen) }),
});

export const card = lookup({
  command: 'story card',
  label: 'Read a card',
  describe: 'Read any of the 31 cards',
  args: { card: choice({ label: 'Which card?', options: () => DECK.map(cardOption) }) },
  refuse: () => undefined,
  show: (_seen, _me, args) => ({ sections: [cardSection(args.card)] }),
});
