#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Settings } from './settings.ts';

// Each subcommand is loaded when it is run, so that --help is instant.

const settings = async (): Promise<Settings> => (await import('./settings.ts')).loadSettings();

const wholeNumber = (min: number, max: number) => (typed: string) => {
  if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const program = new Command('tamada').description(`${description}.`).version(version);

program
  .command('start')
  .description('register the commands if they have changed, and run the bot (needs DISCORD_TOKEN)')
  .action(async () => (await import('./start.ts')).start(await settings()));

program
  .command('practice')
  .description('play in a browser, on this computer alone (needs no token)')
  .option('--port <n>', 'where the page listens; 0 takes any free port', wholeNumber(0, 65_535), 1925)
  .action(async (options) => (await import('./practice.ts')).practice(await settings(), options));

program
  .command('simulate')
  .description("have understudies play: prints one game's transcript, or statistics for many")
  .argument('<game>', 'its id, such as white-dragon')
  .option('--players <n>', "how many seats (default: the game's best size)", wholeNumber(1, 1000))
  .option('--games <n>', 'how many games (default: 1)', wholeNumber(1, 1_000_000))
  .option('--seed <s>', 'repeat an earlier run')
  .option('--daily', 'as people who each look in once a day: prints days, idle visits, decisions and scenes')
  .action(async (game, options) => (await import('./simulate.ts')).simulate(game, options));

program
  .command('doctor')
  .description('check the token, portal settings, permissions, commands and database, and print the invite link')
  .action(async () => (await import('./doctor.ts')).doctor(await settings()));

program
  .command('backup')
  .description('copy the database safely, even beside a running bot')
  .argument('<file>', 'where to write it; it must not exist')
  .action(async (file) => {
    const { databasePath } = await settings();
    (await import('../store/backup.ts')).backUp(databasePath, file);
    console.log(`${databasePath} is backed up to ${file}.`);
  });

const logs = program.command('logs').description('read past and running games, even beside a running bot');

logs
  .command('list')
  .description('list the games in the database')
  .option('--json', 'as a JSON array')
  .action(async (options) => (await import('./logs.ts')).listLogs((await settings()).databasePath, options));

const format = new Option('--format <format>', "what to write (default: as the file's name ends, or else md)");

logs
  .command('export')
  .description("write one game's log")
  .argument('<id>', 'from "logs list"')
  .addOption(format.choices(['html', 'md', 'json']))
  .option('--public', 'only what the channel saw, with no secrets')
  .option('--series', 'with the other games of its series, as one book')
  .option('--out <file>', 'write to this file instead of standard output')
  .action(async (id, options) => (await import('./logs.ts')).exportLog((await settings()).databasePath, id, options));

logs
  .command('verify')
  .description("check an exported game's dice against its seed")
  .argument('<file>', 'from "logs export --format json"')
  .action(async (file) => (await import('./logs.ts')).verifyLog(file));

program
  .command('sheet')
  .description("work with Soviet Survivor's events sheet")
  .command('check')
  .description('print a sheet as clean CSV, or say what is wrong with it')
  .argument('<file>', 'a CSV, TSV or XLSX file')
  .action(async (file) => (await import('./sheet.ts')).checkSheet(file));

// A reader such as `head` may stop listening, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  const typed = process.argv.slice(2);
  const usual = async (): Promise<string> => ((await settings()).token ? 'start' : 'practice');
  await program.parseAsync(typed.length > 0 ? typed : [await usual()], { from: 'user' });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  if (process.env.LOG_LEVEL === 'debug') console.error(error);
  process.exitCode = 1;
}
