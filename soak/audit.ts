import Sqlite from 'better-sqlite3';
import { escapeText, Markup } from '../src/discord/render/markup.ts';
import { hears } from '../src/engine/audience.ts';

import { controlsOf, textOf } from '../src/practice/fake-discord/index.ts';
import { damageIn } from '../src/store/inspection.ts';
import { announcements, recapText } from '../src/tables/text/announcements.ts';
import { BLOCKED } from './group.ts';

const linesOf = (text) => text.split('\n').flatMap((line) => line.trim() || []);

const timeless = (line) => line.replace(/<t:\d+:R>|after .* more of play/g, '');

/** A recap repeats earlier lines on purpose. It runs to the line that resumes the game, or to its message's end. */
const withoutRecap = (content) =>
  content.replace(new RegExp(`\\*\\*${recapText.title}\\*\\*.*?(?=\\*${announcements.resumed}|$)`, 's'), '');

const tally = (items) => items.reduce((counts, item) => counts.set(item, (counts.get(item) ?? 0) + 1), new Map());

/**
 * Has the database itself note each timer that a move answers (its row goes later in that transaction), and each
 * hand that is sent, since one that is sent again for a substitute or after an undo is not in the log.
 * It also notes which tables were paused at each interaction, since what is said in a pause is never logged.
 */
export function watchDatabase(databasePath) {
  const sqlite = new Sqlite(databasePath);
  sqlite.exec(`
    create table soak_firings (table_id, key, due);
    create trigger soak_firing after insert on moves when new.kind in ('timer', 'deadline') begin
      insert into soak_firings
      select new.table_id, wanted, (select due from timers where table_id = new.table_id and key = wanted)
      from (select coalesce('game:' || new.name, 'deadline') as wanted);
    end;
    create table soak_pauses (interaction_id, table_id);
    create trigger soak_pause after insert on interactions begin
      insert into soak_pauses select new.id, id from tables where status = 'paused';
    end;
    create table soak_hands (table_id, seat, line);
    create trigger soak_hand after insert on outbox when new.type = 'dm' begin
      insert into soak_hands
      select new.table_id, new.letter ->> 'seat', value from json_each(new.letter, '$.lines') where value ->> 'kind' = 'hand';
    end`);
  sqlite.close();
}

