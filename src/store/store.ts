import { admissionQueries } from './admissions.ts';
import { archiveQueries } from './archive.ts';
import { attendanceQueries } from './attendance.ts';
import { chatQueries } from './chat.ts';
import { chatPictureQueries } from './chat-pictures.ts';
import { connect } from './connection.ts';
import { draftQueries } from './drafts.ts';
import { erasureQueries } from './erasure.ts';
import { faceQueries } from './faces.ts';
import { favouriteQueries } from './favourites.ts';
import { forgottenList } from './forgotten-list.ts';
import { guildSettingsQueries } from './guild-settings.ts';
import { historyQueries } from './history.ts';
import { interactionQueries } from './interactions.ts';
import { lessonQueries } from './lessons.ts';
import { lineEditQueries } from './line-edits.ts';
import { metaQueries } from './meta.ts';
import { outboxQueries } from './outbox.ts';
import { peopleQueries } from './people.ts';
import { postedMessageQueries } from './posted-messages.ts';
import { restorationQueries } from './restoration.ts';
import { retentionQueries } from './retention.ts';
import { searchQueries } from './search.ts';
import { seatQueries } from './seats.ts';
import { snapshotQueries } from './snapshots.ts';
import { tableQueries } from './tables.ts';
import { timerQueries } from './timers.ts';
import { titledThreadQueries } from './titled-threads.ts';
import { userTextQueries } from './user-text.ts';
import { wipingQueries } from './wiping.ts';

export type Store = ReturnType<typeof openStore>;

export function openStore(path: string, mode: 'read' | 'write' = 'write') {
  const db = connect(path, mode);
  const { immediate } = db.$client.transaction((work: () => unknown) => work());
  const userText = userTextQueries(db);
  const wiping = wipingQueries(db);
  const changes = db.$client.prepare('select total_changes()').pluck();

  return {
    tables: tableQueries(db),
    seats: seatQueries(db),
    people: peopleQueries(db),
    attendance: attendanceQueries(db),
    admissions: admissionQueries(db),
    snapshots: snapshotQueries(db),
    history: historyQueries(db),
    userText,
    timers: timerQueries(db),
    outbox: outboxQueries(db),
    postedMessages: postedMessageQueries(db),
    faces: faceQueries(db, userText.read),
    favourites: favouriteQueries(db),
    lineEdits: lineEditQueries(db),
    drafts: draftQueries(db),
    interactions: interactionQueries(db),
    lessons: lessonQueries(db),
    meta: metaQueries(db),
    guildSettings: guildSettingsQueries(db),
    titledThreads: titledThreadQueries(db, userText.read),
    archive: archiveQueries(db),
    search: searchQueries(db),
    chat: chatQueries(db),
    chatPictures: chatPictureQueries(db),
    erasure: erasureQueries(db, userText.read),
    forgotten: forgottenList(db),
    wiping,
    restoration: restorationQueries(db),
    retention: retentionQueries(db),

    /** It goes up with every row that is written. */
    revision: (): number => Number(changes.get()),

    /** All of `work` is done, and is on disk when this returns, or none of it if it throws. */
    transaction: <T>(work: () => T): T => immediate(work) as T,

    close(): void {
      db.$client.close();
      wiping.close();
    },
  };
}
