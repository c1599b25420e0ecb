import { ClientError, MissingControlError } from '../errors.ts';
import type { Action } from '../interactions.ts';
import { type PostedFile, withUploads } from '../message-writer.ts';
import type { Permission } from '../permissions.ts';
import { CommandType, ComponentType, InteractionType, MAX_CONTENT } from '../protocol.ts';
import type { Answer, Channel, Command, Dm, Form, Message, Ref, User } from '../records.ts';
import type { HistoryQuery } from '../schemas/channels.ts';
import type { Control } from '../schemas/components.ts';
import type { Services } from '../services.ts';
import { BOT, type DiscordState, isThread } from '../state.ts';
import { Inputs, type Value } from './inputs.ts';
import { controlsOf, nameOf } from './read-message.ts';
import { commandsOffered, leavesOf, type SlashCommand } from './slash-commands.ts';

/** A control's custom id, or its label or placeholder. */
type ControlName = string | RegExp;

/** What each person last picked in each of a message's menus. An edit makes a new record, and so clears it. */
const selections = new WeakMap<Message, Map<string, string>>();

/** Someone using Discord's app. What the app would not let them do throws a `ClientError`. */
export class Person {
  readonly #services: Services;
  readonly #state: DiscordState;

  constructor(
    services: Services,
    readonly id: string,
  ) {
    this.#services = services;
    this.#state = services.state;
  }

  get name(): string {
    return this.#user.name;
  }

  /** Their conversation with the bot. */
  get dm(): Dm {
    return this.#state.openDm(this.id);
  }

