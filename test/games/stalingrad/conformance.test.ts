import { expect, test } from 'vitest';
import { userText, withoutSeat } from '../../../src/engine/index.ts';
import { playthrough } from '../../../src/engine/testing/playthrough.ts';
import { stalingrad } from '../../../src/games/stalingrad/index.ts';
import { wordsOf } from '../../../src/games/stalingrad/rules/erasure.ts';
import { dropPlansOf } from '../../../src/games/stalingrad/rules/plans.ts';
import { at } from '../../../src/games/stalingrad/rules/step.ts';
import { testConformance } from '../../support/conformance.ts';

function scramble(campaign, viewer, random) {
  const other = () => userText(`Other ${random.roll(1_000_000)}`);
  const { phase, referee, telling } = campaign;
  campaign.drafts = campaign.drafts.map((draft) =>
    draft.seat === viewer ? draft : { seat: draft.seat, name: draft.name },
  );
  if (phase.name === 'vote' && phase.secret) {
    for (const ballot of phase.ballots) ballot.choice = random.pick(phase.candidates);
  }
  const held = at(campaign, 'story')?.waiting;
  for (const seat of campaign.seats.filter((each) => each !== viewer)) dropPlansOf(campaign, seat);
  if (viewer === referee) return;

  if (held) phase.waiting = { held: true, posing: { task: other() } };
  if (telling && phase.name !== 'vote' && phase.name !== 'tie') telling.closing = random.pick(['wound', 'tale']);
  for (const character of campaign.characters.filter(({ seat }) => seat !== viewer)) {
    for (const trait of [...character.strengths, ...character.fears, character.goal])
      if (!trait.known) trait.words = other();
    character.notes = other();
  }
  if (phase.danger) {
    const { challenges, dreads } = phase.danger;
    phase.danger.dreads = dreads.filter(
      ({ seat }) => seat === viewer || challenges.some((each) => each.seat === seat && !each.result),
    );
  }
}

function scrambleOwn(campaign, seat, random) {
  const { phase, drafts } = campaign;
  campaign.drafts = withoutSeat(drafts, seat);
  dropPlansOf(campaign, seat);
  const ballot = phase.secret && phase.ballots.find(({ voter }) => voter === seat);
  if (ballot) ballot.choice = random.pick(phase.candidates);
}

const needs = ({ characters }, seat) => characters.filter((each) => each.seat === seat).flatMap(wordsOf);

testConformance(stalingrad, { sizes: [2, 3, 4, 5, 6, 7, 8], games: 2, scramble, scrambleOwn, needs });

test('a whole campaign reads well', async () => {
  await expect(playthrough(stalingrad, { players: 4, seed: 'tsaritsa' })).toMatchFileSnapshot('playthrough.txt');
});
