import { expect, test } from 'vitest';
import { controlsOf, openBot, textOf } from '../support/bot.ts';

/** Six people in the first scene. Boris is Stalin, and not the host. */
async function inAScene(options) {
  const world = await openBot({ people: 6, ...options });
  await world.begin('stalins-story', { options: { stalin: 's2' } });
  const stalin = world.people[1];
  for (const [name, options] of [['next'], ['next'], ['demand', { card: 'struggle' }], ['next']])
    await world.run(stalin, `stalin ${name}`, options);
  return { world, stalin };
}

/** As a capricious Stalin would type them, with what the table is then told. */
const WHIMS = [
  ['decree', { text: 'Speak in rhyme.', for: 'two scenes' }, /binds everyone.*2 scenes/],
  ['timer', { timer: 'this scene', change: 'set', by: 'an hour' }, /scene on the clock.*1 hour/],
  ['inspect', { player: 'the cook' }, /has “the cook” searched/],
  ['deal', { cards: 'a tractor', player: 'the boy' }, /gives this to \w+: “a tractor”/],
  ['confiscate', { player: 'Anna', card: 'her hat', to: 'the dragon' }, /from Anna, for \w+: “her hat”/],
  ['replay', { card: 'the beginning' }, /Struggle \(16\) again/],
  ['silence', { player: 'everyone', for: 'half a minute' }, /forbids everyone to speak.*30 seconds/],
  ['pardon', { player: 'all' }, /pardons Anna, Clara, Dmitri, Elena and Fedor/],
  ['silence', { player: 'Anna and Clara', for: 'until they apologise' }, /Anna and Clara.*until they apologise/],
  ['silence', { player: 'the dragon', for: 'this scene' }, /forbids \w+ to speak.*1 scene/],
  ['silence', { player: 'everyone except Anna' }, /everyone to speak\. It does not bind Anna/],
  ['banish', { player: 'the court', for: 'a card' }, /the courtiers in the room.*next card/],
  ['appoint', { player: 'me', as: 'Generalissimo' }, /title on Boris.*Generalissimo/],
  ['appoint', { player: 'the leader', as: 'Keeper of the Goat', words: 'Guard her.' }, /Guard her.*Goat/s],
  ['sentence', { player: 'elen', fate: 'count the birches' }, /Elena.*count the birches/],
  ['sentence', { player: 'someone at random', fate: 'the Gulag' }, /sentences \w+ to the Gulag/],
  ['sentence', { player: 'Fedor', fate: 'be shot', when: 'now' }, /Fedor\W+ is led from the room/],
  ['appoint', { player: 'Fedor', as: 'Hero of Labour' }, /title on Fedor/],
  ['pardon', { player: 'Fedor' }, /Fedor back, if they care to come/],
  ['cast', { player: 'myself', part: 'the princess' }, /Boris as the princess/],
  ['cast', { player: 'The courtiers', part: 'a field of wheat', for: 'one scene' }, /field of wheat/],
  ['replay', { words: 'As opera.' }, /As opera.*Struggle \(16\) again/s],
  ['invent', { title: 'The dragon joins the Party', special: 'Call him Citizen.' }, /invents.*Citizen/s],
  ['deal', {}, /deals 6 undealt cards/],
  ['deal', { cards: 'shuffled' }, /dealt afresh/],
  ['deal', { cards: 'swap', player: 'Anna & Elena' }, /Anna and Elena pass their hands on/],
  ['deal', { cards: 'wedding', player: 'Clara' }, /a card of his choosing to Clara/],
  ['inspect', { player: 'Clara', aloud: true }, /Clara holds.*Wedding/],
  ['confiscate', { player: 'Clara', card: 'wedding' }, /from Clara, for the stove/],
  ['demand', { card: 'branding', player: 'Stalin' }, /Branding.*plays it himself/],
  ['veto', { what: 'special' }, /vetoes the Special of Branding/],
  ['waive', { rule: 'all rules', for: 'forever' }, /Succession.*Five higher/s],
  ['waive', { rule: 'gravity', for: '5 min' }, /gravity.*5 minutes/],
  ['appoint', { player: 'Everyone', as: 'actors' }, /makes Anna, Clara, Dmitri and Elena actors/],
  ['release', { entry: 'Generalissimo' }, /lifts the title.*Generalissimo/],
  ['sentence', { player: 'whoever spoke last', fate: 'shot' }, /sentences “whoever spoke last” to death/],
  ['silence', { player: 'Anna and the cat', from: 'cards' }, /forbids “Anna and the cat” to offer/],
  ['silence', { player: 'Clara', from: 'playing cards', for: 'two rounds' }, /Clara to offer a card.*2 cards/],
  ['replay', { card: 'struggle', rewind: true }, /goes back to Struggle/],
  ['decree', { text: 'All rhymes are banned.' }, /banned/],
  ['repeal', { decree: 'banning rhyme' }, /repeals a decree.*banned/s],
  ['repeal', { decree: 'all' }, /repeals a decree/],
  ['sentence', { player: 'Anna', fate: 'death', when: 'right now' }, /to death, at once/],
];

