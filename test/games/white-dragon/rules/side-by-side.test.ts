import { describe, expect, test } from 'vitest';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';
import { village } from '../table.ts';

/** Five by post, who play each die themselves. */
function byPost(given, options) {
  const table = village(given, { players: 5, pace: 'daily', ...options });
  for (const seat of table.seats) table.act(seat, 'orders', { dice: 'hand' });
  table.dice.release();
  return table;
}

function offer(table, seat, to) {
  table.act(seat, 'deal', { to, terms: 'One hen' });
  return table.state.scenes.at(-1).id;
}

const promptOf = (table, id) => table.prompts.find(({ scene }) => scene?.id === id);
const kinds = (table) => table.state.scenes.map(({ kind }) => kind);

test('everyone proposes once a day in any order, and a live table keeps its turns', () => {
  const table = byPost();
  offer(table, 's4', 's1');
  expect(table.refused('s4', 'invite', { guest: 's2' })).toBe('not-now');
  expect(table.prompts.map(({ waitingOn }) => waitingOn)).toEqual([['s1'], ['s1', 's2', 's3', 's5']]);
  expect(village().refused('s2', 'invite', { guest: 's1' })).toBe('not-now');
});

test('a move or a deadline in one scene leaves the other prompts alone, and every line names its scene', () => {
  const table = byPost();
  const [first, second] = [offer(table, 's1', 's2'), offer(table, 's3', 's4')];
  const others = () => [promptOf(table, second).key, promptOf(table, undefined).key];
  const [keys, before] = [others(), table.told.length];
  table.act('s2', 'resist', { words: 'Never.' });
  table.deadline(promptOf(table, first));
  expect([others(), kinds(table)]).toEqual([keys, ['conversation', 'proposal']]);
  const titles = table.told.slice(before).map(({ line }) => table.plain(line.scene.title));
  expect(titles).toEqual(Array(3).fill(`${table.name('s1')} bargains with ${table.name('s2')}`));
});

test('a villager is in one contest at a time, and an answer given ahead waits its turn', () => {
  const table = byPost();
  const [first, second] = [offer(table, 's1', 's2'), offer(table, 's3', 's2')];
  expect(table.refused('s2', 'resist')).toBe('incomplete');
  for (const scene of [first, second]) table.act('s2', 'resist', { scene });
  expect([kinds(table), promptOf(table, second)]).toEqual([['conversation', 'proposal'], undefined]);
  table.act('s1', 'concede');
  expect([kinds(table), promptOf(table, second).waitingOn]).toEqual([['conversation'], ['s3']]);
});

test('a day ends once its proposals are used and answered, and waits for a scene of the day before', () => {
  const table = byPost();
  const passAll = () => table.deadline(promptOf(table, undefined));
  offer(table, 's1', 's2');
  passAll();
  expect(table.state.round.number).toBe(1);
  table.act('s2', 'resist');
  expect(table.state.round.number).toBe(2);
  passAll();
  expect(table.state.round.number).toBe(2);
  table.act('s1', 'concede');
  expect(table.state.round.number).toBe(3);
});

describe('a full track', () => {
  test('lets the open scenes end, starts no other, and then gives everyone a last scene at once', () => {
    const table = byPost({ tracks: { dragon: 7 } });
    offer(table, 's1', 's2');
    table.act('s3', 'power', { scene: 'turn', power: 'snow' });
    expect([table.state.doom, table.refused('s4', 'pass')]).toEqual([null, 'not-now']);
    table.act('s2', 'giveIn');
    expect([table.state.doom, table.state.deals.length]).toEqual(['dragon', 1]);
    expect(table.prompt.waitingOn.toSorted()).toEqual(table.seats);
  });

  test.each([
    ['the same scene', 0, 'both'],
    ['another scene', 1, 'nkvd'],
  ])('is joined by the other only from the scene that filled it: from %s, scene %i, it brings %s', (_, place, doom) => {
    const table = byPost({ s3: { knows: ['s4-little'] }, tracks: { nkvd: 7, dragon: 7 } });
    const deal = offer(table, 's1', 's2');
    table.act('s3', 'inform', { secret: 's4-little' });
    const scene = [table.state.scenes[1].id, deal][place];
    expect(/razed/.test(table.warns('s5', 'power', { scene, power: 'shiny' }))).toBe(doom === 'both');
    table.act('s5', 'power', { scene, power: 'shiny' });
    table.act(table.scene().other, 'giveIn');
    expect(table.state.doom).toBe(doom);
  });
});

test('a vote holds up only its own scene', () => {
  const table = byPost({ s2: { lesser: 'grandpa' } });
  table.act('s1', 'invite', { guest: 's2' });
  offer(table, 's3', 's4');
  table.dice.script(6);
  table.act('s2', 'power', { scene: table.scene().id, power: 'grandpa', words: 'Sow in the dark.' });
  expect([table.refused('s2', 'giveIn'), table.refused('s4', 'giveIn')]).toEqual(['not-now', undefined]);
  table.act('s5', 'vote', { yes: false });
  expect(table.prompt.waitingOn).toEqual(['s2']);
});

