import { ARGS, TEXT } from '../text/actions.ts';
import * as handText from '../text/hand.ts';
import { cardsInHand } from '../view/hand.ts';
import { wholeLedger } from '../view/ledger.ts';
import { cardControls } from '../view/seat-controls.ts';
import { anyCard, lookup } from './builders.ts';
import { unlessSubject } from './guards.ts';

export const ledger = lookup({
  ...TEXT.ledger,
  command: 'story ledger',
  show: (seen) => ({
    sections: wholeLedger(seen),
    controls: [{ action: 'power' }, { action: 'done' }, { action: 'release' }],
  }),
});

export const hand = lookup({
  ...TEXT.hand,
  command: 'story hand',
  refuse: unlessSubject,
  show: (seen) => ({ sections: cardsInHand(seen), controls: cardControls(seen) }),
});

export const card = lookup({
  ...TEXT.card,
  command: 'story card',
  args: { card: anyCard(ARGS.card) },
  show: (_seen, _me, args) => ({ sections: [handText.cardSection(args.card)] }),
});
