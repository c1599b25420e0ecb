import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../src/games/stalingrad/index.ts';
import { opened, pose, roll } from './table.ts';

const shown = (table) => stalingrad.view(table.seen('public'));
const labels = (table) => shown(table).controls.flatMap(({ label }) => (label ? [table.plain(label)] : []));
const dangerAt = (table) => table.state.phase.danger;
const facing = (table) => dangerAt(table).challenges.map(({ seat }) => seat);

/** Presses a button in the channel that asks nothing more. */
function press(table, seat, label) {
  const { action, args, atOnce } = shown(table).controls.find((each) => table.plain(each.label ?? '') === label);
  expect(atOnce).toBe(true);
  table.act(seat, action, args);
}

test('each unused Theme opens in one press, and no button names a Strand', () => {
  const table = opened();
  table.skipTo('opening');
  expect(labels(table)).toEqual(['Cut', 'Echo', 'Smoke', 'Yarn', 'Open in your own words']);
  press(table, 's1', 'Smoke');
  expect(table.state.telling).toEqual({ theme: 'smoke', opening: 'ruin', closing: 'hearth' });
  table.skipTo('opening');
  expect(labels(table)).toEqual(['Cut', 'Echo', 'Yarn', 'Open in your own words']);
});

describe('a ready-made danger', () => {
  test('falls to whoever has had least to do, beginning one seat later in each Scenario', () => {
    const table = opened({ scenario: 2 });
    const turns = ['2-3', '2-4', '2-5'].flatMap((situation) => {
      table.act('s1', 'poseNext', { situation });
      const seats = facing(table);
      table.act(seats[0], 'decline');
      return seats;
    });
    expect(turns).toEqual(['s3', 's4', 's2']);
  });

  test('for a group falls to three at most, with the fear that it names, as its card said', () => {
    const table = opened({ scenario: 2, players: 5 });
    table.sheet('s4').fears[1].words = 'fire';
    const [card] = stalingrad.actions.prompter.show(table.seen('s1'), 's1', {}).sections;
    expect(table.plain(card.lines.at(-1))).toBe('It falls to Clara, Danil and Elena. Afraid: Danil.');
    table.act('s1', 'poseNext', { situation: '2-1' });
    expect(facing(table)).toEqual(['s3', 's4', 's5']);
    expect(dangerAt(table).dreads).toEqual([{ seat: 's4', fear: 1, penalty: 2 }]);
  });

  test('says on its card what a fear means for someone who is not rolling', () => {
    const table = opened({ scenario: 2, players: 5 });
    table.sheet('s2').fears[1].words = 'fire';
    const [card] = stalingrad.actions.prompter.show(table.seen('s1'), 's1', {}).sections;
    expect(table.plain(card.lines.at(-1))).toMatch(/Elena\. Too afraid to help: \w+\.$/);
  });

  test('posed the Referee’s way counts no fear that is not marked', () => {
    const table = opened({ scenario: 2 });
    table.sheet('s4').fears[1].words = 'fire';
    table.act('s1', 'pose', { situation: '2-1', who: ['s4'] });
    expect(dangerAt(table).dreads).toEqual([]);
  });
});

describe('a Roll button', () => {
  function atTheLanding(place) {
    const table = opened();
    table.sheet('s2').strengths[place].words = 'an honest face';
    table.act('s1', 'poseNext', { situation: '1-2' });
    return table;
  }

  test('claims a known strength that suits the danger, and counts it in the chance', () => {
    const table = atTheLanding(0);
    expect(table.plain(shown(table).prompt)).toContain('needs a total of 5, with +1 for an honest face.');
    table.dice.script(4);
    press(table, 's2', 'Roll d10 (70%)');
    expect(table.events('public').findLast(({ type }) => type === 'rolled')).toMatchObject({ total: 5 });
  });

  test('never claims a secret one, even under My seat', () => {
    const table = atTheLanding(1);
    for (const viewer of ['public', 's2']) {
      const rolls = stalingrad.view(table.seen(viewer)).controls.filter(({ action }) => action === 'roll');
      expect(rolls.map(({ args }) => args?.strength)).toEqual([undefined, undefined, undefined, undefined]);
    }
  });
});

test('a life is spared in one press, and never taken in one', () => {
  const table = pose(opened(), { lethal: 'failing' });
  roll(table, 's2', ['d4'], [1]);
  expect(shown(table).controls.find(({ args }) => args?.fate === 'dies').atOnce).toBeUndefined();
  press(table, 's1', 'They live');
  expect(table.events('public').at(-1).type).toBe('spared');
});