test('a secret at stake pays by what is true when its scene ends', () => {
  const table = byPost({
    s1: { knows: ['s5-big'] },
    s3: { knows: ['s5-big'] },
    s4: { knows: ['s5-big'] },
    s5: { greater: 'forget' },
  });
  for (const seat of ['s1', 's3', 's4']) table.act(seat, 'tell', { to: 's2', secret: 's5-big' });
  table.dice.script(1);
  table.act('s5', 'power', { scene: 'turn', power: 'forget', memory: 's1:big' });
  for (const { id } of table.state.scenes) table.act('s2', 'giveIn', { scene: id });
  expect(['s1', 's3', 's4'].map((seat) => table.at(seat).love.received)).toEqual([0, 1, 0]);
});

test('Love buys no dice during one’s own scene', () => {
  const table = byPost({ s2: { received: 2 }, s3: { received: 1 } });
  offer(table, 's1', 's2');
  const attempts = [
    ['s2', 'humility'],
    ['s2', 'righteous'],
    ['s3', 'humility'],
  ];
  expect(attempts.map(([seat, on]) => table.refused(seat, 'spend', { on }))).toEqual([
    'in-a-scene',
    undefined,
    undefined,
  ]);
});

test('the Chairman’s speaker may be busy, and names the scene that a die is for', () => {
  const table = byPost({ s4: { knows: ['s3-big'] } });
  const own = offer(table, 's5', 's1');
  table.act('s1', 'resist');
  table.act('s4', 'inform', { secret: 's3-big' });
  table.act('s3', 'resist');
  expect(table.prompts.slice(0, 2).map(({ waitingOn }) => waitingOn)).toEqual([['s5'], ['s5']]);
  table.act('s5', 'concede', { scene: table.state.scenes[1].id });
  expect(table.state.scenes.map(({ id }) => id)).toEqual([own]);
});

test('leaving voids each of the leaver’s scenes, and no other', () => {
  const table = byPost();
  offer(table, 's1', 's2');
  offer(table, 's2', 's3');
  const kept = offer(table, 's4', 's5');
  table.leave('s2');
  expect(table.state.scenes.map(({ id }) => id)).toEqual([kept]);
});

test('the order of moves in two scenes changes no roll', () => {
  const rolled = (seed, pairs) => {
    const table = new InMemoryTable(whiteDragon, { players: 4, pace: 'daily', seed });
    table.deadline();
    for (const [seat, guest] of pairs) table.act(seat, 'invite', { guest });
    for (const [, guest] of pairs) table.act(guest, 'resist');
    const events = table.events('public').filter(({ hands, drinkers }) => hands ?? drinkers);
    expect(events.length).toBeGreaterThan(1);
    return events.map(({ scene, ...rolls }) => JSON.stringify(rolls)).sort();
  };
  const pairs = [
    ['s1', 's2'],
    ['s3', 's4'],
  ];
  for (const seed of 'abc') expect(rolled(seed, pairs.toReversed())).toEqual(rolled(seed, pairs));
});

test('the highlighted button leads through the answers, then the proposal, and then there is none', () => {
  const table = byPost();
  offer(table, 's1', 's2');
  offer(table, 's3', 's2');
  const pressed = [];
  for (let next = table.primary('s2'); next && pressed.length < 9; next = table.primary('s2')) {
    table.act('s2', next.action, next.args);
    pressed.push(next.action);
  }
  expect(pressed).toEqual(['giveIn', 'giveIn', 'invite']);
});

test.each([
  [6, 'reckoning'],
  [7, 'ended'],
])('after the last scenes, whoever holds Love at Righteous %i leaves the evening at: %s', (righteous, step) => {
  const table = byPost({ s1: { righteous, received: 1 }, tracks: { nkvd: 8 } });
  table.deadline();
  expect(table.state.step.kind).toBe(step);
});

test('the last of the Love waits only on those whom it would help, as others’ purchases leave them', () => {
  const safe = { righteous: 7, received: 1 };
  const table = byPost({
    ...{
      s1: { righteous: 6, received: 1 },
      s2: safe,
      s3: { righteous: 7 },
      s4: { righteous: 7 },
      s5: { righteous: 7 },
    },
    tracks: { nkvd: 8 },
  });
  table.deadline();
  expect(table.prompt.waitingOn).toEqual(['s1']);
  table.act('s1', 'spend', { on: 'righteous' });
  expect([table.prompt.waitingOn, table.primary('s2').args.on]).toEqual([['s2'], 'humility']);
  table.act('s2', 'pass');
  expect(table.outcome.ending).toBe('arrested');
});

test('a player who is not awaited is told what they may do, or whom the story waits on', () => {
  const table = village({}, { pace: 'daily' });
  const prompt = () => table.plain(whiteDragon.view(table.seen('s1')).prompt);
  table.talk(2, 5, 6, 1, 2, 4);
  expect(prompt()).toBe('You may write your side of a scene.');
  table.act('s1', 'write', table.primary('s1').args);
  expect(prompt()).toBe(`The story waits on ${table.name('s2')} and ${table.name('s3')}.`);
});

test('a button of someone else’s scene is refused with what that scene waits for', () => {
  const table = byPost();
  offer(table, 's1', 's2');
  const { text } = table.attempt('s2', 'resist', { scene: offer(table, 's3', 's4') });
  expect(table.plain(text)).toContain(`That scene is waiting for ${table.name('s4')} to resist or give in.`);
});

test('the channel offers no asking before anything is known, nor spending before anyone has Love', () => {
  const offered = (given) =>
    byPost(given)
      .buttons()
      .filter((label) => label === 'ask' || label === 'spend');
  expect([offered(), offered({ s1: { knows: ['s2-big'], received: 1 } })]).toEqual([[], ['ask', 'spend']]);
});
