import { pino } from 'pino';
import { startBot } from '../../src/cli/bot.ts';
import { type Choice, need, type SeatId } from '../../src/engine/index.ts';
import { seededRandom, sha256 } from '../../src/engine/random.ts';
import { controlsOf, startFakeDiscord } from '../../src/practice/fake-discord/index.ts';

const MOST_MOVES = 3000;

export interface Opening {
  readonly game: string;
  readonly players: readonly string[];
  readonly seed: string;
  /** Further options of `/game new`. */
  readonly options?: Record<string, string>;
}

export type SampleTable = Awaited<ReturnType<typeof openTable>>;

/** A game that has begun, with the real bot and real discord.js on the stand-in for Discord. */
export async function openTable({ game, players, seed, options }: Opening) {
  const discord = await startFakeDiscord({ answerWindowMs: 120_000, messageContent: true });
  const guild = discord.addGuild('Village');
  const channel = discord.addChannel(guild, 'table');
  discord.setPermissions(channel, { ManageWebhooks: true });
  const people = players.map((name) => discord.addPerson(guild, name));
  let [seeds, skipped] = [0, 0];
  const bot = await startBot({
    token: discord.token,
    apiUrl: discord.apiUrl,
    databasePath: ':memory:',
    log: pino({ level: 'error' }),
    answerWindow: 120_000,
    requestsPerSecond: 100_000,
    dmOpeningGap: 0,
    makeSeed: () => sha256(`${seed} ${seeds++}`),
    now: () => Date.now() + skipped,
  });
  const random = seededRandom(seed);
  const table = () => bot.service.current(need(bot.service.latestIn(channel.id), 'the table'));
  const personAt = (seat: SeatId) => need(people[Number(seat.slice(1)) - 1], 'a player');

  /** Gives a slash command, and confirms it if asked to. */
  async function run(seat: SeatId, command: string, typed: Record<string, string | number | boolean> = {}) {
    skipped += 5000;
    const answer = await personAt(seat).command(channel, command, typed);
    const isConfirm = ({ custom_id = '' }): boolean => /^d\|.*\|confirm\|/.test(custom_id);
    const confirm = 'message' in answer && controlsOf(answer.message).find(isConfirm);
    if (confirm) await personAt(seat).click(answer.message, confirm.custom_id ?? '');
    await bot.connection.idle();
  }

  /** Makes a move by its slash command. Arguments that it does not take are left out. */
  async function make(seat: SeatId, { action, args = {} }: Choice): Promise<void> {
    const { command, args: declared } = need(table().game.actions[action], action);
    const typed: Record<string, string | number | boolean> = {};
    for (const [name, arg] of Object.entries(declared)) {
      const value = args[name];
      if (value !== undefined && String(value) !== '')
        typed[name] = arg.kind === 'flag' || arg.kind === 'number' ? (value as number) : String(value);
      else if ('options' in arg && !arg.optional && !arg.when) {
        const suggested = await personAt(seat).autocomplete(channel, command, name, '', typed);
        typed[name] = 'choices' in suggested ? need(suggested.choices[0], name).value : '';
      }
    }
    await run(seat, command, typed);
  }

  await run('s1', 'game new', { game, ...options });
  for (const index of people.keys()) if (index > 0) await run(`s${index + 1}`, 'game join');
  await run('s1', 'game start');

  return {
    table,
    random,
    run,
    make,

    async chat(seat: SeatId, ...[text, extras]: [string, Parameters<(typeof people)[0]['chat']>[2]?]) {
      const message = personAt(seat).chat(channel, text, extras);
      // The bot has read the message by the time that it answers this.
      await run(seat, 'game me');
      return message;
    },

    /** To the end. Each turn is given what the awaited seat's understudy would do. */
    async play(takeTurn: (seat: SeatId, choice: Choice) => Promise<void>): Promise<void> {
      for (let moves = 0; table().isOpen; moves++) {
        if (moves > MOST_MOVES) throw new Error(`The game is stuck at ${table().prompts[0]?.key}`);
        const now = table();
        const seat = random.pick(now.prompts.flatMap(({ waitingOn }) => waitingOn));
        await takeTurn(seat, now.game.understudy.move(now.seen(seat), seat, random));
      }
    },

    /** Resolves to the public book. */
    async close(): Promise<string> {
      await run('s1', 'log export', { public: true });
      const answer = personAt('s1').sees(channel).at(-1);
      const book = discord.file(need(answer?.attachments[0], 'the book')).toString();
      await bot.stop();
      await discord.close();
      return book;
    },
  };
}
