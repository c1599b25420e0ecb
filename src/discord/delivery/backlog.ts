import { hasProse, isSpeech, type ShownLine } from '../../engine/line.ts';
import type { OutboxRow, Post } from '../../tables/outbox.ts';

/** Fewer later posts than this are no backlog: Discord takes five at once in a channel. */
const SHORTEST_BACKLOG = 3;

const isPlain = ({ manner }: Post): boolean => manner === undefined || manner === 'understudy' || manner === 'recap';

const hasWords = ({ lines }: Post): boolean => lines.some((line) => isSpeech(line) || hasProse(line));

const union = <T>(a: readonly T[], b: readonly T[]): T[] => [...new Set([...a, ...b])];

const bothPings = (a: Post['ping'], b: Post['ping']): Post['ping'] =>
  a && b ? { prompts: union(a.prompts, b.prompts), seats: a.seats && b.seats && union(a.seats, b.seats) } : (a ?? b);

/** Two posts as one, in which the first's prompt and recap are overtaken. Undefined if they must stay apart. */
function joined(first: Post, second: Post): Post | undefined {
  if (!isPlain(first) || !isPlain(second) || first.lines.some(({ picture }) => picture)) return undefined;
  // Whoever deletes, edits or blocks a message must find one player's words there.
  if (hasWords(first) && hasWords(second)) return undefined;
  return {
    type: 'post',
    lines: [...first.lines, ...second.lines],
    ping: bothPings(first.ping, second.ping),
    manner: second.manner === 'understudy' ? first.manner : second.manner,
  };
}

/** A post with as many of those behind it as can share its message, and the rows that it has taken in. */
export function joinBacklog(
  { tableId }: OutboxRow,
  first: Post,
  later: readonly OutboxRow[],
  fits: (lines: readonly ShownLine[]) => boolean,
): { post: Post; taken: OutboxRow[] } {
  let post = first;
  const taken: OutboxRow[] = [];
  for (const row of later.length < SHORTEST_BACKLOG ? [] : later) {
    const longer = row.tableId === tableId && row.message.type === 'post' && joined(post, row.message);
    if (!longer || !fits(longer.lines)) break;
    post = longer;
    taken.push(row);
  }
  return { post, taken };
}
