import {
  bold,
  command,
  count,
  dice,
  italic,
  join,
  listed,
  type Phrase,
  player,
  type SeatId,
  t,
} from '../../../engine/index.ts';
import type { Decider } from '../events.ts';
import { gridOf, nextStage, stageOn } from '../rules/drinking.ts';
import { isNearlyFull } from '../rules/outlook.ts';
import { unspent } from '../rules/powers.ts';
import { headingOf } from '../rules/scenes.ts';
import { allSecrets } from '../rules/secrets.ts';
import { dreamingOf, endangered, narrowedBy } from '../rules/tracks.ts';
import type { Contest, Scene, Side, Track, Village, Villager } from '../state.ts';
import { characterOn, isBeingMade, SIDES, STAGES, TRACKS } from '../state.ts';
import { fullName, knowersOf, mention, nameOf, namesOf, secretName, titleOf } from './names.ts';
import { atStake } from './stakes.ts';
import { facade, STAGE_NAMES, shots, TRACK_NAMES, threeStats } from './terms.ts';

export const TITLES = {
  contest: 'On the table',
  tracks: 'Danger',
  scores: 'Righteous/Dreaming',
  villagers: 'Villagers',
  gossip: 'Who knows what',
  deals: 'Deals',
};

export const FATES: Record<Track, string> = { nkvd: 'would arrest', dragon: 'would eat' };

const TIES: Record<Track, Partial<Record<Decider, string>>> = {
  nkvd: { dice: 'fewest arguing dice: Nobility + Humility', soil: 'most Soil' },
  dragon: { dice: 'most arguing dice: Nobility + Humility', soil: 'least Soil' },
};

export function trackLine(village: Village, track: Track): Phrase {
  const gauge = `${village.tracks[track]} of ${village.rules.trackLength}`;
  if (village.step.kind === 'ended') return t`${bold(TRACK_NAMES[track])} ${gauge}`;
  if (village.doom === 'both') return t`${bold(TRACK_NAMES[track])} ${gauge}: nobody is safe`;
  if (village.doom && village.doom !== track) return t`${TRACK_NAMES[track]} ${gauge}: not tonight`;
  const victims = endangered(village, track);
  const mark = TIES[track][narrowedBy(village, track)];
  // How a tie is broken is not worth a line until the track is about to fill.
  const verb = victims.length > 1 ? 'have' : 'has';
  const how = isNearlyFull(village, track) ? `tied, but ${verb} ${mark}` : 'on a tie-break';
  const why = mark ? ` (${how})` : '';
  return t`${bold(TRACK_NAMES[track])} ${gauge}: ${FATES[track]} ${namesOf(village, victims, 'or')}${why}`;
}

/** With no-break spaces, so that a phone never parts a name from its scores. */
export function scores(villager: Villager): Phrase {
  const { name, righteous, love } = villager;
  const figures = ` ${righteous}/${dreamingOf(villager)}${love.received > 0 ? ` (${love.received} Love)` : ''}`;
  return t`${name.first}${figures.replaceAll(' ', '\u00a0')}`;
}

/** The board as the evening ends. Who knew what stays under Board. */
export const finalLines = (village: Village): Phrase[] => [
  join(
    TRACKS.map((track) => trackLine(village, track)),
    ' · ',
  ),
  ...village.villagers.map((villager) => t`${bold(villager.name.first)}: ${facade(villager)}. ${threeStats(villager)}`),
];

export const villagerLines = (village: Village): Phrase[] => [
  ...village.villagers.map((villager) => {
    const powers = count(unspent(village, villager.seat).length, 'power');
    return t`${bold(villager.name.first)} (${player(villager.seat)}): ${threeStats(villager)}, ${powers}`;
  }),
  `The Chairman has ${village.chairman.love} Love to pay with.`,
  t`${command('dragon dossier')} shows anyone’s powers and past.`,
];

export const draftLine = (village: Village, villager: Villager): Phrase =>
  t`${player(villager.seat)}: ${isBeingMade(village, villager.seat) ? 'getting ready' : fullName(villager)}`;

export const dealLines = (village: Village): Phrase[] =>
  village.deals.map((deal) => t`${namesOf(village, [deal.proposer, deal.other])}: ${italic(deal.terms)}`);

function handLine(village: Village, contest: Contest, side: Side): Phrase {
  const hand = contest.hands[side];
  const held = t`${bold(nameOf(village, characterOn(contest, side)))}: ${hand.length > 0 ? dice(hand) : 'no dice'}`;
  if (contest.kind !== 'match') return held;
  const stage = stageOn(village, contest, side);
  const next = `${STAGE_NAMES[nextStage(stage)]} at ${gridOf(village, contest[side]).at(STAGES.indexOf(stage))}`;
  return t`${held} · ${shots(contest.boxes[side])}, ${STAGE_NAMES[stage]} (${next})`;
}

const MATCH_STAKES = 'The loser spills a secret only if Sloppy (the little one) or Drunk (the big one).';

function contestLines(village: Village, contest: Contest): Phrase[] {
  const hands = SIDES.map((side) => handLine(village, contest, side));
  if (contest.kind === 'match') return [...hands, MATCH_STAKES];
  const stakes = t`If ${mention(village, characterOn(contest, 'proposer'))} wins, ${atStake(village, contest)}.`;
  return [...hands, stakes, ...(contest.stakes.kind === 'deal' ? [t`The terms: ${italic(contest.stakes.terms)}`] : [])];
}

export function sceneLines(village: Village, scene: Scene): Phrase[] {
  const isWaiting = scene.kind === 'proposal' && scene.answer !== null;
  const title = t`${italic(titleOf(village, headingOf(scene)))}${isWaiting ? ', once both are free' : ''}`;
  const pledges = scene.pledges.map(({ by, to, power }) => pledgeLine(village, by, to, power ? 'power' : 'love'));
  return [
    ...(village.round.sideBySide ? [title] : []),
    ...(scene.kind === 'proposal' ? [] : contestLines(village, scene)),
    ...pledges,
  ];
}

export const pledgeLine = (village: Village, by: SeatId, to: SeatId, help: 'love' | 'power'): Phrase =>
  t`${nameOf(village, by)} pledges ${nameOf(village, to)} ${help === 'love' ? 'a Love die' : 'a power'}.`;

export const gossipLines = (village: Village): Phrase[] =>
  allSecrets(village)
    .filter((id) => knowersOf(village, id).length > 0)
    .map((id) => t`${secretName(village, id)} is known to ${listed(knowersOf(village, id))}`);
