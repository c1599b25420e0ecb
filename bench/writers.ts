import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { startBot } from '../src/cli/bot.ts';
import { GAMES } from '../src/cli/games.ts';
import { type Game, MAX_WORDS, need } from '../src/engine/index.ts';
import { seededRandom, sha256 } from '../src/engine/random.ts';
import { controlsOf, type Message, startFakeDiscord, textOf } from '../src/practice/fake-discord/index.ts';
import { figure, median, type Row } from './figures.ts';
import { scratchFile } from './local-tables.ts';

// People who write two sentences a move play each game through the real bot: with the move where it takes words, and
// otherwise by /say just before it. WRITERS_GAME picks one game, and WRITERS_OUT names a file for its channel.

const TWO_SENTENCES =
  'She sets the lamp down on the table and does not look at him. I only came about the paraffin, and you know it very well.';
const PHONE_COLUMNS = 42;
const MOST_MOVES = 3000;

/** As a reader sees it: a name for a mention, a few words for a countdown, and no marks. */
const asRead = (markup: string): string =>
  markup
    .replace(/<@\d+>/g, '@Player 1')
    .replace(/<t:\d+:R>/g, 'in 5 minutes')
    .replace(/<(\/[a-z -]+):\d+>/g, '$1')
    .replace(/^(?:-#|#+|>) |\\(?=\W)|[*`]/gm, '');

const linesOnAPhone = (text: string): number =>
  text.split('\n').reduce((lines, line) => lines + Math.ceil(line.length / PHONE_COLUMNS), 0);

async function play(game: Game) {
  const discord = await startFakeDiscord({ answerWindowMs: 60_000 });
  const guild = discord.addGuild('Village');
  const channel = discord.addChannel(guild, 'table');
  discord.setPermissions(channel, { ManageWebhooks: true });
  const people = Array.from({ length: game.seats.best }, (_, index) => discord.addPerson(guild, `Player ${index + 1}`));
  let [seeds, skipped] = [0, 0];
  const { token, apiUrl } = discord;
  const bot = await startBot({
    ...{ token, apiUrl, databasePath: scratchFile(), log: pino({ level: 'error' }), requestsPerSecond: 100_000 },
    makeSeed: () => sha256(`writers ${seeds++}`),
    now: () => Date.now() + skipped,
  });
  const table = () => need(bot.service.latestIn(channel.id), 'the table');
  const shown = (): Message[] => discord.messages(channel).filter(({ onlyFor }) => !onlyFor);
  const random = seededRandom('writers');
  const questions = new Map<number, string>();

  const host = need(people[0], 'a host');
  await host.command(channel, 'game new', { game: game.id });
  for (const person of people.slice(1)) await person.command(channel, 'game join');
  await host.command(channel, 'game start');
  for (let move = 0; table().isOpen; move++) {
    if (move > MOST_MOVES) throw new Error(`${game.id} did not end`);
    // Writing takes time, so the bot may edit its message again.
    skipped += 5000;
    await bot.connection.idle();
    const now = bot.service.current(table());
    const live = bot.service.store.outbox.liveMessageOf(now.id);
    const { renderer } = bot.connection.services;
    const message = live && discord.message({ id: live.messageId });
    const story = renderer.render({ tableId: now.id, game: game.id, lines: live?.lines }).at(-1)?.content ?? '';
    if (message && !questions.has(now.record.prompt))
      questions.set(now.record.prompt, asRead(textOf(message).replace(story, '')).trim());

    const seat = random.pick(now.prompts.flatMap(({ waitingOn }) => waitingOn));
    const person = need(discord.person(now.seat(seat).userId ?? ''), 'a player');
    const { action, args = {} } = game.understudy.move(now.seen(seat), seat, random);
    const { command, args: declared } = need(game.actions[action], action);
    const typed: Record<string, string | number | boolean> = {};
    for (const [name, arg] of Object.entries(declared)) {
      const value = arg.kind === 'text' && arg.max === MAX_WORDS ? TWO_SENTENCES : args[name];
      if (value !== undefined && String(value) !== '')
        typed[name] = arg.kind === 'flag' || arg.kind === 'number' ? (value as number) : String(value);
      else if ('options' in arg && !arg.optional && !arg.when) {
        const suggested = await person.autocomplete(channel, command, name, '', typed);
        typed[name] = 'choices' in suggested ? need(suggested.choices[0], name).value : '';
      }
    }
    if (!Object.values(typed).includes(TWO_SENTENCES)) await person.command(channel, 'say', { text: TWO_SENTENCES });
    const answer = await person.command(channel, command, typed);
    const confirm =
      'message' in answer &&
      controlsOf(answer.message).find(({ custom_id }) => /^d\|.*\|confirm\|/.test(custom_id ?? ''));
    if (confirm) await person.click(answer.message, confirm.custom_id ?? '');
  }
  await bot.connection.idle();
  await sleep(100);
  const channelText = shown()
    .map((message) => asRead(textOf(message)))
    .join('\n');
  await bot.stop();
  await discord.close();
  if (process.env.WRITERS_OUT)
    writeFileSync(
      process.env.WRITERS_OUT,
      `${channelText}\n\nThe questions:\n\n${[...questions.values()].join('\n\n')}\n`,
    );
  const written = (channelText.split(TWO_SENTENCES).length - 1) * TWO_SENTENCES.length;
  return { share: 1 - written / channelText.length, questions: [...questions.values()] };
}

export async function writers(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const game of GAMES.filter(({ id }) => id === (process.env.WRITERS_GAME ?? id))) {
    const { share, questions } = await play(game);
    const [characters, lines] = [median(questions.map(({ length }) => length)), median(questions.map(linesOnAPhone))];
    rows.push({
      what: `${game.title}: the bot's share of the channel, and its median question`,
      ours: `${figure(100 * share)}%; ${characters} characters, ${lines} lines`,
      beside: `The longest has ${Math.max(...questions.map(linesOnAPhone))} lines`,
      target: '30%; 250 characters, 4 lines',
      isMet: share <= 0.3 && characters <= 250 && lines <= 4,
    });
  }
  return rows;
}
