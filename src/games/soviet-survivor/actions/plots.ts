import { need, type Option, type Refusal } from '../../../engine/index.ts';
import { episodeIn, myCharacters, type PlayerView, studentIn } from '../observe.ts';
import { mayFight, OWN_SIDE } from '../rules/battle.ts';
import { type Character, type CharacterId, isFree } from '../rules/character.ts';
import { chanceWith } from '../rules/contest.ts';
import { has } from '../rules/episode.ts';
import { reply } from '../rules/notices.ts';
import { dropDeclarations, isBackstab, modifier, obstacle, powersOf } from '../rules/powers.ts';
import { characterOf, type Power, type Recruit, type Side, studentAt } from '../state.ts';
import { ARGS, PREVIEWS, powerOption, ROLES, TEXT, targetHint, WARNINGS } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { action, asOption, choice, mine } from './builders.ts';
import { myMatching, unlessStudent } from './guards.ts';

function unlessPlotting(seen: PlayerView): Refusal | undefined {
  if (!seen.student) return unlessStudent(seen);
  if (seen.powers === 'off') return refuse('powers-off');
  return seen.phase === 'plotting' ? undefined : refuse('not-plotting');
}

const hasPowers = (character: Character): boolean => powersOf(character).length > 0;

function unlessInReach(seen: PlayerView, user: Character, power: Power, target: Character): Refusal | undefined {
  const { characters, plots } = studentIn(seen);
  const why = obstacle(power, user, target);
  if (why) return refuse(why);
  if (characters.includes(target.id)) return refuse('own-character');
  const isRepeat = plots.some((plot) => plot.by === user.id && plot.power === power && plot.target === target.id);
  return isRepeat ? refuse('same-target') : undefined;
}

function unlessUsable(seen: PlayerView, user: Character, power: Power, target?: CharacterId): Refusal | undefined {
  const hasDeclared = studentIn(seen).plots.some((plot) => plot.by === user.id && plot.power !== 'rerolls');
  if (hasDeclared && power !== 'rerolls') return refuse('one-power');
  if (target !== undefined) return unlessInReach(seen, user, power, characterOf(seen, target));
  return seen.characters.some((each) => !unlessInReach(seen, user, power, each)) ? undefined : refuse('no-target');
}

/** Refuses a choice that leads nowhere, so that it is never offered. Having declared is the likeliest cause. */
const unlessAny = (refusals: readonly (Refusal | undefined)[]): Refusal | undefined =>
  refusals.every(Boolean) ? (refusals.find((why) => why?.code === 'one-power') ?? refusals[0]) : undefined;

function targetOption(seen: PlayerView, user: CharacterId, power: Power, target: Character): Option<CharacterId> {
  if (isBackstab(power)) return asOption(target);
  const chance = chanceWith(modifier(power, characterOf(seen, user), target));
  return { ...asOption(target), hint: targetHint(chance, target) };
}

export const power = action({
  ...TEXT.power,
  command: 'survivor power',
  reply: 'private',
  weight: 6,
  args: {
    character: mine(ARGS.whoActs, hasPowers),
    power: choice({
      ...ARGS.power,
      options: (seen, _me, { character }: { character: CharacterId }) =>
        powersOf(characterOf(seen, character)).map(powerOption),
    }),
    target: choice({
      ...ARGS.target,
      alwaysAsk: true,
      options: (seen, _me, { character, power }: { character: CharacterId; power: Power }) =>
        seen.characters.filter(isFree).map((target) => targetOption(seen, character, power, target)),
    }),
  },
  refuse(seen, _me, { character, power, target }) {
    const barred = unlessPlotting(seen);
    if (barred) return barred;
    if (!has(episodeIn(seen), 'powers')) return refuse('no-powers-now');
    if (!myCharacters(seen).some(hasPowers)) return refuse('powerless');
    const users = character === undefined ? myCharacters(seen) : [characterOf(seen, character)];
    return unlessAny(
      users.flatMap((user) => (power ? [power] : powersOf(user)).map((each) => unlessUsable(seen, user, each, target))),
    );
  },
  // With nothing left to show, picking the target declares the power. It can be withdrawn.
  preview: (_seen, _me, { power, target }) => (power && target === undefined ? PREVIEWS.power(power) : undefined),
  warn: (seen, _me, { power, target }) =>
    isBackstab(power) ? WARNINGS.backstab(characterOf(seen, target)) : undefined,
  apply(room, me, { character, power, target }, ctx) {
    const plot = { power, by: character, target };
    room.plots.push(plot);
    reply(me, { type: 'plotted', plot }, ctx);
  },
});

const rolesFor = (character: Character): Option<Side | 'lead'>[] => [
  ...(['cossacks', 'soldiers'] as const).filter((side) => mayFight(character.class, side)).map((side) => ROLES[side]),
  ...(OWN_SIDE[character.class] ? [ROLES.lead] : []),
];

const canFight = (character: Character): boolean => isFree(character) && rolesFor(character).length > 0;

const sideOf = (character: Character, role: Side | 'lead'): Side =>
  role === 'lead' ? need(OWN_SIDE[character.class], 'a side to lead') : role;

function unlessMayEnlist(seen: PlayerView, character: Character, role?: Side | 'lead'): Refusal | undefined {
  const { recruits } = studentIn(seen);
  if (recruits.some(({ who }) => who === character.id)) return refuse('has-enlisted');
  const isAllied = ({ side }: Recruit) => (role ? sideOf(character, role) === side : mayFight(character.class, side));
  return recruits.every(isAllied) ? undefined : refuse('other-side');
}

export const enlist = action({
  ...TEXT.enlist,
  command: 'survivor enlist',
  reply: 'private',
  weight: 6,
  args: {
    character: mine(ARGS.whoFights, canFight),
    role: choice({
      ...ARGS.role,
      options: (seen, _me, { character }: { character: CharacterId }) => rolesFor(characterOf(seen, character)),
    }),
  },
  refuse(seen, _me, { character, role }) {
    const barred = unlessPlotting(seen);
    if (barred) return barred;
    if (!has(episodeIn(seen), 'battle')) return refuse('no-battle');
    const fighters = character === undefined ? myMatching(seen, canFight) : [characterOf(seen, character)];
    if (fighters.length === 0) return refuse('civilian');
    return unlessAny(fighters.map((fighter) => unlessMayEnlist(seen, fighter, role)));
  },
  apply(room, me, { character: who, role }, ctx) {
    const volunteers = role === 'lead';
    room.recruits.push({ who, side: sideOf(characterOf(room, who), role), volunteers });
    reply(me, { type: 'enlisted', who, volunteers }, ctx);
  },
});

export const withdraw = action({
  ...TEXT.withdraw,
  command: 'survivor withdraw',
  reply: 'private',
  weight: 0.2,
  refuse: (seen) =>
    unlessPlotting(seen) ??
    (studentIn(seen).plots.length + studentIn(seen).recruits.length > 0 ? undefined : refuse('nothing-declared')),
  apply(room, me, _args, ctx) {
    dropDeclarations(room, studentAt(room, me));
    reply(me, { type: 'withdrew' }, ctx);
  },
});
