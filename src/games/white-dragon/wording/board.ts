import {
  bold,
  count,
  dice,
  italic,
  join,
  listed,
  type Phrase,
  player,
  type SeatId,
  type Section,
  t,
  without,
} from '../../../engine/index.ts';
import { gridOf, stageOn } from '../drinking.ts';
import type { Decider } from '../events.ts';
import { allSecrets, knows, ownerOf, secretAt, secretId } from '../secrets.ts';
import { deciderOf, dreamingOf, endangered } from '../tracks.ts';
import type { Contest, Power, SecretId, Seen, Side, Track, Village, Villager } from '../village.ts';
import { characterOn, isContest, SIDES, SIZES, STAGES, TRACKS, villagerAt } from '../village.ts';
import {
  backstory,
  condition,
  facade,
  fullName,
  mention,
  nameOf,
  nextStage,
  POWERS,
  powerName,
  STAGE_NAMES,
  secretName,
  TRACK_NAMES,
  threeStats,
} from './names.ts';
import { atStake } from './prompts.ts';

const FATES: Record<Track, string> = { nkvd: 'would arrest', dragon: 'would eat' };

const TIES: Record<Track, Partial<Record<Decider, string>>> = {
  nkvd: { dice: ' (a tie: fewest dice)', soil: ' (a tie: most Soil)' },
  dragon: { dice: ' (a tie: most dice)', soil: ' (a tie: least Soil)' },
};

function trackLine(village: Village, track: Track): Phrase {
  const gauge = `${village.tracks[track]} of ${village.rules.trackLength}`;
  if (village.doom === 'both') return t`${bold(TRACK_NAMES[track])} ${gauge}: nobody is safe`;
  if (village.doom && village.doom !== track) return t`${TRACK_NAMES[track]} ${gauge}: not tonight`;
  const names = endangered(village, track).map((seat) => nameOf(village, seat));
  return t`${bold(TRACK_NAMES[track])} ${gauge}: ${FATES[track]} ${listed(names, 'or')}${TIES[track][deciderOf(village, track)] ?? ''}`;
}

function facadeLine(villager: Villager): Phrase {
  const { name, seat, love } = villager;
  const held = love.received > 0 ? `, with ${love.received} Love to spend` : '';
  return t`${bold(name.first)}: ${facade(villager)}${held} · ${player(seat)}`;
}

const powerState = (power: Power): Phrase => t`${powerName(power)}${power.spent ? ' (spent)' : ''}`;

function sheetLine(villager: Villager): Phrase {
  const powers = join(Object.values(villager.powers).map(powerState), '; ');
  return t`${bold(fullName(villager))}: ${threeStats(villager)}, ${villager.love.toGive} Love to give. ${powers}`;
}

function handLine(village: Village, contest: Contest, side: Side): Phrase {
  const hand = contest.hands[side];
  const held = t`${bold(nameOf(village, characterOn(contest, side)))}: ${hand.length > 0 ? dice(hand) : 'no dice'}`;
  if (contest.kind !== 'match') return held;
  const stage = stageOn(village, contest, side);
  const next = `${STAGE_NAMES[nextStage(stage)]} at ${gridOf(village, contest[side]).at(STAGES.indexOf(stage))}`;
  const state = condition(villagerAt(village, contest[side]), stage);
  return t`${held}\n${count(contest.boxes[side], 'box', 'boxes')}, ${state}. ${next}`;
}

const MATCH_STAKES = 'Run out of dice while Sloppy or Drunk, and you spill a secret.';

function contestSection(village: Village, contest: Contest): Section {
  const hands = SIDES.map((side) => handLine(village, contest, side));
  if (contest.kind === 'match') return { title: 'On the table', lines: [...hands, MATCH_STAKES], glance: true };
  const terms = contest.stakes.kind === 'deal' ? [t`The terms: ${italic(contest.stakes.terms)}`] : [];
  const stakes = t`If ${mention(village, characterOn(contest, 'proposer'))} wins, ${atStake(village, contest)}.`;
  return { title: 'On the table', lines: [...hands, stakes, ...terms], glance: true };
}

function knowersOf(village: Village, id: SecretId): Phrase[] {
  return without(secretAt(village, id).knownBy, ownerOf(id)).map((who) => mention(village, who));
}

