import { describe, expect, test } from 'vitest';
import { userText } from '../../../../src/engine/index.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';
import { SPLITS } from '../../../../src/games/white-dragon/rules/villager.ts';
import { village } from '../table.ts';

describe('making villagers', () => {
  test.each([3, 5, 8])('%i random villagers are legal and distinct, and their feuds form one cycle', (players) => {
    const { state, match } = new InMemoryTable(whiteDragon, { players });
    let [villager] = state.villagers;
    const visited = new Set();
    for (let step = 0; step < players; step++) {
      villager = state.villagers.find(({ seat }) => seat === villager.feud);
      visited.add(villager);
    }
    expect([visited.size, state.chairman.love]).toEqual([players, 2 * players]);
    expect(new Set(Object.values(state.texts)).size).toBe(2 * players);
    expect(match.counts.dice, 'published dice, which would give secrets away').toBe(0);
    for (const { righteous, nobility, humility, soil, love } of state.villagers) {
      expect([2, 3, 4, 5]).toContain(righteous);
      expect([nobility + humility + soil, love.toGive]).toEqual([9, 2 * players]);
    }
  });

  test('there are ten ways to share nine dice, with at least two in each', () => {
    expect(SPLITS).toHaveLength(10);
    expect(Math.min(...SPLITS.flatMap(Object.values))).toBe(2);
  });

  test('every part can be changed, what is left out stays, and Ready fixes it', () => {
    const table = new InMemoryTable(whiteDragon, { players: 3 });
    const { family } = table.state.villagers[0].name;
    table.act('s1', 'name', { first: 'Carel' });
    table.act('s1', 'past', { born: 'after', namesake: 'a comet' });
    table.act('s1', 'secrets', { big: 'Is the dragon' });
    table.act('s1', 'stats', { facade: 5, dice: '5-2-2' });
    table.act('s1', 'powers', { lesser: 'potato' });
    table.act('s1', 'slang', { drunk: 'asleep' });
    expect(table.state.villagers[0]).toMatchObject({
      name: { first: userText('Carel'), family },
      past: { born: 'after', namedFor: userText('a comet') },
      righteous: 5,
      nobility: 5,
      soil: 2,
      powers: { lesser: { effect: 'potato' } },
      slang: { drunk: userText('asleep') },
    });
    expect(table.state.texts['s1-big']).toEqual(userText('Is the dragon'));
    expect(table.attempt('s1', 'stats', { dice: '6-2-1' }).code).toBe('not-offered');
    table.act('s1', 'ready');
    expect([table.attempt('s1', 'random').code, table.attempt('s1', 'pass').code]).toEqual(['made', 'still-making']);
  });

  test('feuds are told once every name is settled', () => {
    const table = new InMemoryTable(whiteDragon, { players: 3 });
    table.act('s2', 'ready');
    table.act('s3', 'ready');
    const draft = table.state.villagers[0].name.first;
    table.act('s1', 'name', { first: 'Carel' });
    table.act('s1', 'ready');
    const story = table.told.flatMap(({ audience, line }) => (audience.to === 'all' ? table.plainLine(line) : []));
    expect(story.join()).toContain('blames Carel’s');
    expect(story.join()).not.toContain(`${draft}’s`);
  });

  test('a player invents one power, and any other may veto it, even after play begins', () => {
    const table = new InMemoryTable(whiteDragon, { players: 3 });
    const { powers } = table.state.villagers[0];
    table.act('s1', 'invent', { effect: 'snow', name: 'Sudden geese' });
    table.act('s1', 'invent', { effect: 'shiny', name: 'Second moon' });
    expect([powers.lesser.invented, powers.greater.invented]).toEqual([null, userText('Second moon')]);
    table.deadline();
    expect(table.attempt('s1', 'veto').code).toBe('nothing-invented');
    table.act('s3', 'veto', { inventor: 's1' });
    expect(powers.greater).toEqual({ effect: 'shiny', invented: null, spent: false });
  });
});

test('in another evening, the victim starts afresh and the survivors carry on', () => {
  const last = village({
    s1: { righteous: 1, nobility: 6, toGive: 0, knows: ['s2-big', 's3-big'] },
    s3: { righteous: 6, knows: ['s2-big'] },
    tracks: { dragon: 7 },
  });
  last.act('s1', 'power', { power: 'snow' });
  expect(last.runOut().losers).toEqual(['s3']);

  const table = new InMemoryTable(whiteDragon, { players: 4, seed: 'next', previous: last.state });
  const [first, second, third] = table.state.villagers;
  expect(table.state.tracks).toEqual({ nkvd: 0, dragon: 0 });
  expect(first).toMatchObject({ righteous: 2, nobility: 6, love: { toGive: 8 }, powers: { lesser: { spent: true } } });
  expect([second.secrets.big.knownBy, third.secrets.big.knownBy]).toEqual([['s2', 's1'], ['s3']]);
  expect(table.state.texts['s2-big']).toBe(last.state.texts['s2-big']);
  expect(table.prompt.waitingOn).toEqual(['s3', 's4']);
  expect([table.attempt('s1', 'random').code, table.attempt('s3', 'ready').code]).toEqual(['made', 'incomplete']);
  table.act('s3', 'ready', { blame: 's1' });
  table.act('s4', 'ready');
  expect(table.events('public')).toContainEqual({ type: 'blamed', seat: 's3', culprit: 's1' });
  expect(table.state.step.kind).toBe('day');
});

describe('absence', () => {
  test('missed deadlines lead high, answer cheaply, and spend no power or Love', () => {
    const table = village({ s2: { lesser: 'tongue', received: 1 } });
    table.talk(2, 5, 6, 1, 2, 4);
    table.deadline();
    table.deadline();
    expect(table.events('public').slice(-2)).toEqual([
      { type: 'led', by: 's1', die: 6 },
      { type: 'answered', by: 's2', dice: [2, 4], lead: 1 },
    ]);
    table.deadline();
    table.deadline();
    expect(table.state.deals).toHaveLength(1);
    expect(table.at('s2')).toMatchObject({ love: { received: 1 }, powers: { lesser: { spent: false } } });
  });

  test('a leaver’s scene is void, and they cannot be the victim', () => {
    const table = village({ s2: { righteous: 6 }, s3: { righteous: 4 }, tracks: { dragon: 8 } }, { players: 4 });
    table.talk(6, 6, 6, 1, 1, 1);
    table.leave('s2');
    expect([table.state.deals, table.runOut().losers]).toEqual([[], ['s3']]);
  });

  test('if the Chairman’s voice leaves, the next player takes over the summons', () => {
    const table = village({ s1: { knows: ['s2-big'] } }, { players: 4 });
    table.dice.release();
    table.act('s1', 'inform', { secret: 's2-big' });
    table.act('s2', 'resist');
    table.leave('s3');
    expect([table.scene().kind, table.prompt.waitingOn]).toEqual(['conversation', ['s4']]);
  });

  test('a scene goes on without an onlooker who leaves', () => {
    const table = village({}, { players: 4 });
    table.talk(6, 6, 6, 1, 1, 1);
    table.leave('s4');
    expect([table.scene().kind, table.prompt.waitingOn]).toEqual(['conversation', ['s1']]);
  });

  test('a table of three waits for a substitute', () => {
    expect(village().leave('s1').code).toBe('too-few');
  });
});
