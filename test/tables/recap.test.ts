import { describe, expect, test } from 'vitest';
import { everyone, line, only, speech } from '../../src/engine/index.ts';
import { prose } from '../../src/engine/user-text.ts';
import { followEdit } from '../../src/tables/chat.ts';
import { postRecap } from '../../src/tables/recap.ts';
import { whisper } from '../../src/tables/whispers.ts';
import { textOf } from '../support/bot.ts';
import { openParlour, varied } from '../support/parlour.ts';

async function openStory(options) {
  const parlour = await openParlour(options);
  const { world, anna } = parlour;
  const point = async (text, { weight, audience = everyone, ...extras } = {}) => {
    world.bot.service.change(1, (tx) => tx.tell(line('story', text, { highlight: true, weight }), audience, extras));
    await world.settle();
  };
  const say = async (person, text) => {
    await world.run(person, 'say', { text });
    return world.publicMessages().findLast(({ content }) => content.includes(text.slice(0, 15)));
  };
  const ask = async () => (await world.run(anna, 'log recap', { since: 'start' })).message;
  const recap = async () =>
    textOf(await ask())
      .split('\n')
      .filter(Boolean)
      .slice(1);
  return { ...parlour, point, say, ask, recap };
}

const THOUGHT = 'I have kept the key to that barn for eleven years, and I will not give it up to a boy with a list.';

describe('a recap', () => {
  test('has each turning point after the best line that led to it, and no secret or undone one', async () => {
    const { world, anna, boris, point, say, recap } = await openStory();
    await point('A secret.', { audience: only(['s1'], 'end') });
    await say(anna, THOUGHT);
    await say(boris, 'lol');
    await point('The barn is opened.');
    await world.run(anna, 'parlour clap');
    await point('Undone.', { move: world.table().record.lastMove });
    await world.run(anna, 'game undo');
    await say(boris, 'It was *empty* all along.');
    await point('The barn burns.');
    await point('Snow falls.');
    expect(await recap()).toEqual([
      `> **Lord Anna:** ${THOUGHT}`,
      'The barn is opened.',
      '> **Lord Boris:** It was *empty* all along.',
      'The barn burns.',
      'Snow falls.',
    ]);
  });

  test.each([
    [{}, [1, 7, 13, 19, 20]],
    [{ 2: 3, 3: 2 }, [1, 2, 3, 19, 20]],
  ])('spans the game, the weightiest and the latest first, given weights %j', async (weights, retold) => {
    const { point, recap } = await openStory();
    for (let number = 1; number <= 20; number++) await point(`Point ${number}.`, { weight: weights[number] });
    expect(await recap()).toEqual(retold.map((number) => `Point ${number}.`));
  });

  test('is one message however long the lines, and cuts no spoiler open', async () => {
    const { world, anna, boris, point, say, ask } = await openStory();
    for (let scene = 0; scene < 8; scene++) {
      await say(
        scene % 2 ? anna : boris,
        `Scene ${scene} was a long one, with much said, and ||the miller did it. ${THOUGHT.repeat(3)}||`,
      );
      await point(`Point ${scene}. ${'Then more. '.repeat(20)}`);
    }
    const before = anna.sees(world.channel).length;
    const text = textOf(await ask());
    expect(anna.sees(world.channel)).toHaveLength(before + 1);
    expect(text).toMatch(/was a long one.*…\n.*Point 7/s);
    expect(text).not.toContain('miller');
  });

  test.each(['*', '**', '~~'])('keeps the %s round a line that it cuts short', async (mark) => {
    const { anna, say, recap } = await openStory();
    await say(anna, `${mark}${THOUGHT} ${THOUGHT} ${THOUGHT}${mark}`);
    expect(await recap()).toEqual([`> **Lord Anna:** ${mark}${THOUGHT} ${THOUGHT}${mark} …`]);
  });

  test('quotes a decree, and nothing of someone who is forgotten', async () => {
    const { world, anna, boris, say, recap, forget } = await openStory();
    const decree = (tx) => ({ ...speech('The Tsar', tx.keep(prose('Shave.'), anna.id)), kind: 'decree' });
    world.bot.service.change(1, (tx) => tx.tell(decree(tx), everyone));
    await anna.messageCommand(await say(boris, THOUGHT), 'Favourite line');
    await forget(boris);
    expect(await recap()).toEqual(['> **The Tsar:** Shave.']);
  });

  test("prefers a player's favourite, until it is unmarked or they are forgotten", async () => {
    const { world, anna, boris, clara, dmitri, point, say, recap, refuses, forget } = await openStory({ voices: true });
    const short = await say(boris, 'No.');
    await say(anna, THOUGHT);
    for (const text of ['One.', 'Two.', 'Three.']) await point(text);
    const mark = (person) => person.messageCommand(short, 'Favourite line');
    const first = async () => (await recap())[0];
    await refuses(() => mark(dmitri), /no seat/);
    await refuses(() => clara.messageCommand(world.latest(), 'Favourite line'), /no speech/);
    await mark(clara);
    expect(await first()).toBe('> **Lord Boris:** No.');
    await mark(clara);
    expect(await first()).toContain(THOUGHT);
    await mark(clara);
    await forget(clara);
    expect(await first()).toContain(THOUGHT);
  });

  test("is posted by a button, in the bot's own message, and opens a resumed game and a sequel", async () => {
    const { world, anna, say, ask, times, logOf } = await openStory({ voices: true });
    await say(anna, THOUGHT);
    await world.click(anna, 'Post it in the channel', await ask());
    expect(world.publicMessages().at(-1).content).toBe(`**Previously…**\n> **Lord Anna:** ${THOUGHT}`);
    const { message: paused } = await world.run(anna, 'game pause');
    await world.click(anna, 'Resume', paused.components.length > 0 ? paused : world.latest());
    expect(times('Previously…')).toBe(2);
    await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
    await world.click(anna, 'Play again');
    await world.run(anna, 'game start');
    expect(world.publicText()).toMatch(/laid again.*Previously….*eleven years.*Anna wins.*begins/s);
    expect(await logOf(anna)).not.toContain('Previously');
  });
});

