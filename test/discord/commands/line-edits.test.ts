import { describe, expect, test } from 'vitest';
import { builders, everyone, line, t } from '../../../src/engine/index.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

const holding = (world, text) => world.publicMessages().filter(({ content }) => content.includes(text));

async function edit(world, person, message, text) {
  const { form } = await person.messageCommand(message, 'Edit my line');
  const answer = await person.submit(form, { text });
  await world.settle();
  return { form, reply: textOf(answer.message) };
}

async function remove(world, person, message) {
  const answer = await person.messageCommand(message, 'Delete my line');
  await world.settle();
  return textOf(answer.message);
}

describe.each([
  ['under its own name', true],
  ["in the bot's message", false],
])('a line %s', (_how, voices) => {
  async function withLine(words = 'I took teh *goose*.') {
    const parlour = await openParlour({ voices });
    await parlour.world.run(parlour.anna, 'parlour throw', { words });
    return { ...parlour, message: holding(parlour.world, words.slice(0, 10))[0] };
  }

  test('is edited in place, in the log and in search, and stays so as play goes on', async () => {
    const { world, anna, boris, message, logOf } = await withLine();
    await world.run(anna, 'log search', { text: 'teh' });
    const { form } = await edit(world, anna, message, 'I took the *gander*.');
    expect(JSON.stringify(form)).toContain('I took teh *goose*.');
    expect(world.discord.message(message).content).toContain('I took the *gander*.');
    await world.click(boris, 'throw');
    await world.run(boris, 'parlour throw');
    expect(world.publicText()).not.toContain('goose');
    expect(await logOf(anna)).toMatch(/^(?!.*goose).*gander/s);
    expect(textOf((await world.run(anna, 'log search', { text: 'gander' })).message)).toContain('I took the');
  });

  test('is deleted by its author, who gets it back, and the move stands', async () => {
    const { world, anna, boris, message, logOf } = await withLine();
    expect(await remove(world, anna, message)).toContain('I took teh');
    expect(world.latest().components).not.toEqual([]);
    await world.run(boris, 'parlour throw');
    expect(world.publicText()).not.toMatch(/goose|deleted/);
    expect(world.publicText()).toMatch(/Anna throws/);
    expect(await logOf(anna)).toMatch(/^(?!.*(goose|deleted)).*Anna throws/s);
  });

  test('is not given back by an undo once it is deleted', async () => {
    const { world, anna, message, dms } = await withLine();
    await remove(world, anna, message);
    await world.run(anna, 'game undo');
    expect(dms(anna)).not.toContain('You wrote');
  });

  test('keeps its mentions through an edit, so that forgetting reaches them', async () => {
    const { world, anna, dmitri, logOf, forget } = await openParlour({ voices });
    await world.run(anna, 'say', { text: `Sit, <@${dmitri.id}>` });
    await edit(world, anna, holding(world, 'Sit')[0], 'Stand, @Dmitri and @Dmitriev');
    await forget(dmitri);
    expect(await logOf(anna)).toContain('Stand, [forgotten] and @Dmitriev');
  });

  test('can be deleted by a player who was removed, but not rewritten', async () => {
    const { world, anna, boris, logOf } = await openParlour({ voices });
    await world.run(boris, 'say', { text: 'A goose.' });
    await world.run(anna, 'game remove', { player: 'Boris' });
    expect((await edit(world, boris, holding(world, 'goose')[0], 'A swan.')).reply).toMatch(/removed.*swan/s);
    await remove(world, boris, holding(world, 'goose')[0]);
    expect(await logOf(anna)).not.toMatch(/goose|swan/);
  });

  test('leaves the log when a moderator deletes it, with the rest of a long one', async () => {
    const { world, anna, message, logOf } = await withLine(`${'goose '.repeat(250)}\n\n${'gander '.repeat(200)}`);
    world.discord.deleteMessage(message);
    await world.discord.until(() => holding(world, 'gander').length === 0);
    expect(await logOf(anna)).not.toMatch(/goose|gander/);
  });

  test("is nobody else's to change", async () => {
    const { world, boris, message, refuses } = await withLine();
    for (const name of ['Edit my line', 'Delete my line'])
      await refuses(() => boris.messageCommand(message, name), /no words of yours/);
    expect(holding(world, 'goose')).toHaveLength(1);
  });

  test('may become shorter by a message, but not longer, and then the words are given back', async () => {
    const { world, anna, message, logOf } = await withLine(`${'goose '.repeat(250)}\n\n${'gander '.repeat(200)}`);
    await edit(world, anna, message, 'Only a duck.');
    expect(world.publicText()).not.toMatch(/goose|gander/);
    const { reply } = await edit(world, anna, holding(world, 'duck')[0], 'swan '.repeat(700));
    expect(reply).toContain('more than the message can hold');
    expect(anna.sees(world.channel).map(textOf).join()).toContain('swan swan');
    expect(await logOf(anna)).toMatch(/^(?!.*swan).*Only a duck/s);
  });
});

