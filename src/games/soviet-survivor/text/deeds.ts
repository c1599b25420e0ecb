import {
  command,
  count,
  dice,
  join,
  line,
  type Narration,
  signed,
  sum,
  type Text,
  t,
  vary,
} from '../../../engine/index.ts';
import type { CharacterId } from '../rules/character.ts';
import { score } from '../rules/contest.ts';
import type { Contender, Contest, Deed, Fortune, Power, PublicState } from '../state.ts';
import { nameOf, namesOf, REFUGE_NAMES, upTo } from './terms.ts';

/** Few enough for two messages, with the longest names. */
const MOST_DEEDS = 12;
const MOST_NAMES = 4;

const FORTUNES: Readonly<Record<Exclude<Fortune, 'story'>, string>> = {
  gulag: 'is arrested at night, and sent to the gulag',
  demotion: 'is reduced to the ranks, and is now a soldier',
  'lose-pips': 'is reported for a careless remark, and loses two pips',
  'lose-reroll': 'loses a friend in high places, and a re-roll if there was one',
  setback: 'is passed over for a better post, but no worse comes of it',
  'gain-pips': 'is put on the better ration list, and gains two pips',
  'gain-reroll': 'does an official a good turn, and gains a re-roll',
  promotion: 'is commissioned, and is now a military officer',
  praise: 'is praised in the local paper, but nothing comes of it',
  favour: 'is noticed in Moscow, and gains Stalin’s favour',
};

/** One for each of the D20's faces from 7 to 12. */
const STORIES = [
  'gets a letter from a cousin long given up for dead',
  'learns to read at evening classes',
  'queues all night, and comes home with boots',
  'must share a room with a family of strangers',
  'hides the family’s icon under the floor',
  'dances at a neighbour’s wedding',
];

const FORTUNE_HEADINGS: Partial<Record<Fortune, string>> = {
  gulag: 'Arrested, and sent to the gulag',
  demotion: 'Reduced to the ranks',
  promotion: 'Made an officer',
  favour: 'In Stalin’s favour',
};

const CONTESTS: Partial<Record<Power | 'battle', (user: Text, target: Text, won: boolean) => Text>> = {
  battle: (cossack, soldier, won) =>
    won
      ? t`${cossack} leads the Cossacks to victory over the soldiers under ${soldier}`
      : t`${cossack} leads the Cossacks out, and is beaten by the soldiers under ${soldier}`,
  pips: (user, target, won) =>
    won
      ? t`${user} takes two pips from ${target}`
      : t`${user} tries to rob ${target}, and is robbed of two pips instead`,
  switch: (user, target, won) =>
    won
      ? t`${user} switches fates with ${target}`
      : t`${user} fails to switch fates with ${target}, so ${target} survives this event, and ${user} gets the gulag or worse`,
  denounce: (user, target, won) =>
    won
      ? t`${user} denounces ${target}, who goes to the gulag`
      : t`${user} denounces ${target}, is not believed, and goes to the gulag`,
  rerolls: (user, target, won) =>
    won ? t`${user} steals a re-roll from ${target}` : t`${user} is caught stealing from ${target}`,
  overthrow: (user, target, won) =>
    won
      ? t`${user} overthrows ${target}, and is the officer now`
      : t`${user} rises against ${target}, fails, and goes to the gulag`,
};

export function throwOf({ over }: Contest, contender: Contender): Text {
  const bonus =
    contender.bonus === 0 ? '' : ` ${signed(contender.bonus)} for ${over === 'battle' ? 'numbers' : 'rank'}`;
  return t`${dice(contender.dice)}${bonus} = ${score(contender)}${contender.rerolled ? ' (re-rolled)' : ''}`;
}

export function contestText(board: PublicState, { over, contenders: [user, target] }: Contest, won: boolean): Text {
  return CONTESTS[over]?.(nameOf(board, user.who), nameOf(board, target.who), won) ?? [];
}

function rollOffText(board: PublicState, { contest, won, tookReroll }: Deed & { type: 'contest' }): Text {
  const [user, target] = contest.contenders;
  const scores = t`${throwOf(contest, user)} against ${throwOf(contest, target)}`;
  if (contest.over === 'rerolls' && won && !tookReroll)
    return t`${nameOf(board, user.who)} comes for a re-roll, but ${nameOf(board, target.who)} spends the last one resisting: ${scores}.`;
  const reward = tookReroll ? ' The reward is their re-roll.' : ' They have no re-roll left to hand over.';
  return t`${contestText(board, contest, won)}: ${scores}.${won && contest.over === 'denounce' ? reward : ''}`;
}

export const fortuneText = (fortune: Fortune, face: number): string =>
  fortune === 'story' ? vary(face, STORIES) : FORTUNES[fortune];

