import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { actionsAt, emptyTheDice, opened, pose, roll, shown } from '../table.ts';

const labels = (table) => shown(table).controls.flatMap(({ label }) => (label ? [table.plain(label)] : []));

/** Presses a button in the channel that asks nothing more. */
function press(table, seat, label) {
  const { action, args, atOnce } = shown(table).controls.find((each) => table.plain(each.label ?? '') === label);
  expect(atOnce).toBe(true);
  table.act(seat, action, args);
}

describe('the channel', () => {
  const rolls = (table) => shown(table).controls.filter(({ action, atOnce }) => action === 'roll' && atOnce);

  test.each([
    [{ difficulty: 5 }, ['Roll d8 (50%)', 'Roll d12 + d4 (88%)', 'Roll d12 + own d6 (92%)']],
    [{ difficulty: 1 }, ['Roll own d6 (certain)']],
    [{ difficulty: 30 }, []],
  ])('offers rolls of one press for %j, with their chances', (terms, labels) => {
    expect(rolls(pose(opened(), terms)).map(({ label }) => label)).toEqual(labels);
  });

  test('counts a fear and a lent die in those chances', () => {
    const table = pose(opened(), { difficulty: 5, fears: ['s2-2'] });
    table.act('s3', 'help', { how: 'So.' });
    expect(rolls(table)[0]).toMatchObject({ label: 'Roll lent d6 + own d6 (58%)' });
  });

  test('repeats the danger for the next in line, and then says whom it cost', () => {
    const table = pose(opened(), { who: ['s2', 's3'] });
    const glance = () => shown(table).board.flatMap(({ glance, lines }) => (glance ? lines.map(table.plain) : []));
    expect(glance()).not.toContain('Cross.');
    roll(table, 's2', ['d12'], [8]);
    expect(glance()).toEqual(expect.arrayContaining(['Cross.', 'At stake: Much.']));
    roll(table, 's3', ['d4'], [1]);
    expect(table.plain(shown(table).prompt)).toContain('It went badly for Clara.');
  });
});

test('a ballot says who plays each character, since nobody may vote for their own', () => {
  const table = opened();
  table.act('s1', 'close');
  const labels = shown(table).controls.map(({ label }) => table.plain(label));
  expect(labels).toEqual(['Boris (Player 2)', 'Clara (Player 3)', 'Danil (Player 4)']);
});

test('a Charm waits under My seat until it is needed, and a life is never offered for a refill', () => {
  const table = pose(opened(), { lethal: 'failing' });
  table.sheet('s2').charms = 1;
  expect(actionsAt(table)).not.toContain('miracle');
  expect(actionsAt(table, 's2')).toContain('miracle');
  roll(table, 's2', ['d4'], [1]);
  emptyTheDice(table);
  expect(actionsAt(table)).toEqual(['miracle', 'accept']);
});

test('each unused Theme opens in one press, and no button names a Strand', () => {
  const table = opened();
  table.skipTo('opening');
  expect(labels(table)).toEqual(['Cut', 'Echo', 'Smoke', 'Yarn', 'Open in your own words']);
  press(table, 's1', 'Smoke');
  expect(table.state.telling).toEqual({ theme: 'smoke', opening: 'ruin', closing: 'hearth' });
  table.skipTo('opening');
  expect(labels(table)).toEqual(['Cut', 'Echo', 'Yarn', 'Open in your own words']);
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

test('a seat that is asked to choose has one highlighted button, which takes no side', () => {
  const table = pose(opened(), { lethal: 'failing' });
  const highlighted = () => shown(table, 's1').controls.filter(({ style }) => style === 'primary');
  roll(table, 's2', ['d4'], [1]);
  expect(highlighted()).toEqual([{ action: 'verdict', style: 'primary' }]);
  table.act('s1', 'verdict', { fate: 'lives' });
  table.act('s1', 'close');
  expect(highlighted()).toEqual([{ action: 'vote', style: 'primary' }]);
});