test('his whims take effect, and Stalin can take each back', { timeout: 180_000 }, async () => {
  const { world, stalin } = await inAScene();
  const state = () => JSON.stringify(world.table().match.state);
  async function order(name, options) {
    const before = new Set(world.publicMessages().map(({ id }) => id));
    const { message } = await world.run(stalin, `stalin ${name}`, options);
    const confirm = message && controlsOf(message).find(({ custom_id }) => custom_id.includes('|confirm|'));
    if (confirm) await world.click(stalin, confirm.custom_id, message);
    const posted = world.publicMessages().filter(({ id }) => !before.has(id));
    return posted.map(textOf).join('\n') || textOf(message);
  }

  for (const [name, options, told] of WHIMS) {
    const before = state();
    expect(await order(name, options)).toMatch(told);
    await world.run(stalin, 'game undo');
    expect(state(), `${name}, undone`).toBe(before);
    await order(name, options);
    await world.pass(1000);
  }
});

test('a decree is a pick and a form from the latest message, reaches its target, and is found by the filter', async () => {
  const { world, stalin } = await inAScene();
  const [anna, , clara] = world.people;
  const menu = controlsOf(world.latest()).find(({ options }) => options);
  const { value } = menu.options.find(({ label }) => label === 'Stalin: Decree');
  const { form } = await stalin.pick(world.latest(), menu.custom_id, value);
  await stalin.submit(form, { text: 'Stand on one leg', player: ['s3#1'] });
  await world.pass(10_000);
  const isTold = (person) => person.sees(person.dm).some((message) => textOf(message).includes('one leg'));
  expect([isTold(clara), isTold(anna)]).toEqual([true, false]);
  const { message } = await world.run(anna, 'log show', { filter: 'overrides' });
  expect(textOf(message)).toMatch(/Stand on one leg.*binds Clara/s);
});

test('a decree is spoken under his own name, and stands in Catch up', async () => {
  const { world, stalin } = await inAScene({ voices: true });
  await world.run(stalin, 'stalin decree', { text: 'Stand on *one* leg' });
  const spoken = world.publicMessages().findLast(({ webhook }) => webhook);
  expect([spoken.webhook.name, textOf(spoken)]).toEqual(['Stalin', 'Stand on *one* leg']);
  await world.run(stalin, 'stalin next');
  const [anna] = world.people;
  await world.run(anna, 'story pass');
  await world.run(anna, 'log recap');
  expect(anna.sees(world.channel).slice(-2).map(textOf).join()).toMatch(/Standing orders.*Stand on \*one\* leg/s);
});

test('each of his common orders is given by one pick from the latest message, and at most one form', async () => {
  const { world, stalin } = await inAScene();
  const answerTo = async (order) => {
    const menu = controlsOf(world.latest()).find(({ options }) => options);
    const { value } = menu.options.find(({ label }) => label.startsWith(`Stalin: ${order}`));
    return (await stalin.pick(world.latest(), menu.custom_id, value)).kind;
  };
  for (const order of ['Decree', 'Silence', 'Sentence', 'Banish', 'Appoint', 'Pardon', 'Cast', 'Invent', 'Have a'])
    expect(await answerTo(order), order).toBe('form');
  await answerTo('Veto Struggle');
  await world.settle();
  expect(world.publicText()).toContain('Stalin vetoes Struggle');
});

test('wherever a decree is quoted, its spoiler stays shut and an edit is followed', async () => {
  const { world, stalin } = await inAScene();
  const said = async (path, options) => textOf((await world.run(stalin, path, options)).message);
  await world.run(stalin, 'stalin decree', { text: 'Honour the *goose* ||or die||' });
  const decree = world.publicMessages().findLast(({ content }) => content.includes('goose'));
  const { choices } = await stalin.autocomplete(world.channel, 'stalin repeal', 'decree');
  expect(choices[0].name).toContain('“Honour the goose …”');
  const edit = async (text) => stalin.submit((await stalin.messageCommand(decree, 'Edit my line')).form, { text });

  await edit(`Honour the goose. ${'And again. '.repeat(100)}Amen.`);
  expect(textOf((await world.click(stalin, 'Board')).message)).toMatch(/Honour the goose.* …”/);
  await world.run(stalin, 'stalin repeal', { decree: choices[0].value });
  expect(await said('log search', { text: 'goose' })).toContain('2 matches');
  await edit('Honour the gander');
  expect(await said('log search', { text: 'gander' })).toContain('2 matches');
  expect(await said('log search', { text: 'goose' })).toMatch(/^Nothing/);
});

