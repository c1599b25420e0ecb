import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../src/cli/games.ts';
import { BAD_TOKEN } from '../src/discord/client.ts';
import { seededRandom } from '../src/engine/random.ts';
import { MINUTE, SECOND } from '../src/engine/time.ts';
import { controlsOf, nameOf, startFakeDiscord } from '../src/practice/fake-discord/index.ts';
import { openStore } from '../src/store/store.ts';
import { Audit, watchDatabase, watchMessages } from './audit.ts';
import { BotProcess } from './bot-process.ts';
import { FaultInjector } from './faults.ts';
import { Group } from './group.ts';

/** How many groups act at once. */
const AT_ONCE = 8;
/** A run between kills is measured in messages, so a slow machine does as much in one as a fast one. */
const LONGEST_RUN = 40;
/** Every tenth is long enough for the outbox to catch up. */
const LONG_RUN = 300;
const MESSAGES_TO_A_FAULT = 6;
/** These bound a soak that has got stuck. No check depends on speed short of them. */
const TIMEOUTS = { run: 20 * SECOND, phase: 5 * MINUTE };

export class Soak {
  groups = [];
  failures = [];

  static async open(folder, seed) {
    const databasePath = join(folder, 'tamada.db');
    openStore(databasePath).close();
    watchDatabase(databasePath);
    const discord = await startFakeDiscord({
      answerWindowMs: 10 * SECOND,
      tokenLifeMs: 600 * MINUTE,
      nonceLifeMs: 600 * MINUTE,
    });
    return new Soak(discord, new BotProcess(discord, folder, databasePath), databasePath, seed);
  }

  constructor(discord, bot, databasePath, seed) {
    Object.assign(this, { discord, bot, seed, random: seededRandom(`${seed} kills`) });
    this.world = {
      discord,
      bot,
      databasePath,
      store: openStore(databasePath, 'read'),
      playing: () => this.groups.filter(({ isLost }) => !isLost),
      replace: (group) => {
        group.isLost = true;
        this.#addGroup(group.game);
      },
    };
    this.injector = new FaultInjector(this.world, seededRandom(`${seed} faults`));
    this.messagesIn = watchMessages(discord);
  }

