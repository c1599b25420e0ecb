import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { commandReference } from '../../scripts/command-reference.ts';
import { GAMES } from '../../src/cli/games.ts';
import { allFeatures } from '../../src/discord/commands/all.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const pages = ['README.md', ...filesIn('docs', '.md')];
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

const paths = allFeatures(GAMES).flatMap(({ commands = [] }) => commands.map(({ path }) => path));
const isCommand = (path) => paths.some((each) => `${each} `.startsWith(`${path} `));

test('the command reference is up to date', async () => {
  await expect(commandReference()).toMatchFileSnapshot(join(root, 'docs/commands.md'));
});

test.each(pages)('%s links to files, and names commands and scripts, that exist', (page) => {
  const text = read(page);
  const links = found(text, /\]\((?!https?:|#)([^)#]+)/g);
  expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
  const roots = [...new Set(paths.map((path) => path.split(' ')[0]))].join('|');
  expect(
    found(text, new RegExp(`\`/((?:${roots})(?: [a-z-]+)*)(?=\`| \\[?[a-z]+:)`, 'g')).filter(
      (path) => !isCommand(path),
    ),
  ).toEqual([]);
  const { scripts } = JSON.parse(read('package.json'));
  expect(found(text, /npm run (?:-s )?([\w:-]+)/g).filter((name) => !scripts[name])).toEqual([]);
});

test("every command that the bot's own words name exists", () => {
  const named = filesIn('src', '.ts').flatMap((file) => found(read(file), /(?<![.\w])command\('([^']+)'\)/g));
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((path) => !isCommand(path))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(filesIn('docs', '.md').filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

const wordsIn = (text) => text.split(/\s+/).filter(Boolean).length;
const manual = pages.filter((page) => page !== join('docs', 'commands.md'));

test('the manual has at most 20,000 words, besides the command reference', () => {
  expect(wordsIn(manual.map(read).join('\n'))).toBeLessThanOrEqual(20_000);
});

test.each(manual)('%s has no paragraph, list item or row of more than 100 words', (page) => {
  const paragraphs = read(page)
    .replace(/```.*?```/gs, '')
    .split(/\n\n|\n(?=[-|] |\d+\. )/);
  expect(paragraphs.filter((paragraph) => wordsIn(paragraph) > 100)).toEqual([]);
});

test('.env.example explains every setting', () => {
  const settings = found(read('src/cli/settings.ts'), /(?:read|whole)\(\s*'([A-Z_]+)'/g);
  expect(found(read('.env.example'), /^#?([A-Z_]+)=/gm).sort()).toEqual(settings.sort());
});

test('the guide to writing a game quotes its example as it is, and that is under 150 lines', () => {
  const example = read('examples/poisoned-cup.ts');
  const quoted = found(read('docs/writing-a-game.md'), /```ts\n([^`]*(?:`(?!``)[^`]*)*)```/g);
  expect(quoted.length).toBeGreaterThan(3);
  for (const block of quoted) expect(example + read('examples/poisoned-cup.test.ts')).toContain(block);
  expect(example.split('\n').length).toBeLessThan(150);
});
