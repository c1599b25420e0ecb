import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInline, parseMarkdown } from '../../../src/practice/page/messages/parse-markdown.ts';

/** A tree as `type(contents)`. */
function sketch(node) {
  if (typeof node === 'string') return node;
  if (Array.isArray(node)) return node.map(sketch).join('');
  const { type, children, blocks, items, ...rest } = node;
  return `${type}(${sketch(children ?? blocks ?? items?.map(sketch).join('|') ?? Object.values(rest).join(' '))})`;
}

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f||', 'strong(a) em(b) em(c) u(d) s(e) spoiler(f)'],
  ['***both***', 'strong(em(both))'],
  ['*a **b** c*', 'em(a strong(b) c)'],
  ['`**a**` ``b`c``', 'code(**a**) code(b`c)'],
  ['\\*a\\* \\<@1> **b\\***', '*a* <@1> strong(b*)'],
  ['2 * 3 * 4 and snake_case_name', '2 * 3 * 4 and snake_case_name'],
  ['**unclosed', '**unclosed'],
  ['<@1> <#2> </game new:3> <t:5:R> <t:5>', 'user(1) channel(2) command(game new) time(5000 R) time(5000 f)'],
  ['[a](https://example.org) [b](javascript:alert(1))', 'link(https://example.org a) [b](javascript:alert(1))'],
  ['<img src=x onerror=alert(1)>', '<img src=x onerror=alert(1)>'],
])('reads %j as %s', (text, tree) => {
  expect(sketch(parseInline(text))).toBe(tree);
});

test.each([
  ['a\nb\n\nc', 'paragraph(a\nb)paragraph(c)'],
  ['## a\nb\n-# c', 'heading(a)paragraph(b)subtext(c)'],
  ['a\n- b\n- **c**\nd', 'paragraph(a)list(b|strong(c))paragraph(d)'],
  ['3. a\n4. b', 'list(a|b)'],
  ['> a\n> - b\nc', 'quote(paragraph(a)list(b))paragraph(c)'],
  ['>>> a\nb', 'quote(paragraph(a\nb))'],
  ['```\n# a\n```\nb', 'code(# a)paragraph(b)'],
  ['\\- a\n\\## b\n#c', 'paragraph(- a\n## b\n#c)'],
])('lays out %j as %j', (text, tree) => {
  expect(sketch(parseMarkdown(text))).toBe(tree);
});

const marks = fc.string({ unit: fc.constantFrom(...'*_~`|\\<>@#-:1. a\n\r\u2028é🎲'), maxLength: 60 });

test('any text parses, and keeps its letters', () => {
  const count = (text) => text.split('é').length;
  fc.assert(
    fc.property(marks, (text) => count(sketch(parseMarkdown(text))) === count(text)),
    { seed: 1, numRuns: 3000 },
  );
});

test('escaped text comes back as it was', () => {
  fc.assert(
    fc.property(marks, (text) => sketch(parseInline(text.replace(/[*_~`|\\<]/g, '\\$&'))) === text),
    { seed: 1, numRuns: 1000 },
  );
});
