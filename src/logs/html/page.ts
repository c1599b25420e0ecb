import { createHash } from 'node:crypto';
import { need } from '../../engine/need.ts';
import type { SeatId } from '../../engine/seat.ts';
import { mapInSlices } from '../../engine/slices.ts';
import { plain, render, type Shown } from '../../engine/text.ts';
import type { Section } from '../../engine/view.ts';
import { withAuthor } from '../authors.ts';
import type { EntryWithBoard, GameLog } from '../game-log.ts';
import { fullTitle } from '../heading.ts';
import { dayOf, heldAfter, PAGE, secretFor, seedSealedWith, stillSealed } from '../text/exports.ts';
import { STATUS_NAMES } from '../text/labels.ts';
import { escaped, HTML } from './markup.ts';
import { embedPictures, type PictureOptions } from './pictures.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

const allow = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** Whatever a line holds, the page can load nothing and run nothing but its own script. */
const POLICY = `default-src 'none'; img-src data:; style-src ${allow(STYLE)}; script-src ${allow(SCRIPT)}`;

const isChapter = ({ line, audience, struck }: EntryWithBoard): boolean =>
  line.kind === 'chapter' && audience === 'public' && !struck;

function cast({ heading }: GameLog): string {
  const members = heading.seats.map(({ name, formerly }) => {
    const before = formerly.length > 0 ? ` <i>${escaped(heldAfter(formerly))}</i>` : '';
    return `<li><b>${escaped(name)}</b>${before}</li>`;
  });
  return `<ul class="cast" aria-label="${PAGE.cast}">${members.join('')}</ul>`;
}

function controls({ heading, entries }: GameLog): string {
  const listeners = new Map<SeatId, Set<string>>();
  for (const { audience, toldTo } of entries) {
    for (const [index, seat] of (audience === 'public' ? [] : audience).entries())
      listeners.set(seat, (listeners.get(seat) ?? new Set<string>()).add(toldTo[index] ?? seat));
  }
  const seats = heading.seats.flatMap(({ seat }) => {
    const names = listeners.get(seat);
    return names ? `<option value="${seat}">${escaped(PAGE.heldInTurn([...names]))}</option>` : [];
  });
  const unlessSecrets = seats.length > 0 ? '' : ' hidden';
  return `<form id="controls" aria-label="${PAGE.controls}" autocomplete="off"${unlessSecrets}>
<div id="stepper" hidden><button type="button" id="back">${PAGE.back}</button><input type="range" id="place" min="1" aria-label="${PAGE.place}"><button type="button" id="next">${PAGE.next}</button></div>
<div><button type="button" id="step" hidden>${PAGE.step}</button>
<span id="secrets"${unlessSecrets}><select id="seat" aria-label="${PAGE.viewAs}" hidden><option value="">${PAGE.asTable}</option><optgroup label="${PAGE.asSeat}">${seats.join('')}</optgroup></select>
<label><input type="checkbox" id="reveal"> ${PAGE.reveal}</label></span></div>
</form>`;
}

function footer({ dice, gameInfo }: GameLog): string {
  const sources = dice.seeds.map(({ seed, sha256 }, nth) => {
    const hash = `<code>${sha256}</code>`;
    return `<p>${seed ? seedSealedWith(nth, `<code>${seed}</code>`, hash) : stillSealed(nth, hash)}</p>`;
  });
  const icons = gameInfo?.pictures ? ` ${PAGE.artCredit}` : '';
  return `<footer>${sources.join('')}<p>${escaped(gameInfo?.credit ?? '')}</p><p>${PAGE.madeBy}${icons}</p></footer>`;
}