const names = (board: PublicState, ids: readonly CharacterId[]): Text =>
  upTo(MOST_NAMES, namesOf(board, [...new Set(ids)]));

export function deedText(board: PublicState, deed: Deed): Text {
  const name = nameOf(board, deed.who);
  const rolled = 'rerolled' in deed ? `(${deed.rerolled ? 're-rolled' : 'rolled'} ${sum(deed.dice)})` : '';
  switch (deed.type) {
    case 'contest':
      return rollOffText(board, deed);
    case 'unopposed':
      return t`${name} leads the Cossacks out, and wins a re-roll without a battle: nobody offered to lead the soldiers.`;
    case 'routed': {
      if (!deed.dice) return t`${name} gets away, at the cost of a re-roll.`;
      const end = { lives: 'gets away', gulag: 'is taken, and sent to the gulag', dies: 'is killed in the rout' };
      return t`${name}, with no re-roll to lose, rolls ${dice(deed.dice)} and ${end[deed.fate]}.`;
    }
    case 'spoils': {
      const isKept = deed.to.every((who) => who === deed.who);
      const gain =
        deed.from.length === 0
          ? 'one more as spoils'
          : t`takes ${count(deed.from.length, 'more', 'more')} from ${names(board, deed.from)}`;
      return t`${name} wins a re-roll, and ${gain}${isKept ? '' : t`, for ${names(board, deed.to)}`}.`;
    }
    case 'forfeit':
      return t`${name} pays for it with ${deed.of === 'reroll' ? 'a re-roll' : 'two pips'}.`;
    case 'backstab': {
      const sentence = deed.sentence === 'execute' ? 'sentenced to death' : 'sent to the gulag';
      return t`${nameOf(board, deed.by)} has ${name} ${sentence}, and earns Stalin’s favour.`;
    }
    case 'pardon':
      return t`${name} calls on Stalin’s favour, and ${deed.from === 'gulag' ? 'walks free' : 'gets the gulag instead'}.`;
    case 'flight':
      if (deed.result === 'killed') return t`${name} is killed at the border ${rolled}.`;
      if (deed.result === 'failed') return t`${name} is turned back at the border ${rolled}.`;
      return t`${name} escapes to ${REFUGE_NAMES[deed.result]} ${rolled}.`;
    case 'breakout': {
      const end = {
        free: 'escapes from the gulag',
        failed: 'fails to escape from the gulag',
        caught: 'is caught escaping, and serves longer',
      };
      return t`${name} ${end[deed.result]} ${rolled}.`;
    }
    case 'fortune':
      return t`${name} ${fortuneText(deed.result, sum(deed.dice))} ${rolled}.`;
    case 'book':
      return t`${name} publishes a book on Stalin.`;
    case 'recruited':
      return t`${name} is taken into the NKVD.`;
  }
}

/** What a whole class may do at once is told by its result, and only if it changed a life. */
function headingOf(deed: Deed): string | undefined {
  if (deed.type === 'fortune') return FORTUNE_HEADINGS[deed.result];
  if (deed.type === 'book') return 'Published a book on Stalin';
  if (deed.type === 'recruited') return 'Taken into the NKVD';
  if (deed.type === 'pardon') return 'Saved by Stalin’s favour';
  if (deed.type === 'breakout') return deed.result === 'free' ? 'Escaped from the gulag' : undefined;
  if (deed.type !== 'flight' || deed.result === 'failed') return undefined;
  return deed.result === 'killed' ? 'Killed at the border' : 'Escaped abroad';
}

const GROUPED: readonly Deed['type'][] = ['fortune', 'flight', 'breakout', 'book', 'recruited'];
const FEW = 4;

export function reportLine(board: PublicState, round: number, deeds: readonly Deed[]): Narration {
  const isCrowd = deeds.length > FEW;
  const singles = deeds.filter(({ type }) => !(isCrowd && GROUPED.includes(type)));
  const crowd = deeds.filter((deed) => !singles.includes(deed) && headingOf(deed));
  const groups = [...new Set(crowd.map(headingOf))].map((heading) => {
    const who = crowd.flatMap((deed) => (headingOf(deed) === heading ? [deed.who] : []));
    return t`${heading ?? ''}: ${names(board, who)}.`;
  });
  const lines = [...singles.slice(0, MOST_DEEDS).map((deed) => deedText(board, deed)), ...groups];
  const untold = deeds.length - Math.min(singles.length, MOST_DEEDS) - crowd.length;
  const more = lines.length > 0 ? 'more ' : 'small ';
  const rest = t`${command('survivor chronicle')} has ${count(untold, `${more}story`, `${more}stories`)} from event ${round}.`;
  if (lines.length === 0) return line('note', rest);
  return { ...line('story', join(lines, '\n')), ...(untold > 0 && { footnote: rest }) };
}
