import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const CLOCK = new URL('clock.js', import.meta.url).href;

/** The built bot, as a child process, that can be killed and started again. */
export class BotProcess {
  /** Interactions that it said no to, by its own log. */
  refused = new Set();
  /** Whatever it logged as an error, or wrote to standard error. */
  errors = [];
  isUp = false;
  #aheadMs = 0;
  #child;

  constructor(discord, folder, databasePath, main = MAIN) {
    Object.assign(this, { folder, main });
    this.environment = {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_PATH: databasePath,
      LOG_LEVEL: 'debug',
      UNDERSTUDY_BEAT_MS: '200',
    };
  }

  /** The time on the bot's wall clock. */
  now = () => Date.now() + this.#aheadMs;

  /** Resolves when it is ready, or has ended. `ended` resolves to its exit code and what it said last. */
  start() {
    const child = spawn(process.execPath, ['--import', CLOCK, this.main, 'start'], {
      cwd: this.folder,
      env: { ...this.environment, SOAK_AHEAD_MS: String(this.#aheadMs) },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#child = child;
    let said = '';
    child.stderr.on('data', (data) => {
      said += data;
    });
    this.ended = once(child, 'close').then(([code]) => {
      this.isUp = false;
      return { code, said };
    });
    return new Promise((resolve) => {
      void this.ended.then(resolve);
      createInterface({ input: child.stdout }).on('line', (line) => {
        // A kill may cut the last line short.
        const record = line.endsWith('}') ? JSON.parse(line) : {};
        if (record.msg === 'refused') this.refused.add(record.interaction);
        if (record.level >= 50) this.errors.push(line);
        if (record.msg !== 'ready' || child.killed) return;
        this.isUp = true;
        resolve();
      });
    });
  }

  signal(name) {
    this.isUp = false;
    this.#child?.kill(name);
    return this.ended;
  }

  /** Time passes or, as a jump, only the wall clock moves. */
  advance(by, isJump = false) {
    this.#aheadMs += by;
    if (this.#child?.connected) this.#child.send({ by, isJump }, () => {});
  }
}
