import { expect, test } from 'vitest';
import { leavesOf } from '../../../src/practice/fake-discord/client/slash-commands.ts';
import { commands } from '../../../src/practice/fake-discord/schemas/commands.ts';
import { commandsMatching, optionsFrom, parseCommandLine } from '../../../src/practice/page/composer/command-line.ts';
import { COMMANDS } from '../../support/fake-discord.ts';

const LEAVES = commands.parse(COMMANDS).flatMap((command) => leavesOf(command));

test.each([
  ['/', ['ping', 'game new', 'game seat take', 'admin']],
  ['/a', ['admin', 'game new', 'game seat take']],
  ['/take game', ['game seat take']],
  ['/game new game:tea', []],
])('%s suggests %j', (line, paths) => {
  expect(commandsMatching(LEAVES, line).map(({ path }) => path)).toEqual(paths);
});

test.each([
  ['/ping', {}],
  ['/game new tea', { game: 'tea' }],
  ['/game new seats: 4 game:tea thread:No', { game: 'tea', seats: 4, thread: false }],
  ['/game new title:Tea: a tragedy guest:@anna', { title: 'Tea: a tragedy', guest: '7' }],
  ['/game new seats:many', { seats: 'many' }],
  ['/game new thread:constructor', { thread: 'constructor' }],
])('%s gives %j', (line, options) => {
  const { command, typed } = parseCommandLine(LEAVES, line);
  expect(optionsFrom(command, typed, [{ id: '7', name: 'Anna' }])).toEqual(options);
});

test.each(['/game', '/pings', '/game newer'])('%s is no command', (line) => {
  expect(parseCommandLine(LEAVES, line)).toBeUndefined();
});