describe.each([true, false])('a posted recap, with voices %s,', (voices) => {
  /** It is posted twice by the button, and then with the buttons of a resumed game. */
  async function quoting(speak) {
    const story = await openStory({ voices, loopback: { messageContent: true } });
    const { world, anna, ask } = story;
    const line = await speak(story);
    for (const _time of [1, 2]) await world.click(anna, 'Post it in the channel', await ask());
    const { message: paused } = await world.run(anna, 'game pause');
    await world.click(anna, 'Resume', paused.components.length > 0 ? paused : world.latest());
    const recaps = async () => {
      await world.settle();
      return world.publicMessages().filter(({ content }) => content.includes('Previously'));
    };
    const quotes = async () => (await recaps()).map(({ content }) => /Lord Anna:\*\* (.*)/.exec(content)?.[1]);
    return { ...story, line, quotes };
  }
  const said = ({ anna, say }) => say(anna, THOUGHT);
  const typed = ({ world, anna }) => anna.chat(world.channel, THOUGHT);
  const edit = async ({ anna, line }, text) =>
    anna.submit((await anna.messageCommand(line, 'Edit my line')).form, { text });

  test.each([
    ['said', said, edit],
    ['typed', typed, ({ anna, line }, text) => anna.edit(line, text)],
  ])('follows an edit to a line that was %s, in a sequel too', async (_how, speak, change) => {
    const story = await quoting(speak);
    const { world, anna, quotes } = story;
    await change(story, 'Take the key.');
    await expect.poll(quotes).toEqual(Array(3).fill('Take the key.'));
    await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
    await world.click(anna, 'Play again');
    await world.run(anna, 'game start');
    await change(story, 'Keep the key.');
    await expect.poll(quotes).toEqual(Array(4).fill('Keep the key.'));
  });

  test.each([
    ['its author deletes', said, ({ anna, line }) => anna.messageCommand(line, 'Delete my line')],
    ['a moderator deletes', said, ({ world, line }) => world.discord.deleteMessage(line)],
    ['was typed and deleted', typed, ({ anna, line }) => anna.delete(line)],
  ])('loses a line that %s, and its title with its last', async (_how, speak, remove) => {
    const story = await quoting(speak);
    const { world, anna, times, quotes } = story;
    await remove(story);
    await expect.poll(quotes).toEqual([]);
    expect(world.latest().components).not.toEqual([]);
    await world.run(anna, 'parlour throw');
    expect(world.publicText()).not.toMatch(/eleven years|deleted|Previously/);
    expect(times('Anna throws')).toBe(1);
  });

  test('no longer credits a line that it has lost', async () => {
    const { world, anna, boris, point, say, ask } = await openStory();
    const line = await say(anna, THOUGHT);
    await point('The barn is opened.');
    await say(boris, 'I never asked for it.');
    await world.click(anna, 'Post it in the channel', await ask());
    const recap = world.publicMessages().findLast(({ content }) => content.includes('Previously'));
    const credits = async () => textOf((await boris.messageCommand(recap, 'Who wrote this?')).message);
    expect(await credits()).toContain('eleven years');
    await anna.messageCommand(line, 'Delete my line');
    expect(await credits()).not.toMatch(/eleven years|deleted/);
  });

  test('sends its author to the line itself', async () => {
    const { world, anna } = await quoting(said);
    const recap = world.publicMessages().findLast(({ content }) => content.includes('Previously'));
    expect(textOf((await anna.messageCommand(recap, 'Delete my line')).message)).toContain('only quotes you');
  });

  test('that is still queued never shows later words in place of a deleted line', async () => {
    const { world, anna, boris } = await openStory({ loopback: { messageContent: true } });
    const { service } = world.bot;
    const message = anna.chat(world.channel, THOUGHT);
    await expect.poll(() => service.store.chat.get(message.id)).toBeDefined();
    service.store.transaction(() => {
      service.change(1, (tx) => postRecap(tx, boris));
      followEdit(service, message.id);
      service.change(1, (tx) => whisper(tx, boris, 's1', 'I am the poisoner.'));
    });
    await world.settle();
    expect(world.publicText()).toContain('Previously');
    expect(world.publicText()).not.toContain('poisoner');
  });

  test('loses a line that is deleted after its author has been forgotten', async () => {
    const { world, anna, line, quotes, forget } = await quoting(said);
    await forget(anna);
    world.discord.deleteMessage(line);
    await expect.poll(quotes).toEqual([]);
  });
});

