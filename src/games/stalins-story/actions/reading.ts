import { DECK } from '../cards.ts';
import { cardSection } from '../wording/hand.ts';
import { wholeLedger } from '../wording/ledger.ts';
import { cardOption, choice, lookup } from './declaration.ts';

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

export const card = lookup({
  command: 'story card',
  label: 'Read a card',
  describe: 'Read any of the 31 cards',
  args: { card: choice({ label: 'Which card?', options: () => DECK.map(cardOption) }) },
  refuse: () => undefined,
  show: (_seen, _me, args) => ({ sections: [cardSection(args.card)] }),
});
