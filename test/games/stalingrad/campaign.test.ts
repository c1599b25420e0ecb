import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../src/games/stalingrad/index.ts';
import { situationsFor } from '../../../src/games/stalingrad/situations.ts';
import { cast, casting, opened, pose, roll } from './table.ts';

const pageText = (table, { sections }) => sections.flatMap(({ lines }) => lines.map(table.plain)).join('\n');

describe('a character', () => {
  const identity = { exemption: 'other', name: 'Osip', personality: 'Shy.', background: 'A cook.', goal: 'Soup.' };

  test('of fighting age is warned of, and not refused', () => {
    const table = casting();
    expect(stalingrad.actions.write.warn(table.seen('s2'), 's2', identity)).toContain('conscripted');
    expect(table.refused('s2', 'write', identity)).toBeUndefined();
  });

  test('is introduced only with traits, and by disclosing a strength and a fear', () => {
    const table = casting();
    expect(table.refused('s2', 'introduce')).toBe('no-draft');
    table.act('s2', 'write', identity);
    expect(table.refused('s2', 'introduce')).toBe('no-traits');
    table.act('s2', 'traits', { strength1: 'a', strength2: 'b', strength3: 'c', fear1: 'd', fear2: 'e' });
    expect(table.refused('s2', 'introduce', { strengths: [1] })).toBe('incomplete');
  });

  test('who is ready-made keeps what was written, and no two are alike', () => {
    const table = casting({ players: 8, rotation: 'rotating' });
    table.act('s2', 'write', identity);
    for (const seat of table.seats) table.act(seat, 'ready');
    expect(table.plain(table.sheet('s2').name)).toBe('Osip');
    expect(new Set(table.state.characters.map(({ background }) => background)).size).toBe(8);
    for (const { strengths, fears } of table.state.characters) expect([strengths.length, fears.length]).toEqual([3, 2]);
  });

  test('whom a rotating Referee makes is elsewhere, and brings no die', () => {
    const table = opened({ rotation: 'rotating' });
    table.sheet('s1').alive = false;
    cast(table, 's1', 'Osip');
    expect(table.sheet('s1')).toMatchObject({ alive: true, pool: [] });
  });

  test('who comes late brings one d6, and one who leaves puts their dice in the bowl', () => {
    const table = opened();
    cast(table, table.join());
    expect([table.sheet('s5').pool, table.state.bowl.length]).toEqual([[6], 12]);
    table.leave('s2');
    expect(table.state.bowl).toHaveLength(13);
    expect(table.leave('s1').code).toBe('referee-needed');
  });
});

describe('the Scenarios', () => {
  test('use each chosen Theme once, between the two Borders', () => {
    expect(opened({ scenario: 6 }).state.themesUsed).toEqual([
      'first-borders',
      'cut',
      'echo',
      'smoke',
      'yarn',
      'last-borders',
    ]);
    const table = opened({ scenario: 2, players: 2 });
    table.act('s1', 'close');
    expect(table.refused('s1', 'open', { strand: 'severed' })).toBe('not-offered');
  });

  test('keep Charms, and no hoards', () => {
    const table = pose(opened({ players: 2 }));
    roll(table, 's2', ['d4'], [1], { pocket: 12 });
    table.act('s1', 'close');
    table.act('s1', 'open', { strand: 'tale' });
    expect(table.sheet('s2')).toMatchObject({ pool: [6], took: [], charms: 1, challenged: false });
  });

  test('pass round the table from the chosen Referee, whose character is elsewhere', () => {
    const table = casting({ rotation: 'rotating', referee: 's3' });
    table.skipTo('over');
    const seated = table.events('public').filter(({ type }) => type === 'referee-seated');
    expect(seated.map(({ referee }) => referee)).toEqual(['s3', 's4', 's1', 's2', 's3', 's4']);

    const second = opened({ rotation: 'rotating', scenario: 2 });
    expect(second.sheet('s2').pool).toEqual([]);
    expect(second.refused('s2', 'goal')).toBe('elsewhere');
    expect(second.refused('s2', 'challenge', { who: ['s2'] })).toBe('not-offered');
  });

  test('end with everyone’s epilogue, the close, and an honour that is no Charm', () => {
    const table = opened({ rotation: 'rotating', scenario: 6, players: 2 });
    expect(table.refused('s2', 'close')).toBe('epilogues-first');
    table.act('s2', 'sumUp');
    expect(table.prompt.waitingOn).toEqual(['s1', 's2']);
    for (const seat of table.seats) table.act(seat, 'epilogue', { words: 'I stay.' });
    table.act('s2', 'close');
    expect(table.sheet('s1').charms).toBe(0);
    expect(table.plain(table.outcome.summary)).toContain('Agafya and Boris lived');
  });
});

