import { describe, expect, test } from 'vitest';
import { everyone, line, only, quietly, speech, t } from '../../src/engine/index.ts';
import { controlsOf, nameOf, textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';

const labelsOf = (message) => controlsOf(message).map(nameOf);

describe('catching up', () => {
  test('at the daily pace, the ping leads in one press to all that was missed, and to the move', async () => {
    const { world, anna, boris, clara, dmitri, refuses } = await openParlour({ pace: 'daily' });
    await world.click(anna, 'Throw');
    await world.run(boris, 'parlour confide', { to: 'Anna', secret: 'beetroot' });
    await world.run(boris, 'parlour confide', { to: 'Clara', secret: 'turnip' });
    await world.click(boris, 'Throw');
    await world.click(clara, 'Throw');
    const ping = world.publicMessages().findLast(({ pinged }) => pinged.includes(anna.id));
    await refuses(() => world.click(dmitri, 'Catch up', ping), /no seat/);
    expect(labelsOf(anna.sees(anna.dm).at(-1))).toContain('Catch up');

    const { message } = await world.click(anna, 'Catch up', ping);
    expect(message.onlyFor).toBe(anna.id);
    expect(textOf(message)).toMatch(
      /Your last move, and since.*Anna throws.*beetroot.*Boris throws.*Clara throws.*Scores.*Anna to throw/s,
    );
    expect(textOf(message)).not.toMatch(/turnip/);
    await world.click(anna, 'Throw', message);
    expect(world.awaited()).toEqual([boris]);
    const again = textOf((await world.click(anna, 'Catch up')).message);
    expect(again).toMatch(/Anna throws.*Nothing has happened since/s);
    expect(again).not.toContain('Clara throws');
  });

  /** What Anna is told, once she has thrown and these lines have followed, each as a move of its own. */
  async function newsAfter(lines) {
    const { world, anna } = await openParlour({ pace: 'daily' });
    await world.click(anna, 'Throw');
    world.bot.service.change(1, (tx) => {
      for (const told of lines) tx.tell(told, everyone, { move: tx.addMove({ kind: 'timer' }) });
    });
    await world.settle();
    await world.click(anna, 'Catch up');
    return anna
      .sees(world.channel)
      .filter(({ onlyFor }) => onlyFor)
      .map(textOf)
      .join('\n');
  }

  test('leaves out blows whose outcome is known, but not the latest', async () => {
    const blow = (text) => line('dice', text, { fleeting: true });
    const news = await newsAfter([blow('Old blow.'), line('dice', 'Outcome.'), blow('New blow.')]);
    expect(news).toMatch(/Outcome.*New blow/s);
    expect(news).not.toMatch(/Old blow|left out/);
  });

  test('includes a note that came by DM', async () => {
    const { world, anna } = await openParlour({ pace: 'daily' });
    await world.click(anna, 'Throw');
    world.bot.service.change(1, (tx) => {
      tx.tell(line('note', 'Your plot has lapsed.'), only(['s1'], 'never'));
      tx.tell(line('note', 'A lesson.'), everyone);
    });
    await world.settle();
    const news = textOf((await world.click(anna, 'Catch up')).message);
    expect([news.includes('Your plot has lapsed'), news.includes('A lesson')]).toEqual([true, false]);
  });

  test('tells a line in brief, unless it is the latest', async () => {
    const told = (which) => line('story', `The ${which} at length.`, { gist: t`The ${which} in brief.` });
    expect(await newsAfter([told('first'), told('last')])).toMatch(/The first in brief\.\s+The last at length/);
  });

  test('gives up talk before results, when a day is too long to tell', async () => {
    const talk = Array.from({ length: 60 }, (_, index) => speech('Boris', `Remark ${index}.`));
    const news = await newsAfter([line('dice', 'Soil falls.'), ...talk]);
    expect(news).toMatch(/Anna throws.*Soil falls.*Remark 59.*has the 17 lines left out/s);
    expect(news).not.toContain('Remark 16.');
  });

  test.each([
    ['daily', 1],
    ['live', 0],
  ])('at the %s pace, those who did not make the last move get %i DM about the end', async (pace, dms) => {
    const { world, anna, boris } = await openParlour({ pace });
    await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
    const endings = (person) => person.sees(person.dm).filter((dm) => /game is over.*Anna has won/.test(textOf(dm)));
    expect([endings(anna).length, endings(boris).length]).toEqual([0, dms]);
    for (const dm of endings(boris))
      expect(textOf((await world.click(boris, 'Catch up', dm)).message)).toMatch(/Anna wins.*Anna has won/s);
  });

  test('is under My seat and /log recap at a live table, and ends with the buttons', async () => {
    const { world, anna, boris } = await openParlour();
    await world.click(anna, 'Throw');
    expect(labelsOf(world.latest())).not.toContain('Catch up');
    const { message: seat } = await world.click(boris, 'My seat');
    for (const { message } of [await world.click(boris, 'Catch up', seat), await world.run(boris, 'log recap')]) {
      expect(textOf(message)).toMatch(/So far.*Anna throws.*Scores.*Boris to throw/s);
      expect(labelsOf(message)).toContain('Throw');
    }
  });

  test('never drops or cuts what was said to the reader', async () => {
    const { world, anna, boris, clara } = await openParlour({ pace: 'daily' });
    await world.click(anna, 'Throw');
    const addressed = [`*ANNA*, ${'where is the goose? '.repeat(60)}Tell me.`, `Ask <@${anna.id}> then.`];
    for (const text of addressed) await world.run(boris, 'say', { text });
    for (let turn = 0; turn < 12; turn++)
      await world.run(clara, 'say', { text: `Joanna ${turn}, ${'la '.repeat(150)}` });
    const before = anna.sees(world.channel).length;
    await world.click(anna, 'Catch up');
    const news = anna.sees(world.channel).slice(before).map(textOf).join('\n');
    expect(news).toMatch(/ANNA.*Tell me\..*Ask @Anna then.*Joanna 11.*lines left out/s);
    expect(news).not.toContain('Joanna 0');
  });
});

test('what a player missed leaves out what was only written in the log', async () => {
  const { world, anna } = await openParlour({ pace: 'daily' });
  world.bot.service.change(1, (tx) => {
    tx.tell(line('story', 'Every glass.'), quietly(everyone));
    tx.tell(line('story', 'The sum of it.'), everyone);
  });
  await world.settle();
  const news = textOf((await world.click(anna, 'Catch up')).message);
  expect([news.includes('Every glass'), news.includes('The sum of it')]).toEqual([false, true]);
});
