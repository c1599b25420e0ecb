import type { Line, Narrator, Phrase, SeatId } from '../../../../engine/index.ts';
import {
  bold,
  italic,
  join,
  line,
  listed,
  narrateWith,
  player,
  speech,
  t,
  vary,
  withoutSeat,
} from '../../../../engine/index.ts';
import type { Decider, Event, FateEvent, MakingEvent } from '../../events.ts';
import { isWritten } from '../../rules/redeal.ts';
import { dreamingOf, endangered } from '../../rules/tracks.ts';
import { type Doom, seatsIn, type Track, type Village, type Villager, villagerAt } from '../../state.ts';
import { finalLines } from '../board.ts';
import { culpritOf, fullName, nameOf, namesOf, sceneOf } from '../names.ts';
import { POWERS, SCORE_NAMES, TRACK_WORDS } from '../terms.ts';
import { drinking } from './drinking.ts';
import { highlight, story } from './lines.ts';
import { magic } from './magic.ts';
import { scenes } from './scenes.ts';
import { DAWNS, PASSES } from './stock-phrases.ts';

const DOOM_HEADINGS: Record<Doom, string> = {
  dragon: 'The dragon wakes',
  nkvd: 'A black car on the district road',
  both: 'The dragon wakes, and the black car is on the road',
};

const DOOM_LINES: Record<Doom, string> = {
  dragon: 'Belosnezhnyi, the White Dragon, is awake, and will eat whoever is Dreaming least.',
  nkvd: 'The NKVD is coming, and will take the least Righteous.',
  both: 'The dragon and the NKVD are both coming, and nobody will be spared.',
};

const CLOSINGS: Record<Doom, string> = { dragon: 'Supper', nkvd: 'A knock at the door', both: 'No such village' };

const CHOOSES = { dragon: 'The dragon eats whoever is Dreaming least', nkvd: 'The NKVD takes the least Righteous' };

const TIE_BREAKS = {
  dragon: {
    dice: 'the most Nobility plus Humility, which he finds tastiest',
    soil: 'the least Soil, which he dislikes on his food',
  },
  nkvd: {
    dice: 'the least Nobility plus Humility to argue with',
    soil: 'the most Soil, and will last longest up north',
  },
};

const MOST_OR_LEAST = { dragon: 'the most', nkvd: 'the least' };

/** The rule, everyone's score from the victim's upwards, and whatever broke a tie. */
function reasonFor(village: Village, track: Track, victim: SeatId, by: Decider): Phrase {
  const scoreOf = (villager: Villager): number => (track === 'dragon' ? dreamingOf(villager) : villager.righteous);
  const others = withoutSeat(village.villagers, victim).toSorted((a, b) => scoreOf(a) - scoreOf(b));
  const scores = listed([
    t`${nameOf(village, victim)} had ${scoreOf(villagerAt(village, victim))}`,
    ...others.map((other) => t`${other.name.first} ${scoreOf(other)}`),
  ]);
  const rule = t`${CHOOSES[track]}: ${scores}.`;
  if (by === 'facade') return rule;
  if (by !== 'lots')
    return t`${rule} Of those who tied${by === 'soil' ? ` for that and for ${MOST_OR_LEAST[track]} Nobility plus Humility` : ''}, ${nameOf(village, victim)} had ${TIE_BREAKS[track][by]}.`;
  return t`${rule} There was nothing to choose between ${namesOf(village, endangered(village, track))}, so it went by lot.`;
}

function fateOf(village: Village, track: Track, victim: SeatId): Phrase {
  const name = bold(fullName(villagerAt(village, victim)));
  if (track === 'dragon') return t`Belosnezhnyi comes down from the hills, and eats ${name}.`;
  return t`The NKVD comes at four in the morning, and takes ${name}.`;
}

export function summaryOf(village: Village, doom: Doom, victims: readonly SeatId[]): Phrase {
  if (doom === 'both') return 'The village was razed, and nobody was spared.';
  const names = listed(victims.map((seat) => t`${fullName(villagerAt(village, seat))}, played by ${player(seat)},`));
  return t`${names} was ${doom === 'dragon' ? 'eaten by the White Dragon' : 'arrested by the NKVD'}. Everyone else survives.`;
}

const RAZING =
  'The dragon eats the officer from the NKVD. A week later the village is purged, razed and taken off the map.';

