import { describe, expect, test } from 'vitest';
import { chanceWith } from '../../../../src/games/soviet-survivor/rules/contest.ts';
import { repeatUntil } from '../../../support/repeat.ts';
import { classroom, episode, TEACHER, total } from '../classroom.ts';

/** Character 0 uses a power on character 1, and the teacher calls for the dice. */
function rollOff(classes, power, totals, given = {}) {
  const room = classroom(classes, given);
  room.act('s2', 'power', { power, target: 1 });
  room.next(...totals.map(total));
  return room;
}

describe('powers', () => {
  test.each([
    ['officer', 'peasant', [7, 7], [2, -2]],
    ['nkvd', 'officer', [7, 7], [2, -2]],
    ['officer', 'nkvd', [7, 7], [-2, 2]],
    ['officer', 'officer', [7, 7, 5, 6], [-2, 2]],
    ['officer', 'peasant', [6, 7, 3, 9], [-2, 2]],
  ])('stealing pips, %s against %s on %j: %j', (user, target, totals, pips) => {
    expect(rollOff([user, target], 'pips', totals).of('pips')).toEqual(pips);
  });

  test.each([
    ['won', [9, 4], [2, 7], ['free', 'dead']],
    ['won, for the worse', [9, 4], [7, 2], ['dead', 'free']],
    ['lost', [4, 9], [7, 2], ['gulag', 'free']],
    ['lost, and the officer misses', [4, 9], [2, 7], ['dead', 'free']],
  ])('switching fates, %s', (_, totals, fates, statuses) => {
    const { close, of } = rollOff(['officer', 'peasant'], 'switch', totals);
    close(...fates);
    expect(of('status')).toEqual(statuses);
  });

  test('fates are swapped after re-rolls', () => {
    const { act, close, of } = rollOff(['officer', 'peasant'], 'switch', [9, 4], {});
    act(TEACHER, 'regrant', { student: 's3', to: 1 });
    act('s3', 'roll', {}, total(2));
    act('s3', 'reroll', {}, total(7));
    close(12);
    expect(of('status')).toEqual(['free', 'dead']);
  });

  test('denouncing jails the target and takes their re-roll, or jails the denouncer', () => {
    const won = rollOff(['officer', 'peasant'], 'denounce', [9, 4], { rerolls: [0, 1] });
    won.act('s3', 'accept');
    expect([won.of('status'), won.rerolls()]).toEqual([
      ['free', 'gulag'],
      [1, 0],
    ]);
    expect(rollOff(['officer', 'peasant'], 'denounce', [4, 9]).of('status')).toEqual(['gulag', 'free']);
  });

  test.each([
    ['soldier', [9, 7], ['officer', 'soldier'], 'free'],
    ['cossack', [10, 7], ['officer', 'soldier'], 'free'],
    ['cossack', [8, 7], ['cossack', 'officer'], 'gulag'],
    ['soldier', [7, 7], ['soldier', 'officer'], 'gulag'],
  ])('a %s who rises on %j leaves %j, and is %s', (rank, totals, classes, status) => {
    const { of } = rollOff([rank, 'officer'], 'overthrow', totals);
    expect([of('class'), of('status')[0]]).toEqual([classes, status]);
  });

  test('each loser is offered one re-roll, in turn, and the channel hears only the end', () => {
    const { act, table, state, of, rerolls } = rollOff(['officer', 'peasant'], 'denounce', [8, 4], { rerolls: [2, 2] });
    const { key } = table.prompt;
    expect(table.prompt).toMatchObject({ waitingOn: ['s3'], named: [] });
    act('s3', 'reroll', {}, total(9));
    expect(table.prompt.key).not.toBe(key);
    expect(table.events('public').map(({ type }) => type)).not.toContain('reported');
    act('s2', 'reroll', {}, total(12));
    expect([state.phase, of('status'), rerolls()]).toEqual(['fate', ['free', 'gulag'], [2, 0]]);
  });

  test.each(['next', 'absent'])('the teacher’s %s declines an offer', (action) => {
    const { act, state, of, rerolls } = rollOff(['officer', 'peasant'], 'pips', [8, 4], { rerolls: [0, 1] });
    act(TEACHER, action);
    expect([state.phase, of('pips'), rerolls()]).toEqual(['fate', [2, -2], [0, 1]]);
  });

  test.each(['absent', 'next'])("a leaver's open offer shows no sign of their going, and ends at %s", (action) => {
    const { table, state } = rollOff(['officer', 'peasant'], 'denounce', [8, 4], { rerolls: [0, 1] });
    const inChannel = () => [table.events('public'), table.game.view(table.seen('public')).prompt];
    const before = inChannel();
    table.leave('s3');
    expect(inChannel()).toEqual(before);
    expect(table.prompt.waitingOn).toEqual([TEACHER]);
    table.act(TEACHER, action);
    expect([state.phase, state.characters[1].status]).toEqual(['fate', 'gulag']);
  });

  test.each([
    ['officer', 'denounce'],
    ['nkvd', 'rerolls'],
  ])('an %s who wins with %s takes the re-roll of a student who has left', (rank, power) => {
    const { table, act, next, close, of, rerolls } = classroom([rank, 'peasant'], { rerolls: [0, 1] });
    table.leave('s3');
    act('s2', 'power', { power, target: 1 });
    next(total(8), total(4));
    close(7, 2);
    expect([rerolls(), of('status')]).toEqual([[1], ['free', 'dead']]);
  });

  test.each([
    ['reroll', [0, 0, 1, 1], 0],
    ['pips', [1, 0, 1, 1], -2],
  ])('the NKVD steals re-rolls until caught, and the winner takes a %s', (loses, left, pips) => {
    const { act, next, of, rerolls } = classroom(['nkvd', 'kulak', 'kulak', 'kulak'], { rerolls: [0, 1, 1, 1] });
    for (const target of [1, 2, 3]) act('s2', 'power', { power: 'rerolls', target });
    next(1, 1, total(9), total(4));
    act('s3', 'accept', {}, total(4), total(9));
    act('s2', 'accept');
    act('s4', 'fine', { loses });
    expect([rerolls(), of('pips')[0]]).toEqual([left, pips]);
  });

  test.each([
    ['execute', 'dead'],
    ['imprison', 'gulag'],
  ])('a backstab to %s needs no roll, earns Stalin’s favour, and comes once a game', (power, status) => {
    const events = [episode('powers'), episode('powers')];
    const { state, of, dice, table, refusal } = rollOff(['nkvd', 'nkvd', 'kulak'], power, [], { events });
    expect([of('status')[1], of('favours')[0]]).toEqual([status, 1]);
    dice.release();
    state.sheet[0].odds.officer = { low: 2, high: 12 };
    repeatUntil(
      () => state.phase === 'plotting',
      () => table.deadline(),
    );
    expect(refusal('s2', 'power', { power, target: 2 })).toBe('not-offered');
  });

  test.each([
    ['s3', 'favour', 'gulag', 0],
    ['s3', 'accept', 'dead', 1],
    [TEACHER, 'next', 'gulag', 0],
  ])('facing execution with Stalin’s favour, %s’s %s means %s', (seat, action, status, favours) => {
    const { act, next, state } = classroom(['nkvd', 'kulak']);
    state.characters[1].favours = 1;
    act('s2', 'power', { power: 'execute', target: 1 });
    next();
    act(seat, action);
    expect(state.characters[1]).toMatchObject({ status, favours });
  });

  test('a character is the target of one power after another, while they are free', () => {
    const { act, next, of, last } = classroom([['officer', 'officer'], 'officer', 'officer', 'kulak']);
    act('s2', 'power', { character: 0, power: 'pips', target: 4 });
    act('s2', 'power', { character: 1, power: 'pips', target: 4 });
    act('s3', 'power', { power: 'denounce', target: 4 });
    act('s4', 'power', { power: 'pips', target: 4 });
    next(1, 1, 1, ...[9, 4, 9, 4, 9, 4].map(total));
    expect([of('pips'), of('status')[4], last('s4', 'lapsed').why]).toEqual([
      [2, 2, 0, 0, -4],
      'gulag',
      'out-of-reach',
    ]);
  });

  test.each([
    ['target', 2],
    ['user', 0],
  ])('the %s of one switch of fates is in no other', (_, target) => {
    const { state, act, next, last } = classroom(['officer', 'nkvd', 'kulak']);
    act('s2', 'power', { power: 'switch', target: 2 });
    act('s3', 'power', { power: 'switch', target });
    next(1, total(9), total(4));
    expect([state.switches.length, last('s3', 'lapsed').why]).toEqual([1, 'switched']);
  });

  test('whoever overthrows an NKVD officer becomes a military one', () => {
    expect(rollOff(['soldier', 'nkvd'], 'overthrow', [9, 7]).of('class')).toEqual(['officer', 'soldier']);
  });

  test('a power lapses unspent if its user is in prison', () => {
    const { act, next, last, state } = classroom(['officer', 'nkvd', 'kulak']);
    act('s2', 'power', { power: 'denounce', target: 1 });
    act('s3', 'power', { power: 'execute', target: 2 });
    next(1, total(9), total(4));
    expect(last('s3', 'lapsed').plot.power).toBe('execute');
    expect([state.characters[1].hasBackstabbed, state.characters[2].status]).toEqual([undefined, 'free']);
  });

  test.each([
    ['s2', { character: 0, power: 'denounce', target: 1 }, 'own-character'],
    ['s2', { character: 0, power: 'switch', target: 2 }, 'not-lower'],
    ['s2', { character: 1, power: 'overthrow', target: 3 }, 'not-an-officer'],
    ['s2', { character: 0, power: 'execute', target: 2 }, 'not-offered'],
    ['s2', { character: 0, power: 'pips', target: 4 }, 'not-offered'],
    ['s4', {}, 'powerless'],
    ['s5', {}, 'powerless'],
    [TEACHER, {}, 'not-student'],
  ])('%s may not declare %j: %s', (seat, input, code) => {
    const { state, refusal } = classroom([['officer', 'soldier'], 'nkvd', 'peasant', 'officer', 'officer']);
    Object.assign(state.characters[4], { status: 'gulag', term: 2 });
    expect(refusal(seat, 'power', input)).toBe(code);
  });

  test('a character has one power an event, stealing re-rolls aside, until it is withdrawn', () => {
    const { act, refusal } = classroom(['nkvd', 'kulak', 'kulak', 'kulak']);
    act('s2', 'power', { power: 'pips', target: 1 });
    act('s2', 'power', { power: 'rerolls', target: 2 });
    expect(refusal('s2', 'power', { power: 'denounce', target: 3 })).toBe('one-power');
    act('s2', 'withdraw');
    expect(refusal('s2', 'power', { power: 'denounce', target: 3 })).toBeUndefined();
  });

  test('where powers need approval, only the approved happen', () => {
    const given = { options: { powers: 'approval' } };
    const { act, next, of, last } = classroom(['officer', 'officer', 'officer', 'kulak'], given);
    for (const seat of ['s2', 's3', 's4']) act(seat, 'power', { power: 'pips', target: 3 });
    act(TEACHER, 'veto', { power: '0-pips-3' });
    act(TEACHER, 'approve', { power: '2-pips-3' });
    next(total(9), total(4));
    expect(of('pips')).toEqual([0, 0, 2, -2]);
    expect([last('s2', 'vetoed').plot.by, last('s3', 'vetoed').plot.by]).toEqual([0, 1]);
  });

  test('with powers off, an event goes straight to the dice', () => {
    const { state, refusal } = classroom(['officer', 'cossack'], { options: { powers: 'off' } });
    expect([state.phase, refusal('s2', 'power'), refusal('s3', 'enlist')]).toEqual([
      'fate',
      'powers-off',
      'powers-off',
    ]);
  });
});

