import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Markup } from '../../../src/discord/render/markup.ts';
import { split } from '../../../src/discord/render/split.ts';
import { bold, italic, t } from '../../../src/engine/text.ts';
import { prose, unseal, userText } from '../../../src/engine/user-text.ts';
import { tidy } from '../../../src/engine/value.ts';
import { parseMarkdown } from '../../../src/practice/page/messages/parse-markdown.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

const EMOJI = '<:hat__2:123456789012345678>';
const MARKS = ['*', '**', '***', '_', '__', '~~', '||', '`', '```', '\\', '\n', '\n\n', ' ', '> ', '>>> ', '# ', '-# '];
const hostile = fc
  .string({ unit: fc.constantFrom(...MARKS, 'a', 'a', 'я', '`6`', EMOJI, '<t:1:R>', '@here'), maxLength: 25 })
  .map((typed) => tidy(typed, 'many'))
  .filter(Boolean);
const markup = new Markup((text) => String(unseal(text)), new Map());
const said = (typed) => ({ kind: 'speech', speaker: ['Darya'], text: [prose(typed)] });
const underOwnName = (typed) => markup.unquoted(markup.line(said(typed)), ['Darya']);

/** Each character that Discord shows, with the kinds of node that it is in. */
const shown = (nodes, within = []) =>
  nodes.flatMap(({ type, content }) => {
    if (Array.isArray(content)) return shown(content, [...within, type]);
    if (type === 'br' || type === 'newline') return [];
    if (type !== 'text') return [{ character: type, within }];
    return [...content.replace(/[\s\u200b]/g, '')].map((character) => ({ character, within }));
  });
const read = (content) => shown(parse(content));
const sorted = (characters) => characters.map(({ character, within }) => [character, ...[...within].sort()].join(' '));

