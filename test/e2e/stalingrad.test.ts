import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/time.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { playByButtons } from '../support/players.ts';

/** Anna referees Boris and Clara, and Scenario 1 has been opened. */
async function openScenario(options = {}) {
  const world = await openBot({ people: 3 });
  const [anna, ...players] = world.people;
  await world.begin('stalingrad', { options });
  for (const player of players) await world.click(player, 'Take a ready-made character');
  await world.run(anna, 'charmed referee gather', { words: 'A cellar.' });
  await world.run(anna, 'charmed referee open', { strand: 'no-crossing' });
  return world;
}

const terms = { difficulty: '8', task: 'Cross the square.', stakes: 'The bread.' };

test('a campaign is finished by buttons alone, with a restart between Scenarios', async () => {
  const world = await openBot({ people: 3 });
  await world.begin('stalingrad', { options: { rotation: 'rotating' } });
  for (let scenario = 2; scenario <= 6; scenario++) {
    await playByButtons(world, {
      seed: `${scenario}`,
      until: () => world.table().seen('public').scenario === scenario,
    });
    await world.restart(DAY);
  }
  await playByButtons(world);
  expect(world.table().record.status).toBe('finished');
  expect(world.publicText().match(/The Theme of Scenario \d/g).length).toBeGreaterThanOrEqual(6);
  expect(world.publicText()).toContain('The battle is over.');
});

test('the chance follows the dice as they are picked, and of two who reach for the d12 one is told', async () => {
  const world = await openScenario();
  const [anna, boris, clara] = world.people;
  await world.run(anna, 'charmed referee challenge', { who: 's2 s3', ...terms });
  const { message } = await world.click(boris, 'Choose dice');
  expect(textOf((await boris.pick(message, /Which dice/, ['d6#1', 'd8#1'])).message)).toContain('9 in 16');

  const reaching = [boris, clara].map((person) => person.command(world.channel, 'charmed roll', { dice: 'd12' }));
  const [, late] = await Promise.all(reaching);
  await world.settle();
  expect(late.message.onlyFor).toBe(clara.id);
  expect(textOf(late.message)).toContain('it has been taken or spent');
  expect(world.table().seen('public').spent).toEqual([12]);
});

test('the Referee poses a challenge by menus, passing over the optional ones, and then one form', async () => {
  const world = await openScenario();
  const [anna] = world.people;
  const { message } = await world.click(anna, 'Pose a challenge');
  await anna.pick(message, /Who must face/, ['s2#1']);
  await anna.pick(message, /How hard/, ['5#1']);
  const { form } = await anna.click(message, 'Continue');
  await anna.submit(form, { task: terms.task, stakes: terms.stakes });
  await world.settle();
  expect(world.publicText()).toMatch(/Cross the square.*Difficult, 5. It cannot kill/s);
});

test('helping with a fear, or spending a Charm that you lack, is refused in private', async () => {
  const world = await openScenario();
  const [anna, boris, clara] = world.people;
  await world.run(anna, 'charmed referee challenge', { who: 's2', fears: 's3-2', ...terms });
  const refusals = [await world.click(clara, 'Help them'), await world.run(boris, 'charmed miracle', { how: 'So.' })];
  expect(refusals.map(({ message }) => [message.onlyFor, textOf(message)])).toEqual([
    [clara.id, expect.stringContaining('Nobody helps with something that they fear')],
    [boris.id, expect.stringContaining('You have no Charm')],
  ]);
  expect(world.publicText()).not.toContain('touches a fear');
});

test('a secret ballot shows the channel only totals, and a week later the story and board come back', async () => {
  const world = await openScenario({ ballot: 'secret' });
  const [anna] = world.people;
  await world.run(anna, 'charmed referee close');
  const [first, second] = controlsOf(world.latest()).map(nameOf);
  for (const [index, choice] of [first, second, first].entries()) await world.click(world.people[index], choice);
  expect(world.publicText()).toContain(`The count: ${first} 2, ${second} 1.`);
  expect(world.publicText()).not.toMatch(/votes for (?!their own)|ballot is for/);

  await world.run(anna, 'game pause');
  await world.restart(7 * DAY);
  const before = world.publicMessages().length;
  await world.run(anna, 'game resume');
  const resumed = world.publicMessages().slice(before).map(textOf).join('\n');
  expect(resumed).toContain('The Theme of Scenario 1');
  expect(resumed).toMatch(new RegExp(`${first} \\(Boris\\): 1 Charm`));
});
