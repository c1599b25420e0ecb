import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Value } from '../fake-discord/client/inputs.ts';
import type { Person } from '../fake-discord/client/person.ts';
import { ClientError, DiscordError, MissingControlError } from '../fake-discord/errors.ts';
import type { PracticeGuild } from './practice-guild.ts';
import { clientMessage, type Entry, type Request, type Result, type ServerMessage } from './protocol.ts';

/** Long enough for the messages of one move to reach the page together. */
const REDRAW_DELAY_MS = 30;
const POLICY_VIOLATION = 1008;

const numbered = z.looseObject({ serial: z.int() });

/** One open page: it carries out the page's requests, and keeps its screen up to date. */
export class PageConnection {
  #watched: { person: Person; channelId?: string; limit: number } | undefined;
  #redraw: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly guild: PracticeGuild,
  ) {
    const unsubscribe = guild.discord.onChange(() => {
      this.#redraw ??= setTimeout(() => this.#draw(), REDRAW_DELAY_MS);
    });
    socket.on('message', (data) => this.#receive(String(data)).catch(() => socket.close(POLICY_VIOLATION)));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      unsubscribe();
      clearTimeout(this.#redraw);
    });
  }

  async #receive(text: string): Promise<void> {
    const received = numbered.parse(JSON.parse(text));
    const { serial } = received;
    try {
      const { personId, request } = clientMessage.parse(received);
      const result = await this.#handle(this.guild.person(personId), request);
      if (request.type !== 'autocomplete') this.#draw();
      this.#send({ serial, result });
    } catch (error) {
      this.#send({ serial, error: explain(error) });
    }
  }

  async #handle(person: Person, request: Request): Promise<Result> {
    const { guild } = this;
    const channel = { id: ('channelId' in request && request.channelId) || '' };
    const message = { id: ('messageId' in request && request.messageId) || '' };
    switch (request.type) {
      case 'addPerson':
        return { createdId: guild.addPerson(request.name).id };
      case 'addChannel':
        return { createdId: guild.addChannel(request.name).id };
      case 'command':
        return { answer: await person.command(channel, request.path, mapValues(request.options, decode)) };
      case 'autocomplete': {
        const { path, option, typed, options } = request;
        return { answer: await person.autocomplete(channel, path, option, typed, mapValues(options, decode)) };
      }
      case 'messageCommand':
        return { answer: await person.messageCommand(message, request.name) };
      case 'click':
        return { answer: await person.click(message, request.customId) };
      case 'pick':
        return { answer: await person.pick(message, request.customId, request.values) };
      case 'submit': {
        const form = { ...request.modal, channelId: channel.id, message: guild.discord.message(message) };
        const fields = mapValues(request.fields, (it) => (Array.isArray(it) ? it.map(decode) : decode(it)));
        return { answer: await person.submit(form, fields) };
      }
      case 'watch':
        this.#watched = { person, channelId: request.channelId, limit: request.limit };
        return {};
      case 'rename':
        guild.rename(person, request.name);
        return {};
      case 'setDms':
        if (request.isOpen) person.openDms();
        else person.closeDms();
        return {};
      case 'deleteChannel':
        guild.deleteChannel(channel);
        return {};
      case 'chat':
        return { createdId: person.chat(channel, request.content).id };
      case 'edit':
        person.edit(message, request.content);
        return {};
      case 'delete':
        person.delete(message);
        return {};
    }
  }

  #draw(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    if (!this.#watched) return;
    const { person, channelId, limit } = this.#watched;
    this.#send({ screen: this.guild.screen(person, channelId, limit) });
  }

  #send(message: ServerMessage): void {
    this.socket.send(JSON.stringify(message));
  }
}

const decode = (entry: Entry): Value =>
  typeof entry === 'object' ? { name: entry.name, data: Buffer.from(entry.base64, 'base64') } : entry;

const mapValues = <From, To>(record: Record<string, From>, convert: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));

function explain(error: unknown): string {
  if (error instanceof MissingControlError) return 'That message has just changed. Use the latest one.';
  if (error instanceof ClientError || error instanceof DiscordError) return error.message;
  if (error instanceof z.ZodError) return error.issues[0]?.message ?? 'That request makes no sense.';
  return `The practice server failed: ${String(error)}`;
}
