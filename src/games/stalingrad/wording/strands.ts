import { bold, type Option, type Phrase, t } from '../../../engine/index.ts';
import type { PlayerView } from '../campaign.ts';
import type { Strand, Telling, Theme } from '../themes.ts';

export const THEME_NAMES: Record<Theme, string> = {
  'first-borders': 'Borders',
  cut: 'Cut',
  echo: 'Echo',
  smoke: 'Smoke',
  yarn: 'Yarn',
  'last-borders': 'Borders',
};

export const STRANDS: Record<Strand, { readonly title: string; readonly text: string }> = {
  'no-crossing': {
    title: 'The river',
    text: 'From the embankment you can see washing on a line on the other side. It is a mile away, and you will never get there.',
  },
  'those-who-stayed': {
    title: 'Those who stayed',
    text: 'They can take the street, the house and the room. Somewhere further in is a last door, and nobody has the key to it but you.',
  },
  wound: {
    title: 'An opening',
    text: 'A wall, a loaf, the heel of a hand. Whatever is cut lies open, and anyone can see what it was keeping inside.',
  },
  severed: {
    title: 'The piece cut off',
    text: 'A staircase stands with no house around it. What is cut away keeps the shape of the thing that it belonged to.',
  },
  sound: {
    title: 'A sound that repeats',
    text: 'With the roofs gone, everything is heard twice. Call a name down any street, and the street calls it back.',
  },
  likeness: {
    title: 'A likeness of the past',
    text: 'A stranger ties a scarf just as your mother did. For the length of a breath it is an ordinary year.',
  },
  ruin: {
    title: 'The sign of fire',
    text: 'You tell the districts by their smoke now: black for the oil tanks, yellow for the grain, grey for where people lived.',
  },
  hearth: {
    title: 'The hearth',
    text: 'A pinch of tobacco, a rind of smoked fish, a thin blue thread from a stovepipe. Where there is a little smoke, someone is still keeping house.',
  },
  thread: {
    title: 'Thread',
    text: 'The sleeve of a dead man’s jersey, unpicked and wound, will make a child’s mittens. The warmth goes on from one to the next.',
  },
  tale: {
    title: 'A tall tale',
    text: 'They say that one baker never let his oven go out, and turns nobody away. No one has found the street. Everyone asks to hear it again.',
  },
  'open-river': {
    title: 'The river, open',
    text: 'There is a road over the ice, marked with sticks, and nobody is guarding it. It takes half an hour on foot.',
  },
  'line-inside': {
    title: 'The line inside',
    text: 'People will ask what it was like, and you will say that it was cold. Now and then you will meet someone who does not need to ask.',
  },
};

export function closingStrand({ telling }: PlayerView): Phrase | undefined {
  const strand = telling?.closing && STRANDS[telling.closing];
  return strand ? t`The closing Strand is ${bold(strand.title)}. ${strand.text}` : undefined;
}

export const strandOption = ({ theme, opening }: Telling): Option<Strand> => ({
  value: opening,
  label: `${THEME_NAMES[theme]}: ${STRANDS[opening].title}`,
  hint: STRANDS[opening].text,
});
