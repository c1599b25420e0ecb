import { pickFresh, russianName, type SeatId } from '../../engine/index.ts';
import type { Campaign, Draft } from './campaign.ts';
import type { Ctx } from './kit.ts';
import { CIVILIANS, FEARS, GOALS, PERSONALITIES, STRENGTHS } from './wording/civilians.ts';

/** A whole character, unlike the others in all that the table can see. Its secrets owe nothing to theirs. */
export function readyMade({ characters: others, drafts }: Campaign, seat: SeatId, { muse, isSameName }: Ctx): Draft {
  const { sex, exemption, background, strength } = pickFresh(muse, CIVILIANS, (civilian) =>
    others.some((other) => other.background === civilian.background),
  );
  const names = [...others, ...drafts].map(({ name }) => name);
  const isTyped = (...parts: string[]): boolean => names.some((name) => isSameName(name, parts.join(' ')));
  const { first, family } = russianName(muse, names, sex, isTyped);
  return {
    seat,
    name: `${first} ${family}`,
    exemption,
    background,
    personality: pickFresh(muse, PERSONALITIES, (each) => others.some(({ personality }) => personality === each)),
    strengths: [strength, ...muse.shuffle(STRENGTHS).slice(0, 2)],
    fears: muse.shuffle(Object.values(FEARS)).slice(0, 2),
    goal: muse.pick(GOALS),
  };
}
