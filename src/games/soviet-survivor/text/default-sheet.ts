import type { Episode, Odds, Range } from '../rules/episode.ts';

// Each figure and date in the synopses was checked against the opening section of these pages.
// First World War
//   August 1914 to 1917:
//     https://en.wikipedia.org/wiki/Russia_in_World_War_I
//   16 million mobilised:
//     http://encyclopedia.1914-1918-online.net/article/war_losses_russian_empire
// Russian Revolution
//   February (March) and November 1917:
//     https://en.wikipedia.org/wiki/Russia_in_World_War_I
//     https://en.wikipedia.org/wiki/Russian_Civil_War
// Civil War, and its famine
//   1918 to 1921; 7 to 12 million casualties; 1921 to 1922; five million dead:
//     https://en.wikipedia.org/wiki/Russian_famine_of_1921%E2%80%931922
// Stalin against Trotsky
//   January 1924; November 1927:
//     https://hindi.caravanmagazine.in/editors-pick/leon-trotsky-expelled-cpsu
//   Deported in 1929:
//     https://www.history.co.uk/this-day-in-history/11-january/stalin-banishes-trotsky
// First Five-Year Plan
//   1928 to 1932:
//     https://www.taylorfrancis.com/chapters/mono/10.4324/9781315844770-19/stalin-revolution-1928-1941-edward-acton
// Collectivisation
//   1929 to 1933:
//     https://en.wikipedia.org/wiki/Dekulakization
//   December 1929; two million deported in 1930 and 1931:
//     https://archief.socialhistory.org/en/today/12-27/liquidation-kulaks
// Famine of 1932-33
//   5.7 to 8.7 million dead, 1930 to 1933:
//     https://en.wikipedia.org/wiki/Soviet_famine_of_1932%E2%80%931933
// Great Purges
//   1936 to 1938; 681,692 executions; up to 1.2 million dead:
//     https://en.wikipedia.org/wiki/Great_Purge
// Second World War begins
//   August 1939; 22 June 1941; over three million soldiers:
//     https://hsu.ilholocaustmuseum.org/narratives/operation-barbarossa
//   The Baltic states in 1940:
//     https://www.realclearhistory.com/2020/09/29/how_germans_russians_divided_poland_578787.html

type Ends = readonly [low: number, high: number];

const range = ([low, high]: Ends): Range => ({ low, high });

function row(...cells: [Ends, Ends, Ends, Ends, Ends, Ends, Ends?, Ends?]): Odds {
  const [peasant, kulak, worker, cossack, soldier, officer, prisoner, nkvd] = cells;
  return {
    peasant: range(peasant),
    kulak: range(kulak),
    worker: range(worker),
    cossack: range(cossack),
    soldier: range(soldier),
    officer: range(officer),
    ...(nkvd && { nkvd: range(nkvd) }),
    ...(prisoner && { prisoner: range(prisoner) }),
  };
}

// biome-ignore format: the columns are aligned
const ODDS = {
  //                peasant  kulak    worker   cossack  soldier  officer  prisoner nkvd
  worldWar:     row([4, 10], [4, 10], [3, 10], [5, 9],  [5, 9],  [5, 10]),
  revolution:   row([3, 10], [3, 10], [3, 11], [4, 9],  [4, 9],  [4, 10], [4, 10]),
  civilWar:     row([4, 10], [3, 10], [3, 9],  [4, 9],  [4, 9],  [4, 10], [4, 10]),
  famine1921:   row([4, 9],  [3, 11], [5, 8],  [3, 11], [3, 11], [3, 12], [4, 10]),
  succession:   row([2, 12], [2, 11], [2, 11], [2, 11], [2, 11], [3, 11], [3, 11], [3, 11]),
  fiveYearPlan: row([3, 11], [3, 11], [3, 10], [3, 11], [2, 11], [2, 11], [4, 10], [2, 12]),
  collectives:  row([4, 10], [6, 8],  [2, 11], [4, 10], [3, 11], [2, 11], [4, 10], [2, 12]),
  famine1932:   row([4, 9],  [4, 9],  [3, 11], [4, 9],  [2, 11], [2, 11], [5, 9],  [2, 12]),
  purges:       row([4, 10], [5, 9],  [4, 10], [4, 10], [4, 10], [6, 8],  [4, 9],  [5, 9]),
  secondWar:    row([3, 11], [3, 11], [3, 11], [3, 10], [3, 10], [3, 10], [4, 10], [2, 11]),
};

