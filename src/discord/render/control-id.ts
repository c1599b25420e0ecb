import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import type { Press } from '../../screens/screen.ts';

/** What a button, menu or form stands for. `kind` picks its handler, which alone knows what `fields` mean. */
export interface ControlId {
  readonly kind: string;
  readonly tableId: number;
  readonly fields: readonly string[];
}

/** These travel in messages that outlive a release, so a code never changes its meaning. */
export const KINDS = {
  ask: 'a',
  atOnce: 'o',
  form: 'f',
  draft: 'd',
  verb: 'v',
  menu: 'm',
  option: 's',
  setting: 'g',
  topic: 'h',
  speech: 'y',
  speechDraft: 'Y',
  subjectDraft: 'A',
  editLine: 'E',
  face: 'F',
  which: 'w',
  dms: 'D',
} as const;

const SIGNATURE_LENGTH = 8;

/** Of Discord's 100 characters, what `forOneOpening` leaves. */
export const LONGEST_FORM_ID = 86;

/** A phone shows a form as its id first held it, so each opening needs an id of its own. */
export const forOneOpening = (id: string, interactionId: string): string =>
  `${id}~${BigInt(interactionId).toString(36)}`;

/** Writes and reads custom ids. They are signed, so an altered one is refused. What it asks for is checked anyway. */
export class ControlIds {
  readonly #key: KeyObject;

  constructor(key: string) {
    this.#key = createSecretKey(key, 'utf8');
  }

  make(kind: string, tableId: number, ...fields: (string | number)[]): string {
    const escaped = fields.map((field) => String(field).replaceAll('%', '%25').replaceAll('|', '%7C'));
    const body = [kind, tableId, ...escaped].join('|');
    return `${body}|${this.#sign(body)}`;
  }

  parse(customId: string): ControlId | undefined {
    const id = customId.replace(/~\w+$/, '');
    const body = id.slice(0, -SIGNATURE_LENGTH - 1);
    if (id !== `${body}|${this.#sign(body)}`) return undefined;
    const [kind = '', tableId, ...fields] = body.split('|');
    return { kind, tableId: Number(tableId), fields: fields.map(decodeURIComponent) };
  }

  ofPress(tableId: number, press: Press): string {
    if ('dms' in press) return this.make(KINDS.dms, tableId, press.dms);
    if ('verb' in press) return this.make(KINDS.verb, tableId, press.verb, press.target ?? '');
    const { prompt, action, args, atOnce } = press;
    return this.make(atOnce ? KINDS.atOnce : KINDS.ask, tableId, prompt, action, args ? JSON.stringify(args) : '');
  }

  #sign(body: string): string {
    return createHmac('sha256', this.#key).update(body).digest('base64url').slice(0, SIGNATURE_LENGTH);
  }
}
