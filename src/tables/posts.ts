import { isSpeech, type ShownLine } from '../engine/line.ts';
import type { Post } from '../store/column-types.ts';

/** Each message is headed by its first line's scene, which need not be said again within one post. */
const titledOnce = (lines: readonly ShownLine[]): ShownLine[] =>
  lines.map((line, at) =>
    line.scene && line.scene.id === lines[at - 1]?.scene?.id ? { ...line, scene: undefined } : line,
  );

/** A post of its own for each line of speech, and for what the bot says between. The last keeps the prompt and the ping. */
export function splitAtSpeech(post: Post): Post[] {
  const runs: ShownLine[][] = [[]];
  for (const line of titledOnce(post.lines)) {
    if (isSpeech(line)) runs.push([line], []);
    else runs.at(-1)?.push(line);
  }
  const last = post.manner === 'speech' ? [] : [{ ...post, lines: runs.pop() ?? [] }];
  const before = runs.filter((lines) => lines.length > 0);
  return [...before.map((lines): Post => ({ type: 'post', lines, manner: 'speech' })), ...last];
}

/** The line of a post that is one speaker's and nothing else. */
export function loneSpeechIn({ manner, lines: [line, another] }: Post): ShownLine | undefined {
  return manner === 'speech' && line && !another && isSpeech(line) ? line : undefined;
}
