import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ControlIds } from '../../../src/discord/render/control-id.ts';
import { controlsOf, nameOf, textOf } from '../../support/bot.ts';
import { openParlour, parlour } from '../../support/parlour.ts';

const idOf = (message, label) => controlsOf(message).find((control) => nameOf(control) === label).custom_id;

describe('control ids', () => {
  const ids = new ControlIds('key');
  const fields = fc.array(fc.string({ unit: fc.constantFrom('|', '%', '7C', 'a', '"', 'я', ':') }), { maxLength: 4 });

  test('come back as they were made', () => {
    const property = fc.property(fc.nat(), fields, (tableId, made) => {
      expect(ids.parse(ids.make('a', tableId, ...made))).toEqual({ kind: 'a', tableId, fields: made });
    });
    fc.assert(property, { seed: 1 });
  });

  test('are refused with any character changed, or under another key', () => {
    const property = fc.property(fields, fc.nat(), fc.constantFrom('|', '%', '1', 'b', ''), (made, position, other) => {
      const id = ids.make('a', 7, ...made);
      const at = position % id.length;
      fc.pre(id[at] !== other);
      expect(ids.parse(id.slice(0, at) + other + id.slice(at + 1))).toBeUndefined();
      expect(new ControlIds('other').parse(id)).toBeUndefined();
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('a control that must not act', () => {
  test("is the wrong person's, an onlooker's, altered, or from elsewhere", async () => {
    const { world, anna, boris, dmitri, refuses } = await openParlour();
    const message = world.latest();
    const id = idOf(message, 'Throw');
    const told = await refuses(() => boris.click(message, 'Throw'), /Anna's turn/);
    expect(controlsOf(told).map(nameOf)).toEqual(expect.arrayContaining(['clap']));
    expect(controlsOf(told).map(nameOf)).not.toContain('Throw');
    await refuses(() => dmitri.click(message, 'Throw'), /no seat/);
    await refuses(() => anna.forge(message, id.replace('throw', 'win')), /do not know that control/);

    const abroad = world.discord.addGuild('Abroad');
    anna.join(abroad);
    for (const guild of [world.guild, abroad]) {
      const general = world.discord.addChannel(guild, 'general');
      const other = (await world.run(anna, 'game new', { game: 'parlour' }, general)).message;
      await refuses(() => anna.forge(other, id), /another channel/);
    }
  });

  test("is someone else's draft", async () => {
    const { world, anna, boris, refuses } = await openParlour();
    const { message } = await world.click(anna, 'invite');
    await refuses(() => boris.forge(world.latest(), controlsOf(message)[0].custom_id, ['1#1']), /already been made/);
  });

  test('is a value that was never offered', async () => {
    const { world, anna, refuses } = await openParlour();
    await refuses(
      () => world.run(anna, 'parlour order', { course: '@everyone', dish: '1' }),
      /not on offer. You can pick soup or cake/,
    );
    await refuses(() => world.run(anna, 'parlour order', { course: 'soup', dish: '2' }), /No. 2 is off/);
  });
});

describe('acting once', () => {
  test.each([
    ['Throw', 'Anna throws'],
    ['clap', 'Anna claps'],
  ])('a double click on %s', async (label, told) => {
    const { world, anna, times } = await openParlour();
    const message = world.latest();
    const answers = await Promise.all([anna.click(message, label), anna.click(message, label)]);
    await world.settle();
    expect(times(told)).toBe(1);
    expect(answers.filter((answer) => answer.message?.onlyFor)).toHaveLength(1);
  });

  test('two players who press at the same moment both count, in order', async () => {
    const { world, boris, clara } = await openParlour();
    const message = world.latest();
    await Promise.all([clara.click(message, 'clap'), boris.click(message, 'clap')]);
    await world.settle();
    expect(world.publicText()).toMatch(/Clara claps[\s\S]*Boris claps/);
    expect(world.publicMessages().filter(({ components }) => components.length > 0)).toEqual([
      world.publicMessages().at(-1),
    ]);
  });

  test.each([
    ['parlour clap', {}, 'Anna claps'],
    ['say', { text: 'Once' }, 'Once'],
  ])('a redelivered /%s, even after a restart', async (path, options, told) => {
    const { world, anna, times } = await openParlour();
    const answer = await world.run(anna, path, options);
    await world.restart();
    await world.discord.redeliver(answer);
    await world.settle();
    expect(times(told)).toBe(1);
  });

  test('a bug in the rules rolls the move back, and gives a reference', async () => {
    const { world, anna, refuses } = await openParlour();
    world.expectsErrors = true;
    const message = await refuses(() => world.run(anna, 'parlour crash'), /fault of my own/);
    expect(textOf(message)).toContain(world.logged.find(({ level }) => level === 50).reference);
    expect(world.table().match.state.scores.s1).toBe(0);
  });
});

describe('asking for a move', () => {
  test('dependent choices are made in one private message, then one form, across a restart', async () => {
    const { world, anna } = await openParlour();
    let { message } = await world.click(anna, 'order');
    ({ message } = await anna.pick(message, 'Course', 'cake#1'));
    await world.restart();
    for (const page of ['page:1', 'page:2', 'page:3']) ({ message } = await anna.pick(message, 'Dish', page));
    const { form } = await anna.pick(message, 'Dish', '80#1');
    await anna.submit(form, { Slices: '12' });
    await world.settle();
    expect(world.latest().content).toContain('Anna orders cake 80 × 12.');
    expect(world.discord.message(message)).toBeUndefined();
  });

  test('menus and autocomplete offer only what is legal', async () => {
    const { world, anna, boris } = await openParlour();
    const { message } = await anna.pick((await world.click(anna, 'order')).message, 'Course', 'soup#1');
    expect(controlsOf(message)[1].options.map(({ label }) => label)).toEqual(['No. 1', 'No. 3']);
    const offered = async (person, ...rest) =>
      (await person.autocomplete(world.channel, ...rest)).choices.map(({ value }) => value);
    expect(await offered(anna, 'parlour order', 'dish', '', { course: 'soup' })).toEqual(['1', '3']);
    expect(await offered(anna, 'parlour order', 'dish', 'no. 8', { course: 'cake' })).toEqual(['8', '80']);
    expect(await offered(boris, 'parlour order', 'course')).toEqual([]);
    expect((await offered(boris, 'parlour invite', 'guests', '1, 3')).slice(0, 3)).toEqual(['1,3', '1,3,2', '1,3,4']);
  });

  test('a draft offers no way on until its menus are answered', async () => {
    const { world, anna } = await openParlour();
    expect(controlsOf((await world.click(anna, 'order')).message).map(nameOf)).toEqual(['Course', 'Cancel']);
  });

  test('a list of forty is spread over menus that add up', async () => {
    const { world, anna } = await openParlour();
    let { message } = await world.click(anna, 'invite');
    ({ message } = await anna.pick(message, 'Guests (2)', ['40#1']));
    ({ message } = await anna.pick(message, 'Guests (1)', ['1#1', '25#1']));
    await world.click(anna, 'invite', message);
    expect(world.publicText()).toContain('Invited: 1,25,40.');
  });

  test('a form is titled with the words of the button that opened it', async () => {
    const view = (seen) => ({ ...parlour.view(seen), controls: [{ action: 'throw', label: 'Throw, and boast' }] });
    const { world, anna } = await openParlour({ bot: { games: [{ ...parlour, view }] } });
    expect((await world.click(anna, 'Throw, and boast')).form.title).toBe('Throw, and boast');
  });

  test('a refused form keeps its text behind Try again', async () => {
    const { world, anna, boris, clara } = await openParlour();
    const { form } = await world.click(anna, 'throw');
    await world.run(anna, 'game skip');
    const { message } = await anna.submit(form, { Say: 'A long speech' });
    expect(textOf(message)).toMatch(/earlier step[\s\S]*A long speech/);
    await anna.click(message, 'Try again');
    for (const person of [boris, clara]) await world.run(person, 'parlour throw');
    const again = await anna.click(message, 'Try again');
    await anna.submit(again.form, { Say: again.form.components[0].component.value });
    await world.settle();
    expect(world.publicText()).toContain('A long speech');
  });

  test('Speak takes the words in a form, and leaves the prompt its buttons', async () => {
    const { world, boris, dmitri, refuses } = await openParlour();
    const prompt = world.latest();
    await refuses(() => world.click(dmitri, 'Speak'), /no seat/);
    const { form } = await world.click(boris, 'Speak');
    expect(form.title).toBe('Speak as Lord Boris');
    await boris.submit(form, { text: 'Hear, hear' });
    await world.settle();
    expect(world.publicMessages().slice(-2)).toMatchObject([prompt, { content: '> **Lord Boris:** Hear, hear' }]);
    const late = await world.click(boris, 'Speak');
    await world.run(boris, 'game leave');
    await refuses(() => boris.submit(late.form, { text: 'Farewell' }), /no seat[\s\S]*You wrote\W+Farewell/);
  });

  test('a warning must be confirmed, and can be cancelled', async () => {
    const { world, anna } = await openParlour();
    const { message } = await world.click(anna, 'win');
    expect(textOf(message)).toContain('That ends the game.');
    await world.click(anna, 'Cancel', message);
    expect(world.table().record.status).toBe('playing');
  });

  test("a DM names its table, and its buttons play in that table's channel", async () => {
    const { world, anna } = await openParlour();
    const dm = anna.sees(anna.dm).at(-1);
    expect(dm.content).toContain(`Parlour (table 1), in <#${world.channel.id}>`);
    await world.click(anna, 'Throw', dm);
    expect(world.publicText()).toContain('Anna throws');
  });

  test('a command that takes a secret is answered privately, and the channel learns nothing', async () => {
    const { world, anna } = await openParlour();
    const before = world.publicMessages();
    const { message } = await world.run(anna, 'parlour confide', { to: 'Boris', secret: 'the secret' });
    await world.pass(5000);
    expect(message).toMatchObject({ onlyFor: anna.id, content: expect.stringMatching(/^Confided\./) });
    expect(world.publicMessages()).toEqual(before);
    expect(JSON.stringify(world.logged)).not.toMatch(/the secret|Anna/);
  });

  test('a move costs one rate-limited request, by button or by command', async () => {
    const { world, anna, boris, clara } = await openParlour();
    const before = world.discord.requests.limited;
    await world.click(anna, 'Throw');
    await world.run(boris, 'parlour throw');
    await world.click(clara, 'Throw');
    expect(world.discord.requests.limited - before).toBe(3);
  });
});
