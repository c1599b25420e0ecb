import { ONLY_A_PICTURE, type Scene } from '../engine/line.ts';
import { endSlice, mapInSlices } from '../engine/slices.ts';
import { plain, type Shown } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import { facesIn } from './entries.ts';
import type { BookEntry, GameLog } from './game-log.ts';

// The order in which a game is read, whatever the format.

export type Block =
  | { readonly type: 'line'; readonly entry: BookEntry }
  /** What the dice decided, and how the score then stood. */
  | { readonly type: 'results'; readonly entries: BookEntry[] }
  /** Folded away: the throws of one contest, or a chapter's hands, lessons, arrivals and undone moves. */
  | { readonly type: 'dice' | 'notes'; readonly entries: BookEntry[] };

/** One of the scenes that ran side by side, or what happened between them. */
export interface Passage {
  readonly scene?: Scene<Shown>;
  readonly blocks: readonly Block[];
}

export interface Chapter {
  /** What came before the first has none. */
  readonly heading?: BookEntry;
  readonly passages: readonly Passage[];
  /** Its weightiest public turning point, for the contents. The last would give the ending away, and is left out. */
  readonly turningPoint?: BookEntry;
}

interface Thread {
  readonly scene?: Scene<Shown>;
  readonly entries: BookEntry[];
}

interface Draft {
  readonly heading?: BookEntry;
  readonly threads: Thread[];
  readonly notes: BookEntry[];
}

const isChapter = ({ line, audience, struck }: BookEntry): boolean =>
  line.kind === 'chapter' && audience === 'public' && !struck;

const isNote = ({ line, struck }: BookEntry): boolean => struck || ['note', 'table', 'hand'].includes(line.kind);

/** A `/roll` is no throw of the game's: players tell their story by it. */
const isThrow = ({ line, isQuiet, move }: BookEntry): boolean =>
  line.kind === 'dice' && (line.fleeting || isQuiet || (move !== null && !line.gist && facesIn(line.text).length > 0));

/** A message that had pictures and no text. */
export const isWordless = ({ line, attachments }: BookEntry, { readUserText }: GameLog): boolean =>
  attachments.length > 0 && plain(line.text, readUserText) === ONLY_A_PICTURE;

/** Words that were logged when they were written, and read out later, are told once. */
async function withoutRepeats(entries: readonly BookEntry[]): Promise<BookEntry[]> {
  const wordsOf = ({ line, audience, struck }: BookEntry) =>
    line.kind === 'speech' &&
    audience === 'public' &&
    !struck &&
    line.text.some(isUserText) &&
    JSON.stringify(line.text);
  const readOut = new Set(await mapInSlices(entries, (entry) => !entry.isQuiet && wordsOf(entry)));
  readOut.delete(false);
  return entries.filter((entry) => !entry.isQuiet || !readOut.has(wordsOf(entry)));
}

/** Gathers each scene's lines where it began, even if it ran on into another chapter. */
async function untangle(entries: readonly BookEntry[]): Promise<Draft[]> {
  let chapter: Draft = { threads: [], notes: [] };
  const chapters = [chapter];
  const scenes = new Map<string, Thread>();
  const threadOf = new Map<BookEntry | undefined, Thread>();
  let previous: BookEntry | undefined;

  /** A reply belongs with what it answers, and a secret with the move that told it. */
  function threadFor(entry: BookEntry): Thread {
    const { line, audience, move, repliesTo } = entry;
    const { scene } = line;
    const isOfLastMove = audience !== 'public' && move !== null && move === previous?.move;
    const related = threadOf.get(isOfLastMove ? previous : repliesTo);
    const last = chapter.threads.at(-1);
    const found = scene ? scenes.get(scene.id) : related?.scene ? related : last?.scene ? undefined : last;
    if (found) return found;
    const begun = { scene, entries: [] };
    chapter.threads.push(begun);
    if (scene) scenes.set(scene.id, begun);
    return begun;
  }

  await mapInSlices(entries, (entry) => {
    if (isChapter(entry)) {
      const isUnbegun = !chapter.heading && chapter.threads.length === 0;
      chapter = { heading: entry, threads: [], notes: (isUnbegun && chapters.pop()?.notes) || [] };
      chapters.push(chapter);
      previous = undefined;
    } else if (isNote(entry)) chapter.notes.push(entry);
    else {
      const thread = threadFor(entry);
      thread.entries.push(entry);
      threadOf.set(entry, thread);
      previous = entry;
    }
  });
  return chapters;
}

/** Throws are held back until their contest has been decided or their scene is over, so that none parts its speeches. */
async function blocksOf({ scene, entries }: Thread): Promise<Block[]> {
  const blocks: Block[] = [];
  let throws: BookEntry[] = [];
  let decidedBy: BookEntry | undefined;
  const fold = (): void => {
    if (throws.length > 0) blocks.push({ type: 'dice', entries: throws });
    [throws, decidedBy] = [[], undefined];
  };

  await mapInSlices(entries, (entry, index) => {
    const { kind, gist, speaker } = entry.line;
    const next = entries[index + 1];
    const isOfContest = kind === 'dice' || (speaker && next?.line.kind === 'dice' && next.move === entry.move);
    if (isThrow(entry)) return throws.push(entry);
    if (kind === 'dice' && gist) throws.push(entry);
    if (!scene && !isOfContest && decidedBy && decidedBy.move !== entry.move) fold();
    if (!speaker && throws.length > 0) decidedBy = entry;
    const last = blocks.at(-1);
    if (kind !== 'dice') return blocks.push({ type: 'line', entry });
    const result = gist ? { ...entry, line: { kind, text: gist }, isAnswered: false } : entry;
    return last?.type === 'results' ? last.entries.push(result) : blocks.push({ type: 'results', entries: [result] });
  });
  fold();
  return blocks;
}

function turningPointOf({ threads }: Draft): BookEntry | undefined {
  const weightOf = ({ line }: BookEntry): number => line.weight ?? 1;
  return threads
    .flatMap(({ entries }) => entries.filter(({ line, audience }) => line.highlight && audience === 'public'))
    .filter(({ line }) => !line.speaker)
    .sort((a, b) => weightOf(b) - weightOf(a))[0];
}

export async function chaptersOf({ entries }: GameLog): Promise<Chapter[]> {
  const chapters: Chapter[] = [];
  for (const draft of await untangle(await withoutRepeats(entries))) {
    const passages: Passage[] = [];
    for (const thread of draft.threads) passages.push({ scene: thread.scene, blocks: await blocksOf(thread) });
    if (draft.notes.length > 0) passages.push({ blocks: [{ type: 'notes', entries: draft.notes }] });
    chapters.push({ heading: draft.heading, passages, turningPoint: turningPointOf(draft) });
    await endSlice();
  }
  const last = chapters.findLast(({ turningPoint }) => turningPoint);
  return chapters.map((chapter) => (chapter === last ? { ...chapter, turningPoint: undefined } : chapter));
}
