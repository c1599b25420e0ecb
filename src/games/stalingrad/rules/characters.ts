import { everyone, pickFresh, russianName, type SeatId, withoutSeat } from '../../../engine/index.ts';
import { type Ctx, who } from '../events.ts';
import {
  type Campaign,
  type Character,
  type Draft,
  draftOf,
  findCharacter,
  readable,
  type Table,
  uncast,
} from '../state.ts';
import { CIVILIANS, FEARS, GOALS, PERSONALITIES, STRENGTHS } from '../text/civilians.ts';
import { PERSONAL_DIE } from './dice.ts';
import { storyOf } from './step.ts';

/** A hand that shows a draft is its author's alone. */
export const sendSheets = (table: Table, seat: SeatId, ctx: Ctx): void =>
  ctx.sendHand(seat, draftOf(table, seat) ? 'never' : 'end');

/** A whole character, unlike the others in all that the table can see. Its secrets owe nothing to theirs. */
export function readyMade({ characters: others, drafts }: Campaign, seat: SeatId, ctx: Ctx): Draft {
  const { privateRandom: random, isSameName } = ctx;
  const { sex, exemption, background, strength } = pickFresh(random, CIVILIANS, (civilian) =>
    others.some((other) => other.background === civilian.background),
  );
  const names = [...others, ...drafts].map(({ name }) => name);
  const isTyped = (first: string, family: string): boolean =>
    ctx.isPlayerName(first) || names.some((name) => isSameName(name, `${first} ${family}`));
  const { first, family } = russianName(random, names, sex, isTyped);
  return {
    seat,
    name: `${first} ${family}`,
    exemption,
    background,
    personality: pickFresh(random, PERSONALITIES, (each) => others.some(({ personality }) => personality === each)),
    strengths: [strength, ...random.shuffle(STRENGTHS).slice(0, 2)],
    fears: random.shuffle(Object.values(FEARS)).slice(0, 2),
    goal: random.pick(GOALS),
  };
}

/** The places, counted from 1, of the traits that an introduction gives away. */
export interface Disclosure {
  readonly strengths: readonly number[];
  readonly fears: readonly number[];
}

export function introduceCharacter(campaign: Campaign, draft: Draft, disclosed: Disclosure, ctx: Ctx): void {
  const { seat, exemption, personality, background } = draft;
  const marked = (kind: keyof Disclosure) =>
    draft[kind].map((words, place) => ({ words, known: disclosed[kind].includes(place + 1) }));
  // Otherwise the party could make dice by casting one another out.
  const followsOutcast = findCharacter(campaign, seat)?.outcast === campaign.scenario;
  const brings = storyOf(campaign) && seat !== campaign.referee && !followsOutcast ? PERSONAL_DIE : null;
  const character: Character = {
    ...draft,
    alive: true,
    strengths: marked('strengths'),
    fears: marked('fears'),
    goal: { words: draft.goal, known: false },
    notes: null,
    charms: 0,
    pool: brings ? [brings] : [],
    took: [],
    challenged: false,
  };
  campaign.drafts = withoutSeat(campaign.drafts, seat);
  const others = withoutSeat(campaign.characters, seat);
  campaign.characters = campaign.seats.flatMap((each) =>
    each === seat ? [character] : others.filter((other) => other.seat === each),
  );

  const told = (kind: keyof Disclosure) => readable(character[kind].filter(({ known }) => known));
  const identity = { who: who(draft), exemption, personality, background };
  ctx.emit({ type: 'introduced', ...identity, strengths: told('strengths'), fears: told('fears'), brings }, everyone);
  sendSheets(campaign, seat, ctx);
  if (campaign.phase.name !== 'casting') sendSheets(campaign, campaign.referee, ctx);
}

/** Whatever the player has already written is kept, and the rest is made up. */
export function castReadyMade(campaign: Campaign, seat: SeatId, ctx: Ctx): void {
  const stock = readyMade(campaign, seat, ctx);
  const own = draftOf(campaign, seat) ?? stock;
  const { strengths, fears } = own.fears.length > 0 ? own : stock;
  introduceCharacter(campaign, { ...own, strengths, fears }, { strengths: [1], fears: [1] }, ctx);
}

export function finishCasting(campaign: Campaign, ctx: Ctx): void {
  const { phase } = campaign;
  if (phase.name !== 'casting' || !phase.gathered || uncast(campaign).length > 0) return;
  campaign.phase = { name: 'opening' };
  sendSheets(campaign, campaign.referee, ctx);
}
