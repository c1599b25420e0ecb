import { describe, expect, test } from 'vitest';
import { userText } from '../../../../src/engine/index.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';
import { village } from '../table.ts';

const WRITTEN = {
  name: { first: 'Carel' },
  past: { namesake: 'a comet', meaning: 'teaspoon', culprit: 'aunt, with a ladle' },
  secrets: { little: 'Hoards string', big: 'Is the dragon' },
  slang: { drunk: 'asleep at the plough' },
};
const TEXTS = Object.values(WRITTEN).flatMap(Object.values);

const making = (setup = {}) => new InMemoryTable(whiteDragon, { players: 3, ...setup });

/** s1 has written every part of a villager, and has not pressed Ready. */
function written(setup) {
  const table = making(setup);
  for (const [action, input] of Object.entries(WRITTEN)) table.act('s1', action, input);
  return table;
}

const known = (table, seat) => JSON.stringify([table.seen(seat), table.events(seat)]);
const foundIn = (text) => TEXTS.filter((each) => text.includes(each));
const firstNames = (table) => table.state.villagers.map(({ name }) => table.plain(name.first));

/** The state at the end of this evening, had the dragon eaten s3. */
const ended = (table) => ({ ...table.state, step: { kind: 'ended', doom: 'dragon', victims: ['s3'] } });

describe('Deal me another', () => {
  test('keeps what was written, and deals the rest again', () => {
    const table = written();
    table.act('s1', 'invent', { effect: 'shiny', name: 'Second moon' });
    const before = structuredClone(table.state.villagers[0]);
    table.act('s1', 'random');
    const { name, powers, slang } = table.state.villagers[0];
    expect(foundIn(known(table, 's1'))).toEqual(TEXTS);
    expect([name, powers.greater]).toEqual([before.name, before.powers.greater]);
    expect(slang.tipsy).not.toBe(before.slang.tipsy);
  });

  test('deals again what came back from a form unchanged, and keeps the smallest change', () => {
    const table = making();
    const { name } = structuredClone(table.state.villagers[0]);
    const { 's1-little': little, 's1-big': big } = table.state.texts;
    table.act('s1', 'name', name);
    table.act('s1', 'secrets', { little, big: big.toUpperCase() });
    table.act('s1', 'random');
    expect(firstNames(table)).not.toContain(name.first);
    expect(table.plain(table.state.texts['s1-little'])).not.toBe(little);
    expect(table.state.texts['s1-big']).toEqual(userText(big.toUpperCase()));
  });
});

test('choosing the power that an invention works like keeps the invention', () => {
  const table = making();
  table.act('s1', 'invent', { effect: 'shiny', name: 'Second moon' });
  table.act('s1', 'powers', { lesser: 'snow', greater: 'shiny' });
  expect(table.state.villagers[0].powers.greater.invented).toEqual(userText('Second moon'));
});

describe('first names', () => {
  test('one that another villager has, or had, is refused', () => {
    const table = written({ players: 4 });
    const [, own, dealt, departed] = firstNames(table);
    table.leave('s4');
    const answers = ['cárel ', dealt, departed, 'the chairman', own].map((first) =>
      table.attempt('s2', 'name', { first }),
    );
    expect(answers.map((why) => why?.code)).toEqual([...Array(4).fill('name-taken'), undefined]);
  });

  test('one that a player has typed is never dealt', () => {
    const [probe, table] = [making(), making()];
    probe.act('s1', 'name', { first: 'Carel' });
    probe.act('s2', 'random');
    const next = firstNames(probe)[1];
    table.act('s1', 'name', { first: next.toLowerCase() });
    table.act('s2', 'random');
    expect(firstNames(table)[1]).not.toBe(next);
  });
});

describe('a substitute', () => {
  test('gets nothing that was written for a villager who is not yet introduced', () => {
    const table = written();
    table.handOver('s1');
    expect(foundIn(known(table, 's1'))).toEqual([]);
  });

  test('gets the whole of a villager who is', () => {
    const table = written();
    table.act('s1', 'ready');
    table.handOver('s1');
    expect(foundIn(known(table, 's1'))).toEqual(TEXTS);
  });
});

describe('what is erased', () => {
  function begun() {
    const table = written({ options: { secrets: 'sealed' } });
    table.act('s1', 'invent', { effect: 'shiny', name: 'Second moon' });
    table.deadline();
    table.act('s1', 'tell', { to: 's2', secret: 's1-big' });
    table.act('s2', 'giveIn');
    return table;
  }

  test('is dealt afresh, and a fresh secret goes to those who knew the old one', () => {
    const table = begun();
    const { name: _, past: __, slang, powers, ...scores } = structuredClone(table.state.villagers[0]);
    table.forget(...TEXTS, 'Second moon');
    expect(JSON.stringify(table.state)).not.toContain('[forgotten]');
    expect(table.state.villagers[0]).toMatchObject({ ...scores, slang: { tipsy: slang.tipsy } });
    expect(table.state.villagers[0].powers.greater).toEqual({ ...powers.greater, invented: null });

    const told = table.told.filter(({ line }) => table.plainLine(line).includes(table.state.texts['s1-big']));
    expect(told.map(({ audience }) => audience.to)).toEqual([['s1'], ['s2']]);
    expect(table.plainLine(table.told.findLast(({ audience }) => audience.to === 'all').line)).toContain(
      firstNames(table)[0],
    );
  });

  test('between two evenings is dealt afresh in the second', () => {
    const last = begun();
    last.match.state = ended(last);
    last.forget(...TEXTS, 'Second moon');
    expect(JSON.stringify(last.state)).toContain('[forgotten]');
    expect(JSON.stringify(making({ previous: last.state }).state)).not.toContain('[forgotten]');
  });
});

test('a secret that came out on an open evening is read in a sealed one only by those who know it', () => {
  const last = village({ s2: { knows: ['s1-big'] } });
  last.dice.release();
  last.act('s1', 'inform', { secret: 's1-big' });
  const table = making({ players: 4, previous: ended(last), options: { secrets: 'sealed' } });
  table.deadline();
  const reads = (viewer) => 's1-big' in table.seen(viewer).readable;
  expect(['public', ...table.seats].filter(reads)).toEqual(['s1', 's2']);
});
