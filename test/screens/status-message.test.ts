import { describe, expect, test } from 'vitest';
import { everyone, line, only, player, refusal, t } from '../../src/engine/index.ts';
import { HOUR, MINUTE } from '../../src/engine/time.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { openParlour, parlour } from '../support/parlour.ts';

const TABLE_BUTTONS = ['Speak', 'My seat', 'Board', 'Help'];
const SLOW = { understudyPause: HOUR };

const labelsOf = (message) => controlsOf(message).map(nameOf);
const movesOn = (message) => labelsOf(message).filter((label) => !TABLE_BUTTONS.includes(label));

/** Parlour, with other guards on some of its actions, and perhaps other controls. */
function variant(guards, controls) {
  const guarded = Object.entries(guards).map(([name, refuse]) => [name, { ...parlour.actions[name], refuse }]);
  const view = (seen) => ({ ...parlour.view(seen), ...(controls && { controls: controls(seen) }) });
  return { games: [{ ...parlour, actions: { ...parlour.actions, ...Object.fromEntries(guarded) }, view }] };
}

async function amongUnderstudies(bot = {}) {
  const opened = await openParlour({ begun: false, bot: { ...SLOW, ...bot } });
  await opened.world.click(opened.anna, 'Add understudies');
  await opened.world.click(opened.anna, 'Start');
  return opened;
}

describe('the buttons in the channel', () => {
  const onlookersClap = (seen) =>
    parlour
      .view(seen)
      .controls.map((each) => (each.action === 'clap' ? { ...each, by: { but: [seen.seats[0]] } } : each));

  test("are the awaited player's, and the others' moves share one menu", async () => {
    const { world, boris } = await openParlour({ bot: variant({}, onlookersClap) });
    const menu = 'Not your turn? You can still…';
    expect(movesOn(world.latest())).toEqual(['Throw', 'throw', 'order', 'invite', 'win', menu]);
    const { options } = controlsOf(world.latest()).find((control) => nameOf(control) === menu);
    expect(options.map(({ label }) => label)).toEqual(['clap']);
    await boris.pick(world.latest(), menu, options[0].value);
    await world.settle();
    expect(world.publicText()).toContain('Boris claps');
  });

  test('leave the folded moves to a menu, which explains them', async () => {
    const folding = (seen) =>
      parlour
        .view(seen)
        .controls.map((each) => (each.action === 'clap' ? { ...each, folded: true, hint: 'Politely' } : each));
    const { world, anna } = await openParlour({ bot: variant({}, folding) });
    const menu = 'More choices…';
    expect(movesOn(world.latest())).toEqual(['Throw', 'throw', 'order', 'invite', 'win', menu]);
    const { options } = controlsOf(world.latest()).find((control) => nameOf(control) === menu);
    expect(options).toMatchObject([{ label: 'clap', description: 'Politely' }]);
    await anna.pick(world.latest(), menu, options[0].value);
    await world.settle();
    expect(world.publicText()).toContain('Anna claps');
  });

  test('are never those that only an understudy could press', async () => {
    const { world, anna } = await amongUnderstudies(variant({}, onlookersClap));
    expect(movesOn(world.latest())).toEqual(['Throw', 'throw', 'order', 'invite', 'win']);
    await world.click(anna, 'Throw');
    expect(movesOn(world.latest())).toEqual(['invite', 'clap']);
  });

  test.each([
    ['whatever the public view says', (seen) => (seen.hand === 'Card of s1' ? refusal('secret', 'No.') : undefined)],
    [
      'that would stop the public view too',
      (seen) => (seen.hand === 'Card of s2' ? undefined : refusal('secret', 'No.')),
    ],
  ])('never go missing for a secret reason, %s', async (_, clap) => {
    const { world } = await amongUnderstudies(variant({ clap }));
    expect(movesOn(world.latest())).toContain('clap');
  });

  test("are not the students', for a teacher whose class is all understudies", async () => {
    const world = await openBot({ people: 1, bot: SLOW });
    const [teacher] = world.people;
    await world.run(teacher, 'game new', { game: 'soviet-survivor' });
    await world.click(teacher, 'Add understudies');
    await world.click(teacher, 'Start');
    const table = world.table();
    expect(table.game.view(table.seen('public')).controls.length).toBeGreaterThan(1);
    expect(movesOn(world.latest())).toEqual([
      'Teacher: check the deal',
      'Teacher: begin the first event',
      'More choices…',
    ]);
  });
});

test('a confirmation bears the words of the button that was pressed', async () => {
  const { world, anna } = await openParlour({ bot: variant({}, () => [{ action: 'win', label: 'Take the crown' }]) });
  const { message } = await world.click(anna, 'Take the crown');
  expect(textOf(message)).toMatch(/Take the crown[\s\S]*Are you sure/);
  expect(labelsOf(message)).toEqual(['Take the crown', 'Cancel']);
  await world.click(anna, 'Take the crown', message);
  expect(world.table().record.status).toBe('finished');
});

