import { art, need } from '../../../engine/index.ts';
import type { CardNumber } from '../rules/cards.ts';
import { ICONS } from './icons.ts';

// biome-ignore format: one row for each part of the tale
const EMBLEMS: readonly (keyof typeof ICONS)[] = [
  'walking-boot', 'halt', 'open-gate', 'spyglass', 'raven', 'fox', 'puppet',
  'spiked-dragon-head', 'empty-wood-bucket-handle', 'ringing-bell', 'mounted-knight', 'witch-face', 'laurels',
  'shattered-sword', 'feather',
  'crossed-swords', 'scar-wound', 'ancient-sword', 'breaking-chain', 'wood-cabin', 'wolf-head', 'swan',
  'cowled', 'duality-mask', 'mountaintop', 'skeleton-key', 'queen-crown', 'pointing', 'butterfly', 'prisoner',
  'linked-rings',
];

interface Colours {
  readonly ground: art.Ink;
  readonly rays: art.Ink;
  readonly disc: art.Ink;
  readonly emblem: art.Ink;
  /** For lettering on the ground. */
  readonly ink: art.Ink;
}

/** The tale changes colour as it goes: at home, on the quest, in the fight, and at the palace. */
const PARTS: readonly (Colours & { readonly last: CardNumber })[] = [
  { last: 7, ground: 'ochre', rays: 'tint', disc: 'black', emblem: 'paper', ink: 'black' },
  { last: 15, ground: 'red', rays: 'black', disc: 'paper', emblem: 'black', ink: 'paper' },
  { last: 22, ground: 'black', rays: 'ochre', disc: 'red', emblem: 'paper', ink: 'paper' },
  { last: 31, ground: 'red', rays: 'ochre', disc: 'black', emblem: 'ochre', ink: 'paper' },
];

export const coloursOf = (card: CardNumber): Colours =>
  need(
    PARTS.find(({ last }) => card <= last),
    `the colours of card ${card}`,
  );

/** A card's emblem on its disc. */
export function medallion(card: CardNumber, centre: art.Point, radius: number): art.Art {
  const { disc, emblem } = coloursOf(card);
  return [
    art.disc(centre, radius, { fill: disc, stroke: disc === 'paper' ? 'black' : 'paper', weight: radius / 16 }),
    art.emblem(ICONS[need(EMBLEMS[card - 1], `the emblem of card ${card}`)], centre, radius * 1.36, emblem),
  ];
}
