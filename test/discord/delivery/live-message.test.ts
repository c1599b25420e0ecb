import { expect, test } from 'vitest';
import { planLiveMessage, UNKNOWN_HASH } from '../../../src/discord/delivery/live-message.ts';

const LIVE = { id: 'live', hash: 'a', age: 60_000, sincePosted: 60_000, hasLines: true, wasRefreshed: false };

const post = (rest = {}) => ({
  type: 'post',
  ping: 'none',
  isInDoubt: false,
  isSuperseded: false,
  fitsInLive: () => true,
  ...rest,
});
const understudy = (rest = {}) => post({ manner: 'understudy', ...rest });
const refresh = { type: 'refresh', hash: 'b' };
const used = (rest = {}) => ({ type: 'interaction', isPublic: true, canReadHistory: true, ...rest });
const sent = (rest = {}) => ({ type: 'sent', id: 'new', hash: 'b', isOldTrimmed: false, isDeleted: false, ...rest });
const live = (rest) => ({ live: { ...LIVE, ...rest } });

// biome-ignore format: a table of cases reads best a row to a line
test.each([
  ['a move', {}, post(), ['post']],
  ['speech', {}, post({ manner: 'speech' }), ['post-without-buttons']],
  ['a move with a later one queued', {}, post({ isSuperseded: true, ping: 'old' }), ['post-without-buttons']],
  ['the same, still calling someone', {}, post({ isSuperseded: true, ping: 'current' }), ['post']],
  ['the same, perhaps sent already', {}, post({ isSuperseded: true, isInDoubt: true }), ['post']],
  ['an understudy’s move', {}, understudy(), ['append', 'post']],
  ['the same, calling someone', {}, understudy({ ping: 'current' }), ['post']],
  ['the same, with no room', {}, understudy({ fitsInLive: () => false }), ['post']],
  ['the same, in doubt', {}, understudy({ isInDoubt: true }), ['post']],
  ['the same, below chat', { covering: 1 }, understudy(), ['post']],
  ['the same, below a private prompt', { privatePrompt: 'current' }, understudy(), ['post']],
  ['a refresh', {}, refresh, ['edit', 'queue-repost']],
  ['a refresh that changes nothing', live({ hash: 'b' }), refresh, []],
  ['a first refresh, at once', live({ age: 1000 }), refresh, ['edit', 'queue-repost']],
  ['a second, at once', live({ age: 1000, wasRefreshed: true }), refresh, [{ wait: 2000 }]],
  ['a refresh above an older private prompt', { privatePrompt: 'old' }, refresh, ['queue-repost']],
  ['a refresh with no live message', { live: undefined }, refresh, ['queue-repost']],
  ['the same, after the game', { live: undefined, isTableOpen: false }, refresh, []],
  ['a public command', {}, used(), ['reply-with-post']],
  ['the same, without Read Message History', {}, used({ canReadHistory: false }), []],
  ['a private command', {}, used({ isPublic: false }), []],
  ['a press on the live message', {}, used({ sourceId: 'live' }), ['reply-with-trim']],
  ['the same, for a private move', {}, used({ sourceId: 'live', isPublic: false }), ['reply-with-nothing']],
  ['the same, when it has only buttons', live({ hasLines: false }), used({ sourceId: 'live' }), ['reply-with-nothing']],
  ['a press elsewhere', {}, used({ sourceId: 'other' }), ['reply-with-nothing']],
  ['speech from a form', {}, used({ sourceId: 'live', manner: 'speech' }), ['reply-with-nothing']],
  ['a new live message', {}, sent(), ['queue-trim', 'save-live']],
  ['the same, after a press has trimmed the old', {}, sent({ isOldTrimmed: true }), ['save-live']],
  ['the same, found after a doubt', {}, sent({ hash: UNKNOWN_HASH }), ['queue-trim', 'save-live', 'queue-refresh']],
  ['the same, deleted already', {}, sent({ isDeleted: true }), ['queue-trim', 'forget-live', 'queue-repost']],
  ['an edit of the live message', {}, sent({ id: 'live' }), ['save-live']],
  ['five messages of chat', { covering: 5 }, { type: 'covered' }, []],
  ['six', { covering: 6 }, { type: 'covered' }, ['queue-repost']],
  ['six, within half a minute', { covering: 6, ...live({ sincePosted: 29_000 }) }, { type: 'covered' }, ['queue-refresh']],
  ['a seventh', { covering: 7, ...live({ sincePosted: 29_000 }) }, { type: 'covered' }, []],
  ['a refresh under them', { covering: 7, ...live({ sincePosted: 29_000 }) }, refresh, [{ wait: 1000 }]],
  ['the same, a second later', { covering: 7, ...live({ sincePosted: 30_000 }) }, refresh, ['queue-repost']],
  ['six, just after a refresh', { covering: 6, ...live({ age: 1000, wasRefreshed: true }) }, { type: 'covered' }, ['queue-repost']],
  ['the live message deleted', {}, { type: 'deleted', ids: ['x', 'live'] }, ['forget-live', 'queue-repost']],
  ['another deleted', {}, { type: 'deleted', ids: ['x'] }, []],
])('%s', (_case, channel, occasion, steps) => {
  expect(planLiveMessage({ isTableOpen: true, live: LIVE, ...channel }, occasion)).toEqual(steps);
});
