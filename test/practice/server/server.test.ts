import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPracticeServer } from '../../../src/practice/server/index.ts';
import { button, menu, openServer, row } from '../../support/fake-discord.ts';

async function openPracticeServer() {
  const server = await openServer();
  const folder = mkdtempSync(join(tmpdir(), 'tamada-site-'));
  writeFileSync(join(folder, 'index.html'), '<p>Page');
  const assets = pathToFileURL(`${folder}/`);
  const practice = await startPracticeServer(server.discord, 0, assets);
  onTestFinished(() => practice.close().then(() => rmSync(folder, { recursive: true })));
  return { ...server, assets, url: practice.url, socketUrl: `${practice.url.replace('http', 'ws')}socket` };
}

test.each([
  [{}, 200],
  [{ host: 'localhost:8080' }, 200],
  [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' }, 200],
  [{ host: 'elsewhere.example' }, 403],
  [{ host: 'localhost.elsewhere.example' }, 403],
  [{ origin: 'http://elsewhere.example' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' }, 403],
])('a request with %j gets %i', async (headers, status) => {
  const [response] = await once(get((await openPracticeServer()).url, { headers }), 'response');
  expect(response.resume().statusCode).toBe(status);
});

test("another origin can open neither the page's socket nor the gateway", async () => {
  const { socketUrl, discord } = await openPracticeServer();
  for (const url of [socketUrl, discord.apiUrl.replace('http', 'ws')]) {
    await expect(once(new WebSocket(url, { origin: 'http://elsewhere.example' }), 'open')).rejects.toThrow('401');
  }
});

test('only pictures are shown in place; any other attachment is a download', async () => {
  const { url, post, channel } = await openPracticeServer();
  const names = ['a.png', 'a.html', 'a.svg'];
  const { attachments } = await post(
    {},
    channel,
    names.map((name) => ({ name, data: Buffer.from('<script>') })),
  );
  const responses = await Promise.all(
    attachments.map(({ id, filename }) => fetch(`${url}attachments/${id}/${filename}`)),
  );
  expect(responses.map(({ headers }) => headers.get('content-disposition'))).toEqual([
    null,
    'attachment',
    'attachment',
  ]);
  expect(responses[0].headers.get('x-content-type-options')).toBe('nosniff');
  expect((await fetch(`${url}..%2Fpackage.json`)).status).toBe(404);
});

test('a bad request gets a sentence, and nonsense closes the socket', async () => {
  const { socketUrl, channel, anna, boris, post } = await openPracticeServer();
  const socket = new WebSocket(socketUrl);
  await once(socket, 'open');
  const refusalOf = async (request) => {
    socket.send(JSON.stringify({ serial: 1, personId: anna.id, request }));
    return JSON.parse((await once(socket, 'message'))[0]).error;
  };
  expect(await refusalOf({ type: 'addPerson', name: ' ' })).toBe('A name is needed.');
  expect(await refusalOf({ type: 'rename', name: 'Boris' })).toBe('There is already a Boris here.');
  expect(await refusalOf({ type: 'deleteChannel', channelId: channel.id })).toBe('The first channel always stays.');
  expect(await refusalOf({ type: 'chat', channelId: boris.dm.id, content: 'Hi' })).toBe('Anna sees no such channel.');
  const { id: messageId } = await post({ components: [row(button('go')), row(menu('drinks', ['tea']))] });
  for (const stale of [
    { type: 'click', customId: 'a|1' },
    { type: 'pick', customId: 'drinks', values: ['a|1'] },
  ])
    expect(await refusalOf({ ...stale, messageId })).toBe('That message has just changed. Use the latest one.');
  socket.send('{');
  expect((await once(socket, 'close'))[0]).toBe(1008);
});

test('a port in use is reported', async () => {
  const { url, discord, assets } = await openPracticeServer();
  await expect(startPracticeServer(discord, Number(new URL(url).port), assets)).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
});