test('an understudy is marked where seats are listed, and not in the story', async () => {
  const { world, anna } = await amongUnderstudies();
  await world.click(anna, 'Throw');
  await world.pass(HOUR);
  expect(world.publicText()).toContain('with Anna and 2 understudies (automatic players): Samovar and Magpie.');
  expect(world.publicText()).not.toContain('(understudy)');

  const stored = { ...world.table().seat('s3'), name: ['Magpie (understudy)'] };
  world.bot.service.store.seats.save(stored);
  expect(textOf((await world.click(anna, 'Board')).message)).toMatch(
    /Anna \(host\), Samovar \(understudy\), Magpie \(understudy\)\n/,
  );
});

test('only a person is shown a deadline', async () => {
  const { world, anna } = await amongUnderstudies();
  expect(world.latest().content).toContain('Time is up');
  await world.click(anna, 'Throw');
  expect(world.latest().content).toContain('Waiting on Samovar.');
  expect(world.latest().content).not.toContain('Time is up');
});

test('a run of moves in one message is set in paragraphs, which hold still as it grows', async () => {
  const work = (me) => t`${player(me)} throws the die, and it rolls off the table and under the dresser.`;
  const apply = (state, me, _args, ctx) => {
    for (const kind of ['story', 'dice']) ctx.emit({ line: line(kind, work(me)) }, everyone);
    state.turn++;
    if (state.turn === 1) state.seats.push(state.seats.shift());
  };
  const actions = { ...parlour.actions, throw: { ...parlour.actions.throw, apply } };
  const { world, anna } = await amongUnderstudies({ games: [{ ...parlour, actions }], understudyPause: MINUTE });
  await world.click(anna, 'Throw');
  const story = () => world.latest().content.split('\n\n▸ ')[0];
  for (let move = 0; move < 3; move++) {
    const before = story();
    await world.pass(MINUTE);
    expect(story().slice(0, before.length)).toBe(before);
  }
  expect(
    story()
      .split('\n\n')
      .map((paragraph) => paragraph.split('\n').length),
  ).toEqual([2, 2, 2, 2]);
});

test("the host's options lead with the pace, and name each option once", async () => {
  const settings = Object.fromEntries(
    ['Room', 'Hall', 'Yard', 'Shed'].map((label) => [
      label,
      { ...parlour.settings.room, label, describe: `A ${label}` },
    ]),
  );
  const { world, anna, boris } = await openParlour({ begun: false, bot: { games: [{ ...parlour, settings }] } });
  const { message } = await world.click(anna, 'Options');
  expect(labelsOf(message)).toEqual(['How long a turn may take', 'A Room', 'A Hall', 'More options']);
  expect(message.content).not.toMatch(/Pace|Room/);
  await anna.pick(message, 'How long a turn may take', 'daily');
  expect(textOf((await world.click(boris, 'Options')).message)).toContain('Pace: **Daily**');
});

describe('a private prompt below the latest message', () => {
  const lastSeenBy = (person, world) => person.sees(world.channel).at(-1);

  test("is followed by an understudy's move, which would otherwise be added above it", async () => {
    const { world, anna } = await amongUnderstudies({ understudyPause: MINUTE });
    await world.click(anna, 'Throw');
    await world.click(anna, 'My seat');
    await world.pass(MINUTE);
    expect(textOf(lastSeenBy(anna, world))).toContain('Samovar throws');
  });

  test('is followed by a new question that comes with no news', async () => {
    const apply = (state) => void state.turn++;
    const silent = { ...parlour, actions: { ...parlour.actions, clap: { ...parlour.actions.clap, apply } } };
    const prompts = (state) => [{ ...parlour.prompts(state)[0], named: [] }];
    const { world, anna, boris } = await openParlour({ bot: { games: [{ ...silent, prompts }] } });
    await world.click(anna, 'My seat');
    await world.run(boris, 'parlour clap', {}, boris.dm);
    expect(lastSeenBy(anna, world).id).toBe(world.latest().id);
  });

  test('has a button to speak', async () => {
    const { world, anna, times } = await openParlour();
    const { form } = await world.click(anna, 'Speak', (await world.click(anna, 'My seat')).message);
    await anna.submit(form, { text: 'Hark' });
    await world.settle();
    expect(times('Hark')).toBe(1);
  });
});

test('those who are named whether or not they have acted are called on, not waited on', async () => {
  const prompts = (state) => [{ ...parlour.prompts(state)[0], named: state.seats }];
  const { world } = await openParlour({ bot: { games: [{ ...parlour, prompts }] } });
  expect(world.latest().content).toContain('-# Calling on <@');
});

test('a private reply repeats the prompt only where the channel will not show it', async () => {
  const apply = (_state, me, _args, ctx) =>
    [everyone, only([me], 'end')].map((to) => ctx.emit({ line: line('story', 'Hush.') }, to));
  const { world, anna } = await openParlour({
    bot: { games: [{ ...parlour, actions: { ...parlour.actions, clap: { ...parlour.actions.clap, apply } } }] },
  });
  expect(labelsOf((await world.run(anna, 'parlour clap')).message)).toEqual(['My seat']);
  expect(labelsOf((await world.run(anna, 'parlour clap', {}, anna.dm)).message)).toContain('Throw');
});