const making: Narrator<MakingEvent, Village> = {
  opened: (event) =>
    line('chapter', event.sequel ? 'Another evening on the farm' : 'The collective farm under the hills'),
  drafted: (event) =>
    line('note', event.dealt ? 'Here is another. Whatever you wrote is kept.' : 'The record has been corrected.'),
  invented({ seat, name, effect }) {
    const power = t`${italic(name)}, which works like “${POWERS[effect].title}”`;
    return story(t`${player(seat)} invents a power: ${power}. Any other player may veto it.`);
  },
  vetoed: ({ by, seat, effect }) =>
    line('decree', t`${player(by)} vetoes ${player(seat)}’s invention. It is plain “${POWERS[effect].title}” again.`),
  blamed: (event) => highlight(t`For last time, ${player(event.seat)} blames ${player(event.culprit)}.`),
  'sought-feud': (event) => story(t`${player(event.seat)} asks to blame ${player(event.with)}’s family instead.`),
  introduced({ villager, written }) {
    const { seat, past } = villager;
    const namesake = written && !isWritten(past.namedFor) ? '' : t`, named for ${past.namedFor}`;
    return story(t`${player(seat)} is ${bold(fullName(villager))}${namesake}.`);
  },
  redealt({ seat }, village) {
    const name = bold(fullName(villagerAt(village, seat)));
    return line('note', t`Part of a villager was erased, and has been dealt afresh. They go on as ${name}.`);
  },
  feuded({ seats }, village) {
    const grudges = seats.map(
      (seat) => t`${bold(nameOf(village, seat))} blames ${culpritOf(village, villagerAt(village, seat))}.`,
    );
    return story(t`Everyone here has lost a father, and knows whom to blame.\n${join(grudges, '\n')}`);
  },
};

const fate: Narrator<FateEvent, Village> = {
  dawned: ({ day }, { speeches }) =>
    line('chapter', `Day ${day}${day === 1 ? `. ${vary(speeches.start, DAWNS)}` : ''}`),
  passed: (event, village, turn) =>
    story(t`${nameOf(village, event.seat)} ${event.written ? 'passes' : vary(turn, PASSES)}.`),
  spoke: (event, village) => speech(nameOf(village, event.by), event.words),
  shifted(event, village) {
    const [name, isUp] = [nameOf(village, event.seat), event.by > 0];
    const [righteous, dreaming] = [`Righteous ${event.righteous}`, `Dreaming ${dreamingOf(event)}`];
    if (event.cause === 'disgrace') return line('dice', t`${name} falls to ${righteous} (${dreaming}).`);
    return line('dice', t`${name} rises to ${isUp ? `${righteous} (${dreaming})` : `${dreaming} (${righteous})`}.`);
  },
  marked: ({ track, filled, length }) => line('dice', `The ${TRACK_WORDS[track]} nears: ${filled} of ${length}.`),
  exposed(event, village) {
    const what = event.track === 'nkvd' ? 'no Righteous Demeanour left' : 'stopped dreaming altogether';
    const result = `The ${TRACK_WORDS[event.track]} track fills at once.`;
    return highlight(t`${nameOf(village, event.seat)} has ${what}. ${result}`, 4);
  },
  idled: ({ track }) => story(track === 'nkvd' ? 'Moscow finds the quiet suspicious.' : 'The quiet stirs the dragon.'),
  doomed: (event) => line('chapter', DOOM_HEADINGS[event.doom]),
  'last-scenes'(event, village) {
    const order = event.order ? t`: ${join(event.order.map((seat) => nameOf(village, seat)))}` : '';
    return highlight(t`${DOOM_LINES[event.doom]} One last scene each${order}.`, 0);
  },
  stood({ seat }, village) {
    const how = village.doom === 'both' ? 'has nothing to add' : 'keeps the last of the Love';
    return story(t`${nameOf(village, seat)} ${how}.`);
  },
  closing: (event) => line('chapter', CLOSINGS[event.doom]),
  taken({ track, victim, by }, village) {
    const after = track === 'dragon' ? 'The harvest will be magnificent.' : 'By noon there was never such a person.';
    return highlight(t`${fateOf(village, track, victim)} ${after}\n${reasonFor(village, track, victim, by)}`);
  },
  razed: (_event, village) => highlight(t`${RAZING} Gone are ${namesOf(village, seatsIn(village))}.`),
  tallied: (_event, village) => line('dice', join(finalLines(village), '\n')),
  corrected({ seat, score, from, to }, village) {
    const state = (value: number) =>
      (score === 'lesser' || score === 'greater' ? ['spent', 'ready'][value] : undefined) ?? value;
    const whose = seat ? t`${nameOf(village, seat)}’s` : 'the';
    return line('decree', t`The host corrects ${whose} ${SCORE_NAMES[score]} from ${state(from)} to ${state(to)}.`);
  },
  left: (event, village) => story(t`${nameOf(village, event.seat)} has gone to visit an aunt, and left no address.`),
};

const tell = narrateWith<Event, Village>({ ...making, ...scenes, ...drinking, ...magic, ...fate });

export const narrate = (event: Event, village: Village, turn: number): Line => ({
  ...tell(event, village, turn),
  ...(event.scene && { scene: sceneOf(village, event.scene) }),
});
