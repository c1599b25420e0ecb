import { mapInSlices } from '../../engine/slices.ts';
import { plain, render, type Shown } from '../../engine/text.ts';
import type { Section } from '../../engine/view.ts';
import { type Cast, writerOf } from '../cast.ts';
import { type Block, type Chapter, isWordless } from '../chapters.ts';
import type { Board, BookEntry, GameLog } from '../game-log.ts';
import { openingOf } from '../openings.ts';
import { BOOK, secretFor } from '../text/exports.ts';
import { escaped, HTML } from './markup.ts';
import { attachmentHtml, faceHtml, type Posters } from './pictures.ts';

const isSecret = ({ audience }: BookEntry): boolean => audience !== 'public';

const classOf = (...names: (string | false | undefined)[]): string => `class="${names.filter(Boolean).join(' ')}"`;

/** Hides what holds nothing but secrets, until one of their seats is chosen. */
function ifSecret(entries: readonly BookEntry[]): string {
  if (!entries.every(isSecret)) return '';
  return ` data-to="${[...new Set(entries.flatMap(({ audience }) => audience))].join(' ')}" hidden`;
}

/** Writes one game's chapters. */
export class StoryWriter {
  /** Each state of each section of the board is written once, and an entry lists those that stood after it. */
  readonly #sectionIds = new Map<Section<Shown>, string>();
  /** The last block, if it was someone's public words. */
  #lastSpeech: BookEntry | undefined;

  /** `level` is that of a chapter's heading. */
  constructor(
    readonly log: GameLog,
    private readonly cast: Cast,
    private readonly posters: Posters,
    private readonly level: number,
  ) {}

  idOf = (entry: BookEntry): string => `t${this.log.heading.id}e${entry.seq}`;

