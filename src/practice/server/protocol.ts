import { z } from 'zod';
import type { Answer, Channel, Command, Message, User } from '../fake-discord/records.ts';
import { modal } from '../fake-discord/schemas/components.ts';

const id = z.string();
const name = (max: number) =>
  z.string().trim().min(1, 'A name is needed.').max(max, `A name is ${max} letters at most.`);

const upload = z.object({ name: z.string(), base64: z.base64() });
const entry = z.union([z.string(), z.number(), z.boolean(), upload]);
const options = z.record(z.string(), entry);

const request = z.discriminatedUnion('type', [
  z.object({ type: z.literal('watch'), channelId: id.optional(), limit: z.int().positive() }),
  z.object({ type: z.literal('addPerson'), name: name(32) }),
  z.object({ type: z.literal('rename'), name: name(32) }),
  z.object({ type: z.literal('setDms'), isOpen: z.boolean() }),
  z.object({ type: z.literal('addChannel'), name: name(90) }),
  z.object({ type: z.literal('deleteChannel'), channelId: id }),
  z.object({ type: z.literal('chat'), channelId: id, content: z.string() }),
  z.object({ type: z.literal('edit'), messageId: id, content: z.string() }),
  z.object({ type: z.literal('delete'), messageId: id }),
  z.object({ type: z.literal('command'), channelId: id, path: z.string(), options }),
  z.object({
    type: z.literal('autocomplete'),
    channelId: id,
    path: z.string(),
    option: z.string(),
    typed: z.string(),
    options,
  }),
  z.object({ type: z.literal('messageCommand'), messageId: id, name: z.string() }),
  z.object({ type: z.literal('click'), messageId: id, customId: z.string() }),
  z.object({ type: z.literal('pick'), messageId: id, customId: z.string(), values: z.array(z.string()) }),
  z.object({
    type: z.literal('submit'),
    channelId: id,
    messageId: id.optional(),
    modal,
    fields: z.record(z.string(), z.union([entry, z.array(entry)])),
  }),
]);

export const clientMessage = z.object({ serial: z.int(), personId: id.optional(), request });

/** Something that a person typed, chose or attached. */
export type Entry = z.output<typeof entry>;
export type Request = z.output<typeof request>;
/** What the page sends. Without a known person, it speaks for the first. */
export type ClientMessage = z.output<typeof clientMessage>;

export interface Result {
  answer?: Answer;
  createdId?: string;
}

export interface Player extends User {
  dmId: string;
  /** The newest message from the bot in their DMs. */
  latestDmId?: string;
}

/** All that the page shows one person. */
export interface Screen {
  me: Player;
  bot: User;
  players: Player[];
  rooms: { channel: Channel; latestId?: string }[];
  /** Absent on the home page. */
  channel?: Channel;
  messages: Message[];
  hasEarlier: boolean;
  commands: Command[];
}

/** What the server sends. */
export type ServerMessage = { screen: Screen } | { serial: number; result: Result } | { serial: number; error: string };