test('the answer to a deletion is deferred when Discord is slow to show the message', async () => {
  const { world, anna, logOf } = await openParlour({ voices: true });
  await world.run(anna, 'say', { text: 'A slip.' });
  world.discord.faults.fail({ with: 429, route: 'getMessage', retryAfterMs: 2500 });
  const lateAnswers = () => world.discord.requests.byRoute.editReply ?? 0;
  const before = lateAnswers();
  expect(await remove(world, anna, holding(world, 'A slip.')[0])).toContain('Your line is deleted');
  expect(lateAnswers() - before).toBe(1);
  expect([holding(world, 'A slip.'), await logOf(anna)]).toEqual([[], expect.not.stringContaining('A slip.')]);
});

describe('a line that is sent through a proxy bot', () => {
  test.each(['copied first', 'deleted first'])("is logged once, as its player's, when it is %s", async (order) => {
    const { world, anna, boris, logOf } = await openParlour({ loopback: { messageContent: true } });
    const proxy = world.discord.addWebhook(world.channel, 'Proxy');
    const original = boris.chat(world.channel, 'w: The well is *dry*.');
    if (order === 'deleted first') world.discord.deleteMessage(original);
    const copy = world.discord.postAs(proxy, 'The widow', 'The well is *dry*.');
    world.discord.deleteMessage(original);
    world.discord.postAs(proxy, 'A stranger', 'Not a player.');
    const chat = async () => JSON.parse(await logOf(anna)).entries.filter(({ kind }) => kind === 'chat');
    expect(await chat()).toMatchObject([{ speaker: 'The widow', text: 'The well is *dry*.', seat: 's2' }]);
    world.discord.deleteMessage(copy);
    expect(await chat()).toEqual([]);
  });

  test.each([
    ['quotes what it answers', 'w: Dry.', [['The widow', '> [Reply to](<link>): Anna\n> Water?\nDry.']], ['Dry.']],
    ['begins with a quotation of its own', 'w: > Water\nDry.', [['The widow', '> Water\nDry.']], ['> Water\nDry.']],
    [
      'becomes two',
      'w: Dry.\np: Pray.',
      [
        ['The widow', 'Dry.'],
        ['The priest', 'Pray.'],
        ['A stranger', 'Dry.'],
      ],
      ['Dry.', 'Pray.'],
    ],
  ])('is logged whole when it %s', async (_how, typed, copies, logged) => {
    const { world, anna, boris, logOf } = await openParlour({ loopback: { messageContent: true } });
    const proxy = world.discord.addWebhook(world.channel, 'Proxy');
    const original = boris.chat(world.channel, typed, { replyTo: world.latest() });
    for (const [name, text] of copies) world.discord.postAs(proxy, name, text);
    world.discord.deleteMessage(original);
    const chat = JSON.parse(await logOf(anna)).entries.filter(({ kind }) => kind === 'chat');
    expect(chat.map(({ text }) => text)).toEqual(logged);
  });
});

describe("prose inside the bot's own line", () => {
  const tell = (ctx, words) => ctx.emit({ line: line('story', t`At stake: ${words}`) }, everyone);
  const stake = {
    ...parlour.actions.clap,
    args: { words: builders().text({ label: 'Stakes', max: 400, optional: true }) },
    apply(state, _me, { words }, ctx) {
      state.stakes ??= words;
      tell(ctx, state.stakes);
    },
  };

  /** It is written once, and then repeated. */
  async function withStakes() {
    const opened = await openParlour(varied({ actions: { clap: stake } }));
    await opened.world.run(opened.anna, 'parlour clap', { words: 'The last goose' });
    await opened.world.run(opened.boris, 'parlour clap');
    const [first, repeat] = holding(opened.world, 'At stake');
    const log = async () => (await opened.logOf(opened.clara)).match(/(?<="text": ?"At stake: )[^"]+/g);
    return { ...opened, first, repeat, log };
  }

  test.each([
    ['its author', ({ world, anna, first }) => remove(world, anna, first)],
    ['a moderator', ({ world, first }) => world.discord.deleteMessage(first)],
  ])('leaves the channel and the log when %s deletes it', async (_who, deleteIt) => {
    const opened = await withStakes();
    await deleteIt(opened);
    expect(await opened.log()).toEqual(['[deleted]', '[deleted]']);
    expect(opened.world.publicText()).not.toContain('goose');
  });

  test('stays when only a message that repeats it is deleted, and cannot be edited', async () => {
    const { world, anna, first, repeat, log, refuses } = await withStakes();
    await refuses(() => anna.messageCommand(first, 'Edit my line'), /deleted, but not edited/);
    world.discord.deleteMessage(repeat);
    expect(await log()).toEqual(['The last goose', 'The last goose']);
  });
});