/** docs/events-sheet.md says which odds are the game's own, and gives the source of each figure. */
export const DEFAULT_SHEET: readonly Episode<string>[] = [
  {
    title: 'First World War',
    years: '1914-1917',
    odds: ODDS.worldWar,
    extras: [],
    synopsis:
      'From August 1914 Russia fights Germany and Austria-Hungary. About 16 million men are called up, and the peasants bear most of the burden. Badly equipped, the army suffers one defeat after another. In the cities prices rise, food runs short, and trust in the Tsar drains away.',
    question: 'Why might a war that was meant to unite the empire have turned its people against the Tsar?',
  },
  {
    title: 'Russian Revolution',
    years: '1917',
    odds: ODDS.revolution,
    extras: ['powers', 'battle', 'factions', 'escape'],
    synopsis:
      "In March 1917 (February by the Russian calendar) strikes and riots spread through Petrograd, the troops join them, and Nicholas II abdicates. A Provisional Government carries on the war while workers' and soldiers' councils, the soviets, challenge it. In November Lenin's Bolsheviks seize power.",
    question: 'What did each of your characters hope for in 1917, and who seemed most likely to give it to them?',
  },
  {
    title: 'Civil War',
    years: '1918-1921',
    odds: ODDS.civilWar,
    extras: ['powers', 'battle'],
    synopsis:
      'The Bolshevik Reds fight the Whites, while anarchists, foreign armies and nations seeking independence fight for their own ends. Every side seizes food from those who grow it. Estimates of the casualties run from 7 to 12 million, most of them civilians. The Reds win.',
    question: 'Could a village stay neutral in this war? What would it have cost to try?',
  },
  {
    title: 'Civil War famine',
    years: '1921-1922',
    odds: ODDS.famine1921,
    extras: ['requisition', 'party-rations', 'pick-nkvd'],
    synopsis:
      'After years of war and of grain seizures, peasants have sown far less. In 1921 drought strikes, and the railways cannot move what food there is. Hunger, typhus and cholera kill an estimated five million people, mostly in the Volga and Ural regions.',
    question: "How much of this famine was caused by the weather, and how much by people's decisions?",
  },
  {
    title: 'Stalin against Trotsky',
    years: '1924-1929',
    odds: ODDS.succession,
    extras: ['powers', 'gulag', 'trotskyists', 'd20'],
    synopsis:
      "Lenin dies in January 1924. Trotsky, who built the Red Army, is widely expected to succeed him, but Stalin, as General Secretary, controls the party's machinery. Trotsky is expelled from the party in November 1927, exiled to Alma-Ata and deported in 1929. His supporters are purged.",
    question: 'Why did control of the party count for more than fame or argument?',
  },
  {
    title: 'First Five-Year Plan',
    years: '1928-1932',
    odds: ODDS.fiveYearPlan,
    extras: ['powers', 'gulag', 'd20'],
    synopsis:
      'In 1928 Stalin sets out to industrialise the country at speed. Heavy industry comes first: mines, dams, steelworks and whole new towns such as Magnitogorsk. The targets are beyond reach, and planning is often chaotic. Housing is crowded and goods are scarce, yet many workers are proud of what they build.',
    question: 'Who paid for industrialisation, and who gained by it? Could one person do both?',
  },
  {
    title: 'Collectivisation',
    years: '1929-1933',
    odds: ODDS.collectives,
    extras: ['powers', 'battle', 'gulag'],
    synopsis:
      'Peasants are forced into collective farms, and many slaughter their animals rather than hand them over. In December 1929 Stalin announces that the kulaks are to be eliminated as a class. The label can be fixed on anyone who resists. In 1930 and 1931 about two million people are deported to remote regions.',
    question: 'Who decided who was a kulak, and why might a vague definition have suited the state?',
  },
  {
    title: 'Famine of 1932-33',
    odds: ODDS.famine1932,
    extras: [],
    synopsis:
      'The state goes on taking grain from a countryside wrecked by collectivisation. Famine spreads through Ukraine, Kazakhstan, the North Caucasus and the Volga region, and the government hides it. Estimates of the dead between 1930 and 1933 run from 5.7 to 8.7 million. In Ukraine it is known as the Holodomor.',
    question:
      'Historians agree that policy was a main cause of this famine, but differ on whether it was genocide. What evidence would help you to judge?',
  },
  {
    title: 'Great Purges',
    years: '1936-1938',
    odds: ODDS.purges,
    extras: ['powers', 'gulag', 'trotskyists'],
    synopsis:
      'Show trials in Moscow condemn old Bolsheviks as traitors. The NKVD, the secret police, arrests officials, army commanders, former kulaks, clergy and ordinary people. Official figures record more than 680,000 executions. With deaths in the camps, estimates reach 1.2 million.',
    question: 'Why might someone denounce a neighbour? How far can we judge choices made under terror?',
  },
  {
    title: 'Second World War begins',
    years: '1939-1941',
    odds: ODDS.secondWar,
    extras: ['powers'],
    synopsis:
      'In August 1939 Stalin and Hitler sign a pact that secretly divides eastern Europe. The Soviet Union takes eastern Poland, and in 1940 the Baltic states. On 22 June 1941 Germany invades with more than three million soldiers. Behind its army, killing squads begin the mass murder of Jews, Roma and Communists.',
    question: 'After all that your characters have lived through, what would they be fighting for in 1941?',
  },
];
