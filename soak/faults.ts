import { MINUTE } from '../src/engine/time.ts';
import { BLOCKED } from './group.ts';

const ROUTES = [
  'executeWebhook',
  'createMessage',
  'createMessage',
  'callback',
  'editMessage',
  'editReply',
  'getMessages',
  'openDm',
];

/** Each fault, with how often it comes. One that lasts returns how to end it. */
const FAULTS = {
  '429 on a route': [8, ({ faults, random }) => faults.fail({ with: 429, route: random.pick(ROUTES) })],
  'global 429': [3, ({ faults }) => faults.fail({ with: 'global-429', route: 'createMessage' })],
  '5xx, reset or hang-up': [
    30,
    ({ faults, random }) =>
      faults.fail({
        with: random.pick([500, 502, 503, 'reset', 'close']),
        route: random.pick(ROUTES),
        stored: random.chance(2, 3),
        times: random.pick([1, 1, 2, 5]),
      }),
  ],
  10062: [6, ({ faults }) => faults.fail({ with: 10062 })],
  'redelivered interaction (40060)': [
    6,
    ({ discord, group }) => void group.attempts.at(-1)?.answer.then((answer) => answer && discord.redeliver(answer)),
  ],
  'dropped gateway': [2, ({ faults, random }) => faults.dropGateway({ loseSession: random.chance(1, 4) })],
  'refused gateway': [
    1,
    ({ faults, heal }) => {
      faults.refuseGateway();
      return heal;
    },
  ],
  'missing permission': [
    4,
    ({ discord, group, random }) => {
      const name = random.pick([
        'ViewChannel',
        'SendMessages',
        'SendMessagesInThreads',
        'ManageWebhooks',
        'AttachFiles',
      ]);
      discord.setPermissions(group.parent, { [name]: false });
      return () => group.isLost || discord.setPermissions(group.parent, { [name]: true });
    },
  ],
  'deleted message': [
    4,
    ({ discord, group, store }) => {
      const liveMessage = store.outbox.liveMessageOf(group.table()?.id ?? 0);
      // To send again what was deleted before the bot knew of its arrival would be right, yet look like a duplicate.
      const isSettled = !store.outbox.first(`channel:${group.channel.id}`) && !group.isBusy;
      if (liveMessage && isSettled) discord.deleteMessage({ id: liveMessage.messageId });
    },
  ],
  'archived or locked thread': [
    8,
    ({ discord, group, random }) => {
      if (group.channel === group.parent) return undefined;
      discord.setThread(group.channel, { archived: true, locked: random.chance(1, 2) });
      return () => group.isLost || discord.setThread(group.channel, { locked: false });
    },
  ],
  'closed DMs': [2, ({ group, random }) => random.pick(group.people).closeDms()],
  'DMs opened too fast (40003)': [1, ({ faults }) => faults.fail({ with: 40003, route: 'openDm' })],
  'listed channel called unknown (10003)': [
    3,
    ({ faults, group }) => faults.fail({ with: 10003, channel: group.parent }),
  ],
  'limited uploads (400001)': [2, ({ faults, group }) => faults.limitUploads(group.guild)],
  'member who left': [
    2,
    ({ group, random }) => {
      const guests = group.present.filter(({ id }) => id !== group.table()?.record.hostId);
      if (!group.table()?.isUnderWay) return;
      const person = random.pick(guests);
      group.unreachable.add(person.id);
      group.addPerson();
      person.leave(group.guild);
    },
  ],
  'deleted channel or thread, or the bot removed': [
    1,
    ({ discord, group, random, replace }) => {
      const lost = random.pick([group.channel, group.parent, group.guild]);
      replace(group);
      if (lost === group.guild) discord.removeBot(lost);
      else discord.deleteChannel(lost);
    },
  ],
  'time passing': [8, ({ bot, random }) => bot.advance(random.roll(2 * MINUTE))],
  'clock jump': [1, ({ bot, random }) => bot.advance(random.pick([-1, 1]) * random.roll(3 * MINUTE), true)],
};

/** Injects faults at random, and counts them. */
export class FaultInjector {
  counts = {};
  #lasting = [];
  #weighted = Object.entries(FAULTS).flatMap(([name, [weight]]) => Array(weight).fill(name));

  constructor(world, random) {
    Object.assign(this, { world, random });
    this.heal();
  }

  heal = () => {
    this.world.discord.faults.heal();
    this.world.discord.faults.blockText(new RegExp(BLOCKED));
  };

  count(name) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  inject() {
    const { world, random, heal } = this;
    const name = random.pick(this.#weighted);
    const group = random.pick(world.playing());
    const end = FAULTS[name][1]({ ...world, faults: world.discord.faults, group, random, heal });
    this.count(name);
    if (end) this.#lasting.push({ end, timer: setTimeout(() => this.#end(end), random.roll(1500)) });
  }

  /** Ends every fault that lasts. */
  endLasting() {
    for (const { end } of this.#lasting) this.#end(end);
  }

  #end(end) {
    clearTimeout(this.#lasting.find((each) => each.end === end)?.timer);
    this.#lasting = this.#lasting.filter((each) => each.end !== end);
    end();
  }
}
