import { bold, need, type Option, type Phrase, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import type { Strand, Telling, Theme } from '../rules/themes.ts';

/** `text` is always posted. `more` is for the Referee to tell, and is posted only if they write nothing. */
const SCENES = [
  {
    title: 'Borders',
    date: 'Mid-August 1942',
    text: 'The dust on the western steppe is an army, and the ferries are closed to you.',
    more: 'The grain and the cattle have been shipped east. A city with people in it, they say, will be better defended.',
  },
  {
    title: 'Destruction',
    date: '23 August 1942',
    text: 'The bombers come, and keep coming.',
    more: 'The 6th Army is behind them. Nine buildings in ten go down. Whoever can walk is making for the last few streets above the river.',
  },
  {
    title: 'Counterattack and Failure',
    date: '5 to 18 September 1942',
    text: 'The Red Army is twice thrown back.',
    more: 'Broken units burn what they cannot carry and melt into the ruins. The front is now wherever somebody is shooting.',
  },
  {
    title: 'Freezing',
    date: 'Mid-November 1942',
    text: 'Ice is grinding down the Volga.',
    more: 'Everything that would burn has been burned. Behind the line the Special Detachments are looking for traitors. They have shot thousands.',
  },
  {
    title: 'Operation Uranus',
    date: '19 to 23 November 1942',
    text: 'Guns begin, far behind the Germans.',
    more: 'They hold nearly all of the city, but in four days the ring is closed. Now they will go hungry too, and you are inside it with them.',
  },
  {
    title: 'Borders',
    date: 'Mid-February 1943',
    text: 'It has been quiet for days.',
    more: 'People are climbing out of drains and cellars, some forty thousand in all, and looking for the places where their streets were. Anyone may cross the river.',
  },
];

export const sceneOf = (scenario: number) => need(SCENES[scenario - 1], `Scenario ${scenario}`);

export const scenarioTitle = (scenario: number): string => `Scenario ${scenario}: ${sceneOf(scenario).title}`;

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