  async chapter({ heading, passages }: Chapter): Promise<string[]> {
    const written = [['<section>']];
    if (heading) {
      const title = this.#heading(0, this.#write(heading.line.text), `class="chapter" id="${this.idOf(heading)}"`);
      written.push([title, this.posters.figure(this.log, heading)]);
    }
    for (const { scene, blocks } of passages) {
      this.#lastSpeech = undefined;
      const title = scene && this.#heading(heading ? 1 : 0, this.#write(scene.title), `id="${this.sceneId(scene.id)}"`);
      if (title) written.push([`<div class="scene">${title}`]);
      for (const pieces of await mapInSlices(blocks, (block) => this.#block(block)))
        written.push(Array.isArray(pieces) ? pieces : await pieces());
      if (title) written.push(['</div>']);
    }
    return [...written.flat(), '</section>'];
  }

  sceneId = (id: string): string => `t${this.log.heading.id}s${Buffer.from(id).toString('base64url')}`;

  ending(): string {
    const { heading, entries, isCut } = this.log;
    const board = entries.at(-1)?.board ?? [];
    const summary = heading.summary && !isCut ? `<p class="summary">${escaped(heading.summary)}</p>` : '';
    const sections = board.map(this.#section).join('');
    const standings = `<details class="fold"><summary><span>${BOOK.board}</span></summary><div class="board">${sections}</div></details>`;
    const title = this.#heading(0, isCut ? BOOK.continued : BOOK.ending[heading.status], 'class="chapter"');
    return `<section class="ending" ${this.#boardAt(board)}>${title}${summary}${sections && standings}</section>`;
  }

  /** What stepping through shows of the board. It comes after the chapters and the ending. */
  boards = (): Promise<string[]> =>
    mapInSlices(this.#sectionIds, ([section, id]) => `<template id="${id}">${this.#section(section)}</template>`);

  #write = (text: Shown): string => render(text, HTML, this.log.readUserText);

  #heading = (depth: number, inner: string, attributes: string): string =>
    `<h${this.level + depth} ${attributes} dir="auto">${inner}</h${this.level + depth}>`;

  #section = ({ title, lines }: Section<Shown>): string =>
    lines.length > 0 ? `<p><b>${escaped(title)}</b>\n${lines.map(this.#write).join('\n')}</p>` : '';

  #boardAt(board: Board): string {
    const ids = this.#sectionIds;
    for (const section of board) if (!ids.has(section)) ids.set(section, `t${this.log.heading.id}b${ids.size}`);
    return `data-board="${board.map((section) => ids.get(section)).join(' ')}"`;
  }

  /** A block of many entries is left to be written in slices. */
  #block(block: Block): string[] | (() => Promise<string[]>) {
    const before = this.#lastSpeech;
    this.#lastSpeech = undefined;
    if (block.type === 'line')
      return [block.entry.line.speaker ? this.#speech(block.entry, before) : this.#narration(block.entry, 'line')];
    const { type, entries } = block;
    const [open, close] =
      type === 'results'
        ? [`<div class="results"${ifSecret(entries)}>`, '</div>']
        : [`<details class="fold"${ifSecret(entries)}><summary><span>${BOOK[type]}</span></summary>`, '</details>'];
    return async () => [open, ...(await mapInSlices(entries, (entry) => this.#narration(entry, type))), close];
  }

  #entry(entry: BookEntry, classes: string, inner: string, isStep = true): string {
    const seal = isSecret(entry) ? `<p class="seal">${secretFor(escaped(entry.toldTo.join(', ')))}</p>` : '';
    const step = isStep ? ` ${this.#boardAt(entry.board)}` : '';
    const id = entry.isAnswered ? ` id="${this.idOf(entry)}"` : '';
    return `<div ${classes}${id}${step}${ifSecret([entry])}>${seal}${inner}</div>`;
  }

  #narration(entry: BookEntry, within: Block['type']): string {
    const { line, struck } = entry;
    const words = this.#write(line.speaker ? [...line.speaker, ': ', ...line.text] : line.text);
    const text = struck ? `<s>${words}</s> <small>${BOOK.undone}</small>` : words;
    const poster = struck ? '' : this.posters.figure(this.log, entry);
    const classes = classOf('entry', line.kind, line.highlight && 'highlight');
    // Notes are out of their order, so their boards would be too.
    return this.#entry(entry, classes, `<p dir="auto">${text}</p>${poster}`, within !== 'notes');
  }

  #reply({ repliesTo: to }: BookEntry): string {
    if (!to) return '';
    const words = `<span class="unseen">${BOOK.inReplyTo} </span>${escaped(openingOf(to.line, this.log.readUserText))}`;
    const isInThisPart = to.seq >= (this.log.entries[0]?.seq ?? 0);
    return `<p class="reply" dir="auto">${isInThisPart ? `<a href="#${this.idOf(to)}">${words}</a>` : words}</p>`;
  }

  #speech(entry: BookEntry, before: BookEntry | undefined): string {
    const { log, cast } = this;
    const { line, author, attachments } = entry;
    const character = cast.characterOf(log, line.speaker ?? []);
    const speaker = plain(line.speaker ?? [], log.readUserText);
    const goesOn =
      before?.line.speaker &&
      plain(before.line.speaker, log.readUserText) === speaker &&
      before.author?.name === author?.name &&
      !entry.repliesTo &&
      !isSecret(entry);
    this.#lastSpeech = isSecret(entry) ? undefined : entry;

    const writer = writerOf(character, author);
    const credit = writer ? ` <small>${BOOK.writtenBy(escaped(writer))}</small>` : '';
    const name = `<p class="speaker"><bdi>${escaped(speaker)}</bdi>${credit}</p>`;
    const edited = line.isEdited ? ` <small>${BOOK.edited}</small>` : '';
    const body = [
      goesOn ? '' : faceHtml(character.face) + name,
      this.#reply(entry),
      isWordless(entry, log) ? '' : `<p class="words" dir="auto">${this.#write(line.text)}${edited}</p>`,
      ...attachments.map((picture) => attachmentHtml(log, picture, character.name)),
      this.posters.figure(log, entry),
    ];
    return this.#entry(entry, classOf('entry said', line.kind, goesOn && 'more'), body.join(''));
  }
}
