import { ClientError, MissingControlError } from '../errors.ts';
import type { MessageWriter } from '../message-writer.ts';
import type { Payloads } from '../payloads.ts';
import { ComponentType, MAX_FILE_BYTES, OptionType } from '../protocol.ts';
import type { Channel, Ref, Upload } from '../records.ts';
import type { Parameter } from '../schemas/commands.ts';
import type { Label, Select } from '../schemas/components.ts';
import type { DiscordState } from '../state.ts';

/** A user, a role or a channel is given as its record, or by id. */
export type Value = string | number | boolean | Ref | Upload;

const isUpload = (value: Value): value is Upload => typeof value === 'object' && 'data' in value;

const idOf = (value: Value): string => (typeof value === 'object' && 'id' in value ? value.id : String(value));

/** Checks what a person entered as Discord's app would, and gathers the users and files that it refers to. */
export class Inputs {
  readonly resolved: Partial<
    Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, object>>
  > = {};

  constructor(
    private readonly state: DiscordState,
    private readonly writer: MessageWriter,
    private readonly payloads: Payloads,
    private readonly channel: Channel,
  ) {}

  option(parameter: Parameter, value: Value): string | number | boolean {
    const { name, type, choices } = parameter;
    if (choices?.length && !choices.some((choice) => choice.value === value)) {
      throw new ClientError(`“${name}” must be one of: ${choices.map((choice) => choice.value).join(', ')}.`);
    }
    switch (type) {
      case OptionType.String:
        for (const [, id = ''] of String(value).matchAll(/<@!?(\d+)>/g)) if (this.state.users.has(id)) this.#user(id);
        return textWithin(name, value, Math.max(1, parameter.min_length ?? 1), parameter.max_length ?? 6000);
      case OptionType.Integer:
      case OptionType.Number:
        return numberWithin(parameter, value);
      case OptionType.Boolean:
        if (typeof value !== 'boolean') throw new ClientError(`“${name}” must be true or false.`);
        return value;
      case OptionType.User:
        return this.#user(value);
      case OptionType.Attachment:
        return this.#file(value);
    }
  }

  /** A menu's options may be given by value or by label. */
  selection(select: Select, values: readonly Value[], name = select.placeholder ?? 'This menu'): string[] {
    checkCount(name, values, select);
    const chosen = values.map((value) => {
      if (select.type === ComponentType.UserSelect) return this.#user(value);
      if (select.type === ComponentType.RoleSelect) return this.#role(value);
      if (select.type === ComponentType.ChannelSelect) return this.#channel(value, select.channel_types);
      const option = select.options.find((it) => it.value === value) ?? select.options.find((it) => it.label === value);
      if (!option) throw new MissingControlError(`“${name}” does not offer ${String(value)}.`);
      return option.value;
    });
    if (new Set(chosen).size < chosen.length) throw new ClientError(`“${name}” takes each option once.`);
    return chosen;
  }

  /** A field that is not given keeps what the form opened with. */
  field({ label, component }: Label, given: Value | Value[] | undefined): { value: string } | { values: string[] } {
    const isRequired = component.required !== false;
    if (component.type === ComponentType.TextInput) {
      const value = given ?? component.value ?? '';
      if (value === '' && !isRequired) return { value };
      return { value: textWithin(label, value, Math.max(1, component.min_length), component.max_length) };
    }
    const preset = 'options' in component ? component.options.filter((it) => it.default).map((it) => it.value) : [];
    const values = [given ?? preset].flat();
    if (values.length === 0 && !isRequired) return { values: [] };
    if (component.type !== ComponentType.FileUpload) return { values: this.selection(component, values, label) };
    checkCount(label, values, component);
    return { values: values.map((value) => this.#file(value)) };
  }

  #user(value: Value): string {
    const id = idOf(value);
    if (!this.state.users.has(id)) throw new ClientError(`There is no user ${id}.`);
    this.#resolve('users', id, this.payloads.user(id));
    if (this.channel.guildId && this.state.member(this.channel.guildId, id)) {
      this.#resolve('members', id, { ...this.payloads.member(id, this.channel), user: undefined });
    }
    return id;
  }

  #role(value: Value): string {
    const role = this.state.guilds.get(this.channel.guildId ?? '')?.roles?.find(({ id }) => id === idOf(value));
    if (!role) throw new ClientError(`There is no role ${idOf(value)}.`);
    this.#resolve('roles', role.id, this.payloads.role(role));
    return role.id;
  }

  #channel(value: Value, types: readonly number[] | undefined): string {
    const channel = this.state.channels.get(idOf(value));
    if (!channel || channel.guildId !== this.channel.guildId || types?.includes(channel.type) === false)
      throw new ClientError(`This menu does not offer the channel ${idOf(value)}.`);
    this.#resolve('channels', channel.id, this.payloads.channel(channel));
    return channel.id;
  }

  #file(value: Value): string {
    if (!isUpload(value)) throw new ClientError('That is not a file.');
    if (Buffer.byteLength(value.data) > MAX_FILE_BYTES) throw new ClientError('A file may be 10 MiB at most.');
    const attachment = this.writer.saveFile(value);
    this.#resolve('attachments', attachment.id, this.payloads.attachment(attachment));
    return attachment.id;
  }

  #resolve(kind: keyof Inputs['resolved'], id: string, payload: object): void {
    this.resolved[kind] = { ...this.resolved[kind], [id]: payload };
  }
}

function textWithin(name: string, value: Value | Value[], min: number, max: number): string {
  if (typeof value === 'string' && value.trim().length >= min && value.length <= max) return value;
  throw new ClientError(`“${name}” takes text of ${min} to ${max} characters.`);
}

function numberWithin({ name, type, min_value: min, max_value: max }: Parameter, value: Value): number {
  if (typeof value !== 'number' || (type === OptionType.Integer && !Number.isSafeInteger(value))) {
    throw new ClientError(`“${name}” must be a ${type === OptionType.Integer ? 'whole ' : ''}number.`);
  }
  if (min !== undefined && value < min) throw new ClientError(`“${name}” must be ${min} or more.`);
  if (max !== undefined && value > max) throw new ClientError(`“${name}” must be ${max} or less.`);
  return value;
}

function checkCount(name: string, values: readonly Value[], limits: Pick<Select, 'min_values' | 'max_values'>): void {
  const { min_values: min, max_values: max } = limits;
  if (values.length >= min && values.length <= max) return;
  throw new ClientError(`“${name}” takes ${min === max ? min : `${min} to ${max}`}, not ${values.length}.`);
}