  /** What they can read there, oldest first, their own ephemeral messages included. */
  sees(where: Ref, query: Partial<HistoryQuery> = {}): Message[] {
    const channel = this.#state.channels.get(where.id);
    if (!channel || !this.#state.canSee(channel, this.id)) return [];
    const isForThem = ({ onlyFor = this.id }: Message) => onlyFor === this.id;
    const messages = this.#state.history(channel.id, { limit: Infinity, ...query }, isForThem);
    return this.#user.hidesEmbeds ? messages.map((message) => ({ ...message, embeds: [] })) : messages;
  }

  commandsIn(where: Ref): Command[] {
    return commandsOffered(this.#state, this.#channel(where), this.id);
  }

  async command(where: Ref, path: string, options: Record<string, Value> = {}): Promise<Answer> {
    const command = this.#slashCommand(where, path);
    const missing = command.parameters.find(({ name, required }) => required && options[name] === undefined);
    if (missing) throw new ClientError(`/${path} needs “${missing.name}”.`);
    const inputs = this.#inputs(where);
    const data = commandData(command, optionsData(command, options, inputs), inputs);
    return this.send(this.#unarchived(where), { type: InteractionType.Command, data, command: path });
  }

  async autocomplete(where: Ref, path: string, option: string, typed = '', others: Record<string, Value> = {}) {
    const command = this.#slashCommand(where, path);
    const focus = command.parameters.find(({ name, autocomplete }) => name === option && autocomplete);
    if (!focus) throw new ClientError(`/${path} has no autocomplete for “${option}”.`);
    const inputs = this.#inputs(where);
    const focused = { name: option, type: focus.type, value: typed, focused: true };
    const data = commandData(command, [...optionsData(command, others, inputs), focused], inputs);
    return this.send(where, { type: InteractionType.Autocomplete, data });
  }

  async messageCommand(target: Ref, name: string): Promise<Answer> {
    const message = this.#message(target);
    const where = { id: message.channelId };
    const command = this.commandsIn(where).find((it) => it.type === CommandType.Message && it.name === name);
    if (!command) throw new ClientError(`There is no message command “${name}” here.`);
    const resolved = { messages: { [message.id]: this.#services.payloads.message(message, true) } };
    const data = { id: command.id, name, type: command.type, target_id: message.id, resolved };
    return this.send(this.#unarchived(where), { type: InteractionType.Command, data, command: name });
  }

  async click(target: Ref, name: ControlName): Promise<Answer> {
    const message = this.#message(target);
    const button = findControl(message, name);
    if (button.type !== ComponentType.Button || !button.custom_id) throw new ClientError(`${name} is not a button.`);
    return this.forge(message, button.custom_id);
  }

  async pick(target: Ref, name: ControlName, values: Value | Value[]): Promise<Answer> {
    const message = this.#message(target);
    const select = findControl(message, name);
    if (select.type === ComponentType.Button) throw new ClientError(`${name} is not a menu.`);
    const where = { id: message.channelId };
    const inputs = this.#inputs(where);
    const chosen = inputs.selection(select, [values].flat());
    const selected = selections.get(message) ?? new Map<string, string>();
    const key = `${this.id} ${select.custom_id}`;
    if (selected.get(key) === chosen.join()) throw new ClientError('That is still selected, so the app sends nothing.');
    selections.set(message, selected.set(key, chosen.join()));
    const data = {
      custom_id: select.custom_id,
      component_type: select.type,
      values: chosen,
      resolved: inputs.resolved,
    };
    return this.send(where, { type: InteractionType.Component, data, message });
  }

  /** Fields are named by custom id or by label. */
  async submit(form: Form, fields: Record<string, Value | Value[]> = {}): Promise<Answer> {
    const names = form.components.flatMap((it) => ('label' in it ? [it.label, it.component.custom_id] : []));
    const stray = Object.keys(fields).find((name) => !names.includes(name));
    if (stray) throw new ClientError(`The form has no field “${stray}”.`);
    const where = { id: form.channelId };
    const inputs = this.#inputs(where);
    const components = form.components.map((part, index) => {
      const outer = { type: part.type, id: 2 * index + 1 };
      if (part.type === ComponentType.TextDisplay) return outer;
      const { type, custom_id } = part.component;
      const entered = inputs.field(part, fields[custom_id] ?? fields[part.label]);
      return { ...outer, component: { type, id: outer.id + 1, custom_id, ...entered } };
    });
    const data = { custom_id: form.custom_id, components, resolved: inputs.resolved };
    const message = form.message && (this.#state.messages.get(form.message.id) ?? form.message);
    return this.send(where, { type: InteractionType.FormSubmit, data, message });
  }

  /** Presses any custom id, with no check that the message has it, or still exists. With values it is a menu's. */
  forge(message: Message, customId: string, values?: string[]): Promise<Answer> {
    const data = {
      custom_id: customId,
      component_type: values ? ComponentType.StringSelect : ComponentType.Button,
      values,
    };
    return this.send({ id: message.channelId }, { type: InteractionType.Component, data, message });
  }

  /** Sends any interaction at all. */
  async send(where: Ref, action: Action): Promise<Answer> {
    const channel = this.#channel(where);
    if (channel.guildId && !this.#state.member(channel.guildId, BOT.id)) {
      throw new ClientError('The bot is not in this server.');
    }
    return this.#services.interactions.begin(this.id, channel, action);
  }

  chat(where: Ref, content: string, { files = [], replyTo }: { files?: PostedFile[]; replyTo?: Ref } = {}): Message {
    const channel = this.#unarchived(where);
    const needed = isThread(channel) ? 'SendMessagesInThreads' : 'SendMessages';
    if (!this.#state.permissionsIn(channel, this.id).includes(needed)) throw new ClientError('You may not write here.');
    if (isThread(channel) && content.includes(`<@${BOT.id}>`) && !channel.memberIds.includes(BOT.id))
      this.#state.apply({ type: 'channel', channel: { ...channel, memberIds: [...channel.memberIds, BOT.id] } });
    const draft = files.length > 0 && content === '' ? {} : chatDraft(content);
    const metadata = { authorId: this.id, replyTo: replyTo?.id };
    return this.#services.writer.create(this.#channel(where), metadata, withUploads(draft, files));
  }

  edit(target: Ref, content: string): Message {
    const message = this.#message(target);
    if (message.authorId !== this.id) throw new ClientError('That is not your message.');
    return this.#services.writer.edit(message, { draft: chatDraft(content) });
  }

  removeAttachment(target: Ref, { id }: Ref): Message {
    const message = this.#message(target);
    if (message.authorId !== this.id) throw new ClientError('That is not your message.');
    const attachments = message.attachments.filter((each) => each.id !== id).map((each) => ({ id: each.id }));
    return this.#services.writer.edit(message, { draft: { attachments } });
  }

  /** Deletes their own message, or dismisses an ephemeral one. */
  delete(target: Ref): void {
    const message = this.#message(target);
    if (message.authorId !== this.id && !message.onlyFor) throw new ClientError('That is not your message.');
    this.#state.apply({ type: 'message-deleted', message });
  }

  rename(name: string): void {
    this.#state.apply({ type: 'user', user: { username: this.name, ...this.#user, name } });
  }

  turnOffLinkPreviews(): void {
    this.#state.apply({ type: 'user', user: { ...this.#user, hidesEmbeds: true } });
  }

  closeDms(): void {
    this.#state.apply({ type: 'user', user: { ...this.#user, dmsClosed: true } });
  }

  openDms(): void {
    this.#state.apply({ type: 'user', user: { ...this.#user, dmsClosed: false } });
  }

  join(guild: Ref, permissions: Permission[] = [], roles: Ref[] = []): void {
    const roleIds = roles.map(({ id }) => id);
    this.#state.apply({ type: 'member', member: { guildId: guild.id, userId: this.id, permissions, roleIds } });
  }

  leave(guild: Ref): void {
    const member = this.#state.member(guild.id, this.id);
    if (!member) throw new ClientError(`${this.name} is not in that server.`);
    this.#state.apply({ type: 'member-left', member });
  }

  get #user(): User {
    const user = this.#state.users.get(this.id);
    if (!user) throw new Error(`There is no user ${this.id}.`);
    return user;
  }

  #channel({ id }: Ref): Channel {
    const channel = this.#state.channels.get(id);
    if (!channel || !this.#state.canSee(channel, this.id)) throw new ClientError(`${this.name} sees no such channel.`);
    return channel;
  }

  /** The app reopens an archived thread when someone writes in it. */
  #unarchived(where: Ref): Channel {
    const channel = this.#channel(where);
    if (!isThread(channel)) return channel;
    if (channel.locked && !this.#state.permissionsIn(channel, this.id).includes('ManageThreads')) {
      throw new ClientError('This thread is locked.');
    }
    if (channel.archived) this.#state.apply({ type: 'channel', channel: { ...channel, archived: false } });
    return this.#channel(where);
  }

  #message({ id }: Ref): Message {
    const message = this.#state.messages.get(id);
    if (!message || (message.onlyFor ?? this.id) !== this.id) {
      throw new ClientError(`${this.name} sees no such message.`);
    }
    this.#channel({ id: message.channelId });
    return message;
  }

  #slashCommand(where: Ref, path: string): SlashCommand {
    const root = this.commandsIn(where).find((it) => it.type === CommandType.Slash && it.name === path.split(' ')[0]);
    const command = root && leavesOf(root).find((leaf) => leaf.path === path);
    if (!command) throw new ClientError(`There is no command /${path} here.`);
    return command;
  }

  #inputs(where: Ref): Inputs {
    return new Inputs(this.#state, this.#services.writer, this.#services.payloads, this.#channel(where));
  }
}

function findControl(message: Message, name: ControlName): Control {
  const controls = controlsOf(message);
  const control = controls.find((it) =>
    typeof name === 'string' ? it.custom_id === name || nameOf(it) === name : name.test(nameOf(it)),
  );
  if (!control)
    throw new MissingControlError(`The message has no “${name}”. It has: ${controls.map(nameOf).join(', ')}.`);
  if (control.disabled) throw new ClientError(`“${nameOf(control)}” is disabled.`);
  return control;
}

function optionsData({ path, parameters }: SlashCommand, options: Record<string, Value>, inputs: Inputs): object[] {
  return Object.entries(options).map(([name, value]) => {
    const parameter = parameters.find((it) => it.name === name);
    if (!parameter) throw new ClientError(`/${path} has no option “${name}”.`);
    return { name, type: parameter.type, value: inputs.option(parameter, value) };
  });
}

function commandData({ root, branches }: SlashCommand, leaves: object[], { resolved }: Inputs): object {
  const options = branches.reduceRight((inner: object[], { name, type }) => [{ name, type, options: inner }], leaves);
  return { id: root.id, name: root.name, type: root.type, guild_id: root.guild_id, options, resolved };
}

function chatDraft(content: string) {
  if (content.trim() && content.length <= MAX_CONTENT) return { content };
  throw new ClientError(`A message is 1 to ${MAX_CONTENT} characters long.`);
}
