import { pickFresh, russianName, type SeatId } from '../../engine/index.ts';
import type { Campaign, Draft } from './campaign.ts';
import type { Ctx } from './kit.ts';
import { CIVILIANS, FEARS, GOALS, PERSONALITIES, STRENGTHS } from './wording/civilians.ts';

/** A whole character, unlike the others in all that the table can see. Its secrets owe nothing to theirs. */
export function readyMade(
  { characters: others, drafts }: Campaign,
  seat: SeatId,
  { privateRandom, isSameName }: Ctx,
): Draft {
  const { sex, exemption, background, strength } = pickFresh(privateRandom, CIVILIANS, (civilian) =>
    others.some((other) => other.background === civilian.background),
  );
  const names = [...others, ...drafts].map(({ name }) => name);
  const isTyped = (...parts: string[]): boolean => names.some((name) => isSameName(name, parts.join(' ')));
  const { first, family } = russianName(privateRandom, names, sex, isTyped);
  return {
    seat,
    name: `${first} ${family}`,
    exemption,
    background,
    personality: pickFresh(privateRandom, PERSONALITIES, (each) =>
      others.some(({ personality }) => personality === each),
    ),
    strengths: [strength, ...privateRandom.shuffle(STRENGTHS).slice(0, 2)],
    fears: privateRandom.shuffle(Object.values(FEARS)).slice(0, 2),
    goal: privateRandom.pick(GOALS),
  };
}
