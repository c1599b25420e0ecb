import { bold, compact, count, listed, type Phrase, player, type Section, signed, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { rulingOn } from '../rules/fears.ts';
import { type ChallengeStep, storyOf } from '../rules/step.ts';
import { nameOf, present, type Sheet, uncast, type Vote } from '../state.ts';
import { aDie, diceList, difficultyName, fateOf, lethality } from './phrases.ts';
import { STRANDS, scenarioTitle, sceneOf, THEME_NAMES } from './scenarios.ts';

export const scenarioSection = ({ scenario, referee, telling, phase }: PlayerView): Section => ({
  title: scenarioTitle(scenario),
  lines: [
    t`${sceneOf(scenario).date}. The Referee is ${player(referee)}.`,
    `${sceneOf(scenario).text} ${sceneOf(scenario).more}`,
    ...(telling ? [t`Theme: ${bold(THEME_NAMES[telling.theme])}. ${STRANDS[telling.opening].text}`] : []),
    ...(telling?.closing && ['vote', 'tie'].includes(phase.name) ? [STRANDS[telling.closing].text] : []),
  ],
});

function characterLine(seen: PlayerView, sheet: Sheet): Phrase {
  const { seat, name, alive, pool, took, charms } = sheet;
  if (!alive) return t`${name}: ${fateOf(sheet)}`;
  const charmed = charms > 0 ? count(charms, 'Charm') : 'no Charm';
  if (!storyOf(seen)) return t`${name}, played by ${player(seat)}: ${charmed}`;
  if (seat === seen.referee) return t`${name}: elsewhere`;
  const facts = [`has ${diceList(pool, 'no die')}`, charms > 0 && charmed, took.length > 0 && `took ${diceList(took)}`];
  return t`${name}: ${compact(facts).join(' · ')}`;
}

export function challengeSections(seen: PlayerView, { danger, challenge }: ChallengeStep): Section[] {
  const ruling = rulingOn(danger, challenge.seat);
  const helps = challenge.helps.map(({ seat, die, strength }) => {
    const gift = `${die ? aDie(die) : '+1'}${strength === null ? '' : ', and +1 for a strength'}`;
    return t`${nameOf(seen, seat)} gives ${gift}.`;
  });
  const queue = danger.challenges.filter((other) => other !== challenge && !other.result);
  const terms = compact([
    t`${difficultyName(danger.difficulty)}. ${lethality(danger)}.`,
    ruling && `A fear gives ${signed(-ruling.penalty)}.`,
    ...helps,
    queue.length > 0 && t`Still to face it: ${listed(queue.map(({ seat }) => nameOf(seen, seat)))}.`,
  ]);
  // Once the telling of the danger is in an earlier message, whoever is pinged needs it again.
  const glance = challenge !== danger.challenges[0] || helps.length > 0;
  return [
    { title: 'The danger', lines: compact([danger.task, danger.stakes && t`At stake: ${danger.stakes}`]), glance },
    { title: 'Its terms', lines: terms },
  ];
}

export const diceSections = ({ bowl, spent }: PlayerView): Section[] => [
  { title: 'In the bowl', lines: [diceList(bowl, 'No dice are left.')], glance: true },
  { title: 'Spent', lines: [diceList(spent, 'Nothing yet.')] },
];

/** What the voters have to go on, besides the story. */
export function recordSections(seen: PlayerView): Section[] {
  const lines = present(seen).flatMap(({ name, faced = 0, helped = 0 }) => {
    const deeds = compact([
      faced > 0 && `faced ${count(faced, 'danger')}`,
      helped > 0 && `helped ${helped === 1 ? 'once' : `${helped} times`}`,
    ]);
    return deeds.length > 0 ? [t`${name} ${listed(deeds)}.`] : [];
  });
  return lines.length > 0 ? [{ title: 'In this Scenario', lines, glance: true }] : [];
}

/** Nothing, in a secret vote. */
export const ballotSection = (seen: PlayerView, { ballots }: Vote): Section => ({
  title: 'Votes so far',
  lines: ballots.map(({ voter, choice }) => t`${player(voter)} for ${nameOf(seen, choice)}`),
});

export const partySection = (seen: PlayerView): Section => ({
  title: 'The party',
  lines: [
    ...seen.characters.map((sheet) => characterLine(seen, sheet)),
    ...(storyOf(seen)?.calls ?? []).map(
      ({ seat, against }) => t`${nameOf(seen, seat)} would cast out ${nameOf(seen, against)}.`,
    ),
    ...uncast(seen).map((seat) => t`${player(seat)} has a character to make.`),
  ],
});