/** A character's message, as the bot would have quoted it. */
const asQuoted = ({ webhook, content, ...message }) => ({
  ...message,
  content: content.replace(/^(?!-# )/m, () => `> **${escapeText(webhook.name)}:** `),
});

/** Keeps the last version of each of the bot's messages, by channel, even once it has been deleted. */
export function watchMessages(discord) {
  const channels = new Map();
  discord.onChange(({ type, message }) => {
    if (type !== 'message' || (message.authorId !== discord.bot.id && !message.webhook)) return;
    const shown = message.webhook ? asQuoted(message) : message;
    channels.set(message.channelId, (channels.get(message.channelId) ?? new Map()).set(message.id, shown));
  });
  return ({ id }) => [...(channels.get(id)?.values() ?? [])];
}

/** How many of the wanted lines did not come in order, and how many came too often. Other lines are passed over. */
export function compare(wanted, shown) {
  const known = new Set(wanted);
  const relevant = shown.filter((line) => known.has(line));
  const reached = relevant.reduce((next, line) => (line === wanted[next] ? next + 1 : next), 0);
  return { missing: wanted.length - reached, repeated: Math.max(0, relevant.length - wanted.length), reached };
}

/** Holds the database against what people did and saw. */
export class Audit {
  failures = [];
  figures = {};

  constructor(world, messagesIn) {
    Object.assign(this, world, { messagesIn });
    const commandIds = new Map(world.discord.state.commands.get(undefined).map(({ name, id }) => [name, id]));
    this.markup = new Markup(world.store.userText.read, commandIds);
  }

  add(name, amount = 1) {
    this.figures[name] = (this.figures[name] ?? 0) + amount;
  }

  expect(isSo, failure) {
    if (!isSo) this.failures.push(failure);
  }

  async group(group) {
    const records = this.store.tables.all().filter(({ channelId }) => channelId === group.channel.id);
    const entries = records.flatMap(({ id }) => this.store.history.entries(id));
    const told = entries.map((entry) => ({ ...entry, lines: linesOf(this.markup.line(entry.line)) }));
    this.add('games finished', records.filter(({ status }) => status === 'finished').length);
    for (const record of records) await this.#moves(group, record, entries);
    if (group.isLost) {
      this.add('tables whose place was lost');
      const isEnded = records.every(({ endedAt }) => endedAt !== null);
      this.expect(isEnded, `Group ${group.number} lost its place, and its table is still open.`);
    } else this.#channel(group, told);
    this.#secrets(group, records, told);
  }

  async #moves(group, { id }, entries) {
    const holders = [...this.store.seats.at(id), ...this.store.seats.departuresFrom(id)];
    const isPersons = (seat) => holders.every((each) => each.seat !== seat || typeof each.name[0] !== 'string');
    const said = entries.filter(({ tableId, move, seat }) => tableId === id && move === null && seat !== null);
    // Speech may count as a move, which is then made in its transaction.
    const isSpoken = (move) => said.some(({ seat, at }) => seat === move.seat && at === move.at);
    const moves = this.store.history.moves(id).filter(({ kind }) => kind === 'act' || kind === 'writing');
    const logged = [...moves.filter((move) => !isSpoken(move)), ...said].flatMap(({ seat, name = 'say' }) =>
      isPersons(seat) ? `${seat} ${name}` : [],
    );
    const sqlite = new Sqlite(this.databasePath, { readonly: true });
    const inPause = sqlite.prepare('select interaction_id from soak_pauses where table_id = ?').pluck().all(id);
    sqlite.close();
    const actedOn = [];
    for (const { tableId, seat, action = 'say', answer: coming } of group.attempts) {
      const answer = tableId === id && (await coming);
      if (!answer || (action === 'say' && inPause.includes(answer.interactionId))) continue;
      const isKept = this.store.interactions.has(answer.interactionId);
      if (isKept && isPersons(seat)) actedOn.push(`${seat} ${action}`);
      const isAsking = answer.message && controlsOf(answer.message).some(({ custom_id }) => custom_id.startsWith('d|'));
      if (['none', 'form'].includes(answer.kind) || isAsking || this.bot.refused.has(answer.interactionId)) continue;
      this.add('acknowledged moves and remarks');
      this.expect(isKept, `Table ${id}: ${seat}'s ${action} was acknowledged, and is not in the log.`);
    }
    const [inLog, made] = [tally(logged), tally(actedOn)];
    for (const move of new Set([...logged, ...actedOn])) {
      const [times, wanted] = [inLog.get(move) ?? 0, made.get(move) ?? 0];
      this.expect(times === wanted, `Table ${id}: "${move}" was made ${wanted} times, and is in the log ${times}.`);
    }
  }

  #delivery(where, wanted, messages, mayRepeat) {
    const { missing, repeated, reached } = compare(
      wanted,
      messages.flatMap(({ content, onlyFor }) => (onlyFor ? [] : linesOf(withoutRecap(content)))),
    );
    this.expect(missing === 0, `${where}: line ${reached + 1} is missing or out of order: ${wanted[reached]}`);
    this.expect(mayRepeat || repeated === 0, `${where}: ${repeated} lines were said twice.`);
    this.add('lines said twice', mayRepeat ? 0 : repeated);
    this.add('lines said twice where the bot may not read history', mayRepeat ? repeated : 0);
  }

  #channel(group, told) {
    const open = told.filter(({ audience }) => audience.to === 'all' && !audience.quiet);
    const wanted = open.flatMap(({ lines }) => (lines.join().includes(BLOCKED) ? [] : lines));
    this.add('public entries', open.length);
    this.#delivery(`Group ${group.number}'s channel`, wanted, this.messagesIn(group.channel), !group.canReadHistory);
  }

  /** Hands that are not in the log. Two seats' may share a line, but one that is another's whole is still a leak. */
  #resentHands(records, told) {
    const logged = new Set(told.map(({ lines }) => lines.join()));
    const sqlite = new Sqlite(this.databasePath, { readonly: true });
    const sent = records.flatMap(({ id }) => sqlite.prepare('select * from soak_hands where table_id = ?').all(id));
    sqlite.close();
    return sent.flatMap(({ table_id: tableId, seat, line }) => {
      const lines = linesOf(this.markup.line(JSON.parse(line)));
      return logged.has(lines.join()) ? [] : { tableId, audience: { to: [seat] }, lines };
    });
  }

  /** A hand may repeat a line of the public board. That the board gives nothing away is the conformance suite's to show. */
  #boardLines(records) {
    const sections = records
      .flatMap(({ id }) => this.store.history.moves(id))
      .flatMap(({ board }) => board?.changed ?? []);
    return new Set(sections.flatMap(({ lines }) => lines.map(this.markup.text).flatMap(linesOf).map(timeless)));
  }

  #secrets(group, records, told) {
    const known = [...told, ...this.#resentHands(records, told)];
    const secret = told.filter(({ audience }) => audience.to !== 'all');
    const holders = records.flatMap(({ id }) => [...this.store.seats.at(id), ...this.store.seats.departuresFrom(id)]);
    const inChannel = this.messagesIn(group.channel);
    const onBoard = this.#boardLines(records);
    const secretLines = new Set(secret.flatMap(({ lines }) => lines).filter((line) => !onBoard.has(timeless(line))));
    this.add('secret entries', secret.length);

    const check = (reader, mayRead, shown) => {
      const allowed = new Set(known.filter(mayRead).flatMap(({ lines }) => lines));
      const leak = shown.flatMap(linesOf).find((line) => secretLines.has(line) && !allowed.has(line));
      this.expect(leak === undefined, `Group ${group.number}: a secret reached ${reader}: ${leak}`);
    };
    const isPublic = ({ audience }) => audience.to === 'all';
    check(
      'the channel',
      isPublic,
      inChannel.flatMap((message) => (message.onlyFor ? [] : textOf(message))),
    );
    for (const person of group.people) {
      const held = holders.filter(({ userId }) => userId === person.id);
      const isTheirs = (entry) =>
        held.some(({ tableId, seat }) => tableId === entry.tableId && hears(entry.audience, seat));
      const dms = this.messagesIn(person.dm);
      const own = [...dms, ...inChannel.filter(({ onlyFor }) => onlyFor === person.id)];
      const shown = own.map(({ content }) => content);
      check(person.name, (entry) => isPublic(entry) || isTheirs(entry), shown);
      if (group.isLost || group.unreachable.size > 0 || held.some((each) => 'lastEntry' in each)) continue;
      const wanted = secret.filter((entry) => !entry.audience.quiet && isTheirs(entry)).flatMap(({ lines }) => lines);
      const where = `The DMs of ${person.name} in group ${group.number}`;
      const kept = records.flatMap(({ id }) => this.store.outbox.fromTable(id, `user:${person.id}`));
      if (kept.length === 0) this.#delivery(where, wanted, dms, false);
      else this.#keptDms(where, wanted, dms, kept);
    }
  }

  /** What closed DMs have refused waits under My seat. The first of those may also have arrived. */
  #keptDms(where, wanted, dms, kept) {
    const waiting = kept.flatMap(({ message }) => message.lines.map((line) => this.markup.line(line)));
    const { missing, reached } = compare(wanted, [...dms.map(({ content }) => content), ...waiting].flatMap(linesOf));
    this.expect(missing === 0, `${where}: line ${reached + 1} was neither sent nor kept: ${wanted[reached]}`);
    this.add('DMs kept under My seat', kept.length);
  }

  database() {
    const sqlite = new Sqlite(this.databasePath, { readonly: true });
    const firings = sqlite.prepare('select *, count(*) as times from soak_firings group by table_id, key, due').all();
    for (const { table_id: table, key, due, times } of firings) {
      this.add(key === 'deadline' ? 'deadlines fired' : 'game timers fired', times);
      this.expect(
        due !== null && times === 1,
        `Table ${table}: the timer ${key}, due at ${due}, fired ${times} times.`,
      );
    }
    this.expect(sqlite.pragma('foreign_key_check').length === 0, 'The database has broken references.');
    sqlite.close();
    const damage = damageIn(this.databasePath);
    this.expect(damage === undefined, `SQLite's integrity check failed: ${damage}`);
  }

  /** A timer that the rules have set, and that has not fired, must still be on its way. */
  timers(table) {
    for (const { key, due } of table.match.timers) {
      const isComing = due > table.gameTime && table.timers.some((row) => row.key === `game:${key}`);
      this.expect(isComing, `Table ${table.id}: the timer ${key} never fired.`);
    }
  }
}
