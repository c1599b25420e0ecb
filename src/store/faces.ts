import { eq } from 'drizzle-orm';
import { faceById } from '../engine/art/face-choice.ts';
import type { Face } from '../engine/art/faces.ts';
import { foldName } from '../engine/names.ts';
import { plain, type Shown } from '../engine/text.ts';
import type { ReadUserText } from '../engine/user-text.ts';
import { type Db, param } from './db.ts';
import { faces, tables } from './schema.ts';

export function faceQueries(db: Db, read: ReadUserText) {
  const inSeries = db
    .select({ speaker: faces.speaker, face: faces.face })
    .from(faces)
    .innerJoin(tables, eq(tables.id, faces.tableId))
    .where(eq(tables.seriesId, param('seriesId')))
    .orderBy(faces.id)
    .prepare();

  return {
    /** By folded name. A character keeps its face in a sequel. */
    inSeries: (seriesId: number): Map<string, Face> =>
      new Map(inSeries.all({ seriesId }).map(({ speaker, face }) => [foldName(plain(speaker, read)), faceById(face)])),

    set: (tableId: number, speaker: Shown, { id }: Face): void =>
      void db.insert(faces).values({ tableId, speaker, face: id }).run(),
  };
}
