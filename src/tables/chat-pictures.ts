import { seal, type UserText, userText } from '../engine/user-text.ts';
import { tidy } from '../engine/value.ts';
import type { ChatRecord } from '../store/chat.ts';
import type { PictureFile } from '../store/chat-pictures.ts';
import type { Store } from '../store/store.ts';
import type { TableService } from './service.ts';

/** A table's pictures fit in one book that Discord will take. docs/logs.md states these. */
export const PICTURE_LIMITS = { postedBytes: 25e6, keptBytes: 300e3, tableBytes: 5e6, tablePictures: 200 };

/** An attachment that says that it is a picture. */
export interface PostedPicture {
  readonly id: string;
  readonly url: string;
  readonly size: number;
  readonly alt: string | null;
  readonly isSpoiler: boolean;
}

export interface WantedPicture {
  readonly attachmentId: string;
  readonly url: string;
  readonly tableId: number;
}

/** Makes a recorded message's pictures those that it now has. One that is not kept still leaves its place marked. */
export function followPictures(store: Store, message: ChatRecord, posted: readonly PostedPicture[]): void {
  const { chatPictures } = store;
  const { messageId, tableId, wordsId } = message;
  const stored = chatPictures.inMessage(messageId);
  const keep = (alt: string): UserText | null => {
    const [seriesId, authorId] = [store.tables.get(tableId)?.seriesId, store.userText.authorOf(seal(wordsId))];
    return alt && seriesId && authorId ? store.userText.save(userText(alt), seriesId, authorId) : null;
  };

  for (const gone of stored.filter(({ attachmentId }) => !posted.some(({ id }) => id === attachmentId))) {
    chatPictures.dropAlt(gone);
    chatPictures.drop(gone.attachmentId);
  }
  for (const { id, url, size, isSpoiler, ...picture } of posted) {
    const alt = tidy(picture.alt ?? '', 'one');
    const known = stored.find(({ attachmentId }) => attachmentId === id);
    if (!known) {
      const isWanted =
        size <= PICTURE_LIMITS.postedBytes && chatPictures.usedAt(tableId).pictures < PICTURE_LIMITS.tablePictures;
      chatPictures.add({ attachmentId: id, messageId, alt: keep(alt), isSpoiler, url: isWanted ? url : null });
    } else if (known.isSpoiler !== isSpoiler || (known.alt ? store.userText.read(known.alt) : '') !== alt) {
      chatPictures.dropAlt(known);
      chatPictures.update(id, { alt: keep(alt), isSpoiler });
    }
  }
}

export const wantedPictures = ({ store }: TableService): WantedPicture[] => store.chatPictures.toFetch();

/** How large a picture a table can still keep. */
export const roomForPicture = ({ store }: TableService, tableId: number): number =>
  Math.min(PICTURE_LIMITS.keptBytes, PICTURE_LIMITS.tableBytes - store.chatPictures.usedAt(tableId).bytes);

/** With no file, the picture is given up. Nothing is kept for a message that has been erased meanwhile. */
export function keepPicture(service: TableService, { attachmentId }: WantedPicture, file?: PictureFile): void {
  if (wantedPictures(service).some((each) => each.attachmentId === attachmentId))
    service.store.chatPictures.update(attachmentId, { ...file, url: null });
}