describe('battles', () => {
  /** Each entry is a student's class and role. */
  function muster(ranks, rerolls = []) {
    const room = classroom(
      ranks.map((entry) => entry.split(' ')[0]),
      { rerolls },
    );
    for (const [index, entry] of ranks.entries()) room.act(`s${index + 2}`, 'enlist', { role: entry.split(' ')[1] });
    return room;
  }
  const LEADERS = ['cossack lead', 'soldier lead'];

  test.each([
    ['the larger side adds its lead, and wins a tie', ['officer cossacks'], [6, 7], true],
    ['a lead of one does not make up two', ['officer cossacks'], [5, 7], false],
    ['the soldiers may be the larger', ['officer soldiers', 'soldier soldiers'], [9, 7], false],
    ['equal sides roll again', [], [7, 7, 8, 7], true],
  ])('%s', (_, followers, totals, won) => {
    const { next, last } = muster([...LEADERS, ...followers]);
    next(...totals.map(total), total(2), ...(followers.length > 1 ? [1] : []));
    expect(last('public', 'reported').deeds[0]).toMatchObject({ type: 'contest', won });
  });

  test.each([
    [7, 'dead'],
    [6, 'gulag'],
    [8, 'gulag'],
    [9, 'free'],
  ])('a beaten leader with no re-roll who rolls %i is %s, and a lone victor keeps the spoils', (rolled, status) => {
    const { next, of, rerolls } = muster(LEADERS);
    next(total(9), total(4), total(rolled));
    expect([of('status')[1], rerolls()]).toEqual([status, [2, 0]]);
  });

  test.each([
    ['spoils', { losers: [4, 5] }, [2, 2], [1, 0, 0, 2, 0, 0]],
    ['spoils', { losers: [5] }, [1], [1, 0, 1, 0, 1, 0]],
    ['accept', {}, [1], [1, 0, 1, 0, 1, 1]],
  ])('the victor’s %s %j is drawn for by the followers', (action, input, draws, left) => {
    const followers = ['cossack cossacks', 'officer cossacks', 'soldier soldiers', 'officer soldiers'];
    const { next, act, rerolls } = muster([...LEADERS, ...followers], [0, 1, 0, 0, 1, 1]);
    next(total(9), total(4));
    act('s3', 'accept');
    act('s2', action, input, draws);
    expect(rerolls()).toEqual(left);
  });

  test('the leader is drawn from the volunteers, and gains a re-roll if unopposed', () => {
    const { next, rerolls } = muster(['cossack lead', 'cossack lead', 'soldier soldiers']);
    next(2);
    expect(rerolls()).toEqual([0, 1, 0]);
  });

  test('with no Cossack to lead there is no battle', () => {
    const { next, rerolls, last } = muster(['cossack cossacks', 'soldier lead']);
    next();
    expect([rerolls(), last('public', 'calm')]).toEqual([[0, 0], { type: 'calm' }]);
  });

  test('a student enlists each character that may fight, all on one side', () => {
    const { state, act, refusal } = classroom([['cossack', 'officer'], 'peasant']);
    expect(refusal('s2', 'enlist', { character: 0, role: 'soldiers' })).toBe('not-offered');
    expect(refusal('s2', 'enlist', { character: 1, role: 'lead' })).toBe('not-offered');
    expect(refusal('s3', 'enlist')).toBe('civilian');
    act('s2', 'enlist', { character: 1, role: 'soldiers' });
    expect(refusal('s2', 'enlist', { character: 0, role: 'lead' })).toBe('other-side');
    act('s2', 'withdraw');
    act('s2', 'enlist', { character: 0, role: 'lead' });
    expect(refusal('s2', 'enlist', { character: 1, role: 'soldiers' })).toBe('other-side');
    act('s2', 'enlist');
    expect(state.recruits.map(({ side }) => side)).toEqual(['cossacks', 'cossacks']);
    expect(refusal('s2', 'enlist')).toBe('has-enlisted');
  });

  test.each(['cossacks', 'soldiers'])('the NKVD may follow the %s', (role) => {
    expect(muster([`nkvd ${role}`]).state.recruits).toEqual([{ who: 0, side: role, volunteers: false }]);
  });

  test('the victor is offered no more of a student’s characters than can pay, so that none is given away', () => {
    const { state, act, next } = classroom(['cossack', 'soldier', ['soldier', 'nkvd']], { rerolls: [0, 0, 1] });
    act('s2', 'enlist', { role: 'lead' });
    act('s3', 'enlist', { role: 'lead' });
    for (const character of [2, 3]) act('s4', 'enlist', { character, role: 'soldiers' });
    next(total(12), total(2), total(9));
    expect(state.question.losers).toEqual([2]);
  });
});

test.each(['officer', 'nkvd'])('an %s cannot switch fates with an equal', (rank) => {
  const { refusal } = classroom([rank, rank, 'kulak']);
  expect(refusal('s2', 'power', { power: 'switch', target: 1 })).toBe('not-lower');
});

test.each([
  [0, 1 / 2],
  [1, 721 / 1156],
  [-1, 435 / 1156],
  [-2, 310 / 1171],
])('a roll-off at %i is won with the chance %d', (bonus, chance) => {
  expect(chanceWith(bonus)).toBeCloseTo(chance, 10);
});
