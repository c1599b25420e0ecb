import type { Letter, Notice, Request, Result, Screen } from '../server/protocol.ts';

const RETRY_MS = 1000;
const OFFLINE = 'The practice server is not running. Start it again, and this page will go on.';

interface Listeners {
  onScreen(screen: Screen): void;
  onStatus(isOnline: boolean): void;
}

/** The socket to the practice server, which reopens itself. */
export class Connection {
  readonly #pending = new Map<number, { resolve(result: Result): void; reject(error: Error): void }>();
  #socket: WebSocket;
  #serial = 0;

  constructor(private readonly listeners: Listeners) {
    this.#socket = this.#open();
  }

  /** Rejects with a sentence that is fit to show. */
  send(personId: string | undefined, request: Request): Promise<Result> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.reject(new Error(OFFLINE));
    const letter: Letter = { serial: ++this.#serial, personId, request };
    this.#socket.send(JSON.stringify(letter));
    return new Promise((resolve, reject) => this.#pending.set(letter.serial, { resolve, reject }));
  }

  #open(): WebSocket {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => this.listeners.onStatus(true);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      for (const { reject } of this.#pending.values()) reject(new Error(OFFLINE));
      this.#pending.clear();
      this.listeners.onStatus(false);
      setTimeout(() => {
        this.#socket = this.#open();
      }, RETRY_MS);
    };
    return socket;
  }

  #receive(notice: Notice): void {
    if ('screen' in notice) {
      this.listeners.onScreen(notice.screen);
      return;
    }
    const pending = this.#pending.get(notice.serial);
    this.#pending.delete(notice.serial);
    if ('error' in notice) pending?.reject(new Error(notice.error));
    else pending?.resolve(notice.result);
  }
}
