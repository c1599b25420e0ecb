import { z } from 'zod';
import { ChannelType } from '../protocol.ts';
import { snowflake, text } from './fields.ts';

const archiveDuration = z.literal([60, 1440, 4320, 10080]).nullish();

export const newDm = z.object({ recipient_id: snowflake });

export const newThread = z.object({
  name: text(1, 100),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
  auto_archive_duration: archiveDuration,
});

export const threadEdit = z.object({
  name: text(1, 100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
  auto_archive_duration: archiveDuration,
});

export const historyQuery = z.object({
  before: z.string().regex(/^\d+$/).optional(),
  after: z.string().regex(/^\d+$/).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

export type HistoryQuery = z.output<typeof historyQuery>;
