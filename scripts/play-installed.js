import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

// Plays White Dragon at an installed practice table, started by the command that is given, through the socket that its page uses.

const [tamada, ...args] = process.argv[2].split(' ');
const env = { PATH: process.env.PATH, UNDERSTUDY_BEAT_MS: '0' };
const table = spawn(tamada, [...args, '--port', '0'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
const ended = once(table, 'close');
process.on('exit', () => table.kill('SIGKILL'));
setTimeout(() => assert.fail('The game did not finish.'), 240_000).unref();

let printed = '';
const url = await new Promise((resolve, reject) => {
  table.stdout.on('data', (data) => {
    printed += data;
    const [found] = /http:\S+/.exec(printed) ?? [];
    if (found) resolve(found);
  });
  void ended.then(() => reject(new Error('The practice table did not start.')));
});
assert.match(await (await fetch(url)).text(), /<script/);

const socket = new WebSocket(`${url.replace('http', 'ws')}socket`, { origin: new URL(url).origin });
const waiting = [];
let screen;
socket.on('message', (data) => {
  const notice = JSON.parse(String(data));
  if (notice.screen) screen = notice.screen;
  else waiting[notice.serial](notice);
});
await once(socket, 'open');
const ask = (request) =>
  new Promise((resolve) => socket.send(JSON.stringify({ serial: waiting.push(resolve) - 1, request })));

await ask({ type: 'watch', limit: 30 });
const channelId = screen.rooms[0].channel.id;
await ask({ type: 'watch', channelId, limit: 30 });
async function run(path, options = {}) {
  const { result, error } = await ask({ type: 'command', channelId, path, options });
  assert.ifError(error);
  assert.notEqual(result.answer.kind, 'none', `/${path} was not answered.`);
}

await run('roll', { dice: '(4d6kh3 + 1) * 2 luck' });
assert.match(screen.messages.at(-1).content, /\(luck\).* = \*\*\d+/);

await run('game new', { game: 'white-dragon' });
await run('game options', { option: 'tracks', value: '6' });
await run('game understudy', { fill: true });
await run('game start');

// It presses a button that needs no further choice if there is one, and otherwise lets the default happen.
let turns = 0;
for (; !screen.messages.some(({ content }) => content.includes('The game is over')); await sleep(20)) {
  const latest = screen.messages.findLast(({ onlyFor, components }) => !onlyFor && components.length > 0);
  if (!new RegExp(`ing on .*(<@${screen.me.id}>|${screen.me.name})`).test(latest?.content)) continue;
  const button = latest.components.flatMap((row) => row.components).find(({ custom_id }) => custom_id.startsWith('o|'));
  if (button && ++turns % 4 !== 0) await ask({ type: 'click', messageId: latest.id, customId: button.custom_id });
  else await run('game skip');
}
const attached = () => screen.messages.flatMap(({ attachments }) => attachments.map(({ filename }) => filename));
assert.match(attached().join(), /\.png/, 'The ending has no picture.');
await run('log export');
assert.match(attached().join(), /\.html/, 'The log was not exported.');

socket.close();
table.kill('SIGTERM');
assert.deepEqual(await ended, [0, null]);
assert.doesNotMatch(printed, /"level":[56]0/);
execFileSync(tamada, ['backup', 'copy.db'], { env: { ...env, DATABASE_PATH: 'data/practice.db' } });
console.log('White Dragon was played to its end.');
