import { expect, test } from 'vitest';
import { everyone, line, t } from '../../../src/engine/index.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

const rumour = {
  ...parlour.actions.confide,
  apply: (_state, _me, { secret }, ctx) => ctx.emit({ line: line('story', t`A rumour: ${secret}`) }, everyone),
};

async function open(parts = {}) {
  const opened = await openParlour(varied({ actions: { confide: rumour }, ...parts }));
  const { world } = opened;
  const moderator = world.discord.addPerson(world.guild, 'Moderator', ['ManageMessages']);
  const holding = (words) => world.publicMessages().filter(({ content }) => content.includes(words));
  async function ask(person, target) {
    const { message } = await person.messageCommand(target, 'Who wrote this?');
    expect(message.onlyFor).toBe(person.id);
    return textOf(message);
  }
  return { ...opened, moderator, holding, ask };
}

test('anyone is told who wrote speech and the words of an open move, even after a restart', async () => {
  const { world, anna, boris, dmitri, holding, ask } = await open();
  await boris.submit((await world.click(boris, 'Speak')).form, { text: 'Hark *all*, ||it was I||' });
  await world.run(anna, 'parlour throw', { words: 'Come, six' });
  await world.click(boris, 'Throw');
  await world.restart();
  expect(await ask(dmitri, holding('Hark')[0])).toBe(`<@${boris.id}> (Boris): “Hark all, …”`);
  expect(await ask(dmitri, holding('Come, six')[0])).toBe(`<@${anna.id}> (Anna): “Come, six”`);
  expect(await ask(dmitri, world.latest())).toBe('No player wrote any of that message.');
  expect(await ask(dmitri, anna.chat(world.channel, 'Hello'))).toMatch(/no record/);
});

test('the author of a private move’s words is told only to moderators and themselves', async () => {
  const { world, anna, clara, moderator, holding, ask } = await open();
  await world.run(clara, 'parlour confide', { to: 's1', secret: 'Boris cheats' });
  const [message] = holding('Boris cheats');
  expect(await ask(anna, message)).toMatch(/^Kept secret[^<]*“Boris cheats”$/);
  for (const person of [moderator, clara])
    expect(await ask(person, message)).toContain(`<@${clara.id}> (Clara): “Boris cheats”`);
});

test('where a game shields its players, so is the author of speech', async () => {
  const { world, anna, boris, moderator, holding, ask } = await open({ shieldsPlayers: true });
  await boris.submit((await world.click(boris, 'Speak')).form, { text: 'Hark' });
  await world.settle();
  expect(await ask(anna, holding('Hark')[0])).toMatch(/^Kept secret[^<]*$/);
  expect(await ask(moderator, holding('Hark')[0])).toMatch(new RegExp(`<@${boris.id}>.*“Hark”`));
});

test('moderators can trace each part of a long post, speech in a pause, and a recap', async () => {
  const marked = (_state, _me, { secret }, ctx) =>
    ctx.emit({ line: line('story', secret, { highlight: true }) }, everyone);
  const { world, anna, boris, clara, moderator, holding, ask } = await open({
    actions: { confide: { ...rumour, apply: marked } },
  });
  await world.run(anna, 'parlour throw', { words: 'Hark! '.repeat(450) });
  await world.run(clara, 'parlour confide', { to: 's1', secret: 'A twist' });
  await world.run(anna, 'game pause');
  await world.run(boris, 'say', { text: 'Off the record' });
  await world.pass(2 * 24 * 3_600_000);
  await world.run(anna, 'game resume');
  for (const [words, author, messages] of [
    ['Hark!', anna, 3],
    ['Off the record', boris, 1],
    ['A twist', clara, 2],
  ]) {
    expect(holding(words)).toHaveLength(messages);
    for (const message of holding(words))
      expect(await ask(moderator, message)).toMatch(new RegExp(`<@${author.id}>.*“${words}`));
  }
});

test('someone who has been forgotten is named to nobody', async () => {
  const { world, boris, moderator, holding, ask, forget } = await open();
  await world.run(boris, 'say', { text: 'Hark' });
  await forget(boris);
  expect(await ask(moderator, holding('Hark')[0])).toBe('Someone who has since been forgotten: “\\[forgotten\\]”');
});

test('each message is stored with the entries of its lines, as lines are added to it', async () => {
  const { world, anna } = await openParlour({ begun: false, bot: { understudyPause: 60_000 } });
  await world.click(anna, 'Add understudies');
  await world.click(anna, 'Start');
  await world.click(anna, 'Throw');
  await world.pass(60_000);
  const { history, postedMessages } = world.bot.service.store;
  const throws = history.entries(1).slice(-2);
  expect(textOf(world.latest())).toMatch(/Anna throws[\s\S]*Samovar throws/);
  expect(postedMessages.get(world.latest().id)).toMatchObject({ part: 0, entries: throws.map(({ seq }) => seq) });
});
