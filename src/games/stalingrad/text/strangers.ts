import { bold, command, type Section, t, vary } from '../../../engine/index.ts';

// biome-ignore format: one stranger a line
/** The Referee's extras, each with the first and last Scenario that they suit. Nazi soldiers are never suggested. */
const STRANGERS = [
  { name: 'Woman with a pram', first: 1, last: 6, text: 'A woman wheeling a sewing machine in a pram. She has heard everything, and half of it is true.' },
  { name: 'Soviet signaller', first: 1, last: 5, text: 'A Soviet signaller, paying out wire. He is sorry for you, and has a minute at most.' },
  { name: 'German private', first: 3, last: 5, text: 'A German private who wants his shirt washed. He expects to be obeyed, and will shoot if startled.' },
  { name: 'Bookkeeper', first: 1, last: 6, text: 'A bookkeeper with a polite manner, who notices where everyone keeps things.' },
  { name: 'Special Detachment lieutenant', first: 4, last: 4, text: 'A Special Detachment lieutenant in a clean sheepskin. He knows the number of the order that you are breaking.' },
  { name: 'Deserter', first: 3, last: 5, text: 'A deserter in a woman’s shawl. He is already sentenced, so there is nothing that he will not take.' },
  { name: 'Old man', first: 1, last: 6, text: 'An old man who shares his tea with anyone, and asks each of them whether they have seen his wife.' },
  { name: 'Slovak cook', first: 3, last: 5, text: 'A Slovak cook who will gossip and trade, until an officer comes in sight.' },
  { name: 'Soviet quartermaster', first: 2, last: 5, text: 'A Soviet quartermaster who has food, and names a price that is not money.' },
  { name: 'Army nurse', first: 2, last: 6, text: 'An army nurse of nineteen, who will look at a wound if nobody sees her do it.' },
];

const strangersIn = (scenario: number) => STRANGERS.filter(({ first, last }) => first <= scenario && scenario <= last);

export const EXTRAS = STRANGERS.map(({ name }) => name);

export const extrasIn = (scenario: number): string[] => strangersIn(scenario).map(({ name }) => name);

export function strangerSection(scenario: number, turn: number): Section {
  const { name, text } = vary(turn, strangersIn(scenario));
  return { title: 'Someone you could bring in', lines: [text, t`${command('say')} can speak as ${bold(name)}.`] };
}
