import { everyone, need, type Refusal, type SeatId, seatsOf, type UserText, without } from '../../engine/index.ts';
import type { Campaign, Table } from './campaign.ts';
import { finishCasting } from './character.ts';
import { freshBowl, PERSONAL_DIE } from './dice.ts';
import { who } from './events.ts';
import { action, type Ctx, choice, narration, optional, speak, text, unlessReferee } from './kit.ts';
import { characterOf, present } from './party.ts';
import { at, during, stepOf } from './step.ts';
import { LAST_SCENARIO, type Telling, tellingsFor } from './themes.ts';
import { callVote } from './vote.ts';
import { BALLOT_OPTIONS } from './wording/phrases.ts';
import { notNow, refusal } from './wording/refusals.ts';
import { strandOption } from './wording/strands.ts';

export const gather = action({
  command: 'charmed referee gather',
  label: 'Say how they met',
  describe: 'Tell the players how chance threw their characters together',
  reply: 'public',
  args: {
    words: text({
      label: 'How did chance throw them together?',
      max: 1500,
      prefill: () => 'The siren went while you stood in the same bread queue, and you all ran for the same cellar.',
    }),
  },
  refuse: (seen, me) =>
    unlessReferee(seen, me) ?? (at(seen, 'casting')?.gathered === false ? undefined : refusal('met')),
  apply(campaign, _me, { words }, ctx) {
    during(campaign, 'casting').gathered = true;
    speak(ctx, words);
    finishCasting(campaign, ctx);
  },
});

export const tellingsLeft = ({ scenario, themesUsed }: Table): Telling[] => tellingsFor(scenario, themesUsed);

export function openScenario(campaign: Campaign, telling: Telling, words: UserText | undefined, ctx: Ctx): void {
  const party = present(campaign);
  for (const character of party) character.pool = [PERSONAL_DIE];
  for (const character of campaign.characters) Object.assign(character, { faced: 0, helped: 0 });
  campaign.bowl = freshBowl(party.length);
  campaign.telling = telling;
  campaign.themesUsed.push(telling.theme);
  campaign.phase = { name: 'story', posed: 0, played: [], danger: null, plea: null };
  ctx.emit({ type: 'opened', scenario: campaign.scenario, theme: telling.theme, strand: telling.opening }, everyone);
  speak(ctx, words);
  ctx.emit({ type: 'pools-filled', bowl: campaign.bowl }, everyone);
}

export const open = action({
  command: 'charmed referee open',
  label: 'Open the Scenario',
  describe: 'Pick a Theme and the Strand to open with, describe the city, and fill the dice pools',
  reply: 'public',
  args: {
    strand: choice({
      label: 'Which Theme and Strand do you open with?',
      describe: 'Any will do. Its other Strand stays hidden until the close.',
      absent: 'Each Theme is used once.',
      options: (seen) => tellingsLeft(seen).map(strandOption),
    }),
    words: narration('Describe the city, and the party in it', 'What they see and hear, or leave it empty'),
  },
  refuse: (seen, me) => unlessReferee(seen, me) ?? (at(seen, 'opening') ? undefined : notNow(seen)),
  apply(campaign, _me, { strand, words }, ctx) {
    const telling = tellingsLeft(campaign).find(({ opening }) => opening === strand);
    openScenario(campaign, need(telling, 'an unused Theme'), words, ctx);
  },
});

/** Hoards do not carry over. */
function putDiceAway(campaign: Campaign): void {
  campaign.bowl = [];
  campaign.spent = [];
  for (const character of campaign.characters) Object.assign(character, { pool: [], took: [], challenged: false });
}

export function closeScenario(campaign: Campaign, words: UserText | undefined, ctx: Ctx): void {
  const { theme, closing } = need(campaign.telling, 'a Theme to close');
  putDiceAway(campaign);
  ctx.emit({ type: 'closed', scenario: campaign.scenario, theme, strand: closing }, everyone);
  speak(ctx, words);
  callVote(campaign, ctx);
}

function unlessClosable(table: Table): Refusal | undefined {
  const { name } = stepOf(table);
  if (name === 'story') return table.scenario === LAST_SCENARIO ? refusal('epilogues-first') : undefined;
  return name === 'closing' ? undefined : notNow(table);
}

export const close = action({
  command: 'charmed referee close',
  label: 'Close the Scenario',
  describe: 'End the Scenario with the hidden Strand, and call the vote',
  reply: 'public',
  weight: 0.6,
  args: {
    ballot: optional(
      choice({
        label: 'A vote for a character follows. What kind?',
        describe: "Leave it empty to keep the table's setting.",
        options: () => BALLOT_OPTIONS,
      }),
    ),
    words: narration(
      'How does it end, for now?',
      'Your words follow the closing Strand, which My seat shows. Or leave it empty',
    ),
  },
  refuse: (seen, me) => unlessReferee(seen, me) ?? unlessClosable(seen),
  apply(campaign, _me, { ballot, words }, ctx) {
    if (ballot) campaign.secretBallots = ballot === 'secret';
    closeScenario(campaign, words, ctx);
  },
});

export function awaitEpilogues(campaign: Campaign, awaited: SeatId[]): void {
  campaign.phase = awaited.length > 0 ? { name: 'epilogues', awaited } : { name: 'closing' };
}

export function callEpilogues(campaign: Campaign, ctx: Ctx): void {
  putDiceAway(campaign);
  ctx.emit({ type: 'epilogues-called' }, everyone);
  awaitEpilogues(campaign, seatsOf(campaign.characters));
}

export const sumUp = action({
  command: 'charmed referee sum-up',
  label: 'Sum up',
  describe: 'In the last Scenario, sum up the battle and ask what each character does next',
  reply: 'public',
  args: { words: narration('What have they come through?') },
  refuse(seen, me) {
    const tooSoon = seen.scenario < LAST_SCENARIO ? refusal('battle-goes-on') : undefined;
    return unlessReferee(seen, me) ?? tooSoon ?? (at(seen, 'story') ? undefined : notNow(seen));
  },
  apply(campaign, _me, { words }, ctx) {
    speak(ctx, words);
    callEpilogues(campaign, ctx);
  },
});

export const epilogue = action({
  command: 'charmed epilogue',
  label: 'Tell your epilogue',
  describe: 'Tell what your character does now that the battle is over',
  reply: 'public',
  args: {
    words: text({ label: 'What becomes of them?', describe: 'If they died, tell how they are remembered.', max: 1000 }),
  },
  refuse(seen, me) {
    const step = at(seen, 'epilogues');
    if (!step) return notNow(seen);
    return step.awaited.includes(me) ? undefined : refusal('no-epilogue');
  },
  apply(campaign, me, { words }, ctx) {
    const character = characterOf(campaign, me);
    ctx.emit({ type: 'epilogue-told', who: who(character), alive: character.alive, words }, everyone);
    const others = without(during(campaign, 'epilogues').awaited, me);
    awaitEpilogues(campaign, others);
  },
});
