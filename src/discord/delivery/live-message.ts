import { type Duration, MINUTE, SECOND } from '../../engine/index.ts';
import type { Post } from '../../tables/outbox.ts';

// The live message is the one in a table's channel that has its prompt and buttons. This file alone decides when it
// is posted, added to, edited, trimmed of its buttons, or posted again.

/** It is posted again once this many messages cover it, and it is this old. */
const COVERING_MESSAGES = 6;
const MIN_AGE_TO_REPOST: Duration = 30 * SECOND;
const BETWEEN_EDITS: Duration = 3 * SECOND;
/** Someone who has read it and gone away would miss what was added later. */
const MAX_AGE_TO_ADD: Duration = 5 * MINUTE;

/** The hash of buttons that an earlier attempt may have drawn. It matches none, so a refresh redraws them. */
export const UNKNOWN_HASH = '?';

/** What is on a table's channel. */
export interface Channel {
  readonly isTableOpen: boolean;
  readonly live?: {
    readonly id: string;
    /** Of its prompt and buttons. */
    readonly hash: string;
    /** Since it was posted or edited. */
    readonly age: Duration;
    /** The same, leaving out edits that only refreshed it. */
    readonly sincePosted: Duration;
    readonly hasLines: boolean;
    readonly wasRefreshed: boolean;
  };
  /** How many messages have come since. Undefined if none has, even before the last repost was queued. */
  readonly covering?: number;
  /** Someone has been shown a prompt in private, below it. An `old` one would hide an edit that asked the new one. */
  readonly privatePrompt?: 'current' | 'old';
}

export type Occasion =
  /** A post is next in the outbox. One in doubt may have been sent before. */
  | {
      readonly type: 'post';
      readonly manner: Post['manner'];
      readonly ping: 'none' | 'current' | 'old';
      readonly isInDoubt: boolean;
      readonly isSuperseded: boolean;
      readonly hasSpeech: boolean;
      /** The live message is the table's latest, and has room for these lines. Finding out means rendering them. */
      fitsInLive(): boolean;
    }
  /** A refresh is next in the outbox, and the prompt and buttons now have this hash. */
  | { readonly type: 'refresh'; readonly hash: string }
  /** An interaction in the channel has just queued a post, and has yet to be answered. */
  | {
      readonly type: 'interaction';
      readonly manner: Post['manner'];
      readonly isPublic: boolean;
      /** Its words go out under their speaker's own name, which a reply cannot do. */
      readonly isVoiced?: boolean;
      /** The message whose control was used. */
      readonly sourceId: string | undefined;
      /** A reply has no nonce, so after a crash only the channel's history can tell whether it arrived. */
      readonly canReadHistory: boolean;
    }
  /** A message with the buttons has arrived. */
  | {
      readonly type: 'sent';
      readonly id: string;
      readonly hash: string;
      readonly isOldTrimmed: boolean;
      readonly isDeleted: boolean;
    }
  | { readonly type: 'covered' }
  | { readonly type: 'deleted'; readonly ids: readonly string[] };

export type Step =
  /** Requests. Each is tried only if those before it could not be made. */
  | 'post'
  | 'post-without-buttons'
  | 'append'
  | 'edit'
  | { readonly wait: Duration }
  /** The interaction's answer, which is free of rate limits. Without one of these it is answered in private. */
  | 'reply-with-post'
  | 'reply-with-trim'
  | 'reply-with-nothing'
  | 'reply-and-withdraw'
  /** Changes to what is stored and queued. */
  | 'queue-trim'
  | 'queue-refresh'
  | 'queue-repost'
  | 'forget-live'
  | 'save-live';

export function planLiveMessage(channel: Channel, occasion: Occasion): Step[] {
  const { live, isTableOpen } = channel;
  const repost: Step[] = isTableOpen ? ['queue-repost'] : [];
  const isCovered = (channel.covering ?? 0) >= COVERING_MESSAGES;
  // A clock that has been set back holds up nothing.
  const untilRepost = live && live.sincePosted >= 0 ? MIN_AGE_TO_REPOST - live.sincePosted : 0;
  switch (occasion.type) {
    case 'post': {
      const { manner, ping, isInDoubt, isSuperseded, hasSpeech, fitsInLive } = occasion;
      // An edit has no nonce, so nothing in doubt is added to a message.
      const mayAdd = (): boolean => !isInDoubt && channel.covering === undefined && fitsInLive();
      // What leads up to a character's words takes the place of the old prompt, in the edit that trims it.
      if (manner === 'speech' && !hasSpeech && isSuperseded && live && live.age < MAX_AGE_TO_ADD && mayAdd())
        return ['append', 'post-without-buttons'];
      // A post in doubt keeps its buttons, since an earlier attempt may have had them, and must be trimmed in its turn.
      if (manner === 'speech' || (isSuperseded && ping !== 'current' && !isInDoubt)) return ['post-without-buttons'];
      // Adding understudies' moves takes one request, where a post takes two.
      return manner === 'understudy' && ping === 'none' && !channel.privatePrompt && mayAdd()
        ? ['append', 'post']
        : ['post'];
    }
    case 'refresh':
      if (isCovered && isTableOpen) return untilRepost > 0 ? [{ wait: untilRepost }] : repost;
      if (live?.hash === occasion.hash) return [];
      if (!live || channel.privatePrompt === 'old') return repost;
      if (live.wasRefreshed && live.age >= 0 && live.age < BETWEEN_EDITS) return [{ wait: BETWEEN_EDITS - live.age }];
      return ['edit', ...repost];
    case 'interaction': {
      const { manner, isPublic, isVoiced, sourceId, canReadHistory } = occasion;
      // A command must be answered, though its words show that it worked.
      if (sourceId === undefined && isVoiced) return ['reply-and-withdraw'];
      if (sourceId === undefined) return isPublic && canReadHistory ? ['reply-with-post'] : [];
      // A control's public answer would show as a reply to its message. Speech leaves the buttons where they are.
      // A voiced move may add to the live message, so the outbox trims it, by this interaction's token.
      if (manner === 'speech' || isVoiced) return ['reply-with-nothing'];
      return [isPublic && sourceId === live?.id && live.hasLines ? 'reply-with-trim' : 'reply-with-nothing'];
    }
    case 'sent': {
      const trim: Step[] = live && live.id !== occasion.id && !occasion.isOldTrimmed ? ['queue-trim'] : [];
      if (occasion.isDeleted) return [...trim, 'forget-live', 'queue-repost'];
      return occasion.hash === UNKNOWN_HASH ? [...trim, 'save-live', 'queue-refresh'] : [...trim, 'save-live'];
    }
    case 'covered':
      if (isCovered && untilRepost <= 0) return repost;
      // It may be the last message for a while, so a refresh waits until the buttons can be posted again.
      return channel.covering === COVERING_MESSAGES ? ['queue-refresh'] : [];
    case 'deleted':
      return isTableOpen && live && occasion.ids.includes(live.id) ? ['forget-live', ...repost] : [];
  }
}
