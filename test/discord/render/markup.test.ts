import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ControlIds } from '../../../src/discord/render/control-id.ts';
import { clip, escapeText, Markup } from '../../../src/discord/render/markup.ts';
import { Renderer } from '../../../src/discord/render/renderer.ts';
import { split } from '../../../src/discord/render/split.ts';
import { bold, italic, t } from '../../../src/engine/text.ts';
import { parseMarkdown } from '../../../src/practice/page/messages/parse-markdown.ts';
import { openParlour } from '../../support/parlour.ts';

const PIECES = ['*', '**', '_', '~~', '||', '`', '```', '\\', '\n', ' ', '> ', '# ', '-# ', '- ', '1. ', 'a', 'я', '𝒳'];
const TRAPS = [
  '@everyone',
  '@here',
  '<@123456789012345678>',
  '<#123456789012345678>',
  '<t:1:R>',
  '[a](https://a.example)',
  'https://a.example/_a_',
];
const hostile = fc.string({ unit: fc.constantFrom(...PIECES, ...TRAPS), maxLength: 12 });
const markup = new Markup(String, new Map());
const bare = (text) => text.replace(/[\s\u200b]/g, '');

describe('escaping', () => {
  test('any text is read by an independent parser as that text and nothing else', () => {
    const property = fc.property(hostile, (text) => {
      const nodes = parse(escapeText(text), 'extended').filter(({ type }) => type !== 'br' && type !== 'newline');
      expect(nodes.filter(({ type }) => type !== 'text')).toEqual([]);
      expect(bare(nodes.map(({ content }) => content).join(''))).toBe(bare(text));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test.each([
    [t`${bold(' a\nb ')}`, ' **a**\n**b** '],
    [t`${bold(t`a ${bold('b')}`)}`, '**a b**'],
    [t`${italic('a*')}`, '*a\\*\u200b*'],
    [['@', 'everyone'], '@\u200beveryone'],
    [['- a\n2. b'], '\\- a\n2\\. b'],
  ])('%j is written %j', (text, written) => {
    expect(markup.text(text)).toBe(written);
  });

  test('a hostile nickname and speech stay text, and ping nobody', async () => {
    const { world, anna, boris } = await openParlour({ begun: false });
    const trickster = world.discord.addPerson(world.guild, '`@everyone** <@1>');
    for (const person of [trickster, boris]) await world.run(person, 'game join');
    await world.run(anna, 'game start');
    const { message } = await world.run(trickster, 'say', { text: `<@${boris.id}> @here` });
    expect(message.content).toBe(`> **Lord \\\`@\u200beveryone\\*\\* \\<@1>:** @Boris @\u200bhere`);
    expect(new Set(world.publicMessages().flatMap(({ pinged }) => pinged))).toEqual(new Set([anna.id]));
  });
});

describe('invites', () => {
  test.each([
    ['discord.gg/abc', 'discord(.)gg/abc'],
    ['DISCORD.GG/abc', 'DISCORD(.)GG/abc'],
    ['dsc.gg/abc', 'dsc(.)gg/abc'],
    ['ptb.discord.com/invite/abc', 'ptb.discord(.)com/invite/abc'],
    ['discordapp.com:443/a/../invite/abc', 'discordapp(.)com:443/a/../invite/abc'],
    ['We sow discord.Good game, gg.', 'We sow discord.Good game, gg.'],
  ])('%j is written %j, in a message and on a label', (typed, written) => {
    expect([escapeText(typed), clip(typed, 100), escapeText(written)]).toEqual([written, written, written]);
  });

  test('none is a link, whether in a title, a name, speech or a move', async () => {
    const { world, anna } = await openParlour({ title: 'discord.gg/title' });
    anna.rename('discord.gg/name');
    await world.run(anna, 'say', { text: 'discord.com/invite/speech' });
    await world.run(anna, 'parlour throw', { words: 'https://discord.gg/move' });
    expect(world.publicText()).toMatch(/name.*speech.*move/s);
    expect(JSON.stringify(parseMarkdown(world.publicText()))).not.toContain('"link"');
    expect(JSON.stringify(world.discord.messages(anna.dm))).toContain('discord(.)gg/title');
  });
});

describe('splitting', () => {
  test('pieces fit, lose nothing, and never end inside an escape or a character', () => {
    const property = fc.property(
      fc.array(hostile, { maxLength: 20 }),
      fc.integer({ min: 8, max: 60 }),
      (texts, limit) => {
        const whole = escapeText(texts.join(''));
        const pieces = split(whole, limit);
        expect(bare(pieces.join(''))).toBe(bare(whole));
        for (const piece of pieces) {
          expect(piece.length).toBeLessThanOrEqual(limit);
          expect(piece).not.toMatch(/\p{Cs}/u);
          expect(piece.replace(/\\./gs, '')).not.toContain('\\');
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('it prefers the end of a line, then of a word', () => {
    expect(split('one two\nthree four five', 12)).toEqual(['one two', 'three four', '\u200bfive']);
    expect(clip('a long label', 7)).toBe('a long…');
    expect(clip('a rather longer label', 19)).toBe('a rather longer…');
  });

  test('a result longer than a message arrives whole, with the buttons last', async () => {
    const { world, anna } = await openParlour();
    const words = Array.from({ length: 400 }, (_, index) => `w[${index}`).join(' ');
    await world.run(anna, 'parlour throw', { words });
    expect(bare(world.publicText().replace(/^> /gm, ''))).toContain(bare(escapeText(words)));
    expect(world.latest()).toEqual(world.publicMessages().at(-1));
  });

  const renderer = new Renderer(markup, new ControlIds('key'));
  const sections = Array.from({ length: 9 }, (_, index) => ({
    title: `Part ${index}`,
    lines: [['word '.repeat(300)]],
  }));

  test('a long board goes on into further messages, but a status message is cut short', () => {
    const screen = { tableId: 1, sections, prompt: [['Your turn']] };
    const contents = renderer.render(screen).map(({ content }) => content);
    expect(contents.filter(({ length }) => length === 0 || length > 2000)).toEqual([]);
    expect(contents.join().match(/word/g)).toHaveLength(2700);
    const [statusMessage, ...others] = renderer.render(screen, { isStatusMessage: true });
    expect(others).toEqual([]);
    expect(statusMessage.content).toMatch(/the rest\.\n\n▸ Your turn$/);
  });

  const pings = Array.from({ length: 40 }, (_, index) => String(10n ** 18n + BigInt(index)));
  const waiting = { on: pings.map((userId) => ({ userId, name: ['Pupil'] })) };

  test('a ping reaches a class of forty, where a message that pings nobody names only a few', () => {
    const screen = { tableId: 1, waiting };
    expect(renderer.render({ ...screen, pings })[0].content.match(/<@/g)).toHaveLength(40);
    expect(renderer.render(screen)[0].content).toBe(`-# Waiting on ${Array(8).fill('Pupil').join(', ')} and 32 more.`);
  });

  test('a post of any size has all its lines, its question and its pings, within the limit', () => {
    const words = (word) => fc.nat(700).map((count) => [`${word} `.repeat(count)]);
    const property = fc.property(words('told'), words('board'), words('asked'), (text, board, asked) => {
      const drawn = { tableId: 1, waiting, pings, lines: [{ kind: 'story', text }], prompt: [['Who?'], asked] };
      const screen = { ...drawn, sections: [{ title: 'Board', lines: [board] }] };
      const parts = renderer.render(
        { ...screen, isStatusApart: renderer.isStatusApart(screen) },
        { isStatusMessage: true },
      );
      const contents = parts.map(({ content }) => content);
      expect(Math.max(...contents.map(({ length }) => length))).toBeLessThanOrEqual(2000);
      expect(contents.join().split('told')).toHaveLength(text[0].split('told').length);
      expect(contents.at(-1)).toContain('▸ Who?');
      expect(contents.at(-1).match(/<@/g)).toHaveLength(40);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('buttons that do not fit go into a menu', () => {
    const buttons = Array.from({ length: 40 }, (_, card) => ({
      label: [`Card ${card}`],
      press: { action: 'a', prompt: 1, args: { card } },
    }));
    const [{ components }] = renderer.render({
      tableId: 1,
      buttons,
      tableButtons: [{ label: ['Help'], press: { verb: 'help' } }],
    });
    expect(components).toHaveLength(5);
    expect(JSON.stringify(components).match(/Card \d+/g)).toHaveLength(40);
  });
});
