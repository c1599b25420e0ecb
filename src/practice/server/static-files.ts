import { readdirSync, readFileSync } from 'node:fs';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import type { DiscordState } from '../fake-discord/state.ts';

const PICTURE = /^image\/(png|jpeg|gif|webp)$/;
const BYTES = 'application/octet-stream';

/** Serves the built page, and the attachments of messages. */
export function serveFiles(assets: URL, state: DiscordState): Hono {
  const files = new Map(readdirSync(assets).map((name) => [name, readFileSync(new URL(name, assets))]));
  const contentSecurityPolicy = { defaultSrc: ["'self'"], baseUri: ["'none'"], frameAncestors: ["'none'"] };

  return new Hono()
    .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }))
    .get('/attachments/:id/:name', (context) => {
      const data = state.files.get(context.req.param('id'));
      if (!data) return context.notFound();
      // Anything but a plain picture is a download: an uploaded page must never run as this one.
      const type = getMimeType(context.req.param('name')) ?? BYTES;
      const headers = new Headers({ 'Content-Type': PICTURE.test(type) ? type : BYTES });
      if (!PICTURE.test(type)) headers.set('Content-Disposition', 'attachment');
      return new Response(data, { headers });
    })
    .get('/:name?', (context) => {
      const name = context.req.param('name') ?? 'index.html';
      const data = files.get(name);
      if (!data) return context.notFound();
      return new Response(data, {
        headers: { 'Content-Type': getMimeType(name) ?? BYTES, 'Cache-Control': 'no-cache' },
      });
    });
}
