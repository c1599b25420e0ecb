import { createHash } from 'node:crypto';
import { need } from '../../engine/need.ts';
import type { SeatId } from '../../engine/seat.ts';
import { plain, render, type Shown } from '../../engine/text.ts';
import type { Section } from '../../engine/view.ts';
import { dayOf } from '../dates.ts';
import { type Board, diceFrom, type GameLog, type Scene } from '../game-log.ts';
import { fullTitle } from '../heading.ts';
import { mapInSlices } from '../slices.ts';
import { STATUS_NAMES } from '../text/labels.ts';
import { escaped, HTML } from './markup.ts';
import { hang, type PictureOptions } from './pictures.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

const allow = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** Whatever a line holds, the page can load nothing and run nothing but its own script. */
const POLICY = `default-src 'none'; img-src data:; style-src ${allow(STYLE)}; script-src ${allow(SCRIPT)}`;

const isChapter = ({ line, audience, struck }: Scene): boolean =>
  line.kind === 'chapter' && audience === 'public' && !struck;

function cast({ heading }: GameLog): string {
  const members = heading.seats.map(({ name, formerly }) => {
    const before = formerly.length > 0 ? ` <i>after ${escaped(formerly.join(', '))}</i>` : '';
    return `<li><b>${escaped(name)}</b>${before}</li>`;
  });
  return `<ul class="cast" aria-label="The cast">${members.join('')}</ul>`;
}

function controls({ heading, scenes }: GameLog): string {
  const listeners = new Map<SeatId, Set<string>>();
  for (const { audience, toldTo } of scenes) {
    for (const [index, seat] of (audience === 'public' ? [] : audience).entries())
      listeners.set(seat, (listeners.get(seat) ?? new Set<string>()).add(toldTo[index] ?? seat));
  }
  const seats = heading.seats.flatMap(({ seat }) => {
    const names = listeners.get(seat);
    return names ? `<option value="${seat}">${escaped([...names].join(', then '))}</option>` : [];
  });
  const unlessSecrets = seats.length > 0 ? '' : ' hidden';
  return `<form id="controls" aria-label="Reading controls" autocomplete="off"${unlessSecrets}>
<div id="stepper" hidden><button type="button" id="back">Back</button><input type="range" id="place" min="1" aria-label="Place in the story"><button type="button" id="next">Next</button></div>
<div><button type="button" id="step" hidden>Step through</button>
<span id="secrets"${unlessSecrets}><select id="seat" aria-label="View as" hidden><option value="">As the table</option><optgroup label="As one seat">${seats.join('')}</optgroup></select>
<label><input type="checkbox" id="reveal"> Reveal secrets</label></span></div>
</form>`;
}

function colophon({ dice, gameInfo }: GameLog): string {
  const sources = dice.seals.map(({ seed, sha256 }, index) => {
    const seal = `sealed with the SHA-256 <code>${sha256}</code>`;
    return seed
      ? `<p>${diceFrom(index)} came from the seed <code>${seed}</code>, ${seal}.</p>`
      : `<p>${diceFrom(index)} stay ${seal} until the game ends.</p>`;
  });
  const icons = gameInfo?.pictures
    ? ' Icons from game-icons.net (CC BY 3.0); lettering in Alegreya and Noto Sans (OFL).'
    : '';
  return `<footer>${sources.join('')}<p>${escaped(gameInfo?.credit ?? '')}</p><p>Written down by Tamada.${icons}</p></footer>`;
}

/** One file that needs no network. It reads whole, secrets hidden, without its script, which adds the stepping and the seats. */
export async function toHtml(gameLog: GameLog, pictureOptions: PictureOptions): Promise<string> {
  const { heading, dice, open } = gameLog;
  // The colophon has the dice's seal, which is no way to begin a story.
  const { sha256 } = need(dice.seals[0], 'a seal');
  const scenes = gameLog.scenes.filter(({ line }) => line.speaker || !String(line.text[0]).endsWith(sha256));
  const write = (shown: Shown): string => render(shown, HTML, open);
  const gallery = await hang(gameLog, pictureOptions);
  const section = ({ title, lines }: Section<Shown>): string =>
    lines.length > 0
      ? `<div><h3>${escaped(title)}</h3>${lines.map((line) => `<p>${write(line)}</p>`).join('')}</div>`
      : '';

  // Each state of each section is written once, and an entry lists those that stood after it.
  const sectionIds = new Map<Section<Shown>, string>();
  const idOf = (each: Section<Shown>): string => {
    if (!sectionIds.has(each)) sectionIds.set(each, `b${sectionIds.size}`);
    return sectionIds.get(each) ?? '';
  };
  const idsOf = (board: Board): string => board.map(idOf).join(' ');

  const entry = (scene: Scene): string => {
    const { seq, line, audience, toldTo, struck, board } = scene;
    const text = struck ? `<s>${write(line.text)}</s> <small>undone</small>` : write(line.text);
    const speaker = line.speaker ? `<b class="speaker">${write(line.speaker)}</b> ` : '';
    const prose = isChapter(scene) ? `<h2>${text}</h2>` : `<p>${speaker}<span dir="auto">${text}</span></p>`;
    const body = prose + (struck ? '' : gallery.figure(line.picture));
    const classes = ['entry', line.kind, line.highlight && 'highlight', struck && 'struck'].filter(Boolean).join(' ');
    const shared = `id="e${seq}" class="${classes}" data-board="${idsOf(board)}"`;
    if (audience === 'public') return `<div ${shared}>${body}</div>`;
    const to = escaped(toldTo.join(', '));
    const secret =
      line.kind === 'hand'
        ? `<details><summary class="seal">In the hand of ${to}</summary>${body}</details>`
        : `<p class="seal">Secret, for ${to}</p>${body}`;
    return `<div ${shared} data-to="${audience.join(' ')}" hidden>${secret}</div>`;
  };

  const entries = await mapInSlices(scenes, entry);
  const boards = await mapInSlices([...sectionIds], ([each, id]) => `<template id="${id}">${section(each)}</template>`);
  const chapters = await mapInSlices(
    scenes.filter(isChapter),
    ({ seq, line }) => `<li><a href="#e${seq}">${escaped(plain(line.text, open))}</a></li>`,
  );
  const lastBoard = scenes.at(-1)?.board.map(section).join('');
  const ending = heading.endedAt ? 'The end' : 'To be continued';

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escaped(fullTitle(heading))}</title>
<style>${STYLE}</style>
</head>
<body>
<header><div>
<p class="kicker">${escaped(heading.title ? heading.gameTitle : 'A true record of')}</p>
<h1>${escaped(heading.title ?? heading.gameTitle)}</h1>
<p class="date">${dayOf(heading.createdAt)} · ${STATUS_NAMES[heading.status]}</p>
${cast(gameLog)}
</div></header>
<div class="spread">
<nav aria-label="Chapters"${chapters.length > 0 ? '' : ' hidden'}><details id="contents"><summary>Chapters</summary><ol>${chapters.join('')}</ol></details></nav>
<main>
${entries.join('\n')}
<section class="ending"><h2>${ending}</h2>${heading.summary ? `<p class="summary">${escaped(heading.summary)}</p>` : ''}<div class="board">${lastBoard ?? ''}</div></section>
</main>
<aside aria-label="The board"><details id="tray"><summary>The board</summary><div id="board" class="board" tabindex="0"></div></details></aside>
</div>
${colophon(gameLog)}
${controls(gameLog)}
${boards.join('\n')}
${gallery.definitions}
<script>${SCRIPT}</script>
</body>
</html>
`;
}
