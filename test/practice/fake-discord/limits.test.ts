import * as official from 'discord-api-spec/zod';
import { describe, expect, test } from 'vitest';
import { callback } from '../../../src/practice/fake-discord/schemas/callback.ts';
import { commands } from '../../../src/practice/fake-discord/schemas/commands.ts';
import { channelDraft } from '../../../src/practice/fake-discord/schemas/message.ts';
import { button, menu, openServer, row } from '../../support/fake-discord.ts';

const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, n) => make(`n${n}`));
const ID = '1000000000000000009';

const controls = (...components) => ({ components: [row(...components)] });
const embed = (fields) => ({ embeds: [fields] });
const option = (name, rest) => ({ type: 3, name, description: 'd', ...rest });
const command = (rest) => ({ name: 'c', description: 'd', ...rest });
const choices = (count, length = 2) => times(count, (name) => ({ name, value: name.padEnd(length, 'x') }));
const input = (id, rest) => ({ type: 4, custom_id: id, style: 1, ...rest });
const label = (component, text = 'l') => ({ type: 18, label: text, component });
const form = (components, title = 't') => ({ type: 9, data: { custom_id: 'f', title, components } });

// Each limit is a body of size n, and the largest n that Discord takes.
const KINDS = [
  {
    kind: 'a message',
    ours: (body) => channelDraft.safeParse(body),
    theirs: (body) => official.MessageCreateRequestSchema.safeParse(body),
    limits: [
      ['content', 2000, (n) => ({ content: x(n) })],
      ['embeds', 10, (n) => ({ embeds: times(n, (title) => ({ title })) })],
      ['embed title', 256, (n) => embed({ title: x(n) })],
      ['embed description', 4096, (n) => embed({ description: x(n) })],
      ['embed fields', 25, (n) => embed({ fields: times(n, (name) => ({ name, value: 'v' })) })],
      ['field value', 1024, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })],
      ['embed footer', 2048, (n) => embed({ footer: { text: x(n) } })],
      ['all embeds', 6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
      ['rows', 5, (n) => ({ components: times(n, (id) => row(button(id))) })],
      ['buttons', 5, (n) => controls(...times(n, button))],
      ['button label', 80, (n) => controls(button('b', x(n)))],
      ['custom id', 100, (n) => controls(button(x(n), 'b'))],
      ['menu options', 25, (n) => controls(menu('m', times(n, String)))],
      ['option value', 100, (n) => controls(menu('m', [x(n)]))],
      ['placeholder', 150, (n) => controls(menu('m', ['a'], { placeholder: x(n) }))],
      ['max_values', 2, (n) => controls(menu('m', ['a', 'b'], { max_values: n }))],
      ['nonce', 25, (n) => ({ content: 'c', nonce: x(n) })],
      ['alt text', 1024, (n) => ({ attachments: [{ id: '0', description: x(n) }] })],
    ],
    flaws: [
      ['a menu beside a button', controls(menu('m', ['a']), button('b'))],
      ['a repeated custom id', { components: [row(button('b')), row(button('b'))] }],
      ['a repeated option', controls(menu('m', ['a', 'a']))],
      ['a button with no custom id', controls({ type: 2, style: 1, label: 'l' })],
      ['a link with a custom id', controls({ ...button('b'), style: 5, url: 'https://example.org' })],
      ['an emoji that is none', controls({ ...button('b'), emoji: { name: 'dice' } })],
      ['an empty row', controls()],
      ['an empty embed', embed({ color: 1 })],
      ['the ephemeral flag', { content: 'c', flags: 64 }],
      ['a Text Display', { components: [{ type: 10, content: 'c' }] }],
      ['users both parsed and listed', { content: 'c', allowed_mentions: { parse: ['users'], users: [ID] } }],
      ['1,001 emoji', { content: '🎲'.repeat(1001) }],
    ],
  },
  {
    kind: 'a command',
    ours: (body) => commands.safeParse([body].flat()),
    theirs: (body) => official.ApplicationCommandUpdateRequestSchema.safeParse(body),
    limits: [
      ['name', 32, (n) => command({ name: x(n) })],
      ['description', 100, (n) => command({ description: x(n) })],
      ['options', 25, (n) => command({ options: times(n, option) })],
      ['choices', 25, (n) => command({ options: [option('o', { choices: choices(n) })] })],
      ['choice value', 100, (n) => command({ options: [option('o', { choices: choices(1, n) })] })],
      ['large options', 3, (n) => command({ options: times(n, (name) => option(name, { choices: choices(25, 90) })) })],
    ],
    flaws: [
      ['a capital letter', command({ name: 'Game' })],
      ['a space', command({ options: [option('two words')] })],
      ['no description', { name: 'c' }],
      ['a description on a context menu', command({ type: 3 })],
      ['required after optional', command({ options: [option('a'), option('b', { required: true })] })],
      ['a repeated option', command({ options: [option('a'), option('a')] })],
      ['a twin', [command(), command()]],
      ['choices and autocomplete', command({ options: [option('a', { choices: choices(1), autocomplete: true })] })],
      ['a subcommand beside an option', command({ options: [option('a', { type: 1 }), option('b')] })],
      ['a group in a group', command({ options: [option('a', { type: 2, options: [option('b', { type: 2 })] })] })],
    ],
  },
  {
    kind: 'a callback',
    ours: (body) => callback.safeParse(body),
    theirs: (body) =>
      (body.type === 9
        ? official.ModalInteractionCallbackRequestSchema
        : official.CreateMessageInteractionCallbackRequestSchema
      ).safeParse(body),
    limits: [
      ['content', 2000, (n) => ({ type: 4, data: { content: x(n) } })],
      ['form title', 45, (n) => form([label(input('i'))], x(n))],
      ['form parts', 5, (n) => form(times(n, (id) => label(input(id))))],
      ['label', 45, (n) => form([label(input('i'), x(n))])],
      ['text input', 4000, (n) => form([label(input('i', { max_length: n }))])],
      ['input placeholder', 100, (n) => form([label(input('i', { placeholder: x(n) }))])],
      ['uploads', 10, (n) => form([label({ type: 19, custom_id: 'u', max_values: n })])],
    ],
    flaws: [
      ['a disabled menu in a form', form([label(menu('m', ['a'], { disabled: true }))])],
      ['a required menu that takes nothing', form([label(menu('m', ['a'], { min_values: 0 }))])],
      ['a repeated field', form([label(input('i')), label(input('i'))])],
      ['a second label on an input', form([label(input('i', { label: 'l' }))])],
      ['a value beyond max_length', form([label(input('i', { value: 'long', max_length: 3 }))])],
      ['a silent deferral', { type: 5, data: { flags: 4096 } }],
      ['26 suggestions', { type: 8, data: { choices: choices(26) } }],
      ['a long suggestion', { type: 8, data: { choices: choices(1, 101) } }],
    ],
  },
];

describe.each(KINDS)('$kind', ({ ours, theirs, limits, flaws }) => {
  test.each(limits)('takes %s up to %i, as the official schema does, and no more', (_, limit, make) => {
    expect(ours(make(limit)).error).toBeUndefined();
    expect(theirs(make(limit)).error).toBeUndefined();
    expect(ours(make(limit + 1)).success).toBe(false);
  });

  test.each(flaws)('is refused with %s', (_, body) => {
    expect(ours(body).success).toBe(false);
  });
});

test('a refusal names the field, to the bot and in the rejections', async () => {
  const { post, discord } = await openServer();
  await expect(post(controls(button('b', x(81))))).rejects.toThrow('components[0].components[0].label');
  await expect(post({ content: ' ' })).rejects.toMatchObject({ code: 50006 });
  expect(discord.rejections).toMatchObject([
    { route: 'createMessage', code: 50035, reason: expect.stringContaining('components.0.components.0.label') },
    { code: 50006 },
  ]);
});

test('an application has a hundred commands at most', async () => {
  const { client } = await openServer();
  const tooMany = client.application.commands.set(times(101, (name) => command({ name })));
  await expect(tooMany).rejects.toMatchObject({ code: 30032 });
});
