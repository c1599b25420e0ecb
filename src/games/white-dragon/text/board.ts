import type { Phrase, Section } from '../../../engine/index.ts';
import { bold, command, count, dice, filled, italic, join, listed, player, t } from '../../../engine/index.ts';
import type { Decider } from '../events.ts';
import { gridOf, stageOn } from '../rules/drinking.ts';
import { looms } from '../rules/outlook.ts';
import { unspent } from '../rules/powers.ts';
import { allSecrets } from '../rules/secrets.ts';
import { dreamingOf, endangered, narrowedBy, pursuer } from '../rules/tracks.ts';
import type { Contest, PlayerView, Side, Track, Village, Villager } from '../state.ts';
import { characterOn, isContest, SIDES, STAGES, TRACKS } from '../state.ts';
import {
  fullName,
  knowersOf,
  mention,
  nameOf,
  nextStage,
  STAGE_NAMES,
  secretName,
  shots,
  TRACK_NAMES,
  threeStats,
} from './names.ts';
import { atStake } from './stakes.ts';

const FATES: Record<Track, string> = { nkvd: 'would arrest', dragon: 'would eat' };

const TIES: Record<Track, Partial<Record<Decider, string>>> = {
  nkvd: { dice: 'fewest arguing dice: Nobility + Humility', soil: 'most Soil' },
  dragon: { dice: 'most arguing dice: Nobility + Humility', soil: 'least Soil' },
};

function trackLine(village: Village, track: Track): Phrase {
  const gauge = `${village.tracks[track]} of ${village.rules.trackLength}`;
  if (village.doom === 'both') return t`${bold(TRACK_NAMES[track])} ${gauge}: nobody is safe`;
  if (village.doom && village.doom !== track) return t`${TRACK_NAMES[track]} ${gauge}: not tonight`;
  const names = endangered(village, track).map((seat) => nameOf(village, seat));
  const mark = TIES[track][narrowedBy(village, track)];
  // How a tie is broken is not worth a line until the track is about to fill.
  const how = looms(village, track) ? `tied, but ${names.length > 1 ? 'have' : 'has'} ${mark}` : 'on a tie-break';
  const why = mark ? ` (${how})` : '';
  return t`${bold(TRACK_NAMES[track])} ${gauge}: ${FATES[track]} ${listed(names, 'or')}${why}`;
}

/** With no-break spaces, so that a phone never parts a name from its scores. */
function scores(villager: Villager): Phrase {
  const { name, righteous, love } = villager;
  const figures = ` ${righteous}/${dreamingOf(villager)}${love.received > 0 ? ` (${love.received} Love)` : ''}`;
  return t`${name.first}${figures.replaceAll(' ', '\u00a0')}`;
}

function statsLine(village: Village, villager: Villager): Phrase {
  const { name, seat } = villager;
  return t`${bold(name.first)} (${player(seat)}): ${threeStats(villager)}, ${count(unspent(village, seat).length, 'power')}`;
}

function handLine(village: Village, contest: Contest, side: Side): Phrase {
  const hand = contest.hands[side];
  const held = t`${bold(nameOf(village, characterOn(contest, side)))}: ${hand.length > 0 ? dice(hand) : 'no dice'}`;
  if (contest.kind !== 'match') return held;
  const stage = stageOn(village, contest, side);
  const next = `${STAGE_NAMES[nextStage(stage)]} at ${gridOf(village, contest[side]).at(STAGES.indexOf(stage))}`;
  return t`${held} · ${shots(contest.boxes[side])}, ${STAGE_NAMES[stage]} (${next})`;
}

const MATCH_STAKES = 'The loser spills a secret only if Sloppy (the little one) or Drunk (the big one).';

function contestSection(village: Village, contest: Contest): Section {
  const hands = SIDES.map((side) => handLine(village, contest, side));
  if (contest.kind === 'match') return { title: 'On the table', lines: [...hands, MATCH_STAKES], glance: true };
  const terms = contest.stakes.kind === 'deal' ? [t`The terms: ${italic(contest.stakes.terms)}`] : [];
  const stakes = t`If ${mention(village, characterOn(contest, 'proposer'))} wins, ${atStake(village, contest)}.`;
  return { title: 'On the table', lines: [...hands, stakes, ...terms], glance: true };
}

function gossipLines(seen: PlayerView): Phrase[] {
  return allSecrets(seen).flatMap((id) => {
    const knowers = knowersOf(seen, id);
    if (knowers.length === 0) return [];
    return [t`${secretName(seen, id)} is known to ${listed(knowers)}`];
  });
}

const SHEETS = t`${command('dragon dossier')} shows anyone’s powers and past.`;

export function boardOf(seen: PlayerView): Section[] {
  const { step, villagers, interlude } = seen;
  if (step.kind === 'making') {
    const status = (villager: Villager): Phrase =>
      t`${player(villager.seat)}: ${step.waiting.includes(villager.seat) ? 'getting ready' : fullName(villager)}`;
    return [{ title: 'Villagers', lines: villagers.map(status) }];
  }
  const isLastProposal = step.kind === 'proposal' && pursuer(seen) !== undefined;
  const between = step.kind === 'turn' || step.kind === 'reckoning' || interlude?.kind === 'poll' || isLastProposal;
  // On a phone, the scores would push the words that are being judged off the screen.
  const isJudging = interlude?.kind === 'poll' && interlude.effect !== 'burn';
  const deals = seen.deals.map(
    ({ proposer, other, terms }) => t`${nameOf(seen, proposer)} and ${nameOf(seen, other)}: ${italic(terms)}`,
  );
  const purse = `The Chairman has ${seen.chairman.love} Love to pay with.`;
  const sections: Section[] = [
    ...(isContest(step) ? [contestSection(seen, step)] : []),
    { title: 'Danger', lines: TRACKS.map((track) => trackLine(seen, track)), glance: between },
    { title: 'Righteous/Dreaming', lines: [join(villagers.map(scores), ' · ')], glance: between && !isJudging },
    { title: 'Villagers', lines: [...villagers.map((villager) => statsLine(seen, villager)), purse, SHEETS] },
    { title: 'Who knows what', lines: gossipLines(seen) },
    { title: 'Deals', lines: deals },
  ];
  return filled(sections);
}
