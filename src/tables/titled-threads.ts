import type { TitledThread } from '../store/titled-threads.ts';
import type { TableService } from './service.ts';

export type { TitledThread };

/** Threads that are still named with words that the bot no longer keeps. */
export const threadsToRename = ({ store }: TableService): TitledThread[] => store.titledThreads.outdated();

export const onThreadRenamed = ({ store }: TableService, { channelId }: TitledThread): void =>
  store.titledThreads.remove(channelId);
