import { MAX_FILE_BYTES } from '../../fake-discord/protocol.ts';
import type { Entry } from '../../server/protocol.ts';

/** The files chosen in a form's input. An input that was left alone holds one, with no name. */
export const uploadsIn = (data: FormData, name: string): Promise<Entry[]> =>
  Promise.all(data.getAll(name).flatMap((file) => (file instanceof File && file.name ? readUpload(file) : [])));

function readUpload(file: File): Promise<Entry> {
  if (file.size > MAX_FILE_BYTES) return Promise.reject(new Error('A file may be 10 MiB at most.'));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}
