import { bold, compact, count, listed, type Phrase, player, type Section, signed, t } from '../../../engine/index.ts';
import type { PlayerView, Sheet } from '../campaign.ts';
import { dreadOf } from '../danger.ts';
import { nameOf, present, uncast } from '../party.ts';
import { at, storyOf, type Trial } from '../step.ts';
import { aDie, difficultyName, heap, lethality } from './phrases.ts';
import { scenarioTitle, sceneOf } from './scenes.ts';
import { STRANDS, THEME_NAMES } from './strands.ts';

function scenarioSection({ scenario, referee, telling }: PlayerView): Section {
  return {
    title: scenarioTitle(scenario),
    lines: [
      t`${sceneOf(scenario).date}. The Referee is ${player(referee)}.`,
      ...(telling ? [t`Theme: ${bold(THEME_NAMES[telling.theme])}. ${STRANDS[telling.opening].text}`] : []),
    ],
  };
}

function standing(seen: PlayerView, { seat, name, alive, pool, took, charms }: Sheet): Phrase {
  if (!alive) return t`${name}: dead`;
  const charmed = charms > 0 ? count(charms, 'Charm') : 'no Charm';
  if (!storyOf(seen)) return t`${name}, played by ${player(seat)}: ${charmed}`;
  if (seat === seen.referee) return t`${name}: elsewhere`;
  const facts = [`has ${heap(pool, 'no die')}`, charms > 0 && charmed, took.length > 0 && `took ${heap(took)}`];
  return t`${name}: ${compact(facts).join(' · ')}`;
}

function challengeSections(seen: PlayerView, { danger, challenge }: Trial): Section[] {
  const dread = dreadOf(danger, challenge.seat);
  const helps = challenge.helps.map(({ seat, die, strength }) => {
    const gift = `${die ? aDie(die) : '+1'}${strength === null ? '' : ', and +1 for a strength'}`;
    return t`${nameOf(seen, seat)} gives ${gift}.`;
  });
  const queue = danger.challenges.filter((other) => other !== challenge && !other.result);
  const terms = compact([
    t`${difficultyName(danger.difficulty)}. ${lethality(danger)}.`,
    dread && `A fear gives ${signed(-dread.penalty)}.`,
    ...helps,
    queue.length > 0 && t`Still to face it: ${listed(queue.map(({ seat }) => nameOf(seen, seat)))}.`,
  ]);
  // Once the telling of the danger is in an earlier message, whoever is pinged needs it again.
  const glance = challenge !== danger.challenges[0] || helps.length > 0;
  return [
    { title: 'The danger', lines: [danger.task, t`At stake: ${danger.stakes}`], glance },
    { title: 'Its terms', lines: terms },
  ];
}

const diceSections = ({ bowl, spent }: PlayerView): Section[] => [
  { title: 'In the bowl', lines: [heap(bowl, 'No dice are left.')], glance: true },
  { title: 'Spent', lines: [heap(spent, 'Nothing yet.')] },
];

/** What the voters have to go on, besides the story. */
function recordSections(seen: PlayerView): Section[] {
  const lines = present(seen).flatMap(({ name, faced = 0, helped = 0 }) => {
    const deeds = compact([
      faced > 0 && `faced ${count(faced, 'danger')}`,
      helped > 0 && `helped ${helped === 1 ? 'once' : `${helped} times`}`,
    ]);
    return deeds.length > 0 ? [t`${name} ${listed(deeds)}.`] : [];
  });
  return lines.length > 0 ? [{ title: 'In this Scenario', lines, glance: true }] : [];
}

export function boardOf(seen: PlayerView): Section[] {
  const trial = at(seen, 'challenge');
  const party = [
    ...seen.characters.map((sheet) => standing(seen, sheet)),
    ...uncast(seen).map((seat) => t`${player(seat)} has a character to make.`),
  ];
  return [
    scenarioSection(seen),
    ...(trial ? challengeSections(seen, trial) : []),
    ...(storyOf(seen) ? diceSections(seen) : []),
    ...(at(seen, 'vote') || at(seen, 'tie') ? recordSections(seen) : []),
    { title: 'The party', lines: party },
  ];
}