  async run({ tables, kills }) {
    try {
      for (let index = 0; index < tables; index++) this.#addGroup(GAMES[index % GAMES.length]);
      await this.bot.start();
      await this.#actUntil(
        'begin',
        (group) => group.table()?.hasBegun,
        (group) => group.step(),
      );
      for (let kill = 1; kill <= kills; kill++) {
        await this.#playUntilKilled(kill % 10 === 1 ? LONG_RUN : this.random.roll(LONGEST_RUN));
        if (kill % 50 === 6) await this.#revokeToken();
        if (kill % 10 === 0) console.log(`${kill} kills, ${Math.round(process.uptime())} s`);
        await this.#restart();
      }
      await this.#finish();
      return await this.#audit();
    } finally {
      await this.bot.signal('SIGKILL');
    }
  }

  #addGroup(game) {
    const number = this.groups.length;
    this.groups.push(new Group(this.world, game, number, seededRandom(`${this.seed} group ${number}`)));
  }

  /** Has the groups that `isWanted` act, a few at a time, for as long as `isOn` and the bot is up. */
  async #play(isOn, isWanted, act) {
    const { ended } = this.bot;
    const worker = async () => {
      while (this.bot.isUp && isOn()) {
        const free = this.world.playing().filter(({ isBusy }) => !isBusy);
        const group = free[Math.floor(Math.random() * free.length)];
        if (group && isWanted(group)) {
          group.isBusy = true;
          await Promise.race([act(group), ended]);
          group.isBusy = false;
        }
        await sleep(20);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
  }

  /** Has each group act until it is done, and fails those that never are. */
  async #actUntil(goal, isDone, act) {
    const waiting = new Set(this.world.playing());
    const until = performance.now() + TIMEOUTS.phase;
    const isWanted = (group) => waiting.has(group) && !(isDone(group) && waiting.delete(group));
    await this.#play(() => waiting.size > 0 && performance.now() < until, isWanted, act);
    for (const { number, game } of waiting) this.failures.push(`Group ${number} (${game.id}) could not ${goal}.`);
  }

  /** Play, with faults, up to a SIGKILL: as Discord stores a message and before it says so, or a moment later. */
  async #playUntilKilled(messages) {
    const { bot, random, injector } = this;
    let left = messages;
    const delay = random.chance(1, 2) ? 0 : random.roll(40);
    const kill = () => void bot.signal('SIGKILL');
    let timer = setTimeout(kill, TIMEOUTS.run);
    const unwatch = this.discord.onChange(({ type }) => {
      if (type !== 'message' || left === 0) return;
      if (--left % MESSAGES_TO_A_FAULT === 1) setImmediate(() => injector.inject());
      if (left > 0) return;
      clearTimeout(timer);
      if (delay === 0) kill();
      else timer = setTimeout(kill, delay);
    });
    await this.#play(
      () => true,
      (group) => !group.isBehind,
      (group) => group.step(),
    );
    const { code, said } = await bot.ended;
    unwatch();
    clearTimeout(timer);
    injector.count('SIGKILL');
    if (code !== null || said) this.failures.push(`The bot ended of its own accord, with ${code}: ${said}`);
  }

  /** The world goes on while the bot is down, sometimes for longer than a nonce lasts. */
  async #restart() {
    const { bot, random, injector } = this;
    if (random.chance(1, 4)) {
      injector.count('outage longer than a nonce lasts');
      this.discord.faults.forgetNonces();
      bot.advance(random.roll(4 * MINUTE));
    }
    if (random.chance(1, 2)) injector.inject();
    injector.endLasting();
    const failed = await bot.start();
    if (failed) throw new Error(`The bot did not start: ${failed.said}`);
  }

  async #revokeToken() {
    await this.#restart();
    this.discord.faults.revokeToken();
    this.injector.count('revoked token');
    const timer = setTimeout(() => this.bot.signal('SIGKILL'), TIMEOUTS.phase);
    const { code, said } = await this.bot.ended;
    clearTimeout(timer);
    if (code !== 1 || !said.startsWith(BAD_TOKEN)) this.failures.push(`A revoked token ended with ${code}: ${said}`);
    this.injector.heal();
  }

  /** With no more faults, every table makes a move and is paused. The outbox empties, and the bot stops cleanly. */
  async #finish() {
    const { store, playing } = this.world;
    this.injector.heal();
    const progress = (group) => `${group.table()?.id} ${group.table()?.record.lastMove}`;
    const before = new Map(playing().map((group) => [group, progress(group)]));
    const hasGoneOn = (group) => group.table()?.hasBegun && progress(group) !== before.get(group);
    await this.#actUntil('go on', hasGoneOn, (group) => group.step('slash'));
    const pause = (group) => group.run(group.present[0], 'game pause');
    await this.#actUntil('pause', (group) => group.table().record.status !== 'playing', pause);

    const until = performance.now() + TIMEOUTS.phase;
    const hasLostTable = () => this.groups.some((group) => group.isLost && group.table()?.isOpen);
    while ((store.outbox.depth() > 0 || hasLostTable()) && this.bot.isUp && performance.now() < until) {
      // New DM channels are opened at a pace, by the bot's clock.
      this.bot.advance(SECOND);
      await sleep(100);
    }
    if (store.outbox.depth() > 0) this.failures.push(`${store.outbox.depth()} messages were never sent.`);
    const { code, said } = await this.bot.signal('SIGTERM');
    if (code !== 0 || said) this.failures.push(`SIGTERM ended the bot with ${code}: ${said}`);
  }

  async #audit() {
    const { discord, bot } = this;
    await discord.close();
    const audit = new Audit(this.world, this.messagesIn);
    for (const group of this.groups) await audit.group(group);
    for (const group of this.world.playing()) {
      const table = group.table();
      if (!table?.isUnderWay) continue;
      audit.timers(table);
      const latest = discord.messages(group.channel).findLast((it) => !it.onlyFor && it.components.length > 0);
      const canResume = latest && controlsOf(latest).some((control) => nameOf(control) === 'Resume');
      audit.expect(canResume, `Table ${table.id}: the latest buttons are out of date.`);
    }
    audit.database();
    const invalid = discord.rejections.map(({ route, reason }) => `Discord found ${route} invalid: ${reason}`);
    const failures = [...this.failures, ...audit.failures, ...bot.errors, ...invalid];
    return { figures: audit.figures, faults: this.injector.counts, failures };
  }
}
