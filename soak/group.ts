import { isAction } from '../src/engine/action.ts';
import { ClientError, controlsOf } from '../src/practice/fake-discord/index.ts';
import { Table } from '../src/tables/table.ts';
import { followThrough } from '../test/support/players.ts';

/** The one word that the servers' AutoMod refuses. */
export const BLOCKED = 'samizdat';

/**
 * Some people who play one game after another in a channel of their own server. They read the database to choose a
 * sensible move, and make it through Discord. Whatever they have tried is in `attempts`.
 */
export class Group {
  /** Each has the table, and a promise of the last answer. A move has its seat and action, and speech its text. */
  attempts = [];
  /** People whose DMs may rightly be incomplete. */
  unreachable = new Set();
  isBusy = false;
  /** Its channel has been deleted, or its server has removed the bot. */
  isLost = false;

  constructor(world, game, number, random) {
    const { discord } = world;
    Object.assign(this, { world, game, number, random });
    this.canReadHistory = number % 5 !== 4;
    this.guild = discord.addGuild(`Server ${number}`, { without: this.canReadHistory ? [] : ['ReadMessageHistory'] });
    this.parent = discord.addChannel(this.guild, 'games');
    if (number % 3 !== 0) discord.setPermissions(this.parent, { ManageWebhooks: true });
    this.channel = number % 3 === 0 ? discord.addThread(this.parent, 'table') : this.parent;
    this.people = [];
    const headcount = number % 7 < 2 ? 2 : Math.min(game.seats.best, Math.max(game.seats.min, 4));
    while (this.people.length < headcount) this.addPerson();
  }

  addPerson() {
    const person = this.world.discord.addPerson(this.guild, `Player ${this.people.length + 1}`, ['ManageGuild']);
    this.people.push(person);
    return person;
  }

  get present() {
    return this.people.filter(({ id }) => this.world.discord.state.member(this.guild.id, id));
  }

  table() {
    const { store, bot } = this.world;
    const record = store.tables.latestIn(this.channel.id);
    return record && new Table(store, this.game, record, bot.now());
  }

  /** People wait to read what happened before they go on. */
  get isBehind() {
    const first = this.world.store.outbox.first(`channel:${this.channel.id}`);
    return first !== undefined && this.world.store.outbox.postsAfter(first).length > 1;
  }

  /** Does the next thing that the table needs. What Discord's app would not allow just now is left for later. */
  step(manner = 'any') {
    return this.#step(manner).catch((error) => {
      if (!(error instanceof ClientError)) throw error;
    });
  }

  run(person, path, options = {}) {
    return person.command(this.channel, path, options);
  }

  async #step(manner) {
    const table = this.table();
    const { present } = this;
    const seated = present.filter(({ id }) => table?.seatOf(id));
    const host = present.find(({ id }) => id === table?.record.hostId) ?? seated[0] ?? present[0];
    const outsider = present.find((person) => !seated.includes(person));
    if (!table?.isOpen) return this.run(host, 'game new', { game: this.game.id });
    if (!table.hasBegun) {
      if (outsider && table.seats.length < this.game.seats.best) return this.run(outsider, 'game join');
      if (table.seats.length < this.game.seats.min) return this.run(host, 'game understudy', { fill: true });
      return this.run(host, 'game start');
    }
    const gone = table.seats.find(
      ({ occupancy, userId }) => occupancy === 'vacant' || (userId && !seated.some(({ id }) => id === userId)),
    );
    // A reminder has the bot notice a host who has gone.
    if (host.id !== table.record.hostId && table.record.status === 'playing') return this.run(host, 'game nudge');
    if (gone) {
      const successor = this.#newcomer(table);
      await this.run(host, 'game replace', { player: gone.seat, with: successor });
      return this.run(successor, 'game join');
    }
    if (table.record.status === 'paused') return this.run(host, 'game resume');

    const awaited = seated.filter(({ id }) => table.prompts[0].waitingOn.includes(table.seatOf(id).seat));
    const luck = manner === 'any' ? this.random.roll(12) : 12;
    if (luck === 1) return this.#speak(table, this.random.pick(seated));
    if (awaited.length === 0) return undefined;
    if (manner === 'any' && this.#missesDeadline(table)) return undefined;
    const person = this.random.pick(awaited);
    return (luck <= 5 && this.#press(table, person)) || this.#type(table, person);
  }

  /** Now and then they ignore a prompt that has a deadline. */
  #missesDeadline({ record, prompts: [prompt] }) {
    return prompt.deadline && (record.prompt + this.number) % 12 === 0;
  }

  /** Someone who has never sat at this table. */
  #newcomer(table) {
    const hasSat = ({ id }) => table.seatOf(id) || this.attempts.some((each) => each.userId === id);
    return this.present.find((person) => !hasSat(person)) ?? this.addPerson();
  }

  #note(table, person, what, answer) {
    this.attempts.push({ tableId: table.id, userId: person.id, ...what, answer: answer.catch(() => undefined) });
    return answer;
  }

  #speak(table, person) {
    // The same words twice must be told from one message that was sent twice.
    const text = this.random.pick(['Again', 'Again', `Remark ${this.attempts.length}`, `Pass the ${BLOCKED}`]);
    const { seat } = table.seatOf(person.id);
    return this.#note(table, person, { seat, text }, this.run(person, 'say', { text }));
  }

  #press(table, person) {
    const message = person.sees(this.channel, { limit: 20 }).findLast((it) => !it.onlyFor && it.components.length > 0);
    const buttons = (message ? controlsOf(message) : []).flatMap(({ custom_id: id, style }) => {
      const [kind, tableId, , action] = id.split('|');
      const isMove = /^[ao]$/.test(kind) && Number(tableId) === table.id && isAction(this.game.actions[action]);
      return isMove && style !== 4 ? [{ id, action }] : [];
    });
    if (buttons.length === 0) return undefined;
    const { id, action } = this.random.pick(buttons);
    return this.#move(table, person, action, person.click(message, id));
  }

  #type(table, person) {
    const { seat } = table.seatOf(person.id);
    const { action, args = {} } = this.game.understudy.move(table.seen(seat), seat, this.random);
    const { command, args: declared } = this.game.actions[action];
    const ask = async () => {
      const typed = {};
      for (const [name, arg] of Object.entries(declared)) {
        const value = args[name];
        if (value !== undefined && value.length !== 0)
          typed[name] = 'options' in arg && arg.kind !== 'flag' ? String(value) : value;
        else if (!arg.optional && !arg.when && 'options' in arg)
          typed[name] = (await person.autocomplete(this.channel, command, name, '', typed)).choices?.[0]?.value;
      }
      if (Object.values(typed).includes(undefined)) throw new ClientError('No suggestion came.');
      return this.run(person, command, typed);
    };
    return this.#move(table, person, action, ask());
  }

  #move(table, person, action, asked) {
    const answer = asked.then((first) => followThrough(person, first, this.random));
    return this.#note(table, person, { seat: table.seatOf(person.id).seat, action }, answer);
  }
}