describe("a player's words", () => {
  test.each([
    '*wipes her hands* You **were** there.',
    '~~No~~ __Yes__, ||he did it||',
    'One.\n\nTwo.\n> A verse\n> of a song\nThree.',
    `${EMOJI} 🌻 <t:1700000000:R>`,
  ])('%j is sent as it was typed', (typed) => {
    expect(underOwnName(typed)).toBe(typed);
  });

  test.each([
    ['*never closed', '\\*never closed'],
    ['I roll `6` `6`', 'I roll \\`6\\` \\`6\\`'],
    ['`2*3*4` *so*', '\\`2\\*3\\*4\\` *so*'],
    ['```\n_a_\n> b\n```', '\\`\\`\\`\n\\_a\\_\n\\> b\n\\`\\`\\`'],
    ['it`s ||him||, it`s', 'it\\`s ||him||, it\\`s'],
    ['# Day two\n-# Waiting on you', '\\# Day two\n\\-# Waiting on you'],
    ['[free](https://a.example/a_b_)', '\\[free\\](https\\://a.example/a\\_b\\_)'],
    ['¯\\_(ツ)_/¯', '¯\\\\\\_(ツ)\\_/¯'],
  ])('%j stays text', (typed, sent) => {
    expect(underOwnName(typed)).toBe(sent);
  });

  test.each(['*', '_', '`', '*a _b ~~c ||d '])('may be %j over and over', (unit) => {
    expect(underOwnName(unit.repeat(4000 / unit.length))).toContain(`\\${unit[0]}`);
  });

  test('a name keeps its marks as characters', () => {
    expect(markup.text([userText('*star*')])).toBe('\\*star\\*');
  });

  test("never format the bot's text around them, nor make a heading, small print or a die", () => {
    const property = fc.property(hostile, hostile, (first, second) => {
      const story = { kind: 'story', text: t`X ${bold('Y')} ${italic(prose(second))} Z ${italic('W')}` };
      const content = markup.paragraphs([said(first), story, { kind: 'story', text: t`V ${bold('U')}` }]);
      const characters = read(content);
      const around = (letter) => characters.find(({ character }) => character === letter).within;
      expect([...'XYZWVU'].map((letter) => around(letter).filter((type) => type !== 'blockQuote'))).toEqual([
        [],
        ['strong'],
        [],
        ['em'],
        [],
        ['strong'],
      ]);
      expect(characters.filter(({ character }) => ['inlineCode', 'codeBlock', 'here'].includes(character))).toEqual([]);
      expect(JSON.stringify(parseMarkdown(content))).not.toMatch(/"type":"(heading|subtext|code|list)"/);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test("stay inside their quotation in the bot's message, however it is cut", () => {
    const property = fc.property(
      fc.array(hostile, { minLength: 1 }),
      fc.integer({ min: 60, max: 120 }),
      (all, limit) => {
        const whole = markup.line(said(all.join(' ')));
        const pieces = split(whole, limit);
        for (const piece of pieces) expect(piece.length).toBeLessThanOrEqual(limit);
        expect(sorted(pieces.flatMap(read))).toEqual(sorted(read(whole)));
        expect(read(whole).filter(({ within }) => !within.includes('blockQuote'))).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("in the bot's own sentence, have their further lines quoted", () => {
    const line = { kind: 'story', text: t`He says: ${prose('Sit.\n\nDarya is executed.')}` };
    expect(markup.line(line)).toBe('He says: Sit.\n> \u200b\n> Darya is executed.');
  });
});

describe('at a table', () => {
  const exported = async ({ world, anna }, format) => {
    await world.run(anna, 'log export', { format });
    const [file] = anna.sees(world.channel).findLast(({ attachments }) => attachments.length > 0).attachments;
    return world.discord.file(file).toString();
  };

  test('formatting, paragraphs and mentions reach the channel and every export, and ping nobody', async () => {
    const parlour = await openParlour();
    const { world, anna, boris, dmitri } = parlour;
    const mentions = `<@${boris.id}> <@${dmitri.id}> <#${world.channel.id}> ${EMOJI} <t:0:d>`;
    await world.run(anna, 'say', { text: `*sighs* ||him||\n\n> so <b>\n${mentions}` });
    const message = world.publicMessages().find(({ content }) => content.includes('*sighs* ||him||'));
    const names = `@${boris.name} @${dmitri.name} #${world.channel.name}`;
    expect(message.content).toContain(`${names} ${EMOJI} <t:0:d>`);
    expect(message.pinged).toEqual([]);

    const ending = `${names} :hat__2: 1 January 1970 at 00:00 UTC`;
    expect(JSON.parse(await exported(parlour, 'json')).entries.at(-1).text).toBe(
      `*sighs* ||him||\n\n> so <b>\n${ending}`,
    );
    expect(await exported(parlour, 'html')).toContain(
      `<i>sighs</i> <span class="spoiler" tabindex="0">him</span>\n\n<span class="quote">so &#60;b&#62;</span>\n${ending}`,
    );
    expect(await exported(parlour, 'md')).toContain('*sighs* ||him||\n> \n> > so \\<b\\>');
  });

  test('4,000 characters arrive whole, and a spoiler that is cut stays hidden', async () => {
    const { world, anna } = await openParlour();
    const text = `||${'hush '.repeat(799)}x||`;
    expect(text).toHaveLength(4000);
    await world.run(anna, 'say', { text });
    const parts = world.publicMessages().filter((message) => textOf(message).includes('hush'));
    const hidden = parts.flatMap(({ content }) => read(content)).filter(({ within }) => within.includes('spoiler'));
    expect(parts.length).toBeGreaterThan(1);
    expect(hidden.map(({ character }) => character).join('')).toBe(`${'hush'.repeat(799)}x`);
  });

  test('someone who is mentioned in speech can be forgotten', async () => {
    const { world, anna, dmitri, logOf, forget } = await openParlour();
    await world.run(anna, 'say', { text: `Ask <@${dmitri.id}>.` });
    await forget(dmitri);
    expect(await logOf(anna)).toContain('Ask [forgotten].');
  });
});
