import { bold, count, listed, type Phrase, player, type Section, signed, t } from '../../../engine/index.ts';
import type { Seen, Sheet } from '../campaign.ts';
import { dreadOf } from '../danger.ts';
import { nameOf, uncast } from '../party.ts';
import { at, storyOf, type Trial } from '../step.ts';
import { aDie, difficultyName, heap, lethality } from './phrases.ts';
import { scenarioTitle, sceneOf } from './scenes.ts';
import { STRANDS, THEME_NAMES } from './strands.ts';

function scenarioSection({ scenario, referee, telling }: Seen): Section {
  return {
    title: scenarioTitle(scenario),
    lines: [
      t`${sceneOf(scenario).date}. The Referee is ${player(referee)}.`,
      ...(telling ? [t`Theme: ${bold(THEME_NAMES[telling.theme])}. ${STRANDS[telling.opening].text}`] : []),
    ],
  };
}

function standing(seen: Seen, { seat, name, alive, pool, took, charms }: Sheet): Phrase {
  if (!alive) return t`${name}: dead`;
  const charmed = charms > 0 ? count(charms, 'Charm') : 'no Charm';
  if (!storyOf(seen)) return t`${name}, played by ${player(seat)}: ${charmed}`;
  if (seat === seen.referee) return t`${name}: elsewhere`;
  const facts = [`has ${heap(pool, 'no die')}`, charms > 0 && charmed, took.length > 0 && `took ${heap(took)}`];
  return t`${name}: ${facts.filter(Boolean).join(' · ')}`;
}

function challengeSection(seen: Seen, { danger, challenge }: Trial): Section {
  const dread = dreadOf(danger, challenge.seat);
  const helps = challenge.helps.map(({ seat, die, strength }) => {
    const gift = `${die ? aDie(die) : '+1'}${strength === null ? '' : ', and +1 for a strength'}`;
    return t`${nameOf(seen, seat)} gives ${gift}.`;
  });
  const queue = danger.challenges.filter((other) => other !== challenge && !other.result);
  return {
    title: 'The challenge',
    // Once the telling of the danger is in an earlier message, whoever is pinged needs it again.
    glance: challenge !== danger.challenges[0] || helps.length > 0,
    lines: [
      danger.task,
      t`${difficultyName(danger.difficulty)}. ${lethality(danger)}. At stake: ${danger.stakes}`,
      ...(dread ? [`A fear gives ${signed(-dread.penalty)}.`] : []),
      ...helps,
      ...(queue.length > 0 ? [t`Still to face it: ${listed(queue.map(({ seat }) => nameOf(seen, seat)))}.`] : []),
    ],
  };
}

export function boardOf(seen: Seen): Section[] {
  const trial = at(seen, 'challenge');
  const party = [
    ...seen.characters.map((sheet) => standing(seen, sheet)),
    ...uncast(seen).map((seat) => t`${player(seat)} has a character to make.`),
  ];
  const dice = [t`${bold('Bowl')}: ${heap(seen.bowl, 'empty')}`, t`${bold('Spent')}: ${heap(seen.spent)}`];
  return [
    scenarioSection(seen),
    ...(trial ? [challengeSection(seen, trial)] : []),
    storyOf(seen)
      ? { title: 'The dice', lines: [...dice, ...party], glance: true }
      : { title: 'The party', lines: party, glance: seen.phase.name === 'opening' && seen.scenario > 1 },
  ];
}