describe('a search', () => {
  const found = async (world, person, options) => textOf((await world.run(person, 'log search', options)).message);

  test('narrows by speaker, with or without words', async () => {
    const { world, anna, boris, say } = await openStory();
    await say(anna, 'Boris has the goose.');
    await say(boris, 'What goose?');
    await say(boris, 'I never saw it.');
    expect(await found(world, anna, { text: 'goose', speaker: 'BOR' })).toMatch(/What.*1 match/s);
    expect(await found(world, anna, { speaker: 'lord boris' })).toMatch(/never saw.*What.*2 matches/s);
  });

  test.each([
    [false, /never saw.*What.*2 matches/s, /What.*1 match/s],
    [true, /^Nothing/, /^Nothing/],
  ])('takes a player for the speaker, unless the game shields them (%s)', async (shieldsPlayers, all, some) => {
    const voice = (_seen, seat) => ({ name: seat === 's1' ? 'The Miller' : 'The Widow', to: everyone });
    const { world, anna, boris, say } = await openStory(varied({ shieldsPlayers, voice }));
    await say(anna, 'Boris has the goose.');
    await say(boris, 'What goose?');
    await say(boris, 'I never saw it.');
    expect(await found(world, anna, { speaker: 'widow' })).toContain('2 matches');
    for (const speaker of ['boris', `<@${boris.id}>`]) {
      expect(await found(world, anna, { speaker })).toMatch(all);
      expect(await found(world, anna, { speaker, text: 'goose' })).toMatch(some);
    }
  });

  test('shows no marks, and opens no spoiler', async () => {
    const { world, anna, say } = await openStory();
    await say(anna, '*The goose* was taken by ||the miller||.');
    for (const text of ['goose', 'miller']) {
      const { message } = await world.run(anna, 'log search', { text });
      expect(message.content.replaceAll('**', '')).toContain('The goose was taken by ….');
      expect(JSON.stringify(message.components)).not.toContain('the miller');
    }
  });

  test('links to a message while that exists', async () => {
    const { world, anna, boris, say, point } = await openStory({ voices: true, loopback: { messageContent: true } });
    const spoken = await say(anna, 'The goose is mine.');
    const typed = boris.chat(world.channel, 'The gander too.');
    await point('The swan flies.');
    const told = world.publicMessages().at(-1);
    const linkTo = ({ id }) => `https://discord.com/channels/${world.guild.id}/${world.channel.id}/${id}`;
    for (const [text, message] of Object.entries({ goose: spoken, gander: typed, swan: told }))
      expect(await found(world, anna, { text })).toContain(linkTo(message));
    world.discord.deleteMessage(told);
    expect(await found(world, anna, { text: 'swan' })).toMatch(/^(?!.*discord\.com).*flies/s);
    world.discord.deleteChannel(world.channel);
    await expect.poll(() => world.table().isOpen).toBe(false);
    expect(
      await found({ run: (person, path, options) => world.run(person, path, options, anna.dm) }, anna, {
        text: 'goose',
      }),
    ).toMatch(/^(?!.*discord\.com).*mine/s);
  });
});
