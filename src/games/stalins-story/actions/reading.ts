import { DECK } from '../cards.ts';
import { ledgerSections } from '../wording/board.ts';
import { cardSection } from '../wording/hand.ts';
import { cardOption, choice, lookup } from './declaration.ts';

export const ledger = lookup({
  command: 'story ledger',
  label: 'Ledger',
  describe: 'Read every obligation, fact, power and decree in force',
  args: {},
  refuse: () => undefined,
  show: (seen) => ({
    sections: ledgerSections(seen),
    controls: ['power', 'done', 'release'].map((action) => ({ action })),
  }),
});

export const card = lookup({
  command: 'story card',
  label: 'Read a card',
  describe: 'Read any of the 31 cards',
  args: { card: choice({ label: 'Which card?', options: () => DECK.map(cardOption) }) },
  refuse: () => undefined,
  show: (_seen, _me, args) => ({ sections: [cardSection(args.card)] }),
});