describe('the vote', () => {
  function voted(choices) {
    const table = opened();
    table.act('s1', 'close');
    for (const [seat, character] of Object.entries(choices)) table.act(seat, 'vote', { character });
    return table;
  }
  const charms = (table) => table.state.characters.map((character) => character.charms);

  test('goes to the most votes, the Referee’s among them', () => {
    expect(charms(voted({ s1: 's3', s2: 's3', s3: 's4', s4: 's2' }))).toEqual([0, 1, 0]);
  });

  test('is once each, and never for yourself', () => {
    const table = voted({ s3: 's2' });
    expect(['s2', 's3'].map((seat) => table.refused(seat, 'vote', { character: 's2' }))).toEqual([
      'own-character',
      'no-vote',
    ]);
  });

  test.each([
    ['open', 'vote', 'public', 'ballot', 'vote-is-open'],
    ['secret', 'ballot', 'private', 'vote', 'vote-is-secret'],
  ])('when %s is cast by %s, whose reply is %s', (ballot, action, reply, other, code) => {
    const table = opened();
    table.act('s1', 'close', { ballot });
    expect(stalingrad.view(table.seen('public')).controls.map((each) => each.action)).toEqual(Array(3).fill(action));
    expect(stalingrad.actions[action].reply).toBe(reply);
    expect(table.refused('s2', other, { character: 's3' })).toBe(code);
  });

  test('when tied is the Referee’s, or else drawn by lot, among the leaders', () => {
    const [chosen, drawn] = [0, 1].map(() => voted({ s1: 's3', s2: 's3', s3: 's2', s4: 's2' }));
    expect(chosen.refused('s1', 'breakTie', { character: 's4' })).toBe('not-offered');
    chosen.act('s1', 'breakTie', { character: 's2' });
    drawn.dice.script(2);
    drawn.deadline();
    expect([charms(chosen), charms(drawn)]).toEqual([
      [1, 0, 0],
      [0, 1, 0],
    ]);
  });

  test('counts what has been cast at the deadline, less any votes for a leaver', () => {
    const table = voted({ s1: 's3', s2: 's3', s3: 's4' });
    table.leave('s3');
    table.deadline();
    expect(charms(table)).toEqual([0, 1]);
  });
});

describe('the Referee’s desk', () => {
  test('says who has had no challenge', () => {
    const table = pose(opened());
    table.act('s2', 'decline');
    expect(table.shownTo('s1')).toContain('No challenge yet for Clara and Danil.');
  });

  test.each([1, 2, 3, 4, 5])('prompts eight situations for Scenario %i, and never a Nazi', async (scenario) => {
    const table = opened({ scenario });
    const pages = await Promise.all(
      Array.from({ length: 12 }, (_, page) => table.look('s1', 'prompter', { page: page + 1 })),
    );
    const text = pages.map((page) => pageText(table, page)).join('\n');
    expect(situationsFor(scenario).filter(({ task }) => text.includes(task))).toHaveLength(8);
    expect(text).not.toMatch(/Nazi/);
    expect((await table.look('s2', 'prompter')).code).toBe('not-referee');
  });

  test('points out the fears that a situation touches', () => {
    const table = opened();
    table.sheet('s3').fears[1].words = 'crowds';
    const options = stalingrad.actions.pose.args.fears.options(table.seen('s1'), 's1', { situation: '1-1' });
    expect(options.filter(({ hint }) => hint).map(({ value }) => value)).toEqual(['s3-2']);
  });

  test('poses a situation once', () => {
    const table = opened();
    table.act('s1', 'pose', { situation: '1-8', who: ['s2'] });
    expect(table.state.phase.danger).toMatchObject({ difficulty: 11, lethal: 'failing' });
    table.act('s2', 'decline');
    expect(table.refused('s1', 'pose', { situation: '1-8', who: ['s2'] })).toBe('not-offered');
  });

  test.each([
    [
      'correctDie',
      { from: 'bowl', die: 12, to: 's2' },
      { pool: [6, 12] },
      'moves a d12 from the bowl to the pool of Boris',
    ],
    ['correctCharms', { character: 's2', charms: 2 }, { charms: 2 }, 'Boris had 0 Charms, and now has 2'],
    ['correctSheet', { character: 's2', entry: 'name', words: 'Lev' }, { name: { $: 'Lev' } }, 'under name: Lev'],
    [
      'correctSheet',
      { character: 's2', entry: 'goal', words: 'Tea' },
      { goal: { words: { $: 'Tea' } } },
      'It stays secret',
    ],
  ])('logs %s as a decree', (action, input, sheet, logged) => {
    const table = opened();
    expect(table.refused('s2', action, input)).toBe('not-referee');
    table.act('s1', action, input);
    const { line } = table.told.findLast(({ audience }) => audience.to === 'all');
    expect(table.sheet('s2')).toMatchObject(sheet);
    expect([line.kind, table.plainLine(line)]).toEqual(['decree', expect.stringContaining(logged)]);
  });
});

test('the story so far has each Scenario’s turning points', async () => {
  const table = opened({ scenario: 3 });
  const page = await table.look('s2', 'story');
  expect(page.sections.map(({ title }) => title.slice(0, 10))).toEqual(['Scenario 1', 'Scenario 2', 'Scenario 3']);
  expect(pageText(table, page)).toMatch(/Boris, played by.*gains a Charm.*The Theme of Scenario 3 is Echo/s);
});

test('the vote invites a player whose character has died to make another, until they do', () => {
  const table = opened({ scenario: 2 });
  table.sheet('s2').alive = false;
  table.act('s1', 'close', {});
  expect(table.shownTo('public')).toContain('Boris is dead. Player 2 may play on with a new character');
  table.act('s2', 'ready', {});
  expect(table.shownTo('public')).not.toContain('may play on');
});
