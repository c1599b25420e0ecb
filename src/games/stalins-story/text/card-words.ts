import { type CardNumber, DECK } from '../rules/cards.ts';
import { cardText } from './cards.ts';

// Finding a card from what Stalin remembers of it.

const FILLER =
  /^(?:an?|the|of|to|in|with|and|is|are|gets?|his|her|s|that|which|where|when|about|one|bit|part|card|scene|number|now|please)$/;

const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^boy$/, 'hero'],
  [/^(?:slay\w*|slain|die[sd]?|death)$/, 'kill'],
  [/^(?:battle|duel)$/, 'fight'],
  [/^(?:marry|marriage|weds?|ending|finale)$/, 'wedding'],
];

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => !FILLER.test(word))
    .map((word) => SYNONYMS.find(([synonym]) => synonym.test(word))?.[1] ?? word)
    .map((word) => word.replace(/(?<=\w{3})(?:ing|e[sd]?|s)$/, ''));

/** The card that has all of these words, if only one does. Its title counts before its plot. */
function cardMeant(typed: string): CardNumber | undefined {
  const wanted = stemsOf(typed);
  const searches = (['title', 'beat', 'scene'] as const).map((_field, depth, fields) =>
    DECK.filter((card) => {
      const stems = stemsOf([card, ...fields.slice(0, depth + 1).map((field) => cardText(card)[field])].join(' '));
      return wanted.every((stem) => stems.includes(stem));
    }),
  );
  const titled = DECK.filter((card) => stemsOf(cardText(card).title).join() === wanted.join());
  const [card, another] = [titled, ...searches].find((cards) => cards.length > 0) ?? [];
  return another ? undefined : card;
}

export const expandCard = (typed: string): string => String(cardMeant(typed) ?? typed);

/** Where he may as well mean a thing in the tale, such as gold, he must say that it is a card. */
export const expandIfCard = (typed: string): string => (/\b(?:card|scene)\b/i.test(typed) ? expandCard(typed) : typed);
