import { expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { playBySlash } from '../support/players.ts';

test.each(GAMES)('in $title, players speak as bystanders, whisper, and have the last word', async (game) => {
  const world = await openBot({ voices: true });
  const [anna, boris] = world.people;
  await world.begin(game.id);
  await playBySlash(world, { until: () => world.table().record.lastMove > 12 });

  await world.run(boris, 'say', { text: 'Mind the step', as: 'A ferryman' });
  const [{ name: to }] = (await boris.autocomplete(world.channel, 'whisper', 'to', 'Anna')).choices;
  await world.run(boris, 'whisper', { to, text: 'Trust nobody' });
  const whisper = anna.sees(anna.dm).at(-1);
  expect(textOf(whisper)).toContain('Trust nobody');
  await anna.submit((await world.click(anna, /^Answer/, whisper)).form, { text: 'I never do' });
  await playBySlash(world);
  expect(boris.sees(boris.dm).map(textOf).join()).toContain('I never do');
  expect(world.publicText()).not.toMatch(/Trust nobody|I never do/);

  const ownWay = game.actions[game.lastWords];
  const buttons = controlsOf(world.latest()).map(nameOf);
  expect(buttons.filter((name) => ['Last words', ownWay?.label].includes(name))).toEqual([
    ownWay?.label ?? 'Last words',
  ]);
  for (const person of world.people) await world.run(person, 'say', { text: 'Adieu' });
  expect(world.publicText().split('Adieu').length - 1).toBe(ownWay ? 0 : world.people.length);
  const { message } = await world.run(anna, 'log export', { format: 'md' });
  const log = world.discord.file(message.attachments[0]).toString();
  expect(log).toContain('**A ferryman · Boris:** Mind the step');
  expect(log.includes('## Epilogue\n')).toBe(!ownWay);
});

test('Stalin gives a decree under his own name and face, and it is still an override in the log', async () => {
  const world = await openBot({ voices: true });
  const [stalin] = world.people;
  await world.begin('stalins-story', { options: { role: 'stalin' } });
  await world.run(stalin, 'stalin decree', { text: 'No turnips' });
  const said = world.publicMessages().filter(({ content }) => content.includes('No turnips'));
  expect(said.map(({ webhook, content }) => [webhook?.name, content])).toEqual([['Stalin', 'No turnips']]);
  expect(textOf((await world.run(stalin, 'log show', { filter: 'overrides' })).message)).toContain('No turnips');
});