/** One file that needs no network. It reads whole, secrets hidden, without its script, which adds the stepping and the seats. */
export async function toHtml(gameLog: GameLog, pictureOptions: PictureOptions): Promise<string> {
  const { heading, dice, readUserText } = gameLog;
  // The footer has the seed's hash, so the entry that posted it is left out.
  const { sha256 } = need(dice.seeds[0], 'a seed');
  const shown = gameLog.entries.filter(({ line }) => line.speaker || !String(line.text[0]).endsWith(sha256));
  const write = (text: Shown): string => render(text, HTML, readUserText);
  const pictures = await embedPictures(gameLog, pictureOptions);
  const section = ({ title, lines }: Section<Shown>): string =>
    lines.length > 0
      ? `<div><h3>${escaped(title)}</h3>${lines.map((line) => `<p>${write(line)}</p>`).join('')}</div>`
      : '';

  // Each state of each section is written once, and an entry lists those that stood after it.
  const sectionIds = new Map<Section<Shown>, string>();
  const idOf = (each: Section<Shown>): string => {
    const id = sectionIds.get(each) ?? `b${sectionIds.size}`;
    sectionIds.set(each, id);
    return id;
  };

  const entryHtml = (entry: EntryWithBoard): string => {
    const { seq, audience, toldTo, struck, board } = entry;
    const line = withAuthor(entry);
    const text = struck ? `<s>${write(line.text)}</s> <small>${PAGE.undone}</small>` : write(line.text);
    const speaker = line.speaker ? `<b class="speaker">${write(line.speaker)}</b> ` : '';
    const prose = isChapter(entry) ? `<h2>${text}</h2>` : `<p>${speaker}<span dir="auto">${text}</span></p>`;
    const body = prose + (struck ? '' : pictures.figure(line.picture));
    const classes = ['entry', line.kind, line.highlight && 'highlight', struck && 'struck'].filter(Boolean).join(' ');
    const shared = `id="e${seq}" class="${classes}" data-board="${board.map(idOf).join(' ')}"`;
    if (audience === 'public') return `<div ${shared}>${body}</div>`;
    const to = escaped(toldTo.join(', '));
    const secret =
      line.kind === 'hand'
        ? `<details><summary class="seal">${PAGE.inHandOf(to)}</summary>${body}</details>`
        : `<p class="seal">${secretFor(to)}</p>${body}`;
    return `<div ${shared} data-to="${audience.join(' ')}" hidden>${secret}</div>`;
  };

  const entries = await mapInSlices(shown, entryHtml);
  const boards = await mapInSlices([...sectionIds], ([each, id]) => `<template id="${id}">${section(each)}</template>`);
  const chapters = await mapInSlices(
    shown.filter(isChapter),
    ({ seq, line }) => `<li><a href="#e${seq}">${escaped(plain(line.text, readUserText))}</a></li>`,
  );
  const lastBoard = shown.at(-1)?.board.map(section).join('');
  const ending = heading.endedAt ? PAGE.ended : PAGE.unfinished;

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
<p class="kicker">${escaped(heading.title ? heading.gameTitle : PAGE.kicker)}</p>
<h1>${escaped(heading.title ?? heading.gameTitle)}</h1>
<p class="date">${dayOf(heading.createdAt)} · ${STATUS_NAMES[heading.status]}</p>
${cast(gameLog)}
</div></header>
<div class="spread">
<nav aria-label="${PAGE.chapters}"${chapters.length > 0 ? '' : ' hidden'}><details id="contents"><summary>${PAGE.chapters}</summary><ol>${chapters.join('')}</ol></details></nav>
<main>
${entries.join('\n')}
<section class="ending"><h2>${ending}</h2>${heading.summary ? `<p class="summary">${escaped(heading.summary)}</p>` : ''}<div class="board">${lastBoard ?? ''}</div></section>
</main>
<aside aria-label="${PAGE.board}"><details id="tray"><summary>${PAGE.board}</summary><div id="board" class="board" tabindex="0"></div></details></aside>
</div>
${footer(gameLog)}
${controls(gameLog)}
${boards.join('\n')}
${pictures.definitions}
<script>${SCRIPT}</script>
</body>
</html>
`;
}