function gossipLines(seen: Seen): Phrase[] {
  return allSecrets(seen).flatMap((id) => {
    const knowers = knowersOf(seen, id);
    const text = secretAt(seen, id).out && seen.readable[id];
    if (knowers.length === 0) return [];
    return [t`${secretName(seen, id)}${text ? t` (${italic(text)})` : ''} is known to ${listed(knowers)}`];
  });
}

export function boardOf(seen: Seen): Section[] {
  const { step, villagers, interlude } = seen;
  if (step.kind === 'making') {
    const status = (villager: Villager): Phrase =>
      t`${player(villager.seat)}: ${step.waiting.includes(villager.seat) ? 'getting ready' : fullName(villager)}`;
    return [{ title: 'Villagers', lines: villagers.map(status) }];
  }
  const between = step.kind === 'turn' || step.kind === 'reckoning' || interlude?.kind === 'poll';
  const deals = seen.deals.map(
    ({ proposer, other, terms }) => t`${nameOf(seen, proposer)} and ${nameOf(seen, other)}: ${italic(terms)}`,
  );
  const sections: Section[] = [
    ...(isContest(step) ? [contestSection(seen, step)] : []),
    { title: 'Danger', lines: TRACKS.map((track) => trackLine(seen, track)), glance: between },
    { title: 'Facades', lines: villagers.map(facadeLine), glance: between },
    { title: 'Villagers', lines: [...villagers.map(sheetLine), `The Chairman has ${seen.chairman.love} Love to give`] },
    { title: 'Who knows what', lines: gossipLines(seen) },
    { title: 'Deals', lines: deals },
    {
      title: 'Pasts',
      lines: villagers.map((villager) => t`${bold(villager.name.first)}: ${backstory(seen, villager)}`),
    },
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

/** For someone who is meeting these numbers for the first time. */
const draftLines = (village: Village, villager: Villager): Phrase[] => [
  backstory(village, villager),
  `Righteous ${villager.righteous} keeps off the NKVD, and Dreaming ${dreamingOf(villager)} the dragon`,
  `Dice: Nobility ${villager.nobility} to pry, Humility ${villager.humility} to stonewall, Soil ${villager.soil} to hold your drink`,
  t`In drink: ${join(Object.values(villager.slang).map(italic), ', then ')}`,
];

function ownSheet(seen: Seen, me: SeatId): Section {
  const villager = villagerAt(seen, me);
  const { love } = villager;
  const numbers = [
    `${facade(villager)}. ${threeStats(villager)}`,
    `Love: ${love.received} to spend, ${love.toGive} to give`,
  ];
  return {
    title: 'Your villager',
    lines: [bold(fullName(villager)), ...(seen.step.kind === 'making' ? draftLines(seen, villager) : numbers)],
  };
}

const ownPowers = ({ powers }: Villager): Section => ({
  title: 'Your powers, once each',
  lines: Object.values(powers).map((power) => t`${italic(powerState(power))} · ${POWERS[power.effect].does}`),
});

/** A seat's sheet and dossier. */
export function handOf(seen: Seen, me: SeatId): Section[] {
  const entry = (title: Phrase, id: SecretId): Phrase => {
    const knowers = knowersOf(seen, id);
    const mine = ownerOf(id) === me && knowers.length > 0 ? t` (known to ${listed(knowers)})` : '';
    return t`${title}: ${italic(seen.readable[id] ?? '')}${mine}`;
  };
  const theirs = allSecrets(seen).filter((id) => ownerOf(id) !== me && seen.readable[id]);
  const dossier = (known: boolean): Phrase[] =>
    theirs.filter((id) => knows(seen, me, id) === known).map((id) => entry(secretName(seen, id), id));
  return [
    ownSheet(seen, me),
    ownPowers(villagerAt(seen, me)),
    { title: 'Your secrets', lines: SIZES.map((size) => entry(size === 'big' ? 'Big' : 'Little', secretId(me, size))) },
    { title: 'What your villager has found out', lines: dossier(true) },
    { title: 'What you know, and your villager does not', lines: dossier(false) },
  ].filter(({ lines }) => lines.length > 0);
}
