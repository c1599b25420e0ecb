import { need } from '../../../engine/index.ts';

interface Scene {
  readonly title: string;
  readonly date: string;
  readonly text: string;
}

const SCENES: readonly Scene[] = [
  {
    title: 'Borders',
    date: 'Mid-August 1942',
    text: 'The dust on the western steppe is an army. The grain and the cattle have been shipped east, but the ferries are closed to you: a city with people in it, they say, will be better defended.',
  },
  {
    title: 'Destruction',
    date: '23 August 1942',
    text: 'The bombers come on a Sunday afternoon, and keep coming, with the 6th Army behind them. Nine buildings in ten go down. Whoever can walk is making for the last few streets above the river.',
  },
  {
    title: 'Counterattack and Failure',
    date: '5 to 18 September 1942',
    text: 'Twice the Red Army attacks, and twice it is thrown back. Broken units burn what they cannot carry and melt into the ruins. The front is now wherever somebody is shooting.',
  },
  {
    title: 'Freezing',
    date: 'Mid-November 1942',
    text: 'Ice is grinding down the Volga, and everything that would burn has been burned. Behind the line the Special Detachments are looking for traitors. They have shot thousands.',
  },
  {
    title: 'Operation Uranus',
    date: '19 to 23 November 1942',
    text: 'The Germans hold nearly all of the city when guns begin, far off in the snow behind them. In four days the ring is closed. Now they will go hungry too, and you are inside it with them.',
  },
  {
    title: 'Borders',
    date: 'Mid-February 1943',
    text: 'It has been quiet for days. People are climbing out of drains and cellars, some forty thousand in all, and looking for the places where their streets were. Anyone may cross the river.',
  },
];

export const sceneOf = (scenario: number): Scene => need(SCENES[scenario - 1], `Scenario ${scenario}`);

export const scenarioTitle = (scenario: number): string => `Scenario ${scenario}: ${sceneOf(scenario).title}`;
