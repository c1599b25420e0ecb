import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { need } from '../src/engine/need.ts';
import {
  type Answer,
  controlsOf,
  type FakeDiscord,
  type Person,
  startFakeDiscord,
} from '../src/practice/fake-discord/index.ts';
import type { TextChannel } from '../src/practice/fake-discord/records.ts';
import type { Place } from '../src/store/tables.ts';
import { LocalTables, scratchFile } from './local-tables.ts';
import type { Script, Step } from './script.ts';

// From bench/dist/, where the bundle runs.
const TAMADA = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const BASELINE = fileURLToPath(new URL('../peers/one-row-bot.js', import.meta.url));

export const ONE_ROW = 'A bot that commits one row, and replies';

const TABLES_A_SERVER = 20;

type Ref = { readonly id: string };

/** A run that fails must leave no bot behind. */
const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill();
});

export interface BenchTable {
  readonly script: Script;
  readonly channel: Ref;
  readonly people: readonly Person[];
}

/** A bot in a process of its own, on a loopback server in this one. */
export class BenchBot {
  readonly tables: BenchTable[] = [];
  #child: ChildProcess | undefined;
  #guild: Ref | undefined;

  private constructor(
    readonly discord: FakeDiscord,
    readonly local: LocalTables | undefined,
  ) {}

  /** With a database it is for Tamada, and without one for the baseline. */
  static async open(databasePath?: string): Promise<BenchBot> {
    return new BenchBot(
      await startFakeDiscord({ answerWindowMs: 60_000 }),
      databasePath ? new LocalTables(databasePath) : undefined,
    );
  }

  /** Puts the bot in the servers and channels of tables that nobody is playing at. */
  addPlaces(places: readonly Place[]): this {
    const { discord } = this;
    const guild = discord.addGuild('Server');
    const channel = discord.addChannel(guild, 'table');
    for (const { guildId, channelId } of places) {
      discord.state.apply({ type: 'guild', guild: { ...guild, id: guildId } });
      discord.state.apply({ type: 'channel', channel: { ...channel, id: channelId, guildId } });
      discord.inviteBot({ id: guildId });
    }
    return this;
  }

  /** They go twenty to a server, unless they are given one. With a `parent` channel, each has a private thread in it. */
  addTables(script: Script, count: number, place: { guild?: Ref; parent?: TextChannel } = {}): BenchTable[] {
    const { discord } = this;
    const add = (): BenchTable => {
      if (!this.#guild || this.tables.length % TABLES_A_SERVER === 0) this.#guild = discord.addGuild('Server');
      const { guild = this.#guild, parent } = place;
      const people = Array.from({ length: script.players }, (_, index) =>
        this.discord.addPerson(guild, `Player ${index + 1}`),
      );
      const channel = parent
        ? discord.addPrivateThread(parent, 'table', [...people, discord.bot])
        : discord.addChannel(guild, 'table');
      this.local?.seat(script, { guildId: guild.id, channelId: channel.id, people });
      // They have played before: new DM channels are opened too slowly to time anything.
      for (const { id: userId, dm } of people)
        this.local?.service.store.people.save({ userId, dmChannelId: dm.id, touchedAt: Date.now() });
      const table = { script, channel, people };
      this.tables.push(table);
      return table;
    };
    const addAll = (): BenchTable[] => Array.from({ length: count }, add);
    return this.local ? this.local.service.store.transaction(addAll) : addAll();
  }

  /** Without Discord's limits, each person's are lifted too. */
  async start(limits: 'with-limits' | 'no-limits' = 'no-limits'): Promise<void> {
    this.discord.rateLimits.isOn = limits === 'with-limits';
    const { token, apiUrl } = this.discord;
    const env = {
      PATH: process.env.PATH,
      DISCORD_TOKEN: token,
      DISCORD_API_URL: apiUrl,
      DATABASE_PATH: this.local?.path ?? scratchFile(),
      ...(limits === 'no-limits' && { DISCORD_REQUESTS_PER_SECOND: '100000' }),
    };
    const child = spawn(process.execPath, this.local ? [TAMADA, 'start'] : [BASELINE], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#child = child;
    running.add(child);
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (data: Buffer) =>
        data.includes('"ready"') ? resolve(undefined) : data.includes('"level":50') && console.error(String(data)),
      );
      child.on('exit', () => reject(new Error('The bot did not start')));
    });
  }

  /** In MB. */
  get resident(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.#child?.pid)])) / 1024;
  }

  /** Types a step as a slash command. The baseline is sent its one command instead. */
  type({ script, channel, people }: BenchTable, { player, action, input }: Step): Promise<Answer> {
    const person = need(people[player], 'a player');
    if (!this.local) return person.command(channel, 'ping');
    const { command, args } = need(script.game.actions[action], action);
    const typed = Object.entries(input).map(([name, value]) => [
      name,
      ['choice', 'list'].includes(args[name]?.kind ?? '') ? String(value) : value,
    ]);
    return person.command(channel, command, Object.fromEntries(typed));
  }

  /** A move with a warning takes a second interaction. */
  async confirm({ people }: BenchTable, { player }: Step, answer: Answer): Promise<void> {
    const button =
      'message' in answer && controlsOf(answer.message).find(({ custom_id }) => custom_id?.includes('|confirm|'));
    if (button && 'message' in answer) await people[player]?.click(answer.message, button.custom_id ?? '');
  }

  /** Types a step, and confirms it if it must. */
  async play(table: BenchTable, step: Step): Promise<void> {
    await this.confirm(table, step, await this.type(table, step));
  }

  /** Until the bot has sent all but the edits that it is holding back. */
  async settle(): Promise<void> {
    const outbox = this.local?.service.store.outbox;
    while (outbox?.destinations().some((to) => (outbox.first(to)?.type ?? 'refresh') !== 'refresh')) await sleep(1);
  }

  /** Until this table's channel has been sent everything. */
  async allSent({ channel }: BenchTable): Promise<void> {
    while (this.local?.service.store.outbox.first(`channel:${channel.id}`)) await sleep(10);
  }

  /** A benchmark of refusals would be fast, and worthless. */
  expectMoves({ channel }: BenchTable, moves: number): void {
    const made = this.local ? need(this.local.service.latestIn(channel.id), 'the table').record.lastMove - 1 : moves;
    if (made !== moves) throw new Error(`${made} of ${moves} moves were made`);
  }

  async stop(): Promise<void> {
    const child = this.#child;
    if (child?.kill()) await once(child, 'exit');
  }

  async close(): Promise<void> {
    await this.stop();
    this.local?.close();
    await this.discord.close();
  }
}