test.each([
  ['Stalin', (_world, stalin, decree) => stalin.messageCommand(decree, 'Delete my line')],
  ['a moderator', (world, _stalin, decree) => world.discord.deleteMessage(decree)],
])('a decree ends when %s deletes its words, and no undo brings it back', async (_who, remove) => {
  const { world, stalin } = await inAScene();
  const board = async () => textOf((await world.click(stalin, 'Board')).message);
  await world.run(stalin, 'stalin decree', { text: 'Honour the goose' });
  const decree = world.publicMessages().findLast(({ content }) => content.includes('goose'));
  await world.run(stalin, 'stalin decree', { text: 'Fear the gander' });
  await world.run(stalin, 'stalin silence', { player: 'Anna' });
  await remove(world, stalin, decree);
  await expect.poll(() => world.publicText()).toContain('no longer holds');
  await world.settle();
  expect(await board()).toMatch(/^(?!.*(goose|deleted)).*gander/s);
  await world.run(world.people[0], 'game undo');
  expect(await board()).toMatch(/^(?!.*(goose|deleted)).*gander/s);
});

test.each([
  ['silence', /forbidden you to speak/],
  ['banish', /out of the room/],
])('after %s a line cannot be edited, even in a form that was open, until a pardon', async (order, why) => {
  const { world, stalin } = await inAScene({ voices: true });
  const [anna] = world.people;
  await world.run(anna, 'say', { text: 'Long may he live' });
  const spoken = world.publicMessages().findLast(({ content }) => content.includes('Long may'));
  const open = () => anna.messageCommand(spoken, 'Edit my line');
  const { form } = await open();
  await world.run(stalin, `stalin ${order}`, { player: 'Anna' });
  const refusal = textOf((await anna.submit(form, { text: 'Down with him' })).message);
  expect([refusal, textOf((await open()).message)]).toEqual([expect.stringMatching(why), expect.stringMatching(why)]);
  expect(refusal).toContain('Down with him');
  await world.settle();
  expect(world.publicText()).not.toContain('Down with him');

  await world.run(stalin, 'stalin pardon', { player: 'Anna' });
  await anna.submit((await open()).form, { text: 'Longer still' });
  await world.settle();
  expect(world.publicText()).toContain('Longer still');
});

test('words that were written ahead are given back if they are not used, and only then', async () => {
  const { world, stalin } = await inAScene();
  const [anna, , clara, , elena] = world.people;
  const order = async (name, options) => {
    const { message } = await world.run(stalin, `stalin ${name}`, options);
    const confirm = message && controlsOf(message).find(({ custom_id }) => custom_id.includes('|confirm|'));
    if (confirm) await world.click(stalin, confirm.custom_id, message);
  };
  for (const [person, card] of [
    [anna, '17'],
    [clara, '18'],
    [elena, '19'],
  ]) {
    await order('deal', { cards: card, player: person.name });
    await world.run(person, 'story offer', { card, plea: `Plea of ${person.name}` });
  }
  await world.run(anna, 'story ahead aim', { player: 'Clara', words: 'Aim of Anna' });
  await order('silence', { player: 'Clara' });
  await order('next');
  await order('demand', { card: 'wedding', player: 'Stalin' });
  await world.run(elena, 'story ahead plea', { text: 'Last of Elena' });
  await order('verdict', { enjoyed: false });
  await world.pass(10_000);

  const written = (text) => text.match(/(Plea|Aim|Last) of \w+/g);
  expect(written(world.publicText())).toEqual(['Plea of Anna', 'Plea of Elena']);
  expect([anna, clara, elena].map((person) => written(person.sees(person.dm).map(textOf).join()))).toEqual([
    ['Aim of Anna'],
    ['Plea of Clara'],
    ['Last of Elena'],
  ]);
});

test.each([
  ['leaves', (world, clara) => world.run(clara, 'game leave')],
  ['steps out', (world, clara) => world.run(clara, 'story step-out')],
  ['is replaced', (world) => world.replace(world.people[0], 's3', world.discord.addPerson(world.guild, 'Hugo'))],
])('a player who %s gets back what they wrote ahead, once', async (_how, depart) => {
  const { world, stalin } = await inAScene();
  const [, , clara, , elena] = world.people;
  for (const [person, card] of [
    [clara, '18'],
    [elena, '19'],
  ]) {
    const { message } = await world.run(stalin, 'stalin deal', { cards: card, player: person.name });
    const confirm = message && controlsOf(message).find(({ custom_id }) => custom_id.includes('|confirm|'));
    if (confirm) await world.click(stalin, confirm.custom_id, message);
    await world.run(person, 'story offer', { card, plea: `Plea of ${person.name}` });
  }
  await depart(world, clara);
  await world.pass(10_000);
  expect(world.table().seatOf(clara.id)).toBeUndefined();
  const returned = (person) => person.sees(person.dm).flatMap((message) => textOf(message).match(/Plea of \w+/g) ?? []);
  expect([clara, elena].map(returned)).toEqual([['Plea of Clara'], []]);
});
