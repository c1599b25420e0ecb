import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { keepJournal, readJournal } from '../../../src/practice/fake-discord/journal.ts';
import { openServer } from '../../support/fake-discord.ts';

function openJournal(path) {
  const state = readJournal(path);
  keepJournal(path, state);
  return state;
}

async function openJournaled() {
  const folder = mkdtempSync(join(tmpdir(), 'tamada-journal-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'data', 'messages.jsonl');
  return { path, read: () => readFileSync(path, 'utf8'), ...(await openServer({ state: openJournal(path) })) };
}

test('a reopened journal gives the same state, files included', async () => {
  const { path, discord, anna, boris, guild, channel, post } = await openJournaled();
  await post({ content: 'Board' }, channel, [{ name: 'a.png', data: Buffer.from([0, 255, 10]) }]);
  await post({ content: 'Hand' }, anna.dm);
  anna.delete(anna.chat(channel, 'Oops'));
  boris.leave(guild);
  const expected = [...discord.state.snapshot()];
  expect([...openJournal(path).snapshot()]).toEqual(expected);
  expect([...openJournal(path).snapshot()]).toEqual(expected);
});

test('a change is appended, and replaced lines go at the next opening', async () => {
  const { path, read, anna, channel } = await openJournaled();
  const message = anna.chat(channel, 'First draft');
  const before = read();
  anna.edit(message, 'Second draft');
  expect(read().startsWith(before)).toBe(true);
  openJournal(path);
  expect(read().match(/\w+ draft/g)).toEqual(['Second draft']);
});

test('a torn last line is dropped; damage elsewhere is named, and left untouched', async () => {
  const { path, read, anna, channel } = await openJournaled();
  const message = anna.chat(channel, 'Whole');
  appendFileSync(path, '{"type":"mess');
  expect(openJournal(path).messages.get(message.id).content).toBe('Whole');
  appendFileSync(path, 'rubbish\n');
  expect(() => openJournal(path)).toThrow(/^Line \d+ of .* is damaged/);
  expect(read()).toContain('rubbish');
});
