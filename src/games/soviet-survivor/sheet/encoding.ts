import type { Fault } from './problem.ts';

const RESAVE = 'In your spreadsheet, save it again as "CSV UTF-8" or as XLSX.';

const NOT_UTF_8 = { fault: `The file is not in UTF-8, so some of its letters cannot be read for certain. ${RESAVE}` };
const NOT_TEXT = { fault: `This is not a spreadsheet, or not in UTF-8. ${RESAVE}` };

const BY_MARK: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** UTF-8, or UTF-16 with its byte-order mark. No other encoding says which it is. */
export function decodeText(bytes: Uint8Array): string | Fault {
  try {
    const text = new TextDecoder(BY_MARK[bytes.subarray(0, 2).join()] ?? 'utf-8', { fatal: true }).decode(bytes);
    // UTF-16 with no mark can pass for UTF-8, with a zero beside each Latin letter.
    return /\0.?\0/s.test(text) ? NOT_TEXT : text;
  } catch {
    return bytes.includes(0) ? NOT_TEXT : NOT_UTF_8;
  }
}
