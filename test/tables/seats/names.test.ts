import { expect, test } from 'vitest';
import { distinctLabels } from '../../../src/engine/names.ts';
import { openBot, textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

test('two players with one name are told apart in lines and in suggestions', async () => {
  const { world, anna, boris } = await openParlour({ begun: false });
  boris.rename('anna');
  await world.run(boris, 'game join');
  await world.run(anna, 'game start');
  expect(world.publicText()).toContain('with Anna and anna (2)');
  const { choices } = await anna.autocomplete(world.channel, 'game remove', 'player');
  expect(choices.map(({ name }) => name)).toEqual(['Anna', 'anna (2)']);
  await world.run(anna, 'game remove', { player: 'anna (2)' });
  expect(world.table().seatOf(boris.id)).toBeUndefined();
});

test('a substitute with the leaver’s name is not taken for them', async () => {
  const { world, boris, dmitri } = await openParlour();
  await world.run(boris, 'game leave');
  dmitri.rename('Boris');
  await world.run(dmitri, 'game join');
  expect(world.publicText()).toContain('Boris (2) takes the seat of Boris');
});

test('new lines use a new name, and the log keeps the old ones as they were shown', async () => {
  const { world, anna, logOf, forget, boris } = await openParlour();
  await world.run(anna, 'parlour clap');
  anna.rename('Anya');
  expect(textOf((await world.run(anna, 'game status')).message)).toContain('Anya (host)');
  await world.run(anna, 'parlour clap');
  expect(await logOf(boris)).toMatch(/Anna claps[\s\S]*Anya claps/);
  await forget(anna);
  expect(await logOf(boris)).not.toMatch(/Anna|Anya/);
});

const lastSpeaker = (world) => world.publicMessages().findLast(({ webhook }) => webhook).webhook;

test('no nickname gives a player Stalin’s name or face, the bot’s name, or another player’s', async () => {
  const world = await openBot({ people: 5, voices: true });
  const [, stalin, , dmitri] = world.people;
  dmitri.rename('Stalin');
  await world.begin('stalins-story', { options: { stalin: 's2' } });
  const speak = (person) => world.run(person, 'say', { text: 'Comrades!' }).then(() => lastSpeaker(world));
  const [pretender, real] = [await speak(dmitri), await speak(stalin)];
  expect([pretender.name, real.name]).toEqual(['Stalin (player)', 'Stalin']);
  expect(pretender.avatarId).not.toBe(real.avatarId);
  for (const [nickname, shown] of [
    ['Comrade Stаlin', 'Comrade Stаlin (player)'],
    ['Tamada', 'Tamada (player)'],
    ['Аnna', 'Аnna (2)'],
    ['The Hero · Clara', 'The Hero · Clara (2)'],
    ['Stalin’s cat', 'Stalin’s cat'],
  ]) {
    dmitri.rename(nickname);
    expect((await speak(dmitri)).name).toBe(shown);
  }
});

test.each([
  ['white-dragon', 'dragon villager name', 'first', ['Chairman', 'Comrade Chairman', 'Tamada']],
  ['stalingrad', 'charmed character write', 'name', ['Referee', 'Tamada', 'Dmitri']],
  ['soviet-survivor', 'survivor name', 'first', ['Anna', 'Tamada']],
])('in %s no character passes for the bot, a role or another speaker', async (game, path, option, names) => {
  const world = await openBot();
  const [, boris, clara] = world.people;
  await world.begin(game);
  const rest = game === 'stalingrad' && { exemption: 'Over 60', personality: 'Dour', background: 'Cook', goal: 'Home' };
  const name = async (person, typed) => {
    const { message } = await world.run(person, path, { ...rest, [option]: typed });
    return message ? textOf(message) : '';
  };
  const ivan = 'Ivan Durak';
  if (game === 'stalingrad') await world.click(clara, 'Take a ready-made character');
  else expect(await name(clara, ivan)).not.toMatch(/is taken/);
  const other = game === 'stalingrad' ? world.table().plain(world.table().match.state.characters[0].name) : ivan;
  for (const typed of [...names, `The ${other.replace('a', 'а')}.`])
    expect(await name(boris, typed)).toMatch(/is taken/);
});

test('a teacher who takes a character’s name is told apart from it', async () => {
  const world = await openBot({ voices: true });
  const [teacher, boris] = world.people;
  await world.begin('soviet-survivor');
  await world.run(boris, 'survivor name', { first: 'Ivan Durak' });
  teacher.rename('Ivan Durak');
  await world.run(teacher, 'say', { text: 'Quiet, please.' });
  expect(lastSpeaker(world).name).toBe('Ivan Durak (2)');
});

test('labels are numbered only where different values share one', () => {
  const options = [
    ['Ivan', 1],
    ['Olga', 2],
    ['ivan', 3],
    ['Four', 4],
    ['Four', 4],
  ];
  expect(distinctLabels(options.map(([label, value]) => ({ label, value })))).toEqual([
    'Ivan',
    'Olga',
    'ivan (2)',
    'Four',
    'Four',
  ]);
});
