import { createHash } from 'node:crypto';
import type { ShownLine } from '../../engine/line.ts';
import { mapInSlices } from '../../engine/slices.ts';
import { type Cast, type Character, castOf, playersOf } from '../cast.ts';
import { type Chapter, chaptersOf } from '../chapters.ts';
import type { Book, GameLog } from '../game-log.ts';
import { fullTitle } from '../heading.ts';
import { openingOf } from '../openings.ts';
import { BOOK, capitalised, datesOf, seedSealedWith, stillSealed } from '../text/exports.ts';
import { BOARD_TRAY, controls } from './controls.ts';
import { escaped } from './markup.ts';
import { defineFace, drawPosters, faceHtml, type PictureOptions } from './pictures.ts';
import { SCRIPT } from './script.ts';
import { StoryWriter } from './story.ts';
import { STYLE } from './style.ts';

const allow = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** Whatever a line holds, the page can load nothing and run nothing but its own script. */
const POLICY = `default-src 'none'; img-src data:; style-src ${allow(STYLE)}; script-src ${allow(SCRIPT)}`;

const FACES_ON_COVER = 8;

function cover(logs: Book, { characters, players }: Cast): string {
  const [{ heading, gameInfo }] = logs;
  const principals = characters.filter(({ isPrincipal }) => isPrincipal);
  const faces = (principals.length > 0 ? principals : characters).slice(0, FACES_ON_COVER).map(({ face }) => face);
  const names = players.map((name) => `<bdi>${escaped(name)}</bdi>`);
  return `<header><div>
<p class="kicker">${escaped(heading.title ? heading.gameTitle : BOOK.kicker)}</p>
<h1 dir="auto">${escaped(heading.title ?? heading.gameTitle)}</h1>
${gameInfo ? `<p class="pitch">${escaped(capitalised(gameInfo.pitch))}</p>` : ''}
<div class="portraits">${faces.map(faceHtml).join('')}</div>
${names.length > 0 ? `<p class="byline">${BOOK.byline(names)}</p>` : ''}
<p class="date">${datesOf(logs.map((log) => log.heading))}</p>
</div></header>`;
}

function castList({ characters }: Cast): string {
  const member = (character: Character): string => {
    const players = playersOf(character).map(escaped);
    const credit = players.length > 0 ? `<small>${BOOK.playedBy(players)}</small>` : '';
    const name = `<b dir="auto">${escaped(character.name)}</b>`;
    return `<li${character.isPrincipal ? ' class="principal"' : ''}>${faceHtml(character.face)}<span>${name}${credit}</span></li>`;
  };
  return characters.length > 0
    ? `<section class="front"><h2>${BOOK.cast}</h2><ul class="cast">${characters.map(member).join('')}</ul></section>`
    : '';
}

function preface({ gameInfo }: GameLog): string {
  return gameInfo
    ? `<section class="front"><h2>${BOOK.about}</h2><p>${escaped(gameInfo.premise)}</p><p class="fine">${BOOK.contentNote(escaped(gameInfo.contentNote))}</p></section>`
    : '';
}

function readersKey({ gameInfo }: GameLog): string {
  return gameInfo?.readersKey
    ? `<section class="front"><h2>${BOOK.readersKey}</h2><p>${escaped(gameInfo.readersKey)}</p></section>`
    : '';
}

function contentsEntry(writer: StoryWriter, { heading, passages, turningPoint }: Chapter): string {
  const excerpt = (line: ShownLine): string => escaped(openingOf(line, writer.log.readUserText));
  const scenes = passages.flatMap(({ scene }) =>
    scene
      ? `<li><a href="#${writer.sceneId(scene.id)}">${excerpt({ kind: 'chapter', text: scene.title })}</a></li>`
      : [],
  );
  if (!heading) return scenes.join('');
  const below =
    scenes.length > 0 ? `<ol>${scenes.join('')}</ol>` : turningPoint && `<p>${excerpt(turningPoint.line)}</p>`;
  return `<li><a href="#${writer.idOf(heading)}">${excerpt(heading.line)}</a>${below ?? ''}</li>`;
}

function colophon(logs: Book): string {
  const [{ gameInfo, isPublic }] = logs;
  const seeds = (isPublic ? [] : logs).flatMap(({ dice }) =>
    dice.seeds.map(({ seed, sha256 }, nth) => {
      const hash = `<code>${sha256}</code>`;
      return seed ? seedSealedWith(nth, `<code>${seed}</code>`, hash) : stillSealed(nth, hash);
    }),
  );
  const madeBy = gameInfo?.pictures ? `${BOOK.madeBy} ${BOOK.artCredit}` : BOOK.madeBy;
  const lines = [...seeds, ...(gameInfo ? [escaped(gameInfo.credit)] : []), madeBy];
  return `<footer>${lines.map((line) => `<p>${line}</p>`).join('')}</footer>`;
}

/** One file, in pieces, that needs no network. Its script only adds stepping through, and the seats' views. */
export async function toHtml(logs: Book, pictureOptions: PictureOptions): Promise<string[]> {
  const [cast, posters] = [await castOf(logs), await drawPosters(logs, pictureOptions)];
  const hasParts = logs.length > 1;
  const [contents, story, boards]: [string[], string[][], string[][]] = [[], [], []];
  for (const [index, log] of logs.entries()) {
    const writer = new StoryWriter(log, cast, posters, hasParts ? 3 : 2);
    const chapters = await chaptersOf(log);
    const listed = (await mapInSlices(chapters, (chapter) => contentsEntry(writer, chapter))).join('');
    const [id, title] = [`t${log.heading.id}`, BOOK.part(index + 1)];
    contents.push(hasParts ? `<li class="part"><a href="#${id}">${title}</a></li>${listed}` : listed);
    if (hasParts) story.push([`<h2 class="part" id="${id}">${title} <small>${datesOf([log.heading])}</small></h2>`]);
    for (const chapter of chapters) story.push(await writer.chapter(chapter));
    story.push([writer.ending()]);
    boards.push(await writer.boards());
  }
  const list = contents.join('');

  return [
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escaped(fullTitle(logs[0].heading))}</title>
<style>${STYLE}</style>
</head>
<body>`,
    `<svg class="store" aria-hidden="true"><defs>${cast.faces.map(defineFace).join('\n')}</defs></svg>`,
    cover(logs, cast),
    '<main>',
    preface(logs[0]),
    castList(cast),
    readersKey(logs[0]),
    list &&
      `<nav class="front" aria-labelledby="contents"><h2 id="contents">${BOOK.contents}</h2><ol>${list}</ol></nav>`,
    await controls(logs),
    ...story.flat(),
    '</main>',
    BOARD_TRAY,
    colophon(logs),
    ...boards.flat(),
    '<svg class="store" aria-hidden="true"><defs>',
    ...posters.definitions,
    `</defs></svg>\n<script>${SCRIPT}</script>\n</body>\n</html>`,
  ].filter(Boolean);
}
