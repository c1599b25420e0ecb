import type { Name } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Classroom } from '../state.ts';
import { freshName } from './enrolment.ts';
import type { Episode } from './episode.ts';
import { tellOwner } from './notices.ts';

const UNTITLED = 'Untitled event';

/** Erased names are dealt afresh. An erased sheet keeps its odds, and an erased line is not read out. */
export function replaceErased(room: Classroom, ctx: Ctx): void {
  const isErased = (name: Name): boolean => ctx.isErased(name);
  for (const character of room.characters.filter(({ name }) => isErased(name))) {
    character.name = freshName(room, ctx);
    tellOwner(room, character.id, { type: 'named', who: [character.id] }, ctx);
  }
  const bare = (episode: Episode): Episode =>
    isErased(episode.title) ? { title: UNTITLED, odds: episode.odds, extras: episode.extras } : episode;
  room.sheet &&= room.sheet.map(bare);
  if (room.draft?.some(({ title }) => isErased(title))) room.draft = null;
  room.testimonies = room.testimonies.filter(({ words }) => !isErased(words));
}
