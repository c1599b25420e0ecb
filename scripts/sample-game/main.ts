// npx tsx scripts/sample-game/main.ts [SEED]: plays Stalin's Story with a model's lines, and writes its public book.
import { writeFileSync } from 'node:fs';
import { icons } from '@iconify-json/game-icons';
import sharp from 'sharp';
import { need, player, type SeatId } from '../../src/engine/index.ts';
import type { PlayerView } from '../../src/games/stalins-story/observe.ts';
import { castOf } from '../../src/games/stalins-story/rules/cast.ts';
import { obligationsOn } from '../../src/games/stalins-story/rules/ledger.ts';
import { actors, courtiers, mayGiveVerdict, questionOf, subjects } from '../../src/games/stalins-story/state.ts';
import { speakerName } from '../../src/games/stalins-story/text/names.ts';
import * as lines from './lines.ts';
import { openTable } from './table.ts';

const OUT = new URL('../../docs/sample-game.html', import.meta.url);
const NOTICE =
  '<section class="front"><h2>Written by a model</h2><p>No people played this game. A language model wrote the players’ lines, and a script gave them to the bot, which dealt, refereed and made this book.</p></section>';

const { table, run, make, chat, play, close } = await openTable({
  game: 'stalins-story',
  players: ['Iosif', 'Boris', 'Clara', 'Dmitri', 'Elena'],
  seed: process.argv[2] ?? 'goat',
  options: { title: lines.TITLE },
});
const seen = () => table().seen('public') as PlayerView;
const { stalin } = seen();
const [critic, flatterer] = courtiers(seen()) as [SeatId, SeatId];
const troupe = actors(seen());
const court: Record<string, SeatId> = { stalin, critic, flatterer };

const ownName = (seat: SeatId): string => table().plain(speakerName(seen(), seat));

const filled = (words: string): string =>
  words.replace(/\{(\w+)\}/g, (_whole, who: string) => table().plain(player(need(court[who], who))));

/** A part that nobody has been cast in is doubled by an actor. */
async function speak([who, words]: lines.Line): Promise<void> {
  const seat = court[who] ?? castOf(seen()).find(({ part }) => part === who)?.seat;
  const doubled = seat ? {} : { as: `The ${who.replace('-', ' ')}` };
  await run(seat ?? need(actors(seen())[0], 'an actor'), 'say', { text: filled(words), ...doubled });
}

async function showSketch(): Promise<void> {
  const drawing = need(icons.icons.goat, 'a goat').body;
  const svg = `<svg viewBox="-64 -64 640 640" width="400" color="#a92117"><path d="M-64-64h640v640h-640z" fill="#fff"/>${drawing}</svg>`;
  const file = {
    name: 'goat.png',
    data: await sharp(Buffer.from(svg)).png().toBuffer(),
    description: lines.SKETCH.alt,
  };
  await chat(stalin, lines.SKETCH.reply, { replyTo: await chat(flatterer, lines.SKETCH.words, { files: [file] }) });
}

let scenes = 0;
async function playScene(): Promise<void> {
  const { staged } = seen();
  const scene = lines.SCENES[Number(staged)] ?? [];
  for (const line of scene.slice(0, -1)) await speak(line);
  for (const seat of subjects(seen())) {
    const duty = obligationsOn(seen(), seat).find(({ card, term }) => card === staged && lines.DUTIES[term]);
    if (duty) await run(seat, 'say', { text: need(lines.DUTIES[duty.term], 'a line'), as: ownName(seat) });
  }
  for (const line of lines.HECKLES[scenes / 2] ?? []) await speak(line);
  if (++scenes === 6) await showSketch();
  await make(stalin, { action: 'close', args: { words: scene.at(-1)?.[1] } });
}

function pleaOf(seat: SeatId): string | undefined {
  const { PLEAS } = lines;
  return seat === critic ? PLEAS.critic : seat === flatterer ? PLEAS.flatterer : PLEAS.actors[troupe.indexOf(seat)];
}

for (const who of ['critic', 'flatterer'] as const)
  await make(need(court[who], who), { action: 'introduce', args: { post: lines.POSTS[who] } });
for (const line of lines.OPENING) await speak(line);

await play((seat, { action, args = {} }) => {
  const question = questionOf(seen());
  if (question === 'scene') return playScene();
  if (question === 'pleas') return make(seat, { action, args: { text: pleaOf(seat) } });
  if (question === 'verdict') {
    const raise = troupe.filter((each) => actors(seen()).includes(each)).slice(0, 1);
    return mayGiveVerdict(seen())
      ? make(seat, { action: 'verdict', args: { enjoyed: true, raise, text: lines.VERDICT } })
      : make(seat, { action: 'sentence', args: { player: critic, fate: 'gulag', words: filled(lines.SENTENCE) } });
  }
  const written = Object.entries(lines.WRITINGS).filter(([name]) => name in args);
  return make(seat, { action, args: { ...args, ...Object.fromEntries(written) } });
});
for (const line of lines.LAST_WORDS) await speak(line);

const book = await close();
if (!book.includes('<main>')) throw new Error('The book has no place for its notice');
writeFileSync(OUT, book.replace('<main>', `<main>${NOTICE}`));
console.log(`Wrote ${scenes} scenes to ${OUT.pathname}`);
